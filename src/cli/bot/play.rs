//! `treasured bot play`: lets a program play on a server.

use std::io;

use clap::{Arg, ArgMatches, Command, value_parser};

use super::{given_program, move_time_flag, program_args, supervise};
use crate::bot::remote::{self, Account, Address, Goal};
use crate::cli::args::{flag, given_words, switch};
use crate::cli::error::Result;
use crate::players::Key;
use crate::stderr::tell;

pub fn command() -> Command {
    let address = Arg::new("address").value_name("HOST[:PORT]").required(true);
    let line = Arg::new("line").value_name("LINE").required(true).num_args(1..);
    let games = flag("games", "N").value_parser(value_parser!(u32).range(1..));
    Command::new("play")
        .about("Let a bot play on a server. Its key is kept in the present folder")
        .args([
            address.value_parser(str::parse::<Address>).help("The server, as for telnet and nc"),
            line.help("What a person would type, like: dig, duel, daily or join KQTM"),
            games.help("How many games to play [default: 1, or all of a room or a challenge]"),
            flag("name", "NAME").help("The name to register [default: that of the program's file]"),
            flag("key", "KEY")
                .help("A key from the host, needed only once. With -, it is asked for"),
            switch("give-up").help("Give up a game that an earlier run has left"),
            move_time_flag("10s"),
        ])
        .args(program_args())
        .after_help("Example: treasured bot play 192.0.2.7 join KQTM -- python3 bot.py")
}

pub fn run(flags: &ArgMatches) -> Result {
    let address: &Address = flags.get_one("address").expect("the argument is required");
    let games = flags.get_one::<u32>("games").map(|&games| games as usize);
    let goal = Goal::read(&given_words(flags, "line"), games, flags.get_flag("give-up"))?;
    let launch = given_program(flags);
    let name = flags.get_one::<String>("name").map(|name| name.replace(char::is_control, " "));
    let key = flags.get_one::<String>("key").map(|typed| read_key(typed)).transpose()?;
    let account = Account::open(address, name.as_deref(), key, &launch)?;
    supervise(async { Ok(remote::play(address, account, goal, launch).await?) })
}

/// Other users of the computer can see a flag, but not what is typed in.
fn read_key(typed: &str) -> Result<Key, &'static str> {
    let mut line = typed.to_owned();
    if typed == "-" {
        tell("Type the key:");
        line.clear();
        io::stdin().read_line(&mut line).ok();
    }
    Key::read(line.trim()).ok_or("a key has twelve letters and digits, like 7KQ2-M9XW-TD4F")
}
