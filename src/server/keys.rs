//! The table of settings, with the name, the help and the parser of each.

use std::net::{IpAddr, Ipv4Addr, SocketAddr};
use std::path::PathBuf;

use ipnet::IpNet;
use unicode_width::UnicodeWidthStr;

use super::settings::{DEFAULT_PORT, Listen, SSH_PORT, Settings, Ssh, Web};
use crate::command::{self, Command, Preference};
use crate::locale::Lang;
use crate::players::is_unprintable;
use crate::time::parse_duration;

/// One setting, as a flag, a variable and a key of the file alike.
pub struct Key {
    pub name: &'static str,
    pub value: Value,
    pub about: &'static str,
    /// The right form of a value, in words that complete the message "NAME takes ...".
    pub form: &'static str,
    /// Parses a value into the settings, or returns `None` if it has the wrong form.
    pub set: fn(&mut Settings, &str) -> Option<()>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Value {
    /// The setting takes one value, which the help calls by this name.
    Named(&'static str),
    /// The setting takes several values, which the file may also give as an array.
    List(&'static str),
    Switch,
    /// The setting has no flag, since flags show in `ps`, and no message quotes its value.
    Secret,
}

const SWITCH: &str = "true or false";
const COUNT: &str = "a whole number, or 0 for no limit";

pub const KEYS: [Key; 20] = [
    Key {
        name: "listen",
        value: Value::Named("ADDRESS"),
        about: "Where telnet and nc connect [default: port 2323 on all interfaces]",
        form: "a port or an address, like 2323, 127.0.0.1:2323 or [::1]:2323",
        set: |settings, text| listen(text, DEFAULT_PORT).map(|listen| settings.listen = listen),
    },
    Key {
        name: "web",
        value: Value::Named("ADDRESS|off"),
        about: "Where browsers connect [default: the game's address, one port up]",
        form: "a port, an address like 127.0.0.1:2324, next or off",
        set: |settings, text| web(text).map(|web| settings.web = web),
    },
    Key {
        name: "ssh",
        value: Value::Named("ADDRESS|off"),
        about: "Where SSH clients connect [default: port 2322 with the default listen, or else off]",
        form: "a port, an address like 0.0.0.0:2322, auto or off",
        set: |settings, text| ssh(text).map(|ssh| settings.ssh = ssh),
    },
    Key {
        name: "public-url",
        value: Value::Named("URL"),
        about: "The web address to give out, for a server behind a proxy [default: the one that a visitor has used]",
        form: "a web address in ASCII with no ? or #, like https://school.example/treasured/",
        set: |settings, text| {
            given(text).map(|url| url.parse()).transpose().ok().map(|url| settings.proxy.url = url)
        },
    },
    Key {
        name: "trusted-proxies",
        value: Value::List("ADDRESSES"),
        about: "The proxies whose X-Forwarded-For and X-Forwarded-Proto are believed [default: none]",
        form: "addresses or networks with commas between them, like 127.0.0.1,::1,192.0.2.8/30",
        set: |settings, text| networks(text).map(|proxies| settings.proxy.proxies = proxies),
    },
    Key {
        name: "data-dir",
        value: Value::Named("FOLDER"),
        about: "Where results and the host's token are kept [default: the platform's data folder, such as ~/.local/share/treasured]",
        form: "a folder, like /var/lib/treasured",
        set: |settings, text| folder(text).map(|folder| settings.data_dir = folder),
    },
    Key {
        name: "in-memory",
        value: Value::Switch,
        about: "Store nothing, and keep at most 200,000 games in memory",
        form: SWITCH,
        set: |settings, text| switch(text).map(|on| settings.in_memory = on),
    },
    Key {
        name: "admin-token",
        value: Value::Secret,
        about: "The host's token. It has no flag, since flags show in ps [default: made at the first start, and kept in the data folder]",
        form: "up to 1000 bytes of printable text",
        set: |settings, text| {
            let fits = text.len() <= 1000 && !text.contains(is_unprintable);
            fits.then(|| settings.admin_token = given(text))
        },
    },
    Key {
        name: "anyone-clears",
        value: Value::Switch,
        about: "Let any player clear and restore tables",
        form: SWITCH,
        set: |settings, text| switch(text).map(|on| settings.anyone_clears = on),
    },
    Key {
        name: "lang",
        value: Value::Named(Lang::CODES),
        about: "The language that players start in, and that of the wall and the shell's workbooks [default: en]",
        form: Lang::CODES_IN_PROSE,
        set: |settings, text| match command::parse(&format!("lang {text}")) {
            Ok(Command::Set(Preference::Lang(lang))) => {
                settings.lang = lang;
                Some(())
            }
            _ => None,
        },
    },
    Key {
        name: "motd",
        value: Value::Named("TEXT"),
        about: "A message for the first screen",
        form: "up to 400 characters on up to 5 lines, with no control characters",
        set: |settings, text| motd(text).map(|motd| settings.motd = given(&motd)),
    },
    Key {
        name: "log-format",
        value: Value::Named("text|json"),
        about: "The form of the log on standard output [default: text]",
        form: "text or json",
        set: |settings, text| {
            let is_json = text.eq_ignore_ascii_case("json");
            (is_json || text.eq_ignore_ascii_case("text")).then(|| settings.log_as_json = is_json)
        },
    },
    Key {
        name: "log-moves",
        value: Value::Switch,
        about: "Log each dig and step. Without them, the log still has every game [default: true]",
        form: SWITCH,
        set: |settings, text| switch(text).map(|on| settings.log_moves = on),
    },
    Key {
        name: "max-connections",
        value: Value::Named("N"),
        about: "The most players at once [default: 15000]",
        form: "a whole number from 1 up",
        set: |settings, text| {
            count(text).filter(|&n| n > 0).map(|n| settings.max_connections = n as usize)
        },
    },
    Key {
        name: "max-per-address",
        value: Value::Named("N"),
        about: "The most players from one address, or 0 to lift every limit on an address [default: 256]",
        form: COUNT,
        set: |settings, text| count(text).map(|n| settings.max_per_address = n as usize),
    },
    Key {
        name: "command-rate",
        value: Value::Named("N"),
        about: "Commands a second for each player, in bursts of ten times that, or 0 for no limit [default: 100]",
        form: COUNT,
        set: |settings, text| count(text).map(|n| settings.command_rate = n),
    },
    Key {
        name: "idle-timeout",
        value: Value::Named("TIME"),
        about: "How long a silent connection stays, or 0 for ever [default: 30m]",
        form: "a time with its unit, like 90s, 30m or 2h, or 0 for no limit",
        set: |settings, text| parse_duration(text).map(|time| settings.idle_timeout = time),
    },
    Key {
        name: "max-games",
        value: Value::Named("N"),
        about: "The most games that the record keeps, or 0 for no limit [default: 5000000]",
        form: COUNT,
        set: |settings, text| count(text).map(|n| settings.max_games = n.into()),
    },
    Key {
        name: "members-only",
        value: Value::Switch,
        about: "Let only those play whom the host has added to a class. Others can watch, and read the tables",
        form: SWITCH,
        set: |settings, text| switch(text).map(|on| settings.members_only = on),
    },
    Key {
        name: "time-zone",
        value: Value::Named("ZONE"),
        about: "Where days begin, for the daily board, rankings and reports [default: the machine's, or else UTC]",
        form: "a zone's name, like Europe/Tallinn or UTC",
        set: |settings, text| {
            settings.time_zone = given(text);
            settings.calendar().map(drop)
        },
    },
];

fn given(text: &str) -> Option<String> {
    (!text.is_empty()).then(|| text.into())
}

fn listen(text: &str, default_port: u16) -> Option<Listen> {
    if let Ok(port) = text.strip_prefix(':').unwrap_or(text).parse() {
        return Some(Listen::Port(port));
    }
    let text = text.to_ascii_lowercase().replacen("localhost", &Ipv4Addr::LOCALHOST.to_string(), 1);
    let bare = || text.parse().map(|ip: IpAddr| SocketAddr::new(ip, default_port));
    text.parse().or_else(|_| bare()).ok().map(Listen::Address)
}

fn web(text: &str) -> Option<Web> {
    Some(match text.to_ascii_lowercase().as_str() {
        "off" | "false" | "no" | "none" => Web::Off,
        "next" | "on" | "true" | "yes" => Web::NextPort,
        _ => match listen(text, DEFAULT_PORT + 1)? {
            Listen::Port(port) => Web::Port(port),
            Listen::Address(address) => Web::Address(address),
        },
    })
}

fn ssh(text: &str) -> Option<Ssh> {
    Some(match text.to_ascii_lowercase().as_str() {
        "off" | "false" | "no" | "none" => Ssh::Off,
        "auto" => Ssh::Auto,
        "on" | "true" | "yes" => Ssh::Port(SSH_PORT),
        _ => match listen(text, SSH_PORT)? {
            Listen::Port(port) => Ssh::Port(port),
            Listen::Address(address) => Ssh::Address(address),
        },
    })
}

fn networks(text: &str) -> Option<Vec<IpNet>> {
    let network = |word: &str| {
        let single = || word.trim_matches(['[', ']']).parse().map(|ip: IpAddr| ip.to_canonical());
        word.parse().ok().or_else(|| single().ok().map(IpNet::from))
    };
    let text =
        text.to_ascii_lowercase().replace("localhost", "127.0.0.1 ::1").replace([',', ';'], " ");
    text.split_whitespace().map(network).collect()
}

/// No shell expands `~` in a file or in `--data-dir=~/x`.
fn folder(text: &str) -> Option<Option<PathBuf>> {
    match text.strip_prefix("~/") {
        Some(below_home) => std::env::home_dir().map(|home| Some(home.join(below_home))),
        None => (!text.contains(is_unprintable)).then(|| given(text).map(PathBuf::from)),
    }
}

fn switch(text: &str) -> Option<bool> {
    match text.to_ascii_lowercase().as_str() {
        "true" | "yes" | "on" | "1" => Some(true),
        "false" | "no" | "off" | "0" => Some(false),
        _ => None,
    }
}

fn count(text: &str) -> Option<u32> {
    text.replace('_', "").parse().ok()
}

/// The message is limited so that the first screen stays within 24 rows.
fn motd(text: &str) -> Option<String> {
    let lines: Vec<String> = text.lines().map(|line| line.trim_end().replace('\t', " ")).collect();
    let is_printable = !lines.iter().any(|line| line.contains(is_unprintable));
    let motd = lines.join("\n");
    (is_printable && lines.len() <= 5 && motd.width() <= 400).then_some(motd)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_time_is_read_in_any_letter_case() {
        let key = KEYS.iter().find(|key| key.name == "idle-timeout").unwrap();
        for (typed, minutes) in [("30M", 30), ("2H", 120), ("1 Hour", 60), ("0", 0)] {
            let mut settings = Settings::default();
            assert_eq!((key.set)(&mut settings, typed), Some(()), "{typed}");
            assert_eq!(settings.idle_timeout.as_secs(), 60 * minutes, "{typed}");
        }
    }

    #[test]
    fn ssh_comes_unasked_only_to_the_binary_with_the_default_listen() {
        let place = |game: &str, asked: &str| {
            let listen = listen(game, DEFAULT_PORT).unwrap();
            let ssh = ssh(asked).unwrap();
            let beside = Settings { listen, ssh, ..Settings::default() }.ssh_place();
            beside.map(|beside| (beside.place, beside.is_required))
        };
        assert_eq!(Settings::default().ssh_place(), None);
        assert_eq!(place("2323", "auto"), Some((Listen::Port(2322), false)));
        for (game, asked) in [("23", "auto"), ("127.0.0.1", "auto"), ("2323", "Off")] {
            assert_eq!(place(game, asked), None);
        }
        assert_eq!(place("23", "on"), Some((Listen::Port(2322), true)));
        assert_eq!(place("23", "::1"), Some((listen("[::1]:2322", 0).unwrap(), true)));
    }
}
