//! Reviews, lessons and second tries.

use super::*;

const SECRET: &str =
    "That game's board is secret while anybody can still play it, in its race or its";
/// The third dig is on a cell that the first two have proven empty.
const WASTEFUL: [&str; 6] = ["dig 3 3 at 1,1 2,0 2,2", "0 0", "1 1", "1 0", "2 0", "2 2"];

#[tokio::test(start_paused = true)]
async fn a_review_adds_up_and_shows_the_costliest_move_before_the_list() {
    let mut ada = Club::open().guest();
    ada.play(&WASTEFUL).await;
    insta::assert_snapshot!(ada.say("review").await);
    ada.expect("review 4", "Move 4: the choice was [2,0]").await;
    ada.expect("review 6", "moves 1 to 5").await;
}

#[tokio::test(start_paused = true)]
async fn a_move_can_be_tried_again_and_again_against_the_first_try() {
    let mut ada = Club::open().guest();
    ada.expect("retry 1", "not finished a game").await;
    ada.play(&WASTEFUL).await;
    for line in ["retry 0", "retry 6", "retry 99999999999999999999"] {
        ada.expect(line, "moves 1 to 5").await;
    }
    assert_has(
        &ada.say("retry 3").await,
        &["practice, unranked", "where the choice was 1,0", "digs: 2,"],
    );
    assert!(!ada.say("0 0").await.contains("new choice"));
    ada.expect("0 1", "no better and no worse. Your new choice, 0,1,").await;
    assert!(!ada.say("2 0").await.contains("new choice"));
    ada.expect("review", "won, after 5 digs").await;
    ada.say("retry 3").await;
    ada.expect("2 0", "Well chosen! Your new choice, 2,0,").await;
    ada.expect("2 2", "score: 4").await;
    ada.expect("review", "won, after 5 digs").await;
    ada.play(&["retry 3", "menu"]).await;
    ada.expect("review", "won, after 5 digs").await;
    ada.expect("retry 5", "where the choice was 2,2").await;
    assert_has(&ada.say("2 2").await, &["score: 5", "the same move as before"]);
}

#[tokio::test(start_paused = true)]
async fn a_second_try_is_of_the_game_that_was_last_reviewed_or_ended() {
    let mut ada = Club::open().guest();
    ada.play(&WASTEFUL).await;
    let first = ada.view_state().game_id.unwrap().0;
    ada.play(&["review", "dig 1 2 at 0,1", "0 1"]).await;
    ada.expect("retry 1", "where the choice was 0,1").await;
    ada.say(&format!("review game {first}")).await;
    ada.expect("retry 1", "where the choice was 0,0").await;
}

#[tokio::test(start_paused = true)]
async fn a_move_in_a_replay_is_of_the_game_in_sight() {
    let mut ada = Club::open().guest();
    ada.play(&WASTEFUL).await;
    let first = ada.view_state().game_id.unwrap().0;
    ada.play(&["dig 1 2 at 0,1", "0 1", &format!("replay game {first}")]).await;
    ada.expect("review 4", "Move 4: the choice was [2,0]").await;
    ada.play(&["stop", "dig 1 2 at 0,1", "0 1", &format!("replay game {first}")]).await;
    ada.expect("retry 3", "where the choice was 1,0").await;
    ada.play(&["dig 1 2 at 0,1", "0 1", "replay", &format!("review game {first}")]).await;
    ada.expect("retry 3", "where the choice was 1,0").await;
}

#[tokio::test(start_paused = true)]
async fn a_refusal_in_a_replay_does_not_change_the_game_that_is_studied() {
    let mut ada = Club::open().guest();
    ada.play(&WASTEFUL).await;
    let replay = format!("replay game {}", ada.view_state().game_id.unwrap().0);
    ada.play(&["dig 1 2 at 0,1", "0 1", "retry 1", &replay, "review 99", "stop"]).await;
    ada.expect("0 0", "Your new choice").await;
    ada.play(&[&replay, "review game 999"]).await;
    ada.expect("review 4", "Move 4: the choice was [2,0]").await;
}

#[tokio::test(start_paused = true)]
async fn a_replay_follows_a_review_and_its_keys_never_reach_the_game_below() {
    let mut ada = Club::open().guest();
    ada.play(&WASTEFUL).await;
    let first = ada.view_state().game_id;
    ada.play(&["dig 1 2 at 0,1", "0 1", "hunt", "replay"]).await;
    ada.say(&format!("review game {}", first.unwrap().0)).await;
    assert_eq!((ada.view_state().prompt, ada.view_state().game_id), (Prompt::Replaying, first));
    assert_has(&ada.play(&["d", "stop"]).await, &["steps: 0"]);
}

#[tokio::test(start_paused = true)]
async fn a_secret_game_is_refused_before_anything_is_asked_or_closed() {
    let (mut ada, _) = Club::open().member("Ada").await;
    ada.play(&WASTEFUL).await;
    let first = ada.view_state().game_id;
    let code = fact(&ada.say("challenge dig 1 2 2").await, "challenge code");
    ada.play(&[&format!("join {code}"), "0 0", "0 1"]).await;
    let secret = ada.view_state().game_id.unwrap().0;
    ada.expect("review", SECRET).await;

    ada.play(&["dig 1 3 3", "0 0", &format!("replay game {}", first.unwrap().0)]).await;
    ada.expect(&format!("review game {secret}"), SECRET).await;
    assert_eq!((ada.view_state().prompt, ada.view_state().game_id), (Prompt::Replaying, first));
    for line in ["stop", "replay"] {
        ada.say(line).await;
        ada.expect("retry 1", SECRET).await;
    }
}

#[tokio::test(start_paused = true)]
async fn an_unfinished_championships_review_says_which_rounds_it_counts() {
    let mut ada = Club::open().guest();
    ada.play(&["championship dig seed 1", "0 0", "menu"]).await;
    ada.expect("review", "Only the rounds that were begun").await;
}

#[tokio::test(start_paused = true)]
async fn a_second_try_goes_on_after_a_look_at_its_review() {
    let mut ada = Club::open().guest();
    ada.play(&WASTEFUL).await;
    let first = ada.view_state().game_id.unwrap().0;
    ada.play(&["retry 3", &format!("review game {first}")]).await;
    ada.expect("2 0", "Your new choice").await;
}

#[test]
fn a_late_second_try_pauses_no_longer_than_a_page_waits() {
    let was = crate::game::Move::Dig(crate::game::Cell::new(0, 0));
    let cost = |number| {
        let events = vec![Event::Coach(CoachEvent::Retrying { number, was })];
        Reply { events, prompt: Prompt::Menu, asked: true }.cost()
    };
    assert_eq!([cost(1), cost(500), cost(10_000)], [1, 50, 200]);
}

#[tokio::test(start_paused = true)]
async fn a_second_try_asks_before_it_costs_a_ranked_game() {
    let mut ada = Club::open().guest();
    ada.play(&WASTEFUL).await;
    ada.play(&["dig 1 3 3", "0 0"]).await;
    ada.expect("retry 6", "moves 1 to 5").await;
    ada.say("retry 3").await;
    assert_eq!(ada.view_state().prompt, Prompt::Confirm);
    ada.expect("yes", "where the choice was 1,0").await;
    ada.expect("1 0", "the same move as before").await;
}

#[tokio::test(start_paused = true)]
async fn a_second_try_outlasts_its_players_absence() {
    let club = Club::open();
    let (mut ada, key) = club.player("Ada").await;
    ada.play(&WASTEFUL).await;
    ada.say("retry 3").await;
    drop(ada);
    club.forget_the_absent().await;
    let (mut ada, told) = club.log_in(key).await;
    assert_has(&told, &["where the choice was 1,0", "digs: 2,"]);
    ada.expect("2 0", "Your new choice").await;
    drop(ada);
    assert_has(&club.log_in(key).await.1, &["Your new choice, 2,0,", "`review` leads back"]);
}

#[tokio::test(start_paused = true)]
async fn a_challenges_board_cannot_be_tried_again_while_it_is_secret() {
    let club = Club::open();
    let (mut ada, _) = club.member("Ada").await;
    let code = fact(&ada.say("challenge dig 1 2 2").await, "challenge code");
    ada.play(&[&format!("join {code}"), "0 0", "0 1"]).await;
    let refusal = ada.say("review").await;
    assert_has(&refusal, &[SECRET]);
    assert!(!refusal.contains("Review of"));
    for line in ["retry 1", "review 1"] {
        assert_eq!(ada.say(line).await, refusal);
    }
    ada.say("replay").await;
    assert_has(&ada.say("retry 1").await, &[refusal.lines().next().unwrap()]);
}

#[tokio::test(start_paused = true)]
async fn a_second_try_asks_before_it_leads_out_of_a_room() {
    let mut ada = Club::open().guest();
    ada.play(&["race dig 1 1 1", "start", "0 0"]).await;
    ada.expect("retry 1", "out of the race").await;
    ada.expect("yes", "where the choice was 0,0").await;
}

#[tokio::test(start_paused = true)]
async fn retry_is_not_taken_for_a_name() {
    let mut ada = Club::open().guest();
    ada.win(1).await;
    for line in ["retry", "retry 1", "review 1"] {
        ada.expect(line, &format!("`name {line}`")).await;
    }
}
