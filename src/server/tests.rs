//! How a server starts and stops.

use std::sync::atomic::{AtomicBool, Ordering};

use super::*;
use crate::store::Change;
use crate::testing::{DAWN, peer};

/// Makes a server in which the next task that asks for the date panics. Each task asks for it.
async fn about_to_panic(data_dir: Option<PathBuf>) -> Server {
    let is_armed = Arc::new(AtomicBool::new(false));
    let trap = is_armed.clone();
    let date = move || if trap.swap(false, Ordering::Relaxed) { panic!("no date") } else { DAWN };
    let listen = Listen::Address(([127, 0, 0, 1], 0).into());
    let settings =
        Settings { listen, in_memory: data_dir.is_none(), data_dir, ..Settings::default() };
    let world = World { date: Arc::new(date), ..World::real() };
    let server = Server::bind_in(world, settings).await.unwrap();
    // The tasks' first round is then over, and nothing is due for a while.
    tokio::time::sleep(Duration::from_millis(1100)).await;
    is_armed.store(true, Ordering::Relaxed);
    server
}

async fn assert_stops_by_itself(server: Server) {
    let stopped = timeout(Duration::from_secs(60), server.run(std::future::pending())).await;
    assert!(stopped.expect("it runs on").unwrap_err().to_string().contains("panicked"));
}

#[tokio::test(start_paused = true)]
async fn a_panic_in_a_background_task_stops_the_server() {
    assert_stops_by_itself(about_to_panic(None).await).await;
}

#[tokio::test(start_paused = true)]
async fn a_panic_in_the_journal_or_the_listeners_stops_the_server_and_what_waits_is_stored() {
    for is_the_journals in [true, false] {
        let folder = tempfile::tempdir().unwrap();
        let server = about_to_panic(Some(folder.path().into())).await;
        let hall = server.config.hall.clone();
        let receipt = hall.record(Change::Ban(peer(9).ip(), true));
        if is_the_journals {
            assert!(hall.journal.wait(receipt).await);
        } else {
            // The listener asks for the date when it numbers this connection.
            std::net::TcpStream::connect(server.local_addr()).unwrap();
        }
        assert_stops_by_itself(server).await;
        let (_, contents) = Store::open(&data_file(folder.path()), 0).unwrap();
        assert_eq!(contents.bans, [peer(9).ip()]);
    }
}

/// The shell takes the folder as soon as a server has stopped, so it can fall into a restart.
#[tokio::test(start_paused = true)]
async fn a_start_waits_for_a_shell_that_has_the_folder_for_a_moment() {
    let folder = tempfile::tempdir().unwrap();
    let held = Folder::try_claim(folder.path()).unwrap().unwrap();
    let shell = async {
        tokio::time::sleep(Duration::from_secs(1)).await;
        drop(held);
    };
    let listen = Listen::Address(([127, 0, 0, 1], 0).into());
    let settings = Settings { listen, data_dir: Some(folder.path().into()), ..Settings::default() };
    let (server, ()) = tokio::join!(Server::bind(settings), shell);
    server.unwrap();
}
