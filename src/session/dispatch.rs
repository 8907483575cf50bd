//! Which part of the session a command goes to.

use super::question::Consent;
use super::{Activity, Done, Event, Farewell, Mistake, Remark, Session};
use crate::command::{Command, Preference, View};
use crate::game::Move;
use crate::hall::log;
use crate::leaderboard::Name;
use crate::page::Page;

/// Fits a screen of 24 rows, with its heading and the prompt.
pub(super) const PAGE_SIZE: usize = 16;

impl Session {
    pub(super) async fn dispatch(&mut self, command: Command, consent: Consent) -> Done {
        if let Some(done) = self.steer_replay(&command) {
            return done;
        }
        match command {
            Command::Dig(cell) => self.play(&[Move::Dig(cell)]).await,
            Command::Steps(steps) => {
                self.play(&steps.into_iter().map(Move::Step).collect::<Vec<Move>>()).await
            }
            // Boxed, so that every connection need not hold room for the largest of these.
            _ => Box::pin(self.dispatch_rare(command, consent)).await,
        }
    }

    async fn dispatch_rare(&mut self, command: Command, consent: Consent) -> Done {
        if consent == Consent::NotAsked
            && let Some(warning) = self.cost_of_leaving(&command)?
        {
            return self.confirm(warning, command);
        }
        let is_ended = matches!(self.activity, Activity::Ended(_));
        match command {
            Command::Dig(_) | Command::Steps(_) | Command::Empty => self.show(),
            Command::Yes if is_ended => self.again(),
            Command::No if is_ended => self.menu(),
            Command::Yes | Command::No => Err(Mistake::NoQuestion),
            Command::Choice(number) => self.choose(number),
            Command::Size(size) => self.start_sized(size),
            Command::Start(wish) => self.start(wish),
            Command::Mark(cell) => self.mark(cell),
            Command::Again => self.again(),
            Command::Resume(code) => self.resume(&code).await,
            Command::Scores(kind) => self.show_table(kind.unwrap_or(self.kind)),
            Command::AllScores(page) => {
                self.answer(Event::Tables(self.hall.leaderboard.page(page, PAGE_SIZE)))
            }
            Command::Clear(scope) => self.clear(scope, consent).await,
            Command::Restore(scope) => self.restore(scope).await,
            Command::Set(preference) => self.set(preference),
            Command::Help(topic) => self.answer(Event::Help(topic)),
            Command::Menu => self.menu(),
            Command::Stop if self.is_spectator() => self.menu(),
            Command::Stop | Command::Seek(_) => Err(Mistake::NotReplaying),
            Command::Quit => {
                self.part(Farewell::Quit);
                Ok(())
            }
            Command::Admin(token) => self.become_host(&token).await,
            Command::Host(command) => self.govern(command, consent).await,
            Command::Who(page) => {
                let page = self.hall.roster.page(page, PAGE_SIZE);
                self.answer(Event::Who { page, own: self.who.id, with_addresses: self.is_host })
            }
            Command::Races(page) => self.answer(Event::Races(Page::of(
                self.hall.races.list().into_iter(),
                page,
                PAGE_SIZE,
            ))),
            Command::OpenRace(kind) => self.open_race(kind),
            Command::Join(code, name) => self.join(&code, name.as_deref()),
            Command::Room(command) => self.run_room(command),
            Command::Standings => self.show_all_standings(),
            Command::Watch(target) => self.watch(target),
            Command::Replay(rank) => self.replay(rank).await,
            Command::Advise(advice) => self.advise(advice, consent).await,
            Command::Review => self.review().await,
        }
    }

    /// Tells the event that completes a command.
    pub(super) fn answer(&mut self, event: impl Into<Event>) -> Done {
        self.tell(event);
        Ok(())
    }

    /// Shows again what the player is looking at.
    pub(super) fn show(&mut self) -> Done {
        if self.replay.is_some() {
            return self.show_replay();
        }
        self.catch_up();
        match (&self.activity, self.scene().board) {
            (Activity::Racing(_), _) => self.show_race(),
            (Activity::Watching(watching), None) => {
                self.answer(Remark::NotPlaying(watching.glimpse.name.clone()))
            }
            (_, board) => self.answer(board.map_or(Event::Menu, Event::Board)),
        }
    }

    fn menu(&mut self) -> Done {
        if matches!(self.activity, Activity::Ended(_)) {
            self.seat.show(None, None);
        }
        self.leave();
        self.answer(Event::Menu)
    }

    fn set(&mut self, preference: Preference) -> Done {
        let remark = match preference {
            Preference::Name(typed) => {
                self.rename(Name::new(&typed).map_err(Mistake::BadName)?);
                Remark::NameSet(self.who.name.clone())
            }
            Preference::Lang(lang) => {
                self.preferences.lang = lang;
                self.tell(Remark::LangSet);
                return self.show();
            }
            Preference::View(view) if self.preferences.view_is_fixed && view != View::Json => {
                return Err(Mistake::ViewFixed);
            }
            Preference::View(view) => {
                self.set_view(view);
                self.tell(Remark::ViewSet(view));
                return if matches!(self.activity, Activity::Menu) { Ok(()) } else { self.show() };
            }
            Preference::Color(on) => {
                self.preferences.color = on;
                Remark::ColorSet(on)
            }
            Preference::News(on) => {
                (self.preferences.news, self.news_read) = (on, self.hall.news.latest());
                self.register_interest();
                Remark::NewsSet(on)
            }
            Preference::Watchable(allowed) => {
                self.seat.allow_watchers(allowed);
                Remark::WatchableSet(allowed)
            }
        };
        self.answer(remark)
    }

    pub(super) fn rename(&mut self, name: Name) {
        if name == self.who.name {
            return;
        }
        self.seat.set_name(name.clone());
        if let Some(racing) = self.racing() {
            racing.rename(name.clone());
        }
        let was = std::mem::replace(&mut self.who.name, name);
        log!(info, self.who, "renamed", was = was.as_str());
    }
}
