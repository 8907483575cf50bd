//! What a room shows after rulings, put-outs and its end.

use super::racer::gather;
use super::series::{overall, race, racers, trio};
use super::*;
use crate::hall::News;
use crate::store::Database;

#[tokio::test(start_paused = true)]
async fn one_who_is_taken_out_of_a_race_and_brought_back_changes_nobodys_points() {
    for (take_out, bring_back) in [("remove player Cem", "undo"), ("kick Cem", "admit Cem")] {
        let club = Club::open();
        let [mut ada, mut bob, mut cem] = trio(&club).await;
        let all = &mut [&mut ada, &mut bob, &mut cem];
        let code = gather("dig 1 1 1", all).await;
        let prefix = if bring_back == "undo" { String::new() } else { format!("room {code} ") };
        race(all, &[2, 0, 1]).await;

        ada.play(&["start", "0 0"]).await;
        cem.say("0 0").await;
        club.desk(&format!("{prefix}{take_out}")).await;
        bob.say("0 0").await;
        club.desk(&format!("{prefix}{bring_back}")).await;

        ada.hear().await;
        assert_eq!(overall(&ada), ["Ada 5", "Cem 5", "Bob 2"], "{take_out}");
    }
}

#[tokio::test(start_paused = true)]
async fn a_name_that_is_removed_in_the_lobby_stays_off_the_list_after_leaving_and_joining() {
    let club = Club::open();
    let [mut ada, mut bob, mut cem] = trio(&club).await;
    let code = gather("hunt", &mut [&mut ada, &mut bob]).await;
    club.desk("remove player Bob").await;
    bob.play(&["menu", &format!("join {code}")]).await;
    assert_eq!(racers(&bob), ["Ada"]);
    assert_has(&club.desk("remove player Bob").await, &["already"]);

    // Another room knows nothing of the removal, so the host can remove the name there too.
    let other = gather("hunt", &mut [&mut cem]).await;
    bob.play(&["menu", &format!("join {other}")]).await;
    club.desk("remove player Bob").await;
    cem.hear().await;
    assert_eq!(racers(&cem), ["Cem"]);
}

#[tokio::test(start_paused = true)]
async fn a_bot_and_a_guest_who_has_gone_are_let_back_in_by_name() {
    let club = Club::open();
    let (mut ada, mut mia) = (club.player("Ada").await.0, club.guest());
    mia.say("name Mia").await;
    gather("dig 1 1 1", &mut [&mut ada, &mut mia]).await;
    ada.play(&["bot easy", "kick bot-easy", "kick Mia"]).await;
    drop(mia);

    ada.expect("admit Mia", "Mia may join").await;
    ada.expect("admit bot-easy", "bot-easy").await;
    assert_eq!(racers(&ada), ["Ada", "bot-easy"]);
    ada.play(&["start", "0 0"]).await;
    while ada.view_state().race.as_ref().unwrap().standings.phase.is_running() {
        wait_seconds(1).await;
        ada.hear().await;
    }
    ada.expect("standings", "bot-easy  1 dig").await;
}

#[tokio::test(start_paused = true)]
async fn a_racer_whose_result_is_removed_is_told_also_after_a_reload() {
    let club = Club::open();
    let (mut ada, (mut bob, key)) = (club.guest(), club.player("Bob").await);
    gather("dig 1 1 1", &mut [&mut ada, &mut bob]).await;
    race(&mut [&mut ada, &mut bob], &[1, 0]).await;
    club.desk("remove player Bob").await;
    assert_has(&bob.hear().await, &["removed"]);
    let (bob, _) = club.log_in(key).await;
    assert!(bob.view_state().race.as_ref().unwrap().is_result_removed);
}

#[tokio::test(start_paused = true)]
async fn the_news_of_a_room_goes_when_it_closes() {
    let club = Club::open();
    let code = fact(&club.desk("race hunt").await, "race code");
    assert!(matches!(club.hall().news().since(&mut 0)[..], [News::RaceOpen { .. }]));
    club.desk(&format!("close {code}")).await;
    assert_eq!(club.hall().news().since(&mut 0), []);
}

#[tokio::test(start_paused = true)]
async fn a_race_bots_game_is_recorded_as_nobodys() {
    let club = Club::open();
    let mut ada = club.player("Ada").await.0;
    gather("dig 1 1 1", &mut [&mut ada]).await;
    ada.play(&["bot easy", "start", "0 0"]).await;
    while ada.view_state().race.as_ref().unwrap().standings.phase.is_running() {
        wait_seconds(1).await;
        ada.hear().await;
    }
    let rows = &ada.view_state().race.as_ref().unwrap().standings.rows;
    let id = rows.iter().find(|row| row.bot.is_some()).unwrap().game.unwrap();
    let game = club.hall().store.read(move |database: &Database| database.game(id)).await;
    assert_eq!(game.unwrap().unwrap().summary.player, PlayerId::NOBODY);
}

#[tokio::test(start_paused = true)]
async fn who_does_not_show_a_duel_that_has_ended() {
    let [mut ada, mut bob, mut cem] = trio(&Club::open()).await;
    ada.say("duel 1 1 1").await;
    bob.say("duel 1 1 1").await;
    ada.hear().await;
    cem.expect("who", "duel 1x1").await;
    for duellist in [&mut ada, &mut bob] {
        duellist.say("0 0").await;
    }
    ada.hear().await;
    assert!(!cem.say("who").await.contains("duel 1x1"));
}

#[tokio::test(start_paused = true)]
async fn an_invitation_that_is_accepted_is_not_said_to_have_lapsed() {
    let [mut ada, mut bob, _] = trio(&Club::open()).await;
    bob.say("view screen").await;
    ada.say("duel Bob").await;
    bob.hear().await;
    bob.expect("duel Ada", "turn").await;
    wait_seconds(1).await;
    assert!(!bob.hear().await.contains("no longer stands"));
}
