//! The teacher's tables that the shell and the console both hand out: the workbook of a class, and
//! the results of one challenge.

use std::collections::{HashMap, HashSet};
use std::io;

use crate::coach::MeanCost;
use crate::ids::PlayerId;
use crate::leaderboard::report::{COLUMNS, Cell, Heading, Workbook, row, translated};
use crate::locale::Lang;
use crate::matches::challenge::Challenge;
use crate::players::Member;
use crate::store::{self, Database, Filter, ListedMistake, ListedTry};
use crate::time::{Calendar, Timestamp};
use crate::view::text::mistake_name;

pub const CHALLENGE_COLUMNS: [&str; 13] = [
    "rank",
    "player_id",
    "name",
    "class",
    "result",
    "score",
    "started",
    "seconds",
    "game_id",
    "full_name",
    "games",
    "cost",
    "margin",
];
const PUPIL_COLUMNS: [&str; 4] = ["player_id", "name", "class", "full_name"];
const MISTAKE_COLUMNS: [&str; 7] =
    ["mistake", "times", "players", "cost", "game_id", "move", "name"];
/// The sheet of homework has a column for at most so many of the latest.
const MAX_HOMEWORK: usize = 1000;
const NOT_PLAYED: Cell = Cell::Word("not played");

/// What a table is made from.
pub struct Source<'a> {
    pub database: &'a Database,
    pub filter: &'a Filter,
    pub calendar: &'a Calendar,
    pub lang: Lang,
    pub now: Timestamp,
}

impl Source<'_> {
    /// Has a sheet of the players, one of the pupils by homework, and one of the kinds of mistake.
    pub fn class_workbook<E: From<store::Error> + From<io::Error>>(&self) -> Result<Workbook, E> {
        let mut workbook = self.workbook(&COLUMNS)?;
        self.database.each_player(self.filter, self.calendar, |progress| -> Result<(), E> {
            Ok(workbook.add(&progress.cells())?)
        })?;

        let homework = self.homework()?;
        let titles = homework.iter().map(|homework| self.title(homework)).collect();
        workbook.begin_table("homework", &PUPIL_COLUMNS, titles)?;
        for row in self.pupils_by(&homework)? {
            workbook.add(&row)?;
        }

        workbook.begin_table("mistakes", &MISTAKE_COLUMNS, Vec::new())?;
        for ListedMistake { mistake, players, cost, name } in
            self.database.listed_mistakes(self.filter)?
        {
            let kind = mistake_name(mistake.kind, self.lang.into());
            workbook.add(row![
                kind,
                mistake.times,
                players,
                cost,
                mistake.game,
                mistake.number,
                &name
            ])?;
        }
        Ok(workbook)
    }

    pub fn workbook(&self, columns: &'static [&'static str]) -> io::Result<Workbook> {
        let calendar = self.calendar.clone();
        Workbook::begin(Heading { name: "players", columns, calendar, lang: self.lang })
    }

    /// Lists who has played a challenge, and then who in its class has not.
    pub fn challenge_rows(
        &self,
        challenge: &Challenge,
    ) -> store::Result<Vec<[Cell; CHALLENGE_COLUMNS.len()]>> {
        let tries = self.database.listed_tries(challenge, self.now)?;
        let admitted = tries.iter().filter(|tried| self.filter.admits_member(&tried.member));
        let mut rows = Vec::from_iter(admitted.map(|tried| try_cells(tried, challenge)));

        let class = self.filter.class.clone().or(challenge.class.clone());
        let asked = Filter { class, ..self.filter.clone() };
        if asked.class.is_some() || asked.player.is_some() {
            let tried: HashSet<PlayerId> = tries.iter().map(|tried| tried.member.id).collect();
            let members = self.database.members_in(&asked)?;
            rows.extend(members.iter().filter(|it| !tried.contains(&it.id)).map(absentee_cells));
        }
        Ok(rows)
    }

    fn homework(&self) -> store::Result<Vec<Challenge>> {
        let Filter { class, kind, since, before, .. } = self.filter;
        let mut homework = self.database.homework()?;
        homework.retain(|it| {
            class.as_ref().is_none_or(|class| it.class.as_ref().is_some_and(|own| own.is(class)))
                && kind.is_none_or(|kind| kind == it.boards.kind())
                && since.is_none_or(|since| since < it.closes)
                && before.is_none_or(|before| it.opened < before)
        });
        Ok(homework.split_off(homework.len().saturating_sub(MAX_HOMEWORK)))
    }

    /// Names a homework by the day on which it was set, and says what its column holds.
    fn title(&self, Challenge { code, boards, opened, .. }: &Challenge) -> String {
        let figure = translated(boards.own_games().map_or("score", |_| "cost"), self.lang);
        format!("{} {code} {}: {figure}", self.calendar.day(*opened), boards.kind())
    }

    fn pupils_by(&self, homework: &[Challenge]) -> store::Result<Vec<Vec<Cell>>> {
        let mut pupils = self.database.members_in(self.filter)?;
        pupils.retain(|member| member.class.is_some());
        let name =
            |it: &Member| row![it.id, &it.name, it.class.as_ref(), it.full_name_or_name()].to_vec();
        let mut rows = Vec::from_iter(pupils.iter().map(name));
        for challenge in homework {
            let tries = self.database.listed_tries(challenge, self.now)?.into_iter();
            let tries: HashMap<PlayerId, ListedTry> = tries.map(|it| (it.member.id, it)).collect();
            for (pupil, row) in pupils.iter().zip(&mut rows) {
                let classes = pupil.class.as_ref().zip(challenge.class.as_ref());
                row.push(match tries.get(&pupil.id) {
                    Some(tried) => outcome(tried, challenge),
                    None if classes.is_some_and(|(own, set_for)| own.is(set_for)) => NOT_PLAYED,
                    None => Cell::Empty,
                });
            }
        }
        Ok(rows)
    }
}

/// A finished homework's mean cost or score, or else how far it has come.
fn outcome(tried @ ListedTry { row, .. }: &ListedTry, challenge: &Challenge) -> Cell {
    match challenge.boards.own_games() {
        _ if tried.is_removed => result(tried, challenge),
        Some(_) if row.rank.is_some() => row.cost.map(MeanCost::in_moves).into(),
        Some(games) => format!("{}/{games}", row.played).into(),
        None if row.rank.is_some() => row.score.into(),
        None => result(tried, challenge),
    }
}

fn result(tried: &ListedTry, challenge: &Challenge) -> Cell {
    Cell::Word(if tried.is_removed {
        "removed"
    } else {
        tried.row.status(challenge.boards.own_games())
    })
}

fn try_cells(tried: &ListedTry, challenge: &Challenge) -> [Cell; CHALLENGE_COLUMNS.len()] {
    let ListedTry { row, member, started, has_ended, seconds, .. } = tried;
    let is_timed = row.ending.is_some() || challenge.boards.own_games().is_some();
    row![
        row.rank,
        member.id,
        &member.name,
        member.class.as_ref(),
        result(tried, challenge),
        has_ended.then_some(row.score),
        *started,
        seconds.filter(|_| is_timed),
        row.game,
        member.full_name_or_name(),
        row.played,
        row.cost.map(MeanCost::in_moves),
        row.cost.and_then(MeanCost::margin_in_moves),
    ]
    .clone()
}

fn absentee_cells(member: &Member) -> [Cell; CHALLENGE_COLUMNS.len()] {
    use Cell::Empty;
    let Member { id, name, class, .. } = member;
    let (class, full_name) = (class.as_ref(), member.full_name_or_name());
    row![
        Empty, *id, name, class, NOT_PLAYED, Empty, Empty, Empty, Empty, full_name, 0u32, Empty,
        Empty
    ]
    .clone()
}
