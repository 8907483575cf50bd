//! A race's room: what the player can do in it, its racers, and its series.

use std::collections::HashSet;
use std::time::Duration;

use ratatui_core::layout::Constraint::{Fill, Length};
use ratatui_core::layout::{Layout, Rect};
use ratatui_core::text::Span;

use super::result::GameResult;
use crate::coach::Level;
use crate::command::{Command, RoomCommand, StartCommand, StudyCommand};
use crate::game::Kind;
use crate::ids::PlayerId;
use crate::locale::{Lang, text};
use crate::matches::PutOut;
use crate::matches::race::{Phase, Standing, Status};
use crate::view::screen::action::{Action, Dialog, Draft, Field, Purpose};
use crate::view::screen::context::Context;
use crate::view::screen::pages::is_roomy;
use crate::view::screen::rows::{self, RANKING_COLUMNS, by_id, faint, plain, strong};
use crate::view::screen::ui::pixels::{banner_height, draw_banner};
use crate::view::screen::ui::{Canvas, Column, List, Lists, Row, theme};
use crate::view::state::RaceView;
use crate::view::text::{clock, phase, racer_name, series_name, status, title};

const ACTIONS: usize = 0;
const RACERS: usize = 1;
const SERIES: usize = 2;

/// The lists have this many rows and the player's own. The command `standings` shows everybody.
const MAX_ROWS: usize = 200;
/// A whole class has to be in sight at once, so the racers go on in columns this narrow.
const FLOW_WIDTH: u16 = 16;
const LIMIT_MINUTES: [u64; 9] = [1, 2, 3, 5, 10, 15, 20, 30, 60];

pub fn lists(race: &RaceView, result: &GameResult, cx: &Context<'_>) -> Vec<List> {
    vec![actions(race, result, cx), racers(race, MAX_ROWS, cx), series(race, cx.lang)]
}

pub fn draw(race: &RaceView, lists: &Lists, area: Rect, canvas: &mut Canvas<'_>) {
    if !is_roomy(canvas) {
        return lists.draw_focused(area, canvas);
    }
    let [left, right] = Layout::horizontal([Length((area.width / 3).max(32)), Fill(1)]).areas(area);
    let spare = left.height.saturating_sub(lists.get(ACTIONS).height(left.width));
    let code_height = banner_height(spare, canvas);
    let [code_area, actions] = Layout::vertical([Length(code_height), Fill(1)]).areas(left);
    draw_banner(race.standings.code.as_str(), code_area, canvas);
    lists.draw(ACTIONS, actions, canvas);
    if race.standings.is_finished && !lists.has_focus(RACERS) {
        return lists.draw(SERIES, right, canvas);
    }
    if lists.get(SERIES).rows.is_empty() {
        return lists.draw(RACERS, right, canvas);
    }
    let most = (right.height / 4).max(4);
    let wanted = right.height.saturating_sub(lists.get(RACERS).height(right.width));
    let height = wanted.clamp(most, (right.height / 2).max(most));
    let [racers, series] = Layout::vertical([Fill(1), Length(height)]).areas(right);
    lists.draw(RACERS, racers, canvas);
    lists.draw(SERIES, series, canvas);
}

/// Lists the standings during a race. Whoever runs the room sees as many racers as fit.
pub fn beside_a_board(race: &RaceView, area: Rect, cx: &Context<'_>) -> List {
    let columns = if race.may_run_room {
        (area.width.saturating_sub(3) / (FLOW_WIDTH + 1)).max(1)
    } else {
        1
    };
    let places = usize::from(columns * area.height.saturating_sub(2));
    let is_own_in_sight = race.place().is_none_or(|place| place <= places);
    racers(race, places.saturating_sub(usize::from(!is_own_in_sight)), cx)
}

/// The racer's place and the time that is left, for a window that has no room for the standings.
pub fn own_place(race: &RaceView, lang: Lang) -> Option<Vec<Span<'static>>> {
    let (place, left) = (race.place()?, clock(race.standings.time_left?));
    let figures = format!(" {place}/{} {left}", race.standings.rows.len());
    Some(vec![faint(text!(lang, "page-place")), strong(figures)])
}

/// Whoever does not run the room gets a first row that changes nothing, since people press Enter
/// while they wait.
fn actions(race: &RaceView, result: &GameResult, cx: &Context<'_>) -> List {
    let (lang, room) = (cx.lang, &*race.standings);
    let own = room.rows.iter().chain(&room.newcomers).find(|row| Some(row.id) == race.own);
    let mut rows = Vec::new();
    match room.phase {
        Phase::Lobby if race.may_run_room => {
            rows.push(Row::button(strong(text!(lang, "page-start")), RoomCommand::Start))
        }
        Phase::Over if race.may_run_room => {
            rows.push(Row::button(strong(text!(lang, "page-rematch")), Command::Again))
        }
        _ => rows.push(Row::button(text!(lang, "page-standings"), Command::Standings)),
    }
    if room.phase == Phase::Over && race.place().is_some() {
        rows.push(Row::button(text!(lang, "page-review"), StudyCommand::Review(None)));
    }
    if room.phase == Phase::Over && race.own.is_some() && !race.may_run_room && !room.is_finished {
        rows.push(Row::button(text!(lang, "page-rematch"), Command::Again));
    }
    if race.may_run_room {
        rows.extend(openers_rows(race, lang));
    }
    match own {
        None => rows.push(Row::button(text!(lang, "page-join"), rows::join(room.code))),
        Some(_) if room.phase == Phase::Lobby => {
            rows.push(Row::button(text!(lang, "page-only-watch"), StartCommand::Watch(None)));
        }
        Some(_) => {}
    }
    if cx.state.name.is_guest() && race.own.is_some() {
        rows.push(Row::button(text!(lang, "screen-change-name"), Dialog::Text(Field::Name)));
    }
    let leave: Action = match race.is_opener && room.rows.len() > 1 {
        true => {
            Dialog::Warning(text!(lang, "page-leaving-as-opener").into(), Box::new(Command::Menu))
                .into()
        }
        false => Command::Menu.into(),
    };
    rows.push(Row::button(text!(lang, "page-leave"), leave));

    let state = match (room.phase, &room.opener) {
        (Phase::Lobby, _) if race.may_run_room => {
            text!(lang, "screen-others-join", code = room.code)
        }
        (Phase::Lobby, Some(name)) => text!(lang, "page-waiting-for", name),
        (Phase::Lobby, None) => text!(lang, "page-waiting-for-host").into(),
        (Phase::Running, _) => phase(room, lang),
        (Phase::Over, _) if room.is_finished => phase(room, lang),
        (Phase::Over, _) => text!(lang, "page-race-over").into(),
    };
    let mut list = List::new(format!("{} {}", text!(lang, "page-race"), room.code), rows);
    list.note = match room.is_locked {
        true => text!(lang, "page-locked").into(),
        false => text!(lang, "race-racers", count = room.headcount()),
    };
    list.intro = vec![(if room.is_finished { theme::ACCENT } else { theme::PLAIN }, state)];
    if room.phase == Phase::Over {
        list.intro.extend_from_slice(&result.lines);
    }
    list
}

fn openers_rows(race: &RaceView, lang: Lang) -> Vec<Row> {
    let room = &*race.standings;
    let mut rows = Vec::from_iter(rows::end_race(race, lang));
    if room.phase == Phase::Lobby {
        rows.push(Row::button(text!(lang, "page-add-bot"), Dialog::Bots));
        rows.push(time_limit(room.limit, lang));
    }
    if room.phase != Phase::Running {
        let form = Dialog::NewGame(Draft { kind: room.kind, purpose: Purpose::NextRace });
        rows.push(Row::button(text!(lang, "page-next-game"), form));
    }
    if room.races_started > 0 && !room.is_finished && room.phase != Phase::Running {
        let finish = Box::new(Command::Room(RoomCommand::Finish));
        rows.push(Row::button(
            text!(lang, "page-finish-series"),
            Dialog::Warning(text!(lang, "page-finishing-series").into(), finish),
        ));
    }
    rows.extend(admission_rows(room.is_locked, &room.put_out, lang));
    rows
}

pub(super) fn time_limit(limit: Duration, lang: Lang) -> Row {
    let mut limits = Vec::from(LIMIT_MINUTES.map(|minutes| Duration::from_secs(60 * minutes)));
    if let Err(at) = limits.binary_search(&limit) {
        limits.insert(at, limit);
    }
    let option = |limit| (clock(limit).to_string(), RoomCommand::Limit(limit).into());
    Row::switch(text!(lang, "page-time-limit"), limits, limit, option).one_at_a_time()
}

/// The rows that lock the room, and admit those who were put out.
pub(super) fn admission_rows(is_locked: bool, put_out: &[PutOut], lang: Lang) -> Vec<Row> {
    let lock = if is_locked { text!(lang, "page-unlock") } else { text!(lang, "page-lock") };
    let admit = |player: &PutOut| {
        let label = format!("{}: {}", text!(lang, "page-admit"), player.name);
        Row::button(label, RoomCommand::Admit(by_id(player.id)))
    };
    [Row::button(lock, RoomCommand::Lock(!is_locked))]
        .into_iter()
        .chain(put_out.iter().take(MAX_ROWS).map(admit))
        .collect()
}

/// A lobby goes on showing the last results, and after them those who have joined since.
fn racers(race: &RaceView, most: usize, cx: &Context<'_>) -> List {
    let (lang, room) = (cx.lang, &*race.standings);
    let row = |cells: Vec<Span<'static>>, row: &Standing, place: Option<usize>| {
        Row::cells(cells)
            .with_id(row.id.0)
            .own_if(race.own == Some(row.id))
            .on_enter(Dialog::Racer(row.id, row.name.clone(), place))
    };
    let has_results = !room.phase.is_running();
    let racer = |(place, it): (usize, &Standing), kind: Kind| {
        let [progress, state, score] = progress(it, kind, lang);
        let cells = vec![rows::place(place), label(racer_name(it), it.bot), progress, state, score];
        row(cells, it, has_results.then_some(place))
    };
    let waiting = |it: &Standing| {
        let state = faint(status(it.status, lang));
        row(vec![plain(""), label(racer_name(it), it.bot), plain(""), state, plain("")], it, None)
    };
    let (heading, rows): (String, Vec<Row>) = match (room.phase, &room.last) {
        (Phase::Lobby, Some((kind, last))) => {
            let raced: HashSet<PlayerId> = last.iter().map(|row| row.id).collect();
            let new = room.rows.iter().filter(|row| !raced.contains(&row.id)).take(most);
            let rows = race.last_rows(most).map(|it| racer(it, *kind)).chain(new.map(waiting));
            (text!(lang, "race-last", game = title(*kind, lang)), rows.collect())
        }
        (Phase::Lobby, None) => {
            let heading = text!(lang, "page-racers", count = room.rows.len());
            (heading, race.rows(most).map(|(_, it)| waiting(it)).collect())
        }
        (Phase::Running | Phase::Over, _) => {
            let heading = match room.time_left.map(clock) {
                Some(left) => text!(lang, "screen-time-left", left),
                None => text!(lang, "screen-final-standings").into(),
            };
            let new = room.newcomers.iter().take(most).map(waiting);
            (heading, race.rows(most).map(|it| racer(it, room.kind)).chain(new).collect())
        }
    };
    use Column::{Extra, Name, Right};
    let hidden = room.headcount().saturating_sub(rows.len());
    let note = if hidden > 0 { format!("+{hidden}") } else { String::new() };
    List {
        note,
        flow_width: Some(FLOW_WIDTH),
        shows_own_row: true,
        ..List::table(heading, &[Right, Name, Extra, Extra, Right], rows)
    }
}

/// A racer's bar, state and score. The score shows the state too, since the others may not fit.
fn progress(row: &Standing, kind: Kind, lang: Lang) -> [Span<'static>; 3] {
    let (state, score) = match row.status {
        Status::Racing => (format!("{}/{}", row.found, kind.to_find()), plain(row.score)),
        Status::Won => (status(row.status, lang).into(), strong(format!("◆{}", row.score))),
        other => (status(other, lang).into(), faint(format!("({})", row.score))),
    };
    [rows::progress(row.found, kind.to_find()), faint(state), score]
}

fn series(race: &RaceView, lang: Lang) -> List {
    let overall = race.overall_rows(MAX_ROWS).filter(|_| !race.standings.phase.is_running());
    let rows = overall.map(|(place, row)| {
        Row::cells([rows::place(place), label(series_name(row), row.bot), strong(row.points)])
            .own_if(race.own == Some(row.id))
    });
    List {
        flow_width: Some(FLOW_WIDTH),
        shows_own_row: true,
        ..List::table(text!(lang, "race-overall"), RANKING_COLUMNS, rows)
    }
}

/// A bot is listed by its level, in place of its name.
fn label(name: String, bot: Option<Level>) -> Span<'static> {
    bot.map_or(name, |level| rows::as_a_bot(<&str>::from(level))).into()
}
