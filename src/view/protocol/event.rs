//! What has happened.

use std::net::IpAddr;

use serde::Serialize;

use super::challenge::{Challenge, ChallengeTable};
use super::coach::{Aim, Hint, Odds};
use super::duel::{DuelLesson, DuelReview};
use super::game::{Game, Kind, Met};
use super::lists::{Page, PastGame, Player, Stats, Table, TablePage};
use super::names::{Ending, Farewell, Stakes};
use super::race::Race;
use super::rankings::{Me, Position, Ranking, Rating};
use super::remark::Remark;
use super::review::{Comparison, Lesson, Review};
use super::values::{Shown, Text, Words};
use crate::game::{self, Deal, Distances, Outcome};
use crate::hall::News;
use crate::players::{Key, RaceCode, ResumeCode};
use crate::session::{self, RaceView};

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(untagged)]
pub enum Event<'a> {
    Worded {
        #[serde(flatten)]
        data: Data<'a>,
        text: Text<'a>,
    },
    Wordless(Wordless),
}

/// These come often and for everybody, so they carry no words and no second copy of the scene.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "event", rename_all = "snake_case")]
pub enum Wordless {
    RaceChanged,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "event", rename_all = "snake_case")]
pub enum Data<'a> {
    Welcome {
        motd: Option<&'a str>,
    },
    Menu,
    Help {
        topic: &'static str,
    },
    Started {
        #[serde(flatten)]
        kind: Kind,
        ranked: bool,
        stakes: Stakes,
        resumed: bool,
    },
    ResumeCode {
        code: Shown<ResumeCode>,
    },
    Dig(Met),
    Step(Met),
    OpponentDig {
        #[serde(flatten)]
        met: Met,
        late: bool,
    },
    Distances {
        distances: Distances,
    },
    Mark {
        row: u8,
        col: u8,
        marked: bool,
    },
    RoundWon {
        game: Game<'a>,
    },
    Finished {
        result: Ending,
        score: u32,
    },
    SameBoard {
        command: Shown<&'a Deal>,
        seed: Option<Shown<u64>>,
    },
    GameId {
        id: u64,
    },
    Key {
        key: Shown<Key>,
    },
    History {
        player_id: u64,
        name: &'a str,
        #[serde(flatten)]
        page: Page,
        games: Vec<PastGame<'a>>,
    },
    Me(Me<'a>),
    Standing(Position),
    Rating(Rating),
    Ranking(Ranking<'a>),
    Offers {
        challenges: Vec<Challenge<'a>>,
    },
    ChallengeCode(Challenge<'a>),
    Challenges {
        #[serde(flatten)]
        page: Page,
        challenges: Vec<Challenge<'a>>,
    },
    ChallengeStandings(ChallengeTable<'a>),
    Streak {
        streak: usize,
    },
    Share,
    Rank {
        rank: Option<usize>,
    },
    Table {
        #[serde(flatten)]
        table: Table<'a>,
        your_rank: Option<usize>,
    },
    Tables(TablePage<'a>),
    Who {
        #[serde(flatten)]
        page: Page,
        players: Vec<Player<'a>>,
    },
    Races {
        #[serde(flatten)]
        page: Page,
        races: Vec<Race<'a>>,
    },
    RaceCode {
        code: Shown<RaceCode>,
    },
    Standings(Box<Race<'a>>),
    Place {
        place: usize,
        racers: usize,
    },
    Overall {
        place: usize,
        racers: usize,
    },
    Replay {
        r#move: usize,
        moves: usize,
    },
    Odds(Odds),
    Hint(Hint),
    Review(Box<Review<'a>>),
    Lesson(Box<Lesson<'a>>),
    DuelReview(Box<DuelReview<'a>>),
    DuelLesson(Box<DuelLesson<'a>>),
    Retrying {
        r#move: u32,
        was: Aim,
    },
    Compared(Box<Comparison>),
    Stats(Stats),
    Bans {
        addresses: &'a [IpAddr],
    },
    FirstPlace {
        name: &'a str,
        table: Shown<game::Kind>,
        score: u32,
    },
    RaceOpen {
        name: &'a str,
        table: Shown<game::Kind>,
        code: Shown<RaceCode>,
    },
    Announcement {
        message: &'a str,
    },
    Farewell {
        reason: Farewell,
    },
    #[serde(untagged)]
    Remark(Remark<'a>),
}

impl<'a> Event<'a> {
    /// `None` for what the message around the events tells already. `ranked` is of the game in play.
    pub fn new(event: &'a session::Event, ranked: bool, words: Words<'a>) -> Option<Self> {
        use session::Event as E;
        let data = match event {
            E::Board(_) | E::Turn { .. } | E::RaceProgress(_) | E::Error(_) => return None,
            E::Standings(_, ..=RaceView::LIVE_ROWS) => {
                return Some(Self::Wordless(Wordless::RaceChanged));
            }
            E::Welcome { motd } => Data::Welcome { motd: motd.as_deref() },
            E::Menu => Data::Menu,
            E::Help(topic) => Data::Help { topic: topic.into() },
            &E::Started { kind, stakes, resumed } => {
                let ranked = stakes.is_ranked();
                Data::Started { kind: kind.into(), ranked, stakes: stakes.into(), resumed }
            }
            &E::ResumeCode(code) => Data::ResumeCode { code: Shown(code) },
            &E::Played(met @ (Outcome::Treasure(_) | Outcome::Empty(..)), _) => {
                Data::Dig(met.into())
            }
            &E::Played(met, _) => Data::Step(met.into()),
            &E::OpponentDug { outcome, is_late, .. } => {
                Data::OpponentDig { met: outcome.into(), late: is_late }
            }
            &E::Distances(distances) => Data::Distances { distances },
            &E::Marked(cell, marked) => Data::Mark { row: cell.row, col: cell.col, marked },
            E::RoundWon(seen) => Data::RoundWon { game: Game::new(seen, None, ranked, false) },
            &E::Finished { ending, score, .. } => Data::Finished { result: ending.into(), score },
            E::SameBoard(deal) => {
                Data::SameBoard { command: Shown(deal), seed: deal.seed().map(Shown) }
            }
            E::GameId(id) => Data::GameId { id: id.0 },
            &E::Key(key) => Data::Key { key: Shown(key) },
            E::History(player, name, page) => {
                let games = page.items.iter().map(|(_, game)| game.into()).collect();
                Data::History { player_id: player.0, name: name.as_str(), page: page.into(), games }
            }
            E::Me(me) => Data::Me(me.as_ref().into()),
            E::Standing(standing) => Data::Standing(standing.as_ref().into()),
            &E::Rated(rated) => Data::Rating(rated.into()),
            E::Ranking(page) => Data::Ranking(page.as_ref().into()),
            E::Offers(offers) => {
                Data::Offers { challenges: offers.iter().map(Into::into).collect() }
            }
            E::ChallengeCode(offer) => Data::ChallengeCode(offer.as_ref().into()),
            E::Challenges(page) => {
                let challenges = page.items.iter().map(Into::into).collect();
                Data::Challenges { page: page.into(), challenges }
            }
            E::ChallengeTable(table) => Data::ChallengeStandings(table.as_ref().into()),
            &E::Streak(streak) => Data::Streak { streak },
            E::Share(_) => Data::Share,
            &E::Rank(rank) => Data::Rank { rank },
            E::Table(table, own) => {
                Data::Table { table: table.into(), your_rank: own.and_then(|id| table.rank(id)) }
            }
            E::Tables(page) => Data::Tables(page.into()),
            E::Who { page, own, with_addresses } => {
                let player = |presence| Player::new(presence, *own, *with_addresses);
                Data::Who { page: page.into(), players: page.items.iter().map(player).collect() }
            }
            E::Races(page) => {
                let races = page.items.iter().map(|race| Race::outside(race)).collect();
                Data::Races { page: page.into(), races }
            }
            &E::RaceCode(code) => Data::RaceCode { code: Shown(code) },
            E::Standings(view, most) => Data::Standings(Box::new(Race::inside(view, *most))),
            &E::Place { place, of } => Data::Place { place, racers: of },
            &E::Overall { place, of } => Data::Overall { place, racers: of },
            &E::Replaying { at, of, .. } => Data::Replay { r#move: at, moves: of },
            E::Odds(seen, odds) => Data::Odds(Odds::new(seen.grid(), odds)),
            E::Hint(hint) => Data::Hint(hint.as_ref().into()),
            E::Review(kind, id, review) => Data::Review(Box::new(Review::new(*kind, *id, review))),
            E::Lesson(lesson) => Data::Lesson(Box::new(lesson.as_ref().into())),
            E::DuelReview(id, review) => Data::DuelReview(Box::new(DuelReview::new(*id, review))),
            E::DuelLesson(lesson) => Data::DuelLesson(Box::new(lesson.as_ref().into())),
            &E::Retrying { number, was } => Data::Retrying { r#move: number, was: was.into() },
            E::Compared(comparison) => Data::Compared(Box::new(comparison.as_ref().into())),
            E::Stats(stats) => Data::Stats(stats.as_ref().into()),
            E::Bans(addresses) => Data::Bans { addresses },
            E::News(News::FirstPlace { name, kind, score, .. }) => {
                Data::FirstPlace { name: name.as_str(), table: Shown(*kind), score: *score }
            }
            E::News(News::RaceOpened { name, kind, code, .. }) => {
                Data::RaceOpen { name: name.as_str(), table: Shown(*kind), code: Shown(*code) }
            }
            E::News(News::Announcement(message)) => Data::Announcement { message },
            E::Remark(remark) => Data::Remark(remark.into()),
            E::Farewell(farewell) => Data::Farewell { reason: farewell.into() },
        };
        Some(Self::Worded { data, text: Text(event, words) })
    }
}
