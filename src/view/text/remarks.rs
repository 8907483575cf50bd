//! One-sentence events, news and farewells.

use super::games::size;
use super::lists::table_heading;
use super::{Writer, clock, fact, say, title};
use crate::hall::{News, Refusal, WatchEnd};
use crate::ids::PlayerId;
use crate::leaderboard::Scope;
use crate::locale::text;
use crate::matches::{Feature, Games};
use crate::session::command::View;
use crate::session::{Farewell, Remark};

impl Writer<'_> {
    pub(super) fn remark(&mut self, remark: &Remark) {
        let lang = self.lang;
        let switch =
            |on: &bool| if *on { text!(lang, "switch-on") } else { text!(lang, "switch-off") };
        match remark {
            Remark::NameSet(name) => say!(self, "remark-name-set", name),
            Remark::LangSet => say!(self, "remark-lang-set"),
            Remark::ViewSet(view) => {
                let view = match view {
                    View::Plain => text!(lang, "view-plain"),
                    View::Compact => text!(lang, "view-compact"),
                    View::Screen => text!(lang, "view-screen"),
                    View::Json => view.into(),
                };
                say!(self, "remark-view-set", view);
            }
            Remark::ColorSet(on) => {
                let on = switch(on);
                say!(self, "remark-color-set", on);
            }
            Remark::TrailSet(on) => {
                let on = switch(on);
                say!(self, "remark-trail-set", on);
            }
            Remark::NewsSet(on) => {
                let on = switch(on);
                say!(self, "remark-news-set", on);
            }
            Remark::WatchableSet(true) => say!(self, "remark-watchable"),
            Remark::WatchableSet(false) => say!(self, "remark-unwatchable"),
            Remark::InvitableSet(true) => say!(self, "duel-invitable"),
            Remark::InvitableSet(false) => say!(self, "duel-uninvitable"),
            Remark::Cancelled => say!(self, "remark-cancelled"),
            Remark::LeavingGame { counts_as } => {
                say!(self, "remark-leaving-game");
                counts_as.inspect(|score| say!(self, "remark-counts-as", score));
            }
            Remark::LeavingChallenge => say!(self, "remark-leaving-challenge"),
            Remark::GameWaits => say!(self, "remark-game-waits"),
            Remark::TryExpired => say!(self, "remark-try-expired"),
            Remark::GameExpired => say!(self, "remark-game-expired"),
            Remark::ClosesAt { local, .. } => {
                let (date, time) = (local.date().to_string(), local.strftime("%H:%M").to_string());
                say!(self, "remark-closes-at", date, time)
            }
            Remark::ChallengeClosed(code) => say!(self, "remark-challenge-closed", code),
            Remark::Withdrawing(code) => say!(self, "remark-withdrawing", code),
            Remark::ChallengeWithdrawn(code) => say!(self, "remark-challenge-withdrawn", code),
            Remark::TryGivenBack(code, name) => say!(self, "remark-try-given-back", code, name),
            Remark::KeyRevoked => say!(self, "mistake-void-key"),
            Remark::Pass(pass) => say!(self, "remark-pass", pass = pass.to_string()),
            Remark::Owner { name, .. } => say!(self, "remark-owner", name),
            Remark::LeavingRace => say!(self, "remark-leaving-race"),
            Remark::Unranking { counts_as } => {
                say!(self, "remark-unranking");
                counts_as.inspect(|score| say!(self, "remark-counts-as", score));
            }
            Remark::Registered { name, is_program: false } => say!(self, "remark-registered", name),
            Remark::Registered { name, is_program: true } => {
                say!(self, "remark-registered-program", name)
            }
            Remark::NameOwned { wanted, name } => say!(self, "remark-name-owned", wanted, name),
            Remark::RegisterTip(Some(name)) => say!(self, "remark-register-tip", name),
            Remark::RegisterTip(None) => say!(self, "remark-register-tip-unnamed"),
            Remark::LoginFirst => say!(self, "mistake-members-only"),
            Remark::NameWanted(name) => say!(self, "remark-name-wanted", name),
            Remark::TableMissed { to_beat } => say!(self, "remark-table-missed", to_beat),
            Remark::TablesFull => say!(self, "remark-tables-full"),
            Remark::ResultNotStored => say!(self, "remark-result-not-stored"),
            Remark::NotYetStored => say!(self, "remark-not-yet-stored"),
            Remark::NowStored => say!(self, "remark-now-stored"),
            Remark::NotKept => say!(self, "remark-not-kept"),
            Remark::DiskFailing(true) => say!(self, "remark-disk-failing"),
            Remark::DiskFailing(false) => say!(self, "remark-disk-working"),
            Remark::LoggedIn(name) => say!(self, "remark-logged-in", name),
            Remark::LoggedOut(name) => say!(self, "remark-logged-out", name),
            Remark::SshKeyTied(name) => say!(self, "remark-ssh-key-tied", name),
            Remark::SshKeyUntied => say!(self, "remark-ssh-key-untied"),
            Remark::Clearing(scope) => {
                let tables = self.scope(*scope);
                say!(self, "remark-clearing", tables);
            }
            Remark::Cleared(scope) => {
                let (tables, (kind, size)) = (self.scope(*scope), parts(*scope));
                fact!(self, "remark-cleared", tables, kind, size);
                say!(self, "remark-cleared-tip");
            }
            Remark::Restored(scope) => {
                let (tables, (kind, size)) = (self.scope(*scope), parts(*scope));
                fact!(self, "remark-restored", tables, kind, size);
            }
            Remark::AdminGranted => say!(self, "remark-admin-granted"),
            Remark::Announced => say!(self, "remark-announced"),
            Remark::Kicked { name, from_room: true } => say!(self, "remark-kicked-from-room", name),
            Remark::Kicked { name, from_room: false } => say!(self, "remark-kicked", name),
            Remark::Admitted(name) => say!(self, "remark-admitted", name),
            Remark::AddressShared { address, own: true, players } => {
                say!(self, "remark-address-own", address, players)
            }
            Remark::AddressShared { address, own: false, players } => {
                say!(self, "remark-address-shared", players, address)
            }
            Remark::Banned(address) => say!(self, "remark-banned", address),
            Remark::Unbanned(address) => say!(self, "remark-unbanned", address),
            Remark::Removed(removal, name) => {
                match removal.games {
                    Games::One(_) => say!(self, "remark-removed", name),
                    Games::UpTo(_) => say!(self, "remark-removed-player", name),
                }
                say!(self, "remark-removed-tip");
            }
            Remark::Undone(removal, name) => match removal.games {
                Games::One(_) => say!(self, "remark-undone", name),
                Games::UpTo(_) => say!(self, "remark-undone-player", name),
            },
            Remark::Renamed { was, name } => say!(self, "remark-renamed", was, name),
            Remark::NameGiven(name) => say!(self, "remark-name-given", name),
            Remark::WallSet(Feature::Auto) => say!(self, "remark-wall-auto"),
            Remark::WallSet(Feature::Scores) => say!(self, "remark-wall-scores"),
            Remark::WallSet(feature) => say!(self, "remark-wall-set", code = feature.to_string()),
            Remark::MembersOnlySet(true) => say!(self, "remark-members-only"),
            Remark::MembersOnlySet(false) => say!(self, "remark-guests-welcome"),
            Remark::TakenOver => say!(self, "remark-taken-over"),
            Remark::Idle(left) => {
                let left = clock(*left);
                say!(self, "remark-idle", left);
            }
            Remark::RaceOpened => say!(self, "remark-race-opened"),
            Remark::Joined { is_late: false } => say!(self, "remark-joined"),
            Remark::Joined { is_late: true } => say!(self, "remark-joined-late"),
            Remark::NameTip => say!(self, "remark-name-tip"),
            Remark::OnlyWatching => say!(self, "remark-only-watching"),
            Remark::NowOpener => say!(self, "remark-now-opener"),
            Remark::LimitSet { limit, is_running: false } => {
                say!(self, "remark-limit-set", limit = clock(*limit))
            }
            Remark::LimitSet { limit, is_running: true } => {
                say!(self, "remark-time-left-set", limit = clock(*limit))
            }
            Remark::LockSet(true) => say!(self, "remark-locked"),
            Remark::LockSet(false) => say!(self, "remark-unlocked"),
            Remark::RaceStarted => say!(self, "remark-race-started"),
            Remark::WaitingForOthers => say!(self, "remark-waiting-for-others"),
            Remark::RaceEnded => say!(self, "remark-race-ended"),
            Remark::Rematch => say!(self, "remark-rematch"),
            Remark::LeftRoom => say!(self, "remark-left-room"),
            Remark::PutOut => say!(self, "remark-put-out"),
            Remark::RoomClosed => say!(self, "remark-room-closed"),
            Remark::Watching(name) => say!(self, "remark-watching", name),
            Remark::NowPlaying(name, kind) => {
                let game = title(*kind, lang);
                say!(self, "remark-now-playing", name, game);
            }
            Remark::NotPlaying(name) => say!(self, "remark-not-playing", name),
            Remark::WatchEnded(name, why) => {
                say!(self, "remark-watch-ended", name);
                self.why_not_watchable(*why);
            }
            Remark::ReplayKeys => say!(self, "remark-replay-keys"),
            Remark::SeekingDuel(kind) => self.seeking_duel(*kind),
            Remark::InvitationSent(name, kind) => self.invitation_sent(name, *kind),
            Remark::Invited { player, name, needs_id, kind, .. } => {
                let whom = if *needs_id { format!("#{player}") } else { name.to_string() };
                say!(self, "duel-invited", name, whom, game = title(*kind, lang))
            }
            Remark::InvitationLapsed => say!(self, "duel-invitation-lapsed"),
            Remark::Declined => say!(self, "duel-you-declined"),
            Remark::DuelClosed(why) => self.duel_closed(*why),
            Remark::Hurry(left) => say!(self, "duel-hurry", seconds = left.as_secs()),
            Remark::DugAtRandom { left: 1 } => say!(self, "duel-late-last"),
            Remark::DugAtRandom { .. } => say!(self, "duel-late"),
            Remark::OpponentIs(name, presence) => self.opponent_is(name, *presence),
            Remark::OpponentRenamed(name) => say!(self, "duel-opponent-renamed", name),
            Remark::LeavingDuel => say!(self, "duel-leaving"),
            Remark::DuelEnded { opponent, ending, cause, wins } => {
                self.duel_ended(opponent, *ending, *cause, *wins)
            }
            Remark::RematchAsked(name) => say!(self, "page-rematch-asked", name),
            Remark::RematchWanted(name) => say!(self, "page-rematch-wanted", name),
            Remark::RematchLapsed(name) => say!(self, "duel-rematch-lapsed", name),
        }
    }

    pub(super) fn why_not_watchable(&mut self, why: WatchEnd) {
        match why {
            WatchEnd::Left => {
                say!(self, "unwatchable-left")
            }
            WatchEnd::Refused => say!(self, "unwatchable-refused"),
            WatchEnd::Racing => say!(self, "unwatchable-racing"),
            WatchEnd::InChallenge => say!(self, "unwatchable-in-challenge"),
            WatchEnd::PrivateDuel => say!(self, "unwatchable-private-duel"),
        }
    }

    pub fn news(&mut self, news: &News) {
        match news {
            News::FirstPlace { name, kind, score, .. } => {
                let game = title(*kind, self.lang);
                fact!(self, "news-first-place", name, game, score);
            }
            News::RaceOpened { player: PlayerId::NOBODY, kind, code, .. } => {
                fact!(self, "news-host-race-opened", game = title(*kind, self.lang), code);
            }
            News::RaceOpened { name, kind, code, .. } => {
                let game = title(*kind, self.lang);
                fact!(self, "news-race-opened", name, game, code);
            }
            News::Announcement(text) => {
                fact!(self, "news-announcement", text);
            }
        }
    }

    pub(super) fn farewell(&mut self, farewell: Farewell) {
        match farewell {
            Farewell::Quit => say!(self, "farewell-quit"),
            Farewell::Idle => say!(self, "farewell-idle"),
            Farewell::Kicked => say!(self, "farewell-kicked"),
            Farewell::Banned => self.refusal(Refusal::Banned),
            Farewell::Shutdown => self.refusal(Refusal::Closing),
        }
    }

    pub fn refusal(&mut self, refusal: Refusal) {
        match refusal {
            Refusal::Full => say!(self, "refusal-full"),
            Refusal::AddressFull => say!(self, "refusal-address-full"),
            Refusal::Banned => say!(self, "refusal-banned"),
            Refusal::Closing => say!(self, "refusal-closing"),
        }
    }

    pub fn how_to_stay(&mut self) {
        say!(self, "farewell-how-to-stay");
    }

    pub fn how_to_tie(&mut self) {
        say!(self, "farewell-how-to-tie");
    }

    pub fn how_to_resume(&mut self) {
        say!(self, "farewell-how-to-resume");
    }

    fn scope(&self, scope: Scope) -> String {
        match scope {
            Scope::One(kind) => table_heading(kind, self.lang),
            Scope::All => text!(self.lang, "table-all").into(),
        }
    }
}

/// The game and the size of the table, for a language that words its sentence around them.
fn parts(scope: Scope) -> (&'static str, String) {
    match scope {
        Scope::One(kind) => (kind.game(), size(kind)),
        Scope::All => ("all", String::new()),
    }
}
