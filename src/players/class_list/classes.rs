//! Which class each row of a list is in.

use std::collections::{BTreeMap, HashSet};

use super::headings::{self, Role, class_label};
use super::{Refused, Row, columns, excerpt};
use crate::players::Class;

/// The rows that are not the class's own, by their numbers.
#[derive(Default)]
pub struct Others {
    pub elsewhere: HashSet<usize>,
    /// In a list of several classes, these name none.
    pub unplaced: HashSet<usize>,
}

/// The class of each row that has one, by the row's number.
type Reading = BTreeMap<usize, String>;

pub fn others(heading: Option<&Row>, body: &[Row], class: &Class) -> Result<Others, Refused> {
    let headed = |role| {
        let all = heading.map_or_else(Vec::new, |row| columns::with_role(row, role));
        Vec::from_iter(all.into_iter().filter(|&column| labels(body, column).next().is_some()))
    };
    let (mut of_classes, of_groups) = (headed(Role::Class), headed(Role::Group));
    let first_with = |test: fn(&str) -> bool| {
        of_classes.iter().chain(&of_groups).copied().find(|&column| mostly(body, column, test))
    };
    let grade = first_with(|label| label.parse::<u8>().is_ok());
    let section = first_with(|label| label.len() == 1 && label.contains(char::is_alphabetic));
    if of_classes.is_empty() {
        let width = body.iter().map(|row| row.cells.len()).max().unwrap_or(0);
        of_classes.extend((0..width).filter(|&it| mostly(body, it, headings::is_like_a_class)));
    }

    let pair = grade.zip(section).map(|(grade, section)| {
        let sections = read(body, section);
        let join = |(row, grade)| Some((row, format!("{grade} {}", sections.get(&row)?)));
        read(body, grade).into_iter().filter_map(join).collect()
    });
    let certain =
        Vec::from_iter(pair.into_iter().chain(of_classes.iter().map(|&it| read(body, it))));
    // A group may be a team and a grade a mark, so these count only if they name the class.
    let possible = Vec::from_iter(of_groups.iter().map(|&column| read(body, column)));
    let is_own = |name: &String| headings::names_class(name, class);
    match (certain.iter().chain(&possible).find(|it| it.values().any(is_own)), certain.first()) {
        (Some(reading), _) if !reading.values().all(is_own) => {
            let rows = body.iter().map(|row| row.number);
            let others = rows.filter(|row| !reading.get(row).is_some_and(is_own));
            let (elsewhere, unplaced) = others.partition(|row| reading.contains_key(row));
            Ok(Others { elsewhere, unplaced })
        }
        (None, Some(reading)) => {
            let named = BTreeMap::from_iter(reading.values().map(|it| (class_label(it), &**it)));
            Err(Refused::OtherClasses(excerpt(named.into_values())))
        }
        _ => Ok(Others::default()),
    }
}

/// Merged cells are exported with their text in the first row only. A column that repeats itself
/// was not merged, so a gap in it says nothing.
fn read(body: &[Row], column: usize) -> Reading {
    let is_merged = Vec::from_iter(labels(body, column)).windows(2).all(|two| two[0] != two[1]);
    let mut above = None;
    let class_of = |row: &Row| {
        let own = Some(row.cell(column)).filter(|cell| !class_label(cell).is_empty());
        above = own.map(String::from).or(above.take().filter(|_| is_merged));
        Some((row.number, above.clone()?))
    };
    body.iter().filter_map(class_of).collect()
}

fn mostly(body: &[Row], column: usize, test: fn(&str) -> bool) -> bool {
    let labels = Vec::from_iter(labels(body, column));
    2 * labels.iter().filter(|label| test(label)).count() > labels.len()
}

/// A heading that is repeated on each page has no label.
fn labels(body: &[Row], column: usize) -> impl Iterator<Item = String> {
    body.iter().map(move |row| class_label(row.cell(column))).filter(|label| !label.is_empty())
}
