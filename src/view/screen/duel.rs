//! A duel's score, turn and clock.

use super::frame::{Frame, clip};
use super::ink::Ink;
use super::layout::add_wrapped;
use crate::game::{Duel, Ending, Seen, Side};
use crate::locale::{Lang, text};
use crate::matches::duel::{self, DIG_TIME, Phase};
use crate::view::state::{ActivityKind, ViewState};
use crate::view::symbol::Symbol;
use crate::view::text::{Writer, clock};

const WIDEST: usize = 30;
const SHORT_OF_TIME: u64 = 10;

/// Beside the board.
pub fn panel(view_state: &ViewState, seen: &Seen, duel: &Duel, lang: Lang, width: usize) -> Frame {
    let (mut frame, width) = (Frame::default(), width.min(WIDEST));
    frame.end_line();
    let signs = [(Symbol::Treasure, Ink::Treasure), (Symbol::TheirTreasure, Ink::Hunter)];
    for (side, (sign, ink)) in [Side::Own, Side::Other].into_iter().zip(signs) {
        let (is_to_dig, found) =
            (duel.turn() == Some(side), duel.found()[side as usize].to_string());
        frame.put(Ink::Accent, if is_to_dig { "> " } else { "  " });
        frame.write(ink, |out| {
            sign.write(2, out);
            out.push(' ');
        });
        let (ink, end) = (if is_to_dig { Ink::Strong } else { Ink::Plain }, width - found.len());
        frame.put(Ink::Plain, " ");
        frame.put(ink, clip(name(view_state, side), end - frame.column() - 1));
        frame.pad_to(Ink::Plain, end);
        frame.line(Ink::Strong, &found);
    }
    frame.line(Ink::Faint, &format!("  {}", text!(lang, "page-to-win", count = duel.to_win())));
    frame.end_line();
    let (ink, state) = state(view_state, seen, duel, lang);
    add_wrapped(&mut frame, ink, &state, width);
    if let Some(left) = seconds_left(view_state) {
        let (time, room) = (clock(std::time::Duration::from_secs(left)).to_string(), width - 6);
        let bar =
            "=".repeat((left as usize * room).div_ceil(DIG_TIME.as_secs() as usize).min(room));
        frame.line(if left <= SHORT_OF_TIME { Ink::Bad } else { ink }, &format!(" {time} {bar}"));
    }
    if duel.turn().is_some() && !duel.others_last_digs().is_empty() {
        frame.end_line();
        add_wrapped(&mut frame, Ink::Faint, text!(lang, "screen-their-last-digs"), width);
    }
    frame
}

/// Below the board, where a narrow window has it too.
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

/// In place of a board.
pub fn waiting(view: &duel::View, lang: Lang, width: usize) -> Frame {
    let mut frame = Frame::default();
    let text = Writer::collect(lang, |writer| match &view.invited {
        Some((_, name)) => writer.invitation_sent(name, view.kind),
        None => writer.seeking_duel(view.kind),
    });
    for (ink, text) in [(Ink::Strong, &*text), (Ink::Plain, text!(lang, "rules-duel"))] {
        frame.end_line();
        add_wrapped(&mut frame, ink, text, width);
    }
    frame
}

fn state(view_state: &ViewState, seen: &Seen, duel: &Duel, lang: Lang) -> (Ink, String) {
    let winner = if seen.ending() == Some(Ending::Won) { Side::Own } else { Side::Other };
    match (duel.turn(), view_state.duel.is_some()) {
        (Some(Side::Own), true) => (Ink::Good, text!(lang, "page-your-turn").into()),
        (Some(turn), _) => {
            (Ink::Plain, text!(lang, "page-their-turn", name = name(view_state, turn)))
        }
        (None, _) => (Ink::Accent, text!(lang, "page-winner", name = name(view_state, winner))),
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
