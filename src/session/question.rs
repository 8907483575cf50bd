//! The questions that a session asks, and what counts as an answer.

use super::scores::NewResult;
use super::{Done, Mistake, Remark, Session};
use crate::command::{Command, Wish};
use crate::game::{Kind, Setting, Variant};

#[derive(Clone, Debug)]
pub(super) enum Question {
    Size(Variant),
    Variant,
    Name(NewResult),
    /// A yes obeys the command.
    Confirm(Box<Command>),
}

/// Whether the player has already agreed to what a command costs.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Consent {
    NotAsked,
    Given,
}

impl Session {
    /// Obeys a command, as the answer to the standing question if it is one.
    pub(super) async fn attempt(&mut self, command: Result<Command, Mistake>) -> Done {
        let command = command?;
        if self.racing().is_some() {
            // The race may have started or ended a moment ago.
            self.follow_race(false);
        }
        let Some(question) = self.question.take() else {
            return self.dispatch(command, Consent::NotAsked).await;
        };
        let (command, consent) = match question.answer(&command) {
            Ok(Some(meant)) => (meant, Consent::Given),
            Ok(None) => (command, Consent::NotAsked),
            Err(Cancel::Declined) => {
                self.tell(Remark::Cancelled);
                return self.show();
            }
            Err(Cancel::Unfit(mistake)) => {
                self.question = Some(question);
                return Err(mistake);
            }
        };
        let is_aside = is_aside(&command);
        let done = self.dispatch(command, consent).await;
        if consent == Consent::NotAsked && (is_aside || done.is_err()) {
            self.question.get_or_insert(question);
        }
        done
    }

    /// Asks whether the player means `command`, after saying what it would do.
    pub(super) fn confirm(&mut self, warning: Remark, command: Command) -> Done {
        self.tell(warning);
        self.question = Some(Question::Confirm(Box::new(command)));
        Ok(())
    }
}

enum Cancel {
    Declined,
    Unfit(Mistake),
}

impl Question {
    /// The command that an answer stands for, or `None` if this is no answer.
    fn answer(&self, command: &Command) -> Result<Option<Command>, Cancel> {
        let start = |kind: Kind| Command::Start(Wish::Ranked(kind));
        let meant = match (self, command) {
            (_, Command::No | Command::Stop) => return Err(Cancel::Declined),
            (Self::Confirm(meant), Command::Yes) => Command::clone(meant),
            (&Self::Size(variant), Command::Empty | Command::Yes) => {
                start(Kind::default_field(variant))
            }
            (&Self::Size(variant), &Command::Size([rows, cols, treasures])) => {
                let setting = Setting::new(rows, cols, treasures);
                start(Kind::Field(variant, setting.map_err(|error| Cancel::Unfit(error.into()))?))
            }
            (Self::Size(_), Command::Choice(_) | Command::Dig(_)) => {
                return Err(Cancel::Unfit(Mistake::SizeNeeded));
            }
            (Self::Variant, Command::Empty | Command::Choice(1)) => {
                start(Kind::Championship(Variant::Dig))
            }
            (Self::Variant, Command::Choice(2)) => start(Kind::Championship(Variant::Hotcold)),
            (Self::Variant, &Command::Start(Wish::Unsized(variant))) => {
                start(Kind::Championship(variant))
            }
            (Self::Variant, Command::Choice(_)) => {
                return Err(Cancel::Unfit(Mistake::VariantNeeded));
            }
            _ => return Ok(None),
        };
        Ok(Some(meant))
    }
}

/// Whether a question still stands after this command.
fn is_aside(command: &Command) -> bool {
    use Command::{Admin, AllScores, Empty, Help, Races, Scores, Set, Who};
    matches!(
        command,
        Empty | Scores(_) | AllScores(_) | Set(_) | Help(_) | Admin(_) | Who(_) | Races(_)
    )
}
