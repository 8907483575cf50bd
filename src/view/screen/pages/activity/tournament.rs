//! A tournament between the player's duels: what they can do, the round's pairings, the table, and
//! a duel to watch.

use ratatui_core::layout::Constraint::{Fill, Length};
use ratatui_core::layout::{Layout, Rect};

use super::result::GameResult;
use super::room;
use crate::command::{Command, ListCommand, RoomCommand, StartCommand, StudyCommand};
use crate::locale::{Lang, text};
use crate::matches::race::Phase;
use crate::matches::tournament::{self, Status};
use crate::view::screen::action::{Dialog, Field, Selection};
use crate::view::screen::context::Context;
use crate::view::screen::pages::{is_roomy, wall};
use crate::view::screen::rows::{self, faint, plain, strong};
use crate::view::screen::ui::pixels::{banner_height, draw_banner};
use crate::view::screen::ui::{Canvas, Column, List, Lists, Passage, Row, theme};
use crate::view::state::{ActivityKind, TournamentView};
use crate::view::text::{format_name, player_name, player_status, round_name, stage, tie_note};
use crate::view::wall::{DuelCard, PairingLine};

const ACTIONS: usize = 0;
const PAIRINGS: usize = 1;
const TABLE: usize = 2;
const FLOW_WIDTH: u16 = 20;
/// From this width on, the table has a column of its own beside a board.
const WIDE: u16 = 120;

pub fn lists(view: &TournamentView, result: &GameResult, cx: &Context<'_>) -> Vec<List> {
    vec![actions(view, result, cx), pairings(view, cx.lang), table(view, cx.lang)]
}

pub fn draw(
    view: &TournamentView,
    lists: &Lists,
    area: Rect,
    cx: &Context<'_>,
    canvas: &mut Canvas<'_>,
) {
    let all = &*view.standings;
    let is_watching = matches!(cx.state.activity, ActivityKind::Watching(Some(_)));
    let own = cx.state.duel.as_deref().filter(|_| all.time_left.is_some());
    let duel = if is_watching { all.featured.as_ref() } else { own };
    let duel = duel.and_then(|duel| DuelCard::new(duel, cx.lang));
    if !is_roomy(canvas) {
        // A small window shows the duel until the player moves the selection.
        let is_untouched = lists.selection() == Some(Selection::default());
        return match duel.filter(|_| is_watching && is_untouched) {
            Some(duel) => wall::draw_duel(&duel, area, cx, canvas),
            None => lists.draw_focused(area, canvas),
        };
    }
    let [left, right] = Layout::horizontal([Length((area.width / 3).max(38)), Fill(1)]).areas(area);
    let needed = lists.get(ACTIONS).height(left.width);
    if all.phase.is_running() {
        let [actions, pairings] =
            Layout::vertical([Length(needed.min(left.height - 5)), Fill(1)]).areas(left);
        lists.draw(ACTIONS, actions, canvas);
        lists.draw(PAIRINGS, pairings, canvas);
    } else {
        let banner = banner_height(left.height.saturating_sub(needed), canvas);
        let [code, actions] = Layout::vertical([Length(banner), Fill(1)]).areas(left);
        draw_banner(all.code.as_str(), code, canvas);
        lists.draw(ACTIONS, actions, canvas);
    }
    match duel {
        Some(duel) if area.width >= WIDE => {
            let [board, table] = Layout::horizontal([Fill(3), Fill(2)]).areas(right);
            wall::draw_duel(&duel, board, cx, canvas);
            lists.draw(TABLE, table, canvas);
        }
        Some(duel) if !lists.has_focus(TABLE) => wall::draw_duel(&duel, right, cx, canvas),
        _ => lists.draw(TABLE, right, canvas),
    }
}

/// The first row is what the tournament waits for, or else changes nothing, since people press Enter
/// while they wait.
fn actions(view: &TournamentView, result: &GameResult, cx: &Context<'_>) -> List {
    let (lang, all) = (cx.lang, &*view.standings);
    let mut rows = vec![match all.phase {
        _ if view.is_awaited() => Row::button(strong(text!(lang, "page-ready")), Command::Ready),
        Phase::Lobby if view.may_run_room => {
            Row::button(strong(text!(lang, "page-start-tournament")), RoomCommand::Start)
        }
        _ => Row::button(text!(lang, "page-standings"), Command::Standings),
    }];
    if result.id.is_some() {
        rows.push(Row::button(text!(lang, "page-review"), StudyCommand::Review(None)));
    }
    if view.may_run_room {
        rows.extend(openers_rows(view, lang));
    }
    match view.own_row() {
        None if all.is_open => {
            rows.push(Row::button(text!(lang, "page-join"), rows::join(all.code)))
        }
        Some(_) if all.phase == Phase::Lobby => {
            rows.push(Row::button(text!(lang, "page-only-watch"), StartCommand::Watch(None)))
        }
        _ => {}
    }
    if cx.state.name.is_guest() && view.own.is_some() {
        rows.push(Row::button(text!(lang, "screen-change-name"), Dialog::Text(Field::Name)));
    }
    if all.phase == Phase::Over {
        rows.push(Row::button(text!(lang, "page-champions"), ListCommand::Champions(None, 1)));
    }
    rows.push(Row::button(text!(lang, "page-leave"), Command::Menu));

    let mut intro = situation(view, lang);
    intro.extend(tie_note(all, lang).map(|note| (theme::FAINT, note.into())));
    intro.extend_from_slice(&result.lines);
    List { note: format_name(all.format, lang).into(), intro, ..List::new(all.code.as_str(), rows) }
}

fn openers_rows(view: &TournamentView, lang: Lang) -> Vec<Row> {
    let all = &*view.standings;
    let mut rows = match all.phase {
        Phase::Lobby => vec![
            Row::button(text!(lang, "page-add-bot"), Dialog::Bots),
            room::time_limit(all.limit, lang),
        ],
        Phase::Running => {
            let end = Box::new(Command::Room(RoomCommand::End));
            vec![Row::button(
                text!(lang, "page-end-tournament"),
                Dialog::Warning(text!(lang, "page-ending-tournament").into(), end),
            )]
        }
        Phase::Over => vec![Row::button(text!(lang, "page-next-tournament"), Command::Again)],
    };
    rows.extend(room::admission_rows(all.is_locked, &all.put_out, lang));
    rows
}

/// Says how far the tournament has come, and what that means for the player.
fn situation(view: &TournamentView, lang: Lang) -> Vec<Passage> {
    let all = &*view.standings;
    let opponent = view.own_pairing().zip(view.own).map(|(pairing, own)| pairing.opponent_of(own));
    let own = match (all.phase, view.own_row(), opponent) {
        (Phase::Lobby, ..) => Some(text!(lang, "screen-others-join-tournament", code = all.code)),
        (Phase::Over, Some(row), _) => {
            Some(text!(lang, "page-your-place", place = row.place, of = all.rows.len()))
        }
        (Phase::Running, Some(row), _) if row.status == Status::Out => {
            Some(text!(lang, "page-you-are-out").into())
        }
        (Phase::Running, _, Some(None)) => Some(text!(lang, "page-your-bye").into()),
        (Phase::Running, _, Some(Some(player))) if all.starts_in.is_some() => {
            Some(text!(lang, "page-you-meet", name = player_name(player)))
        }
        (Phase::Running, Some(_), None) => Some(text!(lang, "page-from-next-round").into()),
        _ => None,
    };
    let style = if all.has_champion { theme::ACCENT } else { theme::STRONG };
    [(style, stage(all, lang))].into_iter().chain(own.map(|text| (theme::PLAIN, text))).collect()
}

pub fn pairings(view: &TournamentView, lang: Lang) -> List {
    let all = &*view.standings;
    let shown = all.pairings().filter(|_| all.phase.is_running());
    let rows = shown.map(|pairing| {
        rows::pairing(&PairingLine::new(pairing, lang))
            .own_if(view.own.is_some_and(|own| pairing.has(own)))
    });
    List {
        shows_own_row: true,
        ..List::table(round_name(all, all.round, lang), rows::PAIRING_COLUMNS, rows)
    }
}

fn table(view: &TournamentView, lang: Lang) -> List {
    let all = &*view.standings;
    let row = |tournament::Row { place, player, points, buchholz, status }: &tournament::Row| {
        let status =
            faint(if all.phase == Phase::Over { "" } else { player_status(*status, lang) });
        let name = plain(player_name(player));
        let cells = match all.phase {
            Phase::Lobby => [plain(""), name, status, plain(""), plain("")],
            _ => [
                rows::place(*place),
                name,
                status,
                buchholz.map(|it| faint(format!("({it})"))).unwrap_or_default(),
                strong(points),
            ],
        };
        Row::cells(cells)
            .with_id(player.id.0)
            .own_if(view.own == Some(player.id))
            .on_enter(Dialog::Racer(player.id, player.name.clone(), None))
    };
    use Column::{Extra, Name, Right};
    let heading = text!(lang, "page-player-count", count = all.rows.len());
    List {
        flow_width: Some(FLOW_WIDTH),
        shows_own_row: true,
        ..List::table(heading, &[Right, Name, Extra, Extra, Right], all.rows.iter().map(row))
    }
}
