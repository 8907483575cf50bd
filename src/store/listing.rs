//! What the shell lists. Games are handed over one at a time, so any number of them fits in memory.

use rusqlite::{Row, ToSql, params, params_from_iter};

use super::database::{Database, Queries};
use super::encoding::{self, Text};
use super::error::{Error, Result};
use super::members::member;
use super::reading::RecordedGame;
use crate::coach::Tenths;
use crate::game::Kind;
use crate::ids::PlayerId;
use crate::leaderboard::report::{ListedGame, Progress};
use crate::leaderboard::skill::CommonMistake;
use crate::players::{ChallengeCode, Class, Member, Name, RoomCode};
use crate::time::{Calendar, Timestamp};

/// A game that was migrated from an earlier format has no running time, so its dates stand in.
const SECONDS: &str = "coalesce(seconds, max(0, ended - started) / 1000)";
const IS_GIVEN_BACK: &str = "stakes IN ('challenge', 'own_board')
    AND EXISTS (SELECT 1 FROM challenges WHERE code = room)
    AND NOT EXISTS (SELECT 1 FROM tries WHERE code = room AND player = named.player AND game = named.id)";

#[derive(Clone, Default)]
pub struct Filter {
    pub player: Option<PlayerFilter>,
    pub class: Option<Class>,
    pub kind: Option<Kind>,
    pub race: Option<RoomCode>,
    /// Only games that began at this date or later pass.
    pub since: Option<Timestamp>,
    /// Only games that began before this date pass.
    pub before: Option<Timestamp>,
}

#[derive(Clone)]
pub enum PlayerFilter {
    Player(PlayerId),
    /// Any number of guests may have played under one name.
    Guests(Name),
}

/// Both orders follow an index, so SQLite sorts nothing.
#[derive(Clone, Copy)]
pub enum Order {
    OldestFirst,
    ByPlayer,
}

/// One kind of mistake, in all the games that a filter admits.
pub struct ListedMistake {
    pub mistake: CommonMistake,
    /// How many players have made it.
    pub players: usize,
    /// What all of its cases have cost together.
    pub cost: Tenths,
    /// Who has made its costliest case.
    pub name: Name,
}

pub struct ListedMember {
    pub member: Member,
    pub since: Timestamp,
    pub games: u64,
}

impl Filter {
    /// Whether a player passes the filter. The conditions on games are not looked at.
    pub fn admits(&self, player: PlayerId, name: &Name, class: Option<&Class>) -> bool {
        let is_meant = self.player.as_ref().is_none_or(|whose| match whose {
            PlayerFilter::Player(wanted) => *wanted == player,
            PlayerFilter::Guests(wanted) => wanted.as_str().eq_ignore_ascii_case(name.as_str()),
        });
        is_meant && self.class.as_ref().is_none_or(|own| Some(own.key()) == class.map(Class::key))
    }

    pub fn admits_member(&self, member: &Member) -> bool {
        self.admits(member.id, &member.name, member.class.as_ref())
    }

    /// Returns an SQL condition on the view `named`, and the values of its parameters.
    fn conditions(&self) -> (String, Vec<Box<dyn ToSql>>) {
        fn on(
            condition: &'static str,
            value: Option<impl ToSql + 'static>,
        ) -> Option<(&'static str, Box<dyn ToSql>)> {
            Some((condition, Box::new(value?)))
        }
        let player = self.player.clone().and_then(|whose| match whose {
            PlayerFilter::Player(id) => on("player = ?", Some(id)),
            PlayerFilter::Guests(name) => on("shown_name = ? COLLATE NOCASE", Some(name)),
        });
        // The plus keeps SQLite from fetching the games by player, and then sorting them in memory.
        let in_class = "+player IN (SELECT player FROM members WHERE class_key = ?)";
        let conditions = [
            player,
            on(in_class, self.class.as_ref().map(Class::key)),
            on("kind = ?", self.kind.map(Text)),
            on("room = ?", self.race.map(Text)),
            on("started >= ?", self.since),
            on("started < ?", self.before),
        ];
        let (conditions, values): (Vec<_>, Vec<_>) = conditions.into_iter().flatten().unzip();
        ([&["true"], &conditions[..]].concat().join(" AND "), values)
    }
}

impl Database {
    pub fn each_game<E: From<Error>>(
        &self,
        filter: &Filter,
        order: Order,
        mut take: impl FnMut(ListedGame) -> Result<(), E>,
    ) -> Result<(), E> {
        let (conditions, values) = filter.conditions();
        let order = match order {
            Order::OldestFirst => "id",
            Order::ByPlayer => "player, id",
        };
        let mut query = self.0.prepare(&format!(
            "SELECT result, stakes, room, id, player, shown_name,
                (SELECT class FROM members WHERE members.player = named.player),
                kind, score, started, ended, turn, removed, {SECONDS},
                coalesce((SELECT full_name FROM members WHERE members.player = named.player), shown_name),
                {IS_GIVEN_BACK}, cost, unaided,
                (SELECT player FROM record WHERE id = named.rival),
                (SELECT shown_name FROM named AS other WHERE other.id = named.rival),
                idle_racers
             FROM named WHERE {conditions} ORDER BY {order}"
        )).map_err(Error::from)?;
        for game in query.query_map(params_from_iter(values), listed_game).map_err(Error::from)? {
            take(game.map_err(Error::from)?)?;
        }
        Ok(())
    }

    /// Hands over the progress of each player who has a game, and of each pupil who has none. It is
    /// one pass over the games and the members, both in the order of the players' ids.
    pub fn each_player<E: From<Error>>(
        &self,
        filter: &Filter,
        calendar: &Calendar,
        mut take: impl FnMut(Progress) -> Result<(), E>,
    ) -> Result<(), E> {
        let mut expected = self
            .members_in(filter)?
            .into_iter()
            .filter(|member| member.class.is_some() || filter.player.is_some())
            .map(|member| Progress::of_member(&member))
            .peekable();
        let mut current: Option<Progress> = None;
        self.each_game(filter, Order::ByPlayer, |game| -> Result<(), E> {
            if !game.has_player() {
                return Ok(());
            }
            if let Some(finished) = current.take_if(|current| current.player != game.player) {
                take(finished)?;
            }
            while let Some(idle) = expected.next_if(|member| member.player < game.player) {
                take(idle)?;
            }
            expected.next_if(|member| member.player == game.player);
            current.get_or_insert_with(|| Progress::for_player_of(&game)).add(game, calendar);
            Ok(())
        })?;
        current.into_iter().chain(expected).try_for_each(take)
    }

    /// Returns the kinds of mistake that people have made, the costliest in all first.
    pub fn listed_mistakes(&self, filter: &Filter) -> Result<Vec<ListedMistake>> {
        let (conditions, values) = filter.conditions();
        // Beside `max`, SQLite takes the other columns from the row that has the maximum.
        let query = format!(
            "SELECT kind, count(*), game, move, count(DISTINCT player), sum(cost), name, max(cost)
             FROM (
                SELECT player, id AS game, shown_name AS name FROM named
                WHERE {conditions} AND cost IS NOT NULL AND removed = 0 AND tier IS NULL
             ) CROSS JOIN mistakes USING (player, game)
             GROUP BY kind ORDER BY sum(cost) DESC"
        );
        self.all(&query, params_from_iter(values), |row| {
            let (Text(kind), times, game, number, players, cost, name) = row.try_into()?;
            Ok(ListedMistake {
                mistake: CommonMistake { kind, times, game, number },
                players,
                cost,
                name,
            })
        })
    }

    /// Returns the registered players whom the filter admits, in the order of their ids.
    pub fn members_in(&self, filter: &Filter) -> Result<Vec<Member>> {
        let mut members = self.members()?;
        members.retain(|member| filter.admits_member(member));
        Ok(members)
    }

    /// Returns the members in the order of their ids, which for a class is that of its list.
    pub fn listed_members(&self) -> Result<Vec<ListedMember>> {
        self.all("SELECT * FROM members ORDER BY player", [], |row| {
            let since = row.get("since")?;
            let games = row.get("games")?;
            Ok(ListedMember { member: member(row)?, since, games })
        })
    }

    pub fn players_with_removed_tries(&self, code: ChallengeCode) -> Result<Vec<Member>> {
        let query = "SELECT * FROM members WHERE player IN
                     (SELECT player FROM tries WHERE code = ? AND removed > 0)";
        self.all(query, [Text(code)], member)
    }

    /// Returns the last name that the file has for a player who is not registered.
    pub fn guests_name(&self, player: PlayerId) -> Result<Option<Name>> {
        self.value(
            "SELECT coalesce(
                (SELECT name FROM given_names WHERE player = ?1),
                (SELECT name FROM players WHERE id = ?1),
                (SELECT name FROM record WHERE player = ?1 ORDER BY id DESC LIMIT 1),
                (SELECT name FROM open_games WHERE player = ?1))",
            [player],
        )
    }

    pub fn has_game_under(&self, name: &Name) -> Result<bool> {
        self.value(
            "SELECT EXISTS (SELECT 1 FROM named WHERE shown_name = ? COLLATE NOCASE)",
            [name],
        )
    }

    /// Whether the game's board is still secret, because its race runs or its challenge can be
    /// played.
    pub fn is_in_play(&self, game: &RecordedGame, now: Timestamp) -> Result<bool> {
        if let Some(code) = game.summary.stakes.race() {
            let runs =
                "SELECT EXISTS (SELECT 1 FROM rooms WHERE code = ? AND state ->> 'deal' = ?)";
            return self.value(runs, params![Text(code), Text(&game.record.deal)]);
        }
        game.challenge.as_ref().map_or(Ok(false), |challenge| self.can_be_played(challenge, now))
    }
}

/// Most columns are read by position, since looking up their names is slow over millions of rows.
fn listed_game(row: &Row<'_>) -> rusqlite::Result<ListedGame> {
    Ok(ListedGame {
        ending: encoding::ending(row)?,
        stakes: encoding::stakes(row)?,
        id: row.get(3)?,
        player: row.get(4)?,
        name: row.get(5)?,
        class: row.get(6)?,
        kind: row.get::<_, Text<Kind>>(7)?.0,
        score: row.get(8)?,
        started: row.get(9)?,
        ended: row.get(10)?,
        turn: row.get(11)?,
        is_removed: row.get(12)?,
        seconds: row.get(13)?,
        full_name: row.get(14)?,
        is_given_back: row.get(15)?,
        cost: row.get(16)?,
        opponent: Option::zip(row.get(18)?, row.get(19)?),
        idle_racers: row.get(20)?,
    })
}
