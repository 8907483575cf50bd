//! A server with no listeners, which handles one request in the shell's own process.
//!
//! For the players the server is off, and this must cost them nothing: no running time passes, no bot
//! moves, no game expires or is pruned, and no daily board opens for them to miss.

use std::time::Duration;

use tokio::time::Instant;

use super::handler::Handler;
use super::protocol::{Answer, Request};
use crate::hall::World;
use crate::players::random_token;
use crate::server::{ServerError, Settings, open_hall};
use crate::session::Directory;
use crate::store::{Folder, Store, StoredState, data_file};
use crate::time::Timestamp;

const CLOSE_TIMEOUT: Duration = Duration::from_secs(10);

pub struct OfflineServer {
    store: (Store, StoredState),
    /// The lock has to outlive the store, so it is declared after it.
    folder: Folder,
}

impl OfflineServer {
    /// Opens, creates or migrates the data file.
    pub fn open(folder: Folder) -> Result<Self, ServerError> {
        let store = Store::open_offline(&data_file(folder.path()))?;
        Ok(Self { store, folder })
    }

    /// This needs a current-thread runtime, on which the hall's background tasks cannot start before
    /// they are cancelled. A change that is not stored when this returns never will be.
    pub async fn handle(
        self,
        request: &Request,
        settings: &Settings,
    ) -> Result<Answer, ServerError> {
        let Self { store: (store, mut contents), folder } = self;

        // The hall opens a daily board for a day that has had none. Midnight may pass meanwhile.
        if let Some(calendar) = settings.calendar() {
            let now = Timestamp::now();
            contents
                .days
                .extend([now, now + Duration::from_secs(3600)].map(|time| calendar.day(time)));
        }
        let token = random_token();
        let hall = open_hall(
            settings,
            Box::new(Default::default),
            token,
            (store, contents),
            World::real(),
        )?;
        // This cancels the clock's ticks and the bots. The journal goes on until the hall is closed.
        hall.begin_closing();

        let handler = Handler {
            players: Directory::new(hall.clone()),
            hall: hall.clone(),
            lang: settings.lang,
        };
        let mut answer = handler.handle(request).await;
        let has_stored_all = hall.close(Instant::now() + CLOSE_TIMEOUT).await;
        if let Answer::Done { is_stored, .. } = &mut answer {
            *is_stored |= has_stored_all;
        }
        drop(folder);
        Ok(answer)
    }
}
