//! What a browser holds in place of the host's token. A pass ends when nobody uses it, and with the server.

use std::collections::VecDeque;

use parking_lot::Mutex;
use sha2::{Digest, Sha256};

use crate::players::{PASS_LIFE, random_token};
use crate::time::{Clock, RunningTime};

/// Past this many, the pass that was used longest ago ends.
const MAX_PASSES: usize = 64;

/// Hashes are compared, so the time that a comparison takes tells nothing of a pass.
type Hash = [u8; 32];

#[derive(Default)]
pub struct HostPasses(Mutex<State>);

#[derive(Default)]
struct State {
    /// Each pass has the time at which it ends. The last one was used last.
    passes: VecDeque<(Hash, RunningTime)>,
    ticket: Option<Hash>,
}

impl HostPasses {
    pub fn issue(&self, clock: &Clock) -> String {
        let (pass, passes) = (random_token(), &mut self.0.lock().passes);
        if passes.len() == MAX_PASSES {
            passes.pop_front();
        }
        passes.push_back((hash(&pass), clock.running() + PASS_LIFE));
        pass
    }

    /// Tells whether the pass holds. If it does, it holds for its whole life from now.
    pub fn renew(&self, pass: &str, clock: &Clock) -> bool {
        let (pass, now, passes) = (hash(pass), clock.running(), &mut self.0.lock().passes);
        let place = passes.iter().position(|&(own, ends)| own == pass && now < ends);
        let holds = place.and_then(|place| passes.remove(place)).is_some();
        passes.extend(holds.then_some((pass, now + PASS_LIFE)));
        holds
    }

    pub fn end(&self, pass: &str) {
        let pass = hash(pass);
        self.0.lock().passes.retain(|&(own, _)| own != pass);
    }

    /// A ticket buys one pass. A link has it in place of the token, since a browser remembers links.
    pub fn issue_ticket(&self) -> String {
        let ticket = random_token();
        self.0.lock().ticket = Some(hash(&ticket));
        ticket
    }

    pub fn spend_ticket(&self, ticket: &str) -> bool {
        self.0.lock().ticket.take_if(|own| *own == hash(ticket)).is_some()
    }
}

fn hash(secret: &str) -> Hash {
    Sha256::digest(secret).into()
}
