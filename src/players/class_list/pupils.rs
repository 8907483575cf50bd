//! Tells the pupils' rows from titles, headings and other classes.

use std::collections::BTreeMap;

use super::{
    Cause, Choices, Doubt, Line, List, Refused, Row, Unread, classes, columns, full_name, headings,
};
use crate::players::Class;

/// A heading is looked for among this many rows.
const TOP_ROWS: usize = 20;
const ROWS_OFFERED: usize = 8;

/// A row that seems to be a pupil's, with what it has in the columns of names.
struct Entry<'a> {
    row: &'a Row,
    text: String,
}

pub fn find(rows: &[Row], class: &Class, choices: &Choices) -> Result<List, Unread> {
    let (heading, body) = heading_and_body(rows, class, choices.first_row);
    if body.is_empty() {
        return Err(Refused::Empty.into());
    }

    let columns = columns::of_names(heading, body, &choices.columns).map_err(Unread::Doubt)?;
    let is_chosen = |row: &Row| choices.first_row == Some(row.number);
    let mut entries = Vec::from_iter(body.iter().map(|row| Entry::new(row, &columns)));
    // A printed list repeats its heading on each page.
    entries.retain(|Entry { row, text }| {
        !text.is_empty() && (is_chosen(row) || !headings::heads_names(text))
    });
    let others = classes::rows_outside(heading, body, class)?;
    entries.retain(|entry| !others.elsewhere.contains(&entry.row.number));
    if entries.is_empty() {
        return Err(Refused::Empty.into());
    } else if choices.first_row.is_none() && is_first_in_doubt(&entries, heading.is_some()) {
        let options = entries.iter().take(ROWS_OFFERED).map(|entry| entry.row.line());
        return Err(Unread::Doubt(Doubt::FirstRow(options.collect())));
    }

    // A title between pupils may begin another class.
    let titles = body.iter().filter(|row| is_title(row, class) && !is_chosen(row));
    let mut faults =
        BTreeMap::from_iter(titles.map(|row| (row.number, (row.line(), Cause::NoName))));
    let mut names = Vec::new();
    for Entry { row, text } in &entries {
        match full_name::read(text) {
            Ok(_) if others.unplaced.contains(&row.number) => {
                faults.entry(row.number).or_insert((row.line(), Cause::NoClass));
            }
            Ok(name) => names.push(name),
            Err(cause) => {
                faults.insert(row.number, (row.line(), cause));
            }
        }
    }
    if !faults.is_empty() {
        return Err(Refused::Lines(faults.into_values().collect()).into());
    }
    let is_left_out = |row: &&Row| entries.iter().all(|entry| entry.row.number != row.number);
    let left_out: Vec<Line> = rows.iter().filter(is_left_out).map(Row::line).collect();
    Ok(List { names, left_out })
}

/// Finds the heading, if there is one, and the rows between the titles and the footers.
fn heading_and_body<'a>(
    rows: &'a [Row],
    class: &Class,
    first_row: Option<usize>,
) -> (Option<&'a Row>, &'a [Row]) {
    let chosen_start =
        first_row.map(|first| rows.iter().take_while(|row| row.number < first).count());
    let heading_at = find_heading(&rows[..chosen_start.unwrap_or(rows.len())]);
    let start = chosen_start.unwrap_or_else(|| {
        let below = heading_at.map_or(0, |at| at + 1);
        below + rows[below..].iter().take_while(|row| is_title(row, class)).count()
    });
    // A word of titles, such as Kool (school), can be a surname too. So it makes a footer only below
    // a gap.
    let is_footer = |&at: &usize| {
        let is_set_apart = matches!(&rows[start..=at], [.., one, two, last]
            if two.number == one.number + 1 && last.number > two.number + 1);
        is_title(&rows[at], class)
            || (is_set_apart && first_words(&rows[at]).is_some_and(headings::has_a_word_of_titles))
    };
    let footers = (start + 1..rows.len()).rev().take_while(is_footer).count();
    (heading_at.map(|at| &rows[at]), &rows[start..rows.len() - footers])
}

fn is_title(row: &Row, class: &Class) -> bool {
    let has_one_cell = row.filled().count() == 1;
    is_about_staff(row)
        || (has_one_cell && row.filled().all(|cell| headings::is_title(cell, class)))
}

impl<'a> Entry<'a> {
    fn new(row: &'a Row, columns: &[usize]) -> Self {
        let cells = columns.iter().map(|&column| row.cell(column));
        Self { row, text: Vec::from_iter(cells.filter(|cell| !cell.is_empty())).join(" ") }
    }
}

/// Finds the first of the top rows that have the most headings. One is not enough to go by, since a
/// title can have a heading's word too.
fn find_heading(rows: &[Row]) -> Option<usize> {
    let weight = |row: &Row| {
        let roles = Vec::from_iter(row.filled().filter_map(headings::role));
        let is_heading = roles.len() > 1 || row.filled().any(headings::heads_names);
        is_heading.then(|| (roles.len(), row.filled().count()))
    };
    let top = rows.iter().take(TOP_ROWS).enumerate().rev();
    let weighed = top.filter_map(|(at, row)| Some((at, weight(row)?)));
    weighed.max_by_key(|&(_, weight)| weight).map(|(at, _)| at)
}

/// Only the row's first words count, since a later cell may name a pupil's teacher or a parent's
/// job.
fn is_about_staff(row: &Row) -> bool {
    first_words(row).is_some_and(headings::names_staff)
}

/// The first cell that is more than a number or a class.
fn first_words(row: &Row) -> Option<&str> {
    row.filled().find(|cell| cell.matches(char::is_alphabetic).count() > 1)
}

/// Whether the first entry is so unlike the rest that it may be a title or a heading in words that
/// `headings` does not know.
fn is_first_in_doubt(entries: &[Entry<'_>], has_heading: bool) -> bool {
    let [first, rest @ ..] = entries else { return false };
    // A title can have several rows, so a few others may be like the first.
    let stands_out = |test: &dyn Fn(&Entry<'_>) -> bool| {
        !rest.is_empty()
            && test(first)
            && 3 * rest.iter().filter(|it| test(it)).count() <= rest.len()
    };
    let has_words_over_numbers = (0..first.row.cells.len()).any(|column| {
        let has_no_digit = |entry: &Entry<'_>| !entry.row.cell(column).contains(char::is_numeric);
        !first.row.cell(column).is_empty() && stands_out(&has_no_digit)
    });
    if has_heading {
        return has_words_over_numbers;
    }
    let is_set_apart = matches!(rest, [second, third, ..]
        if second.row.number > first.row.number + 1 && third.row.number == second.row.number + 1);
    has_words_over_numbers
        || is_set_apart
        || stands_out(&|entry| headings::has_a_word_of_titles(&entry.text))
        || stands_out(&|entry| full_name::read(&entry.text) == Err(Cause::NoName))
        || stands_out(&|entry| entry.row.filled().count() == 1)
        || stands_out(&|entry| entry.text.starts_with(char::is_alphabetic))
        || stands_out(&|entry| entry.text.contains(char::is_numeric))
        || stands_out(&|entry| !entry.text.contains(char::is_lowercase))
        || stands_out(&|entry| {
            entry.text.split(' ').any(|word| word.starts_with(char::is_lowercase))
        })
        || (rest.len() > 1 && stands_out(&|entry| !entry.text.contains(char::is_whitespace)))
}
