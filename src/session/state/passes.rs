//! The passes that a player's browsers hold in place of the key.
//!
//! A pass ends when the key is replaced, and at `logout`. A registered player's also ends soon after its
//! last connection, unless the device is their own.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::players::{PASS_IDLE_TIMEOUT, Pass, StoredPass};
use crate::time::RunningTime;

/// Past this many, a pass on a shared computer ends, or else the oldest.
const MAX_PASSES: usize = 16;

/// The passes are part of the data file's format. The oldest comes first.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Passes(Arc<[IssuedPass]>);

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct IssuedPass {
    pub stub: StoredPass,
    pub device: Device,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Device {
    Own,
    /// The pass is on a shared computer, and the player is connected.
    InUse,
    /// The pass is on a shared computer, and ends at this time. A guest's does not, since a guest has no
    /// printed key to come back with.
    Until(RunningTime),
}

impl Passes {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Starts the timeout of the pass that is in use, since its connection has ended.
    pub fn release(&mut self, now: RunningTime) {
        self.change(|it| it.device == Device::InUse, Device::Until(now + PASS_IDLE_TIMEOUT));
    }

    pub fn find(&self, pass: Pass) -> Option<&IssuedPass> {
        self.0.iter().find(|issued| pass.fits(&issued.stub))
    }

    pub fn add(&mut self, issued: IssuedPass) {
        let mut all = self.0.to_vec();
        if all.len() >= MAX_PASSES {
            all.remove(all.iter().position(|it| it.device != Device::Own).unwrap_or(0));
        }
        all.push(issued);
        self.0 = all.into();
    }

    /// Keeps a pass on a shared computer from ending while it is in use.
    pub fn hold(&mut self, pass: Pass) {
        self.change(|it| it.device != Device::Own && pass.fits(&it.stub), Device::InUse);
    }

    pub fn end(&mut self, pass: Pass) {
        self.0 = self.0.iter().filter(|it| !pass.fits(&it.stub)).copied().collect();
    }

    fn change(&mut self, is_meant: impl Fn(&IssuedPass) -> bool, device: Device) {
        if self.0.iter().any(&is_meant) {
            let changed =
                |it: &IssuedPass| if is_meant(it) { IssuedPass { device, ..*it } } else { *it };
            self.0 = self.0.iter().map(changed).collect();
        }
    }
}
