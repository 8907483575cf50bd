//! One connection's place in the hall, and what comes to it unasked.

use std::collections::{HashSet, VecDeque};
use std::net::SocketAddr;
use std::sync::Arc;
use std::task::{Poll, Waker};

use parking_lot::Mutex;

use super::{SpectatorView, WatchEnd};
use crate::game::Kind;
use crate::ids::{ConnectionId, PlayerId};
use crate::limits::Meter;

/// A slow spectator misses older moves.
const MAX_SPECTATOR_VIEWS: usize = 8;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Notice {
    /// Something that the session follows has changed: its player, its room, news or a table.
    Look,
    SpectatorView(Arc<SpectatorView>),
    WatchEnded(PlayerId, WatchEnd),
    /// An invitation to a duel has come, or has ceased to stand.
    Invitation,
    Kicked,
    Banned,
    Shutdown,
}

/// What a connection's view shows as soon as it changes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Interest {
    pub news: bool,
    pub table: Option<Kind>,
}

/// The clients of a large room, which take turns. A race's end or a rematch wakes all of them at once,
/// and any other player would otherwise wait in the runtime's queue until all had been served.
#[derive(Default)]
pub struct Crowd(tokio::sync::Mutex<()>);

pub struct Client {
    pub id: ConnectionId,
    pub peer: SocketAddr,
    pub meter: Meter,
    inbox: Mutex<Inbox>,
}

/// Under one lock, since each move comes here.
#[derive(Default)]
struct Inbox {
    notices: VecDeque<Notice>,
    interest: Interest,
    has_hung_up: bool,
    reader: Option<Waker>,
    crowd: Option<Arc<Crowd>>,
}

impl Client {
    pub fn new(id: ConnectionId, peer: SocketAddr, meter: Meter) -> Self {
        Self { id, peer, meter, inbox: Mutex::default() }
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
        let Inbox { notices: inbox, reader, .. } = &mut *self.inbox.lock();
        let is_spectator_view = |notice: &Notice| matches!(notice, Notice::SpectatorView(_));
        if !is_spectator_view(&notice) {
            // The other notices say the same however often they come.
            inbox.retain(|earlier| {
                std::mem::discriminant(earlier) != std::mem::discriminant(&notice)
            });
        } else if inbox.iter().filter(|earlier| is_spectator_view(earlier)).count()
            >= MAX_SPECTATOR_VIEWS
        {
            inbox.iter().position(is_spectator_view).and_then(|oldest| inbox.remove(oldest));
        }
        inbox.push_back(notice);
        reader.as_ref().inspect(|reader| reader.wake_by_ref());
    }

    /// Returns when there are notices to take.
    pub fn woken(&self) -> impl Future<Output = ()> {
        self.until(|inbox| !inbox.notices.is_empty())
    }

    pub fn take_notices(&self) -> VecDeque<Notice> {
        std::mem::take(&mut self.inbox.lock().notices)
    }

    /// The client has gone or has to go, so nobody waits for its session's work.
    pub fn hang_up(&self) {
        let mut inbox = self.inbox.lock();
        inbox.has_hung_up = true;
        inbox.reader.as_ref().inspect(|reader| reader.wake_by_ref());
    }

    /// For a kick or a ban, which waits neither for the coach, for a turn, nor for the client.
    pub fn throw_out(&self, why: Notice) {
        self.post(why);
        self.hang_up();
        self.meter.end();
    }

    pub fn hung_up(&self) -> impl Future<Output = ()> {
        self.until(|inbox| inbox.has_hung_up)
    }

    /// Only the seat's own task may wait here.
    fn until(&self, is_so: impl Fn(&Inbox) -> bool) -> impl Future<Output = ()> {
        std::future::poll_fn(move |task| {
            let mut inbox = self.inbox.lock();
            inbox.reader.get_or_insert_with(|| task.waker().clone()).clone_from(task.waker());
            if is_so(&inbox) { Poll::Ready(()) } else { Poll::Pending }
        })
    }

    pub(super) fn is_interested(&self, news: bool, tables: &HashSet<Kind>) -> bool {
        let interest = self.inbox.lock().interest;
        (news && interest.news) || interest.table.is_some_and(|table| tables.contains(&table))
    }
}
