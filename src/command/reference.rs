//! Generates the manual's page of commands from the game's own help.

use strum::VariantArray;

use super::{Topic, Verb};
use crate::locale::{Lang, Locale, Message, Value};
use crate::testing::{NOTICE, assert_generated, markdown_row};

const INTRODUCTION: &str = "\
These are the pages of `help` in the game. Letter case, accents and extra spaces do not matter, and a
mistake costs nothing. `3 4`, `3,4`, `3;4` and `(3, 4)` are the same cell, and `10x10, 5` is a size.
[The rules](rules.md) and [the host's tools](host-tools.md) have the details.
";

/// A line of a help page is a paragraph, or a command and its meaning with two spaces between them.
fn help_page(topic: Topic) -> String {
    let name = <&str>::from(topic);
    let values = &[("codes", Value::Text(Lang::CODES))];
    let help =
        <&Locale>::from(Lang::English).format(Message { id: &format!("help-{name}"), values });
    let lines = Vec::from_iter(help.lines().filter(|line| !line.is_empty()));
    let row = |line: &&str| {
        let (command, meaning) = line.split_once("  ").unwrap();
        markdown_row([&*format!("`{command}`"), meaning.trim_start()])
    };
    let block = |lines: &[&str]| match lines {
        [paragraph] if !paragraph.contains("  ") => format!("\n{paragraph}\n"),
        rows => format!(
            "\n| command | what it does |\n|---|---|\n{}",
            String::from_iter(rows.iter().map(row))
        ),
    };
    let blocks = lines.chunk_by(|above, below| above.contains("  ") && below.contains("  "));
    format!("\n## help {name}\n{}", String::from_iter(blocks.map(block)))
}

fn spellings() -> String {
    let row = |first: &str, cell: &dyn Fn(&Locale) -> String| {
        let cells = Vec::from_iter(Locale::all().iter().map(cell));
        markdown_row([first].into_iter().chain(cells.iter().map(String::as_str)))
    };
    let mut table = row("example", &|it| it.code().into()) + &row("---", &|_| "---".into());
    for verb in Verb::VARIANTS {
        table += &row(&format!("`{}`", verb.example()), &|it| it.fixed(&verb.message_id()).into());
    }
    let note =
        "Every spelling works in every language. The Estonian and Turkish ones are model-written.";
    format!("\n## Spellings\n\n{note}\n\n{table}")
}

#[test]
fn the_generated_page_of_commands_is_fresh() {
    let pages = String::from_iter(Topic::VARIANTS.iter().copied().map(help_page));
    let page = format!(
        "<!-- {NOTICE} -->\n\n# Commands in the game\n\n{INTRODUCTION}{pages}{}",
        spellings()
    );
    assert_generated("docs/reference/commands.md", &page);
}
