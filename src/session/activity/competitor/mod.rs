//! A player in a tournament's room, or one who follows it from outside.

mod commands;
mod news;

use std::sync::Arc;

use super::followed_duel::FollowedDuel;
use super::room::why_gone;
use super::{Behaviour, Status};
use crate::command::{Command, StartCommand};
use crate::hall::{Bookmark, Doing, GameView, Room, StatusBoard, Update};
use crate::ids::PlayerId;
use crate::matches::race::Phase;
use crate::matches::tournament::{self, Action, Standings, Tournament};
use crate::matches::{CommonAction, duel};
use crate::players::{Name, ResumeCode};
use crate::session::context::{Context, Done};
use crate::session::handlers::{leaving, tournaments};
use crate::session::state::Place;
use crate::store::Text;
use crate::view::error::CommandError;
use crate::view::event::{AccountEvent, Event, RaceEvent, TournamentEvent};
use crate::view::state::{ActivityKind, ActivityView, Cue, Prompt, TournamentView};

pub struct Competitor {
    room: Arc<Room<Tournament>>,
    statuses: Arc<StatusBoard>,
    bookmark: Bookmark,
    me: PlayerId,
    is_member: bool,
    code: Option<ResumeCode>,
    /// The tournament as the player last heard of it.
    view: Arc<TournamentView>,
    /// The player's own duel that runs or has last ended, and how many of its digs they have heard of.
    duel: Option<FollowedDuel>,
    digs_heard: usize,
    walkovers_heard: u32,
    /// Whether the player wants to be shown a duel while they have none.
    wants_to_watch: bool,
    /// That duel, from the side of the player who has this name.
    watched: Option<(Name, GameView)>,
}

impl Competitor {
    /// The room has given the player a seat.
    pub fn join(
        room: Arc<Room<Tournament>>,
        statuses: Arc<StatusBoard>,
        cx: &mut Context<'_>,
    ) -> Box<Self> {
        let this = Self::enter(room, statuses, true, cx);
        if cx.who().name.is_guest() {
            cx.tell(AccountEvent::NameTip);
        }
        this
    }

    /// Returns to the player's seat, or tells why it is no longer theirs.
    pub fn come_back(
        room: Arc<Room<Tournament>>,
        statuses: Arc<StatusBoard>,
        cx: &mut Context<'_>,
    ) -> Option<Box<Self>> {
        if room.apply(cx.who().id, CommonAction::Appear(cx.entrant())).is_ok() {
            return Some(Self::enter(room, statuses, true, cx));
        }
        cx.tell(why_gone(&room.view(cx.who().id).role));
        None
    }

    /// Follows the room, and tells how things stand in it.
    pub fn enter(
        room: Arc<Room<Tournament>>,
        statuses: Arc<StatusBoard>,
        is_member: bool,
        cx: &mut Context<'_>,
    ) -> Box<Self> {
        let me = cx.who().id;
        let mut bookmark = room.follow(me, &cx.caller.client, !is_member);
        let Update { view, receipt, .. } = room.update(me, &mut bookmark);
        let seat = news::seat_in(&view).filter(|_| is_member);
        let mut this = Box::new(Self {
            room,
            statuses,
            bookmark,
            me,
            is_member,
            code: seat.and_then(|seat| seat.code),
            view: news::view_of(&view, seat, cx),
            duel: None,
            digs_heard: 0,
            walkovers_heard: seat.map_or(0, |seat| seat.walkovers),
            wants_to_watch: true,
            watched: None,
        });
        cx.memory.kind = view.standings.kind;
        cx.memory.listing = None;
        cx.memory.last_code = this.code.or(cx.memory.last_code);
        if seat.is_none_or(|seat| seat.running.is_none()) {
            cx.tell_code(this.code);
            this.tell_standings(cx);
            this.tell_stage(cx);
        }
        if let Some(own) = seat.and_then(|seat| seat.running.as_ref().or(seat.last.as_ref())) {
            this.begin_duel(own, receipt, true, cx);
        }
        this.listen(cx);
        this
    }

    fn standings(&self) -> &Standings {
        &self.view.standings
    }

    fn running_duel(&self) -> Option<&FollowedDuel> {
        self.duel.as_ref().filter(|duel| duel.is_running())
    }

    /// Whether the player has a duel, or may yet get one.
    fn is_in_play(&self) -> bool {
        let is_in = |row: &tournament::Row| row.status != tournament::Status::Out;
        self.running_duel().is_some()
            || (self.standings().phase.is_running() && self.view.own_row().is_some_and(is_in))
    }

    fn apply(&self, action: impl Into<Action>) -> Result<Option<tournament::Event>, CommandError> {
        self.room
            .apply(self.me, action)
            .map_err(|refused| tournaments::in_tournament_terms(refused.into()))
    }

    fn is_own_code(&self, command: &Command) -> bool {
        self.code.is_some_and(|code| command.resumes(code))
    }
}

impl Behaviour for Competitor {
    fn prompt(&self) -> Prompt {
        match self.running_duel() {
            _ if !self.is_member => Prompt::Watching,
            Some(duel) if duel.is_to_dig() => Prompt::Dig,
            Some(_) => Prompt::Duel(duel::Phase::Running),
            None if self.view.is_awaited() => Prompt::Tournament(Cue::Ready),
            None if self.view.may_run_room && self.standings().phase == Phase::Lobby => {
                Prompt::Tournament(Cue::Start)
            }
            None => Prompt::Tournament(Cue::Wait),
        }
    }

    fn view(&self) -> ActivityView {
        let (kind, game, duel) = match (&self.watched, &self.duel) {
            (Some((name, game)), _) => {
                (ActivityKind::Watching(Some(name.clone())), Some(game.clone()), None)
            }
            (None, Some(duel)) if duel.is_running() => {
                (ActivityKind::Duelling, duel.shown(), Some(duel.view.clone()))
            }
            (None, Some(duel)) => (ActivityKind::Competing, duel.shown(), Some(duel.view.clone())),
            (None, None) if self.is_member => (ActivityKind::Competing, None, None),
            (None, None) => (ActivityKind::Watching(None), None, None),
        };
        ActivityView {
            kind,
            game,
            duel,
            resume_code: self.code,
            tournament: Some(self.view.clone()),
            prompt: self.prompt(),
            ..ActivityView::MENU
        }
    }

    fn status(&self) -> Status {
        match self.running_duel() {
            Some(duel) => duel.status(),
            None => {
                Status { doing: Doing::Watching, is_busy: self.is_in_play(), ..Status::default() }
            }
        }
    }

    fn show(&mut self, cx: &mut Context<'_>) {
        match self.running_duel() {
            Some(duel) => duel.show(cx),
            None => {
                self.tell_standings(cx);
                if self.view.is_awaited() {
                    self.tell_stage(cx);
                }
            }
        }
    }

    fn obey(&mut self, command: &Command, cx: &mut Context<'_>) -> Option<Done> {
        self.obey_in_room(command, cx)
    }

    fn warning(&self, command: &Command, cx: &Context<'_>) -> Result<Option<Event>, CommandError> {
        let stays = match command {
            Command::Start(StartCommand::Join(code, _) | StartCommand::Watch(Some(code))) => {
                self.room.has_code(code)
            }
            Command::Study(_) => self.running_duel().is_some(),
            _ => *command == Command::Again || self.is_own_code(command),
        };
        // `menu` can mean nothing else, but a slip must not cost a place in the lobby.
        let is_a_slip =
            self.is_member && self.standings().phase == Phase::Lobby && *command != Command::Menu;
        let warns =
            (self.is_in_play() || is_a_slip) && !stays && leaving::would_leave(command, cx)?;
        Ok(warns.then_some(TournamentEvent::LeavingTournament.into()))
    }

    fn catch_up(&mut self, cx: &mut Context<'_>) {
        if let Some(duel) = &mut self.duel {
            duel.tell_end(cx);
        }
        self.listen(cx);
    }

    fn renamed(&mut self, cx: &mut Context<'_>) {
        if self.is_member {
            self.apply(CommonAction::Appear(cx.entrant())).ok();
            self.listen(cx);
        }
    }

    fn became_host(&mut self, cx: &mut Context<'_>) {
        self.listen(cx);
    }

    fn renew_code(&mut self, cx: &mut Context<'_>) {
        let code = cx.dice().roll(ResumeCode::random);
        if self.is_member && self.apply(CommonAction::NewCode(code)).is_ok() {
            cx.memory.last_code = Some(code);
            self.listen(cx);
            cx.tell_code(self.code);
        }
    }

    fn leave(&mut self, cx: &mut Context<'_>) {
        self.room.unfollow(self.me);
        if let Some(duel) = &mut self.duel {
            cx.note_played(duel.game_id());
            duel.tell_before_leaving(cx);
        }
        if self.is_member && self.apply(Action::Leave).is_ok() {
            cx.tell(RaceEvent::LeftRoom);
        }
    }

    fn step_away(&mut self, _: &mut Context<'_>) {
        self.room.unfollow(self.me);
        if self.is_member {
            self.apply(CommonAction::StepAway).ok();
        }
    }

    fn place(&self) -> Place {
        Place::Room { code: Text(self.room.code), is_member: self.is_member, follows: false }
    }
}
