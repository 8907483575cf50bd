//! Prometheus metrics.

use axum::extract::State;
use axum::http::header;
use axum::response::IntoResponse;
use prometheus_client::encoding::text::encode;

use prometheus_client::metrics::gauge::ConstGauge;
use prometheus_client::registry::{Registry, Unit};

use super::AppState;

const CONTENT_TYPE: &str = "application/openmetrics-text; version=1.0.0; charset=utf-8";

/// The hall does the counting, so each scrape fills a new registry with its figures.
pub async fn expose(State(shared): State<AppState>) -> impl IntoResponse {
    let (stats, metrics) = (shared.config.hall.stats(), shared.config.hall.metrics());
    let mut registry = Registry::with_prefix("treasured");
    for (name, help, value) in [
        ("uptime_seconds", "Time since the start", stats.uptime_seconds as usize),
        ("players", "Players who are connected", stats.players),
        ("parked_games", "Games that wait to be resumed", stats.parked_games),
        ("races", "Open rooms", stats.races),
        ("tables", "Tables that have results", stats.tables),
        ("store_failing", "1 while the data file cannot be written to", stats.store_failing.into()),
    ] {
        registry.register(name, help, ConstGauge::new(value));
    }
    for (name, help, counter) in [
        ("connections", "Players who were let in", &metrics.connections),
        ("refused", "Callers who were turned away", &metrics.turned_away),
        ("games_started", "Games that were started", &metrics.games_started),
        ("games_finished", "Games that were won or lost", &metrics.games_finished),
        ("moves", "Digs and steps", &metrics.moves),
    ] {
        registry.register(name, help, counter.clone());
    }
    let help = "Commands that were refused, by the error's code";
    registry.register("commands_refused", help, metrics.commands_refused.clone());
    for (name, help, histogram) in [
        ("answer", "Time from reading a command until its reply is ready", &metrics.answer_time),
        ("commit", "Time to store a batch of changes on the disk", &metrics.commit_time),
    ] {
        registry.register_with_unit(name, help, Unit::Seconds, histogram.clone());
    }
    let mut body = String::new();
    encode(&mut body, &registry).expect("a string takes any text");
    ([(header::CONTENT_TYPE, CONTENT_TYPE)], body)
}
