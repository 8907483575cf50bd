//! Finds the columns that hold the pupils' names.

use super::headings::{Role, role};
use super::{Doubt, Line, Row, excerpt, full_name};
use crate::players::fold;

/// A column is judged by this many of its cells.
const SAMPLED: usize = 30;
const CELLS_SHOWN: usize = 3;

/// Returns the columns of the names, in the order in which their cells are joined.
pub fn of_names(
    heading: Option<&Row>,
    body: &[Row],
    chosen: &[String],
) -> Result<Vec<usize>, Doubt> {
    let width = body.iter().map(|row| row.cells.len()).max().unwrap_or(0);
    let used = Vec::from_iter((0..width).filter(|&column| cells(body, column).next().is_some()));
    let likely = Vec::from_iter(used.iter().copied().filter(|&column| has_names(body, column)));
    let columns = match heading {
        _ if !chosen.is_empty() => chosen.iter().map(|it| find(it, heading, &used)).collect(),
        _ if used.len() == 1 => Some(used.clone()),
        Some(heading) => {
            by_heading(heading, body, &likely).filter(|_| width <= heading.cells.len())
        }
        None => (likely.len() == 1).then_some(likely),
    };
    let option = |&column: &usize| {
        let title = heading.map(|row| row.cell(column)).filter(|title| !title.is_empty());
        let shown = title.into_iter().chain(cells(body, column)).take(CELLS_SHOWN);
        Line { number: column + 1, text: excerpt(shown) }
    };
    columns.ok_or_else(|| Doubt::Columns(used.iter().map(option).collect()))
}

pub fn with_role(heading: &Row, wanted: Role) -> Vec<usize> {
    (0..heading.cells.len()).filter(|&column| role(heading.cell(column)) == Some(wanted)).collect()
}

/// Finds the one column that the teacher means by a heading or a number.
fn find(typed: &str, heading: Option<&Row>, used: &[usize]) -> Option<usize> {
    let is_meant = |&column: &usize| match typed.trim().parse::<usize>() {
        Ok(number) => number == column + 1,
        Err(_) => heading.is_some_and(|row| fold(row.cell(column)) == fold(typed.trim())),
    };
    let meant = Vec::from_iter(used.iter().copied().filter(is_meant));
    (meant.len() == 1).then(|| meant[0])
}

/// Picks the columns by their headings, if these agree with the `likely` ones, whose cells look
/// like names.
fn by_heading(heading: &Row, body: &[Row], likely: &[usize]) -> Option<Vec<usize>> {
    // One heading may stand over two columns, or a comma may have split the names.
    if likely.iter().any(|&column| heading.cell(column).is_empty()) {
        return None;
    }
    let [whole, first, last] =
        [Role::Name, Role::FirstName, Role::LastName].map(|role| with_role(heading, role));
    let includes_last_name = |name: usize, last: usize| {
        let has_it =
            |row: &Row| row.cell(name).contains(' ') && row.cell(name).contains(row.cell(last));
        body.iter().all(has_it)
    };
    let columns = match (&whole[..], &first[..], &last[..]) {
        (_, &[first], &[last]) => vec![first, last],
        (&[name], [], &[last]) if includes_last_name(name, last) => vec![name],
        // Beside a surname, `Name` and `Adı` mean the first name.
        (&[name], [], &[last]) => vec![name, last],
        (&[name], [], []) => vec![name],
        ([], &[only], []) | ([], [], &[only]) if likely == [only] => vec![only],
        _ => return None,
    };
    columns.iter().all(|column| likely.contains(column)).then_some(columns)
}

/// Whether at least half of the column's first cells could be names.
fn has_names(body: &[Row], column: usize) -> bool {
    let is_name = |cell: &&str| full_name::read(cell).is_ok_and(|name| name.len() > 1);
    let sample = Vec::from_iter(cells(body, column).take(SAMPLED));
    2 * sample.iter().copied().filter(is_name).count() >= sample.len()
}

fn cells(body: &[Row], column: usize) -> impl Iterator<Item = &str> {
    body.iter().map(move |row| row.cell(column)).filter(|cell| !cell.is_empty())
}
