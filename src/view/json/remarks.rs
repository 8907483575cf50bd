//! The data in one-sentence events.

use serde_json::{Value, json};

use crate::hall::WatchEnd;
use crate::leaderboard::Scope;
use crate::session::Remark;

/// Every remark is listed, so that a new one with data cannot be forgotten.
pub fn fields(remark: &Remark) -> Value {
    use Remark as R;
    match remark {
        R::NameSet(name)
        | R::NameWanted(name)
        | R::Kicked(name)
        | R::Removed(name)
        | R::Watching(name)
        | R::NotPlaying(name) => json!({"name": name.as_str()}),
        R::WatchEnded(name, why) => json!({"name": name.as_str(), "reason": reason(*why)}),
        R::NowPlaying(name, kind) => json!({"name": name.as_str(), "table": kind.to_string()}),
        R::ViewSet(view) => json!({"view": <&str>::from(view)}),
        R::ColorSet(on) | R::NewsSet(on) | R::WatchableSet(on) => json!({"on": on}),
        R::TableMissed { to_beat } => json!({"to_beat": to_beat}),
        R::Clearing(scope) | R::Cleared(scope) | R::Restored(scope) => match scope {
            Scope::One(kind) => json!({"table": kind.to_string()}),
            Scope::All => json!({"table": "all"}),
        },
        R::AddressShared { address, players, own } => {
            json!({"address": address, "players": players, "yours": own})
        }
        R::Banned(address) | R::Unbanned(address) => json!({"address": address}),
        R::Idle(left) => json!({"seconds_left": left.as_secs()}),
        R::LimitSet(limit) => json!({"limit_seconds": limit.as_secs()}),
        R::LangSet
        | R::Cancelled
        | R::LeavingGame
        | R::LeavingRace
        | R::Unranking
        | R::TablesFull
        | R::ResultNotStored
        | R::NameNotStored
        | R::AdminGranted
        | R::Announced
        | R::TakenOver
        | R::RaceOpened
        | R::Joined
        | R::NameTip
        | R::OnlyWatching
        | R::NowOpener
        | R::RaceStarted
        | R::WaitingForOthers
        | R::RaceEnded
        | R::Rematch
        | R::LeftRoom
        | R::PutOut
        | R::RoomClosed
        | R::ReplayKeys => json!({}),
    }
}

fn reason(why: WatchEnd) -> &'static str {
    match why {
        WatchEnd::Left => "left",
        WatchEnd::Refused => "refused",
        WatchEnd::Racing => "racing",
    }
}
