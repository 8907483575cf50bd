//! The wall, for a projector that has only a terminal. Whatever does not fit takes turns.

use qrcode::{Color, EcLevel, QrCode};
use ratatui_core::layout::Constraint::{Fill, Length};
use ratatui_core::layout::{Layout, Rect};
use ratatui_core::text::{Line as TextLine, Span};
use ratatui_widgets::paragraph::Paragraph;

use super::{Heading, Page};
use crate::command::{Command, ListCommand};
use crate::game::Board;
use crate::locale::text;
use crate::view::event::{Event, WatchEvent};
use crate::view::screen::board::{BoardView, Highlight, Viewport, sign};
use crate::view::screen::context::Context;
use crate::view::screen::rows::{self, faint, plain, strong};
use crate::view::screen::ui::pixels::{Bitmap, banner_height, draw_banner};
use crate::view::screen::ui::{
    Canvas, Column, List, Lists, Row, cut, draw_messages, inner, theme, width_of, wrapped,
};
use crate::view::state::ViewState;
use crate::view::symbol::{Look, Symbol};
use crate::view::text::joined;
use crate::view::wall::{DuelCard, Line, MainCard, RoundCard, Table, Wall};

/// Pages turn after this many refreshes, which come each second.
const REFRESHES_A_PAGE: usize = 8;
/// The side column is as wide as the QR code of a usual address, with its margin.
const SIDE_WIDTH: u16 = 35;
const TABLE_WIDTH: u16 = 32;
const TABLE_HEIGHT: u16 = 12;
const ROUND_WIDTH: u16 = 36;
const FLOW_WIDTH: u16 = 24;
/// A scanner needs this many light modules around a code.
const QUIET_ZONE: usize = 2;

#[derive(Default)]
pub struct WallPage {
    wall: Option<Box<Wall>>,
    refreshes: usize,
}

impl Page for WallPage {
    fn heading<'a>(&'a self, cx: &Context<'a>) -> Heading<'a> {
        text!(cx.lang, "scoreboard-leaderboard").into()
    }

    /// The news is in the wall itself.
    fn take(&mut self, event: &Event, _: &ViewState) -> bool {
        let Event::Watch(WatchEvent::Wall(wall)) = event else {
            return matches!(event, Event::News(_));
        };
        let key = |wall: &Wall| wall.card.as_ref().map(|card| card.paging_key.clone());
        let is_same_subject = self.wall.as_deref().map(key) == Some(key(wall));
        self.refreshes = if is_same_subject { self.refreshes + 1 } else { 0 };
        self.wall = Some(wall.clone());
        true
    }

    fn refresh(&self, _: &Context<'_>) -> Vec<Command> {
        vec![Command::List(ListCommand::Wall)]
    }

    fn draw(&mut self, _: &Lists, area: Rect, cx: &Context<'_>, canvas: &mut Canvas<'_>) {
        let Some(wall) = self.wall.as_deref() else { return };
        let turn = self.refreshes / REFRESHES_A_PAGE;
        let news = wall.news.get(turn % wall.news.len().max(1));
        // A tournament that runs needs all the room, unless there is plenty and latecomers can enter.
        if !wall.rounds.is_empty() && (wall.join_code().is_none() || area.width < 4 * SIDE_WIDTH) {
            return draw_results(wall, turn, draw_news(news, area, canvas), cx, canvas);
        }
        if area.width < 2 * SIDE_WIDTH {
            // A narrow window shows the way in and the results by turns.
            return match turn % 2 {
                0 => draw_results(
                    wall,
                    turn / 2,
                    draw_news(wall.news.first(), area, canvas),
                    cx,
                    canvas,
                ),
                _ => draw_invitation(wall, area, cx, canvas),
            };
        }
        let is_huge = area.width >= 200 && area.height >= 60;
        let side_width = if is_huge { 2 * SIDE_WIDTH } else { SIDE_WIDTH };
        let [main, invitation] = Layout::horizontal([Fill(1), Length(side_width)]).areas(area);
        let main = draw_news(news, main, canvas);
        draw_invitation(wall, invitation, cx, canvas);
        let has_both =
            (wall.card.is_some() || wall.duel.is_some()) && !wall.tables.slots.is_empty();
        if has_both && wall.rounds.is_empty() && main.width >= 3 * TABLE_WIDTH {
            let width = if wall.are_tables_beside { TABLE_WIDTH } else { main.width / 2 };
            let [card, tables] = Layout::horizontal([Fill(1), Length(width)]).areas(main);
            draw_results(wall, turn, card, cx, canvas);
            draw_tables(wall, turn, tables, canvas);
        } else if has_both && !wall.are_tables_beside && turn % 2 == 1 {
            // A small room of some players' own must not keep the tables off the wall.
            draw_tables(wall, turn / 2, main, canvas);
        } else {
            draw_results(wall, turn, main, cx, canvas);
        }
    }
}

/// Draws an item of the news at the bottom of `area`, and returns what is left of that.
fn draw_news(item: Option<&String>, area: Rect, canvas: &mut Canvas<'_>) -> Rect {
    let text = Vec::from_iter(item.map(|item| (theme::ACCENT, item.clone())));
    draw_messages(&text, area, canvas)
}

fn draw_results(wall: &Wall, turn: usize, area: Rect, cx: &Context<'_>, canvas: &mut Canvas<'_>) {
    match (&wall.duel, &wall.card) {
        (_, Some(card)) if !wall.rounds.is_empty() => {
            draw_tournament(wall, card, turn, area, cx, canvas)
        }
        (Some(duel), _) => draw_duel(duel, area, cx, canvas),
        (_, Some(card)) => draw_card(card, turn, area, cx, canvas),
        _ if wall.tables.slots.is_empty() => {
            List::default().or_else(text!(cx.lang, "scoreboard-no-results")).show(area, canvas)
        }
        _ => draw_tables(wall, turn, area, canvas),
    }
}

fn draw_card(card: &MainCard, turn: usize, area: Rect, cx: &Context<'_>, canvas: &mut Canvas<'_>) {
    let code_height = banner_height(area.height.saturating_sub(16), canvas);
    let [code_area, area] = Layout::vertical([Length(code_height), Fill(1)]).areas(area);
    draw_banner(&card.code, code_area, canvas);
    let mut list = List::new(format!("{} {}", card.heading, card.code), [])
        .with_intro(theme::STRONG, card.facts.join(" · "));
    if card.champion.is_some() {
        list = list.with_intro(theme::ACCENT, format!("◆ {} ◆", card.phase));
    } else {
        list.intro[0].1 += &format!(" · {}", card.phase);
    }
    if card.call_to_action.is_some() {
        list = list.with_intro(theme::ACCENT, text!(cx.lang, "screen-type-join", code = card.code));
    }
    // The racers need the room more, if there is little.
    if !card.series.is_empty() && area.height >= TABLE_HEIGHT {
        let leader = |line: &Line| format!("{} ({})", line.name, line.score);
        let leaders = Vec::from_iter(card.series.iter().take(MainCard::LEADERS).map(leader));
        let text = format!("{}: {}", text!(cx.lang, "race-overall"), leaders.join(", "));
        list = list.with_intro(theme::FAINT, text);
    }
    let room = inner(area);
    let rows = usize::from(room.height.saturating_sub(list.height(area.width) - 1)).max(1);
    let a_page = rows * usize::from(((room.width + 1) / (FLOW_WIDTH + 1)).max(1));
    let lines = Vec::from_iter(card.podium.iter().chain(&card.lines));
    let series = Vec::from_iter(card.series.iter().filter(|_| card.is_between_races));
    let results = lines.chunks(a_page).map(|page| (page, &*card.caption));
    let pages = Vec::from_iter(
        results.chain(series.chunks(a_page).map(|page| (page, text!(cx.lang, "race-overall")))),
    );
    match pages.get(turn % pages.len().max(1)) {
        Some((page, caption)) => {
            list = List {
                intro: list.intro,
                note: (*caption).into(),
                ..lines_list(list.title, page.iter().copied())
            };
        }
        None => list = list.or_else(text!(cx.lang, "scoreboard-nobody-yet")),
    }
    list.show(area, canvas);
}

/// The closest duel has the right third. The lists share the rest, and take turns if they have to.
fn draw_tournament(
    wall: &Wall,
    card: &MainCard,
    turn: usize,
    area: Rect,
    cx: &Context<'_>,
    canvas: &mut Canvas<'_>,
) {
    let join = card.call_to_action.map(|_| text!(cx.lang, "screen-type-join", code = card.code));
    let heading =
        [format!("{} {}", card.heading, card.code), card.phase.clone()].into_iter().chain(join);
    let area = draw_messages(&[(theme::STRONG, joined(heading, " · "))], area, canvas);
    let duel = wall.duel.as_ref().filter(|_| area.width >= 2 * SIDE_WIDTH);
    let [area, board] =
        Layout::horizontal([Fill(1), Length(duel.map_or(0, |_| (area.width / 3).max(SIDE_WIDTH)))])
            .areas(area);
    if let Some(duel) = duel {
        draw_duel(duel, board, cx, canvas);
    }

    let rows = usize::from(inner(area).height).max(1);
    let columns = usize::from(area.width / ROUND_WIDTH).max(1);
    // A bracket's earlier rounds are shown only as far as there is room for them.
    let rounds = &wall.rounds[wall.rounds.len().saturating_sub(columns)..];
    let pages_of = |round: &RoundCard| {
        Vec::from_iter(round.pairings.chunks(rows).map(|page| {
            List::table(&round.heading, rows::PAIRING_COLUMNS, page.iter().map(rows::pairing))
        }))
    };
    let mut panels = Vec::from_iter(rounds.iter().map(pages_of));
    if !wall.is_bracket {
        let heading = text!(cx.lang, "page-standings");
        let pages = card.lines.chunks(rows).map(|page| lines_list(heading.into(), page.iter()));
        if panels.len() < columns {
            panels.push(pages.collect());
        } else {
            panels[0].extend(pages);
        }
    }
    let places = Layout::horizontal(vec![Fill(1); panels.len()]).split(area);
    for (pages, &place) in panels.iter().zip(places.iter()) {
        if let Some(page) = pages.get(turn % pages.len().max(1)) {
            page.show(place, canvas);
        }
    }
}

pub(super) fn draw_duel(duel: &DuelCard, area: Rect, cx: &Context<'_>, canvas: &mut Canvas<'_>) {
    let sides =
        duel.sides.iter().zip([Symbol::Treasure, Symbol::TheirTreasure]).map(|(side, symbol)| {
            Row::cells([plain(sign(symbol)), plain(&side.name), strong(side.found)])
                .own_if(side.is_to_dig)
        });
    let list = List::table(format!("{} {}", duel.heading, duel.code), rows::RANKING_COLUMNS, sides);
    let [above, board] = Layout::vertical([Length(4), Fill(1)]).areas(area);
    List { note: duel.phase.clone(), ..list }.show(above, canvas);
    let last_dig = match &duel.seen.board {
        Board::Field(field) => field.last_dig(),
        Board::Hunt(_) => None,
    };
    let highlights = Vec::from_iter(last_dig.map(|cell| (cell, Highlight::LastDig)));
    let view = BoardView {
        seen: &duel.seen,
        look: Look::bare(cx.lang),
        highlights: &highlights,
        title: if width_of(&duel.facts) + 6 <= board.width { &duel.facts } else { "" },
        needs_box: false,
    };
    Viewport::around(last_dig.unwrap_or_default()).draw(&view, board, canvas);
}

/// Fills `area` with a grid of tables.
fn draw_tables(wall: &Wall, turn: usize, area: Rect, canvas: &mut Canvas<'_>) {
    let slots = &wall.tables.slots;
    let columns = usize::from(area.width / TABLE_WIDTH).clamp(1, slots.len().max(1));
    let rows =
        usize::from(area.height / TABLE_HEIGHT).clamp(1, slots.len().div_ceil(columns).max(1));
    let pages = slots.len().div_ceil(columns * rows).max(1);
    let shown = slots.iter().skip(turn % pages * columns * rows);
    let strips = Layout::vertical(vec![Fill(1); rows]).split(area);
    let places = strips
        .iter()
        .flat_map(|strip| Layout::horizontal(vec![Fill(1); columns]).split(*strip).to_vec());
    for (slot, place) in shown.zip(places) {
        let Table { label, game, unit, lines, more, .. } = &slot[turn / pages % slot.len()];
        let mut list = lines_list(game.clone(), lines.iter());
        list.note = (*unit).into();
        list.rows.splice(..0, [Row::label(faint(label))]);
        list.rows.extend(more.iter().map(|more| Row::label(faint(more))));
        list.show(place, canvas);
    }
}

fn lines_list<'a>(title: String, lines: impl Iterator<Item = &'a Line>) -> List {
    let row = |line: &Line| {
        let place =
            line.place.map(|place| if line.has_medal { rows::place(place) } else { faint(place) });
        let name = if line.has_medal { strong(&line.name) } else { plain(&line.name) };
        let progress = line.progress.map(|(found, of)| rows::progress(found, of));
        Row::cells([
            place.unwrap_or_default(),
            name,
            progress.unwrap_or_default(),
            faint(line.note),
            strong(&line.score),
        ])
    };
    use Column::{Extra, Name, Right};
    let list = List::table(title, &[Right, Name, Extra, Extra, Right], lines.map(row));
    List { flow_width: Some(FLOW_WIDTH), ..list }
}

/// Draws the QR code if it fits, and below it the ways in, which matter more.
fn draw_invitation(wall: &Wall, area: Rect, cx: &Context<'_>, canvas: &mut Canvas<'_>) {
    let invitation = &wall.invitation;
    let ways = [
        invitation.web.as_ref(),
        invitation.ssh.as_ref(),
        Some(&invitation.telnet),
        Some(&invitation.nc),
    ];
    let mut text =
        Vec::from_iter(ways.into_iter().flatten().map(|way| (theme::STRONG, way.clone())));
    let link = wall.link().filter(|_| canvas.palette().has_unicode);
    let call = wall.card.as_ref().and_then(|card| card.call_to_action);
    canvas.part(area, (&text.clone(), &link, call, wall.players, cx.lang), |canvas| {
        let ways_height = wrapped(&text, area.width).len() as u16;
        let room = Rect { height: area.height.saturating_sub(ways_height), ..area };
        let code = link.as_deref().and_then(qr_code).filter(|code| code.scale_for(room) > 0);
        let scale = code.as_ref().map_or(0, |code| code.scale_for(room));
        let size = code.as_ref().map(|code| code.size(scale)).unwrap_or_default();
        let picture =
            Rect::new(area.x + (area.width - size.width) / 2, area.y, size.width, size.height);
        if let Some(code) = code {
            canvas.paint(|buffer| {
                buffer.set_style(picture, theme::PLAIN.bg(theme::WHITE));
                code.draw(scale, theme::BLACK, picture, buffer);
            });
            if size.height + ways_height < area.height {
                text.insert(
                    0,
                    (
                        theme::ACCENT,
                        call.unwrap_or(text!(cx.lang, "scoreboard-scan-to-play")).into(),
                    ),
                );
            }
        }
        let below = Rect { y: picture.bottom(), height: area.height - size.height, ..area };
        let mut lines = wrapped(&text, area.width);
        cut(&mut lines, below.height.into(), area.width);
        let players = format!("{}: {}", text!(cx.lang, "scoreboard-players"), wall.players);
        lines.extend([TextLine::default(), Span::styled(players, theme::FAINT).into()]);
        canvas.render(below, Paragraph::new(lines).centered());
    });
}

fn qr_code(link: &str) -> Option<Bitmap> {
    let code = QrCode::with_error_correction_level(link, EcLevel::L).ok()?;
    let width = code.width() + 2 * QUIET_ZONE;
    let inside = |at: usize| at.checked_sub(QUIET_ZONE).filter(|&at| at < code.width());
    let is_dark = |at: usize| {
        inside(at % width).zip(inside(at / width)).is_some_and(|it| code[it] == Color::Dark)
    };
    Some(Bitmap::new(width as u16, (0..width * width).map(is_dark).collect()))
}
