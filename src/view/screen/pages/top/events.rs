//! The stream of what players have just done, the newest first.

use jiff::civil::Time;
use ratatui_core::layout::Rect;
use ratatui_core::text::{Line, Span};

use crate::game::{Ending, Outcome};
use crate::hall::{FeedEvent, FeedItem, Overview};
use crate::locale::{Lang, text};
use crate::view::screen::rows::faint;
use crate::view::screen::ui::{Canvas, Panel, inner, padded, shortened, theme, width_of};
use crate::view::text::{game_name, moves};

const NAME_WIDTH: u16 = 12;

pub fn draw(overview: &Overview, area: Rect, lang: Lang, canvas: &mut Canvas<'_>) {
    let room = inner(area);
    let line = |(time, FeedItem { who, event, .. }): &(Time, FeedItem)| {
        let mut line = Line::from(faint(time.strftime("%H:%M:%S ")));
        if overview.followed.is_none() {
            line.push_span(padded(who.name.as_str(), NAME_WIDTH) + " ");
        }
        let Span { content, style } = describe(*event, lang);
        let rest = room.width.saturating_sub(width_of(&line.to_string()));
        line + Span::styled(shortened(&content, rest), style)
    };
    let mut lines = Vec::from_iter(overview.events.iter().take(room.height.into()).map(line));
    if lines.is_empty() {
        lines.push(faint(text!(lang, "page-host-nothing-yet")).into());
    }
    canvas
        .widget(area, Panel { title: text!(lang, "page-host-events"), lines, ..Panel::default() });
}

fn describe(event: FeedEvent, lang: Lang) -> Span<'static> {
    let (style, text) = match event {
        FeedEvent::Connected => (theme::PLAIN, text!(lang, "page-host-connected").into()),
        FeedEvent::Disconnected => (theme::PLAIN, text!(lang, "page-host-disconnected").into()),
        FeedEvent::LoggedIn => (theme::PLAIN, text!(lang, "page-host-logged-in").into()),
        FeedEvent::Renamed => (theme::PLAIN, text!(lang, "page-host-renamed").into()),
        FeedEvent::Joined(code) => (theme::PLAIN, text!(lang, "page-host-joined", code)),
        FeedEvent::Refused(code) => (theme::BAD, text!(lang, "page-host-refused", code)),
        FeedEvent::Slowed => (theme::BAD, text!(lang, "page-host-slowed").into()),
        FeedEvent::Started(_) => (theme::PLAIN, text!(lang, "page-host-started").into()),
        FeedEvent::Moved(game, None, score) => (theme::FAINT, moves(game.kind, score, lang.into())),
        FeedEvent::Moved(_, Some(outcome), _) => return describe_move(outcome, lang),
        FeedEvent::Finished(game, ending, score) => {
            let (style, result) = match ending {
                Some(Ending::Won) => (theme::GOOD, text!(lang, "screen-won-with", score)),
                Some(Ending::Lost) => (theme::PLAIN, text!(lang, "review-lost").into()),
                None => (theme::PLAIN, text!(lang, "history-abandoned").into()),
            };
            (style, format!("{}: {result}", game_name(game.kind, lang)))
        }
    };
    Span::styled(text, style)
}

fn describe_move(outcome: Outcome, lang: Lang) -> Span<'static> {
    let (style, met) = match outcome {
        Outcome::Moved(cell) => return faint(format!("→ {cell}")),
        Outcome::Empty(_, clue) => (theme::FAINT, clue.to_string()),
        Outcome::Treasure(_) => (theme::ACCENT, text!(lang, "page-treasure").into()),
        Outcome::Diamond(..) => (theme::ACCENT, text!(lang, "page-diamond").into()),
        Outcome::Caught(_) => (theme::PLAIN, text!(lang, "page-caught").into()),
    };
    Span::styled(format!("{} → {met}", outcome.cell()), style)
}
