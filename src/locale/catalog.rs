//! One language's messages, prepared for writing.

use std::sync::{Arc, LazyLock};

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};
use fluent_syntax::ast::Entry;
use smol_str::SmolStr;

use super::{Id, Lang, Message};

type Bundle = FluentBundle<Arc<FluentResource>>;

/// It says which messages there are, and stands in for any that a language lacks.
static ORIGINAL: LazyLock<Arc<FluentResource>> = LazyLock::new(|| read(Lang::default().source()));

pub struct Locale {
    code: &'static str,
    bundle: Bundle,
    /// In the order of [`ids`].
    messages: Vec<Prepared>,
}

struct Prepared {
    /// With each variable as `{$name}`.
    template: String,
    /// Fluent takes half a microsecond for a message, which is too much for a move. So it is left
    /// only those that choose between forms.
    pieces: Option<Vec<Piece>>,
}

enum Piece {
    Text(SmolStr),
    Variable(SmolStr),
}

impl Locale {
    pub fn new(code: &'static str, source: &str) -> Self {
        let mut bundle = Bundle::new_concurrent(vec![code.parse().unwrap_or_default()]);
        // A terminal would show the marks that isolate a value.
        bundle.set_use_isolating(false);
        bundle.add_resource_overriding(ORIGINAL.clone());
        bundle.add_resource_overriding(read(source));
        let messages = ids().map(|id| Prepared::new(&bundle, id)).collect();
        Self { code, bundle, messages }
    }

    pub fn code(&self) -> &'static str {
        self.code
    }

    /// A message that has no variables.
    pub fn fixed(&self, id: &Id<'_>) -> &str {
        &self.messages[id.position()].template
    }

    /// Every message's id and text, with each variable as `{$name}`.
    pub fn templates(&self) -> impl Iterator<Item = (&str, &str)> {
        ids().zip(&self.messages).map(|(id, message)| (id, &*message.template))
    }

    pub fn format(&self, message: Message<'_>) -> String {
        let mut text = String::new();
        self.write(message, &mut text);
        text
    }

    pub fn write(&self, message: Message<'_>, out: &mut String) {
        let Some(pieces) = &self.messages[message.id.position()].pieces else {
            return self.resolve(message, out);
        };
        for piece in pieces {
            match piece {
                Piece::Text(text) => out.push_str(text),
                Piece::Variable(name) => {
                    // Names are so short that comparing them in place beats `==`, which is a call.
                    let is_it = |it: &str| it.len() == name.len() && it.bytes().eq(name.bytes());
                    if let Some((_, value)) = message.values.iter().find(|(it, _)| is_it(it)) {
                        value.write(out);
                    }
                }
            }
        }
    }

    pub(super) fn resolve(&self, Message { id, values }: Message<'_>, out: &mut String) {
        let values = values.iter().map(|&(name, value)| (name, value.for_fluent())).collect();
        resolve(&self.bundle, id.name(), &values, out);
    }

    #[cfg(test)]
    pub(super) fn is_in_pieces(&self, id: &str) -> bool {
        self.messages[position(id)].pieces.is_some()
    }
}

impl Prepared {
    fn new(bundle: &Bundle, id: &str) -> Self {
        // Given no values, Fluent writes each variable as `{$name}`, and counts it as an error.
        // A variable that chooses a form is an error too, but leaves no such hole.
        let mut template = String::new();
        let errors = resolve(bundle, id, &FluentArgs::new(), &mut template);
        let pieces = (errors == template.matches("{$").count()).then(|| cut(&template));
        Self { template, pieces }
    }
}

fn cut(mut template: &str) -> Vec<Piece> {
    let text = |text: &str| (!text.is_empty()).then(|| Piece::Text(text.into()));
    let mut pieces = Vec::new();
    while let Some((before, hole)) = template.split_once("{$")
        && let Some((name, after)) = hole.split_once('}')
    {
        pieces.extend(text(before));
        pieces.push(Piece::Variable(name.into()));
        template = after;
    }
    pieces.extend(text(template));
    pieces
}

/// Returns the number of errors.
fn resolve(bundle: &Bundle, id: &str, values: &FluentArgs<'_>, out: &mut String) -> usize {
    let mut errors = Vec::new();
    if let Some(pattern) = bundle.get_message(id).and_then(|message| message.value()) {
        bundle.write_pattern(out, pattern, Some(values), &mut errors).ok();
    }
    errors.len()
}

/// What does not parse is left out. The tests allow none of that.
fn read(source: &str) -> Arc<FluentResource> {
    Arc::new(FluentResource::try_new(source.into()).unwrap_or_else(|(rest, _)| rest))
}

fn ids() -> impl Iterator<Item = &'static str> {
    ORIGINAL.entries().filter_map(|entry| match entry {
        Entry::Message(message) => Some(message.id.name),
        _ => None,
    })
}

pub(super) fn position(id: &str) -> usize {
    ids().position(|known| known == id).unwrap_or_else(|| panic!("there is no message {id}"))
}
