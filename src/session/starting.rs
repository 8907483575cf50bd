//! Starting, resuming and leaving games.

use super::question::Question;
use super::{Activity, Done, Event, Mistake, Remark, Session, Stakes};
use crate::command::{Command, Wish};
use crate::game::{Deal, Game, Kind, Setting, Variant};
use crate::hall::race::{Race, Ticket};
use crate::hall::{Doing, Play, ResumeCode, count, log, log_finish};
use crate::leaderboard::Name;

enum Claim {
    Alone(Play),
    Race(std::sync::Arc<Race>, Ticket),
}

impl Session {
    /// A number from the menu.
    pub(super) fn choose(&mut self, number: u64) -> Done {
        self.check_between_games()?;
        match number {
            1 => self.start(Wish::Unsized(Variant::Dig)),
            2 => self.start(Wish::Unsized(Variant::Hotcold)),
            3 => {
                self.question = Some(Question::Variant);
                Ok(())
            }
            4 => self.start(Wish::Ranked(Kind::Hunt)),
            _ => Err(Mistake::NoSuchChoice),
        }
    }

    pub(super) fn start_sized(&mut self, [rows, cols, treasures]: [u64; 3]) -> Done {
        self.check_between_games()?;
        self.start(Wish::Ranked(Kind::Field(Variant::Dig, Setting::new(rows, cols, treasures)?)))
    }

    pub(super) fn again(&mut self) -> Done {
        match self.racing() {
            Some(_) => self.rematch(),
            None => self.start(Wish::Ranked(self.kind)),
        }
    }

    pub(super) fn start(&mut self, wish: Wish) -> Done {
        let (deal, stakes) = match wish {
            Wish::Unsized(variant) => {
                self.question = Some(Question::Size(variant));
                return Ok(());
            }
            Wish::Practice(deal) => (deal, Stakes::Practice),
            Wish::Ranked(kind) => {
                let has_table = self.hall.leaderboard.has_room_for(kind);
                let stakes = if has_table { Stakes::Ranked } else { Stakes::NoTable };
                (Deal::Seeded(kind, rand::random()), stakes)
            }
        };
        self.leave();
        let kind = deal.kind();
        let code = self.hall.games.begin(&self.seat, Game::new(deal), stakes == Stakes::Ranked);
        self.log_start(kind, stakes);
        self.enter_game(code, Event::Started { kind, stakes, resumed: false }, kind)
    }

    pub(super) async fn resume(&mut self, typed: &str) -> Done {
        let code = ResumeCode::read(typed);
        if code.is_some() && code == self.resume_code() {
            self.catch_up();
            if code == self.resume_code() {
                self.replay = None;
                return self.show();
            }
        }
        let (hall, seat) = (&self.hall, &self.seat);
        let claim = || -> Option<(Claim, Name)> {
            let alone = hall.games.claim(code?).map(|(play, name)| (Claim::Alone(play), name));
            alone.or_else(|| {
                let (race, ticket, name) = hall.races.resume(code?, seat)?;
                Some((Claim::Race(race, ticket), name))
            })
        };
        let claimed = hall.code_guesses.attempt(seat.peer.ip(), claim).await;
        let (claim, name) =
            claimed.map_err(|denied| Mistake::denied(denied, Mistake::WrongCode))?;
        self.leave();
        self.rename(name);
        log!(info, self.who, "game_resumed");
        match claim {
            Claim::Race(race, ticket) => self.rejoin(race, ticket),
            Claim::Alone(play) => {
                let (code, kind) = (play.code, play.game.seen().kind);
                let stakes = if play.ranked { Stakes::Ranked } else { Stakes::Practice };
                self.hall.games.seat(&self.seat, play);
                self.enter_game(code, Event::Started { kind, stakes, resumed: true }, kind)
            }
        }
    }

    /// Gives up the activity for good, and goes to the menu.
    pub(super) fn leave(&mut self) {
        match std::mem::replace(&mut self.activity, Activity::Menu) {
            Activity::Playing(_) => {
                if let Some(Play { game, .. }) = self.hall.games.end(&self.seat) {
                    let (seen, record) = (game.seen(), game.record());
                    log_finish(&self.who, seen.kind, None, seen.score(), Some(&record.deal));
                    if !record.moves.is_empty() {
                        self.last_game = Some(Box::new(record.clone()));
                    }
                    self.seat.show(None, None);
                }
            }
            Activity::Racing(racing) => {
                if racing.leave(self.who.id) {
                    self.tell(Remark::LeftRoom);
                }
            }
            Activity::Watching(watching) => watching.player.remove_watcher(self.who.id),
            Activity::Menu | Activity::Ended(_) => {}
        }
        self.seat.set_doing(Doing::Nothing);
        self.set_activity(Activity::Menu);
    }

    /// The warning that `command` needs, if it would leave something of worth. A command that
    /// would fail anyway fails here, so that nobody is asked for nothing.
    pub(super) fn cost_of_leaving(&self, command: &Command) -> Result<Option<Remark>, Mistake> {
        let warning = match &self.activity {
            Activity::Racing(racing) if racing.is_to_move => Remark::LeavingRace,
            // `menu` can mean nothing else, but a slip must not cost a teacher the room.
            Activity::Racing(racing) if racing.leads_others() && *command != Command::Menu => {
                Remark::LeavingRace
            }
            Activity::Playing(_) if self.has_ranked_moves() => Remark::LeavingGame,
            _ => return Ok(None),
        };
        let leaves = match command {
            Command::Start(_) | Command::Menu | Command::OpenRace(_) => true,
            Command::Again => self.racing().is_none(),
            Command::Resume(code) => ResumeCode::read(code) != self.resume_code(),
            Command::Join(code, _) => !self.is_in(&*self.find_race(code)?),
            Command::Watch(Some(target)) => self.would_leave_to_watch(target)?,
            _ => false,
        };
        Ok(leaves.then_some(warning))
    }

    pub(super) fn log_start(&self, kind: Kind, stakes: Stakes) {
        count(&self.hall.counters.games_started);
        let setting = kind.setting();
        log!(
            info,
            self.who,
            "game_started",
            game = kind.game(),
            variant = kind.variant().map(Variant::as_str),
            rows = setting.grid().rows(),
            cols = setting.grid().cols(),
            treasures = setting.treasures(),
            ranked = stakes == Stakes::Ranked,
            race = self.racing().map(|racing| tracing::field::display(racing.race.code)),
        );
    }

    fn has_ranked_moves(&self) -> bool {
        self.seat.with_play(|play| play.ranked && !play.game.record().moves.is_empty())
            == Some(true)
    }

    fn check_between_games(&self) -> Done {
        match &self.activity {
            Activity::Menu | Activity::Ended(_) => Ok(()),
            Activity::Playing(_) => Err(self.wrong_kind_of_move()),
            Activity::Racing(racing) if racing.is_to_move => Err(self.wrong_kind_of_move()),
            Activity::Racing(_) | Activity::Watching(_) => Err(self.why_no_game()),
        }
    }

    fn wrong_kind_of_move(&self) -> Mistake {
        if self.kind == Kind::Hunt { Mistake::StepsOnly } else { Mistake::CellNeeded }
    }

    fn enter_game(&mut self, code: ResumeCode, started: Event, kind: Kind) -> Done {
        (self.kind, self.listing) = (kind, None);
        self.set_activity(Activity::Playing(code));
        self.tell(started);
        self.tell(Event::ResumeCode(code));
        self.seat.show(None, self.scene().board.as_ref());
        self.show()
    }
}
