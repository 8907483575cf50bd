//! Shows what a game is like: a corner of a board, and its rules in a sentence or two.

use ratatui_core::layout::Rect;
use ratatui_widgets::paragraph::Paragraph;

use crate::game::{Kind, Variant};
use crate::locale::{Lang, text};
use crate::view::screen::board::{Skin, Tile, pitch_at};
use crate::view::screen::ui::{Canvas, block, cut, inner, theme, wrapped};
use crate::view::symbol::Symbol;
use crate::view::text::game_name;

const ROWS: u16 = 4;
const COLS: u16 = 4;
/// The text keeps at least this many columns beside the picture.
const TEXT_WIDTH: u16 = 24;

pub fn draw(kind: Kind, area: Rect, lang: Lang, canvas: &mut Canvas<'_>) {
    canvas.part(area, (kind, lang), |canvas| {
        canvas.render(area, block(game_name(kind, lang), false, area.width));
        let room = inner(area);
        let scale = (room.height / ROWS).min(room.width.saturating_sub(TEXT_WIDTH) / (2 * COLS));
        let pitch = pitch_at(scale.clamp(1, 9), 1);
        let top = room.y + room.height.saturating_sub(ROWS * pitch.height).div_ceil(2);
        let skin = Skin::new(kind, false, canvas.palette());
        for (y, row) in (0..).zip(picture(kind)) {
            for (x, sign) in (0..).zip(row.bytes()) {
                let place = Rect::new(
                    room.x + x * pitch.width,
                    top + y * pitch.height,
                    pitch.width,
                    pitch.height,
                );
                let tile = Tile { symbol: symbol(sign, lang), highlight: None };
                if place.intersection(room) == place {
                    canvas.paint(|buffer| tile.draw(skin, place, buffer));
                }
            }
        }
        let indent = (COLS * pitch.width + 2).min(room.width);
        let width = (room.width - indent).min(60);
        let mut text = vec![(theme::PLAIN, about(kind, lang).to_owned())];
        let whole = [&text[..], &[(theme::FAINT, format!("\n{}", rules(kind, lang)))]].concat();
        if wrapped(&whole, width).len() <= room.height.into() {
            text = whole;
        }
        let mut lines = wrapped(&text, width);
        cut(&mut lines, room.height.into(), width);
        let height = lines.len() as u16;
        let y = room.y + (room.height - height) / 2;
        canvas.render(Rect::new(room.x + indent, y, width, height), Paragraph::new(lines));
    });
}

/// The rules in brief. They name no keys and no signs, which the screen shows itself.
pub fn rules(kind: Kind, lang: Lang) -> &'static str {
    match (kind, kind.variant()) {
        (Kind::Duel(_), _) => text!(lang, "page-duel-rules"),
        (_, Some(Variant::Dig)) => text!(lang, "page-dig-rules"),
        (_, Some(Variant::Hotcold)) => text!(lang, "page-hotcold-rules"),
        (_, None) => text!(lang, "page-hunt-rules"),
    }
}

fn about(kind: Kind, lang: Lang) -> &'static str {
    match kind {
        Kind::Field(Variant::Dig, _) => text!(lang, "page-dig-about"),
        Kind::Field(Variant::Hotcold, _) => text!(lang, "page-hotcold-about"),
        Kind::Championship(_) => text!(lang, "page-championship-about"),
        Kind::Hunt => text!(lang, "page-hunt-about"),
        Kind::Duel(_) => text!(lang, "page-duel-about"),
    }
}

/// Each picture is a position that its game could have.
fn picture(kind: Kind) -> [&'static str; ROWS as usize] {
    match kind {
        Kind::Field(Variant::Dig, _) => [".100", "*211", "..*1", "...."],
        Kind::Field(Variant::Hotcold, _) => ["4.2.", "..1.", ".1*.", "3..2"],
        Kind::Championship(_) => ["**3.", ".5*.", "..*3", "2*.."],
        Kind::Hunt => ["*oo.", ".Go.", "..oH", "...."],
        Kind::Duel(_) => ["*21.", "2#2.", ".3*.", ".#.."],
    }
}

fn symbol(sign: u8, lang: Lang) -> Symbol {
    match sign {
        b'0'..=b'9' => Symbol::Clue(sign - b'0'),
        b'*' => Symbol::Treasure,
        b'#' => Symbol::TheirTreasure,
        b'o' => Symbol::Walked,
        b'H' => Symbol::Hunter,
        b'G' => Symbol::guard(lang),
        _ => Symbol::Closed,
    }
}
