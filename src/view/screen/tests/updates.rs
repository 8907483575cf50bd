//! What the screen sends: that it adds up, that it is little, and that each terminal can show it.

use proptest::prelude::*;

use super::*;
use crate::testing::seeded;

#[rustfmt::skip]
const TYPED: [&str; 50] = [
    UP, DOWN, RIGHT, LEFT, DOWN, RIGHT, " ", " ", TAB, TAB, ENTER, ENTER, ENTER, ESC, ESC, "\x7f", "\x1b[6~",
    "\x1b[Z", "\x10", "?", "y", "n", "\x1b[<0;9;5M", "\x1b[<0;30;1M", "\x1b[<0;20;10M",
    "dig 2 2 at 0,0 1,1\r", "dig 1 1 1\r0 0\r", "hotcold 40 40 9 seed 1\r", "hunt seed 2\r",
    "championship seed 3\r", "help\r", "who\r", "menu\r", "lang et\r", "lang tr\r", "color off\r",
    "glyphs ascii\r", "名前 õe\u{301}", "name 名前ですلا\r", "replay\r", "review\r", "odds\r", "race hunt\r", "start\r",
    "duel bot easy\r", "wall\r", "key\r", "logout\r", "keys vi\r", "a very long line of text, and longer ",
];

async fn check_updates(sizes: [Size; 2], typed: Vec<&str>) {
    let server = server();
    let mut viewer = Viewer::with(&server, sizes[0], Lang::English, Abilities::default()).await;
    for (index, keys) in typed.iter().enumerate() {
        viewer.press(keys).await;
        if !viewer.display.has_screen() {
            return;
        } else if index == typed.len() / 2 {
            viewer.check_against_a_redraw();
            viewer.resize(sizes[1]);
        }
    }
    viewer.check_against_a_redraw();
}

fn any_size() -> impl Strategy<Value = Size> {
    let usual = Just((80, 24));
    prop_oneof![3 => usual, 1 => (2..45u16, 1..14u16), 6 => (40..170u16, 12..50u16)]
        .prop_map(|(cols, rows)| Size { cols, rows })
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn the_updates_add_up_to_a_full_redraw(
        sizes in [any_size(), any_size()],
        typed in prop::collection::vec(prop::sample::select(&TYPED[..]), 0..40),
    ) {
        let runtime = tokio::runtime::Builder::new_current_thread().enable_time().start_paused(true).build();
        runtime.unwrap().block_on(check_updates(sizes, typed));
    }
}

#[tokio::test(start_paused = true)]
async fn a_cursor_move_takes_under_150_bytes_and_a_dig_under_600() {
    for game in ["dig 8 8 at 0,0 1,1 0,2 2,0 2,2 7,7", "hotcold 10 10 at 0,0 1,1 9,9"] {
        let mut viewer = Viewer::new(&server()).await;
        viewer.press(&format!("{game}\r")).await;
        for key in [RIGHT, DOWN, LEFT, UP] {
            let bytes = viewer.press(key).await.sent.len();
            assert!((1..150).contains(&bytes), "{game}: {bytes} bytes in {:?}", viewer.sent);
            let bytes = viewer.press(" ").await.sent.len();
            assert!((1..600).contains(&bytes), "{game}: {bytes} bytes in {:?}", viewer.sent);
        }
        viewer.see("Digs 4");
    }
}

#[tokio::test(start_paused = true)]
async fn an_idle_screen_is_sent_only_what_has_changed_on_it() {
    let server = server();
    let mut viewer = Viewer::new(&server).await;
    for _ in 0..6 {
        assert_eq!(viewer.press(TAB).await.wait().await.wait().await.sent, "");
    }
    let mut eero = Other::named(&server, "Eero").await;
    eero.say("hunt").await;
    let sent = &viewer.wait().await.see("Eero hunt").sent;
    assert!(!sent.contains("championship") && !sent.contains("\x1b[2J"), "{sent:?}");
    assert_eq!(viewer.wait().await.sent, "");
}

#[tokio::test(start_paused = true)]
async fn cells_grow_with_the_window() {
    let mut viewer = Viewer::new(&server()).await;
    viewer.press("dig seed 1\r").await;
    let mut pitch_at = |cols, rows| {
        viewer.resize(Size { cols, rows });
        let [(left, top), (right, bottom)] = [0, 1].map(|at| viewer.place_of(Cell::new(at, at)));
        (right - left, bottom - top)
    };
    let pitches = [pitch_at(40, 12), pitch_at(80, 24), pitch_at(160, 48), pitch_at(250, 120)];
    assert_eq!(pitches, [(3, 1), (4, 2), (10, 5), (22, 11)]);
}

#[tokio::test(start_paused = true)]
async fn a_large_board_scrolls_with_the_cursor_and_shows_where_there_is_more() {
    let mut viewer = Viewer::new(&server()).await;
    viewer.press("hotcold 100 100 at 99,99\r").await;
    let arrows = |viewer: &Viewer| {
        let board = viewer.lines()[1..22].concat();
        ['↑', '↓', '←', '→'].map(|arrow| board.contains(arrow))
    };
    assert_eq!(arrows(&viewer), [false, true, false, true]);
    viewer.press(&[DOWN.repeat(120), RIGHT.repeat(120)].concat()).await.see("98 99");
    assert_eq!(arrows(&viewer), [true, false, true, false]);
    viewer.press(" ").await.see("1 dig");
}

#[tokio::test(start_paused = true)]
async fn a_plain_terminal_gets_no_colour_and_only_ascii_until_told_otherwise() {
    let vt100 = Abilities { has_color: false, has_only_ascii: true };
    let mut viewer = Viewer::with(&server(), Size::default(), Lang::Turkish, vt100).await;
    for keys in ["", "dig 3 3 at 1,1 2,2\r", "0 0\r1 1\r2 2\r", "review\r", "wall\r"] {
        viewer.press(keys).await;
        assert!(viewer.sent.is_ascii() && !viewer.sent.contains("8;5;"), "{:?}", viewer.sent);
        assert!(!viewer.text().replace("? yardim", "").contains('?'), "{}", viewer.text());
    }
    assert!(viewer.press("glyphs unicode\r").await.text().contains('╭'));
}

#[tokio::test(start_paused = true)]
async fn without_colour_each_kind_of_cell_still_has_its_own_sign() {
    let mut viewer = Viewer::new(&server()).await;
    viewer
        .press("dig 8 8 at 0,1 7,7 1,3\r0 1\r0 0\rmark 0 2\rcolor off\r")
        .await
        .press(RIGHT)
        .await;
    assert!(!viewer.emulator.screen().contents_formatted().contains("8;5;"));
    viewer.see("0 (1) ◆ ░x░ [░] ░░░");
}

#[tokio::test(start_paused = true)]
async fn only_a_tall_window_follows_the_other_players_during_a_game() {
    let server = server();
    let mut viewer = Viewer::new(&server).await;
    let mut eero = Other::named(&server, "Eero").await;
    eero.say("hunt").await;
    viewer.press("dig seed 1\r").await.wait().await;
    assert_eq!((viewer.shows("Eero"), viewer.display.deadline()), (false, None));
    viewer.resize(Size { cols: 160, rows: 48 });
    viewer.wait().await.see("Eero hunt");
}
