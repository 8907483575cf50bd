//! `treasured players add`: registers the pupils of a class list.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use clap::{ArgAction, ArgMatches, Command, value_parser};

use super::{class_named, confirm, counted, describe_class, print_keys};
use crate::cli::args::{self, flag};
use crate::cli::context::Context;
use crate::cli::error::Result;
use crate::cli::requests;
use crate::locale::Lang;
use crate::players::Key;
use crate::players::class_list::{self, Choices, Doubt, Line, List, Plan, Unread};
use crate::stderr::tell;
use crate::store::Enrolment;
use crate::view::text::Writer;

const MAX_ROWS_TOLD: usize = 20;

pub fn command() -> Command {
    Command::new("add").about("Register a class list, and print each key").args([
        args::file("Text, CSV, xlsx or ods; - is standard input"),
        flag("column", "COLUMN")
            .action(ArgAction::Append)
            .value_delimiter(',')
            .help("The column of names, by heading or number. Several are joined, like 3,2"),
        flag("first-row", "NUMBER")
            .value_parser(value_parser!(usize))
            .help("The row of the first pupil"),
        flag("sheet", "NAME").help("The workbook's sheet"),
        args::switch("programs")
            .help("Make a class of programs, which are ranked apart from people"),
    ])
}

pub fn run(flags: &ArgMatches, class: &str, context: &Context<'_>) -> Result {
    // A class may be added before the server has ever run.
    let members = match context.data_file()?.try_exists() {
        Ok(false) => Vec::new(),
        _ => context.read(|database| Ok(database.members()?))?,
    };
    let class = class_named(class, &members)?;
    let are_programs = flags.get_flag("programs");
    let is_new = !members.iter().any(|member| member.is_in(&class));
    if are_programs && !is_new && !class.is_of_programs(&members) {
        return Err(
            format!("class {class} has people. Give the programs a class of their own").into()
        );
    }
    let file = args::given_file(flags);
    let bytes =
        contents(file).map_err(|error| format!("cannot read {}: {error}", file.display()))?;
    let choices = Choices {
        sheet: flags.get_one("sheet").cloned(),
        columns: flags.get_many("column").into_iter().flatten().cloned().collect(),
        first_row: flags.get_one("first-row").copied(),
    };
    let List { names, left_out } = class_list::read(&bytes, &class, &choices).map_err(explain)?;
    if !left_out.is_empty() {
        let told = &left_out[..left_out.len().min(MAX_ROWS_TOLD)];
        tell(&format!("Rows that are left out: {}{}", left_out.len(), numbered(told)));
    }

    let Plan { mut newcomers, present } = Plan::new(names, &class, &members);
    for newcomer in &mut newcomers {
        newcomer.is_program |= are_programs;
    }
    if !present.is_empty() {
        let names =
            Vec::from_iter(present.iter().map(|member| member.full_name_or_name())).join(", ");
        tell(&format!(
            "Already in class {class}: {names}.\nThey keep their keys, and `players reset` makes \
             new ones. To add a namesake, list the name once for each pupil who has it."
        ));
    }
    let names = Vec::from_iter(newcomers.iter().map(|it| (it.name.as_str(), &*it.full_name)));
    let keys = Key::several(names.len());
    if names.is_empty() {
        // A script that reads the output still gets a table, with no rows.
        return print_keys(&names, &keys, context);
    }
    let as_what = if newcomers.iter().any(|it| it.is_program) { ", as programs" } else { "" };
    let addition = format!("{} to {}{as_what}", counted(&names), describe_class(&class, &members));
    confirm(&names, &format!("Add {addition}?"))?;
    requests::enrol(Enrolment::of_a_class(class, &newcomers, &keys), context)?;
    print_keys(&names, &keys, context)?;
    let folder = context.folder()?;
    let folder = folder.display();
    tell(&format!("Added {addition}, in {folder}. The keys cannot be shown again."));
    Ok(())
}

fn explain(unread: Unread) -> String {
    let why = match unread {
        Unread::Refused(refused) => {
            Writer::collect(Lang::English, |writer| writer.refused_list(&refused))
        }
        Unread::Doubt(Doubt::Sheet(names)) => {
            format!("Which sheet has the class? Name it with --sheet:\n  {}", names.join("\n  "))
        }
        Unread::Doubt(Doubt::Columns(columns)) => format!(
            "Which column has the names? Give its number with --column. If first and last names \
             are apart, give both, like --column 2,1:{}",
            numbered(&columns)
        ),
        Unread::Doubt(Doubt::FirstRow(rows)) => format!(
            "The first of these rows may be a title or a heading. Give the number of the first \
             pupil's row with --first-row:{}",
            numbered(&rows)
        ),
    };
    format!("nobody has been added.\n{why}")
}

fn numbered(lines: &[Line]) -> String {
    lines.iter().map(|Line { number, text }| format!("\n{number:>4}  {text}")).collect()
}

/// Reads the list. It stops one byte past the limit, which is enough to tell that a list is too
/// large.
fn contents(file: &Path) -> io::Result<Vec<u8>> {
    let source: Box<dyn Read> =
        if file == Path::new("-") { Box::new(io::stdin()) } else { Box::new(File::open(file)?) };
    let mut bytes = Vec::new();
    source.take(class_list::MAX_BYTES as u64 + 1).read_to_end(&mut bytes).map(|_| bytes)
}
