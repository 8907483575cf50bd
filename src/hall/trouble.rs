//! Counts and logs what goes wrong for clients. A client can cause any amount of that, so the log
//! has only so much of it for an address, and then a count of the rest.

use std::collections::BTreeMap;
use std::time::Duration;

use parking_lot::Mutex;
use tokio::time::{Instant, sleep};

use super::{Client, Commands, FeedEvent, Hall};
use crate::game::Kind;
use crate::ids::GameId;
use crate::limits::{Address, Allowance, Share};
use crate::players::Who;

/// What was left out is logged this often.
const SUMMARY_INTERVAL: Duration = Duration::from_secs(5);

/// How many events of each name were not logged for each address, since the last summary.
#[derive(Default)]
pub struct LeftOut(Mutex<BTreeMap<(Address, &'static str), u64>>);

/// Why a connection is being slowed.
#[derive(Clone, Copy, Debug, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Slowed {
    /// It sends more than `command-rate`.
    CommandRate,
    /// Its address has used up its share of the server's work.
    AddressShare,
}

/// A command that was refused. What was typed is left out, since it may be a key or the token.
pub struct RefusedCommand {
    pub who: Who,
    pub code: &'static str,
    /// The game that the player is in.
    pub game: Option<(Option<GameId>, Kind)>,
}

impl Hall {
    /// Whether the log has room for another `event` of this address. If not, that is counted.
    pub fn may_log(&self, event: &'static str, share: &Share) -> bool {
        self.left_out.admit(event, share.spend(Allowance::Refusal), share)
    }

    /// Counts a command that a client has sent, and that `took` so long to answer.
    pub fn note_command(&self, client: &Client, took: Duration, refusal: Option<RefusedCommand>) {
        let metrics = self.metrics();
        metrics.answer_time.observe(took.as_secs_f64());
        let mut tally = client.tally.lock();
        tally.count_command(refusal.as_ref().map(|refusal| refusal.code));
        let Some(RefusedCommand { who, code, game }) = refusal else { return };

        let now = Instant::now();
        let (has_room, is_failing) =
            (tally.may_log_refusal(now), tally.should_warn_of_failing(now));
        let Commands { sent: commands, refused } = tally.of_player;
        drop(tally);
        metrics.commands_refused.get_or_create(&[("code", code)]).inc();

        // The connection's own bound comes first, so that one broken client leaves room in the log
        // for the others at its address.
        let share = client.meter.share();
        let has_room = has_room && share.spend(Allowance::RefusedCommand);
        if self.left_out.admit("command_refused", has_room, share) {
            tracing::info!(
                parent: &who.span(),
                event = "command_refused",
                game_id = game.and_then(|(id, _)| Some(id?.0)),
                table = game.map(|(_, kind)| tracing::field::display(kind)),
                code,
                refused,
            );
            self.note(&who, FeedEvent::Refused(code));
        }
        if is_failing && self.left_out.admit("failing", share.spend(Allowance::Warning), share) {
            tracing::warn!(parent: &who.span(), event = "failing", code, commands, refused);
        }
    }

    pub fn note_slowed(&self, client: &Client, who: &Who, cause: Slowed) {
        let is_due = client.tally.lock().note_slowed(Instant::now());
        let share = client.meter.share();
        if is_due && self.left_out.admit("throttled", share.spend(Allowance::Warning), share) {
            let Commands { sent: commands, refused } = client.tally().of_player;
            let cause = <&str>::from(cause);
            tracing::warn!(parent: &who.span(), event = "throttled", cause, commands, refused);
            self.note(who, FeedEvent::Slowed);
        }
    }
}

impl LeftOut {
    /// Returns `has_room`, and counts the event as left out if there is none.
    fn admit(&self, event: &'static str, has_room: bool, share: &Share) -> bool {
        if !has_room {
            *self.0.lock().entry((share.address, event)).or_default() += 1;
        }
        has_room
    }

    pub(super) async fn keep_logging(&self) {
        loop {
            sleep(SUMMARY_INTERVAL).await;
            self.log();
        }
    }

    pub(super) fn log(&self) {
        let counts = std::mem::take(&mut *self.0.lock());
        for ((address, of), count) in counts {
            tracing::warn!(parent: None, event = "left_out", %address, of, count);
        }
    }
}
