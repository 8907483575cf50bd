//! What happens to the machine: it sleeps, its process is stopped, its date is wrong, or its disk hangs.

use super::*;
use crate::matches::Match;

impl ServerRun<'_> {
    pub(super) async fn meet_a_mishap(&mut self) {
        let kind = match self.dice.random_range(0..4) {
            0 => self.lose_time("a sleep", async |club| club.shift_date(11 * 60)).await,
            1 => {
                let stop = async |_: &Club| tokio::time::advance(Duration::from_secs(62)).await;
                self.lose_time("a stop", stop).await
            }
            2 => self.play_on_a_wrong_date().await,
            _ => self.play_on_a_hung_disk().await,
        };
        self.model.seen.push(kind);
    }

    /// No room's time runs out meanwhile, unless it was about to.
    async fn lose_time(&mut self, kind: &'static str, lose: impl AsyncFn(&Club)) -> &'static str {
        wait_seconds(1).await;
        let (before, soon) =
            (self.deadlines(), self.club.hall().clock().running() + Duration::from_secs(4));
        lose(&self.club).await;
        wait_seconds(1).await;
        let after = self.deadlines();
        for room in before.iter().filter(|(_, deadline)| *deadline > Some(soon)) {
            assert!(after.contains(room), "{kind} has taken time from {room:?}");
        }
        kind
    }

    fn deadlines(&self) -> Vec<(RoomCode, Option<RunningTime>)> {
        let rooms = &self.club.hall().rooms;
        let races = rooms
            .all::<crate::matches::race::Race>()
            .into_iter()
            .map(|room| (room.code, room.read(Match::deadline)));
        races
            .chain(rooms.all::<Duel>().iter().map(|room| (room.code, room.read(Match::deadline))))
            .collect()
    }

    /// No game expires, and no open challenge closes for good.
    async fn play_on_a_wrong_date(&mut self) -> &'static str {
        let error = [-90, 31, 365].choose(self.dice).unwrap() * DAY as i64;
        wait_seconds(1).await;
        let (hall, kept) =
            (self.club.0.hall.clone(), "SELECT count(*) FROM open_games WHERE parked <= ?");
        let (soon, running) = (hall.now() + Duration::from_secs(9), hall.clock().running());
        let playable = "SELECT count(*) FROM challenges WHERE NOT is_final AND closes > ?1
                        AND abs(opened - ?1) < 86400000";
        let before = (self.count(kept, &running), self.count(playable, &soon));
        self.club.shift_date(error);
        wait_seconds(2).await;
        assert_eq!(self.count(kept, &running), before.0, "a wrong date has ended a game");
        self.pry().await;
        self.type_a_few_lines().await;
        self.club.shift_date(-error);
        wait_seconds(1).await;
        assert_eq!(self.count(playable, &soon), before.1, "a wrong date has closed a challenge");
        let today = hall.challenges.today();
        assert!(hall.challenges.find(today, PlayerId::NOBODY).is_some(), "today has no board");
        "a wrong date"
    }

    /// The server knows of it, and no try goes on.
    async fn play_on_a_hung_disk(&mut self) -> &'static str {
        let hall = self.club.0.hall.clone();
        let hang = hall.store.hold_writer().await;
        hall.journal.write([crate::store::Change::Heartbeat]);
        wait_seconds(3).await;
        assert!(hall.journal.is_failing(), "a write hangs, and the disk counts as sound");
        self.is_disk_hung = true;
        let tries = (self.model.tries.len(), self.scores_of_tries());
        self.type_a_few_lines().await;
        assert_eq!(self.model.tries.len(), tries.0, "a try begins on a failing disk");
        for (game, score) in self.scores_of_tries() {
            assert!(tries.1.get(&game).is_none_or(|&was| was == score), "a try goes on unstored");
        }
        drop(hang);
        wait_seconds(1).await;
        self.is_disk_hung = false;
        assert!(!hall.journal.is_failing());
        "a hung write"
    }

    fn scores_of_tries(&self) -> HashMap<GameId, u32> {
        let view_states = self.sessions.iter().flatten().map(TestSession::view_state);
        let tries = view_states
            .filter(|it| matches!(it.activity, ActivityKind::Playing(Stakes::Challenge(_))));
        tries.filter_map(|it| Some((it.game_id?, it.board.as_ref()?.score()))).collect()
    }

    async fn type_a_few_lines(&mut self) {
        for _ in 0..6 {
            let person = self.dice.random_range(0..PEOPLE);
            if self.sessions[person].is_some() {
                self.type_a_line(person).await;
                self.hear_the_news().await;
            }
        }
    }
}
