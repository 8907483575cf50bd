//! The grid of cards, one for each player. It scrolls by whole rows to its selection.

use std::sync::Arc;

use ratatui_core::layout::{Position, Rect, Size};
use ratatui_core::text::{Line, Span};
use ratatui_widgets::paragraph::Paragraph;

use crate::game::{Direction, Kind};
use crate::hall::{Doing, Watched};
use crate::ids::PlayerId;
use crate::locale::{Lang, text};
use crate::view::screen::board::{Scale, SmallBoard};
use crate::view::screen::rows::{faint, progress};
use crate::view::screen::ui::{Canvas, List, Palette, padded, theme, width_of, wrapped};
use crate::view::symbol::Look;
use crate::view::terminal::{Button, Key};
use crate::view::text::game_name;

/// A card has the name and the game above its board.
const HEAD: u16 = 2;
/// The grid begins this far from the window's edge, and as far from what stands beside it.
const MARGIN: u16 = 1;

#[derive(Default)]
pub struct Grid {
    /// Until the host has chosen, the first player is selected, who is in trouble if anybody is.
    chosen: Option<PlayerId>,
    /// The first row in sight, and how many cards were last drawn side by side and in all.
    first_row: usize,
    columns: usize,
    capacity: usize,
    /// Where the cards in sight were last drawn.
    cards: Vec<(Rect, PlayerId)>,
}

impl Grid {
    pub fn selected(&self, players: &[Watched]) -> usize {
        players.iter().position(|it| Some(it.presence.who.id) == self.chosen).unwrap_or(0)
    }

    /// Selects the card at this place, and returns whether there is one.
    pub fn click(&mut self, at: Position) -> bool {
        let clicked = self.cards.iter().find(|(card, _)| card.contains(at));
        self.chosen = clicked.map(|(_, player)| *player).or(self.chosen);
        clicked.is_some()
    }

    /// Moves the selection, and returns whether the key was one that does.
    pub fn key(&mut self, key: Key, players: &[Watched]) -> bool {
        let (row, page) = (self.columns as isize, self.capacity as isize);
        let step = match key {
            Key::Arrow(Direction::Left) | Key::BackTab => -1,
            Key::Arrow(Direction::Right) | Key::Tab => 1,
            Key::Arrow(Direction::Up) | Key::Click { button: Button::WheelUp, .. } => -row,
            Key::Arrow(Direction::Down) | Key::Click { button: Button::WheelDown, .. } => row,
            Key::PageUp => -page,
            Key::PageDown => page,
            Key::Home => isize::MIN,
            Key::End => isize::MAX,
            _ => return false,
        };
        let index = self.selected(players).saturating_add_signed(step);
        self.chosen = players.get(index).or(players.last()).map(|it| it.presence.who.id);
        true
    }

    pub fn draw(&mut self, players: &[Watched], area: Rect, lang: Lang, canvas: &mut Canvas<'_>) {
        self.cards.clear();
        if players.is_empty() {
            return List::default().or_else(text!(lang, "page-host-nobody")).show(area, canvas);
        }
        let scale = scale_in(area, players.len(), canvas.palette());
        let (columns, rows) = fit(area, scale);
        let selected = self.selected(players);
        let (selected_row, all_rows) = (selected / columns, players.len().div_ceil(columns));
        (self.columns, self.capacity) = (columns, columns * rows);
        self.first_row = (self.first_row.min(all_rows.saturating_sub(rows)))
            .clamp((selected_row + 1).saturating_sub(rows), selected_row);

        // An empty place is a part too, so that a player who comes or goes seldom redraws the window.
        let first = self.first_row * columns;
        let Size { width, height } = pitch(scale);
        let gap = u16::from(all_rows * usize::from(height + 1) <= area.height.into());
        for place in 0..columns * rows.min(all_rows) {
            let (column, row) = ((place % columns) as u16, (place / columns) as u16);
            let (x, y) = (area.x + MARGIN + column * width, area.y + gap + row * (height + gap));
            let card = Rect::new(x, y, width - 1, height).intersection(area);
            match players.get(first + place) {
                Some(player) => {
                    self.cards.push((card, player.presence.who.id));
                    Card { player, is_selected: first + place == selected, scale, lang }
                        .draw(card, canvas)
                }
                None => canvas.part(card, (), |_| {}),
            }
        }
        let signs = [
            (first > 0, area.y, "↑"),
            (first + self.capacity < players.len(), area.bottom() - 1, "↓"),
        ];
        for (has_more, y, sign) in signs {
            let sign = Span::styled(if has_more { sign } else { "" }, theme::ACCENT);
            canvas.widget(Rect::new(area.right() - 1, y, 1, 1), sign);
        }
    }
}

/// The height that the cards of so many players take in this room.
pub fn height_in(room: Rect, players: usize, palette: Palette) -> u16 {
    let scale = scale_in(room, players, palette);
    let (columns, rows) = fit(room, scale);
    (players.div_ceil(columns).clamp(1, rows) as u16 * pitch(scale).height).min(room.height)
}

/// The boards are large if all of them fit that way.
fn scale_in(room: Rect, players: usize, palette: Palette) -> Scale {
    let (columns, rows) = fit(room, Scale::Large);
    let fits = players <= columns * rows && pitch(Scale::Large).height <= room.height;
    if fits { Scale::Large } else { Scale::smallest(palette) }
}

/// The columns and rows of cards that fit. A card that does not is cut off.
fn fit(room: Rect, scale: Scale) -> (usize, usize) {
    let Size { width, height } = pitch(scale);
    let columns = room.width.saturating_sub(MARGIN) / width;
    (columns.max(1).into(), (room.height / height).max(1).into())
}

fn pitch(scale: Scale) -> Size {
    Size::new(scale.size().width + 1, scale.size().height + HEAD)
}

/// What has been found of how much, if the player is at a board that may not be shown.
pub fn secret_progress(player: &Watched) -> Option<(u16, u16)> {
    match player.presence.doing {
        Doing::Playing { kind, found, .. } | Doing::Racing { kind, found, .. }
            if player.game.is_none() =>
        {
            Some((found, kind.to_find()))
        }
        _ => None,
    }
}

struct Card<'a> {
    player: &'a Watched,
    is_selected: bool,
    scale: Scale,
    lang: Lang,
}

impl Card<'_> {
    fn draw(&self, area: Rect, canvas: &mut Canvas<'_>) {
        let Self { player, scale, lang, .. } = *self;
        let lines = self.lines(area.width);
        let game = player.game.as_ref();
        // The last overview has kept its boards alive until now, so a changed one has a new address.
        let board = game.map(|game| (game.id, Arc::as_ptr(&game.seen), game.seen.score()));
        canvas.part(area, (lines.clone(), board, scale), |canvas| {
            canvas.render(area, Paragraph::new(lines));
            let Some(game) = game else { return };
            let look = Look { trail: true, ..Look::bare(lang) };
            let board = SmallBoard { seen: &game.seen, look, scale, palette: canvas.palette() };
            let below = Rect { y: area.y + HEAD, height: area.height.saturating_sub(HEAD), ..area };
            canvas.paint(|buffer| board.draw(below, buffer));
        });
    }

    fn lines(&self, width: u16) -> Vec<Line<'static>> {
        let Self { player, lang, .. } = *self;
        let (mark, style) = match player.is_in_trouble() {
            true => ("! ", theme::BAD),
            false => ("", theme::STRONG),
        };
        let name = padded(&format!("{mark}{}", player.presence.who.name), width);
        let style = if self.is_selected { theme::SELECTED } else { style };
        let mut lines = vec![Line::styled(name, style)];
        let idle = |what: &str| wrapped(&[(theme::FAINT, what.into())], width);
        let game = |kind: Kind, score: String| game_line(game_name(kind, lang), score, width);
        match (player.presence.doing, &player.game) {
            (Doing::Duelling { kind, found: Some([own, other]), .. }, _) => {
                lines.push(game(kind, format!("{own}:{other}")))
            }
            (_, Some(shown)) => lines.push(game(shown.seen.kind, shown.seen.score().to_string())),
            (Doing::Playing { kind, score, .. }, _) => lines.push(game(kind, score.to_string())),
            (Doing::Racing { score, .. }, _) => {
                lines.push(game_line(text!(lang, "history-race"), score.to_string(), width))
            }
            (Doing::Duelling { .. }, _) => lines.extend(idle(text!(lang, "screen-seeks-duel"))),
            (Doing::Watching, _) => lines.extend(idle(text!(lang, "page-is-watching"))),
            (Doing::Nothing, _) => lines.extend(idle(text!(lang, "page-at-menu"))),
        }
        lines.extend(secret_progress(player).map(|(found, all)| progress(found, all).into()));
        lines
    }
}

/// The board shows which game it is, so of a long name the start is enough.
fn game_line(name: &str, score: String, width: u16) -> Line<'static> {
    let room = width.saturating_sub(width_of(&score) + 1);
    let name = String::from_iter(name.chars().take(room.into()));
    vec![faint(name + " "), score.into()].into()
}
