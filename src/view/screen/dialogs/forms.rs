//! The dialogs in which something is set or typed.

use std::time::Duration;

use strum::VariantArray;

use crate::command::{
    self, AccountCommand, ChallengeRequest, Command, GameRequest, Glyphs, HostCommand, Keys,
    ParseError, Preference, RoomCommand, StartCommand,
};
use crate::game::{Kind, Setting};
use crate::locale::{Lang, text};
use crate::matches::Format;
use crate::matches::tournament::{MAX_ROUNDS, Plan};
use crate::players::Name;
use crate::view::screen::action::{Action, Dialog, Draft, Field, Purpose};
use crate::view::screen::context::Context;
use crate::view::screen::rows;
use crate::view::screen::ui::{List, Row, theme};
use crate::view::text::{Writer, format_name, game_name, moves, time_left, title, variant_name};

/// The times for which a challenge can be opened here, in hours. A typed command takes any.
const CHALLENGE_HOURS: [u64; 7] = [1, 3, 24, 3 * 24, 7 * 24, 14 * 24, 30 * 24];
const CHALLENGE_GAMES: [Option<u64>; 5] = [None, Some(3), Some(5), Some(10), Some(20)];

pub fn settings(cx: &Context<'_>) -> List {
    let (lang, chosen) = (cx.lang, cx.state.preferences);
    let toggle = |label, is_on: bool, set: fn(bool) -> Preference| {
        Row::switch(label, [true, false], is_on, |on| {
            let name = if on { text!(lang, "switch-on") } else { text!(lang, "switch-off") };
            (name.into(), set(on).into())
        })
    };
    let glyphs = [None, Some(Glyphs::Unicode), Some(Glyphs::Ascii)];
    let glyphs =
        Row::switch(text!(lang, "screen-glyphs"), glyphs, chosen.options.glyphs, |glyphs| {
            let name = match glyphs {
                None => text!(lang, "screen-automatic"),
                Some(Glyphs::Unicode) => "Unicode",
                Some(Glyphs::Ascii) => "ASCII",
            };
            (name.into(), Preference::Glyphs(glyphs).into())
        });
    let keys = [Keys::Arrows, Keys::Vi];
    let keys = Row::switch(text!(lang, "screen-keys"), keys, chosen.options.keys, |keys| {
        let name = if keys == Keys::Vi { "vi" } else { text!(lang, "screen-arrows") };
        (name.into(), Preference::Keys(keys).into())
    });
    let rows = [
        rows::language(lang),
        toggle(text!(lang, "screen-color"), chosen.options.color, Preference::Color),
        glyphs,
        keys,
        toggle(text!(lang, "page-trail"), chosen.shows_trail(), Preference::Trail),
        toggle(text!(lang, "page-news"), chosen.options.news, Preference::News),
        toggle(text!(lang, "screen-spectators"), chosen.options.watchable, Preference::Watchable),
        toggle(text!(lang, "screen-invitations"), chosen.options.invitable, Preference::Invitable),
        Row::button(text!(lang, "page-close"), Action::Close),
    ];
    List::new(text!(lang, "screen-settings"), rows)
}

/// Each change opens the form again with another draft, and Enter submits it from any row.
pub fn new_game(draft: Draft, cx: &Context<'_>) -> List {
    let (lang, Draft { kind, purpose }) = (cx.lang, draft);
    let changed = |draft: Draft| Action::Open(Dialog::NewGame(draft));
    let mut rows = Vec::new();
    if !matches!(purpose, Purpose::Answer | Purpose::Duel | Purpose::Tournament(..)) {
        let usual = kind.variant().filter(|_| matches!(kind, Kind::Field(..)));
        let chosen = usual.map_or(kind, Kind::default_field);
        let games = Row::switch(text!(lang, "screen-game"), Kind::standard(), chosen, |kind| {
            let name = match kind {
                Kind::Field(variant, _) => variant_name(variant, lang.into()).into(),
                _ => title(kind, lang),
            };
            (name, changed(Draft { kind, ..draft }))
        });
        rows.push(games.one_at_a_time());
    }
    if let Purpose::Tournament(format, rounds) = purpose {
        let formats = Row::switch(
            text!(lang, "page-format"),
            Format::VARIANTS.iter().copied(),
            format,
            |format| {
                (
                    format_name(format, lang).into(),
                    changed(Draft { kind, purpose: Purpose::Tournament(format, None) }),
                )
            },
        );
        rows.push(formats.one_at_a_time());
        if format == Format::Swiss {
            let counts = [None].into_iter().chain((1..=MAX_ROUNDS).map(Some));
            let counts = Row::switch(text!(lang, "screen-rounds"), counts, rounds, |rounds| {
                let name =
                    rounds.map_or(text!(lang, "screen-automatic").into(), |it| it.to_string());
                (name, changed(Draft { kind, purpose: Purpose::Tournament(format, rounds) }))
            });
            rows.push(counts.one_at_a_time());
        }
    }
    if matches!(kind, Kind::Field(..) | Kind::Duel(_)) {
        let labels =
            [text!(lang, "page-rows"), text!(lang, "page-cols"), text!(lang, "page-treasures")];
        for (index, label) in labels.into_iter().enumerate() {
            let sizes = [resized(kind, index, -1), Some(kind), resized(kind, index, 1)];
            let stepper = Row::switch(label, sizes.into_iter().flatten(), kind, |kind| {
                (numbers(kind)[index].to_string(), changed(Draft { kind, ..draft }))
            });
            rows.push(stepper.one_at_a_time());
        }
    }
    if let Purpose::Challenge(time, games) = purpose {
        let times = CHALLENGE_HOURS.map(|hours| Duration::from_secs(hours * 60 * 60));
        let times = Row::switch(text!(lang, "screen-open-for"), times, time, |time| {
            (
                time_left(time, lang.into()),
                changed(Draft { kind, purpose: Purpose::Challenge(time, games) }),
            )
        });
        rows.push(times.one_at_a_time());
        let boards = Row::switch(text!(lang, "page-boards"), CHALLENGE_GAMES, games, |games| {
            let name = match games {
                Some(games) => text!(lang, "page-own-boards", games),
                None => text!(lang, "page-shared-board").into(),
            };
            (name, changed(Draft { kind, purpose: Purpose::Challenge(time, games) }))
        });
        rows.push(boards.one_at_a_time());
    }
    let (heading, button, submit) = purpose_of(draft, lang);
    let mut rows = Vec::from_iter(rows.into_iter().map(|row| row.on_enter(submit.clone())));
    rows.push(Row::button(rows::strong(button), submit));
    if purpose == Purpose::Solo {
        let practice = StartCommand::Game(GameRequest::Coached(Some(kind)));
        rows.push(Row::button(text!(lang, "page-practise"), practice));
        rows.push(Row::button(text!(lang, "page-seed"), Dialog::Text(Field::Seed(kind))));
    }
    List::new(heading, rows)
}

/// The form's title, its button, and what that does.
fn purpose_of(Draft { kind, purpose }: Draft, lang: Lang) -> (&'static str, &'static str, Action) {
    let (play, open) = (text!(lang, "page-play"), text!(lang, "page-open-it"));
    match purpose {
        Purpose::Solo => (
            text!(lang, "screen-new-game"),
            play,
            StartCommand::Game(GameRequest::Ranked(kind)).into(),
        ),
        Purpose::Answer => (game_name(kind, lang), play, Command::Size(numbers(kind)).into()),
        Purpose::Duel => (text!(lang, "page-duel"), play, Dialog::Opponents(kind).into()),
        Purpose::Race => (text!(lang, "page-open-race"), open, StartCommand::Race(kind).into()),
        Purpose::Tournament(format, rounds) => {
            let plan = Plan { format, setting: kind.setting(), rounds };
            (text!(lang, "page-open-tournament"), open, StartCommand::Tournament(plan).into())
        }
        Purpose::NextRace => {
            (text!(lang, "page-next-game"), open, RoomCommand::Again(Some(kind)).into())
        }
        Purpose::Challenge(time, games) => {
            let request = ChallengeRequest { kind, time: Some(time), games, class: None };
            (text!(lang, "page-open-challenge"), open, Command::OpenChallenge(request).into())
        }
    }
}

/// A board's rows, columns and treasures.
fn numbers(kind: Kind) -> [u64; 3] {
    let setting = kind.setting();
    [setting.grid().rows().into(), setting.grid().cols().into(), setting.treasures().into()]
}

/// Steps one of a board's three numbers to the nearest value that the game takes, if there is one.
fn resized(kind: Kind, index: usize, step: i64) -> Option<Kind> {
    [step, 2 * step].into_iter().find_map(|step| {
        let mut numbers = numbers(kind);
        numbers[index] = numbers[index].checked_add_signed(step)?;
        let [rows, cols, treasures] = numbers;
        let setting = Setting::new(rows, cols, treasures).ok()?;
        match kind {
            Kind::Field(variant, _) => Some(Kind::Field(variant, setting)),
            _ => Kind::duel(setting),
        }
    })
}

/// The intro's first line is the field.
pub fn text_form(field: Field, typed: &str, cx: &Context<'_>) -> List {
    let (lang, name) = (cx.lang, &cx.state.name);
    let (heading, about, button) = match field {
        Field::Name => (
            text!(lang, "page-your-name"),
            text!(lang, "bad-name-length"),
            text!(lang, "page-save"),
        ),
        Field::ResultName => (
            text!(lang, "page-made-top-ten"),
            text!(lang, "screen-type-name"),
            text!(lang, "page-save"),
        ),
        Field::Register(_) => (
            text!(lang, "page-own-a-name"),
            text!(lang, "page-register-about"),
            text!(lang, "page-register"),
        ),
        Field::Key => (
            text!(lang, "page-your-key"),
            text!(lang, "screen-type-key"),
            text!(lang, "page-log-in"),
        ),
        Field::Code => (
            text!(lang, "page-have-code"),
            text!(lang, "screen-type-code"),
            text!(lang, "page-join"),
        ),
        Field::Rename(_) => (
            text!(lang, "page-host-new-name"),
            text!(lang, "page-host-rename-about"),
            text!(lang, "page-host-rename"),
        ),
        Field::Seed(_) => {
            (text!(lang, "page-seed"), text!(lang, "page-seed-about"), text!(lang, "page-play"))
        }
    };
    let keep_name = |action: Action| Row::button(text!(lang, "screen-keep-name", name), action);
    let mut rows = Vec::new();
    match field {
        _ if !typed.trim().is_empty() => rows.push(Row::button(button, submit(field, typed, lang))),
        Field::ResultName => rows.push(keep_name(Command::Empty.into())),
        Field::Register(_) if Name::claimable(name.as_str()).is_ok() => {
            rows.push(keep_name(AccountCommand::Register { name: None, is_program: false }.into()));
        }
        _ => {}
    }
    if field != Field::ResultName {
        rows.push(Row::button(text!(lang, "page-cancel"), Action::Close));
    }
    let placeholder = if typed.is_empty() { text!(lang, "screen-type-here") } else { "" };
    let mut form = List::new(heading, rows)
        .with_intro(theme::FAINT, placeholder)
        .with_intro(theme::FAINT, about);
    if let (Field::ResultName, Some(seen)) = (field, &cx.state.board) {
        form.note = moves(seen.kind, seen.score(), lang.into());
    }
    form
}

/// What a field's text stands for.
pub fn submit(field: Field, typed: &str, lang: Lang) -> Action {
    let text = typed.trim().to_owned();
    let parsed = |line: String| {
        let told = |error: ParseError| Action::Tell(Writer::text_of(&error, lang));
        command::parse(&line).map_or_else(told, Action::Send)
    };
    match field {
        Field::Name | Field::ResultName => Preference::Name(text).into(),
        Field::Register(_) => {
            AccountCommand::Register { name: Some(text), is_program: false }.into()
        }
        Field::Rename(player) => {
            Command::Host(HostCommand::Rename(format!("{} {text}", rows::by_id(player)))).into()
        }
        Field::Key => parsed(format!("resume {text}")),
        Field::Code => parsed(format!("join {text}")),
        Field::Seed(kind) => parsed(format!("{kind} seed {text}")),
    }
}
