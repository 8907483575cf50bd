//! Challenges that give each player boards of their own.

use super::*;

async fn play_next(session: &mut TestSession, line: &str, level: Level) -> Deal {
    session.expect(line, "on a board of your own").await;
    let deal = session.deal().await;
    session.finish(level).await;
    session.next_cost().await;
    deal
}

#[tokio::test]
async fn each_pupil_plays_their_own_boards_and_is_ranked_by_cost_after_the_last() {
    let club = Club::open().assessing();
    let mut ada = club.pupil("Ada", "7B").await.live().await;
    let mut bob = club.pupil("Bob", "7B").await.live().await;
    let code = club.set_homework("dig 5 5 4 3d games 2 class 7B").await;
    let (join, standings) = (format!("join {code}"), format!("standings {code}"));

    let first = play_next(&mut ada, &join, Level::Easy).await;
    ada.expect("review", "Review of").await;
    assert_has(&ada.say(&standings).await, &["-  Ada (you)  (1/2)", "You have played 1 of 2"]);
    ada.expect("menu", &format!("`{join}`")).await;
    let deals = [
        first,
        play_next(&mut ada, &join, Level::Easy).await,
        play_next(&mut bob, &join, Level::Hard).await,
        play_next(&mut bob, "again", Level::Hard).await,
    ];
    assert!((1..4).all(|at| !deals[..at].contains(&deals[at])));
    assert_has(&bob.say(&standings).await, &["1.  Bob (you)", "0.0 +/-0.0", "2.  Ada"]);
    assert_eq!(ada.0.say(&join).await.error().unwrap().code(), "already_played");

    club.desk(&format!("give back {code} Ada")).await;
    assert!(!bob.say(&standings).await.contains("Ada"));
    ada.expect(&join, "on a board of your own").await;
    ada.expect("hint", "does not advise").await;
}

#[tokio::test]
async fn a_board_that_is_given_up_unseen_is_used_up_and_costs_as_if_played_at_random() {
    let club = Club::open().assessing();
    let mut ada = club.pupil("Ada", "7B").await.live().await;
    let join = format!("join {}", club.set_homework("dig class 7B games 1").await);
    ada.say(&join).await;
    ada.expect("menu", "played at random").await;
    ada.say("yes").await;
    assert!(ada.next_cost().await.cost.cost == coach::Tenths(438));
    assert_eq!(ada.0.say(&join).await.error().unwrap().code(), "already_played");
}

#[tokio::test(start_paused = true)]
async fn the_count_and_the_game_in_play_outlive_a_restart_and_a_night() {
    let folder = tempfile::tempdir().unwrap();
    let club = Club::in_folder(&folder, DAWN);
    let key = club.add_pupil("Ada", "7B").await;
    let join = format!("join {}", club.set_homework("dig 1 2 2 games 3 7d class 7B").await);
    club.log_in(key).await.0.play(&[&join, "0 0", "0 1", &join, "0 0"]).await;
    club.crash().await;

    let club = Club::in_folder(&folder, DAWN + Duration::from_secs(DAY));
    let mut ada = club.log_in(key).await.0;
    ada.expect(&join, "digs: 1").await;
    ada.expect("0 1", "You have played 2 of 3").await;
    ada.play(&["yes", "0 0", "0 1"]).await;
    ada.expect(&join, "all 3 of your boards").await;
}

#[tokio::test(start_paused = true)]
async fn the_number_of_games_and_the_board_are_checked() {
    let club = Club::open();
    for words in ["dig games 0", "dig games 201", "dig games -1"] {
        assert_has(&club.desk(&format!("challenge {words}")).await, &["1 to 200 games"]);
    }
    assert_has(&club.desk("challenge dig 17 17 9 games 2").await, &["up to 256 cells"]);
    for words in ["hunt games 200", "hunt 200 games 2h", "hunt 2h 200 games", "hunt 2 gün 200 oyun"]
    {
        assert_has(&club.desk(&format!("challenge {words}")).await, &["of their own (200)"]);
    }
}

#[tokio::test(start_paused = true)]
async fn one_removed_game_takes_its_player_out_of_the_table() {
    let club = Club::open();
    let mut ada = club.pupil("Ada", "7B").await;
    let code = club.set_homework("dig 1 1 1 games 2 class 7B").await;
    let id = fact(&ada.play(&[&format!("join {code}"), "0 0", "again", "0 0"]).await, "game id");
    // No cost is known yet, so there is neither a mean nor a rank.
    ada.expect("standings", "-  Ada (you)  (2/2)\n").await;
    club.desk(&format!("remove game {id}")).await;
    ada.expect("standings", "No results").await;
}
