//! The figures beside a board. Each is plain data that is also its own key, so that a move formats
//! and draws only the line that it has changed.

use std::cmp::Ordering;
use std::time::Duration;

use ratatui_core::layout::Rect;
use ratatui_core::style::Style;
use ratatui_core::text::{Line, Span};

use crate::game::{Board, Duel, Ending, Hunt, ROUNDS, Seen, Side};
use crate::locale::{Lang, text};
use crate::matches::duel::{DIG_TIME, Phase};
use crate::view::screen::board::sign;
use crate::view::screen::context::Context;
use crate::view::screen::ui::{Canvas, bar, shortened, theme, width_of};
use crate::view::state::{ActivityKind, ViewState};
use crate::view::symbol::Symbol;
use crate::view::text::clock;

const WARNING_SECONDS: u64 = 10;

#[derive(Clone, Copy, Hash)]
pub enum Fact<'a> {
    Figure(&'static str, u32),
    /// So many of so many, which are counted off with these two signs if they fit.
    Tally(&'static str, u32, u32, Option<[char; 2]>),
    /// A diamond's number, its distance unless it is found, and how the last step changed that.
    Distance(u8, Option<u8>, Ordering),
    Duellist {
        name: &'a str,
        sign: char,
        found: u16,
        to_win: u16,
        is_to_dig: bool,
    },
    /// Whose turn it is, and the seconds that they have left.
    Turn(&'static str, u64),
    Winner(&'a str),
}

pub fn of<'a>(seen: &Seen, cx: &Context<'a>) -> Vec<Fact<'a>> {
    let lang = cx.lang;
    let mut facts = Vec::with_capacity(8);
    match (&seen.board, seen.duel()) {
        (_, Some(duel)) => {
            add_duel(duel, cx, &mut facts);
            let winner = |ending| if ending == Ending::Won { Side::Own } else { Side::Other };
            facts.extend(seen.ending().map(|ending| Fact::Winner(name(cx.state, winner(ending)))));
        }
        (Board::Field(field), None) => {
            let all = u32::from(field.setting().treasures());
            let found = all - u32::from(field.left());
            facts.push(Fact::Figure(text!(lang, "page-digs"), field.digs()));
            facts.push(Fact::Tally(text!(lang, "page-treasures"), found, all, Some(['◆', '◇'])));
        }
        (Board::Hunt(hunt), None) => add_hunt(hunt, lang, &mut facts),
    }
    if let Some(round) = seen.round {
        let number = round.number.into();
        facts.push(Fact::Tally(text!(lang, "page-round"), number, ROUNDS.into(), Some(['●', '○'])));
        facts.push(Fact::Figure(text!(lang, "page-total"), seen.score()));
    }
    match cx.state.activity {
        ActivityKind::Replaying { at, of, .. } => {
            facts.push(Fact::Tally(text!(lang, "page-move"), at as u32, of as u32, None));
        }
        ActivityKind::Playing(_) => {
            let best = cx.memory.best(seen.kind);
            facts.extend(best.map(|best| Fact::Figure(text!(lang, "screen-your-best"), best)));
        }
        _ => {}
    }
    facts
}

fn add_hunt(hunt: &Hunt, lang: Lang, facts: &mut Vec<Fact<'_>>) {
    facts.push(Fact::Figure(text!(lang, "page-steps"), hunt.steps()));
    let (lives, all) = (hunt.lives().into(), Hunt::LIVES.into());
    facts.push(Fact::Tally(text!(lang, "page-lives"), lives, all, Some(['●', '○'])));
    let distances = hunt.distances().into_iter().zip(hunt.earlier_distances());
    facts.extend((1..).zip(distances).map(|(number, (now, before))| {
        // A caught hunter was sent back to the start, so the change tells nothing.
        let change = if hunt.caught_at().is_some() { Ordering::Equal } else { now.cmp(&before) };
        Fact::Distance(number, now, change)
    }));
}

fn add_duel<'a>(duel: &Duel, cx: &Context<'a>, facts: &mut Vec<Fact<'a>>) {
    for (side, symbol) in [(Side::Own, Symbol::Treasure), (Side::Other, Symbol::TheirTreasure)] {
        facts.push(Fact::Duellist {
            name: name(cx.state, side),
            sign: sign(symbol),
            found: duel.found()[side as usize],
            to_win: duel.to_win(),
            is_to_dig: duel.turn() == Some(side),
        });
    }
    if let Some(view) = cx.state.duel.as_ref().filter(|view| view.phase == Phase::Running) {
        let whose = match duel.turn() {
            Some(Side::Own) => text!(cx.lang, "page-your-turn"),
            _ => text!(cx.lang, "page-opponents-turn"),
        };
        facts.push(Fact::Turn(whose, view.time_left.as_secs()));
    }
}

fn name(state: &ViewState, side: Side) -> &str {
    match (side, &state.activity) {
        (Side::Other, _) => state.opponent.as_ref().map_or("", |name| name.as_str()),
        (Side::Own, ActivityKind::Watching(Some(name)) | ActivityKind::Replaying { name, .. }) => {
            name.as_str()
        }
        (Side::Own, _) => state.name.as_str(),
    }
}

impl Fact<'_> {
    pub fn draw(self, area: Rect, lang: Lang, canvas: &mut Canvas<'_>) {
        const FIGURE_WIDTH: u16 = 6;
        let Self::Figure(label, number) = self else {
            return canvas
                .part(area, (self, lang), |it| it.render(area, self.line(area.width, lang)));
        };
        // The count of moves changes with every move, so it is a part without its label.
        let left = Rect { width: area.width - FIGURE_WIDTH, ..area };
        let right = Rect { x: left.right(), width: FIGURE_WIDTH, ..area };
        canvas.widget(left, Span::styled(label, theme::FAINT));
        canvas.part(right, number, |it| it.render(right, self.figure().into_right_aligned_line()));
    }

    /// Makes a line of this width, with the label at its left and the figure at its right.
    fn line(self, width: u16, lang: Lang) -> Line<'static> {
        let (label, figure) = (self.label(lang), self.figure());
        let room = width.saturating_sub(width_of(&figure.content) + 1);
        let label = Span::styled(shortened(&label.content, room), label.style);
        let room = room - width_of(&label.content);
        let picture = self.picture(room.saturating_sub(1), lang);
        let gap = " ".repeat((room - width_of(&picture.content)).into());
        Line::from(vec![label, gap.into(), picture, " ".into(), figure])
    }

    /// Says the fact in few columns, for a window that has only a line or two for all of them.
    pub fn short(self, lang: Lang) -> Vec<Span<'static>> {
        match self {
            Self::Distance(number, _, change) => {
                let (sign, _, style) = trend(change, lang);
                vec![
                    Span::styled(format!("{number}="), theme::FAINT),
                    self.figure(),
                    Span::styled(sign, style),
                ]
            }
            _ => {
                let label = self.label(lang);
                vec![
                    Span::styled(shortened(&label.content, 13), label.style),
                    " ".into(),
                    self.figure(),
                ]
            }
        }
    }

    fn label(self, lang: Lang) -> Span<'static> {
        match self {
            Self::Figure(label, _) | Self::Tally(label, ..) => Span::styled(label, theme::FAINT),
            Self::Distance(number, ..) => {
                Span::styled(text!(lang, "screen-diamond", number), theme::FAINT)
            }
            Self::Duellist { name, sign, is_to_dig: true, .. } => {
                Span::styled(format!("▸{sign} {name}"), theme::ACCENT)
            }
            Self::Duellist { name, sign, .. } => format!(" {sign} {name}").into(),
            Self::Turn(whose, _) => Span::styled(whose, theme::STRONG),
            Self::Winner(name) => Span::styled(text!(lang, "screen-has-won", name), theme::GOOD),
        }
    }

    fn figure(self) -> Span<'static> {
        let text = match self {
            Self::Figure(_, number) => number.to_string(),
            Self::Tally(_, part, whole, _) => format!("{part}/{whole}"),
            Self::Distance(_, Some(steps), _) => format!("{steps:2}"),
            Self::Distance(_, None, _) => return Span::styled(" ◆", theme::ACCENT),
            Self::Duellist { found, to_win, .. } => format!("{found}/{to_win}"),
            Self::Turn(_, seconds) => clock(Duration::from_secs(seconds)).to_string(),
            Self::Winner(_) => String::new(),
        };
        Span::styled(text, theme::STRONG)
    }

    /// What stands before the figure, in at most `room` columns.
    fn picture(self, room: u16, lang: Lang) -> Span<'static> {
        let bar = |part: u32, whole: u32, style: Style| match room {
            ..4 => Span::default(),
            _ => Span::styled(bar(part, whole, room.min(12)), style),
        };
        let words = |text: String, style: Style| match width_of(&text) <= room {
            true => Span::styled(text, style),
            false => Span::default(),
        };
        match self {
            Self::Figure(..) | Self::Winner(_) => Span::default(),
            Self::Tally(_, part, whole, Some([full, empty])) if whole <= room.into() => {
                let signs = (0..whole).map(|index| if index < part { full } else { empty });
                Span::styled(String::from_iter(signs), theme::ACCENT)
            }
            Self::Tally(_, part, whole, _) => bar(part, whole, theme::ACCENT),
            Self::Distance(_, None, _) => words(text!(lang, "page-found").into(), theme::GOOD),
            Self::Distance(_, _, change) => {
                let (_, word, style) = trend(change, lang);
                words(word.into(), style)
            }
            Self::Duellist { found, to_win, .. } => bar(found.into(), to_win.into(), theme::OTHER),
            Self::Turn(_, seconds) => {
                let style = if seconds <= WARNING_SECONDS { theme::BAD } else { theme::FAINT };
                bar(seconds as u32, DIG_TIME.as_secs() as u32, style)
            }
        }
    }
}

/// Returns a sign and a word for a change of distance. An arrow would be taken for a direction.
fn trend(change: Ordering, lang: Lang) -> (&'static str, &'static str, Style) {
    match change {
        Ordering::Less => ("-", text!(lang, "screen-closer"), theme::GOOD),
        Ordering::Greater => ("+", text!(lang, "screen-farther"), theme::BAD),
        Ordering::Equal => (" ", "", theme::PLAIN),
    }
}
