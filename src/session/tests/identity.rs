use super::*;
use crate::view::state::Options;

#[tokio::test(start_paused = true)]
async fn a_login_brings_back_the_name_the_preferences_the_game_and_the_question() {
    let club = Club::open();
    let (mut ada, key) = club.player("Ada").await;
    ada.play(&[
        "lang et",
        "color off",
        "news off",
        "watch off",
        "dig 1 3 3",
        "0 0",
        "mark 0 2",
        "hunt",
    ])
    .await;
    let before = ada.view_state().clone();
    assert_eq!(before.prompt, Prompt::Confirm);
    drop(ada);
    club.forget_the_absent().await;
    assert!(!club.0.holds(before.player));

    let mut ada = club.guest();
    ada.expect(
        &format!("login {}", key.to_string().to_lowercase().replace('-', "")),
        "would abandon",
    )
    .await;
    assert_eq!(format!("{:?}", ada.view_state()), format!("{before:?}"));
    club.guest().expect("watch Ada", "does not want").await;
    ada.expect("yes", "New game, hunt").await;
}

#[tokio::test(start_paused = true)]
async fn an_open_replay_is_where_it_was() {
    let club = Club::open();
    let (mut ada, key) = club.player("Ada").await;
    ada.play(&["dig 1 2 at 0,1", "0 0", "0 1", "hunt", "replay", "next"]).await;
    drop(ada);
    club.forget_the_absent().await;
    let (mut ada, told) = club.log_in(key).await;
    assert_has(&told, &["move 1 of 2"]);
    ada.expect("stop", "steps: 0").await;
}

#[tokio::test(start_paused = true)]
async fn the_earlier_connection_goes_on_as_a_new_guest_and_keeps_the_hosts_rights() {
    let club = Club::open();
    let mut first = club.host().await;
    let key = first.take_key().await;
    first.play(&["dig 1 2 2", "0 0"]).await;
    let (mut second, _) = club.log_in(key).await;
    assert_has(&first.say("0 1").await, &["another connection", "no game going"]);
    assert_eq!((first.view_state().player, second.view_state().player), (PlayerId(3), PlayerId(1)));
    first.expect("stats", "players: 2").await;
    second.expect("stats", "Only the host").await;
    drop(first);
    second.expect("who", "Players here: 1\n#1  guest-1 (you)  dig 1x2").await;
    second.expect("0 1", "score: 2").await;
}

#[tokio::test(start_paused = true)]
async fn a_logout_leaves_nothing_of_the_player_and_costs_no_game() {
    let club = Club::open();
    let (mut shared, key) = club.player("Ada").await;
    shared.play(&["dig 1 1 at 0,0", "0 0", "dig 1 2 2", "0 0"]).await;
    shared.expect("logout", "are now guest-2").await;
    assert!(shared.view_state().resume_code.is_none() && !shared.view_state().has_key);
    shared.expect("replay", "not finished a game").await;
    shared.expect("history", "guest-2: 0").await;
    assert_has(&club.log_in(key).await.1, &["digs: 1,"]);
}

#[tokio::test(start_paused = true)]
async fn a_key_is_told_once_and_replaced_only_with_the_old_one() {
    let club = Club::open();
    let (mut ada, old) = club.player("Ada").await;
    ada.expect("key", "cannot be told again").await;
    ada.expect("key 7KQ2-M9XW-TD4F", "not the right key").await;
    let new = Key::read(&fact(&ada.say(&format!("key {old}")).await, "key")).unwrap();
    club.guest().expect(&format!("login {old}"), "not the right key").await;
    drop(ada);
    club.forget_the_absent().await;
    club.guest().expect(&format!("login {old}"), "not the right key").await;
    assert_has(&club.log_in(new).await.1, &["Ada"]);
}

#[tokio::test(start_paused = true)]
async fn a_new_key_ends_the_resume_code_that_the_old_one_has_told() {
    for start in ["hunt", "race hunt"] {
        let club = Club::open();
        let (mut ada, old) = club.player("Ada").await;
        ada.say(start).await;
        let known = ada.code();
        let renewed = fact(&ada.say(&format!("key {old}")).await, "resume code");
        club.guest().expect(&format!("resume {known}"), "No game has").await;
        let mut other = club.guest();
        other.say(&format!("resume {renewed}")).await;
        assert_eq!(other.code(), renewed);
    }
}

#[tokio::test(start_paused = true)]
async fn a_key_logs_in_when_typed_alone_or_as_a_resume_code() {
    let club = Club::open();
    let (_, key) = club.player("Ada").await;
    for line in [key.to_string(), format!("resume {key}").to_lowercase(), format!("log in {key}")] {
        club.guest().expect(&line, "Welcome back").await;
    }
}

#[tokio::test(start_paused = true)]
async fn a_code_moves_the_game_and_its_name_but_never_the_player() {
    let club = Club::open();
    let (mut ada, key) = club.player("Ada").await;
    ada.play(&["dig 1 2 2", "0 0"]).await;
    let (resume, mut other) = (format!("resume {}", ada.code()), club.guest());
    drop(ada);
    let start = tokio::time::Instant::now();
    for _ in 0..12 {
        club.guest().expect("resume AAAAAAAAAA", "No game has").await;
    }
    other.expect(&resume, "digs: 1,").await;
    assert_eq!(start.elapsed(), Duration::ZERO);
    let ViewState { player, name, has_key, .. } = other.view_state();
    assert_eq!((*player, name.as_str(), *has_key), (PlayerId(2), "Ada", false));
    assert!(club.log_in(key).await.1.ends_with("menu> "));
}

#[tokio::test(start_paused = true)]
async fn resume_warns_only_of_what_it_would_cost() {
    let club = Club::open();
    let ((_, key), (mut bob, _)) = (club.player("Ada").await, club.member("Bob").await);
    bob.play(&["hotcold 20 20 9", "0 0"]).await;
    bob.expect("resume x", "No game has").await;
    bob.expect(&format!("resume {key}"), "Welcome back, Ada").await;
}

#[tokio::test(start_paused = true)]
async fn a_question_about_a_duel_still_stands_after_an_absence() {
    for (line, then) in
        [("duel", "Waiting for an opponent"), ("duel bot easy 5 5 7", "duel 5x5, 7")]
    {
        let club = Club::open();
        let (mut ada, key) = club.member("Ada").await;
        ada.play(&["hotcold 20 20 9", "0 0", line]).await;
        assert_eq!(ada.view_state().prompt, Prompt::Confirm);
        drop(ada);
        club.forget_the_absent().await;
        club.log_in(key).await.0.expect("yes", then).await;
    }
}

#[tokio::test(start_paused = true)]
async fn a_name_may_end_in_a_number_with_zeros_before_it() {
    let club = Club::open();
    club.member("Agent 007").await.0.win(1).await;
    club.guest().expect("history Agent 007", "Agent 007").await;
}

#[tokio::test(start_paused = true)]
async fn a_forgotten_player_is_watched_and_named_no_longer() {
    let club = Club::open();
    let ((mut ada, _), mut spectator) = (club.member("Ada").await, club.guest());
    ada.say("hotcold seed 1").await;
    spectator.expect("watch Ada", "Ada").await;
    let id = ada.view_state().player;
    enrol(&crate::store::Enrolment::Forget(vec![id]), &club.0).await.unwrap().unwrap();
    assert!(spectator.hear().await.ends_with("menu> "));
    assert!(club.hall().name_of(id).is_guest());
}

#[tokio::test(start_paused = true)]
async fn keys_and_glyphs_are_kept_with_the_player() {
    use crate::command::{Glyphs, Keys};

    let club = Club::open();
    let (mut ada, key) = club.player("Ada").await;
    ada.expect("help keys", "Ctrl-L").await;
    ada.play(&["tuşlar vi", "sümbolid ascii", "watch off"]).await;
    drop(ada);
    club.forget_the_absent().await;
    let (mut ada, _) = club.log_in(key).await;
    let (keys, glyphs, usual) = (Keys::Vi, Some(Glyphs::Ascii), Preferences::new(Lang::English));
    assert_eq!(
        ada.view_state().preferences,
        Preferences {
            options: Options { keys, glyphs, watchable: false, ..usual.options },
            ..usual
        }
    );
    ada.play(&["keys arrows", "glyphs auto", "watch on"]).await;
    assert_eq!(ada.view_state().preferences, usual);
}

#[tokio::test(start_paused = true)]
async fn logout_ends_the_hosts_rights() {
    let mut host = Club::open().host().await;
    host.say("logout").await;
    assert!(!host.say("announce hello").await.contains("Announced"));
}
