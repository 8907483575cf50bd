use std::io::{Cursor, Read, Write};

use zip::write::SimpleFileOptions;
use zip::{ZipArchive, ZipWriter};

use super::*;
use crate::ids::PlayerId;
use crate::locale::Lang;
use crate::players::{Member, Name};
use crate::view::text::Writer;

const XLSX: &[u8] = include_bytes!("../../../tests/fixtures/class-list.xlsx");
const ODS: &[u8] = include_bytes!("../../../tests/fixtures/class-list.ods");
const SHEET: &str = "xl/worksheets/sheet1.xml";
const PUPILS: [&str; 2] = ["Liis Kuusk", "Tõnu Kask"];

fn class() -> Class {
    Class::trusted("7B")
}

fn names(list: impl AsRef<[u8]>) -> Result<Vec<String>, Unread> {
    chosen(list, Choices::default())
}

fn chosen(list: impl AsRef<[u8]>, choices: Choices) -> Result<Vec<String>, Unread> {
    read(list.as_ref(), &class(), &choices).map(|list| list.names)
}

/// The archive, with `old` replaced by `new` in one of its parts.
fn edited(archive: &[u8], part: &str, old: &str, new: &str) -> Vec<u8> {
    let mut archive = ZipArchive::new(Cursor::new(archive)).unwrap();
    let mut copy = ZipWriter::new(Cursor::new(Vec::new()));
    for index in 0..archive.len() {
        let (mut file, mut text) = (archive.by_index(index).unwrap(), String::new());
        file.read_to_string(&mut text).unwrap();
        let name = file.name().unwrap();
        if name == part {
            assert!(text.contains(old), "{text}");
            text = text.replacen(old, new, 1);
        }
        copy.start_file(name, SimpleFileOptions::default()).unwrap();
        copy.write_all(text.as_bytes()).unwrap();
    }
    copy.finish().unwrap().into_inner()
}

#[test]
fn a_list_is_read_however_it_was_saved() {
    for list in [
        "Liis Kuusk\nTõnu Kask",
        "\u{feff}Liis Kuusk\r\n\r\nTõnu Kask\r\n\r\n",
        "Liis Kuusk\rTõnu Kask\r",
        "  \" Liis \u{a0}Kuusk \" \n\"\"\n \"To\u{303}nu Kask\"\n",
        "Liis Kuusk;;\nTõnu Kask;;\n;;\n",
        "1. Liis Kuusk\n2) Tõnu Kask",
        "1.\tLiis Kuusk\n2.\tTõnu Kask",
        "(1) Liis Kuusk\n12 - Tõnu Kask",
        "a) Liis Kuusk\nb) Tõnu Kask",
        "• Liis Kuusk\n- Tõnu Kask",
        "\u{f0b7}\tLiis Kuusk\n\u{f0b7}\tTõnu Kask",
        "```\nLiis Kuusk\nTõnu Kask\n```",
        "| Name | Age |\n|---|---|\n| Liis Kuusk | 13 |\n| Tõnu Kask | 13 |",
        "1,Liis Kuusk,7B,F\n2,Tõnu Kask,7B,M",
        "sep=;\nSurname;Name\nKuusk;Liis\nKask;Tõnu",
        "Name,Last name\nLiis Kuusk,Kuusk\nTõnu Kask,Kask",
        "Sıra;Öğrenci No;Adı;Soyadı;Veli Adı\n1;12;Liis;Kuusk;Mari\n2;34;Tõnu;Kask;Jaan",
        "Tartu Kool\nÕpetaja:;Mari Mets\n\nNr;Õpilase nimi\n1;Liis Kuusk\n2;Tõnu Kask\nKokku: 2",
        "Student,,Parent\nFirst,Last,Name of parent\nLiis,Kuusk,Mari\nTõnu,Kask,Jaan",
        "Name\nLiis Kuusk\nName\nTõnu Kask",
        "Name,Class\nAda Lee,7.a\nLiis Kuusk,7.b\nTõnu Kask,7.b",
        "Name,Note\nLiis Kuusk,\"two\nlines\"\nTõnu Kask,",
    ] {
        assert_eq!(names(list), Ok(PUPILS.map(String::from).into()), "{list:?}");
    }
}

/// It tells all of the lists that are misread, and not just the first.
#[track_caller]
fn assert_all_give_the_pupils(lists: &[&str]) {
    let read = lists.iter().map(|list| (list, names(list)));
    let misread = Vec::from_iter(read.filter(|(_, it)| !it.as_ref().is_ok_and(|it| *it == PUPILS)));
    assert!(misread.is_empty(), "{misread:?}");
}

fn refusal(list: &str) -> String {
    match names(list) {
        Err(Unread::Refused(it)) => Writer::collect(Lang::English, |out| out.refused_list(&it)),
        other => format!("{other:?}"),
    }
}

#[test]
fn the_classs_own_rows_are_read_however_the_list_tells_the_class() {
    assert_all_give_the_pupils(&[
        "Sınıf;Şube;Adı;Soyadı\n7;A;Ali;Kaya\n7;B;Liis;Kuusk\n7;B;Tõnu;Kask\n8;B;Efe;Şahin",
        "Sınıfı/Şubesi;Adı Soyadı\n7. Sınıf / A Şubesi;Ali Kaya\n7/B;Liis Kuusk\n7/B;Tõnu Kask",
        "Name,Section,Grade\nAda Lee,A,7\nLiis Kuusk,B,7\nTõnu Kask,B,7",
        "Name,Group\nAda Lee,7A\nLiis Kuusk,7B\nTõnu Kask,7B",
        "Name,Class name\nAda Lee,7A\nLiis Kuusk,7B\nTõnu Kask,7B",
        "Name,Homeroom\nAda Lee,7A\nLiis Kuusk,7B\nTõnu Kask,7B",
        "Ada Lee,7A\nLiis Kuusk,7B\nTõnu Kask,7B",
        "Name,Class,Group\nAda Lee,7A,1\nLiis Kuusk,7B,1\nTõnu Kask,7B,2",
        "Name,Group,Grade\nLiis Kuusk,Red,5\nTõnu Kask,Blue,4",
        "Name,Class\nLiis Kuusk,\nTõnu Kask,",
        "Name,Class\nLiis Kuusk,\nTõnu Kask,7B",
    ]);
}

#[test]
fn a_merged_cell_gives_its_class_to_the_rows_below() {
    assert_all_give_the_pupils(&[
        "Klass;Nimi\n7A;Ann Aru\n;Bert Bo\n7B;Liis Kuusk\n;Tõnu Kask\n7C;Emil Ek",
        "Klass;Nimi\n7B;Liis Kuusk\nKlass;Nimi\n;Tõnu Kask\n7C;Emil Ek",
        "Sınıf;Şube;Adı Soyadı\n7;A;Ali Kaya\n;B;Liis Kuusk\n;;Tõnu Kask\n8;A;Can Su\n;B;Efe Su",
    ]);
}

#[test]
fn a_list_of_another_class_or_with_a_pupil_of_no_class_is_refused() {
    let cases = [
        ("Name,Class\nAda,8A\nBob,8A", "not this one: 8A."),
        ("Name,Group\nAda,8A\nBob,8A", "not this one: 8A."),
        ("Name,Class,Last year\nAda,8B,7B\nBob,8B,7B", "not this one: 8B."),
        ("Name,Grade,Section\nAda,8,A\nBob,8,B", "not this one: 8 A, 8 B."),
        ("Şube;Adı Soyadı\nA;Ali Kaya\nB;Can Su", "not this one: A, B."),
        ("Name,Class\nAda,7A\nBob,7B\nCem,7B\nDan,", "line 5, \"Dan\": This pupil has no class"),
        ("Name,Class\nAda,\nBob,7B\nCem,7C", "line 2, \"Ada\": This pupil has no class"),
    ];
    let said = cases.iter().map(|(list, cause)| (refusal(list), cause));
    let wrong = Vec::from_iter(said.filter(|(said, cause)| !said.contains(*cause)));
    assert!(wrong.is_empty(), "{wrong:?}");
}

#[test]
fn the_teacher_and_the_school_are_no_pupils() {
    assert_all_give_the_pupils(&[
        "7.b klass\n\nLiis Kuusk\nTõnu Kask\n\nKlassijuhataja Mari Maasikas",
        "Liis Kuusk\nTõnu Kask\nClass teacher: Mari Maasikas\nTotal: 2",
        "Liis Kuusk\nTõnu Kask\nMari Maasikas (sınıf öğretmeni)",
        "Jrk;Eesnimi;Perenimi\n1;Liis;Kuusk\n2;Tõnu;Kask\n;Klassijuhataja;Mari Maasikas",
        "Nr;Nimi\n1;Liis Kuusk\n2;Tõnu Kask\nÕpetaja:;Mari Maasikas",
        "Liis Kuusk\nTõnu Kask\n\nTartu Kool",
        "Name,Parent's job\nLiis Kuusk,nurse\nTõnu Kask,teacher",
    ]);
    assert_eq!(names("Liis Kuusk\nTõnu Kask\nMari Kool").unwrap().len(), 3);
    let said = refusal("Liis Kuusk\nKlassijuhataja Mari Maasikas\nTõnu Kask");
    assert!(said.contains("line 2"), "{said}");
}

#[test]
fn a_row_that_is_left_out_is_told_with_its_number() {
    let list = "7.b klass\r\n\r\nNr;Nimi\r\n1;Liis Kuusk\r\n\r\n2;\r\n3;Tõnu Kask";
    let left_out = read(list.as_bytes(), &class(), &Choices::default()).unwrap().left_out;
    let told = Vec::from_iter(left_out.iter().map(|line| (line.number, line.text.as_str())));
    assert_eq!(told, [(1, "7.b klass"), (3, "Nr, Nimi"), (6, "2")]);
}

#[test]
fn a_first_row_that_is_unlike_the_others_is_asked_about() {
    for top in ["Schüler", "Robotics club", "Tartu Kool", "Autumn 2026", "Adi", "Mari Mets\n"] {
        let list = format!("{top}\nLiis Kuusk\nTõnu Kask");
        let Err(Unread::Doubt(Doubt::FirstRow(rows))) = names(&list) else { panic!("{top}") };
        let first_row = Some(rows[1].number);
        assert_eq!(chosen(&list, Choices { first_row, ..Choices::default() }).unwrap(), PUPILS);
    }
    let two_titles = names("Tartu Kool\nTeacher Mari\nLiis Kuusk\nTõnu Kask");
    assert!(matches!(two_titles, Err(Unread::Doubt(Doubt::FirstRow(_)))));
    let first = Choices { first_row: Some(1), ..Choices::default() };
    assert_eq!(chosen("Nimi\nAda", first).unwrap(), ["Nimi", "Ada"]);
}

#[test]
fn columns_that_could_be_read_in_two_ways_are_asked_about() {
    for list in [
        "Kuusk, Liis\nKask, Tõnu",
        "Name\nKuusk, Liis\nKask, Tõnu",
        "Name;;Age\nKuusk;Liis;13\nKask;Tõnu;13",
        "Nimi;Eesnimi\nKuusk;Liis\nKask;Tõnu",
        "Perenimi;Vorname\nKuusk;Liis\nKask;Tõnu",
    ] {
        assert!(matches!(names(list), Err(Unread::Doubt(Doubt::Columns(_)))), "{list:?}");
        let columns = vec!["2".into(), "1".into()];
        assert_eq!(chosen(list, Choices { columns, ..Choices::default() }).unwrap(), PUPILS);
    }
}

#[test]
fn of_several_sheets_the_classs_own_is_read_or_else_one_is_asked_for() {
    let book = |sheets: [&str; 2]| {
        let mut book = rust_xlsxwriter::Workbook::new();
        for (sheet, pupil) in sheets.into_iter().zip(PUPILS) {
            book.add_worksheet().set_name(sheet).unwrap().write(0, 0, pupil).unwrap();
        }
        book.save_to_buffer().unwrap()
    };
    assert_eq!(names(book(["7.a", "7.b"])).unwrap(), ["Tõnu Kask"]);
    assert_eq!(
        names(book(["A", "B"])),
        Err(Unread::Doubt(Doubt::Sheet(vec!["A".into(), "B".into()])))
    );
    let sheet = Some("b".into());
    assert_eq!(
        chosen(book(["A", "B"]), Choices { sheet, ..Choices::default() }).unwrap(),
        ["Tõnu Kask"]
    );
}

#[test]
fn a_refusal_names_its_cause() {
    for (list, cause) in [
        (&b"Ada\r\nT\xf5nu"[..], "line 2: This is not UTF-8"),
        (b"Ada,\"note\nBob,x", "line 1: A quote is not closed"),
        (b"Ada\n\"Bob\nCem\"", "line 2, \"Bob?Cem\": The name has a line break"),
        (b"Ada\n7C\nBob", "line 2, \"7C\": This does not look like a name"),
        (b"Ada\nbob@example.org", "does not look like a name"),
        (b"Ada\nCem\n\x1b[31mBob", "line 3, \"?[31mBob\""),
        (b"guest-7", "pass for a guest"),
        (b"7KQ2-M9XW-TD4F", "looks like a key"),
        (b"Name,Class\nAda,8A\nBob,8C", "not this one: 8A, 8C"),
        (b"Name\n", "no names"),
        (b"\xd0\xcf\x11\xe0", "an old .xls"),
        (&XLSX[..2000], "damaged"),
    ] {
        let Err(Unread::Refused(refused)) = names(list) else { panic!("{cause}") };
        let said = Writer::collect(Lang::English, |writer| writer.refused_list(&refused));
        assert!(said.contains(cause), "{said}");
    }
}

#[test]
fn a_small_file_that_would_take_much_memory_is_refused() {
    let ods = |rows: &str| {
        edited(ODS, "content.xml", "<table:table-row>", &format!("{rows}<table:table-row>"))
    };
    let ods_row = |rows: u64, columns: u64, text: &str| {
        format!(
            r#"<table:table-row table:number-rows-repeated="{rows}"><table:table-cell
               table:number-columns-repeated="{columns}" office:value-type="string"
               ><text:p>{text}</text:p></table:table-cell></table:table-row>"#
        )
    };
    let xlsx = |rows: &str| edited(XLSX, SHEET, "</sheetData>", &format!("{rows}</sheetData>"));
    let mut shared = rust_xlsxwriter::Workbook::new();
    let long = "a".repeat(30_000);
    shared.add_worksheet().write_column(0, 0, vec![long.as_str(); 1000]).unwrap();
    for (what, file) in [
        ("bytes", "Ada\n".repeat(MAX_BYTES).into_bytes()),
        ("rows", "Ada\n".repeat(MAX_ROWS + 1).into_bytes()),
        ("columns", "Ada,".repeat(MAX_COLUMNS + 1).into_bytes()),
        ("packed", xlsx(&" ".repeat(MAX_UNPACKED_BYTES))),
        ("a far cell", xlsx(r#"<row r="1048576"><c r="XFD1048576"><v>1</v></c></row>"#)),
        ("shared text", shared.save_to_buffer().unwrap()),
        ("repeated rows", ods(&ods_row(u64::MAX, 1, "a"))),
        ("repeated cells", ods(&ods_row(0, 16_384, "a"))),
        ("repeated text", ods(&ods_row(1000, 100, &long))),
        ("repeated spaces", ods(&ods_row(1, 1, r#"<text:s text:c="32767"/>"#).repeat(1000))),
    ] {
        assert_eq!(names(file), Err(Refused::TooLarge.into()), "{what}");
    }
}

#[test]
fn a_declared_range_is_not_believed() {
    let file = edited(XLSX, SHEET, "A1:D6", "A1:XFD1048576");
    assert_eq!(names(file).unwrap(), ["Liis Kuusk", "Tõnu Kask", "Işık Yılmaz"]);
}

fn plan(names: &[&str], members: &[Member]) -> Plan {
    Plan::new(names.iter().map(|&name| name.into()).collect(), &class(), members)
}

#[test]
fn each_pupil_gets_a_name_of_their_own_that_fits_the_game() {
    let cases = [
        ("Mehmet Ali Karaosmanoğlu", "Mehmet Ali K."),
        ("Mehmet Ali Karamehmetoğlu", "Mehmet Ali K. 2"),
        ("Maria Oja", "Maria Oja"),
        ("Maria 0ja.", "Maria 0ja. 2"),
        ("Anna-Liisa Kuusemets", "Anna-Liisa Kuusemets"),
        ("Anna-Liisa Kuusemets", "Anna-Liisa K. 2"),
        ("Wolfeschlegelsteinhausen", "Wolfeschlegelsteinha"),
        ("Mari (Mariann)", "Mari Mariann"),
        ("Jo", "Jo 2"),
    ];
    let newcomers = plan(&cases.map(|case| case.0), &[]).newcomers;
    let given = Vec::from_iter(newcomers.iter().map(|it| (&*it.full_name, it.name.as_str())));
    assert_eq!(given, cases);
}

#[test]
fn a_pupil_of_the_class_answers_for_the_closest_line() {
    let member = |id: u64, name: &str, class: &str| Member {
        id: PlayerId(id),
        name: Name::trusted(name),
        is_program: false,
        class: Some(Class::trusted(class)),
        full_name: None,
    };
    let members = [member(1, "Jüri", "7b"), member(2, "Nia O'Dell", "7b"), member(3, "Ada", "8A")];
    let Plan { newcomers, present } = plan(&["Juri", "Jüri", "Nia O’Dell", "Ada"], &members);
    assert_eq!(present, members[..2]);
    assert_eq!(Vec::from_iter(newcomers.iter().map(|it| it.name.as_str())), ["Juri 2", "Ada 2"]);
}
