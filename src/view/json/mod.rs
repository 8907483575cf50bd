//! The JSON view: one object a line, with the view state and the events that have led to it.

mod message;
#[cfg(test)]
pub mod schema;
#[cfg(test)]
mod tests;

use serde::Serialize;

use super::event::Event;
use super::reply::Reply;
use super::state::ViewState;
use crate::hall::Refusal;
use crate::locale::Lang;
use message::{Message, Refused, Type};

/// News that came with a reply follows it, as an object of its own.
pub fn write(reply: &Reply, view_state: &ViewState, out: &mut String) {
    let events = reply.events.iter();
    if !reply.asked {
        return line(&Message::new(Type::News, events, view_state), out);
    }
    let is_news = |event: &&Event| matches!(event, Event::News(_));
    let answer = events.clone().filter(|event| !is_news(event));
    line(&Message::new(Type::Reply, answer, view_state), out);
    let news = events.filter(is_news);
    if news.clone().next().is_some() {
        line(&Message::new(Type::News, news, view_state), out);
    }
}

pub fn refusal(refusal: Refusal, lang: Lang, out: &mut String) {
    line(&Refused::new(refusal, lang), out);
}

fn line(object: &impl Serialize, out: &mut String) {
    out.push_str(&serde_json::to_string(object).expect("the protocol's keys are all strings"));
    out.push('\n');
}
