//! The events that are one sentence.

use std::net::IpAddr;

use humantime::Rfc3339Timestamp;
use serde::Serialize;

use super::lists::Removal;
use super::names::{Cause, Closure, Ending, Presence, WatchEnd};
use super::values::Shown;
use crate::game::Kind;
use crate::leaderboard::Scope;
use crate::matches::Feature;
use crate::players::{ChallengeCode, Name, PASS_LIFE, Pass};
use crate::session;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "event", rename_all = "snake_case")]
pub enum Remark<'a> {
    NameSet { name: &'a str },
    LangSet,
    ViewSet { view: &'static str },
    ColorSet { on: bool },
    TrailSet { on: bool },
    NewsSet { on: bool },
    WatchableSet { on: bool },
    InvitableSet { on: bool },
    Cancelled,
    LeavingGame { counts_as: Option<u32> },
    LeavingChallenge,
    TryExpired,
    GameExpired,
    ClosesAt { code: Shown<ChallengeCode>, closes_at: Shown<Rfc3339Timestamp> },
    ChallengeClosed { code: Shown<ChallengeCode> },
    Withdrawing { code: Shown<ChallengeCode> },
    ChallengeWithdrawn { code: Shown<ChallengeCode> },
    TryGivenBack { code: Shown<ChallengeCode>, name: &'a str },
    GameWaits,
    LeavingRace,
    Unranking { counts_as: Option<u32> },
    Registered { name: &'a str, program: bool },
    NameOwned { wanted: &'a str, name: &'a str },
    RegisterTip { name: Option<&'a str> },
    LoginFirst,
    NameWanted { name: &'a str },
    TableMissed { to_beat: u32 },
    TablesFull,
    ResultNotStored,
    NotYetStored,
    NowStored,
    NotKept,
    DiskFailing { failing: bool },
    LoggedIn { name: &'a str },
    LoggedOut { name: &'a str },
    KeyRevoked,
    Pass { pass: Shown<Pass>, minutes: u64 },
    Owner { player_id: u64, name: &'a str, registered: bool },
    SshKeyTied { name: &'a str },
    SshKeyUntied,
    Clearing { table: Shown<Scope> },
    Cleared { table: Shown<Scope> },
    Restored { table: Shown<Scope> },
    AdminGranted,
    Announced,
    Kicked { name: &'a str, from_room: bool },
    Admitted { name: &'a str },
    AddressShared { address: IpAddr, players: usize, yours: bool },
    Banned { address: IpAddr },
    Unbanned { address: IpAddr },
    Removed(Removal<'a>),
    Undone(Removal<'a>),
    Renamed { was: &'a str, name: &'a str },
    NameGiven { name: &'a str },
    WallSet { wall: Shown<Feature> },
    MembersOnlySet { on: bool },
    TakenOver,
    Idle { seconds_left: u64 },
    RaceOpened,
    Joined,
    NameTip,
    OnlyWatching,
    NowOpener,
    LimitSet { limit_seconds: u64 },
    LockSet { locked: bool },
    RaceStarted,
    WaitingForOthers,
    RaceEnded,
    Rematch,
    LeftRoom,
    PutOut,
    RoomClosed,
    Watching { name: &'a str },
    NowPlaying { name: &'a str, table: Shown<Kind> },
    NotPlaying { name: &'a str },
    WatchEnded { name: &'a str, reason: WatchEnd },
    ReplayKeys,
    SeekingDuel,
    InvitationSent { name: &'a str },
    Invited { player_id: u64, name: &'a str, table: Shown<Kind>, seconds_left: u64 },
    InvitationLapsed,
    Declined,
    DuelClosed { reason: Closure },
    Hurry { seconds_left: u64 },
    DugAtRandom { left: u8 },
    OpponentIs { presence: Presence },
    OpponentRenamed,
    LeavingDuel,
    DuelEnded { result: Ending, cause: Cause },
    RematchAsked,
    RematchLapsed,
    RematchWanted,
}

impl<'a> From<&'a session::Remark> for Remark<'a> {
    fn from(remark: &'a session::Remark) -> Self {
        use session::Remark as R;
        match remark {
            R::NameSet(name) => Self::NameSet { name: name.as_str() },
            R::LangSet => Self::LangSet,
            R::ViewSet(view) => Self::ViewSet { view: view.into() },
            R::ColorSet(on) => Self::ColorSet { on: *on },
            R::TrailSet(on) => Self::TrailSet { on: *on },
            R::NewsSet(on) => Self::NewsSet { on: *on },
            R::WatchableSet(on) => Self::WatchableSet { on: *on },
            R::InvitableSet(on) => Self::InvitableSet { on: *on },
            R::Cancelled => Self::Cancelled,
            &R::LeavingGame { counts_as } => Self::LeavingGame { counts_as },
            R::LeavingChallenge => Self::LeavingChallenge,
            R::GameWaits => Self::GameWaits,
            R::TryExpired => Self::TryExpired,
            R::GameExpired => Self::GameExpired,
            &R::ClosesAt { code, closes, .. } => Self::ClosesAt {
                code: Shown(code),
                closes_at: Shown(humantime::format_rfc3339_seconds(closes.into())),
            },
            &R::ChallengeClosed(code) => Self::ChallengeClosed { code: Shown(code) },
            &R::Withdrawing(code) => Self::Withdrawing { code: Shown(code) },
            &R::ChallengeWithdrawn(code) => Self::ChallengeWithdrawn { code: Shown(code) },
            &R::TryGivenBack(code, ref name) => {
                Self::TryGivenBack { code: Shown(code), name: name.as_str() }
            }
            R::KeyRevoked => Self::KeyRevoked,
            &R::Pass(pass) => Self::Pass { pass: Shown(pass), minutes: PASS_LIFE.as_secs() / 60 },
            &R::Owner { player, ref name, is_registered } => {
                Self::Owner { player_id: player.0, name: name.as_str(), registered: is_registered }
            }
            R::LeavingRace => Self::LeavingRace,
            &R::Unranking { counts_as } => Self::Unranking { counts_as },
            R::Registered { name, is_program } => {
                Self::Registered { name: name.as_str(), program: *is_program }
            }
            R::NameOwned { wanted, name } => {
                Self::NameOwned { wanted: wanted.as_str(), name: name.as_str() }
            }
            R::RegisterTip(name) => Self::RegisterTip { name: name.as_ref().map(Name::as_str) },
            R::LoginFirst => Self::LoginFirst,
            R::NameWanted(name) => Self::NameWanted { name: name.as_str() },
            R::TableMissed { to_beat } => Self::TableMissed { to_beat: *to_beat },
            R::TablesFull => Self::TablesFull,
            R::ResultNotStored => Self::ResultNotStored,
            R::NotYetStored => Self::NotYetStored,
            R::NowStored => Self::NowStored,
            R::NotKept => Self::NotKept,
            R::DiskFailing(failing) => Self::DiskFailing { failing: *failing },
            R::LoggedIn(name) => Self::LoggedIn { name: name.as_str() },
            R::LoggedOut(name) => Self::LoggedOut { name: name.as_str() },
            R::SshKeyTied(name) => Self::SshKeyTied { name: name.as_str() },
            R::SshKeyUntied => Self::SshKeyUntied,
            R::Clearing(scope) => Self::Clearing { table: Shown(*scope) },
            R::Cleared(scope) => Self::Cleared { table: Shown(*scope) },
            R::Restored(scope) => Self::Restored { table: Shown(*scope) },
            R::AdminGranted => Self::AdminGranted,
            R::Announced => Self::Announced,
            R::Kicked { name, from_room } => {
                Self::Kicked { name: name.as_str(), from_room: *from_room }
            }
            R::Admitted(name) => Self::Admitted { name: name.as_str() },
            R::AddressShared { address, players, own } => {
                Self::AddressShared { address: *address, players: *players, yours: *own }
            }
            R::Banned(address) => Self::Banned { address: *address },
            R::Unbanned(address) => Self::Unbanned { address: *address },
            R::Removed(removal, name) => Self::Removed(Removal::new(removal, name)),
            R::Undone(removal, name) => Self::Undone(Removal::new(removal, name)),
            R::Renamed { was, name } => Self::Renamed { was: was.as_str(), name: name.as_str() },
            R::NameGiven(name) => Self::NameGiven { name: name.as_str() },
            R::WallSet(feature) => Self::WallSet { wall: Shown(*feature) },
            R::MembersOnlySet(on) => Self::MembersOnlySet { on: *on },
            R::TakenOver => Self::TakenOver,
            R::Idle(left) => Self::Idle { seconds_left: left.as_secs() },
            R::RaceOpened => Self::RaceOpened,
            R::Joined { .. } => Self::Joined,
            R::NameTip => Self::NameTip,
            R::OnlyWatching => Self::OnlyWatching,
            R::NowOpener => Self::NowOpener,
            R::LimitSet { limit, .. } => Self::LimitSet { limit_seconds: limit.as_secs() },
            R::LockSet(locked) => Self::LockSet { locked: *locked },
            R::RaceStarted => Self::RaceStarted,
            R::WaitingForOthers => Self::WaitingForOthers,
            R::RaceEnded => Self::RaceEnded,
            R::Rematch => Self::Rematch,
            R::LeftRoom => Self::LeftRoom,
            R::PutOut => Self::PutOut,
            R::RoomClosed => Self::RoomClosed,
            R::Watching(name) => Self::Watching { name: name.as_str() },
            R::NowPlaying(name, kind) => {
                Self::NowPlaying { name: name.as_str(), table: Shown(*kind) }
            }
            R::NotPlaying(name) => Self::NotPlaying { name: name.as_str() },
            R::WatchEnded(name, why) => {
                Self::WatchEnded { name: name.as_str(), reason: why.into() }
            }
            R::ReplayKeys => Self::ReplayKeys,
            R::SeekingDuel(_) => Self::SeekingDuel,
            R::InvitationSent(name, _) => Self::InvitationSent { name: name.as_str() },
            R::Invited { player, name, kind, time_left, .. } => Self::Invited {
                player_id: player.0,
                name: name.as_str(),
                table: Shown(*kind),
                seconds_left: time_left.as_secs(),
            },
            R::InvitationLapsed => Self::InvitationLapsed,
            R::Declined => Self::Declined,
            R::DuelClosed(why) => Self::DuelClosed { reason: why.into() },
            R::Hurry(left) => Self::Hurry { seconds_left: left.as_secs() },
            &R::DugAtRandom { left } => Self::DugAtRandom { left },
            R::OpponentIs(_, presence) => Self::OpponentIs { presence: presence.into() },
            R::OpponentRenamed(_) => Self::OpponentRenamed,
            R::LeavingDuel => Self::LeavingDuel,
            R::DuelEnded { ending, cause, .. } => {
                Self::DuelEnded { result: ending.into(), cause: cause.into() }
            }
            R::RematchAsked(_) => Self::RematchAsked,
            R::RematchLapsed(_) => Self::RematchLapsed,
            R::RematchWanted(_) => Self::RematchWanted,
        }
    }
}
