//! Which part of the session a command goes to: a question, a replay, the activity, or none of these.

use std::any::Any;
use std::collections::VecDeque;

use super::activity::{self, Activity, ActivityView, Away, Menu};
use super::caller::Caller;
use super::context::{Context, Switch, Turn};
use super::player::Memory;
use super::question::{Cancel, Consent, Question, is_aside};
use super::replay::Replay;
use super::{CommandError, Done, Event, Farewell, PAGE_SIZE, Prompt, Remark, Stage};
use super::{
    archive, challenges, duels, host, identity, naming, orders, passes, rankings, registering,
    scores, starting, study,
};
use crate::game::Kind;
use crate::hall::Notice;
use crate::paging::Page;
use crate::players::{ChallengeCode, Key};
use crate::session::command::{self, Command, ParseError, Preference, View};
use crate::store::Receipt;

pub struct Router {
    activity: Box<dyn Activity>,
    /// Lies over the activity, which goes on when the replay stops.
    replay: Option<Box<Replay>>,
}

/// Commands.
impl Router {
    pub fn hear(&mut self, line: &str, cx: &mut Context<'_>) -> Done {
        let mut parsed = command::parse(line);
        if matches!(&parsed, Err(ParseError::UnknownCommand { word, .. }) if starting::is_joinable(word, cx))
        {
            // A code alone is what people type when they hear one.
            parsed = command::parse(&format!("join {line}"));
        }
        if self.activity.prompt() != Prompt::Name {
            if parsed.is_err() && Key::is_shape_of(line.trim()) {
                parsed = Ok(Command::Login(line.trim().into()));
            }
            return self.obey(parsed.map_err(CommandError::ParseError)?, cx);
        }
        let command = naming::interpret(line, parsed, cx)?;
        let asks_again = matches!(
            command,
            Command::Scores(_) | Command::AllScores(_) | Command::Ranking(_) | Command::Help(_)
        );
        self.obey(command, cx)?;
        match (asks_again, Remark::NameWanted(cx.who().name.clone())) {
            (true, again) => cx.after(async { Ok(again) }, |_, cx, again| cx.answer(again)),
            (false, _) => Ok(()),
        }
    }

    /// Obeys a command, as the answer to the standing question if it is one.
    pub fn obey(&mut self, command: Command, cx: &mut Context<'_>) -> Done {
        self.catch_up(cx);
        let Some(question) = cx.memory.question.take() else {
            return self.dispatch(command, Consent::NotAsked, cx);
        };
        let done = match question.answer(&command) {
            Ok(Some(meant)) => return self.dispatch(meant, question.consent(), cx),
            Err(Cancel::Declined) => {
                cx.tell(Remark::Cancelled);
                return self.show(cx);
            }
            Err(Cancel::Unfit(mistake)) => Err(mistake),
            Ok(None) if is_aside(&command) => self.dispatch(command, Consent::NotAsked, cx),
            Ok(None) => match self.dispatch(command, Consent::NotAsked, cx) {
                Ok(()) => {
                    cx.out.question = (!cx.out.errands.is_empty()).then_some(question);
                    return Ok(());
                }
                refused => refused,
            },
        };
        cx.memory.question.get_or_insert(question);
        done
    }

    fn dispatch(&mut self, command: Command, consent: Consent, cx: &mut Context<'_>) -> Done {
        if let Some(replay) = &mut self.replay {
            if command == Command::Stop {
                self.replay = None;
                return self.show(cx);
            } else if let Some(done) = replay.obey(&command, cx) {
                return done;
            }
        }
        if let Command::Retry(number) = command {
            study::check_retry(number, self.replay(), cx)?;
        }
        if consent == Consent::NotAsked
            && let Some(warning) = self.activity.warning(&command, cx)?
        {
            return cx.confirm(warning, command);
        }
        if let Some(done) = self.activity.obey(&command, cx) {
            return done;
        }
        let prompt = self.activity.prompt();
        match command {
            Command::Empty => self.show(cx),
            Command::Yes if prompt == Prompt::Again => starting::start_again(self, cx),
            Command::No if prompt == Prompt::Again => self.menu(cx),
            Command::Stop if prompt.is_only_waiting() => self.menu(cx),
            Command::Yes | Command::No => {
                let meant = duels::answer(command == Command::Yes, cx)?;
                self.dispatch(meant, Consent::NotAsked, cx)
            }
            Command::Dig(_) | Command::Steps(_) | Command::Mark(_) | Command::Advise(_) => {
                Err(CommandError::NoGame)
            }
            Command::Room(_) | Command::Standings => Err(CommandError::NotInRace),
            Command::Stop | Command::Seek(_) => Err(CommandError::NotReplaying),

            Command::Choice(number) => starting::choose(number, self, cx),
            Command::Size(size) => starting::start_sized(size, self, cx),
            Command::Start(wish) => starting::start(wish, consent, self, cx),
            Command::Again => starting::start_again(self, cx),
            Command::OpenRace(kind) => starting::open_race(kind, self, cx),
            Command::Join(code, name) => starting::join(&code, name.as_deref(), self, cx),
            Command::InRoom(code, command) => orders::from_afar(&code, command, cx),
            Command::OpenChallenge(wish) => challenges::open(wish, cx),
            Command::Daily => challenges::daily(self, cx),
            Command::Duel(wish) => duels::seek(&wish, self, cx),
            Command::Decline => duels::decline(cx),
            Command::Challenges(page) => challenges::list(page, cx),
            Command::StandingsOf(code, page) => challenges::show(
                ChallengeCode::read(&code).ok_or(CommandError::NoSuchChallenge)?,
                page,
                cx,
            ),
            Command::Watch(target) => starting::watch(target, self, cx),
            Command::Menu => self.menu(cx),
            Command::Quit => self.part(Farewell::Quit, true, cx),

            Command::Key(old) => identity::make_key(old.as_deref(), &mut *self.activity, cx),
            Command::Login(key) => identity::log_in(&key, cx),
            Command::Pass(wish) => passes::obey(wish, cx),
            Command::Logout => {
                passes::end(cx);
                cx.out.switch = Some(Switch::LogOut);
                Ok(())
            }
            Command::Register { name, is_program } => {
                registering::register(name.as_deref(), is_program, &mut *self.activity, cx)
            }
            Command::Resume(code) => identity::resume(&code, cx),
            Command::Set(preference) => self.set(preference, cx),

            Command::Replay(which) => archive::replay(which, cx),
            Command::Review(game) => study::review(game, None, cx),
            Command::Lesson(number) => study::lesson(number, self.replay(), cx),
            Command::Retry(number) => study::retry(number, self.replay(), cx),
            Command::History(target, page) => archive::history(target, page, cx),
            Command::Scores(kind) => scores::show(kind.unwrap_or(cx.memory.kind), None, cx),
            Command::AllScores(page) => scores::list(page, cx),
            Command::Ranking(wish) => rankings::show(wish, cx),
            Command::Me(page) => rankings::me(page, cx),
            Command::Clear(scope) => scores::clear(scope, consent, cx),
            Command::Restore(scope) => scores::restore(scope, cx),
            Command::Admin(token) => host::log_in(token, cx),
            Command::Host(command) => host::govern(command, consent, cx),

            Command::Help(topic) => cx.answer(Event::Help(topic)),
            Command::Who(page) => {
                let (page, own) = (cx.hall.faces.page(page, PAGE_SIZE), cx.who().id);
                cx.answer(Event::Who { page, own, with_addresses: cx.caller.is_host })
            }
            Command::Races(page) => {
                cx.answer(Event::Races(Page::of(cx.hall.races.list().into_iter(), page, PAGE_SIZE)))
            }
        }
    }

    fn menu(&mut self, cx: &mut Context<'_>) -> Done {
        self.leave(cx);
        self.show(cx)
    }

    fn set(&mut self, preference: Preference, cx: &mut Context<'_>) -> Done {
        let remark = match preference {
            Preference::Name(typed) => {
                registering::set_name(&typed, cx)?;
                self.activity.renamed(cx);
                Remark::NameSet(cx.who().name.clone())
            }
            Preference::Lang(lang) => {
                cx.profile.lang = lang;
                cx.tell(Remark::LangSet);
                return self.show(cx);
            }
            Preference::View(view) if cx.caller.view_is_fixed && view != View::Json => {
                return Err(CommandError::ViewFixed);
            }
            Preference::View(view) => {
                cx.caller.view = view;
                cx.tell(Remark::ViewSet(view));
                return if self.activity.prompt() == Prompt::Menu { Ok(()) } else { self.show(cx) };
            }
            Preference::Color(on) => {
                cx.profile.color = on;
                Remark::ColorSet(on)
            }
            Preference::Trail(on) => {
                cx.profile.trail = Some(on);
                cx.tell(Remark::TrailSet(on));
                let game = self.overlay(self.activity.sight(), cx.memory, cx.caller).game;
                let shows_hunt = game.is_some_and(|game| game.seen.kind == Kind::Hunt);
                return if shows_hunt { self.show(cx) } else { Ok(()) };
            }
            Preference::News(on) => {
                cx.profile.news = on;
                cx.caller.unheard_news(cx.hall);
                Remark::NewsSet(on)
            }
            Preference::Watchable(on) => {
                cx.profile.watchable = on;
                Remark::WatchableSet(on)
            }
            Preference::Invitable(on) => {
                cx.profile.invitable = on;
                if !on {
                    cx.hall.duels.decline(cx.hall, cx.who().id);
                }
                Remark::InvitableSet(on)
            }
        };
        cx.answer(remark)
    }

    /// Shows again what the player is looking at.
    pub fn show(&mut self, cx: &mut Context<'_>) -> Done {
        match &self.replay {
            Some(replay) => replay.show(cx),
            None => self.activity.show(cx),
        }
        Ok(())
    }
}

/// What comes unasked.
impl Router {
    pub fn notice(&mut self, notices: VecDeque<Notice>, cx: &mut Context<'_>) -> Done {
        let is_hidden = self.replay.is_some();
        notices.iter().for_each(|notice| self.activity.notice(notice, is_hidden, cx));
        self.catch_up(cx);
        let has_lapsed = notices.contains(&Notice::Invitation) && !duels::tell_of_invitation(cx);
        if has_lapsed && cx.caller.is_live() {
            cx.tell(Remark::InvitationLapsed);
        }
        host::report_disk(cx);
        Ok(())
    }

    pub fn after_waiting(&mut self, overdue: Option<Receipt>, cx: &mut Context<'_>) -> Done {
        self.catch_up(cx);
        let Some(receipt) = overdue else { return Ok(()) };
        cx.caller.owe(receipt, Remark::NowStored);
        cx.answer(Remark::NotYetStored)
    }

    fn catch_up(&mut self, cx: &mut Context<'_>) {
        cx.caller.take_due(cx.hall).into_iter().for_each(|remark| cx.tell(remark));
        self.take_turn(cx);
        registering::follow_the_roll(&mut *self.activity, cx);
        activity::tell_late_endings(cx);
        self.activity.catch_up(cx);
        self.take_turn(cx);
    }

    /// `is_stored` tells whether the disk has all that has happened.
    pub fn part(&mut self, farewell: Farewell, is_stored: bool, cx: &mut Context<'_>) -> Done {
        cx.caller.farewell = Some(farewell);
        if self.activity.outlasts_quitting() && is_stored {
            cx.tell(Remark::GameWaits);
        } else if !farewell.keeps_place() {
            self.leave(cx);
        }
        cx.tell(Event::Farewell(farewell));
        let ActivityView { resume_code: Some(code), game, .. } = self.activity.sight() else {
            return Ok(());
        };
        let is_on_disk = is_stored && game.is_none_or(|game| game.id.is_some());
        cx.caller.has_lost_code = farewell == Farewell::Shutdown && !is_on_disk;
        match cx.caller.has_lost_code {
            true => cx.tell(Remark::NotKept),
            false => cx.tell_code(code),
        }
        Ok(())
    }
}

/// From one activity to the next.
impl Router {
    pub fn new(activity: impl Activity) -> Self {
        Self { activity: Box::new(activity), replay: None }
    }

    pub fn with_replay(self, replay: Option<Replay>) -> Self {
        Self { replay: replay.map(Box::new), ..self }
    }

    pub fn activity(&self) -> &dyn Activity {
        &*self.activity
    }

    pub fn activity_mut(&mut self) -> &mut dyn Activity {
        &mut *self.activity
    }

    pub fn activity_as<A: Activity>(&mut self) -> Option<&mut A> {
        (&mut *self.activity as &mut dyn Any).downcast_mut()
    }

    pub fn replay(&self) -> Option<&Replay> {
        self.replay.as_deref()
    }

    pub fn open_replay(&mut self, replay: Replay, cx: &mut Context<'_>) -> Done {
        self.replay = Some(Box::new(replay));
        cx.tell(Remark::ReplayKeys);
        self.show(cx)
    }

    /// Gives up the activity for good, and goes to the menu.
    pub fn leave(&mut self, cx: &mut Context<'_>) {
        std::mem::replace(self, Self::new(Menu::default())).activity.leave(cx);
        cx.memory.last_left = cx.hall.journal.receipt();
    }

    /// After [`leave`](Self::leave).
    pub fn begin(&mut self, activity: impl Activity, cx: &mut Context<'_>) {
        self.activity = Box::new(activity);
        self.take_turn(cx);
    }

    pub fn take_turn(&mut self, cx: &mut Context<'_>) {
        let Some(turn) = cx.out.turn.take() else { return };
        (self.replay, cx.memory.question) = (None, None);
        if let Turn::To(next) = turn {
            self.activity = next;
        }
    }

    /// A stopping server has nothing to add to the disk: a start takes everybody to be away.
    pub fn hang_up(&mut self, cx: &mut Context<'_>) {
        self.activity.hang_up(cx);
        if !cx.hall.closing.is_cancelled() {
            self.step_away(cx);
        }
    }

    pub fn step_away(&mut self, cx: &mut Context<'_>) {
        let away = Box::new(Away(self.activity.place()));
        std::mem::replace(&mut self.activity, away).step_away(cx);
    }

    /// Goes back to where the player was, and tells it all again.
    pub fn come_back(&mut self, cx: &mut Context<'_>) -> Done {
        self.activity = activity::return_to(self.activity.place(), cx);
        self.take_turn(cx);
        let sight = self.activity.sight();
        if sight.is_pressed() && !matches!(sight.stage, Stage::Playing(_)) {
            // The race or the duel has started meanwhile.
            self.replay = None;
        }
        self.replay.as_ref().inspect(|replay| replay.show(cx));
        duels::tell_of_invitation(cx);
        if let Some(Question::Confirm(command)) =
            cx.memory.question.take_if(|q| q.prompt() == Prompt::Confirm)
            && let Ok(Some(warning)) = self.activity.warning(&command, cx)
        {
            return cx.confirm(warning, *command);
        }
        Ok(())
    }

    /// What the activity shows, with any replay and question over it.
    pub fn overlay(
        &self,
        mut sight: ActivityView,
        memory: &Memory,
        caller: &Caller,
    ) -> ActivityView {
        self.replay.as_ref().inspect(|replay| replay.cover(&mut sight));
        let question = memory.question.as_ref().map(Question::prompt);
        sight.prompt = caller.farewell.map(|_| Prompt::Closed).or(question).unwrap_or(sight.prompt);
        sight.resume_code.take_if(|_| caller.has_lost_code);
        sight
    }
}
