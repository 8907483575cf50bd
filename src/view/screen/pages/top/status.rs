//! The two lines above the grid: the server's load and disk, and the selected player's connection.

use std::collections::VecDeque;
use std::time::Duration;

use ratatui_core::layout::{Margin, Rect};
use ratatui_core::symbols::bar::NINE_LEVELS;
use ratatui_core::text::{Line, Span};
use tokio::time::Instant;

use crate::hall::{Overview, Watched};
use crate::locale::{Lang, text};
use crate::view::screen::rows::{by_id, faint, plain};
use crate::view::screen::ui::{Canvas, shortened, theme, width_of};

/// The rate of moves is measured over at least this long.
const SAMPLE_TIME: Duration = Duration::from_millis(900);
const KEPT_RATES: usize = 20;

/// The moves a second, while the page has been open.
#[derive(Default)]
pub struct Load {
    /// When the moves were last counted, and their number then.
    counted: Option<(Instant, u64)>,
    rates: VecDeque<u64>,
}

impl Load {
    pub fn add(&mut self, overview: &Overview) {
        let (then, earlier) = *self.counted.get_or_insert((overview.at, overview.moves));
        let time = overview.at - then;
        if time >= SAMPLE_TIME {
            self.counted = Some((overview.at, overview.moves));
            let rate = (overview.moves - earlier) as f64 / time.as_secs_f64();
            self.rates.push_back(rate.round() as u64);
            self.rates.drain(..self.rates.len().saturating_sub(KEPT_RATES));
        }
    }

    fn sparkline(&self) -> String {
        let it = NINE_LEVELS;
        let blocks = [
            it.one_eighth,
            it.one_quarter,
            it.three_eighths,
            it.half,
            it.five_eighths,
            it.three_quarters,
            it.seven_eighths,
            it.full,
        ];
        let most = self.rates.iter().copied().max().unwrap_or(0).max(1);
        self.rates.iter().map(|rate| blocks[(7 * rate).div_ceil(most) as usize]).collect()
    }
}

pub fn draw_server(
    overview: &Overview,
    load: &Load,
    area: Rect,
    lang: Lang,
    canvas: &mut Canvas<'_>,
) {
    let rate = load.rates.back().map_or("-".into(), u64::to_string);
    let mut parts = vec![
        // The clock shows that the server still answers.
        faint(overview.time.strftime("%H:%M:%S")),
        plain(text!(lang, "screen-here", count = overview.here)),
        plain(text!(lang, "screen-moves-a-second", rate)),
        Span::styled(load.sparkline(), theme::OTHER),
    ];
    if overview.is_disk_failing {
        parts.insert(0, Span::styled(text!(lang, "screen-disk-failing"), theme::BAD));
    } else {
        let time = format!("{} ms", overview.last_commit.as_micros().div_ceil(1000));
        parts.insert(3, plain(text!(lang, "screen-disk-ok", time)));
    }
    draw_parts(parts, area, canvas);
}

pub fn draw_player(player: Option<&Watched>, area: Rect, lang: Lang, canvas: &mut Canvas<'_>) {
    let Some(player @ Watched { presence, tally, transport, .. }) = player else {
        return draw_parts(Vec::new(), area, canvas);
    };
    let style = if player.is_in_trouble() { theme::BAD } else { theme::PLAIN };
    let name = shortened(presence.who.name.as_str(), area.width / 3);
    let name = format!("{name} {}", by_id(presence.who.id));
    let mut parts = vec![Span::styled(name, theme::STRONG.patch(style))];
    let (refused, commands) = (tally.of_player.refused, tally.of_player.sent);
    let trouble = [
        tally.last_refusal.map(|code| text!(lang, "screen-last-refusal", code)),
        Some(text!(lang, "screen-refused-of", refused, commands)),
        player.is_slowed.then(|| text!(lang, "page-host-slowed").into()),
    ];
    parts.extend(trouble.into_iter().flatten().map(|text| Span::styled(text, style)));
    parts.push(faint(format!("{} {}", <&str>::from(transport), presence.who.peer.ip())));

    draw_parts(parts, area, canvas);
}

/// Writes the parts in a row, and leaves out those that no longer fit.
fn draw_parts(parts: Vec<Span<'static>>, area: Rect, canvas: &mut Canvas<'_>) {
    let area = area.inner(Margin::new(1, 0));
    let (mut line, mut room) = (Line::default(), area.width);
    for part in parts.into_iter().filter(|part| !part.content.is_empty()) {
        let gap = faint(if line.spans.is_empty() { "" } else { " · " });
        if let Some(left) = room.checked_sub(width_of(&gap.content) + width_of(&part.content)) {
            room = left;
            line.spans.extend([gap, part]);
        }
    }
    canvas.widget(area, line);
}
