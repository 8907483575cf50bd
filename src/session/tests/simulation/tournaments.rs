//! Tournaments among all else that goes on, and what has to hold of them.

use super::*;
use crate::matches::tournament::{PairingState, Tournament};
use crate::matches::{Format, Match};

const PLANS: [&str; 4] = ["knockout", "swiss", "swiss rounds 3", "roundrobin"];

impl ServerRun<'_> {
    /// Opens a tournament, or helps the last one along.
    pub(super) async fn compete(&mut self, person: usize) {
        let room =
            self.model.tournament.and_then(|code| self.club.hall().rooms.find::<Tournament>(code));
        let Some(standings) = room
            .filter(|room| !room.read(Match::is_closed))
            .map(|room| room.public_view().standings)
        else {
            let line = format!("tournament {} 2 3 3", PLANS.choose(self.dice).unwrap());
            return self.insist(person, &line).await;
        };
        let is_in = |run: &Self, person: usize| {
            run.sessions[person].as_ref().is_some_and(|it| it.view_state().tournament.is_some())
        };
        if !is_in(self, person) {
            self.insist(person, &format!("join {}", standings.code)).await;
        }
        for member in 0..PEOPLE {
            let Some(view_state) = self.sessions[member]
                .as_ref()
                .map(TestSession::view_state)
                .filter(|_| is_in(self, member))
            else {
                continue;
            };
            match view_state.prompt {
                Prompt::Tournament(Cue::Start) if standings.rows.len() > 2 => {
                    drop(self.say(member, "start").await)
                }
                Prompt::Tournament(Cue::Ready) => drop(self.say(member, "ready").await),
                Prompt::Dig => self.type_a_line(member).await,
                _ if standings.has_champion && self.dice.random_bool(0.2) => {
                    self.model.tournament = None
                }
                _ => {}
            }
        }
    }

    async fn insist(&mut self, person: usize, line: &str) {
        if self.say(person, line).await.prompt == Prompt::Confirm {
            self.say(person, "yes").await;
        }
    }

    /// The room on disk and the record agree at every moment, so that no crash can lose a duel or
    /// count one twice.
    pub(super) fn check_the_tournaments(&self) {
        let lacks_its_game = "SELECT count(*) FROM rooms, json_each(state, '$.duels') AS duel, json_each(duel.value, '$[1].games') AS game
            WHERE game.value ->> 0 NOT IN (SELECT id FROM open_games) AND ?";
        assert_eq!(
            self.count(lacks_its_game, &true),
            0,
            "a tournament waits for a duel that has ended"
        );
        let has_no_room = "SELECT count(*) FROM open_games WHERE stakes LIKE ? AND id NOT IN (
                SELECT game.value ->> 0 FROM rooms, json_tree(state) AS games, json_each(games.value) AS game
                WHERE games.key = 'games' AND games.type = 'array')";
        assert_eq!(self.count(has_no_room, &"%duel"), 0, "a duel goes on in no room");

        for room in self.club.hall().rooms.all::<Tournament>() {
            let all = room.public_view().standings;
            let mut players = HashSet::new();
            assert!(
                all.pairings().flat_map(|it| &it.players).all(|it| players.insert(it.id)),
                "a player is paired twice"
            );
            let is_lost = |it: &crate::matches::tournament::ShownPairing| {
                it.state == PairingState::Over && it.found.is_some() && it.winner.is_none()
            };
            assert!(!all.pairings().any(is_lost), "a duel has no winner");
            for row in &all.rows {
                assert!(row.points as usize <= all.round, "a round has given two points");
                let wins = all
                    .bracket
                    .iter()
                    .flatten()
                    .filter(|it| it.winner == Some(row.player.id))
                    .count();
                assert!(all.format != Format::Knockout || wins == row.points as usize);
            }
        }
    }

    pub(super) fn note_tournament(
        &mut self,
        event: &TournamentEvent,
        view_state: &ViewState,
    ) -> Option<&'static str> {
        Some(match event {
            TournamentEvent::TournamentCode { code } => {
                self.model.tournament = Some(*code);
                "a tournament"
            }
            TournamentEvent::RoundPaired { round: 2.., .. } => "a later round",
            TournamentEvent::RoundPaired { bye: true, .. } => "a bye",
            TournamentEvent::NowShowing { .. } => {
                let seen = view_state.board.as_deref()?;
                assert_eq!(*seen, seen.unmarked(), "a duellist's marks are shown");
                "a tournament's duel from outside"
            }
            TournamentEvent::TournamentEnded { champion: Some(_), .. } => {
                let code = view_state.tournament.as_ref()?.standings.code;
                let kept = self.count("SELECT count(*) FROM finals WHERE code = ?", &code.as_str());
                assert!(kept > 0 || self.is_disk_hung, "a champion is told, and not stored");
                "a champion"
            }
            _ => return None,
        })
    }
}
