//! What has to hold after each reply, and of the record as a whole.

use super::*;
use crate::game::Ending;
use crate::leaderboard::ratings::Estimate;
use crate::store::Text;
use crate::view::protocol::GameStart;

impl ServerRun<'_> {
    pub(super) fn take_in(&mut self, person: usize, reply: &Reply) {
        let view_state = self.sessions[person].as_ref().unwrap().view_state().clone();
        let is_to_move = matches!(view_state.prompt, Prompt::Dig | Prompt::Step);
        assert_eq!(reply.prompt, view_state.prompt);
        assert!(
            !is_to_move || view_state.board.as_ref().is_some_and(|seen| seen.ending().is_none())
        );
        self.people[person].code = view_state.resume_code;
        let rows = view_state.race.iter().flat_map(|race| &race.standings.rows);
        for (id, name) in
            rows.map(|row| (row.id, &row.name)).chain([(view_state.player, &view_state.name)])
        {
            let given = self.model.given_names.get(&id);
            assert!(given.is_none_or(|given| given == name), "#{id} is {name}, and not {given:?}");
        }
        let results = view_state.race.iter().filter_map(|race| race.standings.results());
        let mut games = results.flat_map(|(_, rows)| rows).filter_map(|row| row.game);
        assert!(games.all(|game| !self.model.is_removed(game, None)), "a removed result is shown");
        for event in &reply.events {
            self.check_privacy(event, &view_state);
            self.note(person, event, &view_state);
        }
        let (Some(id), Some(seen)) = (view_state.game_id, &view_state.board) else { return };
        if is_to_move {
            assert!(
                !self.model.results.contains_key(&id),
                "game {id} has ended, and is played again"
            );
            let least = self
                .model
                .at_least
                .remove(&id)
                .inspect(|_| self.model.seen.push("a game after a crash"));
            assert!(seen.score() >= least.unwrap_or(0), "game {id} is more than a second behind");
            self.model
                .progress
                .entry(id)
                .or_default()
                .push((self.club.hall().clock().running(), seen.score()));
        } else if matches!(view_state.activity, ActivityKind::Replaying { .. }) {
            let anothers_try = "SELECT count(*) FROM record JOIN challenges ON code = room
                WHERE id = ? AND NOT is_final AND player != ?";
            let leaks =
                self.file.query_one(anothers_try, (id, view_state.player), |row| row.get(0));
            assert_eq!(leaks, Ok(0), "a try is shown to another while its board could be played");
            self.check_not_secret(
                "id = ?1 OR stakes = 'race' AND deal = (SELECT deal FROM record WHERE id = ?1)",
                &id.0,
            );
        }
        let is_a_racers = self
            .count("SELECT count(*) FROM open_games WHERE id = ? AND room IS NOT NULL", &id.0)
            > 0;
        assert!(
            !is_a_racers
                || matches!(view_state.activity, ActivityKind::Racing | ActivityKind::Playing(_)),
            "a racer's board is shown outside the race"
        );
    }

    fn note(&mut self, person: usize, event: &Event, view_state: &ViewState) {
        let kind = match event {
            Event::Account(AccountEvent::Key { key }) => {
                let Person { key: kept, is_pupil, .. } = &mut self.people[person];
                kept.take_if(|_| !*is_pupil);
                kept.get_or_insert(*key);
                "key"
            }
            Event::Race(RaceEvent::RaceCode { code }) => {
                self.model.rooms.push(*code);
                "room"
            }
            Event::Challenge(ChallengeEvent::ChallengeCode(offer)) => {
                self.model.challenges.push(offer.code);
                "challenge"
            }
            Event::Game(GameEvent::Started(GameStart {
                stakes: Stakes::Challenge(code),
                resumed: false,
                ..
            })) => {
                assert!(
                    self.model.tries.insert((view_state.player, *code)),
                    "a second try is given"
                );
                assert!(!self.model.told.contains(code), "a board that was told is played");
                "try"
            }
            Event::Error(CommandError::Account(AccountError::NameTaken)) => "a name refused",
            Event::Game(GameEvent::ResumeCode { code }) => {
                assert_eq!(Some(*code), view_state.resume_code, "another's code is told");
                "code"
            }
            Event::Game(GameEvent::GameId { id }) => {
                let stored = "SELECT score FROM record WHERE id = ?";
                let score = self.file.query_one(stored, [id], |row| row.get(0));
                let score = score.unwrap_or_else(|_| panic!("game {id} is told, and not stored"));
                self.model.results.insert(*id, score);
                "result"
            }
            Event::Game(GameEvent::SameBoard(deal)) if deal.seed().is_some() => {
                // A second try is practice on a board that has been told already.
                self.check_not_secret("deal = ? AND stakes != 'practice'", &deal.to_string());
                let of_deal = "SELECT code, is_final FROM challenges WHERE deal = ?";
                let challenge: rusqlite::Result<(_, bool)> =
                    self.file.query_one(of_deal, [deal.to_string()], |row| row.try_into());
                if let Ok((Text(code), is_final)) = challenge {
                    assert!(is_final, "a board that could be played again is told");
                    self.model.told.insert(code);
                }
                "seed"
            }
            Event::Game(GameEvent::Started(GameStart { resumed: true, .. }))
                if view_state.activity == ActivityKind::Racing =>
            {
                "a racer's return"
            }
            Event::Game(GameEvent::Started(GameStart { resumed: true, .. }))
                if view_state.duel.is_some() =>
            {
                "a duellist's return"
            }
            Event::Duel(DuelEvent::Invited { .. }) => "an invitation",
            Event::Duel(DuelEvent::DugAtRandom { .. }) => "a late dig",
            Event::Duel(DuelEvent::DuelEnded { wins, .. }) if wins[0] + wins[1] > 1 => "a rematch",
            Event::Duel(DuelEvent::DuelEnded { .. }) => "a duel",
            Event::Score(ScoreEvent::Rating(_)) => "a rating",
            Event::Duel(DuelEvent::Turn { digger: Digger::Watched(_), seen, .. }) => {
                assert_eq!(**seen, seen.unmarked(), "a duellist's marks are shown");
                "a duel from outside"
            }
            Event::Tournament(event) => {
                let Some(kind) = self.note_tournament(event, view_state) else { return };
                kind
            }
            Event::Dialogue(DialogueEvent::TakenOver) => "taken over",
            Event::Race(RaceEvent::PutOut) => "put out",
            Event::Watch(WatchEvent::Watching { name: _ }) => "watching",
            Event::Error(CommandError::Study(StudyError::SecretGame)) => "a secret refused",
            Event::Race(RaceEvent::Place { .. }) => "place",
            Event::Race(RaceEvent::Overall { .. }) => "a series",
            Event::Race(RaceEvent::Joined { is_late: true }) => "a latecomer",
            Event::Watch(WatchEvent::Replay { .. }) => "replay",
            Event::Score(ScoreEvent::Rank { rank: Some(_) }) => "rank",
            _ => return,
        };
        self.model.seen.push(kind);
    }

    /// A board may be told only when no game on it could go on after a crash.
    fn check_not_secret(&self, condition: &str, value: &dyn rusqlite::ToSql) {
        let open = self.count(&format!("SELECT count(*) FROM open_games WHERE {condition}"), value);
        assert_eq!(open, 0, "the board of a game that can go on is told");
    }

    pub(super) fn count(&self, query: &str, value: &dyn rusqlite::ToSql) -> u64 {
        self.file.prepare_cached(query).unwrap().query_one([value], |row| row.get(0)).unwrap()
    }

    pub(super) fn check_that_each_game_is_in_one_place(&self) {
        let view_states = || self.sessions.iter().flatten().map(TestSession::view_state);
        let (mut players, mut codes, mut games) = (HashSet::new(), HashSet::new(), HashSet::new());
        assert!(
            view_states().all(|view_state| players.insert(view_state.player)),
            "a player is on two connections"
        );
        for code in view_states().filter_map(|view_state| view_state.resume_code) {
            assert!(
                codes.insert(code) && !self.club.hall().solo_games.is_parked(code),
                "{code} is in two places"
            );
        }
        let played = view_states().filter(|view_state| {
            matches!(
                view_state.activity,
                ActivityKind::Playing { .. } | ActivityKind::Racing | ActivityKind::Duelling
            )
        });
        assert!(
            played.filter_map(|view_state| view_state.game_id).all(|id| games.insert(id)),
            "a game is played twice"
        );
    }

    /// Checks the tables against all ranked wins since their clearings, sorted.
    pub(super) async fn check_the_record(&self) {
        let mut all = self
            .file
            .prepare("SELECT id, score, turn, kind, stakes, result, shown_name, player, ended FROM named")
            .unwrap();
        type Row = (GameId, u32, u64, String, String, Option<String>, String, PlayerId, Timestamp);
        let all: Vec<Row> =
            all.query_map([], |row| row.try_into()).unwrap().map(Result::unwrap).collect();
        let scores: HashMap<GameId, u32> = all.iter().map(|row| (row.0, row.1)).collect();
        assert!(
            self.model.results.iter().all(|(id, score)| scores.get(id) == Some(score)),
            "a told result is lost"
        );
        for game in GAMES {
            let kind = game.parse().unwrap();
            let cleared = self
                .model
                .clearings
                .get(&kind)
                .and_then(|turns| turns.last().copied())
                .unwrap_or(0);
            let is_win = |row: &&Row| {
                row.3 == game
                    && ["ranked", "counted"].contains(&&*row.4)
                    && row.5.as_deref() == Some("won")
            };
            let mut wins: Vec<&Row> =
                all.iter().filter(is_win).filter(|row| row.2 > cleared).collect();
            wins.retain(|row| !self.model.is_removed(row.0, Some(row.7)));
            wins.sort_by_key(|row| (row.1, row.2));
            let expected: Vec<_> =
                wins.iter().take(PLACES).map(|row| (row.0, row.1, row.6.clone())).collect();
            let table = self.club.hall().leaderboard.top_ten(kind);
            let shown: Vec<_> =
                table.entries.iter().map(|e| (e.id, e.score, e.name.to_string())).collect();
            assert_eq!(shown, expected, "{game}");

            // The whole simulation is within one day, but for its wrong dates.
            let (mut listed, calendar) = (HashSet::new(), &self.club.hall().config().calendar);
            wins.retain(|row| calendar.day(row.8) == calendar.day(DAWN) && listed.insert(row.7));
            let today: Vec<_> = wins.iter().map(|row| (row.7, row.1.to_string())).collect();
            assert_eq!(self.ranking(kind, Ranking::Today).await, today, "{game} today");
        }
        self.check_the_duels().await;
    }

    /// Each duel is whole in the record, and the ratings follow from the rated ones in their order.
    async fn check_the_duels(&self) {
        let halves = "SELECT count(*) FROM record AS one WHERE kind LIKE ? AND result IS NOT NULL
            AND NOT EXISTS (SELECT 1 FROM record WHERE id = one.rival AND result != one.result)";
        assert_eq!(self.count(halves, &"duel%"), 0, "a duel has no winner, or no loser");
        let rated = "SELECT won.id, won.player, lost.id, lost.player
            FROM record AS won JOIN record AS lost ON lost.id = won.rival
            WHERE won.result = 'won' AND won.stakes = 'rated_duel' ORDER BY won.turn";
        let mut rated = self.file.prepare(rated).unwrap();
        let mut model: HashMap<PlayerId, Estimate> = HashMap::new();
        for duel in rated.query_map([], |row| row.try_into()).unwrap() {
            let (won, winner, lost, loser) = duel.unwrap();
            if !self.model.is_removed(won, Some(winner))
                && !self.model.is_removed(lost, Some(loser))
            {
                let [one, other] = [winner, loser].map(|id| *model.entry(id).or_default());
                model.insert(winner, one.after(&[(other, Ending::Won)]));
                model.insert(loser, other.after(&[(one, Ending::Lost)]));
            }
        }
        let expected = model.into_iter().map(|(id, estimate)| (id, estimate.rating().to_string()));
        let shown = self.ranking(Kind::USUAL_DUEL, Ranking::Rating).await;
        assert_eq!(BTreeMap::from_iter(shown), BTreeMap::from_iter(expected));
    }

    async fn ranking(&self, kind: Kind, ranking: Ranking) -> Vec<(PlayerId, String)> {
        let midnight = self.club.hall().midnight();
        let rows = self.club.hall().store.read(move |database| {
            database.ranking((kind, ranking), None, midnight)?.page(1, 10_000, PlayerId(0))
        });
        rows.await.unwrap().items.iter().map(|row| (row.player, row.score.to_string())).collect()
    }
}
