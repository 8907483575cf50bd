//! The router owns a player's activity, and decides where each command goes: to the standing question,
//! the open replay, the activity, or else its handler.

mod account;
mod name_question;
mod resume;
mod settings;
mod start;

use std::collections::VecDeque;

use super::activity::{Activity, Away, Ended};
use super::context::{Context, Done, Effect};
use super::handlers::{challenges, costs, duels, host, lists, names, replay, rooms, scores, study};
use super::state::{Caller, Consent, Memory, Naming, Place, Question, Response};
use crate::command::{
    self, AccountCommand, Command, HostCommand, ListCommand, ParseError, StudyCommand, View,
};
use crate::game::{Kind, Setting, Variant};
use crate::hall::Notice;
use crate::players::Key;
use crate::view::error::{GameError, RoomError, StudyError};
use crate::view::event::{DialogueEvent, DuelEvent, Farewell, GameEvent, ScoreEvent};
use crate::view::state::{ActivityView, Prompt};

#[derive(Default)]
pub struct Router {
    pub activity: Activity,
}

impl Router {
    pub fn obey_line(&mut self, line: &str, cx: &mut Context<'_>) -> Done {
        let mut parsed = command::parse(line);
        // A code alone is what people type when they hear one.
        if let Err(ParseError::UnknownCommand { word, .. }) = &parsed
            && rooms::is_joinable(word, cx)
        {
            parsed = command::parse(&format!("join {line}"));
        }
        if self.activity.behaviour().prompt() == Prompt::Name {
            return self.answer_name_question(name_question::interpret(line, parsed, cx)?, cx);
        }
        if parsed.is_err() && Key::has_format(line.trim()) {
            parsed = Ok(Command::Account(AccountCommand::Login(line.trim().into())));
        }
        // Programs keep the error code that they have always had for such a line.
        if let Err(ParseError::UnknownCommand { .. } | ParseError::UnexpectedWord(..)) = parsed
            && cx.caller.view != View::Json
            && self.activity.behaviour().prompt() == Prompt::Dig
            && command::is_lettered_cell(line)
        {
            return Err(GameError::CellNeeded.into());
        }
        self.obey(parsed?, cx)
    }

    /// Obeys a command, as the answer to the standing question if it is one.
    pub fn obey(&mut self, command: Command, cx: &mut Context<'_>) -> Done {
        let command = match command {
            // The screen can show the wall itself, and does so for anybody.
            Command::Host(HostCommand::Wall(None)) if cx.caller.view == View::Screen => {
                Command::List(ListCommand::Wall)
            }
            other => other,
        };
        self.catch_up(cx)?;
        let Some(question) = cx.memory.question.take() else {
            return self.dispatch(command, Consent::NotAsked, cx);
        };
        let done = match question.response(&command) {
            Ok(Response::Means(meant)) => return self.dispatch(meant, question.consent(), cx),
            Ok(Response::Declined) => {
                cx.tell(DialogueEvent::Cancelled);
                return self.show(cx);
            }
            Ok(Response::Unrelated) => {
                let outlasts = Question::outlasts(&command);
                let done = self.dispatch(command, Consent::NotAsked, cx);
                if done.is_ok() && !outlasts {
                    cx.out.question = (!cx.out.jobs.is_empty()).then_some(question);
                    return done;
                }
                done
            }
            Err(error) => Err(error),
        };
        cx.memory.question.get_or_insert(question);
        done
    }

    fn answer_name_question(&mut self, command: Command, cx: &mut Context<'_>) -> Done {
        let shows_a_list = matches!(command, Command::List(_) | Command::Rules);
        self.obey(command, cx)?;
        if !shows_a_list {
            return Ok(());
        }
        // The list may come from a job, and the question has to follow it.
        cx.after(async { Ok(()) }, |cx, ()| {
            cx.answer(ScoreEvent::NameWanted { name: cx.who().name.clone() })
        })
    }

    fn dispatch(&mut self, command: Command, consent: Consent, cx: &mut Context<'_>) -> Done {
        match command {
            Command::Stop if cx.memory.replay.is_some() => {
                cx.memory.replay = None;
                return self.show(cx);
            }
            Command::Study(StudyCommand::Review(None)) if cx.memory.replay.is_some() => {
                return study::review(None, cx);
            }
            Command::Study(StudyCommand::Retry(number)) => study::check_retry(number, cx)?,
            Command::Study(StudyCommand::Puzzle) => names::check_registered(cx)?,
            _ => {}
        }
        if let Some(done) = replay::obey(&command, cx) {
            return done;
        }
        if consent == Consent::NotAsked
            && let Some(warning) = self.activity.behaviour().warning(&command, cx)?
        {
            return cx.confirm(warning, command);
        }
        match self.activity.behaviour_mut().obey(&command, cx) {
            Some(done) => done,
            None => self.handle(command, consent, cx),
        }
    }

    /// Carries out a command that the activity has no use for.
    fn handle(&mut self, command: Command, consent: Consent, cx: &mut Context<'_>) -> Done {
        let prompt = self.activity.behaviour().prompt();
        match command {
            Command::Empty => self.show(cx),
            Command::Yes if prompt == Prompt::Again => self.play_again(cx),
            Command::No if prompt == Prompt::Again => self.go_to_menu(cx),
            Command::Stop if prompt.is_only_waiting() => self.go_to_menu(cx),
            Command::Yes | Command::No => {
                let meant = duels::answer(command == Command::Yes, cx)?;
                self.dispatch(meant, Consent::NotAsked, cx)
            }
            Command::Choice(number) => self.choose(number, cx),
            Command::Size([rows, cols, treasures]) => {
                let setting = Setting::new(rows, cols, treasures)?;
                self.start_ranked(Kind::Field(Variant::Dig, setting), cx)
            }
            Command::Again => self.play_again(cx),
            Command::Menu => self.go_to_menu(cx),
            Command::Resign => self.dispatch(Command::Menu, consent, cx),
            Command::Quit => self.say_farewell(Farewell::Quit, true, cx),
            Command::Rules => {
                cx.answer(DialogueEvent::Help { topic: self.kind_in_view(cx).into() })
            }
            Command::Decline => duels::decline(cx),
            Command::Play(_) => Err(GameError::NoGame.into()),
            Command::Room(_) | Command::Standings | Command::Ready => {
                Err(RoomError::NotInRace.into())
            }
            Command::Stop | Command::Seek(_) => Err(StudyError::NotReplaying.into()),
            Command::Start(command) => self.start(command, consent, cx),
            Command::List(command) => lists::show(command, cx),
            Command::Study(command) => study::obey(command, cx),
            Command::Account(command) => account::obey(command, self.activity.behaviour_mut(), cx),
            Command::Set(preference) => self.set(preference, cx),
            Command::InRoom(code, command) => rooms::run_from_outside(&code, command, cx),
            Command::OpenChallenge(request) => challenges::open(request, cx),
            Command::Clear(scope) => scores::clear(scope, consent, cx),
            Command::Restore(scope) => scores::restore(scope, cx),
            Command::Host(command) => host::obey(command, consent, cx),
        }
    }

    /// Shows again what the player is looking at.
    fn show(&mut self, cx: &mut Context<'_>) -> Done {
        match &cx.memory.replay {
            Some(replay) => cx.tell_all(replay.events()),
            None => self.activity.behaviour_mut().show(cx),
        }
        Ok(())
    }

    /// The kind of game that the player is looking at, or else of their last.
    fn kind_in_view(&self, cx: &Context<'_>) -> Kind {
        let ActivityView { game, duel, .. } = self.view(cx.memory, cx.caller);
        game.map(|game| game.seen.kind).or(duel.map(|duel| duel.kind)).unwrap_or(cx.memory.kind)
    }

    fn go_to_menu(&mut self, cx: &mut Context<'_>) -> Done {
        let game = self.activity.behaviour().view().game;
        let given_up = game.filter(|game| game.seen.ending().is_none()).and_then(|game| game.id);
        self.leave(cx);
        self.show(cx)?;
        if let Some(id) = given_up.filter(|&id| study::would_review(id, cx)) {
            cx.tell(GameEvent::GivenUp { id });
        }
        Ok(())
    }

    /// Gives up the activity for good. The player is then at the menu.
    fn leave(&mut self, cx: &mut Context<'_>) {
        cx.memory.replay = None;
        std::mem::take(&mut self.activity).behaviour_mut().leave(cx);
        cx.memory.last_left = cx.receipt();
    }

    /// Does what the activity or a handler has asked for. One effect may lead to another.
    pub fn apply_effects(&mut self, cx: &mut Context<'_>) -> Done {
        while let Some(effect) = cx.out.effect.take() {
            match effect {
                Effect::Attention => close_overlays(cx),
                Effect::ToMenu => {
                    close_overlays(cx);
                    self.activity = Activity::default();
                }
                Effect::ToResult(game) => {
                    close_overlays(cx);
                    let ended = Ended::new(*game, Naming::default(), cx);
                    self.activity = ended.map(Activity::Ended).unwrap_or_default();
                }
                Effect::Resume(code) => self.take_over(code, cx)?,
                Effect::Retry(study, number) => self.start_second_try(*study, number, cx)?,
                Effect::Advice(code, advice) => match &mut self.activity {
                    Activity::Solo(solo) if solo.code() == code => solo.give_advice(*advice, cx)?,
                    // The game has been resumed elsewhere and is still ranked, so the advice is withheld.
                    _ => return Err(GameError::NoGame.into()),
                },
                Effect::BecameHost => self.activity.behaviour_mut().became_host(cx),
            }
        }
        Ok(())
    }

    /// Takes in what has come unasked.
    pub fn notice(&mut self, notices: VecDeque<Notice>, cx: &mut Context<'_>) -> Done {
        for notice in &notices {
            self.activity.behaviour_mut().notice(notice, cx);
            if let Notice::Assessed(assessed) = notice {
                costs::tell(**assessed, cx);
            }
        }
        self.catch_up(cx)?;
        let has_lapsed = notices.contains(&Notice::Invitation) && !duels::tell_of_invitation(cx);
        if has_lapsed && cx.caller.is_live() {
            cx.tell(DuelEvent::InvitationLapsed);
        }
        host::report_disk(cx);
        Ok(())
    }

    /// Learns what the disk, the host and other players have done.
    pub fn catch_up(&mut self, cx: &mut Context<'_>) -> Done {
        cx.run_stored_callbacks();
        self.apply_effects(cx)?;
        account::follow_members(self.activity.behaviour_mut(), cx);
        self.activity.behaviour_mut().catch_up(cx);
        self.apply_effects(cx)
    }

    /// `is_stored` tells whether the disk has all that has happened.
    pub fn say_farewell(
        &mut self,
        farewell: Farewell,
        is_stored: bool,
        cx: &mut Context<'_>,
    ) -> Done {
        cx.caller.farewell = Some(farewell);
        if self.activity.behaviour().outlasts_quitting() && is_stored {
            cx.tell(GameEvent::GameWaits);
        } else if !farewell.keeps_place() {
            self.leave(cx);
        }
        cx.tell(DialogueEvent::Farewell { reason: farewell });
        let ActivityView { resume_code, game, .. } = self.activity.behaviour().view();
        let is_on_disk = is_stored && game.is_none_or(|game| game.id.is_some());
        cx.caller.has_lost_code =
            resume_code.is_some() && farewell == Farewell::Shutdown && !is_on_disk;
        if cx.caller.has_lost_code {
            cx.tell(DialogueEvent::NotKept);
        } else {
            cx.tell_code(resume_code);
        }
        Ok(())
    }

    /// The player's connection has ended. A stopping server has nothing to add to the disk for that,
    /// since a start takes everybody to be away.
    pub fn hang_up(&mut self, cx: &mut Context<'_>) -> Done {
        self.activity.behaviour_mut().hang_up(cx);
        if cx.hall.closing().is_cancelled() { Ok(()) } else { self.step_away(cx) }
    }

    pub fn step_away(&mut self, cx: &mut Context<'_>) -> Done {
        let away = Activity::Away(Away(self.place()));
        std::mem::replace(&mut self.activity, away).behaviour_mut().step_away(cx);
        Ok(())
    }

    pub fn place(&self) -> Place {
        self.activity.behaviour().place()
    }

    /// What the activity shows, with any replay and question over it.
    pub fn view(&self, memory: &Memory, caller: &Caller) -> ActivityView {
        let mut view = self.activity.behaviour().view();
        if let Some(replay) = &memory.replay {
            replay.cover(&mut view);
        }
        if caller.farewell.is_some() {
            view.prompt = Prompt::Closed;
        } else if let Some(question) = &memory.question {
            view.prompt = question.prompt();
        }
        if caller.has_lost_code {
            view.resume_code = None;
        }
        view
    }
}

fn close_overlays(cx: &mut Context<'_>) {
    cx.memory.replay = None;
    cx.memory.question = None;
}
