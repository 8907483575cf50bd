use super::*;

async fn winner(club: &Club) -> TestSession {
    let mut winner = club.guest();
    winner.play(&["dig 1 1 1", "0 0"]).await;
    winner
}

#[tokio::test(start_paused = true)]
async fn a_secret_never_becomes_a_name_in_any_view() {
    let club = Club::open();
    let (mut other, key) = club.player("Other").await;
    other.say("hunt").await;
    for view in ["plain", "compact", "screen", "json"] {
        let mut ada = club.guest();
        ada.play(&[&format!("view {view}"), "dig 1 1 1"]).await;
        let own = ada.code().to_lowercase();
        ada.say("0 0").await;
        let keys = [key.to_string(), key.to_string().replace('-', ""), "7kq2-m9xw-td4f".into()];
        for secret in [own, other.code(), "7KQ2M9XWTD".into(), TOKEN.into()].iter().chain(&keys) {
            assert!(ada.expect(secret, "looks like a key").await.ends_with("name> "));
        }
        for slip in ["key: 7KQ2-M9XW-TD4F", "logn 7kq2-m9xw-td4f", "7KQ2M9XWTD4F", "7KQ2 M9XW TD4F"]
        {
            assert!(ada.expect(slip, "looks like a key").await.ends_with("name> "));
        }
        assert!(ada.say("login 7KQ2-M9XW-TD4").await.ends_with("name> "));
        ada.expect(&format!("name {TOKEN}"), "looks like a key").await;
        ada.expect("Samantha2012", "rank: ").await;
        ada.expect(&format!("name {key}"), "looks like a key").await;
    }
}

#[tokio::test(start_paused = true)]
async fn a_commands_word_becomes_a_name_only_after_the_word_name_in_any_view() {
    let club = Club::open();
    let mut ada = winner(&club).await;
    for word in ["review", "again", "jah", "menüü", "puhasta", "Replay", "hayır"] {
        ada.expect(word, &format!("`name {word}` would take")).await;
    }
    assert!(ada.say("y").await.ends_with("name> "));
    ada.expect("name review", "1. review").await;
    winner(&club).await.expect("Mark", "2. Mark").await;
    winner(&club).await.expect("Kim", "3. Kim").await;
    let mut script = club.guest();
    assert_has(
        &script.play(&["view compact", "dig 1 1 1", "0 0", "again"]).await,
        &["`name again` would take"],
    );
}

#[tokio::test(start_paused = true)]
async fn results_under_a_guests_name_take_the_first_real_one_and_no_later_one() {
    let club = Club::open();
    let mut ada = winner(&club).await;
    ada.play(&["", "again", "0 0", "Ada", "again", "0 0", "Ida", "name Oda"]).await;
    ada.expect("scores", "1. Ada    1\n2. Ada    1\n3. Ida    1\n").await;
}

#[tokio::test(start_paused = true)]
async fn the_name_question_and_then_the_result_wait_for_their_player() {
    let club = Club::open();
    let mut ada = club.guest();
    let key = ada.take_key().await;
    let same_board = fact(&ada.play(&["dig 1 1 1", "0 0"]).await, "same board");
    drop(ada);
    club.forget_the_absent().await;
    let (mut ada, told) = club.log_in(key).await;
    assert_has(&told, &["score: 1", &same_board, "game id: 1", "your name> "]);
    ada.expect("Ada", "rank: 1").await;

    let (mut ada, told) = club.log_in(key).await;
    assert_has(&told, &["score: 1", "rank: 1", "play again?"]);
    ada.expect("review", "Review of dig 1x1").await;
}

#[tokio::test(start_paused = true)]
async fn the_eleventh_moves_up_when_a_result_is_removed() {
    let club = Club::open();
    for number in 1..=11 {
        club.guest().play(&[&format!("name no-{number}"), "dig 1 1 1", "0 0"]).await;
    }
    club.host().await.expect("remove 1 dig 1 1 1", "10. no-11").await;
    club.guest().expect("replay game 1", "Replay of no-1,").await;
}
