//! Follows the guides as a reader would: it runs each one's `console` blocks, in order, in one folder.
//!
//! In a block, a line that starts with `$ ` is a command. After `nc`, a line with a prompt is typed
//! into the game. Any other line has to be in the output, in which `...` stands for any text.
#![cfg(unix)]

use std::collections::HashMap;
use std::fs;
use std::path::Path;
use std::process::Command;

use regex_lite::{Regex, escape};
use tempfile::TempDir;

use crate::bots::python_in;
use crate::support::{Client, Process, has_program, shell};

/// These install or build. `scripts/check-packages` and `.ci/run` do the same for real.
const NOT_RUN_HERE: [&str; 5] =
    ["sudo ", "tar ", "cargo ", "scripts/", "UPDATE_GENERATED=1 cargo "];
/// What the guides show in place of the secrets and codes that a server makes up. The longest is first.
const MADE_UP: [&str; 3] = ["7KQ2-M9XW-TD4F", "KQTMXF", "KQTM"];
const ADDRESS: &str = "192.0.2.7";

struct Reader {
    server: Option<Process>,
    game: Option<Client>,
    /// The real value of each of [`MADE_UP`], from where the guide last showed it.
    real: HashMap<&'static str, String>,
    /// What the last command has printed, after the last line that was looked for.
    output: String,
    commands_run: usize,
    folder: TempDir,
}

impl Reader {
    fn new() -> Self {
        let folder = tempfile::tempdir().unwrap();
        let server = Some(Process::start(folder.path()));
        let (real, output) = Default::default();
        Self { server, game: None, real, output, commands_run: 0, folder }
    }

    fn save(&self, name: &str, contents: impl AsRef<[u8]>) {
        let path = self.folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, contents).unwrap();
    }

    fn follow(&mut self, guide: &str) {
        let blocks = guide.split("```console\n").skip(1).map(|it| it.split("```").next().unwrap());
        for line in String::from_iter(blocks).replace("\\\n", "").lines() {
            if let Some(command) = line.strip_prefix("$ ") {
                self.run(&self.with_real_values(command));
            } else if let Some((prompt, typed)) = line.split_once("> ") {
                self.expect(&format!("{prompt}>"));
                let typed = self.with_real_values(typed);
                self.output = self.game.as_mut().unwrap().say(&typed);
            } else {
                self.expect(line);
            }
        }
        assert!(self.commands_run > 0, "the guide has no command");
    }

    fn run(&mut self, command: &str) {
        if NOT_RUN_HERE.iter().any(|start| command.starts_with(start)) {
            return self.output.clear();
        }
        self.commands_run += 1;
        let command = command.replace("cd treasured-*/ && ./", "");
        if command == "treasured" || command.starts_with("treasured --") {
            self.start(&command);
        } else if command == format!("nc {ADDRESS} 2323") {
            let game = Client::connect(self.server.as_ref().unwrap().address);
            self.output = game.heard.clone();
            self.game = Some(game);
        } else {
            // The guide tells its reader to stop the server first.
            if command.starts_with("treasured restore") {
                self.server = None;
            }
            let address = self.server.as_ref().map(|it| it.address.to_string()).unwrap_or_default();
            let ran = self.shell(&command.replace(ADDRESS, &address)).output().unwrap();
            self.output = String::from_utf8([ran.stdout, ran.stderr].concat()).unwrap();
            assert!(ran.status.success(), "{command}\n{}", self.output);
        }
    }

    /// Starts a server in the last one's place, and keeps it on loopback whatever the guide says.
    fn start(&mut self, command: &str) {
        self.server = None;
        let on_loopback = format!("exec {command} --listen 127.0.0.1:0 --ssh 127.0.0.1:0");
        let server = Process::spawn(&mut self.shell(&on_loopback)).reading_log();
        self.output = server.banner.clone();
        self.server = Some(server);
    }

    fn shell(&self, command: &str) -> Command {
        shell(self.folder.path(), command)
    }

    fn with_real_values(&self, text: &str) -> String {
        let replace = |text: String, shown| match self.real.get(shown) {
            Some(real) => text.replace(shown, real),
            None => text,
        };
        MADE_UP.into_iter().fold(text.into(), replace)
    }

    /// Finds `line` in the output, and learns the real value of anything made up in it.
    fn expect(&mut self, line: &str) {
        let made_up = MADE_UP.into_iter().find(|it| line.contains(it));
        let mut pattern = escape(line).replace(&escape("..."), ".*");
        if let Some(shown) = made_up {
            pattern = pattern.replace(&escape(shown), "([A-Z0-9-]+)");
        }
        let Some(found) = Regex::new(&pattern).unwrap().captures(&self.output) else {
            panic!("the guide shows\n{line}\nbut the output goes on with\n{}", self.output);
        };
        self.real.extend(made_up.map(|shown| (shown, found[1].to_owned())));
        self.output = self.output[found.get(0).unwrap().end()..].into();
    }
}

const CLASS_LIST: &[u8] = include_bytes!("../fixtures/class-list.xlsx");

#[test]
fn the_readme() {
    Reader::new().follow(include_str!("../../README.md"));
}

#[test]
fn playing() {
    Reader::new().follow(include_str!("../../docs/playing.md"));
}

#[test]
fn hosting() {
    Reader::new().follow(include_str!("../../docs/hosting.md"));
}

#[test]
fn teaching() {
    let mut reader = Reader::new();
    reader.save("7b.xlsx", CLASS_LIST);
    reader.follow(include_str!("../../docs/teaching.md"));
}

#[test]
fn bots() {
    if !has_program("python3") || !has_program("bwrap") {
        return;
    }
    let guide = include_str!("../../docs/bots.md");
    let mut reader = Reader::new();
    reader.save("bot.py", python_in(guide));
    reader.save("10a.xlsx", CLASS_LIST);
    for bot in ["good.py", "starter.py"] {
        let example = Path::new(env!("CARGO_MANIFEST_DIR")).join("examples").join(bot);
        reader.save(&format!("handed-in/{bot}"), fs::read(example).unwrap());
    }
    reader.follow(guide);
}
