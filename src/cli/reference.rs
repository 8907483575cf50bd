//! Generates the manual's pages of settings and of the shell's commands.

use clap::{Arg, Command};

use super::settings::variable_name;
use crate::server::keys::{KEYS, Key, Value};
use crate::testing::{NOTICE, assert_generated, markdown_row};

const SETTINGS_INTRODUCTION: &str = "\
A setting can be given in three ways. These all start players in Estonian:

    treasured --lang et
    TREASURED_LANG=et treasured
    echo 'lang = \"et\"' > my.toml && treasured --config my.toml

A flag overrides a variable, and a variable overrides the file. Without `--config`, the file is
`config/treasured.toml` under the working folder. Root reads `/etc/treasured/treasured.toml` in its place,
if that exists. [Ours](../../config/treasured.toml) shows every key. An unknown key or a bad value stops
the start. Times such as `30m` are read in any letter case.
";

const SHELL_INTRODUCTION: &str = "\
With no command, `treasured` serves. Every command also takes [the settings](settings.md), and has to be
given the server's `data-dir`. Add `--help` to any of them to read its part of this page.
";

/// Splits a help text such as `Store nothing [default: false]` into its two parts.
fn split_default(about: &str) -> (&str, &str) {
    let parts = about.strip_suffix(']').and_then(|about| about.split_once(" [default: "));
    parts.unwrap_or((about, ""))
}

fn setting_row(key: &Key) -> String {
    let (about, default) = split_default(key.about);
    let default = if default.is_empty() && key.value == Value::Switch { "false" } else { default };
    let names = format!("`{}`<br>`{}`", key.name, variable_name(key));
    markdown_row([&names, about, key.form, default])
}

fn argument_row(argument: &Arg) -> String {
    let mut words = Vec::from_iter(argument.get_long().map(|name| format!("--{name}")));
    if argument.get_action().takes_values() {
        let choices = argument.get_possible_values();
        words.push(match &choices[..] {
            [] => argument.get_value_names().unwrap().join(" "),
            _ => Vec::from_iter(choices.iter().map(|it| it.get_name())).join("|"),
        });
    }
    let mut help = argument.get_help().unwrap().to_string();
    for default in argument.get_default_values() {
        help += &format!(" [default: {}]", default.display());
    }
    markdown_row([&*format!("`{}`", words.join(" ")), &help])
}

/// Writes a section for each command under `parent`, whose name is `path`.
fn describe_subcommands(parent: &Command, path: &str, page: &mut String) {
    for command in parent.get_subcommands().filter(|it| !it.is_hide_set()) {
        let path = format!("{path} {}", command.get_name());
        *page += &format!("\n## {path}\n\n{}.\n", command.get_about().unwrap());
        let arguments = command.get_arguments().filter(|it| !it.is_hide_set());
        let rows = String::from_iter(arguments.map(argument_row));
        if !rows.is_empty() {
            *page += &format!("\n| argument | meaning |\n|---|---|\n{rows}");
        }
        if let Some(more) = command.get_after_help() {
            *page += &format!("\n```text\n{more}\n```\n");
        }
        describe_subcommands(command, &path, page);
    }
}

#[test]
fn the_generated_page_of_settings_is_fresh() {
    let head = "| setting and variable | meaning | takes | default |\n|---|---|---|---|\n";
    let rows = String::from_iter(KEYS.iter().map(setting_row));
    let page = format!("<!-- {NOTICE} -->\n\n# Settings\n\n{SETTINGS_INTRODUCTION}\n{head}{rows}");
    assert_generated("docs/reference/settings.md", &page);
}

#[test]
fn the_generated_page_of_shell_commands_is_fresh() {
    let mut page = format!("<!-- {NOTICE} -->\n\n# Commands in the shell\n\n{SHELL_INTRODUCTION}");
    describe_subcommands(&super::command(), "treasured", &mut page);
    assert_generated("docs/reference/shell.md", &page);
}
