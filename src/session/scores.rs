//! The leaderboard as a player meets it: entering, naming, reading, clearing.

use super::question::{Consent, Question};
use super::replaying::Listing;
use super::{Done, Event, Farewell, Mistake, Remark, Session};
use crate::command::{Command, Misread, Preference, Wish};
use crate::game::{Kind, Record};
use crate::hall::{News, log};
use crate::leaderboard::{Name, Scope, Submitted, TopTen};
use crate::store::StoreFailed;

/// A result that is on disk under the offered name, and waits for the player's answer.
#[derive(Clone, Copy, Debug)]
pub(super) struct NewResult {
    kind: Kind,
    id: i64,
    score: u32,
}

impl Session {
    pub(super) async fn submit(&mut self, record: Record) {
        let (kind, score) = (record.deal.kind(), record.moves.len() as u32);
        let remark = match self.hall.leaderboard.submit(self.who.name.clone(), record).await {
            Ok(Submitted::Entered { id }) => {
                self.hall.tables_changed([kind]);
                self.question = Some(Question::Name(NewResult { kind, id, score }));
                Remark::NameWanted(self.who.name.clone())
            }
            Ok(Submitted::Missed { to_beat }) => Remark::TableMissed { to_beat },
            Ok(Submitted::NoRoomForTable) => Remark::TablesFull,
            Err(StoreFailed) => {
                log!(error, self.who, "score_lost", table = %kind, score);
                Remark::ResultNotStored
            }
        };
        self.tell(remark);
    }

    /// Nearly anything is a name here. The exceptions are what a player types without having
    /// noticed the question, and secrets, which must never land on the leaderboard.
    pub(super) async fn answer_name(
        &mut self,
        line: &str,
        parsed: Result<Command, Misread>,
    ) -> Done {
        let Some(Question::Name(result)) = self.question else { return Ok(()) };
        let has_numbers = line.contains(|c: char| c.is_ascii_digit());
        let typed = match &parsed {
            Ok(Command::Empty) => return self.name_result(result, self.who.name.clone()).await,
            Ok(Command::Quit) => {
                self.part(Farewell::Quit);
                return Ok(());
            }
            Ok(aside @ (Command::Scores(_) | Command::AllScores(_) | Command::Help(_))) => {
                self.dispatch(aside.clone(), Consent::NotAsked).await?;
                return self.answer(Remark::NameWanted(self.who.name.clone()));
            }
            Ok(Command::Dig(_) | Command::Mark(_) | Command::Size(_))
            | Ok(Command::Admin(_) | Command::Resume(_) | Command::Start(Wish::Practice(_)))
            | Err(Misread::BadSize(_)) => return Err(Mistake::NameNeeded),
            Ok(Command::Start(Wish::Ranked(_)) | Command::OpenRace(_)) if has_numbers => {
                return Err(Mistake::NameNeeded);
            }
            Ok(Command::Join(code, _)) if self.find_race(code).is_ok() => {
                return Err(Mistake::NameNeeded);
            }
            Ok(Command::Set(Preference::Name(name))) => name,
            _ => line,
        };
        self.name_result(result, Name::new(typed).map_err(Mistake::BadName)?).await
    }

    async fn name_result(&mut self, result: NewResult, name: Name) -> Done {
        if name != self.who.name {
            match self.hall.leaderboard.rename(result.kind, result.id, name.clone()).await {
                Ok(_) => self.hall.tables_changed([result.kind]),
                Err(StoreFailed) => self.tell(Remark::NameNotStored),
            }
            self.rename(name);
        }
        self.question = None;
        let (table, rank) = self.settle(result);
        self.tell(Event::Rank(rank));
        self.list(table, Some(result.id))
    }

    /// The result's name is final: the log and, for a new best, everybody hear of it.
    pub(super) fn settle(
        &self,
        NewResult { kind, id, score }: NewResult,
    ) -> (TopTen, Option<usize>) {
        let table = self.hall.leaderboard.top_ten(kind);
        let rank = table.rank(id);
        log!(info, self.who, "score_recorded", table = %kind, score, rank);
        if rank == Some(1) && kind.is_standard() {
            let (session, name) = (self.who.id, table.entries[0].name.clone());
            let news = News::FirstPlace { session, name, kind, score };
            self.hall.publish(news, Some(self.who.peer.ip()));
        }
        (table, rank)
    }

    pub(super) fn show_table(&mut self, kind: Kind) -> Done {
        self.list(self.hall.leaderboard.top_ten(kind), None)
    }

    fn list(&mut self, table: TopTen, own: Option<i64>) -> Done {
        self.listing = Some(Listing::Table(table.clone()));
        self.answer(Event::Table(table, own))
    }

    pub(super) async fn clear(&mut self, scope: Option<Scope>, consent: Consent) -> Done {
        let scope = self.clearable(scope)?;
        if consent == Consent::NotAsked {
            return self.confirm(Remark::Clearing(scope), Command::Clear(Some(scope)));
        }
        let cleared = self.hall.leaderboard.clear(scope).await?;
        self.hall.tables_changed(cleared);
        log!(info, self.who, "scores_cleared", table = table_name(scope));
        self.answer(Remark::Cleared(scope))
    }

    pub(super) async fn restore(&mut self, scope: Option<Scope>) -> Done {
        let scope = self.clearable(scope)?;
        let restored = self.hall.leaderboard.restore(scope).await?;
        if restored.is_empty() {
            return Err(Mistake::NothingToRestore);
        }
        self.hall.tables_changed(restored);
        log!(info, self.who, "scores_restored", table = table_name(scope));
        self.tell(Remark::Restored(scope));
        match scope {
            Scope::One(kind) => self.show_table(kind),
            Scope::All => Ok(()),
        }
    }

    fn clearable(&self, scope: Option<Scope>) -> Result<Scope, Mistake> {
        let may_clear = self.is_host || self.hall.rules.anyone_clears;
        may_clear.then(|| scope.unwrap_or(Scope::One(self.kind))).ok_or(Mistake::HostClears)
    }
}

fn table_name(scope: Scope) -> String {
    match scope {
        Scope::One(kind) => kind.to_string(),
        Scope::All => "all".into(),
    }
}
