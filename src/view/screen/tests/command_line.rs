//! The command line: history, completion, keys that act at once, and the keys of vi.

use super::*;
use crate::testing::TOKEN;

const CTRL_P: &str = "\x10";
const CTRL_N: &str = "\x0e";

impl Viewer {
    fn typed(&self) -> &str {
        self.codec.terminal_state().editor.text()
    }
}

#[tokio::test(start_paused = true)]
async fn earlier_commands_come_back_but_no_move_and_no_secret() {
    let mut ada = Viewer::new(&server()).await;
    ada.press("who\rhotcold seed 1\r3 3\r").await;
    let code = ada.session.view_state().resume_code.unwrap();
    let secrets = format!(
        "admin {TOKEN}\radmn {TOKEN}\rlogin 7KQ2-M9XW-TD4F\r7KQ2-M9XW-TD4F\rresume {code}\rname {code}\r"
    );
    ada.press(&secrets).await;
    for (key, line) in [
        (CTRL_P, "hotcold seed 1"),
        (UP, "who"),
        (CTRL_P, "who"),
        (DOWN, "hotcold seed 1"),
        (CTRL_N, ""),
    ] {
        assert_eq!(ada.press(key).await.typed(), line);
    }
    assert_eq!(ada.press("ha").await.press(UP).await.press(DOWN).await.typed(), "ha");
}

#[tokio::test(start_paused = true)]
async fn the_next_player_on_a_shared_computer_finds_nothing_of_the_last() {
    let mut ada = Viewer::new(&server()).await;
    ada.press("register Ada\rdig 8 8 10\r")
        .await
        .dig_out()
        .await
        .press("menu\r")
        .await
        .see("best ");
    ada.press("me\r").await.see("won").press("logout\r").await;
    assert!(!ada.shows("best") && !ada.shows("won"), "{}", ada.text());
    assert_eq!(ada.press(CTRL_P).await.typed(), "");
}

#[tokio::test(start_paused = true)]
async fn tab_completes_commands_names_and_codes() {
    let server = server();
    let mut ada = Viewer::new(&server).await;
    let _idle = Other::named(&server, "Işıl Su").await;
    let mut eero = Other::named(&server, "Eero").await;
    let room = eero.open_race("hunt").await;
    let joined = format!("join {room}");
    for (start, whole) in
        [("champ", "championship"), ("duel is", "duel Işıl Su"), (&joined[..7], &joined)]
    {
        assert_eq!(ada.press(start).await.press(TAB).await.typed().trim_end(), whole);
        assert_eq!(ada.press(ESC).await.typed(), "");
    }
}

#[tokio::test(start_paused = true)]
async fn y_and_n_answer_at_once_and_the_rest_of_the_word_does_no_harm() {
    for (answer, digs) in [("y", 0), ("yes\r", 0), ("Y\r", 0), ("n", 1), ("no\r", 1), ("n\r", 1)] {
        let mut ada = Viewer::new(&server()).await;
        ada.press("hotcold 10 10 5\r4 4\ragain\r").await.see("Are you sure?");
        ada.press(answer).await.see(&format!("Digs {digs}"));
        let memory = &ada.display.screen.as_ref().unwrap().memory;
        assert!(
            !ada.shows("sure?") && !memory.has_error && ada.typed().is_empty(),
            "{answer}:\n{}",
            ada.text()
        );
    }
}

#[tokio::test(start_paused = true)]
async fn a_command_that_begins_with_such_a_letter_still_works() {
    let mut ada = Viewer::new(&server()).await;
    ada.press("dig 1 1 at 0,0\r0 0\r").await.see("Play again");
    ada.press("name Ada\r").await.see("You are now Ada");
    ada.press("?").await.see("Shift-Tab").press(ESC).await;
    ada.press("? hunt\r").await.see("starts a hunt");
}

#[tokio::test(start_paused = true)]
async fn a_key_that_is_typed_into_its_form_is_never_shown() {
    let mut ada = Viewer::new(&server()).await;
    ada.press(ESC).await.click("I have a key").await;
    ada.press("7KQ2-M9XW-TD4F").await.see("**************").click("Cancel").await;
    assert_eq!(ada.typed(), "");
    ada.press(ESC)
        .await
        .click("I have a key")
        .await
        .press("7KQ2-M9XW-TD4F\r")
        .await
        .see("not the right key");
    assert!(!ada.press(ESC).await.press(CTRL_P).await.shows("M9XW"));
}

#[tokio::test(start_paused = true)]
async fn with_the_keys_of_vi_letters_play_and_a_colon_types() {
    let mut ada = Viewer::new(&server()).await;
    ada.press("dig 8 8 at 1,1 2,2\rkeys vi\r").await.see("hjkl move");
    ada.press("jld").await.see("Digs 1").see("1/2").press("lm").await.see("[x]");
    ada.press("xyz").await.press("\x1b[200~d\x1b[201~").await.see("Digs 1").press(ESC).await;
    ada.press(":name Ada\r").await.see("You are now Ada").press("q").await.see("▸ Go on");
    ada.press("jk").await.press(":keys arrows\r").await.press("hj").await;
    assert_eq!(ada.typed(), "hj");
}
