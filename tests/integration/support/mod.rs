//! Servers and clients for tests. Every wait is for an event, and fails after `PATIENCE`.

mod client;
#[cfg(unix)]
pub mod disk;
mod json;
#[cfg(unix)]
mod process;
#[cfg(unix)]
mod real_client;
pub mod schema;
#[cfg(unix)]
mod ssh;
mod terminal;

use std::net::SocketAddr;
use std::thread::JoinHandle;
use std::time::Duration;

use tokio::sync::oneshot;
use treasured::{Listen, Server, Settings};

pub use client::{Client, fact};
pub use json::{event, has_event, text};
#[cfg(unix)]
pub use process::{
    Process, complaint, has_program, printed, shell, treasured, treasured_without_root,
};
#[cfg(unix)]
pub use real_client::RealClient;
#[cfg(unix)]
pub use ssh::Computer;
pub use terminal::Terminal;

/// How long any wait may take before its test fails.
pub const PATIENCE: Duration = Duration::from_secs(30);
/// The host's token on every test server.
pub const TOKEN: &str = "Open-Sesame-42";
pub const DIG_EXAMPLE: &str = "dig 3 3 at 1,1 2,0 2,2";
pub const HUNT_EXAMPLE: &str = "hunt at 0,2/1,3 4,1/5,1 8,3/9,3 8,7/9,7 1,8/0,8";
/// Wins `HUNT_EXAMPLE` in 27 steps.
pub const HUNT_ROUTE: &str = "wwaa ssssa dssssd dddd wwwwwwwd";

/// A server in this process, which stops when it is dropped.
pub struct TestServer {
    pub address: SocketAddr,
    pub web: Option<SocketAddr>,
    /// Dropping the sender stops the server, which runs on the thread.
    running: Option<(oneshot::Sender<()>, JoinHandle<()>)>,
}

impl TestServer {
    pub fn start() -> Self {
        Self::with(|_| {})
    }

    /// Starts a server that stores nothing, unless `adjust` changes that.
    pub fn with(adjust: impl FnOnce(&mut Settings)) -> Self {
        let mut settings = Settings::default();
        settings.listen = Listen::Address(([127, 0, 0, 1], 0).into());
        settings.in_memory = true;
        settings.admin_token = Some(TOKEN.into());
        adjust(&mut settings);

        let runtime = tokio::runtime::Builder::new_multi_thread()
            .worker_threads(2)
            .enable_all()
            .build()
            .unwrap();
        let server = runtime.block_on(Server::bind(settings)).unwrap();
        let address = server.local_addr();
        let web = server.web_addr();
        let (stop, stopped) = oneshot::channel();
        let thread = std::thread::spawn(move || {
            runtime.block_on(server.run(async { stopped.await.unwrap_or_default() })).unwrap();
        });
        Self { address, web, running: Some((stop, thread)) }
    }

    pub fn storing_in(folder: &std::path::Path) -> Self {
        Self::with(|settings| {
            settings.in_memory = false;
            settings.data_dir = Some(folder.into());
        })
    }

    pub fn client(&self) -> Client {
        Client::connect(self.address)
    }

    /// Connects a guest with this name.
    pub fn player(&self, name: &str) -> Client {
        self.client().named(name)
    }

    /// Connects a client that has the host's rights.
    pub fn host(&self) -> Client {
        let mut client = self.client();
        client.expect(&format!("admin {TOKEN}"), "host's rights");
        client
    }
}

impl Drop for TestServer {
    fn drop(&mut self) {
        let (stop, thread) = self.running.take().unwrap();
        drop(stop);
        assert!(thread.join().is_ok() || std::thread::panicking(), "the server failed");
    }
}
