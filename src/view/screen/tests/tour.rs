//! A tour of every screen, at each size and in each language.

use super::*;
use crate::locale::text;

const SIZES: [Size; 4] = [
    Size { cols: 40, rows: 12 },
    Size { cols: 80, rows: 24 },
    Size { cols: 160, rows: 48 },
    Size { cols: 250, rows: 120 },
];
const SHORT_NAMES: [&str; 4] = ["Ada", "Eero", "Işıl", "Mari"];
/// The longest names there can be: wide, with accents of their own, and with a ligature.
const LONG_NAMES: [&str; 4] = [
    "名前名前名前名前名前名前名前名前名前名前",
    "Maximilian-Alexander",
    "Õe\u{301}Õe\u{301}Õe\u{301}Õe\u{301}Õe\u{301}Õe\u{301}Õe\u{301}Õe\u{301}Õe\u{301}Õe\u{301}",
    "سلام علاء ﾊﾞｶﾞ",
];

/// Shows each screen to `look`, with its name.
async fn tour(size: Size, lang: Lang, names: [&str; 4], mut look: impl FnMut(&str, &mut Viewer)) {
    let server = server();
    let mut ada = Viewer::with(&server, size, lang, Abilities::default()).await;
    let mut eero = Other::named(&server, names[1]).await;
    let mut isil = Other::named(&server, names[2]).await;
    let mut mari = Other::named(&server, names[3]).await;
    eero.say("dig 8 8 10").await;
    eero.dig_out().await;
    for line in ["", "hunt seed 1", "s"] {
        eero.say(line).await;
    }
    let room = mari.open_race("dig 8 8 10").await;
    isil.say(&format!("join {room}")).await;

    macro_rules! visit {
        ($($name:literal: $($keys:expr),+;)+) => {$(
            $(ada.press(&$keys).await;)+
            look($name, &mut ada);
        )+};
    }
    visit! {
        "play": "";
        "main menu": ESC;
        "settings": DOWN.repeat(4), ENTER;
        "new game": ESC, RIGHT;
        "opponents": ESC, DOWN.repeat(4), ENTER;
        "championship": ESC, "3\r";
        "size": ESC, "1\r";
        "dig": ENTER, "3 3\r", "6 1\r", DOWN, TAB;
        "game menu": ESC;
        "question": DOWN, ENTER;
        "large board": "n", "hotcold 100 100 9 seed 1\r", "y\r", "50 50\r";
        "odds": "hotcold seed 11\r", "4 4\r", "odds\r";
        "hint": "hint\r";
        "hunt": "hunt seed 1\r", DOWN, RIGHT;
        "last round": "championship seed 3\r", "0 0\r";
    }
    ada.press("dig 8 8 10\r").await.dig_out().await;
    visit! {
        "name": names[0];
        "result": ENTER;
        "review": DOWN, ENTER;
        "summary": " ";
        "replay": ESC, ESC, "replay\r", RIGHT, RIGHT;
        "key": ESC, ESC, "register\r";
        "together": ENTER, TAB;
        "challenges": TAB;
        "challenge": ENTER;
        "scores": ESC, TAB;
        "past game": DOWN, DOWN, ENTER;
        "history": DOWN, DOWN, ENTER;
        "me": ESC, TAB;
        "players": TAB;
        "player": DOWN, ENTER;
        "watching": ENTER;
        "help": ESC, "?";
        "wall": ESC, "wall\r";
        "room": ESC, format!("join {room}\r");
    }
    mari.say("start").await;
    isil.say("3 3").await;
    visit! { "race": "2 2\r"; }
    isil.dig_out().await;
    for line in ["end", "start", "end"] {
        mari.say(line).await;
    }
    visit! {
        "standings": "";
        "own room": "race hunt\r";
        "seeking": "duel\r";
    }
    eero.say("duel").await;
    eero.0.say("4 4").await;
    visit! { "duel": ""; }
    eero.say("menu").await;
    eero.say("yes").await;
    visit! { "duel result": ""; }
    eero.say("tournament swiss 3 3 9").await;
    let code = eero.0.view_state().tournament.as_ref().unwrap().standings.code;
    mari.say(&format!("join {code}")).await;
    visit! {
        "new tournament": "menu\r", "races\r", DOWN.repeat(4), ENTER;
        "tournament lobby": ESC, format!("join {code}\r");
    }
    eero.say("start").await;
    visit! { "tournament pause": ""; }
    for other in [&mut eero, &mut mari] {
        other.say("ready").await;
    }
    visit! {
        "tournament watching": "";
        "tournament wall": "wall\r";
    }
    for other in [&mut eero, &mut mari] {
        other.say("").await;
        other.dig_out().await;
    }
    eero.say("ready").await;
    mari.say("ready").await;
    visit! {
        "tournament pairing": "";
        "tournament duel": ENTER;
    }
    eero.say("end").await;
    visit! {
        "champion": "";
        "champions": "champions\r";
        "final table": ENTER;
    }
    ada.press("menu\r").await;
    ada.press("daily\r").await;
    visit! { "challenge table": "menu\r", "y\r", "daily\r"; }
    isil.say("menu").await;
    for line in ["dig 8 8 10 seed 1", "3 3"] {
        isil.say(line).await;
    }
    ada.press(&format!("admin {}\r", crate::testing::TOKEN)).await;
    visit! {
        "top": "top\r", RIGHT;
        "manage": ENTER;
        "rename": DOWN, ENTER;
        "follow": ESC, ENTER, ENTER;
    }
}

/// Checks that each box which begins on the screen has straight sides, and ends on it.
#[track_caller]
fn check_boxes(name: &str, viewer: &Viewer) {
    let screen = viewer.emulator.screen();
    let (rows, cols) = (screen.size().0.get(), screen.size().1.get());
    let at = |row, col| screen.cell(row, col).map_or("", |cell| cell.contents());
    let corners = (0..rows).flat_map(|row| (0..cols).map(move |col| (row, col)));
    let is_whole = |&(top, left): &(u16, u16)| {
        let right = (left..cols).find(|&col| at(top, col) == "╮");
        let bottom = (top + 1..rows).find(|&row| at(row, left) != "│");
        right.zip(bottom).is_some_and(|(right, bottom)| {
            (at(bottom, left), at(bottom, right)) == ("╰", "╯")
                && (top + 1..bottom).all(|row| matches!(at(row, right), "│" | "┃"))
        })
    };
    let (whole, broken): (Vec<_>, Vec<_>) =
        corners.filter(|&(row, col)| at(row, col) == "╭").partition(is_whole);
    // A dialog cuts through the boxes under it, and is whole itself.
    let has_dialog = viewer.display.screen.as_ref().unwrap().dialog.is_some();
    assert!(
        if has_dialog { !whole.is_empty() } else { broken.is_empty() },
        "{name}:\n{}",
        viewer.text()
    );
}

async fn check_long_names(lang: Lang) {
    for (index, size) in SIZES.into_iter().enumerate() {
        tour(size, lang, LONG_NAMES, |name, viewer| {
            check_boxes(name, viewer);
            viewer.check_against_a_redraw();
            viewer.resize(SIZES[usize::from(index == 0)]);
            check_boxes(name, viewer);
            viewer.resize(size);
            viewer.check_against_a_redraw();
        })
        .await;
    }
}

#[tokio::test(start_paused = true)]
async fn long_and_wide_names_keep_every_screen_in_line_in_english() {
    check_long_names(Lang::English).await;
}

#[tokio::test(start_paused = true)]
async fn long_and_wide_names_keep_every_screen_in_line_in_estonian() {
    check_long_names(Lang::Estonian).await;
}

#[tokio::test(start_paused = true)]
async fn long_and_wide_names_keep_every_screen_in_line_in_turkish() {
    check_long_names(Lang::Turkish).await;
}

/// Whatever does not fit is shortened with an ellipsis, so none may show where the names are short.
#[tokio::test(start_paused = true)]
async fn no_text_is_cut_off_in_any_language() {
    let mut cut = Vec::new();
    for &lang in Lang::ALL {
        for size in &SIZES[..3] {
            tour(*size, lang, SHORT_NAMES, |name, viewer| {
                let waiting = text!(lang, "page-seeking");
                if viewer.text().replace(waiting, "").contains('…') {
                    cut.push(format!("{name}:\n{}", viewer.text()));
                }
            })
            .await;
        }
    }
    assert!(cut.is_empty(), "{}", cut.join("\n"));
}

#[tokio::test(start_paused = true)]
async fn each_screen_looks_as_it_did() {
    let clock = regex_lite::Regex::new(r"\d\d:\d\d:\d\d").unwrap();
    for (size, lang) in SIZES.into_iter().zip([Lang::Turkish, Lang::English, Lang::Estonian]) {
        let mut all = String::new();
        tour(size, lang, SHORT_NAMES, |name, viewer| {
            // The large window's screens are mostly the same, only larger.
            if size.cols <= 80 || matches!(name, "play" | "dig" | "review" | "wall") {
                all += &format!("--- {name}\n{}\n", clock.replace_all(&viewer.text(), "hh:mm:ss"));
            }
        })
        .await;
        insta::assert_snapshot!(format!("{}x{}_{}", size.cols, size.rows, lang.code()), all);
    }
}
