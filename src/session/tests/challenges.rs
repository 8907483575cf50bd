use super::*;
use crate::time::Calendar;

impl TestSession {
    pub(super) async fn open(&mut self, challenge: &str) -> String {
        fact(&self.say(&format!("challenge {challenge}")).await, "challenge code")
    }

    /// Ends a try at today's board as soon as it has begun.
    pub(super) async fn try_daily(&mut self) -> String {
        self.expect("daily", "one try").await;
        self.play(&["menu", "yes", "daily"]).await
    }

    /// Paces between two cells until the steps run out.
    async fn lose_hunt(&mut self) -> String {
        loop {
            let told = self.say(&"ad".repeat(500)).await;
            if told.contains("result: ") {
                return told;
            }
        }
    }
}

pub(super) fn in_tallinn(time: &str) -> Timestamp {
    let day = crate::time::Day(time[..10].parse().unwrap());
    let start = Calendar::named("Europe/Tallinn").unwrap().start(day);
    start + humantime::parse_duration(&time[11..]).unwrap()
}

#[tokio::test(start_paused = true)]
async fn each_registered_player_has_one_try_and_the_table_outlasts_the_close() {
    let club = Club::open();
    let ((mut ada, _), (mut bob, _)) = (club.member("Ada").await, club.member("Bob").await);
    let (mut guest, mut bot) = (club.guest(), club.guest());
    guest.expect("challenge hunt", "for registered players").await;
    let code = ada.open("dig 1 2 2 2h").await;
    let (join, standings) = (format!("join {code}"), format!("standings {code}"));
    guest.expect(&join, "for registered players").await;

    bot.play(&["register bot Deep", &join, "0 0", "0 1"]).await;
    bob.play(&[&code.to_lowercase(), "0 0"]).await;
    bob.expect(&join, "digs: 1").await;
    assert_has(&bob.play(&["menu"]).await, &["your only try"]);
    bob.say("yes").await;
    bob.expect(&join, "had your one try").await;
    let won = ada.play(&[&join, "0 0", "0 1"]).await;
    assert_has(&won, &["1.  Ada (you) ", "-  Bob         abandoned\n -  [bot] Deep"]);
    assert!(!won.contains("rank: ") && !won.contains("best: "));
    ada.expect("replay 1", "Replay of Ada").await;
    ada.play(&["stop"]).await;
    ada.expect("scores", "No results yet").await;

    club.skip(2 * HOUR).await;
    club.member("Eve").await.0.expect(&join, "has closed").await;
    assert_has(&guest.say(&standings).await, &["closed", "1.  Ada", "same board: dig 1 2 2 seed"]);
    guest.expect("join FFFFFF", "No room or challenge has that code").await;
    ada.expect("standings", "1.  Ada (you)").await;
}

#[tokio::test(start_paused = true)]
async fn nothing_of_the_board_is_told_while_anybody_can_still_play_it() {
    let club = Club::open();
    let ((mut ada, key), (mut bob, _)) = (club.member("Ada").await, club.member("Bob").await);
    let mut eve = club.guest();
    let code = ada.open("hunt 1h").await;
    let shows_layout =
        |session: &TestSession| match &session.view_state().board.as_ref().unwrap().board {
            crate::game::Board::Hunt(hunt) => hunt.layout().is_some(),
            _ => unreachable!(),
        };
    eve.say("watch Ada").await;
    ada.say(&format!("join {code}")).await;
    let heard = eve.hear().await;
    assert!(heard.contains("in a challenge") && !heard.contains("distances"), "{heard}");
    eve.expect("watch Ada", "in a challenge").await;
    ada.expect("hint", "does not advise").await;

    let ended = ada.lose_hunt().await;
    let replay = format!("replay game {}", fact(&ended, "game id"));
    assert!(!ended.contains("seed") && !shows_layout(&ada));
    eve.expect("watch Ada", "Waiting for Ada").await;
    eve.expect(&replay, "secret").await;
    ada.expect("review", "secret").await;
    ada.play(&[&replay, "last"]).await;
    assert!(!shows_layout(&ada));
    drop(ada);
    club.forget_the_absent().await;
    let (mut ada, told) = club.log_in(key).await;
    assert!(!told.contains("seed") && !shows_layout(&ada));

    // A try that has begun in time keeps the secret for up to an hour.
    bob.say(&format!("join {code}")).await;
    bob.expect(&replay, "secret").await;
    club.skip(HOUR + 60).await;
    assert!(!eve.expect(&format!("standings {code}"), "closed").await.contains("seed"));
    eve.expect(&replay, "secret").await;
    bob.expect("a", "steps: 1").await;
    club.skip(HOUR).await;
    assert_has(&bob.say("d").await, &["your try has ended", "no game going"]);
    eve.expect(&format!("standings {code}"), "same board: hunt seed").await;
    ada.play(&["stop", &replay, "last"]).await;
    assert!(shows_layout(&ada));
}

#[tokio::test(start_paused = true)]
async fn homework_is_the_hosts_to_set_and_is_in_its_class_menus_until_it_is_tried() {
    let club = Club::open();
    let (mut pupil, mut other) = (club.pupil("Jüri", "7B").await, club.pupil("Mari", "7C").await);
    pupil.expect("challenge hunt class 7B", "Only the host").await;
    let mut host = club.host().await;
    host.expect("challenge hunt class 7X", "No class").await;
    host.expect("challenge hunt 31d", "30 days").await;
    let code = host.open("hunt 7 days class 7b").await;
    host.expect("challenge dig class 7c 3d", "open for 3 d").await;

    pupil.expect("menu", &format!("Homework: hunt, 7 d 0 h to go. Type `join {code}`.")).await;
    for list in ["menu", "challenges"] {
        assert!(!other.say(list).await.contains(&code));
    }
    assert!(!pupil.play(&[&code, "menu", "yes"]).await.contains(&code));
    assert_has(&pupil.say("challenges").await, &[&code, "homework of 7B", "played"]);
}

#[tokio::test(start_paused = true)]
async fn quitting_ends_no_try_and_no_game_that_counts() {
    let club = Club::open();
    for (name, start) in [("Ada", "daily"), ("Bob", "hunt")] {
        let (mut player, key) = club.member(name).await;
        assert_has(&player.play(&[start, "quit"]).await, &["Your game waits"]);
        drop(player);
        assert!(club.log_in(key).await.0.view_state().prompt.is_to_move());
    }
}

#[tokio::test(start_paused = true)]
async fn a_player_has_five_challenges_open_at_most() {
    let club = Club::open();
    let (mut ada, _) = club.member("Ada").await;
    for _ in 0..5 {
        ada.open("hunt 1m").await;
    }
    ada.expect("challenge hunt", "Too many").await;
    wait_seconds(61).await;
    ada.open("hunt").await;
}

#[tokio::test(start_paused = true)]
async fn a_try_counts_for_the_day_on_which_it_began_and_the_next_board_comes_at_midnight() {
    let club = Club::at(in_tallinn("2027-01-04 23h59m"));
    let (mut ada, _) = club.member("Ada").await;
    ada.expect("daily", "hunt: a challenge").await;
    wait_seconds(120).await;
    let ended = ada.lose_hunt().await;
    assert_has(&ended, &["daily, 2027-01-04", "treasured 2027-01-04, hunt: not solved, streak 1"]);
    ada.expect("menu", "Today's board is dig 8x8").await;
    assert_has(&ada.try_daily().await, &["daily, 2027-01-05", "streak: 2"]);

    club.skip(24 * HOUR).await;
    ada.expect("me", "streak: 2").await;
    club.skip(24 * HOUR).await;
    ada.expect("me", "streak: 0").await;
    assert_has(&ada.try_daily().await, &["daily, 2027-01-07", "streak: 1"]);
}

#[tokio::test(start_paused = true)]
async fn a_day_of_23_hours_has_one_board_for_23_hours() {
    let club = Club::at(in_tallinn("2027-03-28 0s"));
    let (mut ada, _) = club.member("Ada").await;
    assert_has(&ada.try_daily().await, &["daily, 2027-03-28", "23 h 0 min to go"]);
    club.skip(23 * HOUR - 60).await;
    ada.expect("menu", "have played today's board").await;
    wait_seconds(60).await;
    assert_has(&ada.try_daily().await, &["daily, 2027-03-29", "1 d 0 h to go", "streak: 2"]);
}

#[tokio::test(start_paused = true)]
async fn a_restart_gives_no_second_try_and_a_week_off_breaks_no_streak() {
    let folder = tempfile::tempdir().unwrap();
    let start = |time: &str| {
        let now = in_tallinn(time);
        Club::on(Store::open(&data_file(folder.path()), 0).unwrap(), now)
    };
    let crash = |club: &Club| drop(club.hall().lifeline());
    let club = start("2027-01-04 12h");
    let (mut ada, key) = club.member("Ada").await;
    let (homework, distances) =
        (ada.open("hunt 2d").await, fact(&ada.say("daily").await, "distances"));
    crash(&club);

    let club = start("2027-01-04 13h");
    let (mut ada, told) = club.log_in(key).await;
    assert_eq!(fact(&told, "distances"), distances);
    assert_has(&ada.play(&["menu", "yes", "daily"]).await, &["abandoned", "streak: 1"]);
    crash(&club);

    let club = start("2027-01-12 8h");
    let (mut ada, _) = club.log_in(key).await;
    ada.expect("challenges", "Open challenges: 1.").await;
    ada.expect(&format!("join {homework}"), "has closed").await;
    assert_has(&ada.try_daily().await, &["daily, 2027-01-12", "streak: 2"]);
    crash(&club);

    // A clock that is set back opens no board twice.
    let (mut ada, _) = start("2027-01-04 14h").log_in(key).await;
    ada.expect("daily", "abandoned").await;
    assert_eq!(ada.say("menu").await.matches("`daily`").count(), 1);
}
