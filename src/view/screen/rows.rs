//! Rows and lists that several pages and dialogs have in common.

use ratatui_core::text::Span;

use super::action::{Action, Dialog, Field, Selection};
use super::context::Context;
use super::ui::{Column, List, Row, bar, theme};
use crate::coach::Level;
use crate::command::{AccountCommand, Command, Preference, RoomCommand, StartCommand};
use crate::game::Kind;
use crate::hall::{Doing, Presence};
use crate::ids::{GameId, PlayerId};
use crate::leaderboard::TopTen;
use crate::locale::{Lang, text};
use crate::matches::race::Standings;
use crate::matches::tournament;
use crate::paging::Page;
use crate::players::RoomCode;
use crate::view::state::RaceView;
use crate::view::text::{game_name, title};
use crate::view::wall::PairingLine;

pub const RANKING_COLUMNS: &[Column] = &[Column::Right, Column::Name, Column::Right];
pub const PLAYER_COLUMNS: &[Column] =
    &[Column::Name, Column::Left, Column::Extra, Column::Right, Column::Extra];
pub const PAIRING_COLUMNS: &[Column] = &[Column::Name, Column::Right, Column::Name];
pub const BAR_WIDTH: u16 = 6;

pub fn plain(text: impl ToString) -> Span<'static> {
    Span::raw(text.to_string())
}

pub fn faint(text: impl ToString) -> Span<'static> {
    Span::styled(text.to_string(), theme::FAINT)
}

pub fn strong(text: impl ToString) -> Span<'static> {
    Span::styled(text.to_string(), theme::STRONG)
}

/// The first three places stand out.
pub fn place(place: usize) -> Span<'static> {
    Span::styled(place.to_string(), if place <= 3 { theme::ACCENT } else { theme::FAINT })
}

pub fn progress(found: u16, of: u16) -> Span<'static> {
    let style = if found >= of { theme::GOOD } else { theme::OTHER };
    Span::styled(bar(found.into(), of.into(), BAR_WIDTH), style)
}

/// How commands name a player, whatever their name is.
pub fn by_id(player: PlayerId) -> String {
    format!("#{player}")
}

/// Lists a top ten. The row that is set off is the player's new result, or else all of theirs.
pub fn top_ten(title: String, table: &TopTen, new: Option<GameId>, cx: &Context<'_>) -> List {
    let rows = (1..).zip(table.entries.iter()).map(|(rank, entry)| {
        let is_own = new.map_or(entry.player == cx.state.player, |new| new == entry.id);
        Row::cells([place(rank), plain(&entry.name), strong(entry.score)])
            .own_if(is_own)
            .on_enter(Dialog::PastGame(entry.id, Some((entry.player, entry.name.clone()))))
    });
    let list = List::table(title, RANKING_COLUMNS, rows).or_else(text!(cx.lang, "page-no-results"));
    List { shows_own_row: new.is_some(), ..list }
}

/// Makes a row of [`PLAYER_COLUMNS`].
pub fn player(Presence { who, doing }: &Presence, note: String, cx: &Context<'_>) -> Row {
    let lang = cx.lang;
    let in_game = |name: &str, kind: Kind, found: u16, score: u32| {
        [faint(name), progress(found, kind.to_find()), plain(score)]
    };
    let idle = |what: &str| [faint(what), plain(""), plain("")];
    let [what, progress, score] = match *doing {
        Doing::Nothing => idle(text!(lang, "page-at-menu")),
        Doing::Watching => idle(text!(lang, "page-is-watching")),
        Doing::Playing { kind, score, found } => in_game(game_name(kind, lang), kind, found, score),
        Doing::Racing { kind, score, found, .. } => {
            in_game(text!(lang, "history-race"), kind, found, score)
        }
        Doing::Duelling { found: None, .. } => idle(text!(lang, "screen-seeks-duel")),
        Doing::Duelling { kind, found: Some([own, other]), .. } => {
            let [what, progress, _] = in_game(game_name(kind, lang), kind, own + other, 0);
            [what, progress, plain(format!("{own}:{other}"))]
        }
    };
    let is_own = who.id == cx.state.player;
    let dialog = if is_own {
        Dialog::MainMenu
    } else {
        Dialog::Player(Box::new(Presence { who: who.clone(), doing: *doing }))
    };
    Row::cells([plain(&who.name), what, progress, score, faint(note)])
        .with_id(who.id.0)
        .own_if(is_own)
        .on_enter(dialog)
}

/// Makes a row lead into a race's room.
pub fn into_race(row: Row, race: &Standings) -> Row {
    row.with_id(id_of(race.code)).on_enter(Dialog::Race(race.code, race.kind))
}

/// Makes a row lead into a tournament. One that takes no newcomers is watched.
pub fn into_tournament(row: Row, all: &tournament::Standings, cx: &Context<'_>) -> Row {
    let may_join = all.is_open || all.row_of(cx.state.player).is_some();
    let command =
        if may_join { join(all.code) } else { StartCommand::Watch(Some(all.code.to_string())) };
    row.with_id(id_of(all.code)).on_enter(command)
}

fn id_of(code: RoomCode) -> u64 {
    code.as_str().bytes().fold(0, |id, letter| id << 8 | u64::from(letter))
}

/// Makes a row of [`PAIRING_COLUMNS`]. A sign marks the winner, since colour alone must not.
pub fn pairing(line: &PairingLine) -> Row {
    let [first, second] = line.sides.each_ref().map(|side| match side.has_won {
        true => strong(format!("◆ {}", side.name)),
        false if line.is_running => plain(&side.name),
        false => faint(&side.name),
    });
    let score = match line.sides.each_ref().map(|side| side.found) {
        [Some(one), Some(other)] => format!("{one}:{other}"),
        _ => "-".into(),
    };
    Row::cells([first, if line.is_running { strong(score) } else { faint(score) }, second])
}

/// Adds the rows that lead to a list's other pages. `index` is the list's place on its own page.
pub fn add_paging<T>(
    list: &mut List,
    index: usize,
    page: &Page<T>,
    command: impl Fn(usize) -> Command,
    lang: Lang,
) {
    let row = |label: &'static str, number: usize| {
        let load = Box::new(Action::Load(command(number)));
        Row::button(faint(label), Action::Select(Selection { list: index, row: 0 }, load))
    };
    if page.number < page.pages {
        list.rows.push(row(text!(lang, "page-next-page"), page.number + 1));
    }
    if page.number > 1 {
        list.rows.push(row(text!(lang, "page-previous-page"), page.pages.min(page.number - 1)));
    }
    if page.pages > 1 {
        list.note = format!("{}/{}", page.number, page.pages);
    }
}

pub fn as_a_bot(name: impl std::fmt::Display) -> String {
    format!("[bot] {name}")
}

pub fn bots(lang: Lang, command: impl Fn(Level) -> Command) -> [Row; 3] {
    [
        (Level::Easy, text!(lang, "page-easy")),
        (Level::Medium, text!(lang, "page-medium")),
        (Level::Hard, text!(lang, "page-hard")),
    ]
    .map(|(level, name)| Row::button(text!(lang, "screen-bot", level = name), command(level)))
}

pub fn invitation(cx: &Context<'_>) -> Option<Row> {
    let invitation = cx.memory.invitation.as_deref()?;
    let game = title(invitation.kind, cx.lang);
    let label = text!(cx.lang, "page-invited", name = invitation.name, game);
    Some(Row::button(Span::styled(label, theme::ACCENT), Dialog::Invitation))
}

pub fn language(lang: Lang) -> Row {
    Row::switch(text!(lang, "page-language"), Lang::ALL.iter().copied(), lang, |other| {
        (text!(other, "language-name").into(), Preference::Lang(other).into())
    })
}

pub fn register(cx: &Context<'_>) -> Option<Row> {
    let form = Dialog::Text(Field::Register(None));
    (!cx.state.is_registered).then(|| Row::button(text!(cx.lang, "page-own-a-name"), form))
}

/// The rows for a player's name and key.
pub fn account(cx: &Context<'_>) -> Vec<Row> {
    let lang = cx.lang;
    let mut rows = vec![Row::button(text!(lang, "screen-change-name"), Dialog::Text(Field::Name))];
    rows.extend(register(cx));
    if cx.state.has_key {
        let logout = Box::new(Command::Account(AccountCommand::Logout));
        let warning = Dialog::Warning(text!(lang, "screen-logging-out").into(), logout);
        rows.push(Row::button(text!(lang, "screen-log-out"), warning));
    } else {
        rows.push(Row::button(text!(lang, "screen-make-key"), AccountCommand::Key(None)));
        rows.push(Row::button(text!(lang, "page-i-have-a-key"), Dialog::Text(Field::Key)));
    }
    rows.push(Row::button(text!(lang, "screen-settings"), Dialog::Settings));
    rows
}

pub fn join(code: impl ToString) -> StartCommand {
    StartCommand::Join(code.to_string(), None)
}

/// Makes the row by which whoever runs the room ends its race.
pub fn end_race(race: &RaceView, lang: Lang) -> Option<Row> {
    let end = Box::new(Command::Room(RoomCommand::End));
    let warning = Dialog::Warning(text!(lang, "page-ending-race").into(), end);
    let may_end = race.may_run_room && race.standings.phase.is_running();
    may_end.then(|| Row::button(text!(lang, "page-end"), warning))
}

pub fn playing_now(cx: &Context<'_>) -> List {
    let playing = cx.memory.lobby.iter().flat_map(|lobby| &lobby.playing);
    let rows = playing.map(|presence| player(presence, String::new(), cx));
    List::table(text!(cx.lang, "screen-playing-now"), PLAYER_COLUMNS, rows)
        .or_else(text!(cx.lang, "screen-nobody-plays"))
}
