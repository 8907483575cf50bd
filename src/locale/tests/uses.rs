//! Finds where the server's and the page's code ask for messages.

use regex_lite::Regex;
use strum::VariantArray;

use super::Names;
use crate::command::{Topic, Verb};
use crate::testing::code_under;

pub struct Use {
    pub id: String,
    /// The variables that are given values.
    pub given: Names,
}

pub fn in_server() -> Vec<Use> {
    let (code, mut uses) = (code_under("src"), Vec::new());
    for call in calls(&code, r"\b(say|fact|text|message)!\(") {
        let mut arguments = call.iter().skip_while(|argument| !argument.starts_with('"'));
        let Some(id) = arguments.next() else { continue };
        uses.push(Use { id: id.trim_matches('"').into(), given: names(arguments.copied()) });
    }
    let verbs = Verb::VARIANTS.iter().map(|verb| format!("verb-{}", <&str>::from(verb)));
    let words = captures(&code, r#"\("(word-[a-z-]+)", "#).into_iter().chain(verbs);
    uses.extend(words.map(|id| Use { id, given: Names::new() }));
    uses
}

/// The ids of the help pages, each of which may use the variable `$codes`.
pub fn help_pages() -> Names {
    Topic::VARIANTS.iter().map(|topic| format!("help-{}", <&str>::from(topic))).collect()
}

/// The page's calls of `t` whose key is a string literal.
pub fn in_page() -> Vec<Use> {
    let (code, mut uses) = (code_under("web/js"), Vec::new());
    for call in calls(&code, r"\bt\(") {
        let values = call.get(1).map_or(Vec::new(), |object| arguments(&object[1..]));
        for key in captures(call[0], r#"(?:^|[^?]\? |: )"([\w-]+)""#) {
            uses.push(Use { id: format!("page-{key}"), given: names(values.iter().copied()) });
        }
    }
    uses
}

/// The ids that the page could make of its strings, as in `t(level)` and ``t(`${game}-about`)``.
pub fn within_pages_reach() -> Names {
    let code = code_under("web/js");
    let mut endings = captures(&code, r"\bt\(`\$\{[^}]+\}([\w-]+)`");
    endings.insert(String::new());
    let stems = captures(&code, r#""([\w-]+)""#);
    stems
        .iter()
        .flat_map(|stem| endings.iter().map(move |end| format!("page-{stem}{end}")))
        .collect()
}

fn captures(code: &str, pattern: &str) -> Names {
    Regex::new(pattern).unwrap().captures_iter(code).map(|found| found[1].into()).collect()
}

fn calls<'a>(code: &'a str, opening: &str) -> Vec<Vec<&'a str>> {
    Regex::new(opening)
        .unwrap()
        .find_iter(code)
        .map(|call| arguments(&code[call.end()..]))
        .collect()
}

/// Splits an argument list at its commas, up to the bracket that closes it.
fn arguments(code: &str) -> Vec<&str> {
    let (mut arguments, mut start, mut depth) = (Vec::new(), 0, 0);
    for (at, c) in code.char_indices() {
        match c {
            '(' | '[' | '{' => depth += 1,
            ')' | ']' | '}' if depth > 0 => depth -= 1,
            ',' | ')' | ']' | '}' if depth == 0 => {
                arguments.extend(Some(code[start..at].trim()).filter(|text| !text.is_empty()));
                if c != ',' {
                    break;
                }
                start = at + 1;
            }
            _ => {}
        }
    }
    arguments
}

/// The names of arguments that are written as `name`, `name = value` or `name: value`.
fn names<'a>(arguments: impl Iterator<Item = &'a str>) -> Names {
    arguments.filter_map(|text| text.split([' ', ':']).next()).map(String::from).collect()
}
