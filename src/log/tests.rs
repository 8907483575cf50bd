use std::collections::BTreeSet;
use std::sync::mpsc::{Receiver, Sender, channel};

use regex_lite::Regex;
use serde_json::{Value, json};
use unicode_width::UnicodeWidthStr;

use super::*;
use crate::time::Calendar;

/// Passes on what is written, but only once `gate` has been opened by closing it.
struct Reader {
    gate: Receiver<()>,
    written: Sender<String>,
}

impl Write for Reader {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.gate.recv().ok();
        self.written.send(String::from_utf8(bytes.into()).unwrap()).unwrap();
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

/// The log of `emit`, whose reader is stalled until that has returned.
fn logged(form: Form, emit: impl FnOnce()) -> String {
    let ((stall, gate), (written, read)) = (channel(), channel());
    let log = Log::start(form, Reader { gate, written }).unwrap();
    tracing::subscriber::with_default(tracing_subscriber::registry().with(log.clone()), emit);
    drop(stall);
    assert_eq!(log.flush(Duration::from_secs(30)), 0);
    read.try_iter().collect()
}

#[test]
fn players_text_stays_text_in_both_formats() {
    let text = "a\"\\ b=1\n\x1b[2J\u{9b}\u{7f}\u{202e}õ";
    let emit = || tracing::info!(event = "said", plain = text, shown = %text, nested.json = %serde_json::json!([text]));
    let [as_text, as_json] = [Form::Text, Form::Json].map(|form| logged(form, emit));
    assert!(
        ![&as_text, &as_json]
            .iter()
            .any(|line| line.trim_end().contains(crate::players::is_unprintable))
    );
    assert!(
        as_text.contains(r#" INFO  said plain="a\"\\ b=1\n\u001b[2J\u009b\u007f\u202eõ" shown="a"#)
    );
    let event: serde_json::Value = serde_json::from_str(&as_json).unwrap();
    assert_eq!([&event["plain"], &event["shown"], &event["nested"][0]], [text; 3]);
}

#[test]
fn lines_that_a_stalled_reader_misses_are_counted_in_the_log() {
    let padding = "x".repeat(10_000);
    let log = logged(Form::Json, || (0..1000).for_each(|_| tracing::info!(event = "big", padding)));
    let events = log.lines().map(|line| serde_json::from_str::<serde_json::Value>(line).unwrap());
    let counts: Vec<u64> = events.map(|event| event["lines"].as_u64().unwrap_or(1)).collect();
    assert!(counts.len() < 1000 && log.contains("log_dropped"));
    assert_eq!(counts.iter().sum::<u64>(), 1000);
}

/// The log belongs to the whole process, so the test runs itself in another.
#[test]
fn a_panic_is_one_line_with_a_backtrace() {
    const IS_INNER: &str = "TREASURED_TEST_PANICS";
    if std::env::var_os(IS_INNER).is_some() {
        let log = Log::start(Form::Text, io::stdout()).unwrap();
        log.install(read_filter("", true).0).unwrap();
        std::panic::catch_unwind(|| panic!("on purpose")).unwrap_err();
        log.flush(Duration::from_secs(30));
        return;
    }
    let mut inner = std::process::Command::new(std::env::current_exe().unwrap());
    let output = inner.arg("a_panic_is_one_line").env(IS_INNER, "1").output().unwrap();
    let output = String::from_utf8(output.stdout).unwrap();
    let line = output.lines().find(|line| line.contains("on purpose")).expect(&output);
    let (_, backtrace) = line.split_once("backtrace=").expect(line);
    assert!(backtrace.contains("a_panic_is_one_line"), "{line}");
}

#[test]
fn a_new_reader_gets_the_last_ten_thousand_lines_and_a_slow_one_is_told_what_it_missed() {
    let recent = Recent::default();
    let mut slow = recent.start();
    for number in 0..12_345 {
        recent.add(format!("{number}\n"));
        recent.note_written(recent.end());
    }
    assert!(recent.read(&mut recent.start()).starts_with("2345\n2346\n"));
    assert!(recent.read(&mut slow).contains("\"event\":\"log_dropped\",\"lines\":2345}\n2345\n"));
}

fn event(fields: Value) -> String {
    let mut event = json!({ "timestamp": "2026-09-01T07:05:09.120Z", "level": "INFO" });
    event.as_object_mut().unwrap().extend(fields.as_object().unwrap().clone());
    event.to_string()
}

#[test]
fn the_text_format_reads_back_as_the_json_that_it_was_made_of() {
    let line = event(json!({
        "event": "said", "name": "007", "seed": "12", "score": 12, "ranked": true, "empty": "",
        "peer": "[::1]:80", "table": "dig 8 8 10", "was": "Işıl \"a=b\"", "none": [],
        "standings": [{ "name": "A ] b", "place": 1 }], "player": "[]", "opponent": "[1]",
    }));
    let mut written = String::new();
    text::write(&LogRecord::parse(&line).unwrap(), &mut written);
    let parse = |json: &str| serde_json::from_str::<Value>(json).unwrap();
    assert_eq!(parse(&text::to_json(written.trim_end()).unwrap()), parse(&line), "{written}");
}

fn printed(fields: Value) -> String {
    let mut printer = Printer::new(Calendar::named("Europe/Tallinn").unwrap(), false);
    let mut text = String::new();
    printer.write(&LogRecord::parse(&event(fields)).unwrap(), &mut text);
    text.strip_prefix("Tuesday 2026-09-01\n").unwrap().into()
}

#[test]
fn an_event_is_a_sentence_and_an_unknown_one_keeps_its_fields() {
    let dig = json!({
        "event": "dig", "name": "Ada", "game_id": 7, "row": 3, "col": 4, "outcome": "treasure", "left": 6,
    });
    assert_eq!(printed(dig), "10:05:09 Ada          finds a treasure at 3,4, 6 left (game 7)\n");
    let of_an_earlier_release = json!({ "event": "disconnected", "name": "Ada", "reason": "idle" });
    assert_eq!(printed(of_an_earlier_release), "10:05:09 Ada          leaves (idle)\n");
    let unknown = json!({ "event": "tea_made", "level": "WARN", "cups": 2 });
    assert_eq!(printed(unknown), "10:05:09 server       warning: tea_made cups=2\n");
}

#[test]
fn a_long_time_is_told_in_days() {
    const DAY: u64 = 24 * 60 * 60;
    for (seconds, told) in
        [(0, "0s"), (7 * DAY, "7d"), (DAY + 5400, "1d 1h 30m"), (40 * DAY, "40d")]
    {
        let extended =
            json!({ "event": "challenge_extended", "challenge": "KXQF", "seconds": seconds });
        assert_eq!(
            printed(extended),
            format!("10:05:09 server       extends challenge KXQF by {told}\n")
        );
    }
}

#[test]
fn whatever_a_log_holds_fits_eighty_columns_and_drives_no_terminal() {
    let hostile = "\x1b[2J\r\n\u{9b}\u{202e}";
    for name in
        ["Ada".into(), "名前".repeat(10), "名前".repeat(17), "x".repeat(200), hostile.into()]
    {
        for text in ["word ".repeat(40), "x".repeat(200), "名".repeat(100), hostile.into()] {
            let printed = printed(json!({ "event": "announced", "name": name, "text": text }));
            let is_fine = |line: &str| {
                line.width() <= WIDTH && !line.contains(crate::players::is_unprintable)
            };
            assert!(printed.split('\n').all(is_fine), "{printed}");
            let shown =
                printed.split_once("announces:").unwrap().1.matches(['w', 'x', '名']).count();
            assert_eq!(shown, text.matches(['w', 'x', '名']).count(), "{printed}");
        }
    }
}

#[test]
fn every_event_has_a_sentence_and_is_documented() {
    let code = crate::testing::code_under("src");
    let logged = Regex::new(r#"event(?: = |", )"([a-z_]+)""#).unwrap();
    let logged = BTreeSet::from_iter(logged.captures_iter(&code).map(|it| it[1].to_owned()));
    assert_eq!(logged, sentences::events().map(String::from).collect());
    let docs = include_str!("../../docs/reference/log.md");
    let missing = Vec::from_iter(logged.iter().filter(|it| !docs.contains(&format!("`{it}`"))));
    assert!(missing.is_empty(), "{missing:?}");
}
