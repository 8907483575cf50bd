//! How large a share is. The figures are for a class of 256 behind one address.

use std::sync::LazyLock;
use std::time::Duration;

use strum::{EnumCount, VariantArray};
use tokio::sync::Semaphore;

const CLASS_SIZE: u32 = 256;
const HOUR: Duration = Duration::from_secs(60 * 60);
const DAY: Duration = HOUR.saturating_mul(24);
const WEEK: Duration = DAY.saturating_mul(7);

/// Something of which an address may hold only so many at a time.
#[derive(Clone, Copy, Debug, EnumCount, VariantArray)]
pub enum Slot {
    /// A client of the hall.
    Player,
    /// A connection to the web port. A browser opens six, and one more for its WebSocket.
    Socket,
    /// A connection to the SSH port, which also counts before and after it is a client of the hall.
    Ssh,
    // The rest are jobs for the blocking pool, the store's reader and the coach. An address has so
    // few of each that addresses take turns in those queues.
    /// Rendering a costly web page.
    Page,
    /// A query of the data file.
    Reading,
    Advice,
    Review,
    LargeJob,
    BotMove,
}

/// Something that an address spends, and gets back with time.
#[derive(Clone, Copy, Debug, EnumCount)]
pub enum Allowance {
    Game,
    Table,
    Key,
    Registration,
    Challenge,
    News,
    /// A caller who is turned away, and is told why and logged.
    Refusal,
    /// A refused command that is logged.
    RefusedCommand,
    /// A line in the log that warns of a connection that is failing, or is being slowed.
    Warning,
}

/// Something that has a limit here, but is counted by the code that keeps it.
#[derive(Clone, Copy, Debug)]
pub enum Kept {
    Rooms,
    Duels,
    /// The address's places in all rooms together.
    Seats,
    /// The address's places in one room of this capacity.
    SeatsOf(usize),
    /// The address's spectators of one player.
    Spectators,
    OpenChallenges,
    ParkingSlots,
    BufferedBytes,
}

/// An address may spend `count` units of an allowance at once, and has all back after
/// `refill_time`.
#[derive(Clone, Copy)]
pub(super) struct Quota {
    pub count: u32,
    pub refill_time: Duration,
}

/// The settings from which all of the figures follow.
#[derive(Clone, Copy)]
pub struct Limits {
    /// The most players from one address. Zero lifts all limits.
    players: u32,
    /// The commands that one player may send each second. Zero means no limit.
    command_rate: u32,
}

impl Limits {
    pub const LIFTED: Self = Self { players: 0, command_rate: 0 };
    pub const USUAL: Self = Self { players: CLASS_SIZE, command_rate: 100 };

    pub fn new(max_per_address: usize, command_rate: u32) -> Self {
        const MORE_THAN_CAN_CONNECT: usize = 1 << 20;
        Self { players: max_per_address.min(MORE_THAN_CAN_CONNECT) as u32, command_rate }
    }

    pub fn are_lifted(self) -> bool {
        self.players == 0
    }

    /// How many players a share is sized for: `max-per-address`, but never fewer than a class.
    pub(super) fn sized_for(self) -> u32 {
        self.players.max(CLASS_SIZE)
    }

    pub fn slots(self, slot: Slot) -> usize {
        match slot {
            _ if self.are_lifted() => Semaphore::MAX_PERMITS,
            Slot::Player => self.players as usize,
            Slot::Socket => 7 * self.sized_for() as usize,
            Slot::Ssh => self.sized_for() as usize * 5 / 4,
            Slot::Page | Slot::Reading | Slot::BotMove => 1,
            Slot::Advice | Slot::LargeJob => half_the_cores(),
            Slot::Review => 2 * half_the_cores(),
        }
    }

    /// The size of an allowance, or `None` if the limits are lifted.
    pub(super) fn allowance(self, allowance: Allowance) -> Option<Quota> {
        let (count, refill_time) = match allowance {
            Allowance::Game => (25_000, HOUR),
            Allowance::Table => (500, WEEK),
            Allowance::Key => (2000, DAY),
            Allowance::Registration => (1000, WEEK),
            Allowance::Challenge => (500, DAY),
            Allowance::News => (5, Duration::from_secs(50)),
            Allowance::Refusal | Allowance::RefusedCommand | Allowance::Warning => {
                (1000, Duration::from_secs(100))
            }
        };
        (!self.are_lifted()).then(|| Quota { count: self.scaled(count) as u32, refill_time })
    }

    pub fn most(self, kept: Kept) -> usize {
        match kept {
            _ if self.are_lifted() => usize::MAX,
            Kept::Rooms => self.scaled(32),
            Kept::Duels => self.scaled(320),
            Kept::Seats => self.scaled(512),
            Kept::SeatsOf(all) => self.scaled(all * 3 / 4),
            Kept::Spectators => self.scaled(100),
            Kept::OpenChallenges => self.scaled(256),
            Kept::ParkingSlots => self.scaled(4000),
            Kept::BufferedBytes => self.scaled(8 << 20),
        }
    }

    /// The debt for `commands`. An address pays off as many as 32 players may send in the same
    /// time.
    pub(super) fn cost_of_commands(self, commands: u32) -> Duration {
        let per_second = f64::from(self.command_rate) * self.scaled(32) as f64;
        Duration::try_from_secs_f64(f64::from(commands) / per_second).unwrap_or_default()
    }

    /// The debt for running for `time`. A class may use half of one core, however many there are.
    pub(super) fn cost_of_running(self, time: Duration) -> Duration {
        time * (2 * CLASS_SIZE) / self.sized_for()
    }

    /// Scales a figure for one class up to the number of players that the share is sized for.
    fn scaled(self, for_a_class: usize) -> usize {
        let scaled = for_a_class as u64 * u64::from(self.sized_for()) / u64::from(CLASS_SIZE);
        scaled.try_into().unwrap_or(usize::MAX)
    }
}

fn half_the_cores() -> usize {
    static CORES: LazyLock<usize> =
        LazyLock::new(|| std::thread::available_parallelism().map_or(1, usize::from));
    (*CORES / 2).clamp(1, 4)
}
