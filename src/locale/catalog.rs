//! One language's messages, as a Fluent bundle.

use std::collections::HashMap;
use std::sync::{Arc, LazyLock};

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use fluent_syntax::ast::Entry;

use super::{Lang, Message};

/// The default language defines which messages exist, and supplies any that another one lacks.
static DEFAULT_RESOURCE: LazyLock<Arc<FluentResource>> =
    LazyLock::new(|| parse(Lang::default().source()));

pub struct Locale {
    code: &'static str,
    bundle: FluentBundle<Arc<FluentResource>>,
    /// Each message's text by its id, with each variable written as `{$name}`.
    templates: HashMap<&'static str, String>,
}

impl Locale {
    /// Makes the locale of the language `code` from the text of its `.ftl` files.
    pub fn new(code: &'static str, source: &str) -> Self {
        let mut bundle = FluentBundle::new_concurrent(vec![code.parse().unwrap_or_default()]);
        // A terminal would show the Unicode marks that Fluent puts around each value.
        bundle.set_use_isolating(false);
        bundle.set_formatter(Some(|value, _| format_integer(value)));
        bundle.add_resource_overriding(DEFAULT_RESOURCE.clone());
        bundle.add_resource_overriding(parse(source));

        let mut locale = Self { code, bundle, templates: HashMap::new() };
        for id in message_ids() {
            // Fluent writes a variable that has no value as `{$name}`.
            let template = locale.format(Message { id, values: &[] });
            locale.templates.insert(id, template);
        }
        locale
    }

    pub fn code(&self) -> &'static str {
        self.code
    }

    /// The text of a message that has no variables.
    pub fn fixed(&self, id: &str) -> &str {
        self.templates.get(id).unwrap_or_else(|| unknown(id))
    }

    /// Every message's id and text, with each variable as `{$name}`, for the page to fill in.
    pub fn templates(&self) -> impl Iterator<Item = (&str, &str)> {
        message_ids().map(|id| (id, self.templates[id].as_str()))
    }

    pub fn format(&self, message: Message<'_>) -> String {
        let mut text = String::new();
        self.write(message, &mut text);
        text
    }

    pub fn write(&self, Message { id, values }: Message<'_>, out: &mut String) {
        let pattern = self.bundle.get_message(id).and_then(|message| message.value());
        let pattern = pattern.unwrap_or_else(|| unknown(id));
        let arguments: FluentArgs<'_> = values.iter().copied().collect();
        // The errors are ignored, because the tests check each use's variables against the files.
        self.bundle.write_pattern(out, pattern, Some(&arguments), &mut Vec::new()).ok();
    }
}

/// Fluent would format a whole number as a float. That gives the same text, but it is slow enough
/// to matter for the target of a move's CPU.
fn format_integer(value: &FluentValue<'_>) -> Option<String> {
    let FluentValue::Number(number) = value else { return None };
    let integer = number.value as u64;
    (integer as f64 == number.value).then(|| integer.to_string())
}

/// Skips any message that does not parse. The tests make sure that there is none.
fn parse(source: &str) -> Arc<FluentResource> {
    let resource = FluentResource::try_new(source.into());
    Arc::new(resource.unwrap_or_else(|(parsed_part, _errors)| parsed_part))
}

fn message_ids() -> impl Iterator<Item = &'static str> {
    DEFAULT_RESOURCE.entries().filter_map(|entry| match entry {
        Entry::Message(message) => Some(message.id.name),
        _ => None,
    })
}

fn unknown(id: &str) -> ! {
    panic!("there is no message {id}")
}
