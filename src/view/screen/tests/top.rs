//! The host's live screen.

use super::*;
use crate::testing::TOKEN;

async fn host(server: &Arc<Directory>, abilities: Abilities) -> Viewer {
    let mut host = Viewer::with(server, Size::default(), Lang::English, abilities).await;
    host.press(&format!("admin {TOKEN}\rtop\r")).await;
    host
}

#[tokio::test(start_paused = true)]
async fn only_the_host_gets_it_and_it_ends_with_their_rights() {
    let server = server();
    Viewer::new(&server).await.press("top\r").await.see("Only the host");
    let mut host = host(&server, Abilities::default()).await;
    host.see("The host's console").press("logout\r").await.wait().await.see("Together");
}

#[tokio::test(start_paused = true)]
async fn boards_and_moves_show_as_they_are_played() {
    let server = server();
    let mut ada = Other::named(&server, "Ada").await;
    let mut host = host(&server, Abilities { has_color: false, has_only_ascii: true }).await;
    for line in ["dig 3 3 at 1,1 2,0 2,2", "0 0", "1 1", "2 1"] {
        ada.say(line).await;
    }
    host.wait().await.see("1 here . 3 moves/s . disk ok").see("Ada 1,1 > treasure");
    assert_eq!(host.lines()[3..8], [" Ada", " dig 3", "  1 . .", "  . * .", "  . 3 ."]);
    host.check_against_a_redraw();
    host.wait().await.see("0 moves/s");
}

#[tokio::test(start_paused = true)]
async fn a_secret_board_shows_only_its_progress() {
    let server = server();
    let mut host = host(&server, Abilities::default()).await;
    let mut ada = Other::named(&server, "Ada").await;
    for start in [["race dig 1 3 3", "start"], ["register", "challenge dig 1 3 3"]] {
        ada.say(start[0]).await;
        let reply = ada.say(start[1]).await;
        let code =
            serde_json::to_value(&reply.events[0]).unwrap()["code"].as_str().map(String::from);
        if start[0] == "register" {
            ada.say(&format!("join {}", code.unwrap())).await;
        }
        ada.say("0 1").await;
        for (keys, wanted) in [("", "━━┄┄┄┄"), ("top Ada\r", "The board is secret")] {
            host.press(keys).await.wait().await.see(wanted).see("1 dig");
            let below_header = host.lines()[1..].concat();
            assert!(
                !below_header.contains("0,1") && !below_header.contains('◆'),
                "{}",
                host.text()
            );
        }
        host.press(ESC).await;
        ada.say("menu").await;
        ada.say("yes").await;
    }
}

#[tokio::test(start_paused = true)]
async fn the_selection_stays_with_its_player_and_reaches_everybody() {
    let server = server();
    let mut pupils = Vec::new();
    for number in 1..=30 {
        pupils.push(Other::named(&server, &format!("Pupil {number:02}")).await);
    }
    let mut host = host(&server, Abilities::default()).await;
    assert!(!host.shows("Pupil 30"));
    host.press(&format!("{DOWN}{RIGHT}")).await.see("Pupil 09 #9 · 0 of");
    pupils.remove(0);
    host.wait().await.see("Pupil 09 #9 · 0 of");
    host.press(&DOWN.repeat(5)).await.see("Pupil 30 #30 · 0 of").check_against_a_redraw();
    host.click("Pupil 29")
        .await
        .see("─ Pupil 29 ─")
        .see("Pupil 29 #29 · 0 of")
        .press(ENTER)
        .await
        .see("console · Pupil 29");
}

#[tokio::test(start_paused = true)]
async fn a_failing_disk_is_the_first_thing_that_it_says() {
    let server = server();
    let mut host = host(&server, Abilities::default()).await;
    let mut ada = Other::named(&server, "Ada").await;
    let hang = server.hall.store.hold_writer().await;
    ada.say("hunt").await;
    host.wait().await.wait().await.see("THE DISK IS FAILING · ");
    drop(hang);
    host.wait().await.see("disk ok");
}

#[tokio::test(start_paused = true)]
async fn nothing_is_kept_for_it_once_nobody_looks() {
    let server = server();
    let mut host = host(&server, Abilities::default()).await;
    host.press(ESC).await;
    sleep(Duration::from_secs(11)).await;
    let _ada = Other::named(&server, "Ada").await;
    host.press("top\r").await.see("Nothing here yet.");
}

#[tokio::test(start_paused = true)]
async fn the_next_player_at_a_computer_is_not_blamed_for_the_last() {
    let server = server();
    let mut host = host(&server, Abilities::default()).await;
    let mut shared = Other::named(&server, "Ada").await;
    for _ in 0..12 {
        let reply = shared.0.say("xyzzy").await;
        shared.0.note_answer(&reply, Duration::ZERO);
    }
    host.wait().await.see("! Ada").see("last error: unknown_command · 12 of 12 refused");
    shared.say("logout").await;
    host.wait().await.see("guest-3 #3 · 0 of 0 refused");
    assert!(!host.shows("! "));
}
