use super::*;
use crate::game::{Cell, Game, Move, Outcome};
use crate::store::Queries;

const GAME: &str = "hotcold 5 6 1";

impl TestSession {
    /// Wins a ranked game in just so many digs, by a look at its deal.
    async fn score(&mut self, digs: usize) -> String {
        self.say(GAME).await;
        let deal = self.deal().await;
        let is_treasure = |cell: &Cell| {
            let dug = Game::new(deal.clone()).play(Move::Dig(*cell));
            matches!(dug.unwrap().outcome, Outcome::Treasure(_))
        };
        let (treasure, empty): (Vec<Cell>, Vec<Cell>) =
            deal.kind().setting().grid().cells().partition(is_treasure);
        for cell in &empty[..digs - 1] {
            self.say(&cell.to_string()).await;
        }
        self.expect(&treasure[0].to_string(), &format!("score: {digs}\n")).await
    }

    async fn score_twelve(&mut self, digs: usize) -> String {
        for _ in 0..11 {
            self.score(digs).await;
        }
        self.score(digs).await
    }
}

#[tokio::test(start_paused = true)]
async fn an_average_is_of_the_last_twelve_since_registering_less_the_best_and_the_worst() {
    let club = Club::open();
    let mut ada = club.guest();
    assert!(!ada.score(1).await.contains("average"));
    ada.play(&["Ada", "register"]).await;
    for digs in [29, 2, 3, 4, 5, 6, 7, 8, 9, 10] {
        ada.score(digs).await;
    }
    assert_has(&ada.score(11).await, &["best: 1\n", "takes 1 more game."]);
    assert_has(&ada.score(12).await, &["average: 7.5\n", "by average: 1 of 1"]);
    assert_has(&ada.score(13).await, &["average: 7.5\n"]);
    assert_has(&ada.score(6).await, &["average: 7.8\n"]);
    assert_has(&ada.say("me").await, &["games: 15, best: 1, average: 7.8 (1 of 1)", "12 13 6\n"]);
}

#[tokio::test(start_paused = true)]
async fn a_game_that_is_given_up_helped_or_left_to_expire_counts_as_its_cells() {
    let club = Club::open();
    let (mut ada, key) = club.member("Ada").await;
    assert!(!ada.play(&["dig 8 8 10", "dig 8 8 10"]).await.contains("are you sure"));
    assert_has(&ada.play(&["0 0", "again"]).await, &["would count as 64.", "are you sure?"]);
    assert_has(&ada.play(&["yes", "hint"]).await, &["would count as 64."]);
    ada.play(&["yes", "0 0", "hunt"]).await;
    assert_has(&ada.say("championship dig").await, &["would count as 100."]);
    ada.play(&["yes", "0 0"]).await;
    drop(ada);
    club.skip(31 * DAY).await;

    let me = club.log_in(key).await.0.say("me").await;
    assert_has(&me, &["better: (64) (64)\n", "better: (100)\n", "better: (146)\n"]);
}

#[tokio::test(start_paused = true)]
async fn today_has_each_players_best_and_the_askers_row_on_every_page() {
    let club = Club::open();
    for _ in 0..17 {
        club.guest().score(2).await;
    }
    let (mut ada, _) = club.member("Ada").await;
    assert_has(&ada.score(9).await, &["today: 18 of 18", "Not in the top ten"]);
    ada.score(5).await;
    assert_has(&ada.score(7).await, &["best: 5\n"]);
    let first = ada.say("scores today").await;
    assert_has(&first, &["16.  guest-16 ", "18.  Ada (you)  5", "`scores hotcold 5x6, 1 today 2`"]);
    let second = ada.say("scores hotcold 5x6, 1 today 2").await;
    assert!(second.contains("17.  guest-17") && second.matches("Ada").count() == 1, "{second}");

    let mut host = club.host().await;
    ada.score(1).await;
    host.say(&format!("scores {GAME} today")).await;
    host.expect(&format!("remove 1 {GAME}"), "was no top ten").await;
    host.expect("replay 16", "Replay of guest-15").await;
    host.play(&[&format!("scores {GAME}"), "remove 1"]).await;
    ada.expect("scores today", "18.  Ada (you)  5").await;

    club.skip(24 * 60 * 60).await;
    ada.expect("scores today", "No results yet").await;
    assert_has(&ada.score(9).await, &["best: 5\n", "today: 1 of 1"]);
    for _ in 0..3 {
        club.skip(DAY).await;
        ada.score(9).await;
    }
    let rows =
        club.hall().store.read(|database| database.value("SELECT count(*) FROM rankings", []));
    assert_eq!(rows.await.ok(), Some(4), "the rows of the first day are kept");
}

#[tokio::test(start_paused = true)]
async fn a_class_is_ranked_alone() {
    let club = Club::open();
    let (mut outsider, _) = club.member("Ada").await;
    let (mut first, mut second) =
        (club.pupil("Jüri", "Öö 7").await, club.pupil("Mari", "Öö 7").await);
    outsider.score_twelve(1).await;
    second.score_twelve(3).await;
    assert_has(&first.score_twelve(2).await, &["by average: 2 of 3"]);
    for line in ["scores class oo 7", "scores average class ÖÖ  7 1", "scores today class Öö 7"]
    {
        let ranking = second.say(line).await;
        assert_has(&ranking, &["class Öö 7\n1.  Jüri        2", "2.  Mari (you)  3"]);
        assert!(!ranking.contains("Ada"));
    }
    outsider.expect("scores average class 8", "No class has that name").await;
}

#[tokio::test(start_paused = true)]
async fn clearing_covers_the_rankings_and_restoring_merges_what_came_since() {
    let club = Club::open();
    let ((mut ada, _), mut host) = (club.member("Ada").await, club.host().await);
    ada.score_twelve(2).await;
    host.play(&[&format!("clear {GAME}"), "yes"]).await;
    assert!(!ada.play(&["scores average"]).await.contains("Ada"));
    assert!(!ada.play(&["scores today"]).await.contains("Ada"));
    ada.score(12).await;
    assert_has(&ada.score(12).await, &["best: 2\n", "takes 10 more games"]);
    ada.expect("history", "Games of Ada: 14").await;

    host.say(&format!("restore {GAME}")).await;
    ada.expect("scores average", "Ada (you)  3.0").await;
    ada.expect("scores today", "Ada (you)  2").await;
}

#[tokio::test(start_paused = true)]
async fn a_ranking_with_no_top_ten_can_be_cleared_too() {
    let club = Club::open();
    let (mut bot, mut host) = (club.guest(), club.host().await);
    bot.say("register bot Deep").await;
    bot.score_twelve(2).await;
    host.play(&["clear all", "yes"]).await;
    assert!(!bot.say("scores bots").await.contains("Deep"));
    host.say("restore all").await;
    bot.expect("scores bots", "Deep").await;
}

#[tokio::test(start_paused = true)]
async fn people_get_the_standard_games_first_and_in_an_order_that_holds_still() {
    let club = Club::open();
    let (mut ada, _) = club.member("Ada").await;
    ada.say("dig 8 8 10").await;
    for cell in ada.deal().await.kind().setting().grid().cells() {
        ada.say(&cell.to_string()).await;
    }
    ada.win(2).await;
    ada.win(1).await;
    for list in ["scores all", "me"] {
        let told = ada.say(list).await;
        let places = ["dig 8x8", "dig 1x1", "dig 1x2"].map(|table| told.find(table).unwrap());
        assert!(places.is_sorted(), "{told}");
    }

    ada.say("view json").await;
    let told = ada.say("scores all").await;
    let places = ["dig 1x1", "dig 1x2", "dig 8x8"].map(|table| told.find(table).unwrap());
    assert!(places.is_sorted(), "a program gets the last changed first: {told}");
}
