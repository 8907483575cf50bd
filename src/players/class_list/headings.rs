//! Recognises titles and headings by their words, in English, Estonian and Turkish.

use crate::players::{Class, fold};

// Each of these is a list of folded words, with spaces between them.
const NAME: &str = "name names fullname studentname nimi nimed taisnimi ad adi isim ismi isimler \
    adsoyad adisoyadi";
const PUPIL: &str = "pupil pupils student students learner learners player players child \
    opilane opilased opilase opilaste ogrenci ogrenciler ogrencinin ogrencileri";
const FIRST: &str = "first given firstname givenname forename forenames ees eesnimi eesnimed";
/// These say which name is meant, as in `Last name`.
const LAST: &str = "last family";
const SURNAME: &str = "surname lastname familyname perenimi perekonnanimi soyad soyadi soyisim";
const CLASS: &str = "class form klass klassi paralleel sinif sinifi sube subesi";
const GROUP: &str = "grade year group section ruhm grup grubu";
const TITLE: &str =
    "list roster register total page nimekiri kokku leht liste listesi toplam sayfa";
const FILLER: &str = "full and of the ja ve tam";
const SCHOOL: &str = "school college academy kool pohikool keskkool gumnaasium okul okulu ilkokulu \
    ortaokulu lisesi";
const STAFF: &str = "teacher headteacher tutor principal opetaja klassijuhataja klassiopetaja \
    juhendaja direktor ogretmen ogretmeni mudur muduru";
const KNOWN: [&str; 9] = [NAME, PUPIL, FIRST, LAST, SURNAME, CLASS, GROUP, TITLE, FILLER];
/// People have these names too, so one of them alone makes no heading.
const ALSO_NAMES: &str = "adi ismi first given ees last family child player";

/// What a column holds, by its heading.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Role {
    Name,
    FirstName,
    LastName,
    Class,
    /// It may hold the class, a part of its name, or something else.
    Group,
}

pub fn role(cell: &str) -> Option<Role> {
    let words = words(cell);
    let has = |list: &str| words.iter().any(|word| is_in(word, list));
    if !words.iter().all(|word| is_known(word)) || has(TITLE) {
        None
    } else if has(CLASS) || has(GROUP) {
        // `Last year` is not a class, and `Name and class` is more than one.
        let has_more_than_class =
            has(FIRST) || has(LAST) || has(SURNAME) || (has(NAME) && has(FILLER));
        (!has_more_than_class).then_some(if has(CLASS) { Role::Class } else { Role::Group })
    } else if has(LAST) || has(SURNAME) {
        let is_whole = has(FIRST) || (has(SURNAME) && has(NAME));
        Some(if is_whole { Role::Name } else { Role::LastName })
    } else if has(FIRST) {
        Some(Role::FirstName)
    } else {
        (has(NAME) || has(PUPIL)).then_some(Role::Name)
    }
}

/// Whether this heads a column of names, and can be nobody's name itself.
pub fn heads_names(cell: &str) -> bool {
    matches!(role(cell), Some(Role::Name | Role::FirstName | Role::LastName))
        && !is_in(&cell.to_lowercase(), ALSO_NAMES)
}

/// Whether the cell is a title or a footer, such as `7B`, `7.b klass`, `Class list 2026/27` or
/// `Total: 24`.
pub fn is_title(cell: &str, class: &Class) -> bool {
    let (known, others): (Vec<String>, Vec<String>) =
        words(cell).into_iter().partition(|word| is_known(word));
    let is_code = |word: &String| word.len() == 1 || word.starts_with(|c: char| c.is_ascii_digit());
    let has_title_word = has_any(&known, &[CLASS, GROUP, TITLE]);
    is_like_a_class(&others.concat())
        || names_class(cell, class)
        || (has_title_word && others.iter().all(is_code))
}

/// Whether a label is one or two digits and a letter, such as `7b` or `12a`.
pub fn is_like_a_class(label: &str) -> bool {
    let letters = label.trim_start_matches(|c: char| c.is_ascii_digit());
    letters.len() == 1 && (2..=3).contains(&label.len())
}

pub fn names_staff(cell: &str) -> bool {
    has_any(&words(cell), &[STAFF])
}

pub fn has_a_word_of_titles(cell: &str) -> bool {
    let words = words(cell);
    has_any(&words, &KNOWN) || has_any(&words, &[SCHOOL, STAFF])
}

/// Whether the text names this class, as `7.b`, `7/B` and `7. b klass` all name 7B.
pub fn names_class(text: &str, class: &Class) -> bool {
    let label = class_label(text);
    !label.is_empty() && label == class_label(class.as_str())
}

/// Reduces a class's name to what tells it from others: `7. b klass` becomes `7b`.
pub fn class_label(text: &str) -> String {
    words(text).into_iter().filter(|word| !is_in(word, CLASS) && !is_in(word, GROUP)).collect()
}

/// Splits a cell into folded words, so that `StudentName`, `student_name` and `Student-Name` give
/// the same two. A long text gives none, since it is no heading.
fn words(cell: &str) -> Vec<String> {
    const MAX_BYTES: usize = 200;
    if cell.len() > MAX_BYTES {
        return Vec::new();
    }
    let mut spaced = String::new();
    let mut last = ' ';
    for c in cell.replace("'s", "").chars() {
        if last.is_lowercase() && c.is_uppercase() {
            spaced.push(' ');
        }
        spaced.push(c);
        last = c;
    }
    let folded = fold(&spaced);
    let words = folded.split(|c: char| !c.is_alphanumeric());
    words.filter(|word| !word.is_empty()).map(String::from).collect()
}

fn is_known(word: &str) -> bool {
    KNOWN.iter().any(|list| is_in(word, list))
}

fn has_any(words: &[String], lists: &[&str]) -> bool {
    words.iter().any(|word| lists.iter().any(|list| is_in(word, list)))
}

fn is_in(word: &str, list: &str) -> bool {
    list.split(' ').any(|listed| listed == word)
}
