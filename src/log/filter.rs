//! Which events are logged: `RUST_LOG`, and the setting `log-moves`.

use tracing::level_filters::LevelFilter;
use tracing_subscriber::filter::Targets;

use crate::hall::MOVES_LOG_TARGET;

/// Builds the filter. `RUST_LOG` may have been set for another program, so a part that is not for
/// this one is ignored, and a complaint about it is returned.
pub fn read(rust_log: &str, with_moves: bool) -> (Targets, Vec<String>) {
    let (mut filter, mut complaints) = (Targets::new().with_default(LevelFilter::INFO), Vec::new());
    for part in rust_log.split(',').map(str::trim).filter(|part| !part.is_empty()) {
        let is_ours = |target: &str| target.split("::").next() == Some(env!("CARGO_CRATE_NAME"));
        let (target, typed) = part.split_once('=').unwrap_or((part, "trace"));
        match (level(part), level(typed.trim())) {
            (Some(level), _) => filter = filter.with_default(level),
            (_, Some(level)) if is_ours(target.trim()) => {
                filter = filter.with_target(target.trim(), level)
            }
            _ => complaints.push(format!(
                "{part:?} in RUST_LOG is ignored. It takes a level, like warn or treasured=info"
            )),
        }
    }
    if !with_moves {
        filter = filter.with_target(MOVES_LOG_TARGET, LevelFilter::OFF);
    }
    (filter.with_target(super::PANIC_TARGET, LevelFilter::ERROR), complaints)
}

fn level(typed: &str) -> Option<LevelFilter> {
    match &*typed.to_ascii_lowercase() {
        "warning" => Some(LevelFilter::WARN),
        "" => None,
        other => other.parse().ok(),
    }
}

#[cfg(test)]
mod tests {
    use tracing::Level;

    use super::*;

    #[test]
    fn a_filter_is_understood_or_complained_of_and_never_hides_a_panic() {
        for (typed, has_play, has_warnings, complaints) in [
            ("", true, true, 0),
            ("info,", true, true, 0),
            (" Warning ", false, true, 0),
            ("treasured=warn", false, true, 0),
            ("error,treasured", true, true, 0),
            ("off", false, false, 0),
            ("myapp=debug", true, true, 1),
            ("loud,treasured=", true, true, 2),
            ("warn,myapp=debug", false, true, 1),
        ] {
            let (filter, told) = read(typed, true);
            let lets = |level: Level| filter.would_enable("treasured::hall", &level);
            let got = (lets(Level::INFO), lets(Level::WARN), told.len());
            assert_eq!(got, (has_play, has_warnings, complaints), "{typed:?}");
            assert!(filter.would_enable(super::super::PANIC_TARGET, &Level::ERROR), "{typed:?}");
        }
    }
}
