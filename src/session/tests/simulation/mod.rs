//! Many players type at random, drop their connections and log in elsewhere, while the server crashes and
//! restarts, sleeps, gets a wrong date and waits for a hung disk. Each run of the server is a runtime of its own, and a crash is that runtime's end.

mod checks;
mod mishaps;
mod privacy;
mod tournaments;

use std::collections::{BTreeMap, HashMap, HashSet};
use std::path::Path;

use rand::RngExt;
use rand::rngs::StdRng;
use rand::seq::{IndexedRandom, IteratorRandom};

use super::*;
use crate::game::{Board, Kind, Tile};
use crate::ids::GameId;
use crate::leaderboard::rankings::Ranking;
use crate::leaderboard::{PLACES, Scope};
use crate::matches::Stakes;
use crate::players::{ChallengeCode, ResumeCode, RoomCode};
use crate::testing::dice;
use crate::time::RunningTime;

const PEOPLE: usize = 12;
/// The last people are pupils, two in each of these.
const CLASSES: [&str; 2] = ["7A", "7B"];
const GAMES: [&str; 4] = ["dig 2 2 2", "dig 2 3 2", "hotcold 2 3 2", "hunt"];
#[rustfmt::skip]
const LINES: [&str; 49] = [
    "", "yes", "yes", "no", "again", "menu", "dig", "3", "who", "races", "scores", "history", "history #3",
    "start", "start", "start", "end", "limit 20s", "standings", "watch", "watch off", "watch on", "stop", "key",
    "logout", "replay", "replay 1", "replay 2", "next", "last", "name Ada", "Bob", "lang et", "mark 0 1", "xyzzy",
    "dig 2 2 at 0,0", "me", "scores today", "scores average", "daily", "challenge dig 2 3 2 30s",
    "lock", "unlock", "unlock", "again dig 2 2 2", "retry 1", "retry 2", "duel no", "scores duel",
];

/// The games that a removal has covered so far. A whole player's also covers their open games up to an id.
type Removal = (Vec<GameId>, Option<(PlayerId, GameId)>);

/// What somebody remembers, whatever becomes of their connection.
#[derive(Default)]
struct Person {
    key: Option<Key>,
    code: Option<ResumeCode>,
    /// A pupil keeps the key on their slip, whatever others they are told as a guest.
    is_pupil: bool,
}

/// All that has been told to anybody, and what follows from it.
#[derive(Default)]
struct Model {
    /// Every id that a new connection has had.
    players: HashSet<PlayerId>,
    /// The score of each game whose id has been told, which means that it is stored.
    results: BTreeMap<GameId, u32>,
    /// Each open game's score, and when it was first seen with it.
    progress: BTreeMap<GameId, Vec<(RunningTime, u32)>>,
    /// The least score that each game must have after a crash.
    at_least: BTreeMap<GameId, u32>,
    second_tries: HashSet<GameId>,
    rooms: Vec<RoomCode>,
    /// The last tournament that was opened.
    tournament: Option<RoomCode>,
    /// Only every second seed has tournaments, since they keep people from all else.
    has_tournaments: bool,
    challenges: Vec<ChallengeCode>,
    /// The class of each pupil, and of each homework.
    classes: HashMap<PlayerId, &'static str>,
    homework: HashMap<ChallengeCode, &'static str>,
    /// The challenges whose seed a player has been told.
    told: HashSet<ChallengeCode>,
    /// Each try that has been told to have begun.
    tries: HashSet<(PlayerId, ChallengeCode)>,
    /// The last game's turn at each of a table's clearings, oldest first.
    clearings: HashMap<Kind, Vec<u64>>,
    can_restore: HashSet<Kind>,
    /// The removals are in order, oldest first.
    removals: Vec<Removal>,
    given_names: HashMap<PlayerId, Name>,
    /// What has happened, by its kind.
    seen: Vec<&'static str>,
}

impl Model {
    fn is_removed(&self, game: GameId, player: Option<PlayerId>) -> bool {
        let covers = |(whose, last): (PlayerId, GameId)| Some(whose) == player && game <= last;
        self.removals
            .iter()
            .any(|(games, later)| games.contains(&game) || later.is_some_and(covers))
    }
}

/// One run of the server, from its start to its stop or its crash.
struct ServerRun<'a> {
    club: Club,
    file: rusqlite::Connection,
    /// Each person's session, if they are connected.
    sessions: Vec<Option<TestSession>>,
    people: &'a mut [Person],
    model: &'a mut Model,
    dice: &'a mut StdRng,
    is_disk_hung: bool,
}

impl ServerRun<'_> {
    async fn step(&mut self) {
        let person = self.dice.random_range(0..PEOPLE);
        match self.dice.random_range(0..100) {
            _ if self.sessions[person].is_none() => self.connect(person).await,
            0..3 => self.sessions[person] = None,
            3..5 => self.connect(person).await,
            5 | 6 => self.govern().await,
            7 if self.dice.random_bool(0.2) => wait_seconds(31).await,
            7..11 => {
                tokio::time::sleep(Duration::from_millis(self.dice.random_range(1..3000))).await
            }
            11 => self.meet_a_mishap().await,
            12 => self.teach().await,
            13 if self.dice.random_bool(0.5) => self.pry().await,
            14..20 if self.model.has_tournaments => self.compete(person).await,
            _ => self.type_a_line(person).await,
        }
        self.hear_the_news().await;
    }

    async fn type_a_line(&mut self, person: usize) {
        let line = self.think_of_a_line(person);
        self.say(person, &line).await;
    }

    async fn hear_the_news(&mut self) {
        for person in 0..PEOPLE {
            if let Some(TestSession(session)) = &mut self.sessions[person] {
                let news = session.notice().await;
                assert!(!news.asked);
                self.take_in(person, &news);
            }
        }
        self.check_that_each_game_is_in_one_place();
        self.check_the_tournaments();
    }

    /// Any earlier connection stays open until the new one has taken over.
    async fn connect(&mut self, person: usize) {
        let session = self.club.guest();
        assert!(
            self.model.players.insert(session.view_state().player),
            "a player's id is used twice"
        );
        let earlier = self.sessions[person].replace(session);
        match self.people[person] {
            Person { key: Some(key), .. } => {
                let reply = self.say(person, &format!("login {key}")).await;
                assert!(in_words(&reply).contains("Welcome back"), "a key that was told is lost");
            }
            Person { code: Some(code), .. } => {
                drop(self.say(person, &format!("resume {code}")).await)
            }
            _ => {}
        }
        drop(earlier);
    }

    fn think_of_a_line(&mut self, person: usize) -> String {
        let (view_state, dice) =
            (self.sessions[person].as_ref().unwrap().view_state(), &mut *self.dice);
        // The coach answers a second try's move, and its threads do not run on made-up time.
        let may_move = view_state.game_id.is_none_or(|id| !self.model.second_tries.contains(&id));
        if let (Prompt::Dig | Prompt::Step, Some(seen), true) =
            (view_state.prompt, &view_state.board, may_move && dice.random_bool(0.75))
        {
            let Board::Field(field) = &seen.board else {
                return (0..40).map(|_| *['w', 'a', 's', 'd'].choose(dice).unwrap()).collect();
            };
            let closed = |&cell: &_| field.tile(cell).is_some_and(Tile::is_closed);
            return field
                .grid()
                .cells()
                .filter(closed)
                .collect::<Vec<_>>()
                .choose(dice)
                .unwrap()
                .to_string();
        }
        let room = self
            .model
            .rooms
            .iter()
            .rev()
            .take(2)
            .collect::<Vec<_>>()
            .choose(dice)
            .map(ToString::to_string);
        let latest = self.club.hall().journal.game_ids.last();
        let newest = "SELECT max(id) FROM record WHERE room IN (SELECT room FROM open_games)";
        let raced: Option<u64> = self.file.query_one(newest, [], |row| row.get(0)).unwrap();
        let (other, somebody) = (dice.random_range(0..PEOPLE), self.model.players.len());
        let id = self.sessions[other]
            .as_ref()
            .map_or(somebody as u64, |other| other.view_state().player.0);
        if let Some(game) = raced.filter(|_| dice.random_bool(0.3)) {
            return format!("replay game {game}");
        }
        let is_after_a_duel = view_state.duel.is_some() && view_state.prompt == Prompt::Again;
        let mut duels =
            self.sessions.iter().flatten().filter_map(|line| line.view_state().duel.as_ref());
        let is_awaited = duels.any(|duel| duel.other.is_none() && duel.kind.is_standard());
        if view_state.prompt == Prompt::Confirm
            && self.people[person].is_pupil
            && dice.random_bool(0.7)
        {
            return "yes".into();
        }
        let homework =
            self.model.challenges.last().filter(|it| self.model.homework.contains_key(it));
        if let Some(code) =
            homework.filter(|_| self.people[person].is_pupil && dice.random_bool(0.3))
        {
            return format!("{} {code}", ["join", "join", "standings"].choose(dice).unwrap());
        }
        match (dice.random_range(0..23), room, self.people[other].code) {
            (4..20, ..) if is_after_a_duel => "again".into(),
            (0..16, ..) if view_state.is_registered && is_awaited => "duel".into(),
            (20, ..) => format!("duel #{id} 2 3 3"),
            (21 | 22, ..) if view_state.is_registered => "duel".into(),
            (21, ..) => "duel 2 3 3".into(),
            (0..4, ..) => GAMES.choose(dice).unwrap().to_string(),
            (14..17, ..) if view_state.activity == ActivityKind::Racing => "start".into(),
            (12 | 13, ..) if view_state.race.as_ref().is_some_and(|race| race.is_opener) => {
                ["end", "end", "end", "finish"].choose(dice).unwrap().to_string()
            }
            (4, ..) if dice.random_bool(0.4) => format!("race {}", GAMES.choose(dice).unwrap()),
            (5..8, Some(room), _) => {
                format!("{} {room}", ["join", "join", "watch"].choose(dice).unwrap())
            }
            (9..14 | 18..20, ..) if view_state.race.is_some() => {
                let racers = view_state.race.iter().flat_map(|race| race.standings.rows.iter());
                let mates = racers.filter(|row| row.id != view_state.player);
                format!("kick #{}", mates.choose(dice).map_or(id, |row| row.id.0))
            }
            (17 | 22, ..) if other < PEOPLE / 2 && person.is_multiple_of(2) => {
                format!("register Pupil {other}")
            }
            (18, ..) if !self.model.challenges.is_empty() => {
                let verb = ["join", "join", "standings"].choose(dice).unwrap();
                format!("{verb} {}", self.model.challenges.last().unwrap())
            }
            (8, ..) => format!("watch #{id}"),
            (9 | 10, ..) => {
                format!("replay game {}", latest.saturating_sub(dice.random_range(0..8)))
            }
            (11, _, Some(code)) if dice.random_bool(0.3) => format!("resume {code}"),
            _ => LINES.choose(dice).unwrap().to_string(),
        }
    }

    async fn say(&mut self, person: usize, line: &str) -> Reply {
        let session = &mut self.sessions[person].as_mut().unwrap().0;
        let patience = Duration::from_secs(if self.is_disk_hung { 7 } else { 1 });
        let answered = tokio::time::timeout(patience, session.say(line)).await;
        let reply = answered.unwrap_or_else(|_| panic!("{line:?} gets no reply"));
        let errors = reply.events.iter().filter(|event| matches!(event, Event::Error(_)));
        assert!(reply.asked && errors.count() <= 1, "{line:?} gets more than one reply: {reply:?}");
        if reply
            .events
            .iter()
            .any(|event| matches!(event, Event::Coach(CoachEvent::Retrying { .. })))
        {
            self.model
                .second_tries
                .extend(self.sessions[person].as_ref().unwrap().view_state().game_id);
        }
        self.take_in(person, &reply);
        reply
    }

    async fn govern(&mut self) {
        let (mut host, kind) =
            (self.club.host().await, GAMES[..2].choose(self.dice).unwrap().parse().unwrap());
        self.model.players.insert(host.view_state().player);
        host.say("replay game 0").await;
        let top = self.club.hall().leaderboard.top_ten(kind);
        let since = self.model.clearings.get(&kind).and_then(|turns| turns.last()).unwrap_or(&0);
        let counted =
            format!("SELECT count(counts) FROM record WHERE kind = '{kind}' AND turn > ?");
        let has_results = !top.entries.is_empty() || self.count(&counted, since) > 0;
        let somebody = self.sessions.choose(self.dice).unwrap().as_ref();
        let somebody = somebody.map_or(PlayerId(1), |session| session.view_state().player);
        let line = match self.dice.random_range(0..9) {
            0 => format!("clear {kind}"),
            1 => format!("restore {kind}"),
            2 | 3 => format!("remove 1 {kind}"),
            4 => format!("remove player #{somebody}"),
            5 => format!("rename #{somebody} Given {}", host.view_state().player),
            _ => "undo".into(),
        };
        let mut events = host.0.say(&line).await.events;
        events.extend(host.0.say("yes").await.events);
        for event in events {
            let clearings = self.model.clearings.entry(kind).or_default();
            match event {
                Event::Score(ScoreEvent::Cleared { table: Scope::One(_) }) if has_results => {
                    let turn =
                        self.file.query_one("SELECT max(turn) FROM record", [], |row| row.get(0));
                    clearings.push(turn.unwrap());
                    self.model.can_restore.insert(kind);
                }
                Event::Score(ScoreEvent::Restored { table: _ }) => {
                    assert!(self.model.can_restore.remove(&kind) && clearings.pop().is_some());
                    self.model.seen.push("restored");
                }
                Event::Host(HostEvent::Removed(..)) if line.starts_with("remove 1") => {
                    self.model.removals.push((vec![top.entries[0].id], None))
                }
                Event::Host(HostEvent::Removed(..)) => {
                    let last = GameId(self.club.hall().journal.game_ids.last());
                    let mut all =
                        self.file.prepare("SELECT id FROM record WHERE player = ?").unwrap();
                    let games = all.query_map([somebody], |row| row.get(0)).unwrap();
                    self.model
                        .removals
                        .push((games.map(Result::unwrap).collect(), Some((somebody, last))));
                }
                Event::Host(HostEvent::Undone(..)) => {
                    self.model.removals.pop().unwrap();
                    self.model.seen.push("undone");
                }
                Event::Host(HostEvent::Renamed { name, .. }) => {
                    self.model.given_names.insert(somebody, name);
                    self.model.seen.push("renamed");
                }
                _ => {}
            }
        }
        self.check_the_record().await;
    }

    /// Returns the time at which the run ends.
    async fn run(mut self) -> Timestamp {
        self.check_the_record().await;
        if self.model.classes.is_empty() {
            self.add_the_classes().await;
        }
        for _ in 0..self.dice.random_range(50..400) {
            self.step().await;
            // Made-up time moves on only once the disk is idle, so each run is like the last.
            tokio::time::sleep(Duration::from_millis(20)).await;
        }
        self.check_the_record().await;
        let (hall, is_crash) = (self.club.hall(), self.dice.random_bool(0.75));
        let (now, running) = (hall.now(), hall.clock().running());
        hall.begin_closing();
        if !is_crash {
            self.sessions.clear();
            assert!(hall.close(tokio::time::Instant::now() + Duration::from_secs(1)).await);
        }
        let safe =
            |&&(at, _): &&(RunningTime, u32)| !is_crash || at + Duration::from_secs(1) <= running;
        for (id, scores) in std::mem::take(&mut self.model.progress) {
            self.model.at_least.extend(scores.iter().rfind(safe).map(|&(_, score)| (id, score)));
        }
        now
    }
}

fn simulate(seed: u64, file: &Path) -> Model {
    let (mut dice, mut model, mut now) = (dice(seed), Model::default(), DAWN);
    model.has_tournaments = seed % 2 == 1;
    let mut people: Vec<Person> = (0..PEOPLE).map(|_| Person::default()).collect();
    for _ in 0..12 {
        let runtime =
            tokio::runtime::Builder::new_current_thread().enable_time().start_paused(true).build();
        let ended = runtime.unwrap().block_on(async {
            let club = Club::with(Store::open(file, 0).unwrap(), now, dice.random());
            ServerRun {
                club,
                file: rusqlite::Connection::open(file).unwrap(),
                sessions: (0..PEOPLE).map(|_| None).collect(),
                people: &mut people,
                model: &mut model,
                dice: &mut dice,
                is_disk_hung: false,
            }
            .run()
            .await
        });
        now = ended + Duration::from_secs(dice.random_range(0..600));
    }
    model
}

/// `SIMULATIONS=500` tries more seeds.
#[test]
fn whatever_players_type_and_whenever_the_server_dies_the_promises_hold() {
    let seeds = std::env::var("SIMULATIONS").map_or(4, |count| count.parse().unwrap());
    let mut seen = BTreeMap::new();
    for seed in 0..seeds {
        println!("seed {seed}");
        let folder = tempfile::tempdir().unwrap();
        for kind in simulate(seed, &data_file(folder.path())).seen {
            *seen.entry(kind).or_insert(0) += 1;
        }
    }
    println!("{seen:#?}");
    // A simulation that never gets anywhere would prove nothing.
    assert_eq!(seen.len(), 43, "some kinds of thing have never happened");
}
