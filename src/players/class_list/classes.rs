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

/// The ways in which the rows' classes could be read from a list, the likeliest first.
struct Readings {
    of_classes: Vec<ClassByRow>,
    /// A column that is headed "group" may hold teams, and one headed "grade" may hold marks. So
    /// such a reading counts only if it names the class that is being added.
    of_groups: Vec<ClassByRow>,
}

/// Finds the rows that do not belong to `class`. Refuses a list that names only other classes.
pub fn rows_outside(heading: Option<&Row>, body: &[Row], class: &Class) -> Result<Others, Refused> {
    let readings = Readings::of(heading, body);
    let is_own = |name: &String| headings::names_class(name, class);
    let mut all_readings = readings.of_classes.iter().chain(&readings.of_groups);
    let Some(classes) = all_readings.find(|classes| classes.values().any(is_own)) else {
        let Some(classes) = readings.of_classes.first() else { return Ok(Others::default()) };
        let named = BTreeMap::from_iter(classes.values().map(|it| (class_label(it), &**it)));
        return Err(Refused::OtherClasses(excerpt(named.into_values())));
    };
    if classes.values().all(is_own) {
        return Ok(Others::default());
    }
    let rows = body.iter().map(|row| row.number);
    let others = rows.filter(|row| !classes.get(row).is_some_and(is_own));
    let (elsewhere, unplaced) = others.partition(|row| classes.contains_key(row));
    Ok(Others { elsewhere, unplaced })
}

impl Readings {
    fn of(heading: Option<&Row>, body: &[Row]) -> Self {
        let filled_columns = |role| {
            let mut all = heading.map_or_else(Vec::new, |row| columns::with_role(row, role));
            all.retain(|&column| labels(body, column).next().is_some());
            all
        };
        let mut class_columns = filled_columns(Role::Class);
        let group_columns = filled_columns(Role::Group);
        let two_columns =
            read_grade_and_section(body, &[&class_columns[..], &group_columns].concat());
        if class_columns.is_empty() {
            // With no heading to go by, a column is recognised by what it holds.
            let width = body.iter().map(|row| row.cells.len()).max().unwrap_or(0);
            class_columns
                .extend((0..width).filter(|&it| mostly(body, it, headings::is_like_a_class)));
        }
        let read = |column: usize| read_column(body, column);
        Self {
            of_classes: two_columns
                .into_iter()
                .chain(class_columns.into_iter().map(read))
                .collect(),
            of_groups: group_columns.into_iter().map(read).collect(),
        }
    }
}

/// Reads each row's class from two of these columns, if one has numbers and another single letters.
fn read_grade_and_section(body: &[Row], columns: &[usize]) -> Option<ClassByRow> {
    let first_with = |test| columns.iter().copied().find(|&column| mostly(body, column, test));
    let grade = first_with(|label| label.parse::<u8>().is_ok())?;
    let section = first_with(|label| label.len() == 1 && label.contains(char::is_alphabetic))?;
    let sections = read_column(body, section);
    let join = |(row, grade)| Some((row, format!("{grade} {}", sections.get(&row)?)));
    Some(read_column(body, grade).into_iter().filter_map(join).collect())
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
