//! The JSON view. Every field is written out by hand here, because each one is promised:
//! docs/protocol.md lists them.

mod coach;
mod events;
mod remarks;
mod state;
#[cfg(test)]
mod tests;

use serde_json::{Value, json};

pub use events::page;
pub use state::table;

use state::race;

use super::text::Writer;
use crate::command::Lang;
use crate::hall::Refusal;
use crate::session::{Event, Prompt, Reply, Scene, Stage};

/// One object a line. News that came with a reply follows it, as an object of its own.
pub fn write(reply: &Reply, scene: &Scene, out: &mut String) {
    let is_news = |event: &&Event| reply.asked && matches!(event, Event::News(_));
    let (news, own): (Vec<&Event>, Vec<&Event>) = reply.events.iter().partition(is_news);
    let mut line = |kind: &str, events: &[&Event]| {
        out.push_str(&object(kind, events, scene).to_string());
        out.push('\n');
    };
    line(if reply.asked { "reply" } else { "news" }, &own);
    if !news.is_empty() {
        line("news", &news);
    }
}

/// All that a caller with no seat is sent.
pub fn refusal(refusal: Refusal, lang: Lang) -> String {
    let message = Writer::collect(lang, |writer| writer.refusal(refusal));
    json!({"type": "news", "error": {"code": refusal.as_str(), "message": message}, "events": []})
        .to_string()
}

fn object(kind: &str, events: &[&Event], scene: &Scene) -> Value {
    let lang = scene.preferences.lang;
    let error = events.iter().find_map(|event| match event {
        Event::Mistake(mistake) => {
            Some(json!({"code": mistake.code(), "message": text(event, lang)}))
        }
        _ => None,
    });
    let (watching, replay) = match &scene.stage {
        Stage::Watching(name) => (name.as_ref().map(|name| name.as_str()), None),
        Stage::Replaying { name, at, of } => {
            (None, Some(json!({"name": name.as_str(), "move": at, "moves": of})))
        }
        _ => (None, None),
    };
    let ranked = scene.stage == Stage::Playing { ranked: true };
    json!({
        "type": kind,
        "error": error,
        "question": question(scene.prompt),
        "events": events.iter().filter_map(|event| events::event(event, lang)).collect::<Value>(),
        "name": scene.name.as_str(),
        "lang": lang.code(),
        "activity": <&str>::from(&scene.stage),
        "to_move": matches!(scene.prompt, Prompt::Dig | Prompt::Step),
        "resume_code": scene.resume_code.map(|code| code.to_string()),
        "game": scene.board.as_ref().map(|seen| state::game(seen, ranked)),
        "race": scene.race.as_ref().map(|view| race(view, state::LIVE_ROWS)),
        "watching": watching,
        "replay": replay,
    })
}

fn question(prompt: Prompt) -> Option<&'static str> {
    match prompt {
        Prompt::Size(_) => Some("size"),
        Prompt::Variant => Some("variant"),
        Prompt::Name => Some("name"),
        Prompt::Again => Some("again"),
        Prompt::Confirm => Some("confirm"),
        _ => None,
    }
}

fn text(event: &Event, lang: Lang) -> String {
    Writer::collect(lang, |writer| writer.event(event))
}

/// Adds the fields of one object to another.
fn merged(mut object: Value, more: Value) -> Value {
    if let (Value::Object(object), Value::Object(more)) = (&mut object, more) {
        object.extend(more);
    }
    object
}
