//! Who gets the host's rights: whoever has the token, or a pass that was issued for it.
//!
//! A browser holds a pass in place of the token. A pass ends when nobody uses it, and with the server.

use std::collections::VecDeque;
use std::sync::Arc;

use parking_lot::Mutex;
use sha2::{Digest, Sha256};
use subtle::ConstantTimeEq;
use unicode_normalization::UnicodeNormalization;

use super::throttle::{Denied, Guesser, Throttle};
use crate::limits::Meter;
use crate::players::{PASS_IDLE_TIMEOUT, TOKEN_LENGTH, random_token};
use crate::time::{Clock, RunningTime};

/// Past this many, the pass that was used longest ago ends.
const MAX_PASSES: usize = 64;

/// Hashes are compared, so the time that a comparison takes tells nothing of a pass.
type Hash = [u8; 32];

pub struct HostAccess {
    token: String,
    clock: Arc<Clock>,
    guesses: Throttle,
    state: Mutex<State>,
}

#[derive(Default)]
struct State {
    /// Each pass has the time at which it ends. The last one was used last.
    passes: VecDeque<(Hash, RunningTime)>,
    ticket: Option<Hash>,
}

impl HostAccess {
    pub(super) fn new(token: String, clock: Arc<Clock>) -> Self {
        Self { token, clock, guesses: Throttle::default(), state: Mutex::default() }
    }

    /// Checks the token or a pass. If it is right, the connection that has this meter is the host's.
    pub async fn check(&self, guess: &str, guesser: Guesser, meter: &Meter) -> Result<(), Denied> {
        let is_known = self.is_long_token(guess) || self.renew(guess);
        if !is_known {
            let check = || self.is_token(guess);
            let attempt = self.guesses.attempt(meter.share().address, guesser, check);
            meter.unless_ended(attempt).await.ok_or(Denied::TooMany)??;
        }
        meter.mark_as_host();
        Ok(())
    }

    /// A long token has nothing to fear from any rate of guesses, so anybody may ask this at will.
    pub fn is_long_token(&self, text: &str) -> bool {
        self.token.chars().count() >= TOKEN_LENGTH && self.is_token(text)
    }

    /// Nothing slows this check, so a player must not be able to ask it at will.
    pub fn is_token(&self, text: &str) -> bool {
        let [text, token] = [text, &self.token].map(|text| text.nfc().collect::<String>());
        text.as_bytes().ct_eq(token.as_bytes()).into()
    }

    pub fn issue(&self) -> String {
        let pass = random_token();
        let ends = self.clock.running() + PASS_IDLE_TIMEOUT;
        let passes = &mut self.state.lock().passes;
        if passes.len() == MAX_PASSES {
            passes.pop_front();
        }
        passes.push_back((hash(&pass), ends));
        pass
    }

    /// Tells whether the pass holds. If it does, it holds for its whole life from now.
    pub fn renew(&self, pass: &str) -> bool {
        let pass = hash(pass);
        let now = self.clock.running();
        let passes = &mut self.state.lock().passes;
        let found = passes.iter().position(|&(own, ends)| own == pass && now < ends);
        let Some(index) = found else { return false };
        passes.remove(index);
        passes.push_back((pass, now + PASS_IDLE_TIMEOUT));
        true
    }

    pub fn end(&self, pass: &str) {
        let pass = hash(pass);
        self.state.lock().passes.retain(|&(own, _)| own != pass);
    }

    /// A ticket buys one pass. A link has it in place of the token, since a browser remembers links.
    pub fn issue_ticket(&self) -> String {
        let ticket = random_token();
        self.state.lock().ticket = Some(hash(&ticket));
        ticket
    }

    pub fn spend_ticket(&self, ticket: &str) -> bool {
        self.state.lock().ticket.take_if(|own| *own == hash(ticket)).is_some()
    }
}

fn hash(secret: &str) -> Hash {
    Sha256::digest(secret).into()
}
