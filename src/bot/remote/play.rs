//! The course of a program's games on a server. It outlasts any one connection, and decides each step
//! from the server's latest object.

use std::time::Duration;

use serde_json::Value;
use tokio::time::sleep;

use super::connection::{Connection, Refusal};
use super::goal::Goal;
use super::narrator::{Narrator, print};
use super::{Stop, board, text};
use crate::bot::program::{Cause, Circling, Fault, Launch, Program};
use crate::locale::Lang;
use crate::players::ChallengeCode;
use crate::stderr::tell;
use crate::view::text::Writer;

/// After `started`, a program is told only these events, as in a trial. Others may hold a key.
const EVENTS_OF_A_GAME: [&str; 4] = ["dig", "step", "opponent_dig", "round_won"];
/// These errors mean that the move breaks the rules.
const ILLEGAL_MOVES: [&str; 6] =
    ["off_board", "already_open", "edge", "cell_needed", "digs_only", "steps_only"];
const RETRY_PAUSE: Duration = Duration::from_secs(1);
/// An opponent who is absent or busy is invited this many times.
const MAX_INVITATIONS: usize = 60;
/// A challenge's boards cannot be played again, so after this many faults in a row the rest are left.
const MAX_FAULTS_IN_A_CHALLENGE: usize = 3;

pub struct Play {
    goal: Goal,
    program: Program,
    narrator: Narrator,
    game: Option<RunningGame>,
    games_left: usize,
    games_ended: usize,
    faults_in_a_row: usize,
    /// Until this is set, a running game is one that an earlier run has left.
    has_reached_goal: bool,
    /// Whether the program has made a legal move in this run.
    has_moved: bool,
    /// A login tells the last duel's end again, which must not count as another game.
    is_past_login: bool,
}

struct RunningGame {
    id: Value,
    opponent: Option<String>,
    challenge: Option<ChallengeCode>,
    /// What has happened since the program was last asked.
    events: Vec<Value>,
    circling: Circling,
    is_given_up: bool,
}

impl Play {
    pub fn new(goal: Goal, launch: Launch) -> Self {
        Self {
            games_left: goal.games,
            goal,
            program: Program::new(launch),
            narrator: Narrator::default(),
            game: None,
            games_ended: 0,
            faults_in_a_row: 0,
            has_reached_goal: false,
            has_moved: false,
            is_past_login: false,
        }
    }

    /// Returns when there is nothing more to play.
    pub async fn run(&mut self, server: &mut Connection) -> Result<(), Stop> {
        server.ask("trail on").await?;
        self.is_past_login = false;
        let mut is_over = self.catch_up(server);
        self.is_past_login = true;
        if self.game.is_some() && (!self.has_reached_goal || self.goal.gives_up_old_game) {
            self.handle_old_game(server).await?;
        }
        self.goal.gives_up_old_game = false;
        loop {
            is_over |= self.catch_up(server);
            let state = &server.state;
            let is_racing = state["race"]["phase"] == "running";
            if state["to_move"] == true && self.games_left > 0 {
                self.make_move(server).await?;
            } else if is_over || (self.games_left == 0 && !is_racing) {
                return Ok(());
            } else if self.game.is_some() || self.games_left == 0 || self.goal.is_in_its_room(state)
            {
                server.wait().await?;
            } else {
                is_over = !self.begin_next(server).await?;
            }
        }
    }

    pub async fn finish(mut self, mut server: Connection) {
        if let Some(command) = self.goal.table_command() {
            server.ask(&command).await.ok();
        }
        // A rating that has waited for the disk comes with the farewell.
        server.ask_and_confirm("quit").await.ok();
        server.events.iter().for_each(|event| self.narrator.hear(event));
        self.narrator.sum_up();
        self.program.stop().await;
    }

    /// Takes in what the server has told. Returns whether that has put an end to the goal.
    fn catch_up(&mut self, server: &mut Connection) -> bool {
        let is_in_room = self.goal.is_in_its_room(&server.state);
        self.has_reached_goal |= is_in_room;
        self.follow_game(server);
        let mut is_over = is_in_room && server.state["tournament"]["phase"] == "over";
        for event in server.events.drain(..) {
            self.narrator.hear(&event);
            match (&*text(&event["event"]), &mut self.game) {
                ("started", Some(game)) => {
                    game.challenge = ChallengeCode::read(&text(&event["challenge"]));
                    game.events = vec![event];
                }
                (name, Some(game)) if EVENTS_OF_A_GAME.contains(&name) => game.events.push(event),
                ("series_finished" | "put_out" | "room_closed", _) => {
                    is_over |= self.has_reached_goal
                }
                ("duel_closed", _) => is_over |= event["reason"] == "declined",
                _ => {}
            }
        }
        is_over
    }

    /// Notices that a game has ended, or begun.
    fn follow_game(&mut self, server: &Connection) {
        let running = running_game(&server.state);
        let mut ends = server.events.iter().filter(|event| event["event"] == "finished");
        if let Some(ended) = self.game.take_if(|game| running != Some(&game.id)) {
            let result = match ends.next() {
                _ if ended.is_given_up => "given up".into(),
                Some(end) => result_of(end),
                None => "ended before the bot had finished".into(),
            };
            self.count_game(ended.opponent, &result, ended.is_given_up);
        }
        // A tournament's duel can begin and end while the bot is busy. Only its end is then told.
        if self.is_past_login && server.state["tournament"].is_object() {
            let opponent = server.state["duel"].get("opponent").filter(|_| running.is_none());
            for end in ends {
                self.count_game(opponent.map(text), &result_of(end), false);
            }
        }
        if let (None, Some(id)) = (&self.game, running) {
            self.game = Some(RunningGame {
                id: id.clone(),
                opponent: server.state["duel"].get("opponent").map(text),
                challenge: None,
                events: Vec::new(),
                circling: Circling::default(),
                is_given_up: false,
            });
        }
    }

    fn count_game(&mut self, opponent: Option<String>, result: &str, is_given_up: bool) {
        self.games_ended += 1;
        if self.has_reached_goal {
            self.games_left = self.games_left.saturating_sub(1);
            self.faults_in_a_row = if is_given_up { self.faults_in_a_row + 1 } else { 0 };
        }
        let against = opponent.map(|name| format!(" against {name}")).unwrap_or_default();
        print(&format!("game {}{against}: {result}", self.games_ended));
    }

    /// A game that an earlier run has left is played out, since giving it up would count. But a bot
    /// that was sent to play something else must not spend a board of a challenge.
    async fn handle_old_game(&mut self, server: &mut Connection) -> Result<(), Stop> {
        if self.goal.gives_up_old_game {
            return self.resign(server).await;
        }
        let table = text(&server.state["game"]["table"]);
        match self.game.as_ref().and_then(|game| game.challenge) {
            Some(code) if self.goal.leads_to(code) => self.has_reached_goal = true,
            Some(code) => {
                return Err(Stop::Failed(format!(
                    "an earlier run has left a game of {table} in the challenge {code}, whose board \
                     cannot be played twice. Go on with `join {code}`, or add --give-up"
                )));
            }
            None => tell(&format!(
                "An earlier run has left a game of {table}. The bot plays that first."
            )),
        }
        Ok(())
    }

    /// Sends the goal's line. Returns `false` if it has no more games.
    async fn begin_next(&mut self, server: &mut Connection) -> Result<bool, Stop> {
        if self.goal.is_a_challenge() && self.faults_in_a_row >= MAX_FAULTS_IN_A_CHALLENGE {
            return Err(Stop::Failed(format!(
                "the bot has given up {MAX_FAULTS_IN_A_CHALLENGE} games in a row. Any boards that \
                 are left wait for you: mend it with `treasured bot test`, and run this again"
            )));
        }
        let mut invitations = 1..MAX_INVITATIONS;
        while let Some(Refusal { code, message }) = server.ask_and_confirm(&self.goal.line).await? {
            match (&*code, invitations.next()) {
                ("already_played", _) => break,
                ("no_such_player" | "not_invitable", Some(number)) => {
                    if number == 1 {
                        tell(&format!("{message} Trying again for a minute."));
                    }
                    sleep(RETRY_PAUSE).await;
                }
                ("class_only", _) => {
                    return Err(Stop::Failed(format!(
                        "{message} Give the key from your teacher with --key."
                    )));
                }
                _ => return Err(Stop::Failed(message)),
            }
        }
        self.has_reached_goal = true;
        let is_played_out = self.goal.is_a_challenge() && server.state["to_move"] != true;
        if is_played_out {
            tell("The challenge has no more boards for this bot.");
        }
        Ok(!is_played_out)
    }

    async fn make_move(&mut self, server: &mut Connection) -> Result<(), Stop> {
        let mut position = server.state.clone();
        let game = self.game.as_mut().expect("a player who is to move has a game");
        position["events"] = std::mem::take(&mut game.events).into();
        let seen = &position["game"];
        if self.program.is_shown() {
            tell(&board::draw(seen));
        }
        let answer = match seen["steps"].as_u64().zip(seen["left"].as_u64()) {
            Some((steps, left)) if game.circling.has_gone_on_too_long(steps, left) => {
                Err(self.program.fail(Cause::Circling).await)
            }
            _ => self.program.ask(&format!("{position}\n")).await,
        };
        let fault = match answer {
            Err(fault) => fault,
            Ok(next) => match server.ask(&next.command()).await? {
                None => {
                    self.has_moved = true;
                    return Ok(());
                }
                // The game has moved on while the program was thinking, which is not its fault.
                Some(_) if server.state["game"] != *seen => return Ok(()),
                Some(Refusal { code, message }) if ILLEGAL_MOVES.contains(&&*code) => {
                    self.program.refuse(message).await
                }
                // The server takes no move just now, as while its disk fails.
                Some(_) => {
                    sleep(RETRY_PAUSE).await;
                    return Ok(());
                }
            },
        };
        self.give_up(fault, seen, server).await
    }

    async fn give_up(
        &mut self,
        fault: Fault,
        seen: &Value,
        server: &mut Connection,
    ) -> Result<(), Stop> {
        if let Cause::CannotStart(why) = fault.cause {
            return Err(Stop::Failed(why));
        }
        let mut explanation = String::new();
        fault.explain(&board::draw(seen), &mut Writer::wrapping(&mut explanation, Lang::English));
        tell(&explanation);
        if !self.has_moved && self.game.as_ref().is_some_and(|game| game.challenge.is_some()) {
            return Err(Stop::Failed(format!(
                "the bot has not made a single legal move. A challenge's board cannot be played \
                 twice, so this game is not given up, and waits for the next run. Try the bot with \
                 `treasured bot test {}`",
                text(&seen["table"])
            )));
        }
        self.resign(server).await
    }

    async fn resign(&mut self, server: &mut Connection) -> Result<(), Stop> {
        // The game may have ended meanwhile, and another may have begun.
        server.refresh().await?;
        let running = running_game(&server.state);
        let Some(game) = self.game.as_mut().filter(|game| running == Some(&game.id)) else {
            return Ok(());
        };
        game.is_given_up = true;
        match server.ask_and_confirm("resign").await? {
            Some(refusal) if server.state["to_move"] == true => Err(Stop::Failed(refusal.message)),
            _ => Ok(()),
        }
    }
}

fn result_of(finished: &Value) -> String {
    format!("{}, score {}", text(&finished["result"]), finished["score"])
}

/// The id of the player's own game, while it goes on.
fn running_game(state: &Value) -> Option<&Value> {
    let is_duelling = state["activity"] == "duelling" && !state["duel"]["turn"].is_null();
    (state["to_move"] == true || is_duelling).then(|| &state["game"]["id"])
}
