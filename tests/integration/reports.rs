//! `treasured games` and `treasured report`, and the formats of their tables.
#![cfg(unix)]

use calamine::{Reader, Xlsx};
use serde_json::{Value, json};

use crate::classes::School;
use crate::support::{
    Client, HUNT_EXAMPLE, HUNT_ROUTE, complaint, disk, event, printed, text, treasured,
};

/// Ada has won four games of one table and one of another, Bob none, and a guest one. They began on
/// 1, 2, 3, 4, 5 and 6 September 2026, at 22:30 UTC.
fn after_a_week() -> School {
    let mut school = School::open(&[]);
    let [_, key, _] = school.add("7B", ["=Tõnu", "Ada", "Bob"]);
    let mut ada = school.log_in(&key);
    for cols in [2, 2, 2, 2, 1] {
        ada.win_row(cols);
    }
    school.server.script("Eve").win_row(2);
    assert!(school.server.stop().0.success());
    let rewrite = "
        UPDATE record SET started = 1000 * unixepoch('2026-08-31 22:30', id || ' days');
        UPDATE record SET score = '[20, 17, 15, 12]' ->> (id - 1),
            cost = '[60, 41, 30, 20]' ->> (id - 1), awaits_cost = 0 WHERE id <= 4";
    disk::open(school.folder()).execute_batch(rewrite).unwrap();
    school
}

#[test]
fn a_report_has_a_row_for_each_player_and_for_each_pupil_who_has_not_played() {
    let school = after_a_week();
    assert_eq!(
        school.columns("report", "name days games table wins best mean first last change"),
        json!([
            ["=Tõnu", 0, 0, null, 0, null, null, null, null, null],
            ["Ada", 5, 5, "dig 1 2 2", 4, 12, 16.0, 5.1, 2.5, -2.6],
            ["Bob", 0, 0, null, 0, null, null, null, null, null],
            ["Eve", 1, 1, "dig 1 2 2", 1, 2, 2.0, null, null, null],
        ])
    );
    assert_eq!(
        school.columns("report --class 7b --since 2026-09-05 --time-zone UTC", "name table"),
        json!([["=Tõnu", null], ["Ada", "dig 1 1 1"], ["Bob", null]])
    );
}

#[test]
fn games_are_picked_by_player_class_table_and_local_day() {
    let school = after_a_week();
    let ids = |flags: &str| school.columns(&format!("games {flags}"), "id");
    assert_eq!(ids("--player eve"), json!([[6]]));
    assert_eq!(ids("--player ADA --game dig\t1x1,1"), json!([[5]]));
    assert_eq!(ids("--class 7B --since 2026-09-04 --time-zone UTC"), json!([[4], [5]]));
    let one_day = "--since 2026-09-03 --until 2026-09-03 --time-zone";
    assert_eq!(ids(&format!("{one_day} UTC")), json!([[3]]));
    assert_eq!(ids(&format!("{one_day} Europe/Tallinn")), json!([[2]]));
    for (line, cause) in [
        ("games --class 7C", "The classes are: 7B"),
        ("report --player Nobody", "no player"),
        ("games 99", "no game 99"),
        ("report --challenge FFFFFF", "no challenge"),
        ("games --since 2026-09-02 --until 2026-09-01", "later than"),
    ] {
        assert!(complaint(&mut school.shell(line)).contains(cause), "{line}");
    }
}

#[test]
fn a_table_is_printed_in_each_format() {
    let school = after_a_week();
    let report = |format: &str| printed(&mut school.shell(&format!("report --format {format}")));
    assert!(report("csv").starts_with("\u{feff}player_id,name,class,days,"));
    assert!(report("csv").contains(",'=Tõnu,7B,0,0,,0,0,,,,,,'=Tõnu,unclear\n"));
    assert!(
        report("text").contains("  Ada    7B        5      5  dig 1 2 2       4     4    12  16.0")
    );
    for command in ["report", "games", "players", "scores"] {
        let workbook = school.shell(command).arg("--format=xlsx").output().unwrap();
        assert!(workbook.status.success(), "{command}");
        assert!(disk::holds(&workbook.stdout, "xl/worksheets/sheet1.xml"), "{command}");
    }
}

#[test]
fn a_workbook_that_does_not_fit_on_the_disk_is_an_error() {
    let school = after_a_week();
    let names: [String; 100] = std::array::from_fn(|number| format!("Pupil {number}"));
    school.add("8A", names.each_ref().map(String::as_str));
    let said =
        complaint(treasured(school.folder(), Some("-f 1")).args(["report", "--format=xlsx"]));
    assert!(said.contains("TMPDIR sets another folder"), "{said}");
}

#[test]
fn a_game_is_drawn_move_by_move_and_practice_is_in_no_mean() {
    let school = School::open(&[]);
    let mut player = school.server.script("Ada");
    player.ok(HUNT_EXAMPLE);
    let id = event(&player.ok(HUNT_ROUTE), "game_id")["id"].clone();
    let drawn = printed(&mut school.shell(&format!("games {id}")));
    assert_eq!((drawn.matches("\nmove ").count(), drawn.matches("(diamond)").count()), (27, 5));
    assert!(drawn.contains("move 1: up (moved)\n") && drawn.ends_with("result: won\nscore: 27\n"));
    assert_eq!(school.rows(&format!("games {id}")).len(), 27);
    assert_eq!(school.columns("report", "games wins mean"), json!([[1, 0, null]]));
}

#[test]
fn homework_shows_who_has_not_played_and_its_board_stays_secret() {
    let mut school = School::open(&[]);
    let [_, bob, cem] = school.add("7B", ["Ada", "Bob", "Cem"]);
    school.add("8A", ["Dan"]);
    let opened = school.server.host().ok("challenge dig 1 2 2 class 7B");
    let code = text(&event(&opened, "challenge_code")["code"]);
    let [mut bob, mut cem] = [bob, cem].map(|key| school.log_in(&key));
    bob.ok(&format!("join {code}"));
    cem.ok(&format!("join {code}"));
    let draw = format!("games {}", event(&cem.dig_row(0..2), "game_id")["id"]);
    assert_eq!(
        school.columns(&format!("report --challenge {code}"), "rank name result score"),
        json!([
            [1, "Cem", "won", 2],
            [null, "Bob", "playing", null],
            [null, "Ada", "not played", null]
        ])
    );
    assert!(complaint(&mut school.shell(&draw)).contains("secret until its challenge is over"));

    assert!(school.server.stop().0.success());
    let close = |ago: &str| {
        let update = "UPDATE challenges SET closes = 1000 * unixepoch('now', ?)";
        disk::open(school.folder()).execute(update, [ago]).unwrap()
    };
    close("-1 minute");
    assert!(complaint(&mut school.shell(&draw)).contains("secret"), "Bob may still finish");
    close("-2 hours");
    assert!(printed(&mut school.shell(&draw)).contains("move 2: dig 0,1 (treasure)"));
}

#[test]
fn neither_a_try_that_is_given_back_nor_the_next_on_its_board_counts_as_a_win() {
    let school = School::open(&[]);
    let keys = school.add("7B", ["Ada", "Bob", "Cem"]);
    let mut host = school.server.host();
    let code = text(&event(&host.ok("challenge dig 1 2 2 class 7B"), "challenge_code")["code"]);
    let mut pupils = keys.map(|key| school.log_in(&key));
    let play = |pupil: &mut Client| {
        pupil.ok(&format!("join {code}"));
        pupil.dig_row(0..2);
    };
    pupils.iter_mut().for_each(play);
    for name in ["Bob", "Cem"] {
        host.ok(&format!("give back {code} {name}"));
    }
    play(&mut pupils[2]);
    assert_eq!(
        school.columns("report --class 7B", "name played wins best"),
        json!([["Ada", 1, 1, 2], ["Bob", 1, 0, null], ["Cem", 2, 0, null]])
    );
}

#[test]
fn a_race_has_places_and_a_board_only_once_it_is_over() {
    let school = School::open(&[]);
    let [mut ada, mut bob] = ["Ada", "Bob"].map(|name| school.server.script(name));
    let code = text(&event(&ada.ok("race dig 1 2 2"), "race_code")["code"]);
    bob.ok(&format!("join {code}"));
    ada.ok("start");
    bob.dig_row(0..2);
    bob.await_disk();
    let report = || school.columns(&format!("report --race {code}"), "race place name");
    let draw = format!("games {}", school.rows("games")[0]["id"]);
    assert_eq!(report(), json!([[1, null, "Bob"]]));
    assert!(complaint(&mut school.shell(&draw)).contains("secret until its race is over"));
    ada.dig_row(0..2);
    ada.await_disk();
    assert_eq!(report(), json!([[1, 1, "Bob"], [1, 2, "Ada"]]));
    assert!(printed(&mut school.shell(&draw)).contains("result: won"));
}

#[test]
fn a_bot_has_no_row_but_keeps_its_place_in_a_race() {
    let mut school = School::open(&[]);
    let [mut ada, mut bob] = ["Ada", "Bob"].map(|name| school.server.script(name));
    let code = text(&event(&ada.ok("race dig 1 2 2"), "race_code")["code"]);
    bob.ok(&format!("join {code}"));
    ada.ok("start");
    bob.dig_row(0..2);
    ada.dig_row(0..2);
    ada.await_disk();
    assert!(school.server.stop().0.success());

    // The winner's game becomes a bot's, first as format 6 recorded those, and then as it is now.
    for edit in [
        "UPDATE record SET name = 'bot-hard' WHERE name = 'Bob'",
        "UPDATE record SET player = 0 WHERE name = 'bot-hard'",
    ] {
        assert_eq!(disk::open(school.folder()).execute(edit, []), Ok(1));
        assert_eq!(school.columns("report", "name"), json!([["Ada"]]));
        let race = school.columns(&format!("report --race {code}"), "place name");
        assert_eq!(race, json!([[2, "Ada"]]));
        assert_eq!(school.rows("games").len(), 2);
    }
}

#[test]
fn a_terms_workbook_has_the_homework_and_the_mistakes_in_the_teachers_language() {
    let school = School::open(&[]);
    let [ada, bob, _] = school.add("7B", ["Ada", "Bob", "Cem"]);
    let set = |words: &str| {
        let opened = school.server.host().ok(&format!("challenge {words} class 7B"));
        text(&event(&opened, "challenge_code")["code"])
    };
    let (own, shared) = (set("hotcold 6 6 2 games 2"), set("dig 1 2 2"));
    let [mut ada, mut bob] = [ada, bob].map(|key| school.log_in(&key));
    let play_own = |pupil: &mut Client| {
        pupil.ok(&format!("join {own}"));
        (0..36).find(|cell| pupil.ok(&format!("{} {}", cell / 6, cell % 6))["to_move"] == false);
        event(&pupil.await_event("cost"), "cost")["cost"].as_f64().unwrap()
    };
    let mean = (play_own(&mut ada) + play_own(&mut ada)) / 2.0;
    play_own(&mut bob);
    bob.ok(&format!("join {shared}"));
    bob.dig_row(0..2);

    let rows = school.rows(&format!("report --challenge {own}"));
    let column = |name: &str| Value::from_iter(rows.iter().map(|row| row[name].clone()));
    assert_eq!(column("result"), json!(["finished", "playing", "not played"]));
    assert_eq!((column("rank"), column("games")), (json!([1, null, null]), json!([2, 1, 0])));
    assert!((rows[0]["cost"].as_f64().unwrap() - mean).abs() < 0.06);
    assert!(rows[0]["margin"].is_number() && rows[1]["margin"].is_null());

    let file = school.shell("report --class 7B --format xlsx --lang et").output().unwrap().stdout;
    let mut workbook = Xlsx::new(std::io::Cursor::new(file)).unwrap();
    assert_eq!(workbook.sheet_names(), ["mängijad", "kodutööd", "vead"]);
    let mut sheet = |name: &str| -> Vec<Vec<String>> {
        let cells = workbook.worksheet_range(name).unwrap();
        cells.rows().map(|row| row.iter().map(ToString::to_string).collect()).collect()
    };
    assert_eq!(sheet("mängijad")[0][..3], ["mängija nr", "nimi", "klass"]);
    let homework = sheet("kodutööd");
    assert!(
        homework[0][4].starts_with("20")
            && homework[0][4].ends_with(&format!("{own} hotcold 6 6 2: kulu"))
    );
    assert_eq!(homework[1][4].parse().ok(), rows[0]["cost"].as_f64());
    assert_eq!(homework[2][4..], ["1/2", "2"]);
    assert_eq!(homework[3][4..], ["mängimata", "mängimata"]);
    let costliest = &sheet("vead")[1];
    let mut host = school.server.host();
    host.ok(&format!("review game {}", costliest[4]));
    let lesson = host.ok(&format!("review {}", costliest[5]));
    assert!(event(&lesson, "lesson")["choice"]["better"].is_object());
}
