//! The changes that wait for the disk. Writing here never blocks, and whoever has to know that a
//! change is stored waits for its [`Receipt`].

use std::collections::{BTreeMap, VecDeque};
use std::net::IpAddr;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};
use std::time::Duration;

use parking_lot::Mutex;
use tokio::sync::Notify;

use super::members::PlayerRow;
use super::transaction::CommitStamp;
use crate::coach::Assessment;
use crate::ids::{Counter, GameId, PlayerId};
use crate::leaderboard::Scope;
use crate::matches::challenge::Challenge;
use crate::matches::{Act, FinalTable, GameEntry, Removal, WallChoice};
use crate::players::{ChallengeCode, Class, KeyHash, Name, RoomCode, SshKey};
use crate::time::{Clock, Timestamp};

/// Past about this many bytes in one batch, new games are not stored and marks are dropped.
const MAX_BATCH_BYTES: usize = 8 << 20;
/// The journal remembers this many of the games that the file has refused.
const MAX_LOST: usize = 64;
/// The clock yields this many ids each millisecond, which is more than clients can connect in one.
const CALLERS_A_MILLISECOND: u64 = 100;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Change {
    Game(GameEntry),
    Player(Box<PlayerRow>),
    /// Saves a room as JSON, or with `None` deletes one that has closed.
    Room(RoomCode, Option<String>),
    Final(Box<FinalTable>),
    /// Notes with a race's won games how many of its racers have made no move.
    IdleRacers(Vec<GameId>, u32),
    /// Only notes that the server runs.
    Heartbeat,
    /// Stores a game's cost and mistakes, or with `None` that it gets none.
    Assess(GameId, Option<Assessment>),
    /// Sets the date from which a move of a game can be its player's puzzle. `None` is never again.
    SchedulePuzzle(PlayerId, (GameId, u32), Option<Timestamp>),
    Rename(GameId, Name),
    /// Renames those of a player's games that are recorded under a name like `guest-7`.
    RenameGuestResults(PlayerId, Name),
    /// Stores the name that the host has given a player, under which all their games are shown.
    GiveName(PlayerId, Name),
    /// Removes results. The name is the one under which the host saw them.
    Remove(Removal, Name),
    Undo(Removal),
    Wall(WallChoice),
    MembersOnly(bool),
    Clear(Scope),
    Restore(Scope),
    Ban(IpAddr, bool),
    Challenge(Box<Challenge>),
    /// Sets the date at which a challenge closes.
    Reschedule(ChallengeCode, Timestamp),
    MakeFinal(ChallengeCode),
    /// Deletes a challenge and its tries. Their games stay in the record.
    Withdraw(ChallengeCode),
    /// Deletes a try. One that is newer than `last_game` is the player's second, and stays.
    GiveBack {
        code: ChallengeCode,
        player: PlayerId,
        last_game: GameId,
    },
    Move(PlayerId, Class),
    Rekey(PlayerId, KeyHash),
    /// Ties an SSH key to a player and their present key, or with `None` unties it.
    Tie(SshKey, Option<(PlayerId, KeyHash)>),
    /// Erases a player and their games.
    Forget(PlayerId),
}

/// Stands for a change, and for all that were written before it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Receipt(u64);

/// The changes of one commit.
#[derive(Debug, Default)]
pub struct Batch {
    number: u64,
    pub(super) acts: Vec<(GameId, Act)>,
    /// Only the last state of each game, player and room has to be written.
    latest: BTreeMap<RowKey, Change>,
    /// All other changes are written in the order in which they were made.
    in_order: Vec<Change>,
    /// A rough size, which is 0 only for a batch that needs no commit.
    bytes: usize,
}

#[derive(Debug, PartialEq, Eq, PartialOrd, Ord)]
enum RowKey {
    Game(Option<GameId>),
    Player(PlayerId),
    Room(RoomCode),
}

impl Batch {
    pub(super) fn changes(&self) -> impl Iterator<Item = &Change> {
        self.latest.values().chain(&self.in_order)
    }

    /// The games that have been dealt, have changed or have ended, without their acts.
    pub fn games(&self) -> impl Iterator<Item = &GameEntry> {
        self.changes()
            .filter_map(|change| if let Change::Game(entry) = change { Some(entry) } else { None })
    }

    pub fn acts(&self) -> &[(GameId, Act)] {
        &self.acts
    }

    /// Counts the changes that somebody is likely to wait for, such as the ends of games.
    pub fn urgent_changes(&self) -> usize {
        self.in_order.len()
    }

    fn add(&mut self, change: Change) {
        const ROW: usize = 300;
        let key = match &change {
            Change::Heartbeat => {
                self.bytes = self.bytes.max(1);
                return;
            }
            // A game has only so many moves, but its marks can change without end.
            Change::Game(GameEntry::Acted(_, Act::Mark(..))) if self.bytes > MAX_BATCH_BYTES => {
                return;
            }
            &Change::Game(GameEntry::Acted(game, act)) => {
                self.bytes += size_of::<(GameId, Act)>();
                self.acts.push((game, act));
                return;
            }
            Change::Game(GameEntry::Dealt(game) | GameEntry::Changed(game)) => {
                RowKey::Game(game.id)
            }
            Change::Player(player) => RowKey::Player(player.id),
            Change::Room(code, _) => RowKey::Room(*code),
            other => {
                if let Change::Game(GameEntry::Ended(game)) = other {
                    self.latest.remove(&RowKey::Game(game.id));
                    self.bytes += size_of_val(&game.record.moves[..]);
                }
                self.bytes += ROW;
                self.in_order.push(change);
                return;
            }
        };
        if self.latest.insert(key, change).is_none() {
            self.bytes += ROW;
        }
    }
}

pub struct Journal {
    /// Connections and players get their ids from this one counter.
    callers: Counter,
    last_timed_caller: AtomicU64,
    /// This counter gives out no id while too much waits for the disk. A game without an id is not
    /// stored.
    pub game_ids: Arc<Counter>,
    /// The batch that is being filled, and the receipt of the last change.
    gathering: Mutex<(Batch, Receipt)>,
    /// The number of the last batch that is on disk.
    stored: AtomicU64,
    committed: Notify,
    urgent: Notify,
    /// The latest receipt that somebody has given up waiting for.
    overdue: AtomicU64,
    is_failing: AtomicBool,
    /// The last games that the file has refused.
    lost: Mutex<VecDeque<GameId>>,
}

impl Journal {
    /// How long a reply waits for the disk.
    pub const PATIENCE: Duration = Duration::from_secs(2);

    /// Goes on from the last ids that may have been used. Opening the file has reserved the next
    /// ones.
    pub fn new(last: CommitStamp) -> Self {
        let counter = |last: u64| Counter::new(last, last + Counter::LEAD);
        Self {
            callers: counter(last.callers),
            last_timed_caller: AtomicU64::new(0),
            game_ids: Arc::new(counter(last.games)),
            gathering: Mutex::new((Batch { number: 1, ..Batch::default() }, Receipt::default())),
            stored: AtomicU64::new(0),
            committed: Notify::new(),
            urgent: Notify::new(),
            overdue: AtomicU64::new(0),
            is_failing: AtomicBool::new(false),
            lost: Mutex::default(),
        }
    }

    /// Returns an id for a connection or a player. Once the reserved ids have run out, it comes
    /// from the clock, so that a crash cannot make it be used twice.
    pub fn next_id(&self, now: Timestamp) -> u64 {
        if self.callers.is_running_low() {
            self.write([Change::Heartbeat]);
            self.urgent.notify_one();
        }
        self.callers.next_reserved().unwrap_or_else(|| {
            self.last_timed_caller.fetch_max(now.0 * CALLERS_A_MILLISECOND, Ordering::Relaxed);
            self.last_timed_caller.fetch_add(1, Ordering::Relaxed) + 1
        })
    }

    /// Adds changes, which reach the disk together or not at all.
    pub fn write(&self, changes: impl IntoIterator<Item = Change>) -> Receipt {
        let (batch, latest) = &mut *self.gathering.lock();
        for change in changes.into_iter().filter(needs_storing) {
            if !matches!(change, Change::Heartbeat) {
                *latest = Receipt(batch.number);
            }
            batch.add(change);
        }
        if batch.bytes > MAX_BATCH_BYTES {
            self.game_ids.reserve(0);
        } else if self.game_ids.is_running_low() {
            self.urgent.notify_one();
        }
        *latest
    }

    /// Returns the receipt of a change that its owner will write just before the batch is taken.
    pub fn reserve(&self) -> Receipt {
        let (batch, latest) = &mut *self.gathering.lock();
        *latest = Receipt(batch.number);
        *latest
    }

    /// Returns the receipt for all that has been written so far.
    pub fn receipt(&self) -> Receipt {
        self.gathering.lock().1
    }

    pub fn is_stored(&self, receipt: Receipt) -> bool {
        receipt.0 <= self.stored.load(Ordering::SeqCst)
    }

    /// Waits for two seconds at most, and tells whether the change is stored. If not, it still will be.
    pub async fn wait(&self, receipt: Receipt) -> bool {
        if !self.is_stored(receipt)
            && tokio::time::timeout(Self::PATIENCE, self.stored(receipt)).await.is_err()
        {
            self.overdue.fetch_max(receipt.0, Ordering::SeqCst);
        }
        self.is_stored(receipt)
    }

    pub async fn stored(&self, receipt: Receipt) {
        loop {
            let committed = self.committed.notified();
            if self.is_stored(receipt) {
                return;
            }
            self.urgent.notify_one();
            committed.await;
        }
    }

    pub fn is_overloaded(&self) -> bool {
        self.gathering.lock().0.bytes > MAX_BATCH_BYTES
    }

    /// Whether commits fail, or one hangs.
    pub fn is_failing(&self) -> bool {
        self.is_failing.load(Ordering::Relaxed)
    }

    pub fn has_lost(&self, game: GameId) -> bool {
        self.lost.lock().contains(&game)
    }
}

/// These methods are for the task that commits the batches.
impl Journal {
    /// Returns when somebody waits for the disk.
    pub async fn wait_for_urgent(&self) {
        self.urgent.notified().await;
    }

    pub fn take(&self) -> Option<Batch> {
        let batch = &mut self.gathering.lock().0;
        let next = Batch { number: batch.number + 1, ..Batch::default() };
        (batch.bytes > 0).then(|| std::mem::replace(batch, next))
    }

    /// Makes the stamp for a commit, which reserves `lead` ids beyond those that have been used.
    pub fn stamp(&self, clock: &Clock, lead: u64) -> CommitStamp {
        let callers = self.callers.last() + lead;
        let games = self.game_ids.last() + lead;
        let now = clock.date();
        let settled = clock.settled_date();
        CommitStamp { callers, games, now, settled, running: clock.running() }
    }

    /// Notes whether the disk is failing, and returns true if that is news.
    pub fn set_failing(&self, is_failing: bool) -> bool {
        self.is_failing.swap(is_failing, Ordering::Relaxed) != is_failing
    }

    /// Notes that a batch is stored. Returns true if somebody had given up waiting for it.
    pub fn confirm(&self, batch: &Batch, stamp: CommitStamp, lost: Vec<GameId>) -> bool {
        let mut all_lost = self.lost.lock();
        for game in lost {
            all_lost.push_front(game);
        }
        all_lost.truncate(MAX_LOST);
        self.callers.reserve(stamp.callers);
        self.game_ids.reserve(stamp.games);
        self.stored.fetch_max(batch.number, Ordering::SeqCst);
        self.committed.notify_waiters();
        self.overdue.load(Ordering::SeqCst) >= batch.number
    }
}

fn needs_storing(change: &Change) -> bool {
    match change {
        Change::Game(GameEntry::Dealt(game) | GameEntry::Changed(game)) => game.id.is_some(),
        Change::Game(GameEntry::Ended(game)) => game.id.is_some(),
        _ => true,
    }
}
