//! What the shell asks of a running server, whose memory alone knows which names and ids are free.
//!
//! The shell posts a request, the server takes it, and the answer is stored together with all that
//! the request has changed. These types are part of the data file's format.

use rusqlite::types::FromSqlError;
use rusqlite::{OptionalExtension, Row, params};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::connections::run;
use super::writing::Writing;
use super::{Database, Queries, Store, StoreFailed};
use crate::ids::PlayerId;
use crate::players::{Class, KeyHash, Name};
use crate::time::Timestamp;

/// By then the shell that posted a request has gone.
const KEPT_MILLISECONDS: u64 = 60_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RequestId(u64);

#[derive(Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Request {
    /// A line of the game, with the host's rights.
    Command { line: String, is_confirmed: bool },
    #[serde(untagged)]
    Enrol(Enrolment),
}

/// Each is carried out whole, or not at all.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Enrolment {
    Add(Class, Vec<Pupil>),
    Reset(Vec<(PlayerId, KeyHash)>),
    Move(Vec<PlayerId>, Class),
    Forget(Vec<PlayerId>),
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Pupil {
    pub name: Name,
    #[serde(default)]
    pub full_name: Option<String>,
    pub key: KeyHash,
}

/// With the reply to a command.
pub type Verdict = Result<Option<String>, Refusal>;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[serde(rename_all = "snake_case")]
pub enum Refusal {
    #[error("somebody has just registered the name {0}")]
    Taken(Name),
    #[error("#{0} is not registered")]
    Unregistered(PlayerId),
    #[error("#{0} is a guest who is connected. Put them out with `kick #{0}` first")]
    Connected(PlayerId),
    #[error("the server does not understand the request. Is it of another release?")]
    Unreadable,
    /// Here and below, in the words that a player would be told.
    #[error("{0}")]
    Mistake(String),
    #[error("{0}")]
    Unconfirmed(String),
}

/// The shell's side.
impl Database {
    pub fn post(&self, request: &Request, expires: Timestamp) -> rusqlite::Result<RequestId> {
        let insert = "INSERT INTO requests (request, expires) VALUES (?, ?)";
        self.0.execute(insert, params![to_json(request), expires])?;
        Ok(RequestId(self.0.last_insert_rowid().cast_unsigned()))
    }

    pub fn verdict(&self, RequestId(id): RequestId) -> rusqlite::Result<Option<Verdict>> {
        self.one("SELECT answer FROM requests WHERE id = ? AND answer IS NOT NULL", [id], from_json)
    }

    /// False if the server has taken it.
    pub fn withdraw(&self, RequestId(id): RequestId) -> rusqlite::Result<bool> {
        Ok(self.0.execute("DELETE FROM requests WHERE id = ? AND NOT is_taken", [id])? > 0)
    }

    pub fn discard(&self, RequestId(id): RequestId) -> rusqlite::Result<()> {
        self.0.execute("DELETE FROM requests WHERE id = ?", [id]).map(drop)
    }
}

impl Store {
    /// The oldest that has no answer. One that an earlier server took has changed nothing.
    pub async fn take_request(
        &self,
        now: Timestamp,
    ) -> Result<Option<(RequestId, Result<Request, Refusal>)>, StoreFailed> {
        // All on the writer, so that an idle poll starts no second thread with a heap of its own.
        run(&self.writer, move |database| {
            let oldest = "SELECT min(id) FROM requests WHERE answer IS NULL AND expires > ?";
            let Some(id) = database.value(oldest, [now])? else { return Ok(None) };
            let transaction = database.0.transaction()?;
            let take = "UPDATE requests SET is_taken = 1 WHERE id = ? RETURNING request";
            let read = |row: &Row<'_>| Ok(from_json(row).or(Err(Refusal::Unreadable)));
            let request = transaction.query_one(take, [id], read).optional()?;
            transaction.commit().map(|()| request.map(|request| (RequestId(id), request)))
        })
        .await
    }
}

impl Writing<'_> {
    pub fn answer(&self, RequestId(id): RequestId, verdict: &Verdict) -> rusqlite::Result<()> {
        self.run(
            "DELETE FROM requests WHERE expires < ? - ?",
            params![self.stamp.now, KEPT_MILLISECONDS],
        )?;
        let answer = "UPDATE requests SET request = '', answer = ? WHERE id = ?";
        self.run(answer, params![to_json(verdict), id]).map(drop)
    }

    /// A shell that is killed leaves its row, which may name a player who is being erased. One that
    /// is about to read its answer still learns whether the request was carried out.
    pub fn blank_requests(&self) -> rusqlite::Result<()> {
        self.run("DELETE FROM requests WHERE answer IS NULL AND expires <= ?", [self.stamp.now])?;
        let refused = Refusal::Mistake("the request was refused".into());
        let [done, refused] = [Ok(None), Err(refused)].map(|verdict: Verdict| to_json(&verdict));
        let blank = "UPDATE requests SET answer = iif(answer -> 'Err' IS NULL, ?, ?)
                     WHERE answer IS NOT NULL";
        self.run(blank, [done, refused]).map(drop)
    }
}

fn to_json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("it has no map and no float")
}

fn from_json<T: DeserializeOwned>(row: &Row<'_>) -> rusqlite::Result<T> {
    Ok(serde_json::from_str(row.get_ref(0)?.as_str()?).or(Err(FromSqlError::InvalidType))?)
}
