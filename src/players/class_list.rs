//! Reads a list of names, one a line, as a teacher's editor or spreadsheet has saved it.

use std::collections::{HashMap, HashSet};

use super::{Class, Key, Member, Name, NameError, fold};

pub const MAX_BYTES: usize = 1 << 20;
const SEPARATORS: [char; 4] = [',', ';', '\t', '|'];
/// Folded. A first line that is made of these is no pupil.
const HEADING_WORDS: &str = "name names first last full surname pupil pupils student students \
    player players class list nimi nimed eesnimi perekonnanimi opilane opilased opilase klass ja \
    nimekiri ad adi soyad soyadi isim ogrenci ogrenciler sinif sinifi listesi";

#[derive(Debug, PartialEq, Eq)]
pub enum Refused {
    Empty,
    TooLarge,
    Workbook,
    Encoding { line: usize },
    Lines(Vec<Fault>),
}

#[derive(Debug, PartialEq, Eq)]
pub struct Fault {
    pub line: usize,
    pub text: String,
    pub cause: Cause,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    Heading,
    Columns,
    OpenQuote,
    Twice { first: usize },
    Taken,
    Name(NameError),
}

/// All of the names, or else what is wrong, line by line.
pub fn read(bytes: &[u8], class: &Class, members: &[Member]) -> Result<Vec<Name>, Refused> {
    let taken: HashSet<String> = members.iter().map(|member| member.name.key()).collect();
    let (mut names, mut faults, mut lines_by_key) = (Vec::new(), Vec::new(), HashMap::new());
    for (number, line) in (1usize..).zip(decode(bytes)?.lines()) {
        // A spreadsheet writes out empty columns that have once been touched.
        let line = line.trim_matches(|c: char| c.is_whitespace() || SEPARATORS.contains(&c));
        let checked = only_cell(line).and_then(|cell| {
            if cell.trim().is_empty() {
                return Ok(None);
            } else if names.is_empty() && faults.is_empty() && is_heading(&cell, class) {
                return Err(Cause::Heading);
            }
            let name = fit(&cell).map_err(Cause::Name)?;
            match *lines_by_key.entry(name.key()).or_insert(number) {
                first if first != number => Err(Cause::Twice { first }),
                _ if taken.contains(&name.key()) => Err(Cause::Taken),
                _ => Ok(Some(name)),
            }
        });
        match checked {
            Ok(name) => names.extend(name),
            Err(cause) => faults.push(Fault { line: number, text: line.into(), cause }),
        }
    }
    match (faults.is_empty(), names.is_empty()) {
        (true, false) => Ok(names),
        (true, true) => Err(Refused::Empty),
        (false, _) => Err(Refused::Lines(faults)),
    }
}

/// With `\n` between lines. Another encoding is not guessed, since a wrong name is for good.
fn decode(bytes: &[u8]) -> Result<String, Refused> {
    if bytes.starts_with(b"PK\x03\x04") {
        return Err(Refused::Workbook);
    } else if bytes.len() > MAX_BYTES {
        return Err(Refused::TooLarge);
    }
    let text = String::from_utf8_lossy(bytes).replace("\r\n", "\n").replace('\r', "\n");
    match text.lines().position(|line| line.contains(['\0', char::REPLACEMENT_CHARACTER])) {
        Some(at) => Err(Refused::Encoding { line: at + 1 }),
        None => Ok(text.trim_start_matches('\u{feff}').into()),
    }
}

fn only_cell(line: &str) -> Result<String, Cause> {
    let inside = line.strip_prefix('"').and_then(|rest| rest.strip_suffix('"'));
    match inside.filter(|inside| !inside.replace("\"\"", "").contains('"')) {
        Some(inside) => Ok(inside.replace("\"\"", "\"")),
        None if line.contains(SEPARATORS) => Err(Cause::Columns),
        None if line.matches('"').count() % 2 == 1 => Err(Cause::OpenQuote),
        None => Ok(line.into()),
    }
}

fn is_heading(cell: &str, class: &Class) -> bool {
    let (cell, class) = (fold(cell), class.key());
    let known = || HEADING_WORDS.split(' ').chain(class.split(' '));
    let mut words = cell.split([' ', '_', ':', '.', '/']).filter(|word| !word.is_empty());
    ["sep=", "```", "# "].iter().any(|start| cell.starts_with(start))
        || words.all(|word| known().any(|known| known == word))
}

fn fit(cell: &str) -> Result<Name, NameError> {
    let name = Name::claimable(cell)?;
    if Key::may_be_in(name.as_str()) { Err(NameError::Secret) } else { Ok(name) }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::locale::Lang;
    use crate::view::text::Writer;

    fn names(bytes: &[u8]) -> Result<Vec<String>, String> {
        let names = read(bytes, &Class::trusted("7B"), &[]).map_err(|refused| {
            Writer::collect(Lang::English, |writer| writer.refused_list(&refused))
        })?;
        Ok(names.iter().map(Name::to_string).collect())
    }

    #[test]
    fn a_list_is_read_however_it_was_saved() {
        for list in [
            "Tõnu Kask\nAda",
            "\u{feff}Tõnu Kask\r\n\r\nAda\r\n",
            "Tõnu Kask\rAda\r",
            "  \" To\u{303}nu \u{a0}Kask \" \n\"\"\n\t\"Ada\"\n",
            "Tõnu Kask;;\n;;\nAda;;\n",
        ] {
            assert_eq!(names(list.as_bytes()).unwrap(), ["Tõnu Kask", "Ada"], "{list:?}");
        }
        assert_eq!(names(br#""Kask, ""Ace""""#).unwrap(), [r#"Kask, "Ace""#]);
    }

    #[test]
    fn a_fault_is_told_with_its_line_and_cause() {
        for (list, line, cause) in [
            (&b"Ada\nBob,7B"[..], 2, "several columns"),
            (b"\"Ada\";\"7B\"", 1, "several columns"),
            (b"Ada\n\nAD\xc3\x81", 3, "Line 1 has this name too"),
            (b"Ada\r\nT\xf5nu", 2, "not UTF-8"),
            (b"\xff\xfeA\0d\0a\0", 1, "not UTF-8"),
            (b"Ada\n\"Bob", 2, "not closed"),
            (b"Ada\nJo", 2, "3 to 20"),
            (b"guest-7", 1, "pass for a guest"),
            (b"7KQ2-M9XW-TD4F", 1, "looks like a key"),
            (b"\nFull name\nAda", 2, "heading"),
            (b"Class 7b:\nAda", 1, "heading"),
            (b"Ad\nAda", 1, "heading"),
            (b"```csv\nAda", 1, "heading"),
        ] {
            let fault = names(list).unwrap_err();
            assert!(fault.starts_with(&format!("line {line}")) && fault.contains(cause), "{fault}");
        }
    }
}
