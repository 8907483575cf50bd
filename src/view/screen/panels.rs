//! Draws the title bar, the menu, and the panels beside the board.

use unicode_segmentation::UnicodeSegmentation;
use unicode_width::UnicodeWidthStr;

use super::frame::{Frame, clip};
use super::style::Style;
use crate::game::{Hunt, Seen};
use crate::ids::GameId;
use crate::leaderboard::TopTen;
use crate::locale::{Lang, text};
use crate::matches::Stakes;
use crate::view::board::write_compact;
use crate::view::event::GameEvent;
use crate::view::state::{ActivityKind, Prompt, ViewState};
use crate::view::symbol::Look;
use crate::view::text::{Writer, menu_items, title, variant_name};

/// A list beside the board is left out if it would be narrower than this.
pub const MIN_LIST_WIDTH: usize = 18;
const MAX_LIST_WIDTH: usize = 32;

const LOGO: [&str; 5] = [
    r"   _                                          _",
    r"  | |_ _ __ ___  __ _ ___ _   _ _ __ ___  __| |",
    r"  | __| '__/ _ \/ _` / __| | | | '__/ _ \/ _` |",
    r"  | |_| | |  __/ (_| \__ \ |_| | | |  __/ (_| |",
    r"   \__|_|  \___|\__,_|___/\__,_|_|  \___|\__,_|",
];

pub fn title_bar(view_state: &ViewState, lang: Lang, width: usize) -> Frame {
    let note = match &view_state.activity {
        ActivityKind::Playing(Stakes::Challenge(_)) => text!(lang, "history-challenge"),
        ActivityKind::Playing(stakes) if stakes.is_ranked() => text!(lang, "screen-ranked"),
        ActivityKind::Playing(_) => text!(lang, "screen-unranked"),
        ActivityKind::Duelling if view_state.duel.as_ref().is_some_and(|it| it.is_rated) => {
            text!(lang, "stakes-rated-duel")
        }
        ActivityKind::Watching(Some(name)) | ActivityKind::Replaying { name, .. } => name.as_str(),
        _ => view_state.race.as_ref().map_or("", |race| race.standings.code.as_str()),
    };
    let race_kind = view_state.race.as_ref().map(|race| race.standings.kind);
    let kind = view_state.board.as_ref().map(|seen| seen.kind).or(race_kind);
    let game = match view_state.prompt {
        Prompt::Size(variant) => variant_name(variant, lang.into()).into(),
        _ => kind.map(|kind| title(kind, lang)).unwrap_or_default(),
    };
    let product = if width < 60 && !game.is_empty() { "" } else { "treasured" };
    let mut left = Frame::default();
    let parts = [product, &game, note].into_iter().filter(|part| !part.is_empty());
    for (index, part) in parts.enumerate() {
        left.put(Style::Bar, if index == 0 { " " } else { " | " });
        left.put(Style::Bar, part);
    }
    left.end_line();
    // A room's screen may be on a wall, so the code shows only during the player's own game.
    let is_playing = view_state.race.is_none() || view_state.prompt.is_to_move();
    let right = match view_state.resume_code.filter(|_| is_playing) {
        Some(code) => Writer::text_of(&GameEvent::ResumeCode { code }, lang),
        None => view_state.name.to_string(),
    };
    let room = width.saturating_sub(right.width() + 1);
    let mut frame = Frame::default();
    left.rows().for_each(|row| frame.paste(row, room.saturating_sub(1)));
    frame.pad_to(Style::Bar, room);
    frame.put(Style::Bar, &right);
    frame.line(Style::Bar, " ");
    frame
}

/// The things to choose from at this prompt.
pub fn choices(prompt: Prompt, lang: Lang) -> Vec<(&'static str, &'static str)> {
    let count = match prompt {
        Prompt::Menu => menu_items(lang).len(),
        Prompt::Variant => 2,
        _ => 0,
    };
    menu_items(lang)[..count].to_vec()
}

/// Draws the menu, and also returns the row of its first choice.
pub fn menu(
    prompt: Prompt,
    chosen: usize,
    lang: Lang,
    [width, height]: [usize; 2],
) -> (Frame, usize) {
    let mut frame = Frame::default();
    if height >= LOGO.len() + 6 && width > LOGO[0].len() {
        LOGO.iter().for_each(|line| frame.line(Style::Accent, line));
    }
    frame.end_line();
    let first = frame.height();
    for (index, (name, about)) in choices(prompt, lang).into_iter().enumerate() {
        let (pointer, style) =
            if index == chosen { (" >", Style::Bar) } else { ("  ", Style::Strong) };
        frame.put(Style::Accent, pointer);
        frame.put(style, &format!(" {}  {name:13}", index + 1));
        frame.line(Style::Plain, &format!(" {about}"));
    }
    (frame, first)
}

/// Draws each diamond's distance and how the last step changed it, with the legend below.
pub fn trends(hunt: &Hunt, legend: &str, lang: Lang) -> Frame {
    let mut frame = Frame::default();
    frame.end_line();
    frame.put(Style::Strong, text!(lang, "screen-distances"));
    // The panel is as wide as its longest line can be, so that what stands beside it keeps still.
    frame.pad_to(Style::Plain, 17);
    frame.end_line();
    for (number, (now, before)) in
        (1..).zip(hunt.distances().into_iter().zip(hunt.earlier_distances()))
    {
        frame.format(Style::Faint, format_args!("{number}: "));
        let Some(steps) = now else {
            frame.line(Style::Good, text!(lang, "screen-found"));
            continue;
        };
        frame.format(Style::Strong, format_args!("{steps:2} "));
        match now.cmp(&before) {
            // A caught hunter was sent back to the start, so the change tells nothing.
            _ if hunt.caught_at().is_some() => frame.end_line(),
            std::cmp::Ordering::Less => frame.line(Style::Good, text!(lang, "screen-closer")),
            std::cmp::Ordering::Greater => frame.line(Style::Bad, text!(lang, "screen-farther")),
            std::cmp::Ordering::Equal => frame.end_line(),
        }
    }
    if !legend.is_empty() {
        frame.end_line();
        legend.split(", ").for_each(|part| frame.line(Style::Faint, part));
    }
    frame
}

pub fn top_ten(table: &TopTen, own: Option<GameId>, lang: Lang, width: usize) -> Frame {
    let mut frame = heading(text!(lang, "screen-top-ten"));
    if table.entries.is_empty() {
        frame.line(Style::Faint, &Writer::collect(lang, |writer| writer.empty_table()));
    }
    for (rank, entry) in (1..).zip(table.entries.iter()) {
        let (name, score) = (entry.name.as_str(), entry.score.to_string());
        list_row(&mut frame, rank, name, &score, own == Some(entry.id), width.min(MAX_LIST_WIDTH));
    }
    frame
}

pub fn finished_round(seen: &Seen, lang: Lang) -> Frame {
    let mut frame = heading(text!(lang, "screen-last-round"));
    let mut board = String::new();
    write_compact(seen, Look::bare(lang), &mut board);
    board.lines().for_each(|row| frame.line(Style::Plain, row));
    frame
}

fn heading(text: &str) -> Frame {
    let mut frame = Frame::default();
    frame.end_line();
    frame.line(Style::Strong, text);
    frame
}

pub fn list_row(
    frame: &mut Frame,
    rank: usize,
    name: &str,
    figure: &str,
    is_own: bool,
    width: usize,
) {
    let style = if is_own { Style::Accent } else { Style::Plain };
    let end = width.saturating_sub(figure.width());
    let (rank_style, sign) = if is_own { (style, '>') } else { (Style::Faint, '.') };
    frame.format(rank_style, format_args!("{rank:2}{sign} "));
    let room = end.saturating_sub(frame.column() + 1);
    if name.width() <= room {
        frame.put(style, name);
    } else {
        // Names often differ only at their end, as do the numbers of namesakes.
        let tail =
            name.grapheme_indices(true).rev().take(3).last().map_or("", |(at, _)| &name[at..]);
        let short = format!("{}~{tail}", clip(name, room.saturating_sub(tail.width() + 1)));
        frame.put(style, clip(&short, room));
    }
    frame.pad_to(Style::Plain, end);
    frame.line(style, figure);
}
