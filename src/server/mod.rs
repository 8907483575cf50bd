//! Puts a server together, runs it, and stops it without losing anything.

mod bind_failure;
pub(crate) mod control;
pub(crate) mod keys;
mod listener;
mod quick_ack;
mod settings;

#[cfg(test)]
mod tests;

use std::net::SocketAddr;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use tokio::sync::Semaphore;
use tokio::time::{Instant, sleep, timeout};
use tokio_util::sync::DropGuard;
use tokio_util::task::TaskTracker;

pub(crate) use settings::DEFAULT_PORT;
pub use settings::{Listen, Settings, Ssh, Web};

use crate::hall::{Coaches, Hall, HallConfig, InvitationSource, Transport, World};
use crate::limits::{Limits, Meter};
use crate::log::Recent;
use crate::net::connection::{self, Connection, ConnectionConfig};
use crate::net::link::Telnet;
use crate::net::ssh::{HostKey, SshServer};
use crate::players::random_token;
use crate::session::Directory;
use crate::store::{DataError, Folder, Store, StoredState, data_file};
use crate::time::Calendar;
use crate::web::{AppState, HttpServer, Listeners, ProxyConfig};
use control::{ControlService, Streams};
use listener::Listener;
use quick_ack::QuickAck;
use settings::ExtraPort;

/// At a stop, players get this long to hear their farewell, which may wait two seconds for the disk.
const FAREWELL_TIMEOUT: Duration = Duration::from_millis(2300);
/// A stop fails if everything is not stored this long after it began.
const STOP_TIMEOUT: Duration = Duration::from_millis(3700);
/// The most refused connections at the game's port that are kept open until they have read why.
const MAX_REFUSING: usize = 64;
/// A start waits this long for the data folder, which a shell's command may hold for a moment.
const FOLDER_TIMEOUT: Duration = Duration::from_secs(3);
const FOLDER_RETRY: Duration = Duration::from_millis(25);
const TOKEN_FILE: &str = "admin-token";

/// Why a server could not start, could not go on, or could not store its games when it stopped.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct ServerError(String);

impl From<DataError> for ServerError {
    fn from(error: DataError) -> Self {
        Self(error.to_string())
    }
}

/// Where the host's token comes from.
#[derive(PartialEq, Eq)]
pub(crate) enum TokenSource {
    /// The settings have it.
    Settings,
    /// It is kept in this file.
    File(PathBuf),
    /// It was made for this run of a server that has no data folder.
    Temporary,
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
    /// A server in memory has no folder to put the socket in.
    control: Option<ControlService>,
    /// The listeners that the game runs without, each with the reason.
    pub(crate) missing: Vec<(&'static str, ServerError)>,
    proxy: ProxyConfig,
    config: Arc<ConnectionConfig>,
    pub(crate) token_source: TokenSource,
    /// The lines that `treasured log` is sent.
    pub(crate) log: Option<Arc<Recent>>,
    guards: Guards,
}

/// The fields are dropped in their order, so the hall stops writing before the folder's lock is gone.
struct Guards {
    _hall: DropGuard,
    _folder: Option<Arc<Folder>>,
}

/// What a server finds in its data folder, or makes up in memory.
struct Data {
    folder: Option<Arc<Folder>>,
    store: (Store, StoredState),
    token: String,
    token_source: TokenSource,
}

impl Server {
    /// Opens the data and the ports.
    pub async fn bind(settings: Settings) -> Result<Self, ServerError> {
        Self::bind_in(World::real(), settings).await
    }

    async fn bind_in(world: World, settings: Settings) -> Result<Self, ServerError> {
        // A wrong zone has to fail the start before the data file is made or migrated.
        calendar(&settings)?;
        let folder = if settings.in_memory { None } else { Some(claim_folder(&settings).await?) };
        let for_opening = settings.clone();
        let data = tokio::task::spawn_blocking(move || open_data(&for_opening, folder))
            .await
            .map_err(failed("start"))??;
        let game = listen(settings.listen, "--listen")?;
        let mut missing = Vec::new();
        let beside_game = |place: Listen| match place {
            Listen::Port(port) => Listen::Address(SocketAddr::new(game.address.ip(), port)),
            address => address,
        };
        let web = open_extra_port("the web", settings.web_place(), &mut missing, |place| {
            listen(beside_game(place), "--web")
        })?;
        let ssh = open_extra_port("SSH", settings.ssh_place(), &mut missing, |place| {
            let listener = listen(beside_game(place), "--ssh")?;
            let key = match &data.folder {
                Some(folder) => HostKey::load_or_create(folder).map_err(ServerError)?,
                None => HostKey::random(),
            };
            Ok((listener, key))
        })?;
        let listeners = Listeners {
            game: game.address,
            web: web.as_ref().map(|web| web.address),
            ssh: ssh.as_ref().map(|(ssh, _)| ssh.address),
        };
        let invitation = listeners.invitation_for_terminals(settings.proxy.clone());
        let hall = open_hall(&settings, invitation, data.token, data.store, world)?;
        hall.start_assessing();
        let guards = Guards { _hall: hall.lifeline(), _folder: data.folder.clone() };
        let control = match data.folder {
            Some(folder) => Some(ControlService::bind(folder).await),
            None => None,
        };
        let config = ConnectionConfig {
            players: Directory::new(hall.clone()),
            hall,
            lang: settings.lang,
            command_rate: settings.command_rate,
            idle_timeout: settings.idle_timeout,
            web_place: web.as_ref().map(|web| match &settings.proxy.url {
                Some(url) => url.to_string(),
                None => format!("port {}", web.address.port()),
            }),
        };
        Ok(Self {
            game,
            web,
            ssh,
            control,
            missing,
            proxy: settings.proxy,
            config: Arc::new(config),
            token_source: data.token_source,
            log: None,
            guards,
        })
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

    /// The host key's fingerprint, as `ssh` shows it: `SHA256:` and 43 characters.
    pub fn ssh_fingerprint(&self) -> Option<String> {
        Some(self.ssh.as_ref()?.1.fingerprint())
    }

    /// What the host types after `admin`.
    pub fn admin_token(&self) -> &str {
        &self.config.hall.config().admin_token
    }

    /// Makes a ticket for the console's link, which stands in for the token and works once.
    pub(crate) fn console_ticket(&self) -> String {
        self.config.hall.host_access.issue_ticket()
    }

    /// Serves until `shutdown` completes, or a task that it needs panics. Then it says farewell, and
    /// stores what is left.
    pub async fn run(self, shutdown: impl Future<Output = ()>) -> Result<(), ServerError> {
        let addresses =
            Listeners { game: self.local_addr(), web: self.web_addr(), ssh: self.ssh_addr() };
        let Self { game, web, ssh, control, proxy, config, log, guards: _guards, .. } = self;
        let hall = &config.hall;
        let tasks = TaskTracker::new();
        let streams = Streams::new(config.clone(), log);
        tracing::info!(event = "listening", addr = %game.address, version = env!("CARGO_PKG_VERSION"));
        let listeners = async {
            tokio::select! {
                () = serve_game(game, &config, &tasks) => {}
                () = serve_control(control, &config, &streams, &tasks) => {}
                () = serve_web(web, proxy, addresses, &config, &tasks) => {}
                () = serve_ssh(ssh, &config, &tasks) => {}
            }
        };
        tokio::select! {
            () = shutdown => {}
            () = hall.closing().cancelled() => {}
            () = hall.stop_on_panic("listeners", listeners) => {}
        }
        let stopped = stop(hall, &tasks).await;
        streams.finish().await;
        stopped
    }
}

/// Says farewell to the players, and stores what is left.
async fn stop(hall: &Hall, tasks: &TaskTracker) -> Result<(), ServerError> {
    // Only a panic closes the hall before we do.
    let has_panicked = hall.closing().is_cancelled();
    tracing::info!(event = "stopping", players = hall.roster.len());
    let deadline = Instant::now() + STOP_TIMEOUT;
    hall.begin_closing();
    tasks.close();
    timeout(FAREWELL_TIMEOUT, tasks.wait()).await.ok();
    if !hall.close(deadline).await || hall.store.has_failed_check() {
        return Err(failed("store the latest play")("the data file could not be written to"));
    } else if has_panicked {
        return Err(failed("go on")("a task has panicked, and the log says where"));
    }
    tracing::info!(event = "stopped");
    Ok(())
}

async fn serve_game(mut listener: Listener, config: &Arc<ConnectionConfig>, tasks: &TaskTracker) {
    let refusing = Arc::new(Semaphore::new(MAX_REFUSING));
    loop {
        let (stream, peer) = listener.accept().await;
        let meter = Meter::new(config.hall.shares.of(peer.ip()));
        let link = Telnet::new(stream, meter.clone());
        match config.hall.admit(peer, Transport::Tcp, meter) {
            Ok(client) => tasks.spawn(Connection::new(link, client, config.clone()).run()),
            Err(None) => continue,
            Err(Some(refusal)) => {
                let lang = config.lang;
                let permit = refusing.clone().try_acquire_owned();
                tokio::spawn(async move {
                    connection::refuse(link, refusal, lang, permit.is_ok()).await
                })
            }
        };
    }
}

async fn serve_web(
    listener: Option<Listener>,
    proxy: ProxyConfig,
    listeners: Listeners,
    config: &Arc<ConnectionConfig>,
    tasks: &TaskTracker,
) {
    let Some(mut listener) = listener else { return std::future::pending().await };
    tracing::info!(event = "web_started", addr = %listener.address);
    let server = HttpServer::new(AppState {
        config: config.clone(),
        proxy: Arc::new(proxy),
        listeners,
        players: tasks.clone(),
    });
    loop {
        let (stream, peer) = listener.accept().await;
        server.serve(stream, peer);
    }
}

async fn serve_ssh(
    ssh: Option<(Listener, HostKey)>,
    config: &Arc<ConnectionConfig>,
    tasks: &TaskTracker,
) {
    let Some((mut listener, key)) = ssh else { return std::future::pending().await };
    tracing::info!(event = "ssh_started", addr = %listener.address, fingerprint = key.fingerprint());
    let server = SshServer::new(key, config.clone(), tasks.clone());
    loop {
        let (stream, peer) = listener.accept().await;
        let (reader, writer) = stream.into_split();
        server.serve((QuickAck::new(reader), writer), peer);
    }
}

async fn serve_control(
    control: Option<ControlService>,
    config: &ConnectionConfig,
    streams: &Streams,
    tasks: &TaskTracker,
) {
    match control {
        Some(control) => control.serve(config, streams, tasks).await,
        None => std::future::pending().await,
    }
}

fn calendar(settings: &Settings) -> Result<Calendar, ServerError> {
    settings.calendar().ok_or("no such zone").map_err(failed("set time-zone"))
}

fn open_hall(
    settings: &Settings,
    invitation: InvitationSource,
    admin_token: String,
    store: (Store, StoredState),
    world: World,
) -> Result<Arc<Hall>, ServerError> {
    let config = HallConfig {
        max_connections: settings.max_connections,
        shares: Limits::new(settings.max_per_address, settings.command_rate),
        anyone_clears: settings.anyone_clears,
        admin_token,
        motd: settings.motd.as_deref().map(Arc::from),
        members_only: settings.members_only,
        calendar: calendar(settings)?,
        invitation,
    };
    let coaches = Coaches::start().map_err(failed("start the coach"))?;
    Ok(Hall::open(config, store, coaches, world))
}

async fn claim_folder(settings: &Settings) -> Result<Folder, ServerError> {
    let path = settings
        .data_folder()
        .ok_or("there is no home folder")
        .map_err(failed("pick a data-dir"))?;
    let deadline = Instant::now() + FOLDER_TIMEOUT;
    loop {
        match Folder::claim(&path) {
            Err(error) if error.is_in_use() && Instant::now() < deadline => {
                sleep(FOLDER_RETRY).await
            }
            claimed => return claimed.map_err(|error| ServerError(error.to_string())),
        }
    }
}

/// Without a folder, the data is kept in memory.
fn open_data(settings: &Settings, folder: Option<Folder>) -> Result<Data, ServerError> {
    let given = settings.admin_token.clone().map(|token| (token, TokenSource::Settings));
    let Some(folder) = folder.map(Arc::new) else {
        let store = Store::in_memory(settings.max_games)?;
        let (token, token_source) =
            given.unwrap_or_else(|| (random_token(), TokenSource::Temporary));
        return Ok(Data { folder: None, store, token, token_source });
    };
    let path = folder.path();
    let in_folder =
        |error| ServerError(format!("cannot use the data folder {}: {error}", path.display()));
    let store = Store::open(&data_file(path), settings.max_games)?;
    store.0.look_after(&folder);
    let (token, token_source) = match given {
        Some(given) => given,
        None => {
            let kept = folder.secret(TOKEN_FILE, &random_token()).map_err(in_folder)?;
            (kept, TokenSource::File(folder.file(TOKEN_FILE)))
        }
    };
    Ok(Data { folder: Some(folder), store, token, token_source })
}

fn listen(place: Listen, flag: &str) -> Result<Listener, ServerError> {
    Listener::bind(place).map_err(|error| ServerError(bind_failure::explain(place, flag, &error)))
}

fn open_extra_port<T>(
    name: &'static str,
    wanted: Option<ExtraPort>,
    missing: &mut Vec<(&'static str, ServerError)>,
    open: impl FnOnce(Listen) -> Result<T, ServerError>,
) -> Result<Option<T>, ServerError> {
    let Some(ExtraPort { place, is_required }) = wanted else { return Ok(None) };
    match open(place) {
        Err(problem) if !is_required => {
            missing.push((name, problem));
            Ok(None)
        }
        opened => opened.map(Some),
    }
}

fn failed<E: std::fmt::Display>(to: &'static str) -> impl Fn(E) -> ServerError {
    move |error| ServerError(format!("cannot {to}: {error}"))
}
