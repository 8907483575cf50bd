//! Slips of the hand and things that happen at a bad moment. None may cost a game or a key.

use super::*;
use crate::testing::TOKEN;

impl Viewer {
    fn digs(&self) -> u32 {
        self.session.view_state().board.as_ref().unwrap().score()
    }
}

#[tokio::test(start_paused = true)]
async fn a_turkish_command_that_begins_with_y_is_no_yes() {
    let mut ada =
        Viewer::with(&server(), Size::default(), Lang::Turkish, Abilities::default()).await;
    ada.press("hotcold 10 10 5\r4 4\ragain\r").await.press("yardım\r").await;
    assert_eq!(ada.digs(), 1);
    assert_eq!(ada.press("again\ry\r").await.digs(), 0);
}

#[tokio::test(start_paused = true)]
async fn a_new_key_stays_in_sight_until_it_is_closed() {
    let mut ada = Viewer::new(&server()).await;
    ada.press("register Ada\r").await;
    for keys in [" ", "nonsense\r", "who\r", "?", "hotcold 10 10 5\r4 4\r", "again\r"] {
        ada.press(keys).await.see("key: ");
    }
    assert!(!ada.press(ESC).await.see("Are you sure?").shows("key: "));
}

#[tokio::test(start_paused = true)]
async fn a_refusal_does_not_hide_what_a_question_is_about() {
    let mut ada = Viewer::new(&server()).await;
    ada.press("register Ada\r").await.press(ENTER).await.press(ESC).await.click("Log out").await;
    ada.see("Only your key").press("xyzzy\r").await.see("Only your key");
}

#[tokio::test(start_paused = true)]
async fn a_double_click_in_a_dialog_digs_nothing_under_it() {
    for button in ["Go on", "Hint"] {
        let mut ada = Viewer::new(&server()).await;
        ada.press("hotcold seed 1\r").await.press(ESC).await;
        let click = click_at(ada.find(button));
        assert_eq!(ada.press(&click.repeat(2)).await.digs(), 0, "{button}");
        assert_eq!(ada.press(&click).await.digs(), 1, "{button}");
    }
}

#[tokio::test(start_paused = true)]
async fn an_invitation_takes_no_key_from_a_game_and_esc_with_enter_does_not_accept_it() {
    let server = server();
    let mut ada = Viewer::new(&server).await;
    let mut eero = Other::named(&server, "Eero").await;
    ada.press("name Ada\rhotcold seed 1\r").await;
    eero.say("duel Ada").await;
    ada.wait().await.see("Eero invites you").see("Esc answer the invitation");
    ada.press(" ").await.press(ESC).await.press(ENTER).await.see("Digs 1").see("Esc menu");
    ada.press(ESC).await.press(DOWN).await.press(ENTER).await.see("▸ Accept");
    ada.press(ENTER).await.see("● Eero");
}

#[tokio::test(start_paused = true)]
async fn an_invitation_does_not_move_the_selection_in_a_menu() {
    let server = server();
    let mut ada = Viewer::new(&server).await;
    let mut eero = Other::named(&server, "Eero").await;
    ada.press("name Ada\rhotcold seed 1\r").await.press(ESC).await.press(DOWN).await.see("▸ Hint");
    eero.say("duel Ada").await;
    ada.wait().await.see("▸ Hint");
}

#[tokio::test(start_paused = true)]
async fn a_window_that_is_too_small_takes_no_blind_move() {
    let mut ada = Viewer::new(&server()).await;
    ada.press("hotcold seed 1\r").await.resize(Size { cols: 20, rows: 6 });
    assert_eq!(ada.press(" ").await.press(&click_at((9, 4))).await.digs(), 0);
}

#[tokio::test(start_paused = true)]
async fn a_racers_replay_is_theirs_whatever_list_was_seen_last() {
    let server = server();
    let mut eero = Other::named(&server, "Eero").await;
    let mut ada = Viewer::new(&server).await;
    ada.press("dig 1 2 2\r").await.dig_out().await.press("Ada\rmenu\r").await;
    let room = eero.open_race("dig 3 3 9").await;
    ada.press(&format!("join {room}\r")).await;
    eero.say("start").await;
    eero.dig_out().await;
    ada.wait().await.dig_out().await;
    ada.wait().await.press("scores dig 1 2 2\r").await.press(ESC).await;
    ada.click("Eero  ").await.click("Replay").await.see("Replay · dig 3x3, 9 · Eero");
}

#[tokio::test(start_paused = true)]
async fn a_review_closes_the_one_before_it_whose_moves_can_no_longer_be_retried() {
    let mut ada = Viewer::new(&server()).await;
    for game in ["dig 3 3 at 2,2\r", "dig 4 4 at 3,3 0,3\r"] {
        ada.press(game).await.dig_out().await;
    }
    ada.press("menu\rreview game 1\rhelp\rreview game 2\r").await.see("Review · dig 4x4, 2");
    assert!(!ada.press(ESC).await.press(ESC).await.shows("Review"), "{}", ada.text());
}

#[tokio::test(start_paused = true)]
async fn the_wall_shows_no_resume_code() {
    let mut host = Viewer::new(&server()).await;
    host.press(&format!("admin {TOKEN}\rhotcold seed 1\r3 3\r")).await;
    let code = host.session.view_state().resume_code.unwrap().to_string();
    assert!(!host.see(&code).press("wall\r").await.see("telnet").shows(&code));
}

#[tokio::test(start_paused = true)]
async fn a_click_on_a_tab_leaves_a_question_in_sight() {
    let mut ada = Viewer::new(&server()).await;
    ada.press("3\r").await.see("2 hotcold").press("scores\r").await;
    ada.click("Together").await.see("2 hotcold");
}

#[tokio::test(start_paused = true)]
async fn typing_does_not_turn_the_list_of_players_back() {
    let server = server();
    let mut others = Vec::new();
    for number in 0..60 {
        others.push(Other::named(&server, &format!("Pupil {number}")).await);
    }
    let mut ada = Viewer::new(&server).await;
    ada.press("who 2\r").await.see("2/2").press("duel ").await.see("2/2");
}
