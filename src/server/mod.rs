//! Puts a server together, runs it, and stops it without losing anything.

pub(crate) mod keys;
mod listener;
mod settings;
mod shell;
#[cfg(test)]
mod tests;

use std::net::SocketAddr;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use tokio::sync::Semaphore;
use tokio::time::{Instant, timeout};
use tokio_util::sync::DropGuard;
use tokio_util::task::TaskTracker;

pub use settings::{Listen, Settings, Ssh, Web};

use crate::hall::{Coaches, Hall, HallConfig, World};
use crate::limits::{Limits, Meter};
use crate::net::connection::{self, Connection, ConnectionConfig};
use crate::net::link::Telnet;
use crate::net::ssh::{Door, HostKey};
use crate::players::random_token;
use crate::session::Directory;
use crate::store::{Contents, Folder, Store, data_file};
use crate::web::{Front, Shared, Site};
use listener::Listener;
use settings::Beside;

/// At a stop, players get this long to hear their farewell, which may wait two seconds for the disk.
const GRACE: Duration = Duration::from_millis(2300);
/// By then the disk has to have everything.
const LAST_CHANCE: Duration = Duration::from_millis(3700);
/// The most refused callers at the game's port who may linger.
const MAX_REFUSING: usize = 64;
const TOKEN_FILE: &str = "admin-token";

/// Why a server could not start, could not go on, or could not store its games when it stopped.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct ServerError(String);

/// Where the host's token comes from.
#[derive(PartialEq, Eq)]
pub(crate) enum Token {
    Given,
    Kept(PathBuf),
    Passing,
}

/// A server that is listening, and serves once it is [run](Self::run).
///
/// ```
/// use treasured::{Listen, Server, Settings};
///
/// # tokio::runtime::Runtime::new()?.block_on(async {
/// let mut settings = Settings::default();
/// settings.listen = Listen::Address(([127, 0, 0, 1], 0).into());
/// settings.in_memory = true;
/// let server = Server::bind(settings).await?;
/// println!("telnet 127.0.0.1 {}", server.local_addr().port());
/// let shutdown = async {};
/// server.run(shutdown).await
/// # })?;
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Server {
    game: Listener,
    web: Option<Listener>,
    ssh: Option<(Listener, HostKey)>,
    /// What the game runs without, and why.
    missing: Vec<(&'static str, ServerError)>,
    front: Front,
    config: Arc<ConnectionConfig>,
    token_source: Token,
    /// Dropped in this order, so nothing is written once the folder's lock is gone.
    _holdings: (DropGuard, Option<Arc<Folder>>),
}

struct Data {
    folder: Option<Arc<Folder>>,
    store: (Store, Contents),
    token: String,
    token_source: Token,
}

impl Server {
    /// Opens the data and the ports.
    pub async fn bind(settings: Settings) -> Result<Self, ServerError> {
        Self::bind_in(World::real(), settings).await
    }

    async fn bind_in(world: World, settings: Settings) -> Result<Self, ServerError> {
        let calendar =
            settings.calendar().ok_or("no such zone").map_err(failed("set time-zone"))?;
        let for_opening = settings.clone();
        let data = tokio::task::spawn_blocking(move || open_data(&for_opening))
            .await
            .map_err(failed("start"))??;
        let game = listen(settings.listen, "--listen")?;
        let mut missing = Vec::new();
        let beside_game = |place: Listen| match place {
            Listen::Port(port) => Listen::Address(SocketAddr::new(game.address.ip(), port)),
            address => address,
        };
        let web = open_beside("the web", settings.web_place(), &mut missing, |place| {
            listen(beside_game(place), "--web")
        })?;
        let ssh = open_beside("SSH", settings.ssh_place(), &mut missing, |place| {
            let listener = listen(beside_game(place), "--ssh")?;
            let key =
                data.folder.as_deref().map_or_else(|| Ok(HostKey::random()), HostKey::kept_in);
            Ok((listener, key.map_err(ServerError)?))
        })?;
        let rules = HallConfig {
            max_connections: settings.max_connections,
            shares: Limits::new(settings.max_per_address, settings.command_rate),
            anyone_clears: settings.anyone_clears,
            admin_token: data.token,
            motd: settings.motd.map(Arc::from),
            members_only: settings.members_only,
            calendar,
        };
        let coaches = Coaches::start().map_err(failed("start the coach"))?;
        let hall = Hall::open(rules, data.store, coaches, world);
        let _holdings = (hall.lifeline(), data.folder);
        let config = ConnectionConfig {
            players: Directory::new(hall.clone()),
            hall,
            lang: settings.lang,
            command_rate: settings.command_rate,
            idle_timeout: settings.idle_timeout,
            web_place: web.as_ref().map(|web| match &settings.front.url {
                Some(url) => url.to_string(),
                None => format!("port {}", web.address.port()),
            }),
        };
        let (config, front) = (Arc::new(config), settings.front);
        let token_source = data.token_source;
        Ok(Self { game, web, ssh, missing, front, config, token_source, _holdings })
    }

    /// Where telnet and netcat connect.
    pub fn local_addr(&self) -> SocketAddr {
        self.game.address
    }

    pub fn web_addr(&self) -> Option<SocketAddr> {
        Some(self.web.as_ref()?.address)
    }

    pub fn ssh_addr(&self) -> Option<SocketAddr> {
        Some(self.ssh.as_ref()?.0.address)
    }

    /// Of the host key, as `ssh` shows it: `SHA256:` and 43 characters.
    pub fn ssh_fingerprint(&self) -> Option<String> {
        Some(self.ssh.as_ref()?.1.fingerprint())
    }

    /// What the host types after `admin`.
    pub fn admin_token(&self) -> &str {
        &self.config.hall.rules.admin_token
    }

    /// What the console's link has in place of the token. It works once.
    pub(crate) fn console_ticket(&self) -> String {
        self.config.hall.host_passes.issue_ticket()
    }

    pub(crate) fn token_source(&self) -> &Token {
        &self.token_source
    }

    pub(crate) fn missing(&self) -> &[(&str, ServerError)] {
        &self.missing
    }

    /// Serves until `shutdown` completes, or a task that it needs panics. Then it says farewell, and
    /// stores what is left.
    pub async fn run(self, shutdown: impl Future<Output = ()>) -> Result<(), ServerError> {
        let addresses = (self.local_addr(), self.ssh_addr());
        let Self { game, web, ssh, front, config, _holdings, .. } = self;
        let (hall, tasks) = (&config.hall, TaskTracker::new());
        tracing::info!(event = "listening", addr = %game.address);
        let listeners = async {
            tokio::select! {
                () = serve_game(game, &config, &tasks) => {}
                () = shell::serve(&config), if _holdings.1.is_some() => {}
                () = serve_web(web, front, addresses, &config, &tasks) => {}
                () = serve_ssh(ssh, &config, &tasks) => {}
            }
        };
        tokio::select! {
            () = shutdown => {}
            () = hall.closing.cancelled() => {}
            () = hall.stop_on_panic("listeners", listeners) => {}
        }
        // Only a panic closes the hall before we do.
        let has_panicked = hall.closing.is_cancelled();
        tracing::info!(event = "stopping", players = hall.roster.len());
        let deadline = Instant::now() + LAST_CHANCE;
        hall.begin_closing();
        tasks.close();
        timeout(GRACE, tasks.wait()).await.ok();
        if !hall.close(deadline).await || hall.store.has_failed_check() {
            return Err(failed("store the latest play")("the data file could not be written to"));
        } else if has_panicked {
            return Err(failed("go on")("a task has panicked, and the log says where"));
        }
        tracing::info!(event = "stopped");
        Ok(())
    }
}

async fn serve_game(mut listener: Listener, config: &Arc<ConnectionConfig>, tasks: &TaskTracker) {
    let refusing = Arc::new(Semaphore::new(MAX_REFUSING));
    loop {
        let (stream, peer) = listener.accept().await;
        let meter = Meter::new(config.hall.shares.of(peer.ip()));
        let link = Telnet::new(stream, meter.clone());
        match config.hall.admit(peer, meter) {
            Ok(seat) => tasks.spawn(Connection::new(link, seat, config.clone()).run()),
            Err(None) => continue,
            Err(Some(refusal)) => {
                let (lang, permit) = (config.lang, refusing.clone().try_acquire_owned());
                tokio::spawn(async move {
                    connection::refuse(link, refusal, lang, permit.is_ok()).await
                })
            }
        };
    }
}

async fn serve_web(
    listener: Option<Listener>,
    front: Front,
    (game_address, ssh_address): (SocketAddr, Option<SocketAddr>),
    config: &Arc<ConnectionConfig>,
    tasks: &TaskTracker,
) {
    let Some(mut listener) = listener else { return std::future::pending().await };
    tracing::info!(event = "web_started", addr = %listener.address);
    let site = Site::new(Shared {
        config: config.clone(),
        front: Arc::new(front),
        game_address,
        ssh_address,
        web_address: listener.address,
        players: tasks.clone(),
    });
    loop {
        let (stream, peer) = listener.accept().await;
        site.serve(stream, peer);
    }
}

async fn serve_ssh(
    ssh: Option<(Listener, HostKey)>,
    config: &Arc<ConnectionConfig>,
    tasks: &TaskTracker,
) {
    let Some((mut listener, key)) = ssh else { return std::future::pending().await };
    tracing::info!(event = "ssh_started", addr = %listener.address, fingerprint = key.fingerprint());
    let door = Door::new(key, config.clone(), tasks.clone());
    loop {
        let (stream, peer) = listener.accept().await;
        door.serve(stream.into_split(), peer);
    }
}

fn open_data(settings: &Settings) -> Result<Data, ServerError> {
    let unusable = |error: crate::store::DataError| ServerError(error.to_string());
    let given = settings.admin_token.clone().map(|token| (token, Token::Given));
    if settings.in_memory {
        let store = Store::in_memory(settings.max_games).map_err(unusable)?;
        let (token, token_source) = given.unwrap_or_else(|| (random_token(), Token::Passing));
        return Ok(Data { folder: None, store, token, token_source });
    }
    let path = settings
        .data_folder()
        .ok_or("there is no home folder")
        .map_err(failed("pick a data-dir"))?;
    let in_folder =
        |error| ServerError(format!("cannot use the data folder {}: {error}", path.display()));
    let folder = Arc::new(Folder::claim(&path).map_err(in_folder)?);
    let store = Store::open(&data_file(&path), settings.max_games).map_err(unusable)?;
    store.0.look_after(&folder);
    let (token, token_source) = match given {
        Some(given) => given,
        None => {
            let kept = folder.secret(TOKEN_FILE, &random_token()).map_err(in_folder)?;
            (kept, Token::Kept(folder.file(TOKEN_FILE)))
        }
    };
    Ok(Data { folder: Some(folder), store, token, token_source })
}

fn listen(place: Listen, flag: &str) -> Result<Listener, ServerError> {
    Listener::bind(place).map_err(|error| {
        let place = match place {
            Listen::Port(port) => format!("port {port}"),
            Listen::Address(address) => address.to_string(),
        };
        ServerError(format!("cannot listen on {place}: {error}. {flag} sets another place"))
    })
}

fn open_beside<T>(
    name: &'static str,
    wanted: Option<Beside>,
    missing: &mut Vec<(&'static str, ServerError)>,
    open: impl FnOnce(Listen) -> Result<T, ServerError>,
) -> Result<Option<T>, ServerError> {
    let Some(Beside { place, is_asked_for }) = wanted else { return Ok(None) };
    match open(place) {
        Err(problem) if !is_asked_for => {
            missing.push((name, problem));
            Ok(None)
        }
        opened => opened.map(Some),
    }
}

fn failed<E: std::fmt::Display>(to: &'static str) -> impl Fn(E) -> ServerError {
    move |error| ServerError(format!("cannot {to}: {error}"))
}
