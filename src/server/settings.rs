//! What a host can set.

use std::net::SocketAddr;
use std::path::PathBuf;
use std::time::Duration;

use crate::locale::Lang;
use crate::time::Calendar;
use crate::web::ProxyConfig;

pub(crate) const DEFAULT_PORT: u16 = 2323;
pub(super) const SSH_PORT: u16 = 2322;

/// A server's settings. docs/reference/settings.md describes each.
#[derive(Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Settings {
    pub listen: Listen,
    pub web: Web,
    /// SSH is off unless this is set. The binary's default is [`Ssh::Auto`].
    pub ssh: Ssh,
    /// `None` is the platform's data folder.
    pub data_dir: Option<PathBuf>,
    pub in_memory: bool,
    /// `None` is the token in the data folder, which is made at the first start.
    pub admin_token: Option<String>,
    pub anyone_clears: bool,
    pub lang: Lang,
    pub motd: Option<String>,
    pub max_connections: usize,
    /// The most players from one address. 0 is no limit.
    pub max_per_address: usize,
    /// The most commands a second for each player. 0 is no limit.
    pub command_rate: u32,
    /// How long a silent connection stays open. Zero is for ever.
    pub idle_timeout: Duration,
    /// The most games that the record keeps. 0 is no limit.
    pub max_games: u64,
    /// Only players whom the host has added may play.
    pub members_only: bool,
    /// A zone like `Europe/Tallinn`. `None` is the machine's.
    pub time_zone: Option<String>,
    pub(crate) proxy: ProxyConfig,
    /// Only the binary sets up a log.
    pub(crate) log_as_json: bool,
    pub(crate) log_moves: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Listen {
    /// This port on all interfaces: IPv4 and, where there is any, IPv6.
    Port(u16),
    Address(SocketAddr),
}

impl Listen {
    pub(super) fn port(self) -> u16 {
        match self {
            Self::Port(port) => port,
            Self::Address(address) => address.port(),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Web {
    /// The game's address, one port up. If that is taken, the game starts without the web.
    NextPort,
    /// This port, at the game's address.
    Port(u16),
    Address(SocketAddr),
    Off,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Ssh {
    /// Port 2322 with the default `listen`, and off otherwise. If that is taken, the game starts
    /// without SSH.
    Auto,
    /// This port, at the game's address.
    Port(u16),
    Address(SocketAddr),
    Off,
}

/// Where the web or SSH is to listen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct ExtraPort {
    /// A bare port is at the game's address.
    pub place: Listen,
    /// Whether the start fails without it, which it does if the host has named the place.
    pub is_required: bool,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            listen: Listen::Port(DEFAULT_PORT),
            web: Web::NextPort,
            ssh: Ssh::Off,
            data_dir: None,
            in_memory: false,
            admin_token: None,
            anyone_clears: false,
            lang: Lang::English,
            motd: None,
            max_connections: 15_000,
            max_per_address: 256,
            command_rate: 100,
            idle_timeout: Duration::from_secs(30 * 60),
            max_games: 5_000_000,
            members_only: false,
            time_zone: None,
            proxy: ProxyConfig::default(),
            log_as_json: false,
            log_moves: true,
        }
    }
}

impl Settings {
    pub(super) fn web_place(&self) -> Option<ExtraPort> {
        let game = self.listen.port();
        let place = match self.web {
            Web::NextPort if game == 0 => Listen::Port(0),
            Web::NextPort => Listen::Port(game.wrapping_add(1)),
            Web::Port(port) => Listen::Port(port),
            Web::Address(address) => Listen::Address(address),
            Web::Off => return None,
        };
        Some(ExtraPort { place, is_required: self.web != Web::NextPort })
    }

    pub(crate) fn ssh_place(&self) -> Option<ExtraPort> {
        let place = match self.ssh {
            Ssh::Auto if self.listen == Listen::Port(DEFAULT_PORT) => Listen::Port(SSH_PORT),
            Ssh::Port(port) => Listen::Port(port),
            Ssh::Address(address) => Listen::Address(address),
            Ssh::Auto | Ssh::Off => return None,
        };
        Some(ExtraPort { place, is_required: self.ssh != Ssh::Auto })
    }

    /// Returns `None` if `time_zone` names no zone.
    pub(crate) fn calendar(&self) -> Option<Calendar> {
        self.time_zone.as_deref().map_or_else(|| Some(Calendar::of_the_machine()), Calendar::named)
    }

    pub(crate) fn data_folder(&self) -> Option<PathBuf> {
        let platform = || directories::ProjectDirs::from("", "", "treasured");
        self.data_dir.clone().or_else(|| Some(platform()?.data_local_dir().into()))
    }
}
