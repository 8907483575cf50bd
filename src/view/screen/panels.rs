//! The blocks around the board.

use unicode_segmentation::UnicodeSegmentation;
use unicode_width::UnicodeWidthStr;

use super::frame::{self, Frame, clip};
use super::ink::Ink;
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

/// A list beside the board is left out if it would be narrower.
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
        ActivityKind::Duelling { .. } if view_state.duel.as_ref().is_some_and(|it| it.is_rated) => {
            text!(lang, "stakes-rated-duel")
        }
        ActivityKind::Watching(Some(name)) | ActivityKind::Replaying { name, .. } => name.as_str(),
        _ => view_state.race.as_ref().map_or("", |race| race.standings.code.as_str()),
    };
    let kind = view_state
        .board
        .as_ref()
        .map(|seen| seen.kind)
        .or(view_state.race.as_ref().map(|r| r.standings.kind));
    let game = match view_state.prompt {
        Prompt::Size(variant) => variant_name(variant, lang.into()).into(),
        _ => kind.map(|kind| title(kind, lang)).unwrap_or_default(),
    };
    let product = if width < 60 && !game.is_empty() { "" } else { "treasured" };
    let mut left = Frame::default();
    let parts = [product, &game, note].into_iter().filter(|part| !part.is_empty());
    for (index, part) in parts.enumerate() {
        left.put(Ink::Bar, if index == 0 { " " } else { " | " });
        left.put(Ink::Bar, part);
    }
    left.end_line();
    // A room's screen may be on a wall, so the code shows only during the player's own game.
    let is_playing = view_state.race.is_none() || view_state.prompt.is_to_move();
    let right = match view_state.resume_code.filter(|_| is_playing) {
        Some(code) => Writer::text_of(&GameEvent::ResumeCode { code }, lang),
        None => view_state.name.to_string(),
    };
    let room = width.saturating_sub(frame::width(&right) + 1);
    let mut frame = Frame::default();
    left.rows().for_each(|row| frame.paste(row, room.saturating_sub(1)));
    frame.pad_to(Ink::Bar, room);
    frame.put(Ink::Bar, &right);
    frame.line(Ink::Bar, " ");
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

/// Also returns the row of the first choice.
pub fn menu(
    prompt: Prompt,
    chosen: usize,
    lang: Lang,
    [width, height]: [usize; 2],
) -> (Frame, usize) {
    let mut frame = Frame::default();
    if height >= LOGO.len() + 6 && width > LOGO[0].len() {
        LOGO.iter().for_each(|line| frame.line(Ink::Accent, line));
    }
    frame.end_line();
    let first = frame.height();
    for (index, (name, about)) in choices(prompt, lang).into_iter().enumerate() {
        let (pointer, ink) = if index == chosen { (" >", Ink::Bar) } else { ("  ", Ink::Strong) };
        frame.put(Ink::Accent, pointer);
        frame.put(ink, &format!(" {}  {name:13}", index + 1));
        frame.line(Ink::Plain, &format!(" {about}"));
    }
    (frame, first)
}

/// Each diamond's distance, and what the last step did to it. The legend goes below.
pub fn trends(hunt: &Hunt, legend: &str, lang: Lang) -> Frame {
    let mut frame = Frame::default();
    frame.end_line();
    frame.put(Ink::Strong, text!(lang, "screen-distances"));
    // As wide as its longest line can be, so that what stands beside it keeps still.
    frame.pad_to(Ink::Plain, 17);
    frame.end_line();
    for (number, (now, before)) in
        (1..).zip(hunt.distances().into_iter().zip(hunt.earlier_distances()))
    {
        frame.format(Ink::Faint, format_args!("{number}: "));
        let Some(steps) = now else {
            frame.line(Ink::Good, text!(lang, "screen-found"));
            continue;
        };
        frame.format(Ink::Strong, format_args!("{steps:2} "));
        match now.cmp(&before) {
            // The way back to the start is no step.
            _ if hunt.caught_at().is_some() => frame.end_line(),
            std::cmp::Ordering::Less => frame.line(Ink::Good, text!(lang, "screen-closer")),
            std::cmp::Ordering::Greater => frame.line(Ink::Bad, text!(lang, "screen-farther")),
            std::cmp::Ordering::Equal => frame.end_line(),
        }
    }
    if !legend.is_empty() {
        frame.end_line();
        legend.split(", ").for_each(|part| frame.line(Ink::Faint, part));
    }
    frame
}

pub fn top_ten(table: &TopTen, own: Option<GameId>, lang: Lang, width: usize) -> Frame {
    let mut frame = heading(text!(lang, "screen-top-ten"));
    if table.entries.is_empty() {
        frame.line(Ink::Faint, &Writer::collect(lang, |writer| writer.empty_table()));
    }
    for (rank, entry) in (1..).zip(table.entries.iter()) {
        list_row(
            &mut frame,
            rank,
            entry.name.as_str(),
            itoa::Buffer::new().format(entry.score),
            own == Some(entry.id),
            width.min(MAX_LIST_WIDTH),
        );
    }
    frame
}

pub fn finished_round(seen: &Seen, lang: Lang) -> Frame {
    let mut frame = heading(text!(lang, "screen-last-round"));
    let mut board = String::new();
    write_compact(seen, Look::bare(lang), &mut board);
    board.lines().for_each(|row| frame.line(Ink::Plain, row));
    frame
}

fn heading(text: &str) -> Frame {
    let mut frame = Frame::default();
    frame.end_line();
    frame.line(Ink::Strong, text);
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
    let ink = if is_own { Ink::Accent } else { Ink::Plain };
    let end = width.saturating_sub(frame::width(figure));
    frame.write(if is_own { ink } else { Ink::Faint }, |out| {
        out.push_str(if rank < 10 { " " } else { "" });
        out.extend([itoa::Buffer::new().format(rank), if is_own { "> " } else { ". " }]);
    });
    let room = end.saturating_sub(frame.column() + 1);
    if frame::width(name) <= room {
        frame.put(ink, name);
    } else {
        // Names often differ only at their end, as do the numbers of namesakes.
        let tail =
            name.grapheme_indices(true).rev().take(3).last().map_or("", |(at, _)| &name[at..]);
        let short = format!("{}~{tail}", clip(name, room.saturating_sub(tail.width() + 1)));
        frame.put(ink, clip(&short, room));
    }
    frame.pad_to(Ink::Plain, end);
    frame.line(ink, figure);
}
