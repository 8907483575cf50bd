//! A machine that sleeps, a process that is stopped, and a date that is wrong.

use super::challenges::in_tallinn;
use super::*;
use crate::store::Queries;

const YEAR: i64 = 365 * DAY as i64;

impl Club {
    /// The date is off by so many seconds while `meanwhile` runs, and for two seconds more.
    async fn with_wrong_date<T>(&self, seconds: i64, meanwhile: impl Future<Output = T>) -> T {
        self.shift_date(seconds);
        wait_seconds(1).await;
        let result = meanwhile.await;
        wait_seconds(1).await;
        self.shift_date(-seconds);
        wait_seconds(1).await;
        result
    }

    /// Returns the one who is to dig, and the other.
    async fn duellists(&self) -> [TestSession; 2] {
        let (mut one, mut other) = (self.guest(), self.guest());
        one.say("duel").await;
        other.say("duel").await;
        one.hear().await;
        if one.view_state().prompt == Prompt::Dig { [one, other] } else { [other, one] }
    }
}

async fn seconds_for_the_dig(duellist: &mut TestSession) -> u64 {
    let told = duellist.say("").await;
    assert!(!told.contains("at random"), "{told}");
    fact(&told, "seconds left").parse().unwrap()
}

#[tokio::test(start_paused = true)]
async fn a_sleep_a_stop_and_a_clock_that_is_set_back_take_no_time_from_a_race_or_a_duel() {
    let club = Club::open();
    let mut racer = club.guest();
    racer.play(&["race dig 1 2 2", "start", "0 0"]).await;
    let [mut digger, _other] = club.duellists().await;

    club.shift_date(11 * 60);
    wait_seconds(1).await;
    assert!((29..=30).contains(&seconds_for_the_dig(&mut digger).await));
    // No timer fires meanwhile, as in a process that is stopped.
    tokio::time::advance(Duration::from_secs(11 * 60)).await;
    assert!((27..=28).contains(&seconds_for_the_dig(&mut digger).await));
    club.shift_date(-(HOUR as i64));
    assert!((27..=28).contains(&seconds_for_the_dig(&mut digger).await));
    racer.expect("0 1", "place: 1 of 1").await;
}

#[tokio::test(start_paused = true)]
async fn a_games_seconds_leave_out_a_sleep_and_its_dates_do_not() {
    let club = Club::open();
    let mut ada = club.guest();
    ada.play(&["dig 1 2 2", "0 0"]).await;
    wait_seconds(7).await;
    club.shift_date(HOUR as i64);
    ada.say("0 1").await;
    let times = "SELECT seconds || ' ' || ((ended - started) / 1000) FROM record";
    let times = club.hall().store.read(move |database| database.value::<String>(times, []));
    assert_eq!(times.await.unwrap(), "7 3607");
}

#[tokio::test(start_paused = true)]
async fn parked_games_and_tries_wait_through_a_start_with_a_wrong_date() {
    for days in [-90, 90] {
        let folder = tempfile::tempdir().unwrap();
        let club = Club::in_folder(&folder, DAWN);
        let (pupils_key, (mut guest, guests_key)) =
            (club.add_pupil("Mari", "7B").await, club.player("Ada").await);
        let code = club.set_homework("dig 1 3 3 7d class 7B").await;
        let mut pupil = club.log_in(pupils_key).await.0;
        pupil.play(&[&code, "0 0"]).await;
        guest.play(&["dig 1 3 3", "0 0"]).await;
        club.crash().await;

        let error = days * DAY as i64;
        let club = Club::in_folder(&folder, Timestamp(DAWN.0.saturating_add_signed(1000 * error)));
        wait_seconds(2).await;
        club.shift_date(-error);
        wait_seconds(2).await;
        for key in [pupils_key, guests_key] {
            assert_has(&club.log_in(key).await.1, &["digs: 1"]);
        }
    }
}

#[tokio::test(start_paused = true)]
async fn each_day_has_its_board_and_its_ranking_after_a_wrong_date() {
    let club = Club::open();
    let (mut ada, _) = club.member("Ada").await;
    ada.try_daily().await;
    ada.win(1).await;
    for error in [YEAR, 3 * DAY as i64, -YEAR] {
        club.with_wrong_date(error, club.guest().win(2)).await;
    }
    ada.expect("scores dig 1 1 1 today", "1.  Ada").await;
    club.skip(DAY).await;
    assert_has(&ada.try_daily().await, &["daily, 2027-01-16", "streak: 2"]);

    // The server is off on the days between, one of which a wrong date has visited.
    club.shift_date(5 * DAY as i64);
    assert_has(&ada.try_daily().await, &["daily, 2027-01-21", "streak: 3"]);
    club.with_wrong_date(-2 * DAY as i64, async {}).await;
    ada.expect("me", "streak: 3").await;
}

#[tokio::test(start_paused = true)]
async fn a_date_that_is_ahead_for_a_moment_tells_no_board_and_ends_no_try() {
    let club = Club::open();
    let (mut mari, mut cem) = (club.pupil("Mari", "7B").await, club.pupil("Cem", "7B").await);
    let code = club.set_homework("dig 1 3 3 7d class 7B").await;
    mari.play(&[&code, "0 0"]).await;
    let look = async {
        let table = cem.say(&format!("standings {code}")).await;
        assert!(!table.contains("seed"), "{table}");
        mari.expect("0 1", "has closed").await;
    };
    club.with_wrong_date(31 * DAY as i64, look).await;
    mari.expect("0 1", "digs: 2").await;
    cem.expect(&code, "digs: 0").await;
}

#[tokio::test(start_paused = true)]
async fn a_restart_does_not_make_a_wrong_date_believed() {
    let folder = tempfile::tempdir().unwrap();
    let club = Club::in_folder(&folder, DAWN);
    let (mut ada, _) = club.member("Ada").await;
    let code = fact(&ada.say("challenge dig 1 3 3 7d").await, "challenge code").to_owned();
    club.shift_date(31 * DAY as i64);
    club.guest().win(2).await;
    club.crash().await;

    let club = Club::in_folder(&folder, DAWN + Duration::from_secs(31 * DAY + 2));
    let table = club.guest().say(&format!("standings {code}")).await;
    assert!(!table.contains("seed"), "{table}");
    club.shift_date(-31 * DAY as i64);
    club.member("Bob").await.0.expect(&code, "digs: 0").await;
}

#[tokio::test(start_paused = true)]
async fn an_overdue_try_takes_no_move_just_after_a_start() {
    let folder = tempfile::tempdir().unwrap();
    let club = Club::in_folder(&folder, DAWN);
    let key = club.add_pupil("Mari", "7B").await;
    let code = club.set_homework("dig 1 2 2 1d class 7B").await;
    club.log_in(key).await.0.play(&[&code, "0 0"]).await;
    club.crash().await;

    let club = Club::in_folder(&folder, DAWN + Duration::from_secs(3 * DAY));
    let (mut mari, _) = club.log_in(key).await;
    mari.expect("0 1", "has closed").await;
    wait_seconds(31).await;
    mari.expect("0 1", "your try has ended").await;
}

#[tokio::test(start_paused = true)]
async fn the_daily_board_of_a_start_with_a_wrong_date_is_not_played_early() {
    let folder = tempfile::tempdir().unwrap();
    let club = Club::in_folder(&folder, DAWN + Duration::from_secs(YEAR as u64));
    let (_, key) = club.member("Ada").await;
    let code = club.hall().challenges.today();
    club.crash().await;

    let club = Club::in_folder(&folder, DAWN);
    let told = club.log_in(key).await.0.say(&format!("join {code}")).await;
    assert!(!told.contains("digs: "), "{told}");
    assert!(club.hall().challenges.find(code, PlayerId::NOBODY).is_none());
}

#[tokio::test(start_paused = true)]
async fn a_date_that_is_ahead_for_long_closes_for_good_only_what_it_has_told() {
    let folder = tempfile::tempdir().unwrap();
    let club = Club::in_folder(&folder, DAWN);
    let keys = [club.add_pupil("Mari", "7B").await, club.add_pupil("Cem", "7B").await];
    let told = club.set_homework("dig 1 3 3 7d class 7B").await;
    let untold = club.set_homework("dig 1 3 3 7d class 7B").await;
    club.log_in(keys[0]).await.0.play(&[&untold, "0 0"]).await;
    club.log_in(keys[1]).await.0.play(&[&told, "0 0", "0 1", "0 2"]).await;
    let look = async {
        wait_seconds(600).await;
        club.log_in(keys[1]).await.0.expect("review", "Review of").await;
    };
    club.with_wrong_date(31 * DAY as i64, look).await;
    club.crash().await;

    let club = Club::in_folder(&folder, DAWN + Duration::from_secs(HOUR));
    assert_has(&club.log_in(keys[0]).await.1, &["digs: 1"]);
    let (mut cem, _) = club.log_in(keys[1]).await;
    club.pupil("Eero", "7B").await.expect(&format!("join {told}"), "has closed").await;
    cem.expect(&format!("join {untold}"), "digs: 0").await;
}

#[tokio::test(start_paused = true)]
async fn a_week_ends_at_the_same_time_of_day_when_the_clocks_go_back() {
    let club = Club::at(in_tallinn("2026-10-21 18h"));
    let told = club.desk("challenge dig 7d").await;
    assert_has(&told, &["open for 7 d 1 h", "It closes on 2026-10-28 at 18:00."]);
}

#[tokio::test(start_paused = true)]
async fn a_time_after_a_class_is_read_in_any_letter_case() {
    let club = Club::open();
    club.add_pupil("Mari", "7B").await;
    assert_has(&club.desk("challenge dig class 7B 30M").await, &["open for 30 min"]);
}
