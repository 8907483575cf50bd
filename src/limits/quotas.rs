//! How large a share is. The figures are for a class of 256 behind one address.

use std::sync::LazyLock;
use std::time::Duration;

use strum::{EnumCount, VariantArray};
use tokio::sync::Semaphore;

const CLASS: u32 = 256;
const HOUR: Duration = Duration::from_secs(60 * 60);
const DAY: Duration = HOUR.saturating_mul(24);
const WEEK: Duration = DAY.saturating_mul(7);

/// What an address holds for a while.
#[derive(Clone, Copy, Debug, EnumCount, VariantArray)]
pub enum Slot {
    Player,
    /// To the web port. A browser opens six, and one more for its WebSocket.
    Socket,
    /// To the SSH port, also before it has a seat and after.
    Ssh,
    // Work off the runtime's thread. With so few each, addresses take turns at it.
    Page,
    Reading,
    Advice,
    Review,
    LargeJob,
    BotMove,
}

/// What an address spends, and gets back with time.
#[derive(Clone, Copy, Debug, EnumCount)]
pub enum Allowance {
    Game,
    Table,
    Key,
    Registration,
    Challenge,
    News,
    /// Being told why it is turned away, and having that logged.
    Refusal,
}

/// What outlives its connection, and is counted where it is kept.
#[derive(Clone, Copy, Debug)]
pub enum Kept {
    Rooms,
    Duels,
    /// In all rooms together.
    Places,
    /// In a room that has so many.
    PlacesOf(usize),
    /// Of one player.
    Spectators,
    OpenChallenges,
    ParkingSlots,
    BufferedBytes,
}

#[derive(Clone, Copy)]
pub struct Limits {
    /// 0 lifts all of them.
    players: u32,
    /// Of one player. 0 is no limit.
    command_rate: u32,
}

impl Limits {
    pub const LIFTED: Self = Self { players: 0, command_rate: 0 };
    pub const USUAL: Self = Self { players: CLASS, command_rate: 100 };

    pub fn new(max_per_address: usize, command_rate: u32) -> Self {
        const MORE_THAN_CAN_CONNECT: usize = 1 << 20;
        Self { players: max_per_address.min(MORE_THAN_CAN_CONNECT) as u32, command_rate }
    }

    pub fn are_lifted(self) -> bool {
        self.players == 0
    }

    /// How many a share is made for. It grows with `max-per-address`, but never shrinks.
    pub(super) fn crowd(self) -> u32 {
        self.players.max(CLASS)
    }

    pub fn slots(self, slot: Slot) -> usize {
        match slot {
            _ if self.are_lifted() => Semaphore::MAX_PERMITS,
            Slot::Player => self.players as usize,
            Slot::Socket => 7 * self.crowd() as usize,
            Slot::Ssh => self.crowd() as usize * 5 / 4,
            Slot::Page | Slot::Reading | Slot::BotMove => 1,
            Slot::Advice | Slot::LargeJob => half_the_cores(),
            Slot::Review => 2 * half_the_cores(),
        }
    }

    /// So many at once, and how long it takes to get them all back.
    pub(super) fn allowance(self, allowance: Allowance) -> Option<(u32, Duration)> {
        let (most, back_in) = match allowance {
            Allowance::Game => (25_000, HOUR),
            Allowance::Table => (500, WEEK),
            Allowance::Key => (2000, DAY),
            Allowance::Registration => (1000, WEEK),
            Allowance::Challenge => (500, DAY),
            Allowance::News => (5, Duration::from_secs(50)),
            Allowance::Refusal => (1000, Duration::from_secs(100)),
        };
        (!self.are_lifted()).then(|| (self.scaled(most) as u32, back_in))
    }

    pub fn most(self, kept: Kept) -> usize {
        match kept {
            _ if self.are_lifted() => usize::MAX,
            Kept::Rooms => self.scaled(32),
            Kept::Duels => self.scaled(320),
            Kept::Places => self.scaled(512),
            Kept::PlacesOf(all) => self.scaled(all * 3 / 4),
            Kept::Spectators => self.scaled(100),
            Kept::OpenChallenges => self.scaled(256),
            Kept::ParkingSlots => self.scaled(4000),
            Kept::BufferedBytes => self.scaled(8 << 20),
        }
    }

    /// In work, of which an address gets one second each second: as many commands as 32 players may send.
    pub(super) fn cost_of_commands(self, commands: u32) -> Duration {
        let a_second = f64::from(self.command_rate) * self.scaled(32) as f64;
        Duration::try_from_secs_f64(f64::from(commands) / a_second).unwrap_or_default()
    }

    /// Or half of a core.
    pub(super) fn cost_of_running(self, time: Duration) -> Duration {
        time * (2 * CLASS) / self.crowd()
    }

    fn scaled(self, for_a_class: usize) -> usize {
        let scaled = for_a_class as u64 * u64::from(self.crowd()) / u64::from(CLASS);
        scaled.try_into().unwrap_or(usize::MAX)
    }
}

fn half_the_cores() -> usize {
    static CORES: LazyLock<usize> =
        LazyLock::new(|| std::thread::available_parallelism().map_or(1, usize::from));
    (*CORES / 2).clamp(1, 4)
}
