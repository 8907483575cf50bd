//! A process that starts a session of its own is not killed with the program that has started it.
//! Linux can hand such orphans to this process, which then kills them.

#[cfg(target_os = "linux")]
use rustix::process::{self, Pid, Signal, WaitOptions};

/// Dropping this kills each child that this process has gained since it was made. It belongs on the
/// main thread, to which orphans are given.
pub struct Orphans {
    /// A shell that turns into this process by `exec` leaves it its own children.
    #[cfg(target_os = "linux")]
    inherited: Vec<Pid>,
}

#[cfg(not(target_os = "linux"))]
impl Orphans {
    pub fn adopt() -> Self {
        Self {}
    }
}

#[cfg(target_os = "linux")]
impl Orphans {
    pub fn adopt() -> Self {
        process::set_child_subreaper(Some(process::getpid())).ok();
        Self { inherited: children() }
    }
}

#[cfg(target_os = "linux")]
impl Drop for Orphans {
    fn drop(&mut self) {
        // The children of a process that is killed are the next round's orphans.
        loop {
            let mut killed = children();
            killed.retain(|&child| {
                !self.inherited.contains(&child)
                    && process::kill_process(child, Signal::KILL).is_ok()
            });
            if killed.is_empty() {
                return;
            }
            for child in killed {
                process::waitpid(Some(child), WaitOptions::empty()).ok();
            }
        }
    }
}

#[cfg(target_os = "linux")]
fn children() -> Vec<Pid> {
    let listed = std::fs::read_to_string("/proc/thread-self/children").unwrap_or_default();
    listed.split_whitespace().filter_map(|id| Pid::from_raw(id.parse().ok()?)).collect()
}
