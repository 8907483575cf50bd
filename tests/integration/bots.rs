//! `treasured bot test` and `bot grade`, with shell scripts as the bots.
#![cfg(unix)]

use std::fs;
use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Command, Output, Stdio};

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::support::{TOKEN, complaint, has_program, printed, text, treasured};

/// On a board of one row in which nothing opens by itself, this digs from left to right.
pub const NEXT_CELL: &str = r#"echo 0 "$digs""#;
/// On any board of one row, this digs the first closed cell.
const FIRST_CLOSED: &str =
    r#"row=${line##*'"board":[['}; (IFS=,; set -- ${row%%null*}; echo 0 $#)"#;
const GAME: &str = "dig 1 12 2";

/// A folder of bots, in which the commands run.
pub struct Workshop(TempDir);

impl Workshop {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    pub fn folder(&self) -> &Path {
        self.0.path()
    }

    /// Writes a script that runs `body` for each `$line`, knowing the `$digs` and the game's `$id`.
    pub fn bot(&self, name: &str, body: &str) -> &Self {
        let script = format!(
            r#"while read -r line; do
                digs=${{line##*'"digs":'}}; digs=${{digs%%[!0-9]*}}
                id=${{line##*'"id":'}}; id=${{id%%[!0-9]*}}
                {body}
            done"#
        );
        fs::write(self.folder().join(name), script).unwrap();
        self
    }

    pub fn command(&self, words: &str) -> Command {
        let mut command = treasured(self.folder(), None);
        command.arg("bot").args(words.split(' '));
        command
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.folder().join(name)).unwrap()
    }

    #[track_caller]
    fn figures(&self, words: &str) -> Value {
        serde_json::from_str(&printed(&mut self.command(&format!("test --format=json {words}"))))
            .unwrap()
    }

    #[track_caller]
    fn table(&self, flags: &str, files: &[&str]) -> Vec<Value> {
        let mut command = self.command("grade --format=json --run=sh");
        let table = printed(command.arg(GAME).args(flags.split(' ')).arg("--").args(files));
        serde_json::from_str::<Value>(&table).unwrap()["bots"].as_array().unwrap().clone()
    }
}

/// Joins a page's lines, since its paragraphs are wrapped.
pub fn unwrapped(page: &str) -> String {
    page.replace('\n', " ")
}

fn example(name: &str) -> String {
    format!("{}/examples/{name}", env!("CARGO_MANIFEST_DIR"))
}

#[test]
fn a_bot_plays_game_after_game_in_one_process_and_is_told_what_a_player_sees() {
    let shop = Workshop::new();
    shop.bot("bot", &format!(r#"printf '%s\n' "$$ $line" >> told; {NEXT_CELL}"#));
    let figures = shop.figures("dig 1 3 3 --games 4 --seed 987654321 -- sh bot");
    let expected = json!({
        "table": "dig 1 3 3", "seed": 987654321, "games": 4, "faults": 0, "won": 100.0,
        "score": 3.0, "score_margin": 0.0, "cost": 0.0, "margin": 0.0, "margin_of": "cost",
    });
    assert_eq!(figures, expected);

    let told = shop.read("told");
    let (processes, lines): (Vec<&str>, Vec<&str>) =
        told.lines().map(|it| it.split_once(' ').unwrap()).unzip();
    assert_eq!(processes, [processes[0]; 12]);
    assert!(!told.contains("seed") && !told.contains("987654321"));
    let [first, second] = [lines[0], lines[1]].map(|it| serde_json::from_str::<Value>(it).unwrap());
    assert_eq!(
        (&first["to_move"], &first["events"][0]["event"]),
        (&json!(true), &json!("started"))
    );
    assert_eq!(second["game"]["board"], json!([["treasure", null, null]]));
    assert_eq!(second["events"][0]["outcome"], "treasure");
    assert!(!shop.folder().join("data").exists());

    shop.bot("bot", &format!("env > environment; {NEXT_CELL}"));
    printed(shop.command("test dig 1 1 1 --games 1 -- sh bot").env("TREASURED_ADMIN_TOKEN", TOKEN));
    assert!(
        shop.read("environment").contains("PATH=") && !shop.read("environment").contains(TOKEN)
    );
}

#[test]
fn the_seed_is_random_unless_given_and_no_review_leaves_out_the_cost() {
    let shop = Workshop::new();
    shop.bot("bot", FIRST_CLOSED);
    let run = |flags: &str| shop.figures(&format!("{GAME} --games 30 {flags} -- sh bot"));
    let first = run("--no-review");
    assert!(first["cost"].is_null() && first["margin"] == first["score_margin"]);
    assert_ne!(run("--no-review")["seed"], first["seed"]);
    let reviewed = run(&format!("--seed {}", first["seed"]));
    assert_eq!(reviewed["score"], first["score"]);
    assert!(reviewed["cost"].as_f64() > Some(0.0));
}

#[test]
fn the_page_shows_the_worst_moves_and_its_command_plays_just_that_game_again() {
    let shop = Workshop::new();
    shop.bot("bot", &format!("echo thinking >&2; {FIRST_CLOSED}"));
    let page = printed(&mut shop.command(&format!("test {GAME} --games 8 --seed 1 -- sh bot")));
    insta::assert_snapshot!(page);

    let mut lines = page.lines().skip_while(|line| !line.starts_with("== Worst move 3"));
    let verdict = lines.nth(1).unwrap();
    let command = lines.find_map(|line| line.strip_prefix("  treasured bot ")).unwrap();
    let Output { stdout, stderr, .. } = shop.command(command).output().unwrap();
    assert!(String::from_utf8(stdout).unwrap().contains(verdict));
    assert!(
        String::from_utf8(stderr)
            .unwrap()
            .contains("treasures left: 2\n  | thinking\nmove: dig 0,0")
    );
}

#[test]
fn each_fault_is_explained_and_costs_only_its_own_game() {
    let faults = [
        (r"printf 'no \033[2Jindex\n' >&2; exit 3", "crashed (exit status: 3)", "| no ?[2Jindex"),
        ("exit", "keep reading lines in a loop", "error was empty"),
        (
            "echo stuck >&2; sleep 60",
            "No move came within 500ms. Look for an endless loop",
            "| stuck",
        ),
        ("cat > /dev/null", "has probably not flushed", "flush=True"),
        ("printf '0 1'; sleep 60", "no line break after it", ""),
        ("echo checking 0,1", r#"printed "checking 0,1". That is no move"#, "file=sys.stderr"),
        ("echo hint", "That is no move", ""),
        ("echo 0 0", "Cell 0,0 is already open", ""),
        ("echo -1 0", "off the board", ""),
        ("echo up", "played by digs", ""),
        ("yes | tr -d '\\n'", "over 1024 bytes on one line", ""),
        ("yes ''", "That is no move", ""),
        ("yes flood >&2", "No move came", "| flood"),
    ];
    std::thread::scope(|scope| {
        for (slip, advice, detail) in faults {
            scope.spawn(move || {
                let shop = Workshop::new();
                shop.bot(
                    "bot",
                    &format!(r#"if [ "$id $digs" = "2 1" ]; then {slip}; fi; {NEXT_CELL}"#),
                );
                let words = "test dig 1 3 3 --games 3 --move-time 500ms --no-review -- sh bot";
                let page = unwrapped(&printed(&mut shop.command(words)));
                for wanted in [
                    "Given up: game 2 at move 2 ==",
                    "0 | + . .",
                    "67%",
                    "faults: 1",
                    advice,
                    detail,
                ] {
                    assert!(page.contains(wanted), "{slip}: no {wanted:?} in {page}");
                }
                assert!(page.len() < 4000, "{slip}");
            });
        }
    });
}

#[test]
fn a_game_that_is_given_up_counts_as_every_cell_and_as_played_at_random() {
    let figures = Workshop::new().figures("dig --games 2 -- false");
    assert_eq!(
        [&figures["faults"], &figures["score"], &figures["cost"]],
        [&json!(2), &json!(64.0), &json!(43.8)]
    );
}

#[test]
fn a_hunter_who_paces_has_a_fault_and_ranks_no_lower_than_one_that_does_not_start() {
    let shop = Workshop::new();
    shop.bot("pacer", r#"case $line in *'"hunter":[2,4]'*) echo up;; *) echo down;; esac"#);
    let page = unwrapped(&printed(&mut shop.command("test hunt --games 1 --seed 1 -- sh pacer")));
    assert!(page.contains("at move 101 ==") && page.contains("going in circles"), "{page}");
    let run = |command: &str| shop.figures(&format!("hunt --games 1 --seed 1 -- {command}"));
    assert_eq!(run("sh pacer"), run("false"));
}

#[test]
fn a_teacher_is_warned_if_no_bot_has_moved() {
    let shop = Workshop::new();
    shop.bot("sound", "echo 0 0").bot("illegal", "echo 9 9");
    for (files, is_warned) in [(["illegal", "illegal"], true), (["illegal", "sound"], false)] {
        let output =
            shop.command("grade --run=sh --games=1").arg("dig 1 1 1").args(files).output().unwrap();
        assert_eq!(
            String::from_utf8(output.stderr).unwrap().contains("Is --run right?"),
            is_warned
        );
    }
}

#[test]
fn starting_is_not_on_the_clock_and_a_bot_that_never_moves_is_not_waited_for_in_every_game() {
    let shop = Workshop::new();
    shop.bot("bot", NEXT_CELL).bot("mute", "echo >> asked");
    fs::write(shop.folder().join("slow"), "sleep 1; . ./bot").unwrap();
    assert_eq!(shop.figures("dig 1 1 1 --games 1 --move-time 500ms -- sh slow")["faults"], 0);
    assert_eq!(shop.figures("dig 1 1 1 --games 20 --move-time 50ms -- sh mute")["faults"], 20);
    assert_eq!(shop.read("asked").len(), 5);
}

#[cfg(target_os = "linux")]
#[test]
fn no_process_is_left_behind_after_the_end_a_fault_or_ctrl_c() {
    // One helper stays in the bot's group, and one escapes from it.
    let breed = "sleep 600 & echo $! $$ >> pids; setsid sleep 600 & echo $! >> pids";
    for ending in [NEXT_CELL, "exit 1", "trap '' INT TERM; echo ready >&2; sleep 600"] {
        let shop = Workshop::new();
        shop.bot("bot", &format!("{breed}; {ending}"));
        let time = if ending == "exit 1" { "200ms" } else { "1m" };
        let mut test =
            shop.command(&format!("test dig 1 1 1 --games 1 --move-time {time} --show -- sh bot"));
        let mut test = test.stdout(Stdio::null()).stderr(Stdio::piped()).spawn().unwrap();
        let mut shown = BufReader::new(test.stderr.take().unwrap()).lines();
        let is_interrupted = shown.any(|line| line.unwrap().contains("ready"));
        if is_interrupted {
            let test = rustix::process::Pid::from_child(&test);
            rustix::process::kill_process(test, rustix::process::Signal::INT).unwrap();
        }
        assert_eq!(test.wait().unwrap().success(), !is_interrupted);
        let pids = shop.read("pids");
        let is_alive = pids.split_whitespace().map(|pid| Path::new("/proc").join(pid).exists());
        assert_eq!(Vec::from_iter(is_alive), [false; 3], "{ending}");
    }
}

#[test]
fn the_built_in_bots_still_score_as_they_were_measured() {
    let shop = Workshop::new();
    let scores = |words: &str| {
        let page =
            printed(&mut shop.command(&format!("test {words} --seed 2 --no-review -- false")));
        let score = |level: &str| {
            let row =
                page.lines().find_map(|line| line.strip_prefix(level)).unwrap().replace("+/-", "");
            Vec::from_iter(
                row.split_whitespace().take(2).map(|figure| figure.parse::<f64>().unwrap()),
            )
        };
        (unwrapped(&page).contains("measured on 1000"), ["easy ", "medium ", "hard "].map(score))
    };
    for (game, games) in [("dig", 30), ("hotcold", 10), ("hunt", 10), ("duel", 8)] {
        let (is_measured, measured) = scores(&format!("{game} --games 1"));
        let (is_measured_again, played) = scores(&format!("{game} --games {games} --compare"));
        assert!(is_measured && !is_measured_again, "{game}");
        for (measured, played) in measured.iter().zip(played) {
            assert!(
                (measured[0] - played[0]).abs() <= measured[1] + played[1],
                "{game}: {measured:?}, {played:?}"
            );
        }
    }
}

#[test]
fn a_duel_is_played_against_a_built_in_bot_and_the_sides_take_turns_to_begin() {
    let shop = Workshop::new();
    shop.bot("bot", r#"printf '%s\n' "$line" >> told; echo 0 0"#);
    // The one cell is the treasure, so whoever begins has won.
    let figures = shop.figures("duel bot easy 1 1 1 --games 6 -- sh bot");
    assert_eq!(
        [&figures["won"], &figures["score"], &figures["cost"]],
        [&json!(50.0), &json!(0.5), &Value::Null]
    );
    let told: Value = serde_json::from_str(shop.read("told").lines().next().unwrap()).unwrap();
    assert_eq!([&told["duel"]["opponent"], &told["duel"]["turn"]], ["bot-easy", "yours"]);
}

#[test]
fn grading_ranks_on_the_same_boards_and_the_same_seed_gives_the_same_table() {
    let shop = Workshop::new();
    let odd_name = "-x; touch $(touch shell) \"a b\".sh";
    shop.bot("left", FIRST_CLOSED).bot(odd_name, FIRST_CLOSED).bot("broken", "exit 1");
    let files = ["broken", "left", odd_name];
    let table = shop.table("--games 30 --seed 7 --feedback pages", &files);
    let pick = |row: &Value| {
        json!([row["rank"], row["name"], row["games"], row["faults"], row["too_close_to"]])
    };
    let expected = [
        json!([1, "left", 30, 0, "#1"]),
        json!([1, odd_name, 30, 0, "#1"]),
        json!([3, "broken", 30, 30, null]),
    ];
    assert_eq!(Vec::from_iter(table.iter().map(pick)), expected);
    assert!(!shop.folder().join("shell").exists());
    assert_eq!(shop.table("--games 30 --seed 7", &files), table);

    let alone = shop.figures(&format!("{GAME} --games 30 --seed 7 -- sh left"));
    assert!(["score", "cost", "margin"].iter().all(|&figure| alone[figure] == table[0][figure]));
    let page = shop.read("pages/broken.txt");
    assert!(page.contains("crashed") && !page.contains("sh left"), "{page}");
    assert!(shop.read("pages/left.txt").contains("Worst move 1 of 3"));
}

#[test]
fn grades_are_saved_like_any_list_and_need_no_data_folder() {
    let shop = Workshop::new();
    shop.bot("=cmd", NEXT_CELL);
    let mut command = shop.command("grade --run=sh --games 2 --in-memory --output grades.csv");
    assert!(printed(command.args(["dig 1 2 2", "=cmd"])).contains("your bot"));
    let expected = "\u{feff}rank,name,games,faults,won,score,score_margin,cost,margin,too_close_to\n\
                    1,'=cmd,2,0,100.0,2.0,0.0,0.0,0.0,\n";
    assert_eq!(shop.read("grades.csv"), expected);
}

#[test]
fn saved_grades_are_kept_if_nobody_reads_the_pages() {
    let shop = Workshop::new();
    shop.bot("bot", NEXT_CELL);
    let (reader, closed_pipe) = std::io::pipe().unwrap();
    drop(reader);
    let mut command = shop.command("grade --run=sh --games 1 --output grades.csv");
    printed(command.args(["dig 1 1 1", "bot"]).stdout(closed_pipe));
    assert!(shop.read("grades.csv").contains("1,bot,1,0,"));
}

#[test]
fn a_mistake_in_the_command_is_told_and_nothing_is_graded() {
    let shop = Workshop::new();
    shop.bot("bot", NEXT_CELL);
    for (words, wanted) in [
        ("test dgi -- sh bot", "is no game"),
        ("test dig 2 2 9 -- sh bot", "treasures"),
        ("test duel Ada -- sh bot", "duel bot easy"),
        ("test dig --games 1 -- pyhton3 bot", "cannot start pyhton3"),
        ("test dig --games 1 -- ./bot", "needs its interpreter"),
        ("test dig --games 1 -- bot", "needs its interpreter"),
        ("grade dig --games 1 --run pyhton3 bot bot", "cannot start pyhton3"),
        ("grade dig --run sh bot missing", "cannot read missing"),
        ("grade dig 5 5 3 --run sh bot", "in quotes"),
        ("grade dig --run sh --feedback . bot", "is not empty"),
    ] {
        let said = complaint(&mut shop.command(words));
        assert!(said.contains(wanted), "{words}: {said}");
    }
}

#[test]
fn the_examples_play_their_games_without_a_fault_and_the_good_one_is_better() {
    if !has_program("python3") {
        return;
    }
    let shop = Workshop::new();
    let play = |game: &str, name: &str| {
        let mut command =
            shop.command(&format!("test {game} --games 3 --seed 1 --move-time 30s --format=json"));
        command.env("PATH", std::env::var_os("PATH").unwrap()).args([
            "--no-review",
            "--",
            "python3",
        ]);
        let figures: Value = serde_json::from_str(&printed(command.arg(example(name)))).unwrap();
        assert_eq!(figures["faults"], 0, "{name} in {}", text(&figures["table"]));
        figures["score"].as_f64().unwrap()
    };
    for game in ["dig", "hotcold"] {
        assert!(play(game, "good.py") < play(game, "starter.py"));
    }
    assert!(play("duel", "good.py") > play("duel", "starter.py"));
    assert!(play("hunt", "hunter.py") < 100.0);
}

/// The first block of Python on a page of the manual.
pub fn python_in(page: &str) -> &str {
    page.split("```python\n").nth(1).and_then(|rest| rest.split("```").next()).unwrap()
}

#[test]
fn the_manuals_first_bot_is_the_starter() {
    assert!(
        include_str!("../../examples/starter.py")
            .ends_with(python_in(include_str!("../../docs/bots.md")))
    );
}
