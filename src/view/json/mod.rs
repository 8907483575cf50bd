//! The JSON view: the protocol's messages, with words in the player's language.

#[cfg(test)]
mod tests;

use serde::Serialize;

use super::text::Writer;
use crate::hall::Refusal;
use crate::locale::Lang;
use crate::session::{Event, Reply, ViewState};
use crate::view::protocol::{Message, Refused, Type};

/// One object a line. News that came with a reply follows it, as an object of its own.
pub fn write(reply: &Reply, view_state: &ViewState, out: &mut String) {
    let words = |event: &Event, out: &mut String| {
        let mut writer = Writer::flowing(out, view_state.preferences.lang);
        match event {
            // Without the star that sets news apart among lines.
            Event::News(news) => writer.news(news),
            _ => writer.event(event),
        }
    };
    let mut tell = |r#type, is_told: fn(&Event) -> bool| {
        line(&Message::new(r#type, &reply.events, is_told, view_state, &words), out);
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
    out.push_str(
        &serde_json::to_string(object).expect("the protocol's maps have strings for keys"),
    );
    out.push('\n');
}
