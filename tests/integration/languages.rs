//! Each language is whole: its screens have no English but names and commands.

use std::collections::{BTreeMap, BTreeSet};

use regex_lite::Regex;
use treasured::Lang;

use crate::support::{DIG_EXAMPLE, HUNT_EXAMPLE, HUNT_ROUTE, TOKEN, Terminal, TestServer};
use crate::support::{event, text};

/// Names of keys, formats and players, which are the same in every language.
const NAMES: &str = "treasured enter tab shift esc ctrl home end json ascii unicode vi hjkl utf csv xls xlsx ods mb qr ssh ada bob eve";
/// What is not prose: commands, flags, keys, codes, languages, and the names that the server gives.
const NO_PROSE: &str = concat!(
    r"`[^`]*`|--[a-z-]+|(dig|hotcold|championship|hunt) ([a-z0-9 ]+ )?(seed|at) \d|lang [a-z]{2} \(\w+\)",
    r"|en\|et\|tr|\w{4}-\w{4}-\w{4}|\b[A-Z0-9]{10}\b|guest-\d+|(bot-|\[bot\] )(easy|medium|hard)|\[bot\]",
    r"|\bD?[FHJKLMQRTWXYZ]{4,6}\b|English|Eesti|Türkçe|(telnet|nc) 127|http://",
    // A dialog's edge cuts through the words behind it.
    r"|[^ \n]+[│╭╰…]|[│┃╮╯…][^ \n]+",
);

struct Language {
    lang: Lang,
    /// Its own words that are spelled as English ones.
    lookalikes: &'static str,
}

const ESTONIAN: Language = Language {
    lang: Lang::Estonian,
    lookalikes: "all min number on par read see sees server terminal",
};

const TURKISH: Language = Language {
    lang: Lang::Turkish,
    lookalikes: "an bot can disk en no ok on par program risk terminal",
};

/// All of the language's files, as one text.
fn source(lang: Lang) -> String {
    let folder = format!("{}/locales/{}", env!("CARGO_MANIFEST_DIR"), lang.code());
    let read = |file: &str| std::fs::read_to_string(format!("{folder}/{file}.ftl")).unwrap();
    ["game", "screen", "page", "console"].map(read).concat()
}

/// Each message's text by its id, with a line break for whatever Fluent fills in.
fn messages(source: &str) -> BTreeMap<String, String> {
    let message = Regex::new(r"(?m)^([a-z][\w-]*) =(.*(\n( .*)?$)*)").unwrap();
    let syntax = Regex::new(r"\{ \$?[\w-]+ (\}|->)|\*?\[[a-z_]+\]").unwrap();
    let all = message.captures_iter(source);
    all.map(|found| (found[1].into(), syntax.replace_all(&found[2], "\n").into())).collect()
}

/// A single letter is a sign or a key.
fn words(text: &str) -> impl Iterator<Item = String> {
    let all = text.split(|c: char| !c.is_alphabetic());
    all.filter(|word| word.chars().count() > 1).map(str::to_lowercase)
}

impl Language {
    /// The words that are English, or that the language's file lacks, each with a line that has it.
    fn strangers(&self, text: &str) -> BTreeMap<String, String> {
        let vocabulary = |source| -> BTreeSet<String> {
            let all = messages(source).into_iter().filter(|(id, _)| id != "language-words");
            all.flat_map(|(_, text)| words(&text).collect::<Vec<_>>()).collect()
        };
        let mut known = &vocabulary(&source(self.lang)) - &vocabulary(&source(Lang::English));
        known.extend(words(NAMES).chain(words(self.lookalikes)));
        let no_prose = Regex::new(NO_PROSE).unwrap();
        let prose = no_prose.replace_all(text, " ");
        let all = prose.lines().flat_map(|line| words(line).map(move |word| (word, line)));
        all.filter(|(word, _)| !known.contains(word))
            .map(|(word, line)| (word, line.into()))
            .collect()
    }
}

/// A player who notes all that is shown.
struct Reader {
    terminal: Terminal,
    turns: usize,
    seen: String,
}

impl Reader {
    fn new(server: &TestServer, view: &str, lang: Lang) -> Self {
        let mut reader =
            Self { terminal: Terminal::on_screen(server.address), turns: 0, seen: String::new() };
        reader.go(&format!("name Ada|lang {}", lang.code()));
        reader.seen.clear();
        reader.go(&format!("view {view}"));
        // In a wide window few sentences are broken over lines, between which other panels' words come.
        reader.terminal.resize(200, 50);
        reader
    }

    /// Reads what has come unasked, and then the reply to each line. They are divided by bars.
    fn go(&mut self, lines: &str) {
        self.read_after("");
        lines.split('|').for_each(|line| self.read_after(&format!("{line}\r")));
    }

    fn read_after(&mut self, keys: &str) {
        // All has been shown once what is typed next is.
        self.turns += 1;
        let (start, next) = (self.terminal.bytes.len(), format!("#{}#", self.turns));
        let screen = self.terminal.press(format!("\x15{keys}{next}"), &next);
        let sent = String::from_utf8_lossy(&self.terminal.bytes[start..]);
        self.seen += match self.terminal.emulator.screen().alternate_screen() {
            true => &screen,
            // The first line is the echo.
            false => sent.split_once('\n').unwrap_or_default().1,
        };
        self.seen.push('\n');
    }
}

/// All that one player is shown on a tour of the server.
fn tour(view: &str, lang: Lang) -> String {
    let server = TestServer::with(|settings| settings.command_rate = 0);
    let (mut ada, mut bob) = (Reader::new(&server, view, lang), server.player("Bob").into_json());

    let topics = "commands dig hotcold championship hunt scores rankings race challenge watch \
                  coach player settings keys admin";
    topics.split(' ').for_each(|topic| ada.go(&format!("help {topic}")));
    ada.go("menu|color off|news on|watch off|watch on|trail on|1|7|no|3|7|no|me|history|scores");
    ada.go("x|dig 0 0 0|dig 2 2 9|dig 3 3 at|dig 3 3 at 9,9|dig seed|view|1 2 3 4|9|0 0|yes|next");
    ada.go(
        "hunt at 1,1|replay|review|start|join|name x|login x|resume x|daily|stats|clear|admin x",
    );

    ada.go(&format!("{DIG_EXAMPLE}|0 0|0 0|9 9|w|mark 0 1|mark 0 1|odds|hint|1 1|2 0|2 2|review"));
    ada.go("review 1|review 9|retry 2|0 1|review|retry 2|2 2");
    ada.go("hotcold 4 4 at 0,0|3 3|odds|hint|menu|replay|next|back|last|review|0 0|stop");
    ada.go(&format!("{HUNT_EXAMPLE}|0 0|odds|hint|www|ss|aw|aw|aw|aw|review|replay|last|stop"));
    ada.go("review 2|retry 2|d");
    ada.go(&format!("{HUNT_EXAMPLE}|{HUNT_ROUTE}|championship hotcold seed 1"));
    let mut scout = server.player("Eve").into_json();
    let mut game = scout.ok("championship hotcold seed 1")["game"].take();
    while game["result"].is_null() {
        let hint = event(&scout.ok("hint"), "hint").clone();
        let cell = format!("{} {}", hint["row"], hint["col"]);
        game = scout.ok(&cell)["game"].take();
        ada.go(&cell);
    }
    ada.go("review|dig 1 2 2|0 0|hint|no|menu|no|0 1|0 0|name Ada|scores|scores all|register");
    ada.go("key|dig 1 1 1|0 0|scores today|scores average|scores bots|me|history|who");

    bob.ok(DIG_EXAMPLE);
    ada.go("watch Bob|hint");
    for line in ["0 0", "menu", "watch off"] {
        bob.ok(line);
        ada.go("news on");
    }

    bob.ok("register");
    let challenge = text(&event(&bob.ok("challenge dig 1 1 1"), "challenge_code")["code"]);
    ada.go(&format!("challenges|join {challenge}|menu|no|0 0|standings|review|join {challenge}"));
    ada.go("challenge hunt 2h|menu|daily|menu|yes|daily");

    let room = text(&bob.ok("race dig 1 2 2")["race"]["code"]);
    ada.go(&format!("races|join {room}|start"));
    for line in ["bot easy", "lock", "start", "0 0"] {
        bob.ok(line);
    }
    ada.go("0 0|hint|menu|no|0 1|standings");
    bob.ok("end");
    ada.go("standings|replay 1|last|stop|who");
    for line in ["again hunt", "start", "end"] {
        bob.ok(line);
        ada.go("standings");
    }
    ada.go("menu|race hunt|limit 1m|bot hard|lock|unlock|watch|start|end|menu");

    ada.go(&format!("admin {TOKEN}|stats|who|announce 1|ban|ban Bob|no|unban 192.0.2.7|wall"));
    ada.go(
        "wall scores|members on|members off|clear dig 1 1 1|yes|restore dig 1 1 1|scores dig 1 1 1",
    );
    ada.go(&format!("remove 1|undo|remove player Ada|undo|rename Eve Eve 2|room {room}|kick Bob"));
    ada.go("logout");
    // What follows a prompt is the player's own.
    Regex::new(r"(\S)> .*").unwrap().replace_all(&ada.seen, "$1").into()
}

fn check_the_tour(view: &str, language: &Language) {
    let (seen, messages) = (tour(view, language.lang), messages(&source(language.lang)));
    let in_lines = "fact-hint fact-luck odds-hunt finished-lost fact-rounds legend-missed \
                     event-name-wanted ranking-today history-tip me-games event-watch-ended \
                     challenge-heading share-line event-race-ended race-overall stats-uptime \
                     event-undone event-kicked";
    let on_the_screen = "screen-hint page-luck odds-hunt page-hunt-lost page-round-scores page-missed \
                     page-made-top-ten page-today-about page-history-of me-games event-watch-ended \
                     page-challenge-by share-line page-race-over race-overall stats-uptime \
                     event-undone event-kicked";
    let landmarks = if view == "screen" { on_the_screen } else { in_lines };
    let unwrapped = |text: &str| words(text).collect::<Vec<_>>().join(" ");
    let all = unwrapped(&seen);
    for id in landmarks.split(' ') {
        let longest = messages[id].lines().map(unwrapped).max_by_key(String::len).unwrap();
        assert!(all.contains(&longest), "the tour has missed {id}");
    }
    assert_eq!(language.strangers(&seen), BTreeMap::new());
}

#[test]
fn estonian_in_lines() {
    check_the_tour("plain", &ESTONIAN);
}

#[test]
fn estonian_on_the_screen() {
    check_the_tour("screen", &ESTONIAN);
}

#[test]
fn turkish_in_lines() {
    check_the_tour("plain", &TURKISH);
}

#[test]
fn turkish_on_the_screen() {
    check_the_tour("screen", &TURKISH);
}

/// This covers the messages that no tour reaches, such as those of a failing disk.
#[test]
fn no_message_is_left_in_english() {
    for language in [ESTONIAN, TURKISH] {
        let mut all = messages(&source(language.lang));
        all.retain(|id, _| !id.starts_with("page-") && !id.starts_with("language-"));
        let text = all.into_values().collect::<Vec<_>>().join("\n");
        assert_eq!(language.strangers(&text), BTreeMap::new());
    }
}
