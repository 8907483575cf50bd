//! Each mistake's cause, and the nearest right form.

use super::{Writer, joined, say};
use crate::game::{Grid, LayoutError, SettingError};
use crate::matches::race::MAX_BOTS;
use crate::players::NameError;
use crate::session::CommandError;
use crate::session::command::{ParseError, Verb};

impl Writer<'_> {
    pub fn mistake(&mut self, mistake: &CommandError) {
        match mistake {
            CommandError::ParseError(misread) => self.misread(misread),
            CommandError::LineTooLong => say!(self, "mistake-line-too-long"),
            CommandError::BadEncoding => say!(self, "mistake-bad-encoding"),
            CommandError::NoGame => say!(self, "mistake-no-game"),
            CommandError::NoQuestion => say!(self, "mistake-no-question"),
            CommandError::NoSuchChoice => say!(self, "mistake-no-such-choice"),
            CommandError::SizeNeeded => say!(self, "mistake-size-needed"),
            CommandError::VariantNeeded => say!(self, "mistake-variant-needed"),
            CommandError::CellNeeded | CommandError::DigsOnly => say!(self, "mistake-cell-needed"),
            CommandError::OffBoard(grid) => self.off_board(*grid),
            CommandError::AlreadyOpen(cell) => say!(self, "mistake-already-open", cell),
            CommandError::Edge => say!(self, "mistake-edge"),
            CommandError::StepsOnly => say!(self, "mistake-steps-only"),
            CommandError::GameOver => say!(self, "mistake-game-over"),
            CommandError::BadName(error) => self.bad_name(*error),
            CommandError::NameNeeded => say!(self, "mistake-name-needed"),
            CommandError::NameIsCommand(word) => say!(self, "mistake-name-is-command", word),
            CommandError::NameTaken => say!(self, "mistake-name-taken"),
            CommandError::NameFixed => say!(self, "mistake-name-fixed"),
            CommandError::AlreadyRegistered => say!(self, "mistake-already-registered"),
            CommandError::RegisterFull => say!(self, "mistake-register-full"),
            CommandError::RegisterFirst => say!(self, "mistake-register-first"),
            CommandError::MembersOnly => say!(self, "mistake-members-only"),
            CommandError::NoSuchClass => say!(self, "mistake-no-such-class"),
            CommandError::NoSuchChallenge => say!(self, "mistake-no-such-challenge"),
            CommandError::TooManyPlayers => say!(self, "mistake-too-many-players"),
            CommandError::TooManyPlaces => say!(self, "mistake-too-many-places"),
            CommandError::TooManyChallenges => say!(self, "mistake-too-many-challenges"),
            CommandError::BadDuration => say!(self, "mistake-bad-duration"),
            CommandError::AlreadyPlayed => say!(self, "mistake-already-played"),
            CommandError::ChallengeClosed => say!(self, "mistake-challenge-closed"),
            CommandError::ViewFixed => say!(self, "mistake-view-fixed"),
            CommandError::HostOnly => say!(self, "mistake-host-only"),
            CommandError::HostClears => say!(self, "mistake-host-clears"),
            CommandError::WrongToken => say!(self, "mistake-wrong-token"),
            CommandError::WrongCode => say!(self, "mistake-wrong-code"),
            CommandError::WrongKey { is_void: false } => say!(self, "mistake-wrong-key"),
            CommandError::WrongKey { is_void: true } => say!(self, "mistake-void-key"),
            CommandError::PassEnded => say!(self, "mistake-pass-ended"),
            CommandError::SharedComputer => say!(self, "mistake-shared-computer"),
            CommandError::HasKey => say!(self, "mistake-has-key"),
            CommandError::TooManyGuesses => say!(self, "mistake-too-many-guesses"),
            CommandError::NothingToRestore => say!(self, "mistake-nothing-to-restore"),
            CommandError::NothingToUndo => say!(self, "mistake-nothing-to-undo"),
            CommandError::AlreadyRemoved => say!(self, "mistake-already-removed"),
            CommandError::NotAHostCommand => say!(self, "mistake-not-a-host-command"),
            CommandError::NotATopTen => say!(self, "mistake-not-a-top-ten"),
            CommandError::NoSuchRank => say!(self, "mistake-no-such-rank"),
            CommandError::NoSuchPlayer => say!(self, "mistake-no-such-player"),
            CommandError::SeveralPlayers(ids) => {
                let numbers = joined(ids.iter().map(|id| format!("#{id}")), ", ");
                say!(self, "mistake-several-players", numbers);
            }
            CommandError::NotYourself => say!(self, "mistake-not-yourself"),
            CommandError::NotBanned => say!(self, "mistake-not-banned"),
            CommandError::StoreFailed => say!(self, "mistake-store-failed"),
            CommandError::NoSuchRace => say!(self, "mistake-no-such-race"),
            CommandError::TooManyRaces => say!(self, "mistake-too-many-races"),
            CommandError::NotInRace => say!(self, "mistake-not-in-race"),
            CommandError::RoomFull => say!(self, "mistake-room-full"),
            CommandError::RoomLocked => say!(self, "mistake-room-locked"),
            CommandError::NotBarred => say!(self, "mistake-not-barred"),
            CommandError::NotTheHost => say!(self, "mistake-not-the-host"),
            CommandError::Barred => say!(self, "mistake-barred"),
            CommandError::RaceRunning => say!(self, "mistake-race-running"),
            CommandError::RaceNotRunning => say!(self, "mistake-race-not-running"),
            CommandError::OpenerOnly => say!(self, "mistake-opener-only"),
            CommandError::NobodyRaces => say!(self, "mistake-nobody-races"),
            CommandError::TooManyBots => say!(self, "mistake-too-many-bots", most = MAX_BOTS),
            CommandError::BadLimit => say!(self, "mistake-bad-limit"),
            CommandError::NotWatchable(why) => self.why_not_watchable(*why),
            CommandError::TooManyWatchers => say!(self, "mistake-too-many-watchers"),
            CommandError::OnlyWatching => say!(self, "mistake-only-watching"),
            CommandError::NoReplay => say!(self, "mistake-no-replay"),
            CommandError::NoSuchGame => say!(self, "mistake-no-such-game"),
            CommandError::SecretGame => say!(self, "mistake-secret-game"),
            CommandError::PrivateHistory => say!(self, "mistake-private-history"),
            CommandError::ClassOnly => say!(self, "mistake-class-only"),
            CommandError::BoardTold => say!(self, "mistake-board-told"),
            CommandError::ExtendFirst => say!(self, "mistake-extend-first"),
            CommandError::DailyFixed => say!(self, "mistake-daily-fixed"),
            CommandError::TryPaused => say!(self, "mistake-try-paused"),
            CommandError::NoTry => say!(self, "mistake-no-try"),
            CommandError::PrivateGame => say!(self, "mistake-private-game"),
            CommandError::StillStoring => say!(self, "mistake-still-storing"),
            CommandError::NotReplaying => say!(self, "mistake-not-replaying"),
            CommandError::NoFinishedGame => say!(self, "mistake-no-finished-game"),
            CommandError::GameNotOver => say!(self, "mistake-game-not-over"),
            CommandError::NoSuchMove(moves) => say!(self, "mistake-no-such-move", moves),
            CommandError::CoachBarred => say!(self, "mistake-coach-barred"),
            CommandError::CoachBusy => say!(self, "mistake-coach-busy"),
            CommandError::TooManyDuels => say!(self, "mistake-too-many-duels"),
            CommandError::NotInvitable => say!(self, "mistake-not-invitable"),
            CommandError::NoInvitation => say!(self, "mistake-no-invitation"),
            CommandError::NoOpponent => say!(self, "mistake-no-opponent"),
            CommandError::NotYourTurn => say!(self, "mistake-not-your-turn"),
            CommandError::InDuel => say!(self, "mistake-in-duel"),
            CommandError::NoSecondTry => say!(self, "mistake-no-second-try"),
        }
    }

    fn misread(&mut self, misread: &ParseError) {
        match misread {
            ParseError::UnknownCommand { word, nearest: None } => {
                say!(self, "misread-unknown-command", word)
            }
            ParseError::UnknownCommand { word, nearest: Some(example) } => {
                say!(self, "misread-near-command", word, example)
            }
            ParseError::Incomplete(verb) => {
                let example = verb.example();
                say!(self, "misread-incomplete", example);
            }
            ParseError::UnexpectedWord(verb, word) => {
                let example = verb.example();
                say!(self, "misread-unexpected-word", word, example);
            }
            ParseError::BadNumbers => say!(self, "misread-bad-numbers"),
            ParseError::BadSize(error) | ParseError::BadLayout(LayoutError::Setting(error)) => {
                self.bad_size(*error)
            }
            ParseError::BadLayout(LayoutError::OffBoard(grid)) => self.off_board(*grid),
            ParseError::BadLayout(LayoutError::Shared(cell)) => {
                say!(self, "misread-shared-cell", cell)
            }
            ParseError::BadLayout(LayoutError::OnStart(cell)) => {
                say!(self, "misread-on-start", cell)
            }
            ParseError::BadLayout(LayoutError::GuardAway(cell)) => {
                say!(self, "misread-guard-away", cell)
            }
            ParseError::BadLayout(LayoutError::Unreachable(cell)) => {
                say!(self, "misread-unreachable", cell)
            }
            ParseError::BadPlaces(verb) => {
                let example = match verb {
                    Verb::Hunt => "hunt at 0,2/1,3 4,1/5,1 8,3/9,3 8,7/9,7 1,8/0,8",
                    Verb::Hotcold => "hotcold 3 3 at 1,1 2,0 2,2",
                    _ => "dig 3 3 at 1,1 2,0 2,2",
                };
                say!(self, "misread-bad-places", example);
            }
            ParseError::BadSeed => say!(self, "misread-bad-seed"),
            ParseError::PracticeRace => say!(self, "misread-practice-race"),
            ParseError::EvenTreasures => say!(self, "misread-even-treasures"),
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
