use super::*;

#[tokio::test(start_paused = true)]
async fn naming_a_size_is_no_consent_to_giving_up() {
    let mut ada = Club::open().guest();
    ada.play(&["hunt", "dig", "aaaaaaaaaaaa"]).await;
    // A guard may have ended the line before the edge did, and with it the question.
    while ada.view_state().prompt == Prompt::Step {
        ada.play(&["dig", "no", "ssssssssssss"]).await;
    }
    ada.expect("", "would abandon your ranked game").await;
    assert_has(&ada.play(&["no", "dig", "yes", "2 2 1"]).await, &["New game, dig 2x2"]);
}

#[tokio::test(start_paused = true)]
async fn every_game_with_a_move_is_in_the_history_and_can_be_replayed_and_reviewed() {
    let club = Club::open();
    let (mut ada, mut other) = (club.guest(), club.guest());
    ada.play(&["name Ada", "hunt", "dig 1 3 at 0,0 0,2", "0 0", "dig 1 2 2", "0 0", "hint", "y"])
        .await;
    assert_eq!(fact(&ada.say("0 1").await, "game id"), "3");
    let history = other.say("history ada").await;
    assert_has(
        &history,
        &["Games of Ada: 2\n", "  3  2027-01-15  dig 1x2, 2  2  won        unranked\n"],
    );
    assert_has(&history, &["  2  2027-01-15  dig 1x3, 2  1  abandoned  unranked\n"]);
    drop(ada);
    other.expect("history #1", "Games of Ada: 2").await;
    other.expect("history #99", "Nobody here").await;
    other.expect("replay game 2", "Replay of Ada, dig 1x3, 2: move 0 of 1").await;
    other.expect("review game id: 3", "Review of dig 1x2, 2: won").await;
    for id in ["1", "4", "99999999999999999999999"] {
        other.expect(&format!("replay game {id}"), "No game that has ended").await;
    }
}

#[tokio::test(start_paused = true)]
async fn a_history_has_pages() {
    let mut ada = Club::open().guest();
    for _ in 0..=page_size(View::Plain).rows {
        ada.play(&["dig 1 1 at 0,0", "0 0"]).await;
    }
    assert_has(&ada.say("history").await, &["\n  17  ", "`history #1 2`"]);
    assert_has(&ada.say("history #1 2").await, &["\n  1  ", "Page 2 is the last"]);
    assert_eq!(
        ada.say("history 99999999999999999999").await,
        "Games of guest-1: 17\nPage 2 is the last.\nplay again? (y/n)> "
    );
    ada.say("name Ada 2").await;
    assert_has(&ada.say("history Ada 2").await, &["\n  17  "]);
    assert_has(&ada.say("history Ada 2 2").await, &["Page 2 is the last"]);
}

#[tokio::test(start_paused = true)]
async fn refusing_spectators_keeps_all_but_the_top_tens_games_private() {
    let club = Club::open();
    let (mut ada, mut other) = (club.guest(), club.guest());
    ada.play(&["dig 1 1 at 0,0", "0 0", "dig 1 1 1", "0 0", "Ada", "watch off"]).await;
    ada.expect("replay game 1", "Replay of Ada").await;
    drop(ada);
    other.expect("replay game 1", "does not want spectators").await;
    other.expect("review game 1", "does not want spectators").await;
    other.expect("replay game 2", "Replay of Ada").await;
}

#[tokio::test(start_paused = true)]
async fn a_game_that_is_left_to_expire_is_recorded_as_abandoned() {
    let club = Club::open();
    let (mut ada, key) = club.player("Ada").await;
    ada.play(&["dig 1 2 2", "0 0"]).await;
    drop(ada);
    club.skip(DAY + 1).await;
    let (mut ada, told) = club.log_in(key).await;
    assert!(told.contains("has expired") && told.ends_with("menu> "), "{told}");
    let history = ada.expect("history", "1  abandoned  ranked").await;
    assert!(history.contains("2027-01-15"), "it is not dated by its last move: {history}");
    drop(ada);
    assert!(!club.log_in(key).await.1.contains("has expired"));
}

#[tokio::test(start_paused = true)]
async fn the_view_state_is_whole_when_a_game_is_taken_away_in_mid_command() {
    let club = Club::open();
    let (mut old, mut new) = (club.guest(), club.guest());
    old.say("dig 1 2 2").await;
    let resume = format!("resume {}", old.code());
    // A wrong token is answered only after a while.
    tokio::join!(old.say("admin guess"), new.expect(&resume, "digs: 0"));
    assert_eq!((old.view_state().prompt, old.view_state().board.is_none()), (Prompt::Menu, true));
    assert_has(&old.say("0 0").await, &["another connection", "no game going"]);
}

#[tokio::test(start_paused = true)]
async fn a_question_outlasts_a_command_that_is_refused_after_a_look_at_the_disk() {
    let mut ada = Club::open().guest();
    ada.say("dig").await;
    let question = ada.view_state().prompt;
    for line in ["resume AAAAAAAAAA", "replay game 9999", "login 7KQ2-M9XW-TD4F"] {
        ada.say(line).await;
        assert_eq!(ada.view_state().prompt, question, "{line}");
    }
}
