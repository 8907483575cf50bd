//! The JSON view: the protocol's messages, with words in the player's language.

#[cfg(test)]
mod tests;

use std::io;

use serde::Serialize;
use serde_json::ser::{CompactFormatter, Formatter, Serializer};

use super::text::Writer;
use crate::command::Lang;
use crate::hall::Refusal;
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

/// Lends the buffer out as bytes, so that UTF-8 is checked once and not at every token.
fn line(object: &impl Serialize, out: &mut String) {
    let mut bytes = std::mem::take(out).into_bytes();
    let mut serializer = Serializer::with_formatter(&mut bytes, SmallNumbers);
    object.serialize(&mut serializer).expect("the protocol has only strings as keys");
    bytes.push(b'\n');
    *out = String::from_utf8(bytes).expect("JSON is UTF-8");
}

/// Most of a reply is a board's clues. With a fixed length, each is written without a call.
struct SmallNumbers;

impl Formatter for SmallNumbers {
    fn write_u8<W: io::Write + ?Sized>(&mut self, out: &mut W, number: u8) -> io::Result<()> {
        match number {
            0..10 => out.write_all(&[b'0' + number]),
            10..100 => out.write_all(&[b'0' + number / 10, b'0' + number % 10]),
            _ => CompactFormatter.write_u8(out, number),
        }
    }
}
