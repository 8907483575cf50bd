use super::*;

/// The first opens a room, and the others join it. Returns its code.
pub async fn gather(game: &str, players: &mut [&mut TestSession]) -> String {
    let code = fact(&players[0].say(&format!("race {game}")).await, "race code");
    for player in &mut players[1..] {
        player.expect(&format!("join {code}"), "You are in").await;
    }
    code
}

#[tokio::test(start_paused = true)]
async fn a_start_reaches_every_racer_and_a_dig_past_the_limit_is_too_late() {
    let club = Club::open();
    let (mut ada, mut bob) = (club.guest(), club.guest());
    gather("dig 1 1 1", &mut [&mut ada, &mut bob]).await;
    // The race starts between two of the room's ticks.
    tokio::time::sleep(Duration::from_millis(100)).await;
    ada.play(&["limit 1s", "start"]).await;
    assert_has(&bob.hear().await, &["The race is on", "digs: 0"]);
    tokio::time::sleep(Duration::from_millis(1250)).await;
    let late = bob.expect("0 0", "not running").await;
    assert!(late.contains("The race is over") && !late.contains("result: won"), "{late}");
}

#[tokio::test(start_paused = true)]
async fn who_shows_the_present_race() {
    let mut ada = Club::open().guest();
    gather("dig 1 1 1", &mut [&mut ada]).await;
    assert_has(&ada.play(&["start", "0 0", "who"]).await, &["1 dig, found 1 of 1"]);
    assert_has(&ada.play(&["again", "start", "who"]).await, &[", dig 1x1, 1\n"]);
}

#[tokio::test(start_paused = true)]
async fn a_racers_game_is_secret_until_the_race_is_over() {
    let club = Club::open();
    let (mut ada, mut bob, mut outsider) = (club.guest(), club.guest(), club.guest());
    gather("dig 1 2 2", &mut [&mut ada, &mut bob]).await;
    let id = fact(&ada.play(&["start", "0 0", "0 1"]).await, "game id");
    let [replay, review] = ["replay", "review"].map(|verb| format!("{verb} game {id}"));
    ada.say("menu").await;
    for asker in [&mut ada, &mut outsider] {
        asker.expect(&replay, "is secret").await;
        asker.expect(&review, "is secret").await;
        asker.expect("replay", "not finished a game").await;
    }
    assert_has(&bob.play(&["0 0", "end"]).await, &["place: 2 of 2", "same board: ", "game id: 2"]);
    outsider.expect(&replay, "move 0 of 2").await;
}

#[tokio::test(start_paused = true)]
async fn a_role_a_place_and_a_put_out_all_hold_over_a_reload() {
    let club = Club::open();
    let (mut teacher, teachers) = club.player("Teacher").await;
    let ((mut pupil, pupils), (mut rude, rudes)) =
        (club.player("Pupil").await, club.player("Rude").await);
    let code = gather("dig 1 2 2", &mut [&mut teacher, &mut pupil, &mut rude]).await;
    drop(rude);
    teacher.play(&["kick Rude", "watch"]).await;
    drop(teacher);
    club.forget_the_absent().await;
    pupil.expect("start", "Only the room's opener").await;
    let (mut rude, told) = club.log_in(rudes).await;
    assert_has(&told, &["been put out"]);
    rude.expect(&format!("join {code}"), "were put out").await;

    drop(pupil);
    wait_seconds(10 * 60).await;
    let (mut teacher, _) = club.log_in(teachers).await;
    teacher.play(&["bot easy", "start"]).await;
    let (mut pupil, told) = club.log_in(pupils).await;
    assert_has(&told, &["a race", "digs: 0"]);
    pupil.expect("0 0", "digs: 1").await;
    assert!(teacher.view_state().board.is_none());
}

#[tokio::test(start_paused = true)]
async fn a_race_that_has_ended_meanwhile_is_told_at_the_login() {
    let club = Club::open();
    let (mut ada, (mut bob, bobs)) = (club.guest(), club.player("Bob").await);
    gather("dig 1 2 2", &mut [&mut ada, &mut bob]).await;
    ada.say("start").await;
    bob.say("0 0").await;
    drop(bob);
    ada.say("end").await;
    club.forget_the_absent().await;
    let (mut bob, told) = club.log_in(bobs).await;
    assert_has(&told, &["place: 1 of 2", "same board: "]);
    bob.expect("replay", "move 0 of 1").await;
}

#[tokio::test(start_paused = true)]
async fn a_race_that_has_started_meanwhile_closes_a_replay() {
    let club = Club::open();
    let (mut opener, (mut ada, key)) = (club.guest(), club.player("Ada").await);
    ada.play(&["dig 1 1 at 0,0", "0 0"]).await;
    gather("dig 1 2 2", &mut [&mut opener, &mut ada]).await;
    ada.expect("replay", "move 0 of 1").await;
    drop(ada);
    opener.say("start").await;
    club.log_in(key).await.0.expect("0 0", "digs: 1,").await;
}

#[tokio::test(start_paused = true)]
async fn a_refused_resume_costs_no_game() {
    let club = Club::open();
    let (mut opener, mut ada) = (club.guest(), club.guest());
    gather("hunt", &mut [&mut opener, &mut ada]).await;
    opener.say("kick #2").await;
    ada.play(&["", "dig 1 3 3", "0 0", &format!("resume {}", opener.code()), "yes"]).await;
    ada.expect("0 1", "digs: 2,").await;
}

#[tokio::test(start_paused = true)]
async fn a_race_left_midway_takes_the_guests_first_name() {
    let club = Club::open();
    let (mut opener, mut ada) = (club.guest(), club.guest());
    gather("dig 1 2 2", &mut [&mut opener, &mut ada]).await;
    opener.say("start").await;
    ada.play(&["0 0", "menu", "yes", "name Mia"]).await;
    opener.say("end").await;
    ada.expect("replay game 2", "Mia").await;
}
