//! The JSON view: the protocol's messages, with words in the player's language.

mod compact;
#[cfg(test)]
mod tests;

use serde::Serialize;

use super::text::Writer;
use crate::hall::Refusal;
use crate::locale::Lang;
use crate::protocol::{Message, Refused, Type};
use crate::session::{Event, Reply, Scene};

/// One object a line. News that came with a reply follows it, as an object of its own.
pub fn write(reply: &Reply, scene: &Scene, out: &mut String) {
    let words = |event: &Event, out: &mut String| {
        let mut writer = Writer::flowing(out, scene.preferences.lang);
        match event {
            // Without the star that sets news apart among lines.
            Event::News(news) => writer.news(news),
            _ => writer.event(event),
        }
    };
    let mut tell = |r#type, is_told: fn(&Event) -> bool| {
        line(&Message::new(r#type, &reply.events, is_told, scene, &words), out);
    };
    if !reply.asked {
        return tell(Type::News, |_| true);
    }
    tell(Type::Reply, |event| !is_news(event));
    if reply.events.iter().any(is_news) {
        tell(Type::News, is_news);
    }
}

/// All that a caller with no seat is sent.
pub fn refusal(refusal: Refusal, lang: Lang, out: &mut String) {
    line(&Refused::new(refusal, &Writer::collect(lang, |writer| writer.refusal(refusal))), out);
}

fn is_news(event: &Event) -> bool {
    matches!(event, Event::News(_))
}

fn line(object: &impl Serialize, out: &mut String) {
    compact::write(object, out);
    out.push('\n');
}
