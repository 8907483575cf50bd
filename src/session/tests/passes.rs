//! What a browser holds in place of a key.

use super::*;

const ENDED: &str = "login on this computer has ended";

impl Club {
    /// Logs in with the key, and returns the connection with its new pass.
    async fn browser(&self, key: Key, device: &str) -> (TestSession, String) {
        let (mut session, _) = self.log_in(key).await;
        let told = session.say(&format!("pass {device} {key}")).await;
        let pass = told.split_whitespace().find(|word| word.len() > 24).unwrap();
        (session, format!("login {pass}"))
    }
}

#[tokio::test(start_paused = true)]
async fn on_a_shared_computer_a_pass_ends_five_minutes_after_its_last_connection() {
    let club = Club::open();
    let key = club.add_pupil("Mari", "7B").await;
    let (mut mari, login) = club.browser(key, "shared").await;
    mari.expect("pass key", "not shown on a shared computer").await;
    club.skip(HOUR).await;
    drop(mari);
    for _ in 0..2 {
        club.skip(290).await;
        club.forget_the_absent().await;
        club.guest().expect(&login, "Welcome back, Mari").await;
    }
    // The same player on another computer does not keep it alive.
    let _elsewhere = club.log_in(key).await;
    club.skip(301).await;
    club.guest().expect(&login, ENDED).await;
}

#[tokio::test(start_paused = true)]
async fn a_pass_outlasts_a_crash_by_five_minutes_and_the_time_that_the_server_is_off() {
    for (seconds, answer) in [(290, "Welcome back"), (310, ENDED)] {
        let folder = tempfile::tempdir().unwrap();
        let club = Club::in_folder(&folder, DAWN);
        let (_mari, login) = club.browser(club.add_pupil("Mari", "7B").await, "shared").await;
        club.crash().await;
        let club = Club::in_folder(&folder, DAWN + Duration::from_secs(HOUR));
        club.skip(seconds).await;
        club.guest().expect(&login, answer).await;
    }
}

#[tokio::test(start_paused = true)]
async fn on_an_own_device_a_pass_lasts_until_logout_and_shows_the_key() {
    let club = Club::open();
    let key = club.add_pupil("Mari", "7B").await;
    let (_, phone) = club.browser(key, "own").await;
    let (_, laptop) = club.browser(key, "own").await;
    club.skip(90 * DAY).await;
    club.forget_the_absent().await;
    let mut mari = club.guest();
    assert_eq!(fact(&mari.play(&[&phone, "pass key"]).await, "key"), key.to_string());
    mari.say("logout").await;
    mari.expect(&phone, ENDED).await;
    mari.expect("pass key", ENDED).await;
    mari.expect(&laptop, "Welcome back").await;
}

#[tokio::test(start_paused = true)]
async fn a_guests_pass_lasts_until_they_register() {
    let club = Club::open();
    let (_, key) = club.player("Ada").await;
    let (_, login) = club.browser(key, "shared").await;
    club.skip(DAY).await;
    let mut ada = club.guest();
    assert_eq!(fact(&ada.play(&[&login, "pass key"]).await, "key"), key.to_string());
    ada.say("register Ada").await;
    drop(ada);
    club.guest().expect(&login, "Welcome back").await;
    club.skip(301).await;
    club.guest().expect(&login, ENDED).await;
}

#[tokio::test(start_paused = true)]
async fn a_new_key_and_an_erasure_end_every_pass() {
    let club = Club::open();
    let (mari, login) = club.browser(club.add_pupil("Mari", "7B").await, "own").await;
    let (id, new) = (mari.view_state().player, club.hall().dice().roll(Key::random));
    club.enrol(Enrolment::Reset(vec![(id, new.hash())])).await;
    club.guest().expect(&login, "no longer works").await;
    let (_, login) = club.browser(new, "own").await;
    club.enrol(Enrolment::Forget(vec![id])).await;
    club.guest().expect(&login, "no longer works").await;
}

#[tokio::test(start_paused = true)]
async fn a_check_tells_the_name_and_logs_nobody_in_and_a_pass_takes_ones_own_key() {
    let club = Club::open();
    let key = club.add_pupil("Mari", "7B").await;
    let (mut mari, login) = club.browser(key, "shared").await;
    let mut guest = club.guest();
    guest.win(1).await;
    for secret in [&key.to_string(), &login["login ".len()..]] {
        let told = guest.say(&format!("pass check {secret}")).await;
        assert_has(&told, &["belongs to Mari", "your name> "]);
    }
    assert!(!mari.hear().await.contains("another connection"));
    guest.expect(&format!("pass own {key}"), "not the right key").await;
    let forged = format!("login {}.{}", mari.view_state().player, "2".repeat(24));
    guest.expect(&forged, ENDED).await;
}

#[tokio::test(start_paused = true)]
async fn the_hosts_pass_ends_five_minutes_after_its_last_use_and_a_ticket_works_once() {
    let club = Club::open();
    let host_passes = &club.hall().host_access;
    let admin = format!("admin {}", host_passes.issue());
    for (seconds, answer) in [(290, "host's rights"), (290, "host's rights"), (301, "Wrong token")]
    {
        club.skip(seconds).await;
        club.guest().expect(&admin, answer).await;
    }
    let ticket = host_passes.issue_ticket();
    assert_eq!([&ticket, &ticket].map(|it| host_passes.spend_ticket(it)), [true, false]);
}
