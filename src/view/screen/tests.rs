//! The updates that a screen sends, against a terminal emulator.

use std::time::Instant;

use proptest::prelude::*;
use tokio_util::codec::Decoder;

use crate::net::codec::{Input, LineCodec};
use crate::session::{Directory, Session};
use crate::testing::{hall, peer, seeded};
use crate::view::state::Preferences;
use crate::view::{Display, Entered};

#[rustfmt::skip]
const TYPED: [&str; 30] = [
    "\x1b[A", "\x1b[B", "\x1b[C", "\x1b[D", "\x1b[B", "\x1b[C", " ", " ", "\t", "\r", "\x7f", "\x1b[6~",
    "\x1b[<0;9;5M", "dig 2 2 at 0,0 1,1\r", "dig 1 1 1\r ", "hotcold 40 40 9 seed 1\r", "hunt seed 2\r",
    "championship seed 3\r", "help\r", "who\r", "menu\r", "lang et\r", "lang tr\r", "color off\r",
    "名前 õe\u{301}", "name 名前です\r", "replay\r", "race hunt\r", "start\r", "a very long line of text, and longer ",
];

/// Each cell that shows anything, and where the cursor is.
fn picture(emulator: &vt100::Parser) -> Vec<String> {
    let screen = emulator.screen();
    let (rows, cols) = screen.size();
    let cells = (0..rows.get())
        .flat_map(|row| (0..cols.get()).map(move |col| screen.cell(row, col).unwrap()));
    let looks = |cell: &vt100::Cell| {
        format!(
            "{:?}",
            (cell.contents().trim(), cell.fgcolor(), cell.bgcolor(), cell.bold(), cell.inverse())
        )
    };
    cells.map(looks).chain([format!("{:?}", screen.cursor_position())]).collect()
}

async fn check_updates(cols: u8, rows: u8, typed: Vec<&str>) {
    let (hall, now) = (hall(), Instant::now());
    let mut session = Session::new(
        Directory::new(hall.clone()),
        crate::testing::client(&hall, peer(1)),
        Preferences::new(Default::default()),
    );
    let (mut terminal, mut display) = (LineCodec::default(), Display::default());
    terminal.set_screen(true);
    let new_emulator = || {
        vt100::Parser::new(
            u16::from(rows).try_into().unwrap(),
            u16::from(cols).try_into().unwrap(),
            0,
        )
    };
    let (mut patched, mut out) = (new_emulator(), String::new());
    display.reply(
        &session.open_screen(),
        session.view_state(),
        terminal.terminal_state(),
        &mut out,
    );

    let size = [255, 250, 31, 0, cols, 0, rows, 255, 240];
    for bytes in [&size[..]].into_iter().chain(typed.iter().map(|text| text.as_bytes())) {
        let mut bytes = bytes.into();
        while let Some(input) = terminal.decode(&mut bytes).unwrap() {
            let answer = match input {
                Input::Line(line) => {
                    match display.enter(
                        &line,
                        session.view_state(),
                        terminal.terminal_state(),
                        || now,
                        &mut out,
                    ) {
                        Entered::Line => session.hear(&line),
                        Entered::Command(command) => session.obey(command),
                        Entered::Nothing => continue,
                    }
                }
                Input::Key(key) => match display.handle_key(key, session.view_state(), now) {
                    Some(command) => session.obey(command),
                    None => continue,
                },
                _ => continue,
            };
            let reply = session.whole(answer).await;
            display.reply(&reply, session.view_state(), terminal.terminal_state(), &mut out);
        }
        display.draw(session.view_state(), terminal.terminal_state(), &mut out);
        patched.process(std::mem::take(&mut out).as_bytes());
    }
    display.handle_key(crate::view::terminal::Key::Redraw, session.view_state(), now);
    display.draw(session.view_state(), terminal.terminal_state(), &mut out);
    let mut redrawn = new_emulator();
    redrawn.process(out.as_bytes());
    let (one, other) = (patched.screen().contents(), redrawn.screen().contents());
    assert!(picture(&patched) == picture(&redrawn), "patched:\n{one}\nredrawn:\n{other}");
    assert!(cols == 1 || !other.trim().is_empty());
    assert!((0..rows).all(|row| !redrawn.screen().row_wrapped(row.into())));
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn the_updates_add_up_to_a_full_redraw(
        (cols, rows) in prop_oneof![Just((80, 24)), (1..130u8, 1..40u8)],
        typed in prop::collection::vec(prop::sample::select(&TYPED[..]), 0..25),
    ) {
        let runtime = tokio::runtime::Builder::new_current_thread().enable_time().start_paused(true).build();
        runtime.unwrap().block_on(check_updates(cols, rows, typed));
    }
}
