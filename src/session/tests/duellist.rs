//! Finding an opponent, and duelling.

use super::*;
use crate::game::Cell;
use crate::store::Change;
use crate::testing::treasures;

/// Two in a duel. The first is to dig.
async fn pair(mut one: TestSession, mut other: TestSession, line: &str) -> [TestSession; 2] {
    one.expect(line, "Waiting for an opponent").await;
    other.expect(line, "New game, duel").await;
    assert_has(&one.hear().await, &["New game, duel"]);
    if one.view_state().prompt == Prompt::Dig { [one, other] } else { [other, one] }
}

impl TestSession {
    async fn dig_treasures(&mut self, count: usize) -> String {
        let all: Vec<String> = treasures(&self.deal().await).iter().map(Cell::to_string).collect();
        self.play(&all.iter().map(String::as_str).take(count).collect::<Vec<_>>()).await
    }

    /// Expects a board that is still closed.
    async fn miss(&mut self) -> (Cell, String) {
        let deal = self.deal().await;
        let empty = |cell: &Cell| !treasures(&deal).contains(cell);
        let cell = deal.kind().setting().grid().cells().find(empty).unwrap();
        (cell, self.say(&cell.to_string()).await)
    }
}

/// Plays out a rated duel that has just begun. Returns what each is told at its end.
async fn beat(winner: &mut TestSession, loser: &mut TestSession) -> [String; 2] {
    if loser.view_state().prompt == Prompt::Dig {
        loser.miss().await;
        winner.hear().await;
    }
    [winner.dig_treasures(11).await, loser.hear().await]
}

async fn rated_duel(winner: &mut TestSession, loser: &mut TestSession) -> [String; 2] {
    winner.play(&["menu", "duel"]).await;
    loser.play(&["menu", "duel"]).await;
    assert_has(&winner.hear().await, &[": rated"]);
    beat(winner, loser).await
}

async fn ratings(club: &Club, line: &str) -> Vec<String> {
    let table = club.guest().say(line).await;
    let rows = table.lines().filter(|row| row.trim_start().starts_with(char::is_numeric));
    rows.map(|row| row.split_whitespace().skip(1).collect::<Vec<_>>().join(" ")).collect()
}

#[tokio::test(start_paused = true)]
async fn a_treasure_keeps_the_turn_and_a_miss_hands_it_over_at_once() {
    let club = Club::open();
    let [mut first, mut second] = pair(club.guest(), club.guest(), "duel").await;
    second.expect("0 0", "not your turn").await;
    assert_has(&first.dig_treasures(2).await, &["TREASURE", "duel: 2 to 0", "turn: yours"]);
    let heard = second.hear().await;
    assert_has(&heard, &["found a treasure at", "duel: 0 to 2", "turn: theirs", "their turn> "]);

    let (cell, told) = first.miss().await;
    assert_has(&told, &["turn: theirs"]);
    let wanted = [&format!("dug {cell}. It shows"), "turn: yours", "seconds left: 30", "dig (row"];
    assert_has(&second.hear().await, &wanted);
}

#[tokio::test(start_paused = true)]
async fn a_won_duel_is_told_to_both_and_a_rematch_takes_both() {
    let club = Club::open();
    let [mut first, mut second] = pair(club.guest(), club.guest(), "duel 3 3 3").await;
    assert_has(&first.dig_treasures(2).await, &["result: won", "game id: ", "play again?"]);
    assert_has(&second.hear().await, &["result: lost", "game id: ", "play again?"]);
    for _ in 0..2 {
        second.expect("again", "to agree to a rematch").await;
    }
    assert_has(&first.hear().await, &["wants a rematch"]);
    first.expect("y", "turn: theirs").await;
    first.expect("again", "until your duel is over").await;
    assert_has(&second.hear().await, &["duel 3x3, 3", "turn: yours"]);
    assert_has(&second.dig_treasures(2).await, &["Duels won: 1 to 1"]);

    first.hear().await;
    first.say("menu").await;
    assert_has(&second.hear().await, &["has left"]);
    second.expect("again", "Waiting for an opponent in duel 3x3, 3").await;
}

#[tokio::test(start_paused = true)]
async fn only_those_who_want_the_same_board_are_paired_and_asking_twice_changes_nothing() {
    let club = Club::open();
    let (mut usual, mut small) = (club.guest(), club.guest());
    for _ in 0..2 {
        usual.expect("duel", "`bot easy`").await;
    }
    usual.expect("4 4", "no opponent yet").await;
    small.expect("duel 5 5 7", "Waiting for an opponent").await;
    club.guest().expect("duel 5 5 8", "odd number").await;
    club.guest().expect("duel 5x5, 7", "New game, duel 5x5, 7: unrated").await;
    assert_eq!(club.hall().rooms.all::<Duel>().len(), 2);
    wait_seconds(301).await;
    assert_has(&usual.hear().await, &["No opponent came", "menu> "]);
}

#[tokio::test(start_paused = true)]
async fn an_idle_player_is_warned_then_dug_for_and_at_last_loses() {
    let club = Club::open();
    let [mut idler, mut other] = pair(club.guest(), club.guest(), "duel 1 99 97").await;
    wait_seconds(21).await;
    assert_has(&idler.hear().await, &["Hurry: in "]);
    for (wait, own, others) in [
        (10, "Your time ran out, so", "ran out of time, so"),
        (30, "The next time, you lose", "ran out of time, so"),
        (30, "result: lost", "ran out of time three times"),
    ] {
        wait_seconds(wait).await;
        assert_has(&idler.hear().await, &[own]);
        assert_has(&other.hear().await, &[others]);
    }
}

#[tokio::test(start_paused = true)]
async fn leaving_is_asked_about_and_the_coach_is_silent_for_players_and_spectators() {
    let club = Club::open();
    let [mut first, mut second] = pair(club.guest(), club.guest(), "duel").await;
    let mut fan = club.guest();
    fan.expect(&format!("watch #{}", first.view_state().player), "duel: 0 to 0").await;
    for line in ["hint", "odds"] {
        for asker in [&mut first, &mut second, &mut fan] {
            asker.expect(line, "does not advise").await;
        }
    }
    first.dig_treasures(1).await;
    first.expect("review", "until your duel is over").await;
    for game in [first.view_state().game_id.unwrap(), second.view_state().game_id.unwrap()] {
        club.guest().expect(&format!("review game {game}"), "No game that has ended").await;
    }
    first.expect("hunt", "give up your duel").await;
    first.expect("no", "turn: yours").await;
    assert_has(&first.play(&["menu", "yes"]).await, &["result: lost", "menu> "]);
    assert_has(&second.hear().await, &["result: won", "has given up"]);
}

#[tokio::test(start_paused = true)]
async fn a_spectator_follows_both_sides_and_sees_no_mark() {
    let club = Club::open();
    let [mut first, mut second] = pair(club.guest(), club.guest(), "duel").await;
    let (mut fan, own) = (club.guest(), second.view_state().player);
    fan.say(&format!("watch #{own}")).await;
    second.expect("mark 8 8", "Marked").await;
    first.dig_treasures(1).await;
    second.hear().await;
    assert_has(&fan.hear().await, &["duel: 0 to 1", &format!("turn: {}", first.view_state().name)]);
    assert_eq!(
        fan.view_state().board.as_deref(),
        Some(&second.view_state().board.as_ref().unwrap().unmarked())
    );
    assert_ne!(fan.view_state().board, second.view_state().board);

    first.say("watch off").await;
    first.miss().await;
    second.hear().await;
    assert_has(&fan.hear().await, &["does not want spectators", "menu> "]);
    fan.expect(&format!("watch #{own}"), "does not want spectators").await;
}

#[tokio::test(start_paused = true)]
async fn a_dropped_duellist_comes_back_by_key_or_by_code() {
    let club = Club::open();
    let ((ada, key), bob) = (club.player("Ada").await, club.guest());
    let id = ada.view_state().player;
    let [mut first, second] = pair(ada, bob, "duel").await;
    first.dig_treasures(1).await;
    let (score, [ada, mut bob]) = match first.view_state().player == id {
        true => (["1 to 0", "0 to 1"], [first, second]),
        false => (["0 to 1", "1 to 0"], [second, first]),
    };
    bob.hear().await;
    drop(ada);
    assert_has(&bob.hear().await, &["Ada has lost the connection"]);
    club.forget_the_absent().await;
    let (_ada, told) = club.log_in(key).await;
    assert_has(&told, &["Welcome back to duel", score[0]]);
    assert_has(&bob.hear().await, &["Ada is here"]);

    club.guest().expect(&format!("resume {}", bob.code()), score[1]).await;
    assert_has(&bob.hear().await, &["moved to another connection", "menu> "]);
}

#[tokio::test(start_paused = true)]
async fn an_invitation_is_accepted_by_name_or_by_yes_and_keeps_its_size() {
    for answer in ["duel ada", "yes"] {
        let club = Club::open();
        let ((mut ada, _), (mut bob, _)) = (club.player("Ada").await, club.player("Bob").await);
        ada.expect("duel Ada", "That is you").await;
        ada.expect("duel Bob 5 5 7", "Bob is invited").await;
        assert_has(&bob.hear().await, &["Ada invites you to duel 5x5, 7. `duel Ada` accepts"]);
        club.guest().expect("duel 5 5 7", "Waiting for an opponent").await;
        bob.expect(answer, "New game, duel 5x5, 7").await;
        assert_has(&ada.hear().await, &["New game, duel 5x5, 7"]);
    }
}

#[tokio::test(start_paused = true)]
async fn nobody_is_pestered() {
    const REFUSED: &str = "takes no invitation from you now";
    let club = Club::open();
    let (mut bob, mut pest) = (club.player("Bob").await.0, club.guest());
    pest.expect("duel Bob", "is invited").await;
    club.guest().expect("duel Bob", REFUSED).await;
    bob.expect("duel no", "You have declined").await;
    assert_has(&pest.hear().await, &["was declined", "menu> "]);
    pest.expect("duel Bob", REFUSED).await;

    // New connections do not get round it.
    let mut invitations = 1;
    for _ in 0..20 {
        let mut other = club.guest();
        invitations += usize::from(other.say("duel Bob").await.contains("is invited"));
        other.say("menu").await;
        wait_seconds(1).await;
    }
    assert_eq!(invitations, 5);

    wait_seconds(300).await;
    bob.hear().await;
    pest.expect("duel Bob", "is invited").await;
    assert_has(&bob.hear().await, &["invites you"]);
    wait_seconds(62).await;
    assert_has(&pest.hear().await, &["No opponent came"]);
    bob.expect("duel no", "Nobody is inviting you").await;
    for lines in [&["race hunt", "start"][..], &["menu", "yes", "duel off"]] {
        bob.play(lines).await;
        pest.expect("duel Bob", REFUSED).await;
    }
}

#[tokio::test(start_paused = true)]
async fn the_printed_way_to_accept_works_whatever_the_inviters_name() {
    for name in ["Ada", "Ada 2", "off", "bot", "hayır", "5 5 7", "Ada 5 5 7"] {
        let club = Club::open();
        let ((mut inviter, _), (mut bob, _)) = (club.player(name).await, club.player("Bob").await);
        inviter.expect("duel Bob", "is invited").await;
        let told = bob.hear().await.replace('\n', " ");
        bob.expect(told.split('`').nth(1).unwrap(), "New game, duel 9x9, 21").await;
        assert_has(&inviter.hear().await, &["New game, duel"]);
    }
}

#[tokio::test(start_paused = true)]
async fn an_invitation_ends_with_its_senders_line_and_a_declined_friend_is_forgiven() {
    let club = Club::open();
    let ((mut ada, _), (mut bob, _)) = (club.player("Ada").await, club.player("Bob").await);
    club.guest().expect("duel Bob", "is invited").await;
    ada.expect("duel Bob", "is invited").await;
    bob.expect("duel no", "You have declined").await;
    ada.hear().await;
    bob.play(&["duel Ada", "menu"]).await;
    ada.expect("duel Bob", "is invited").await;
}

#[tokio::test(start_paused = true)]
async fn a_new_name_shows_but_does_not_interrupt_the_opponent() {
    let club = Club::open();
    let [mut first, mut second] = pair(club.guest(), club.guest(), "duel").await;
    second.say("name Rude").await;
    assert!(!first.hear().await.contains("Rude"));
    assert_eq!(
        first.view_state().duel.as_ref().unwrap().other.as_ref().unwrap().name().as_str(),
        "Rude"
    );
}

#[tokio::test(start_paused = true)]
async fn a_rematch_does_not_begin_long_after_it_was_asked_for() {
    let club = Club::open();
    let [mut first, mut second] = pair(club.guest(), club.guest(), "duel 3 3 3").await;
    first.dig_treasures(2).await;
    first.expect("again", "to agree to a rematch").await;
    wait_seconds(58).await;
    assert_has(&second.hear().await, &["wants a rematch"]);
    wait_seconds(3).await;
    second.expect("again", "to agree to a rematch").await;
    assert_has(&first.hear().await, &["did not answer", "wants a rematch", "play again?"]);
}

#[tokio::test(start_paused = true)]
async fn a_rated_duel_tells_each_change_and_ranks_people_and_programs_apart() {
    let club = Club::open();
    let ((mut ada, _), (mut bob, _)) = (club.member("Ada").await, club.member("Bob").await);
    let [won, lost] = rated_duel(&mut ada, &mut bob).await;
    assert_has(
        &won,
        &["rating: 1662\n", "rating change: +162", "by rating: 1 of 2", "provisional"],
    );
    assert_has(&lost, &["rating: 1338\n", "rating change: -162", "by rating: 2 of 2"]);
    ada.expect("me", "rating: 1662? (1 of 2)").await;
    bob.expect("history", "against Ada").await;

    let ((mut one, _), (mut two, _)) = (club.member("bot One").await, club.member("bot Two").await);
    rated_duel(&mut two, &mut one).await;
    assert_eq!(ratings(&club, "scores duel").await, ["Ada 1662?", "Bob 1338?"]);
    assert_eq!(ratings(&club, "scores duel bots").await, ["Two 1662?", "One 1338?"]);

    ada.play(&["menu", "duel"]).await;
    one.play(&["menu"]).await;
    one.expect("duel", ": unrated").await;
}

#[tokio::test(start_paused = true)]
async fn giving_up_costs_a_rating_as_any_loss_does() {
    let club = Club::open();
    let (ada, bob) = (club.member("Ada").await.0, club.member("Bob").await.0);
    let [mut first, mut second] = pair(ada, bob, "duel").await;
    assert_has(&first.play(&["menu", "yes"]).await, &["rating change: -162"]);
    assert_has(&second.hear().await, &["rating change: +162"]);
}

#[tokio::test(start_paused = true)]
async fn ratings_follow_the_hosts_removals_and_clearings() {
    let club = Club::open();
    let ((mut ada, _), (mut bob, _)) = (club.member("Ada").await, club.member("Bob").await);
    rated_duel(&mut ada, &mut bob).await;
    let after_one = ratings(&club, "scores duel").await;
    let [won, _] = rated_duel(&mut bob, &mut ada).await;
    let after_two = ratings(&club, "scores duel").await;
    assert_eq!(after_two, ["Bob 1567?", "Ada 1433?"]);

    let mut host = club.host().await;
    for (line, expected) in [
        (&*format!("remove game {}", fact(&won, "game id")), &after_one),
        ("undo", &after_two),
        ("remove player Ada", &Vec::new()),
        ("undo", &after_two),
        ("clear duel", &Vec::new()),
        ("restore duel", &after_two),
    ] {
        host.play(&[line, "yes"]).await;
        assert_eq!(&ratings(&club, "scores duel").await, expected, "{line}");
    }
}

#[tokio::test(start_paused = true)]
async fn a_duel_that_has_left_the_record_stays_in_the_ratings() {
    for (max_games, is_forgotten) in [(0, true), (2, false), (3, false), (5, false)] {
        let club = Club::on(Store::in_memory(max_games).unwrap(), DAWN);
        let ((mut ada, _), (mut bob, _)) = (club.member("Ada").await, club.member("Bob").await);
        let (mut cyd, mut host) = (club.member("Cyd").await.0, club.host().await);
        for _ in 0..3 {
            rated_duel(&mut bob, &mut ada).await;
        }
        if is_forgotten {
            club.hall()
                .journal
                .wait(club.hall().record(Change::Forget(ada.view_state().player)))
                .await;
        }
        let [_, lost] = rated_duel(&mut cyd, &mut bob).await;
        let before = ratings(&club, "scores duel").await;
        host.play(&[&format!("remove game {}", fact(&lost, "game id")), "yes"]).await;
        assert_ne!(ratings(&club, "scores duel").await, before);
        host.say("undo").await;
        assert_eq!(ratings(&club, "scores duel").await, before, "with {max_games} games");
    }
}

#[tokio::test(start_paused = true)]
async fn a_removed_duel_stays_out_of_the_ratings_when_its_cheat_is_forgotten() {
    let club = Club::open();
    let ((mut ada, _), (mut bob, _)) = (club.member("Ada").await, club.member("Bob").await);
    let (mut cheat, mut host) = (club.member("Cyd").await.0, club.host().await);
    rated_duel(&mut cheat, &mut bob).await;
    let [won, _] = rated_duel(&mut ada, &mut bob).await;
    host.play(&["remove player Cyd", "yes"]).await;
    club.hall().journal.wait(club.hall().record(Change::Forget(cheat.view_state().player))).await;
    host.play(&[&format!("remove game {}", fact(&won, "game id")), "yes", "undo"]).await;
    assert_eq!(ratings(&club, "scores duel").await, ["Ada 1662?", "Bob 1338?"]);
}

#[tokio::test(start_paused = true)]
async fn a_duel_is_replayed_from_either_side_to_its_result() {
    let club = Club::open();
    let (ada, bob) = (club.member("Ada").await.0, club.member("Bob").await.0);
    let [mut first, mut second] = pair(ada, bob, "duel").await;
    for (told, score) in beat(&mut second, &mut first).await.iter().zip(["11 to 0", "0 to 11"]) {
        let mut fan = club.guest();
        fan.expect(&format!("replay game {}", fact(told, "game id")), "move 0 of 12").await;
        fan.expect("last", score).await;
    }
    first.expect("retry 1", "cannot be tried again").await;
}

#[tokio::test(start_paused = true)]
async fn a_duel_that_is_lost_to_a_takeover_while_it_is_left_does_not_end_the_next_game() {
    let club = Club::open();
    let (mut ada, mut bob, mut eve) = (club.guest(), club.guest(), club.guest());
    eve.say("hunt").await;
    ada.say("duel").await;
    bob.say("duel").await;
    ada.hear().await;
    let seat = ada.code();

    ada.say(&format!("resume {}", eve.code())).await;
    let resuming = ada.0.hear("yes");
    club.guest().say(&format!("resume {seat}")).await;
    assert_eq!(ada.0.whole(resuming).await.prompt, Prompt::Step);
}
