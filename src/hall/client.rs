//! A client is one connection as the hall knows it. Its inbox takes the notices that come unasked.

use std::collections::{HashSet, VecDeque};
use std::mem::discriminant;
use std::net::SocketAddr;
use std::sync::Arc;
use std::task::{Poll, Waker};

use parking_lot::Mutex;
use tokio::time::Instant;

use super::{Assessed, SpectatorView, Tally, WatchEnd};
use crate::game::Kind;
use crate::ids::{ConnectionId, PlayerId};
use crate::limits::Meter;

/// A slow spectator misses older moves.
const MAX_SPECTATOR_VIEWS: usize = 8;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Notice {
    /// Something that the session follows has changed: its player, its room, news, a table or its
    /// player's spectators.
    Look,
    SpectatorView(Arc<SpectatorView>),
    WatchEnded(PlayerId, WatchEnd),
    /// An invitation to a duel has come, or has ceased to stand.
    Invitation,
    /// The cost of one of the player's games has been stored.
    Assessed(Box<Assessed>),
    Kicked,
    Banned,
    Shutdown,
}

/// What a connection's view shows as soon as it changes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Interest {
    pub news: bool,
    pub table: Option<Kind>,
    pub watchers: bool,
}

/// The clients of a large room, which take turns. A race's end or a rematch wakes all of them at once,
/// and any other player would otherwise wait in the runtime's queue until all had been served.
#[derive(Default)]
pub struct Crowd(tokio::sync::Mutex<()>);

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Transport {
    Tcp,
    Ssh,
    WebSocket,
    /// The host's desk, which the console and the shell use.
    Desk,
}

pub struct Client {
    pub id: ConnectionId,
    pub peer: SocketAddr,
    pub transport: Transport,
    pub meter: Meter,
    pub(super) tally: Mutex<Tally>,
    inbox: Mutex<Inbox>,
}

/// All of this is under one lock, so that a move has to take only one.
#[derive(Default)]
struct Inbox {
    notices: VecDeque<Notice>,
    interest: Interest,
    has_hung_up: bool,
    reader: Option<Waker>,
    crowd: Option<Arc<Crowd>>,
}

impl Inbox {
    fn wake_reader(&self) {
        if let Some(reader) = &self.reader {
            reader.wake_by_ref();
        }
    }
}

impl Client {
    pub fn new(id: ConnectionId, peer: SocketAddr, transport: Transport, meter: Meter) -> Self {
        let tally = Mutex::new(Tally::new(Instant::now()));
        Self { id, peer, transport, meter, tally, inbox: Mutex::default() }
    }

    pub fn tally(&self) -> Tally {
        *self.tally.lock()
    }

    pub fn change_player(&self) {
        self.tally.lock().change_player();
    }

    pub fn count_game(&self) {
        self.tally.lock().games += 1;
    }

    pub fn set_interest(&self, interest: Interest) {
        self.inbox.lock().interest = interest;
    }

    pub(super) fn set_crowd(&self, crowd: Option<Arc<Crowd>>) {
        self.inbox.lock().crowd = crowd;
    }

    /// Returns at once, unless the client is in a crowd.
    pub async fn wait_for_turn(&self) {
        let Some(crowd) = self.inbox.lock().crowd.clone() else { return };
        let _turn = crowd.0.lock().await;
        // The rest of the crowd queues for the lock meanwhile, and the runtime serves everybody else.
        tokio::task::yield_now().await;
    }

    pub fn post(&self, notice: Notice) {
        let mut inbox = self.inbox.lock();
        let is_alike = |earlier: &Notice| discriminant(earlier) == discriminant(&notice);
        // All other notices say the same however often they come, so the latest is enough.
        let most = if let Notice::SpectatorView(_) = notice { MAX_SPECTATOR_VIEWS } else { 1 };
        if inbox.notices.iter().filter(|earlier| is_alike(earlier)).count() >= most
            && let Some(oldest) = inbox.notices.iter().position(is_alike)
        {
            inbox.notices.remove(oldest);
        }
        inbox.notices.push_back(notice);
        inbox.wake_reader();
    }

    /// Returns when there are notices to take.
    pub fn woken(&self) -> impl Future<Output = ()> {
        self.until(|inbox| !inbox.notices.is_empty())
    }

    pub fn take_notices(&self) -> VecDeque<Notice> {
        std::mem::take(&mut self.inbox.lock().notices)
    }

    /// Waits for a notice that a game has been assessed, and takes only that one.
    pub async fn take_assessed(&self) -> Option<Box<Assessed>> {
        let find =
            |inbox: &Inbox| inbox.notices.iter().position(|it| matches!(it, Notice::Assessed(_)));
        self.until(|inbox| find(inbox).is_some()).await;
        let mut inbox = self.inbox.lock();
        let Notice::Assessed(assessed) = find(&inbox).and_then(|at| inbox.notices.remove(at))?
        else {
            return None;
        };
        Some(assessed)
    }

    /// The client has gone or has to go, so nobody waits for its session's work.
    pub fn hang_up(&self) {
        let mut inbox = self.inbox.lock();
        inbox.has_hung_up = true;
        inbox.wake_reader();
    }

    /// Ends the connection for a kick or a ban, without waiting for the coach, a turn or the peer.
    pub fn throw_out(&self, why: Notice) {
        self.post(why);
        self.hang_up();
        self.meter.end();
    }

    pub fn hung_up(&self) -> impl Future<Output = ()> {
        self.until(|inbox| inbox.has_hung_up)
    }

    /// Only the connection's own task may wait here, since the inbox keeps one waker.
    fn until(&self, is_so: impl Fn(&Inbox) -> bool) -> impl Future<Output = ()> {
        std::future::poll_fn(move |task| {
            let mut inbox = self.inbox.lock();
            inbox.reader.get_or_insert_with(|| task.waker().clone()).clone_from(task.waker());
            if is_so(&inbox) { Poll::Ready(()) } else { Poll::Pending }
        })
    }

    pub(super) fn shows_watchers(&self) -> bool {
        self.inbox.lock().interest.watchers
    }

    pub(super) fn is_interested(&self, news: bool, tables: &HashSet<Kind>) -> bool {
        let interest = self.inbox.lock().interest;
        (news && interest.news) || interest.table.is_some_and(|table| tables.contains(&table))
    }
}
