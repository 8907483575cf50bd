//! Prometheus metrics. None has a label, so no client can add a series.

use axum::extract::State;
use axum::http::header;
use axum::response::IntoResponse;

use super::Shared;

const CONTENT_TYPE: &str = "application/openmetrics-text; version=1.0.0; charset=utf-8";

pub async fn expose(State(shared): State<Shared>) -> impl IntoResponse {
    let stats = shared.config.hall.stats();
    let gauges = [
        ("uptime_seconds", "Time since the start", stats.uptime_seconds as usize),
        ("players", "Players who are connected", stats.players),
        ("parked_games", "Games that wait to be resumed", stats.parked_games),
        ("races", "Open rooms", stats.races),
        ("tables", "Tables that have results", stats.tables),
        ("store_failing", "1 while the data file cannot be written to", stats.store_failing.into()),
    ];
    let counters = [
        ("connections", "Players who were let in", stats.connections),
        ("refused", "Callers who were turned away", stats.refused),
        ("games_started", "Games that were started", stats.games_started),
        ("games_finished", "Games that were won or lost", stats.games_finished),
        ("moves", "Digs and steps", stats.moves),
    ];
    let gauges = gauges.map(|(name, help, value)| metric(name, help, ("gauge", ""), value as u64));
    let counters =
        counters.map(|(name, help, value)| metric(name, help, ("counter", "_total"), value));
    ([(header::CONTENT_TYPE, CONTENT_TYPE)], gauges.concat() + &counters.concat() + "# EOF\n")
}

fn metric(name: &str, help: &str, (kind, suffix): (&str, &str), value: u64) -> String {
    let name = format!("treasured_{name}");
    format!("# HELP {name} {help}.\n# TYPE {name} {kind}\n{name}{suffix} {value}\n")
}
