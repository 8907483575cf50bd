//! Events as data.

use serde_json::{Value, json};

use super::state::{self, game, kind, race, table};
use super::{coach, merged, remarks, text};
use crate::command::Lang;
use crate::game::{Kind, Outcome};
use crate::hall::{Doing, News, Presence};
use crate::page::Page;
use crate::session::{Event, RaceView, Stakes};

/// `None` for what the object around the events tells already.
pub fn event(event: &Event, lang: Lang) -> Option<Value> {
    let (name, data): (&str, Value) = match event {
        Event::Board(_) | Event::RaceProgress(_) | Event::Mistake(_) => return None,
        // These come often and for everybody, so they carry no words and no second copy.
        Event::Standings(_, ..=state::LIVE_ROWS) => return Some(json!({"event": "race_changed"})),
        Event::Welcome { motd } => ("welcome", json!({"motd": motd.as_deref()})),
        Event::Menu => ("menu", json!({})),
        Event::Help(topic) => ("help", json!({"topic": <&str>::from(topic)})),
        Event::Started { kind: started, stakes, resumed } => {
            let ranked = *stakes == Stakes::Ranked;
            let terms =
                json!({"ranked": ranked, "stakes": <&str>::from(stakes), "resumed": resumed});
            ("started", merged(kind(*started), terms))
        }
        Event::ResumeCode(code) => ("resume_code", json!({"code": code.to_string()})),
        Event::Played(played @ (Outcome::Treasure(_) | Outcome::Empty(..)), _) => {
            ("dig", outcome(*played))
        }
        Event::Played(played, _) => ("step", outcome(*played)),
        Event::Distances(distances) => ("distances", json!({"distances": distances})),
        Event::Marked(cell, marked) => {
            ("mark", json!({"row": cell.row, "col": cell.col, "marked": marked}))
        }
        Event::RoundWon(seen) => ("round_won", json!({"game": game(seen, false)})),
        Event::Finished { ending, score, .. } => {
            ("finished", json!({"result": ending.as_str(), "score": score}))
        }
        Event::SameBoard(deal) => {
            let seed = deal.seed().map(|seed| seed.to_string());
            ("same_board", json!({"command": deal.to_string(), "seed": seed}))
        }
        Event::Rank(rank) => ("rank", json!({"rank": rank})),
        Event::Table(top, own) => {
            ("table", merged(table(top), json!({"your_rank": own.and_then(|id| top.rank(id))})))
        }
        Event::Tables(tables) => ("tables", page("tables", tables, table)),
        Event::Who { page: players, own, with_addresses } => {
            ("who", page("players", players, |player| presence(player, *own, *with_addresses)))
        }
        Event::Races(races) => {
            let outside = |standings| RaceView { standings, own: None, is_opener: false };
            ("races", page("races", races, |standings| race(&outside(standings.clone()), 0)))
        }
        Event::RaceCode(code) => ("race_code", json!({"code": code.to_string()})),
        Event::Standings(view, most) => ("standings", race(view, *most)),
        Event::Place { place, of } => ("place", json!({"place": place, "racers": of})),
        Event::Replaying { at, of, .. } => ("replay", json!({"move": at, "moves": of})),
        Event::Odds(seen, odds) => ("odds", coach::odds(seen.grid(), odds)),
        Event::Hint(hint) => ("hint", coach::hint(hint)),
        Event::Review(_, review) => ("review", coach::review(review)),
        Event::Stats(stats) => ("stats", json!(stats)),
        Event::Bans(addresses) => ("bans", json!({"addresses": addresses})),
        Event::News(item) => return Some(news(item, lang)),
        Event::Remark(remark) => (remark.into(), remarks::fields(remark)),
        Event::Farewell(farewell) => ("farewell", json!({"reason": <&str>::from(farewell)})),
    };
    Some(worded(name, data, text(event, lang)))
}

pub fn news(news: &News, lang: Lang) -> Value {
    let (name, data) = match news {
        News::FirstPlace { name, kind, score, .. } => (
            "first_place",
            json!({"name": name.as_str(), "table": kind.to_string(), "score": score}),
        ),
        News::RaceOpened { name, kind, code, .. } => (
            "race_open",
            json!({"name": name.as_str(), "table": kind.to_string(), "code": code.to_string()}),
        ),
        News::Announcement(message) => ("announcement", json!({"message": &**message})),
    };
    worded(name, data, super::Writer::collect(lang, |writer| writer.news(news)))
}

pub fn outcome(outcome: Outcome) -> Value {
    let cell = outcome.cell();
    let mut data = json!({"row": cell.row, "col": cell.col, "outcome": outcome.as_str()});
    match outcome {
        Outcome::Empty(_, clue) => data["clue"] = clue.into(),
        Outcome::Diamond(_, number) => data["diamond"] = number.into(),
        _ => {}
    }
    data
}

fn worded(name: &str, data: Value, text: String) -> Value {
    let mut event = merged(json!({"event": name}), data);
    event["text"] = text.into();
    event
}

pub fn page<T>(key: &str, page: &Page<T>, item: impl Fn(&T) -> Value) -> Value {
    let mut data = json!({"page": page.number, "pages": page.pages, "total": page.total});
    data[key] = page.items.iter().map(item).collect();
    data
}

fn presence(Presence { who, doing }: &Presence, own: u64, with_address: bool) -> Value {
    let progress = |kind: Kind, score: u32, found: u16| {
        let (table, to_find) = (kind.to_string(), kind.to_find());
        json!({"table": table, "score": score, "found": found, "to_find": to_find})
    };
    let (activity, details) = match *doing {
        Doing::Nothing => ("menu", json!({})),
        Doing::Watching => ("watching", json!({})),
        Doing::Playing { kind, score, found } => ("playing", progress(kind, score, found)),
        Doing::Racing { code, kind, score, found } => {
            ("racing", merged(progress(kind, score, found), json!({"race": code.to_string()})))
        }
    };
    let mut player = json!({"id": who.id, "name": who.name.as_str(), "you": who.id == own, "activity": activity});
    if with_address {
        player["address"] = who.peer.ip().to_string().into();
    }
    merged(player, details)
}
