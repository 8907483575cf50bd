//! Each mistake's cause, and the nearest right form.

use super::{Writer, joined, say};
use crate::command::{Misread, Verb};
use crate::game::{Grid, LayoutError, SettingError};
use crate::matches::race::MAX_BOTS;
use crate::players::NameError;
use crate::session::Mistake;

impl Writer<'_> {
    pub fn mistake(&mut self, mistake: &Mistake) {
        match mistake {
            Mistake::Misread(misread) => self.misread(misread),
            Mistake::LineTooLong => say!(self, "mistake-line-too-long"),
            Mistake::BadEncoding => say!(self, "mistake-bad-encoding"),
            Mistake::NoGame => say!(self, "mistake-no-game"),
            Mistake::NoQuestion => say!(self, "mistake-no-question"),
            Mistake::NoSuchChoice => say!(self, "mistake-no-such-choice"),
            Mistake::SizeNeeded => say!(self, "mistake-size-needed"),
            Mistake::VariantNeeded => say!(self, "mistake-variant-needed"),
            Mistake::CellNeeded | Mistake::DigsOnly => say!(self, "mistake-cell-needed"),
            Mistake::OffBoard(grid) => self.off_board(*grid),
            Mistake::AlreadyOpen(cell) => say!(self, "mistake-already-open", cell),
            Mistake::Edge => say!(self, "mistake-edge"),
            Mistake::StepsOnly => say!(self, "mistake-steps-only"),
            Mistake::GameOver => say!(self, "mistake-game-over"),
            Mistake::BadName(error) => self.bad_name(*error),
            Mistake::NameNeeded => say!(self, "mistake-name-needed"),
            Mistake::NameIsCommand(word) => say!(self, "mistake-name-is-command", word),
            Mistake::NameTaken => say!(self, "mistake-name-taken"),
            Mistake::NameFixed => say!(self, "mistake-name-fixed"),
            Mistake::AlreadyRegistered => say!(self, "mistake-already-registered"),
            Mistake::RegisterFull => say!(self, "mistake-register-full"),
            Mistake::RegisterFirst => say!(self, "mistake-register-first"),
            Mistake::MembersOnly => say!(self, "mistake-members-only"),
            Mistake::NoSuchClass => say!(self, "mistake-no-such-class"),
            Mistake::NoSuchChallenge => say!(self, "mistake-no-such-challenge"),
            Mistake::TooManyPlayers => say!(self, "mistake-too-many-players"),
            Mistake::TooManyPlaces => say!(self, "mistake-too-many-places"),
            Mistake::TooManyChallenges => say!(self, "mistake-too-many-challenges"),
            Mistake::BadDuration => say!(self, "mistake-bad-duration"),
            Mistake::AlreadyPlayed => say!(self, "mistake-already-played"),
            Mistake::ChallengeClosed => say!(self, "mistake-challenge-closed"),
            Mistake::ViewFixed => say!(self, "mistake-view-fixed"),
            Mistake::HostOnly => say!(self, "mistake-host-only"),
            Mistake::HostClears => say!(self, "mistake-host-clears"),
            Mistake::WrongToken => say!(self, "mistake-wrong-token"),
            Mistake::WrongCode => say!(self, "mistake-wrong-code"),
            Mistake::WrongKey { is_void: false } => say!(self, "mistake-wrong-key"),
            Mistake::WrongKey { is_void: true } => say!(self, "mistake-void-key"),
            Mistake::PassEnded => say!(self, "mistake-pass-ended"),
            Mistake::SharedComputer => say!(self, "mistake-shared-computer"),
            Mistake::HasKey => say!(self, "mistake-has-key"),
            Mistake::TooManyGuesses => say!(self, "mistake-too-many-guesses"),
            Mistake::NothingToRestore => say!(self, "mistake-nothing-to-restore"),
            Mistake::NothingToUndo => say!(self, "mistake-nothing-to-undo"),
            Mistake::AlreadyRemoved => say!(self, "mistake-already-removed"),
            Mistake::NotAHostCommand => say!(self, "mistake-not-a-host-command"),
            Mistake::NotATopTen => say!(self, "mistake-not-a-top-ten"),
            Mistake::NoSuchRank => say!(self, "mistake-no-such-rank"),
            Mistake::NoSuchPlayer => say!(self, "mistake-no-such-player"),
            Mistake::SeveralPlayers(ids) => {
                let numbers = joined(ids.iter().map(|id| format!("#{id}")), ", ");
                say!(self, "mistake-several-players", numbers);
            }
            Mistake::NotYourself => say!(self, "mistake-not-yourself"),
            Mistake::NotBanned => say!(self, "mistake-not-banned"),
            Mistake::StoreFailed => say!(self, "mistake-store-failed"),
            Mistake::NoSuchRace => say!(self, "mistake-no-such-race"),
            Mistake::TooManyRaces => say!(self, "mistake-too-many-races"),
            Mistake::NotInRace => say!(self, "mistake-not-in-race"),
            Mistake::RoomFull => say!(self, "mistake-room-full"),
            Mistake::RoomLocked => say!(self, "mistake-room-locked"),
            Mistake::NotBarred => say!(self, "mistake-not-barred"),
            Mistake::NotTheHost => say!(self, "mistake-not-the-host"),
            Mistake::Barred => say!(self, "mistake-barred"),
            Mistake::RaceRunning => say!(self, "mistake-race-running"),
            Mistake::RaceNotRunning => say!(self, "mistake-race-not-running"),
            Mistake::OpenerOnly => say!(self, "mistake-opener-only"),
            Mistake::NobodyRaces => say!(self, "mistake-nobody-races"),
            Mistake::TooManyBots => say!(self, "mistake-too-many-bots", most = MAX_BOTS),
            Mistake::BadLimit => say!(self, "mistake-bad-limit"),
            Mistake::NotWatchable(why) => self.why_not_watchable(*why),
            Mistake::TooManyWatchers => say!(self, "mistake-too-many-watchers"),
            Mistake::OnlyWatching => say!(self, "mistake-only-watching"),
            Mistake::NoReplay => say!(self, "mistake-no-replay"),
            Mistake::NoSuchGame => say!(self, "mistake-no-such-game"),
            Mistake::SecretGame => say!(self, "mistake-secret-game"),
            Mistake::PrivateHistory => say!(self, "mistake-private-history"),
            Mistake::ClassOnly => say!(self, "mistake-class-only"),
            Mistake::BoardTold => say!(self, "mistake-board-told"),
            Mistake::ExtendFirst => say!(self, "mistake-extend-first"),
            Mistake::DailyFixed => say!(self, "mistake-daily-fixed"),
            Mistake::TryPaused => say!(self, "mistake-try-paused"),
            Mistake::NoTry => say!(self, "mistake-no-try"),
            Mistake::PrivateGame => say!(self, "mistake-private-game"),
            Mistake::StillStoring => say!(self, "mistake-still-storing"),
            Mistake::NotReplaying => say!(self, "mistake-not-replaying"),
            Mistake::NoFinishedGame => say!(self, "mistake-no-finished-game"),
            Mistake::GameNotOver => say!(self, "mistake-game-not-over"),
            Mistake::NoSuchMove(moves) => say!(self, "mistake-no-such-move", moves),
            Mistake::CoachBarred => say!(self, "mistake-coach-barred"),
            Mistake::CoachBusy => say!(self, "mistake-coach-busy"),
            Mistake::TooManyDuels => say!(self, "mistake-too-many-duels"),
            Mistake::NotInvitable => say!(self, "mistake-not-invitable"),
            Mistake::NoInvitation => say!(self, "mistake-no-invitation"),
            Mistake::NoOpponent => say!(self, "mistake-no-opponent"),
            Mistake::NotYourTurn => say!(self, "mistake-not-your-turn"),
            Mistake::InDuel => say!(self, "mistake-in-duel"),
            Mistake::NoSecondTry => say!(self, "mistake-no-second-try"),
        }
    }

    fn misread(&mut self, misread: &Misread) {
        match misread {
            Misread::UnknownCommand { word, nearest: None } => {
                say!(self, "misread-unknown-command", word)
            }
            Misread::UnknownCommand { word, nearest: Some(example) } => {
                say!(self, "misread-near-command", word, example)
            }
            Misread::Incomplete(verb) => {
                let example = verb.example();
                say!(self, "misread-incomplete", example);
            }
            Misread::UnexpectedWord(verb, word) => {
                let example = verb.example();
                say!(self, "misread-unexpected-word", word, example);
            }
            Misread::BadNumbers => say!(self, "misread-bad-numbers"),
            Misread::BadSize(error) | Misread::BadLayout(LayoutError::Setting(error)) => {
                self.bad_size(*error)
            }
            Misread::BadLayout(LayoutError::OffBoard(grid)) => self.off_board(*grid),
            Misread::BadLayout(LayoutError::Shared(cell)) => {
                say!(self, "misread-shared-cell", cell)
            }
            Misread::BadLayout(LayoutError::OnStart(cell)) => say!(self, "misread-on-start", cell),
            Misread::BadLayout(LayoutError::GuardAway(cell)) => {
                say!(self, "misread-guard-away", cell)
            }
            Misread::BadLayout(LayoutError::Unreachable(cell)) => {
                say!(self, "misread-unreachable", cell)
            }
            Misread::BadPlaces(verb) => {
                let example = match verb {
                    Verb::Hunt => "hunt at 0,2/1,3 4,1/5,1 8,3/9,3 8,7/9,7 1,8/0,8",
                    Verb::Hotcold => "hotcold 3 3 at 1,1 2,0 2,2",
                    _ => "dig 3 3 at 1,1 2,0 2,2",
                };
                say!(self, "misread-bad-places", example);
            }
            Misread::BadSeed => say!(self, "misread-bad-seed"),
            Misread::PracticeRace => say!(self, "misread-practice-race"),
            Misread::EvenTreasures => say!(self, "misread-even-treasures"),
        }
    }

    fn bad_size(&mut self, error: SettingError) {
        match error {
            SettingError::Side => say!(self, "misread-bad-side"),
            SettingError::Treasures { most } => say!(self, "misread-bad-treasures", most),
        }
    }

    fn off_board(&mut self, grid: Grid) {
        let (row, col) = (grid.rows() - 1, grid.cols() - 1);
        say!(self, "mistake-off-board", row, col);
    }

    fn bad_name(&mut self, error: NameError) {
        match error {
            NameError::Length => say!(self, "bad-name-length"),
            NameError::Bytes => say!(self, "bad-name-bytes"),
            NameError::Control => say!(self, "bad-name-control"),
            NameError::Bidi => say!(self, "bad-name-bidi"),
            NameError::Invisible => say!(self, "bad-name-invisible"),
            NameError::Secret => say!(self, "bad-name-secret"),
            NameError::Reserved => say!(self, "bad-name-reserved"),
            NameError::Marks => say!(self, "bad-name-marks"),
        }
    }
}
