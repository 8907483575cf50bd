//! Checks the `.ftl` files against each other, and against the code that uses them.

mod uses;

use std::collections::{BTreeMap, BTreeSet};

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};

use super::*;

type Names = BTreeSet<String>;

/// What a message's own text refers to, without following the messages that it includes.
#[derive(Default)]
struct Mentions {
    variables: Names,
    messages: Names,
    has_selector: bool,
}

impl Mentions {
    fn pattern(&mut self, pattern: &Pattern<&str>) {
        for element in &pattern.elements {
            match element {
                PatternElement::Placeable { expression: Expression::Inline(inline) } => {
                    self.inline(inline)
                }
                PatternElement::Placeable {
                    expression: Expression::Select { selector, variants },
                } => {
                    self.has_selector = true;
                    self.inline(selector);
                    variants.iter().for_each(|variant| self.pattern(&variant.value));
                }
                PatternElement::TextElement { .. } => {}
            }
        }
    }

    fn inline(&mut self, inline: &InlineExpression<&str>) {
        match inline {
            InlineExpression::VariableReference { id } => _ = self.variables.insert(id.name.into()),
            InlineExpression::MessageReference { id, .. } => {
                _ = self.messages.insert(id.name.into())
            }
            _ => {}
        }
    }
}

/// A language's messages as its files have them, with no fallback to the default language.
struct File(BTreeMap<String, Mentions>);

impl File {
    fn of(lang: Lang) -> Self {
        let resource = fluent_syntax::parser::parse(lang.source())
            .unwrap_or_else(|(_, errors)| panic!("{lang:?}: {errors:?}"));
        let mut messages = BTreeMap::new();
        for entry in &resource.body {
            let Entry::Message(message) = entry else { continue };
            let (id, mut mentions) = (message.id.name, Mentions::default());
            mentions.pattern(message.value.as_ref().expect(id));
            assert!(messages.insert(id.into(), mentions).is_none(), "{lang:?} has {id} twice");
        }
        Self(messages)
    }

    fn all() -> Vec<(Lang, Self)> {
        Lang::ALL.iter().map(|&lang| (lang, Self::of(lang))).collect()
    }

    /// Whether the message, or one that it includes, chooses between forms.
    fn has_selector(&self, id: &str) -> bool {
        let message = &self.0[id];
        message.has_selector || message.messages.iter().any(|id| self.has_selector(id))
    }

    /// The variables of the message, and of the messages that it includes.
    fn variables(&self, id: &str) -> Names {
        let message = self.0.get(id).unwrap_or_else(|| panic!("a language lacks {id}"));
        let included = message.messages.iter().flat_map(|id| self.variables(id));
        included.chain(message.variables.clone()).collect()
    }
}

#[test]
fn every_language_has_the_messages_that_are_used_and_no_others() {
    let uses = uses::in_server().into_iter().chain(uses::in_page());
    let asked: Names = uses.map(|it| it.id).chain(uses::help_pages()).collect();
    let (original, reachable) = (File::of(Lang::default()), uses::within_pages_reach());
    for (lang, File(messages)) in File::all() {
        let included: Names = messages.values().flat_map(|it| it.messages.clone()).collect();
        let wanted = asked.iter().chain(&included).chain(original.0.keys());
        let missing: Vec<_> = wanted.filter(|id| !messages.contains_key(*id)).collect();
        assert!(missing.is_empty(), "{lang:?} lacks {missing:?}");

        let is_used = |id: &str| [&asked, &included, &reachable].iter().any(|ids| ids.contains(id));
        let unused: Vec<_> = messages.keys().filter(|id| !is_used(id)).collect();
        assert!(unused.is_empty(), "nothing uses {unused:?} of {lang:?}");
    }
}

/// A language may use more of what it is given than English does, for its grammar.
#[test]
fn every_language_has_the_variables_of_english_and_none_that_is_not_given() {
    let (original, files) = (File::of(Lang::default()), File::all());
    for (lang, file) in &files {
        for id in original.0.keys() {
            assert!(file.variables(id).is_superset(&original.variables(id)), "{lang:?}: {id}");
        }
        for id in uses::help_pages() {
            assert!(file.variables(&id).iter().all(|name| name == "codes"), "{lang:?}: {id}");
        }
    }
    for uses::Use { id, given } in uses::in_server().into_iter().chain(uses::in_page()) {
        let used: Names = files.iter().flat_map(|(_, file)| file.variables(&id)).collect();
        assert_eq!(used, given, "the variables of {id}, and what the code gives it");
    }
}

#[test]
fn a_help_page_has_as_many_rows_in_every_language() {
    for id in uses::help_pages() {
        let rows =
            |locale: &Locale| locale.fixed(&id).lines().filter(|line| line.contains("  ")).count();
        let counts: Vec<usize> = Locale::all().iter().map(rows).collect();
        assert!(counts.iter().all(|&count| count == counts[0]), "{id}: {counts:?}");
    }
}

#[test]
fn a_value_is_written_as_it_is() {
    for name in [" {$x} ", "007"] {
        assert!(text!(Lang::English, "event-name-set", name).contains(name));
    }
    assert_eq!(text!(Lang::English, "count-digs", count = u64::MAX), format!("{} digs", u64::MAX));
}

/// The page fills in templates by itself, and has no Fluent to choose a form.
#[test]
fn the_pages_texts_choose_no_forms() {
    for (lang, file) in File::all() {
        for id in file.0.keys().filter(|id| id.starts_with("page-")) {
            assert!(!file.has_selector(id), "{lang:?}: {id}");
        }
    }
}

#[test]
fn a_sign_on_the_board_is_one_ascii_character() {
    for lang in Locale::all() {
        let signs =
            [text!(lang, "sign-diamonds"), text!(lang, "sign-found"), text!(lang, "sign-guard")];
        assert!(signs.concat().is_ascii() && signs.map(str::len) == [5, 1, 1], "{signs:?}");
    }
}

#[test]
fn only_a_number_chooses_a_plural() {
    assert_eq!(text!(Lang::English, "count-digs", count = 1_u8), "1 dig");
    assert_eq!(text!(Lang::English, "count-digs", count = &1_usize), "1 dig");
    assert_eq!(text!(Lang::English, "count-digs", count = 10_000_u32), "10000 digs");
    assert_eq!(text!(Lang::English, "count-digs", count = "01"), "01 digs");
}

#[test]
fn a_language_is_one_byte_and_is_found_by_its_code() {
    assert_eq!(size_of::<Lang>(), 1);
    assert!(Lang::ALL.iter().all(|&lang| Lang::from_code(lang.code()) == Some(lang)));
    assert_eq!(Lang::from_code("eesti"), None);
}
