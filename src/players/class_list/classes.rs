//! Finds which class each row is in, for a list that has several.
//!
//! The class may be in one column, or in two, as a grade and a section.

use std::collections::{BTreeMap, HashSet};

use super::headings::{self, Role, class_label};
use super::{Refused, Row, columns, excerpt};
use crate::players::Class;

/// The rows that are not the class's own, by their numbers.
#[derive(Default)]
pub struct Others {
    /// These rows name another class.
    pub elsewhere: HashSet<usize>,
    /// These rows name no class, although the list has several.
    pub unplaced: HashSet<usize>,
}

/// The class of each row that has one, by the row's number.
type ClassByRow = BTreeMap<usize, String>;

pub fn others(heading: Option<&Row>, body: &[Row], class: &Class) -> Result<Others, Refused> {
    let columns_with = |role| {
        let all = heading.map_or_else(Vec::new, |row| columns::with_role(row, role));
        Vec::from_iter(all.into_iter().filter(|&column| labels(body, column).next().is_some()))
    };
    let mut class_columns = columns_with(Role::Class);
    let group_columns = columns_with(Role::Group);
    let first_with = |test: fn(&str) -> bool| {
        class_columns
            .iter()
            .chain(&group_columns)
            .copied()
            .find(|&column| mostly(body, column, test))
    };
    let grade = first_with(|label| label.parse::<u8>().is_ok());
    let section = first_with(|label| label.len() == 1 && label.contains(char::is_alphabetic));
    if class_columns.is_empty() {
        let width = body.iter().map(|row| row.cells.len()).max().unwrap_or(0);
        class_columns.extend((0..width).filter(|&it| mostly(body, it, headings::is_like_a_class)));
    }

    let grade_and_section = grade.zip(section).map(|(grade, section)| {
        let sections = read_column(body, section);
        let join = |(row, grade)| Some((row, format!("{grade} {}", sections.get(&row)?)));
        read_column(body, grade).into_iter().filter_map(join).collect()
    });
    let certain = Vec::from_iter(
        grade_and_section.into_iter().chain(class_columns.iter().map(|&it| read_column(body, it))),
    );
    // A group may be a team, and a grade may be a mark, so these columns count only if they name
    // the class.
    let possible = Vec::from_iter(group_columns.iter().map(|&column| read_column(body, column)));
    let is_own = |name: &String| headings::names_class(name, class);
    let naming_own = certain.iter().chain(&possible).find(|classes| classes.values().any(is_own));
    match (naming_own, certain.first()) {
        (Some(classes), _) if !classes.values().all(is_own) => {
            let rows = body.iter().map(|row| row.number);
            let others = rows.filter(|row| !classes.get(row).is_some_and(is_own));
            let (elsewhere, unplaced) = others.partition(|row| classes.contains_key(row));
            Ok(Others { elsewhere, unplaced })
        }
        (None, Some(classes)) => {
            let named = BTreeMap::from_iter(classes.values().map(|it| (class_label(it), &**it)));
            Err(Refused::OtherClasses(excerpt(named.into_values())))
        }
        _ => Ok(Others::default()),
    }
}

/// Reads each row's class from one column.
///
/// Merged cells are exported with their text in the first row only, so an empty cell takes the
/// class above it. A column that repeats a class in the next row was not merged, so its gaps stay
/// empty.
fn read_column(body: &[Row], column: usize) -> ClassByRow {
    let is_merged = Vec::from_iter(labels(body, column)).windows(2).all(|two| two[0] != two[1]);
    let mut above = None;
    let class_of = |row: &Row| {
        let own = Some(row.cell(column)).filter(|cell| !class_label(cell).is_empty());
        above = own.map(String::from).or(above.take().filter(|_| is_merged));
        Some((row.number, above.clone()?))
    };
    body.iter().filter_map(class_of).collect()
}

/// Whether more than half of the column's labels pass the `test`.
fn mostly(body: &[Row], column: usize, test: fn(&str) -> bool) -> bool {
    let labels = Vec::from_iter(labels(body, column));
    2 * labels.iter().filter(|label| test(label)).count() > labels.len()
}

/// The column's class labels. A heading that is repeated on each page has none, and is skipped.
fn labels(body: &[Row], column: usize) -> impl Iterator<Item = String> {
    body.iter().map(move |row| class_label(row.cell(column))).filter(|label| !label.is_empty())
}
