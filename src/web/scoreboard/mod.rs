//! `/scores` is the [`Wall`] as a page for a projector.
//!
//! Long lists are cut into pages here. The browser sizes them and turns them.

mod bracket;
mod duel;

use askama::Template;
use axum::extract::State;
use axum::http::StatusCode;
use axum::response::Html;

use super::serving::render;
use super::visitor::Visitor;
use super::{AppState, invitation};
use crate::view::wall::{Labels, MainCard, RoundCard, Subject, Table, Wall};

const LINES_A_PAGE: usize = 40;
/// While a tournament runs, its table and its pairings share the card.
const ROWS_A_PAGE: usize = 24;
const PAIRINGS_A_PAGE: usize = 16;
/// An announcement with more characters than this takes several pages.
const NEWS_COLUMNS: usize = 140;

#[derive(Template)]
#[template(path = "scoreboard/page.html")]
struct Scoreboard {
    wall: Wall,
    labels: Labels,
    news_pages: Vec<String>,
    bracket: Vec<RoundCard>,
}

pub async fn page(
    State(shared): State<AppState>,
    visitor: Visitor,
) -> Result<Html<String>, StatusCode> {
    let meter = visitor.meter.clone();
    let snapshot = shared.config.hall.clone().wall_snapshot().await;
    let html = move || {
        let wall = Wall {
            invitation: invitation::for_visitor(&shared, &visitor),
            ..Wall::new(&shared.config.hall, &snapshot, shared.config.lang)
        };
        let news = wall.news.iter().flat_map(|item| textwrap::wrap(item, NEWS_COLUMNS));
        let news_pages = news.map(String::from).collect();
        let labels = Labels::new(wall.lang);
        let bracket =
            if wall.is_bracket { bracket::columns(&wall.rounds, &labels) } else { Vec::new() };
        Scoreboard { wall, labels, news_pages, bracket }.render().ok()
    };
    render(&meter, html).await.map(Html)
}

/// A knock-out shows no table, so it has room for twice as many.
fn pairings_a_page(wall: &Wall) -> usize {
    if wall.is_bracket { 2 * PAIRINGS_A_PAGE } else { PAIRINGS_A_PAGE }
}

fn class_of(table: &Table) -> &'static str {
    match table.subject {
        Subject::Daily => "daily",
        Subject::TopTen => "table",
        Subject::Ranking(ranking) => ranking.into(),
    }
}
