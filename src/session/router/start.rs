//! The commands that begin an activity. One that fails leaves the present activity as it is.

use std::sync::Arc;

use super::Router;
use crate::coach;
use crate::command::{DuelRequest, GameRequest, Opponent, ParseError, StartCommand, Verb};
use crate::game::{Deal, Game, Kind, Variant};
use crate::hall::{FeedEvent, Room};
use crate::matches::race::{self, Race};
use crate::matches::tournament::{Plan, Tournament};
use crate::session::handlers::rooms::{self, OpenRoom};

use crate::matches::challenge::Tried;
use crate::matches::{Match, Stakes};
use crate::players::{ChallengeCode, ResumeCode, Who};
use crate::session::activity::{Activity, Competitor, Duellist, Racer, Solo, Spectator};
use crate::session::context::{Context, Done};
use crate::session::handlers::{challenges, duels, leaving, names, tournaments};
use crate::session::state::{Consent, Question, Study};
use crate::view::error::{InputError, RoomError, StudyError};
use crate::view::event::{RaceEvent, TournamentEvent};

impl Router {
    pub(super) fn start(
        &mut self,
        command: StartCommand,
        consent: Consent,
        cx: &mut Context<'_>,
    ) -> Done {
        match command {
            StartCommand::Game(request) => self.start_game(request, consent, cx),
            StartCommand::Race(kind) => self.open_race(kind, cx),
            StartCommand::Join(code, name) => match ChallengeCode::read(&code) {
                Some(code) => self.try_challenge(code, cx),
                None => match rooms::find(&code, cx)? {
                    OpenRoom::Race(room) => self.join_race(room, name.as_deref(), cx),
                    OpenRoom::Tournament(room) => self.join_tournament(room, name.as_deref(), cx),
                },
            },
            StartCommand::Tournament(plan) => self.open_tournament(plan, cx),
            StartCommand::Daily => self.play_daily(cx),
            StartCommand::Duel(request) => self.duel(&request, cx),
            StartCommand::Watch(target) => {
                self.watch(&target.ok_or(ParseError::Incomplete(Verb::Watch))?, cx)
            }
            StartCommand::Resume(code) => self.resume(&code, cx),
        }
    }

    /// Takes a number from the menu.
    pub(super) fn choose(&mut self, number: u64, cx: &mut Context<'_>) -> Done {
        names::check_may_play(cx)?;
        let request = match number {
            1 => GameRequest::Unsized(Variant::Dig),
            2 => GameRequest::Unsized(Variant::Hotcold),
            3 => {
                cx.memory.question = Some(Question::Variant);
                return Ok(());
            }
            4 => GameRequest::Ranked(Kind::Hunt),
            5 => return self.duel(&DuelRequest { opponent: Opponent::Anybody, setting: None }, cx),
            _ => return Err(InputError::NoSuchChoice.into()),
        };
        self.start_game(request, Consent::NotAsked, cx)
    }

    pub(super) fn start_ranked(&mut self, kind: Kind, cx: &mut Context<'_>) -> Done {
        self.start_game(GameRequest::Ranked(kind), Consent::NotAsked, cx)
    }

    /// After practice with the coach or a board of one's own, the next game is of the same sort.
    pub(super) fn play_again(&mut self, cx: &mut Context<'_>) -> Done {
        let stakes = match &self.activity {
            Activity::Solo(solo) => Some(solo.stakes()),
            Activity::Ended(ended) => Some(ended.stakes()),
            _ => None,
        };
        match stakes {
            Some(Stakes::Coached) => {
                self.start_game(GameRequest::Coached(None), Consent::NotAsked, cx)
            }
            Some(Stakes::OwnBoard(code)) if challenges::would_begin(code, cx).unwrap_or(false) => {
                self.try_challenge(code, cx)
            }
            _ => self.start_ranked(cx.memory.kind, cx),
        }
    }

    pub(super) fn start_second_try(
        &mut self,
        study: Study,
        number: u32,
        cx: &mut Context<'_>,
    ) -> Done {
        let game = coach::before(&study.record, number).ok_or(StudyError::NoReplay)?;
        self.leave(cx);
        let play = Solo::deal(&cx.hall.solo_games, game, Stakes::Practice, cx);
        cx.memory.study = Some(Box::new(Study { second_try: Some((play.id, number)), ..study }));
        self.activity = Activity::Solo(Solo::start(cx.hall.solo_games.clone(), play, cx));
        Ok(())
    }

    fn start_game(&mut self, request: GameRequest, consent: Consent, cx: &mut Context<'_>) -> Done {
        names::check_may_play(cx)?;
        match request {
            GameRequest::Unsized(variant) => {
                cx.memory.question = Some(Question::Size(variant, consent))
            }
            GameRequest::Practice(deal) => self.start_solo(deal, Stakes::Practice, cx),
            GameRequest::Coached(kind) => {
                let last = Some(cx.memory.kind).filter(|kind| !kind.is_duel());
                let kind = kind.or(last).unwrap_or(Kind::default_field(Variant::Dig));
                self.start_solo(Deal::Seeded(kind, cx.dice().seed()), Stakes::Coached, cx);
            }
            GameRequest::Ranked(kind) => {
                let stakes = match cx.profile.member {
                    _ if !has_a_table(kind, cx) => Stakes::NoTable,
                    None => Stakes::Ranked,
                    Some(_) => Stakes::Counted,
                };
                self.start_solo(Deal::Seeded(kind, cx.dice().seed()), stakes, cx);
            }
        }
        Ok(())
    }

    fn start_solo(&mut self, deal: Deal, stakes: Stakes, cx: &mut Context<'_>) {
        self.leave(cx);
        let play = Solo::deal(&cx.hall.solo_games, Game::new(deal), stakes, cx);
        self.activity = Activity::Solo(Solo::start(cx.hall.solo_games.clone(), play, cx));
    }

    /// Once today's board is played, this shows its table.
    fn play_daily(&mut self, cx: &mut Context<'_>) -> Done {
        let code = cx.hall.challenges.today();
        match cx.hall.challenges.find(code, cx.who().id) {
            Some((_, Tried { ended: 1.., .. })) => challenges::show(code, 1, cx),
            _ => self.try_challenge(code, cx),
        }
    }

    fn try_challenge(&mut self, code: ChallengeCode, cx: &mut Context<'_>) -> Done {
        if matches!(&self.activity, Activity::Solo(solo) if solo.is_try_of(code)) {
            return self.show(cx);
        }
        if let Some((deal, stakes)) = challenges::begin_try(code, cx)? {
            self.start_solo(deal, stakes, cx);
            // A crash must not give a second try at a board that has been seen.
            cx.wait_for_journal();
        }
        Ok(())
    }

    fn open_race(&mut self, kind: Kind, cx: &mut Context<'_>) -> Done {
        let room = rooms::open(kind, cx)?;
        self.leave(cx);
        cx.tell(RaceEvent::RaceOpened);
        cx.tell(RaceEvent::RaceCode { code: room.code });
        self.activity = Activity::Racer(Racer::join(room, cx));
        Ok(())
    }

    fn join_race(
        &mut self,
        room: Arc<Room<Race>>,
        name: Option<&str>,
        cx: &mut Context<'_>,
    ) -> Done {
        names::check_may_play(cx)?;
        let name = match name {
            Some(typed) => names::check(typed, cx)?,
            None => cx.who().name.clone(),
        };
        let me = cx.who().id;
        if let Some(share) = cx.share()
            && !room.read(|race| race.has_seat_for(me))
            && !cx.hall.rooms.make_seat(&room, share.address)
        {
            return Err(RoomError::TooManySeats.into());
        }
        let who = Who { name: name.clone(), ..cx.who().clone() };
        let resume_code = cx.dice().roll(ResumeCode::random);
        room.apply(me, race::Action::Join(who, resume_code, cx.caller.rights()))?;

        self.leave(cx);
        names::rename(name, cx);
        tracing::info!(event = "joined", race = %room.code);
        cx.hall.note(cx.who(), FeedEvent::Joined(room.code));
        let is_late = room.read(|race| race.game_to_play(me).is_some());
        if is_late {
            cx.caller.client.meter.charge_game();
        }
        cx.tell(RaceEvent::Joined { is_late });
        self.activity = Activity::Racer(Racer::join(room, cx));
        Ok(())
    }

    fn open_tournament(&mut self, plan: Plan, cx: &mut Context<'_>) -> Done {
        let room = tournaments::open(plan, cx)?;
        self.leave(cx);
        cx.tell(TournamentEvent::TournamentCode { code: room.code });
        self.activity = Activity::Competitor(Competitor::join(room, cx.hall.statuses.clone(), cx));
        Ok(())
    }

    fn join_tournament(
        &mut self,
        room: Arc<Room<Tournament>>,
        name: Option<&str>,
        cx: &mut Context<'_>,
    ) -> Done {
        let name = tournaments::take_seat(&room, name, None, cx)?;
        self.leave(cx);
        tournaments::welcome(&room, name, cx);
        self.activity = Activity::Competitor(Competitor::join(room, cx.hall.statuses.clone(), cx));
        Ok(())
    }

    fn duel(&mut self, request: &DuelRequest, cx: &mut Context<'_>) -> Done {
        let room = duels::meet(request, cx)?;
        self.leave(cx);
        match Duellist::enter(room, cx.hall.statuses.clone(), false, cx) {
            Some(duellist) => self.activity = Activity::Duellist(duellist),
            None => self.show(cx)?,
        }
        Ok(())
    }

    /// Watches a room by its code, or else a player.
    fn watch(&mut self, target: &str, cx: &mut Context<'_>) -> Done {
        if let Ok(room) = rooms::find(target, cx) {
            if !room.has_room_for_a_spectator() {
                return Err(RoomError::RoomFull.into());
            }
            self.leave(cx);
            self.activity = spectate(room, cx);
        } else {
            let player = leaving::find_watchable(target, cx)?;
            self.leave(cx);
            self.activity = Activity::Spectator(Spectator::begin(player, cx)?);
        }
        Ok(())
    }
}

pub(super) fn spectate(room: OpenRoom, cx: &mut Context<'_>) -> Activity {
    match room {
        OpenRoom::Race(room) => Activity::Racer(Racer::spectate(room, cx)),
        OpenRoom::Tournament(room) => {
            Activity::Competitor(Competitor::enter(room, cx.hall.statuses.clone(), false, cx))
        }
    }
}

/// Whether a game of this kind can be ranked. A new table comes out of the address's share.
fn has_a_table(kind: Kind, cx: &Context<'_>) -> bool {
    let tables = &cx.hall.leaderboard;
    let is_there = kind.is_standard() || !tables.top_ten(kind).entries.is_empty();
    let spend = || cx.share().is_none_or(|share| share.spend_on_table(kind));
    is_there || (tables.has_room_for(kind) && spend())
}
