use super::*;

#[tokio::test(start_paused = true)]
async fn watching_goes_on_over_a_reload_of_either() {
    let club = Club::open();
    let ((mut ada, adas), (mut fan, fans)) = (club.player("Ada").await, club.player("Fan").await);
    ada.say("dig 1 3 3").await;
    fan.expect("watch Ada", "digs: 0").await;
    drop(ada);
    wait_seconds(60).await;
    let (mut ada, _) = club.log_in(adas).await;
    ada.say("0 0").await;
    assert!(fan.hear().await.ends_with("digs: 1, treasures left: 2\nwatching (stop)> "));

    drop((ada, fan));
    club.forget_the_absent().await;
    let (mut fan, _) = club.log_in(fans).await;
    let (mut ada, _) = club.log_in(adas).await;
    ada.say("0 1").await;
    assert_has(&fan.hear().await, &["digs: 2,"]);
}

#[tokio::test(start_paused = true)]
async fn a_player_who_stays_away_is_not_waited_for_for_ever() {
    let club = Club::open();
    let ((ada, _), mut fan) = (club.player("Ada").await, club.guest());
    fan.expect("watch Ada", "Waiting for Ada").await;
    drop(ada);
    wait_seconds(121).await;
    assert_has(&fan.hear().await, &["has left", "menu> "]);
}

#[tokio::test(start_paused = true)]
async fn one_who_waits_is_shown_nothing_of_a_player_who_has_since_refused() {
    let club = Club::open();
    let ((mut ada, adas), (mut fan, fans)) = (club.player("Ada").await, club.player("Fan").await);
    fan.say("watch Ada").await;
    drop(fan);
    ada.play(&["watch off", "dig 1 3 3", "0 0"]).await;
    drop(ada);
    let (mut fan, _) = club.log_in(fans).await;
    let _ada = club.log_in(adas).await;
    let heard = fan.hear().await;
    assert!(heard.ends_with("menu> ") && !heard.contains("digs"), "{heard}");
}
