//! Draws a duel's score, turn and clock.

use super::frame::{Frame, clip};
use super::style::Style;

use crate::game::{Duel, Ending, Seen, Side};
use crate::locale::{Lang, text};
use crate::matches::duel::{self, DIG_TIME, Phase};
use crate::view::state::{ActivityKind, ViewState};
use crate::view::symbol::Symbol;
use crate::view::text::{Writer, clock};

const MAX_WIDTH: usize = 30;
const WARNING_SECONDS: u64 = 10;

/// Draws the panel that stands beside the board.
pub fn panel(view_state: &ViewState, seen: &Seen, duel: &Duel, lang: Lang, width: usize) -> Frame {
    let width = width.min(MAX_WIDTH);
    let mut frame = Frame::default();
    frame.end_line();
    let signs = [(Symbol::Treasure, Style::Treasure), (Symbol::TheirTreasure, Style::Hunter)];
    for (side, (sign, style)) in [Side::Own, Side::Other].into_iter().zip(signs) {
        let is_to_dig = duel.turn() == Some(side);
        let found = duel.found()[side as usize].to_string();
        frame.put(Style::Accent, if is_to_dig { "> " } else { "  " });
        frame.write(style, |out| {
            sign.write(2, out);
            out.push(' ');
        });
        let style = if is_to_dig { Style::Strong } else { Style::Plain };
        let end = width - found.len();
        frame.put(Style::Plain, " ");
        frame.put(style, clip(name(view_state, side), end - frame.column() - 1));
        frame.pad_to(Style::Plain, end);
        frame.line(Style::Strong, &found);
    }
    frame.line(Style::Faint, &format!("  {}", text!(lang, "page-to-win", count = duel.to_win())));
    frame.end_line();
    let (style, state) = state(view_state, seen, duel, lang);
    frame.wrapped(style, &state, width);
    if let Some(left) = seconds_left(view_state) {
        let time = clock(std::time::Duration::from_secs(left));
        let full_bar = width - " 0:00 ".len();
        let length = (left as usize * full_bar).div_ceil(DIG_TIME.as_secs() as usize);
        let bar = "=".repeat(length.min(full_bar));
        frame.line(
            if left <= WARNING_SECONDS { Style::Bad } else { style },
            &format!(" {time} {bar}"),
        );
    }
    if duel.turn().is_some() && !duel.others_last_digs().is_empty() {
        frame.end_line();
        frame.wrapped(Style::Faint, text!(lang, "screen-their-last-digs"), width);
    }
    frame
}

/// Makes the line below the board, which is shown even if the window is too narrow for the panel.
pub fn facts(view_state: &ViewState, seen: &Seen, duel: &Duel, lang: Lang) -> String {
    let [own, other] = duel.found();
    let whose = |turn: Side| match (view_state.duel.is_some(), turn) {
        (true, Side::Own) => text!(lang, "turn-yours"),
        (true, Side::Other) => text!(lang, "turn-theirs"),
        (false, _) => name(view_state, turn),
    };
    let turn = duel.turn().map(|turn| text!(lang, "fact-turn", whose = whose(turn)));
    let facts = [
        Some(text!(lang, "fact-duel", own, other)),
        turn.or_else(|| Some(state(view_state, seen, duel, lang).1)),
        seconds_left(view_state).map(|seconds| text!(lang, "fact-seconds-left", seconds)),
    ];
    facts.into_iter().flatten().collect::<Vec<String>>().join(" | ")
}

/// Draws what stands in place of the board until there is an opponent.
pub fn waiting(view: &duel::View, lang: Lang, width: usize) -> Frame {
    let mut frame = Frame::default();
    let text = Writer::collect(lang, |writer| match &view.invited {
        Some((_, name)) => writer.invitation_sent(name, view.kind),
        None => writer.seeking_duel(view.kind),
    });
    for (style, text) in [(Style::Strong, &*text), (Style::Plain, text!(lang, "rules-duel"))] {
        frame.end_line();
        frame.wrapped(style, text, width);
    }
    frame
}

fn state(view_state: &ViewState, seen: &Seen, duel: &Duel, lang: Lang) -> (Style, String) {
    let winner = if seen.ending() == Some(Ending::Won) { Side::Own } else { Side::Other };
    match (duel.turn(), view_state.duel.is_some()) {
        (Some(Side::Own), true) => (Style::Good, text!(lang, "page-your-turn").into()),
        (Some(turn), _) => {
            (Style::Plain, text!(lang, "page-their-turn", name = name(view_state, turn)))
        }
        (None, _) => (Style::Accent, text!(lang, "page-winner", name = name(view_state, winner))),
    }
}

fn name(view_state: &ViewState, side: Side) -> &str {
    match (side, &view_state.activity) {
        (Side::Other, _) => view_state.opponent.as_ref().map_or("", |name| name.as_str()),
        (Side::Own, ActivityKind::Watching(Some(name)) | ActivityKind::Replaying { name, .. }) => {
            name.as_str()
        }
        (Side::Own, _) => view_state.name.as_str(),
    }
}

fn seconds_left(view_state: &ViewState) -> Option<u64> {
    Some(view_state.duel.as_ref().filter(|view| view.phase == Phase::Running)?.time_left.as_secs())
}
