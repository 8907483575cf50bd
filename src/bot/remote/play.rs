//! The course of a program's games on a server. It outlasts any one connection, and decides each step
//! from the server's latest object.

use std::time::Duration;

use serde_json::Value;
use tokio::time::sleep;

use super::connection::{Connection, Refusal};
use super::goal::{Goal, Sort};
use super::narrator::{Narrator, print};
use super::{Stop, text};
use crate::bot::program::{Cause, Fault, Launch, Program};
use crate::locale::Lang;
use crate::stderr::tell;
use crate::view::text::Writer;

/// A program is told only these events, as in a trial. Others may hold a key.
const EVENTS_OF_A_GAME: [&str; 5] = ["started", "dig", "step", "opponent_dig", "round_won"];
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
    games_left: usize,
    program: Program,
    narrator: Narrator,
    game: Option<RunningGame>,
    games_ended: usize,
    /// Whether the goal has been reached once. A game before that is one that an earlier run has left.
    has_begun: bool,
    /// What has happened in the game since the program was last asked.
    events: Vec<Value>,
    is_in_challenge: bool,
    faults_in_a_row: usize,
}

struct RunningGame {
    id: Value,
    opponent: Option<String>,
    is_given_up: bool,
}

impl Play {
    pub fn new(goal: Goal, games: Option<usize>, launch: Launch) -> Self {
        Self {
            games_left: games.unwrap_or(goal.usual_games()),
            goal,
            program: Program::new(launch),
            narrator: Narrator::default(),
            game: None,
            games_ended: 0,
            has_begun: false,
            events: Vec::new(),
            is_in_challenge: false,
            faults_in_a_row: 0,
        }
    }

    /// Returns when there is nothing more to play.
    pub async fn run(&mut self, server: &mut Connection) -> Result<(), Stop> {
        server.ask("trail on").await?;
        loop {
            let is_over = self.catch_up(server);
            let state = &server.state;
            let is_racing = state["race"]["phase"] == "running";
            if state["to_move"] == true && self.games_left > 0 {
                self.make_move(server).await?;
            } else if is_over || (self.games_left == 0 && !is_racing) {
                return Ok(());
            } else if self.game.is_some() || self.games_left == 0 || self.goal.is_awaited(state) {
                server.wait().await?;
            } else if !self.begin_next(server).await? {
                self.games_left = 0;
            }
        }
    }

    pub async fn finish(mut self, mut server: Connection) {
        // A rating that has waited for the disk comes with the farewell.
        server.insist("quit").await.ok();
        server.events.iter().for_each(|event| self.narrator.hear(event));
        self.narrator.sum_up();
        self.program.stop().await;
    }

    /// Takes in what the server has told. Returns whether that has put an end to the goal.
    fn catch_up(&mut self, server: &mut Connection) -> bool {
        let is_awaited = self.goal.is_awaited(&server.state);
        self.has_begun |= is_awaited;
        self.follow_game(server);
        let mut is_over = is_awaited && server.state["tournament"]["phase"] == "over";
        for event in server.events.drain(..) {
            self.narrator.hear(&event);
            match &*text(&event["event"]) {
                "started" => {
                    self.is_in_challenge = !event["challenge"].is_null();
                    self.events = vec![event];
                }
                "series_finished" | "put_out" | "room_closed" => is_over |= self.has_begun,
                "duel_closed" => is_over |= event["reason"] == "declined",
                name if self.game.is_some() && EVENTS_OF_A_GAME.contains(&name) => {
                    self.events.push(event)
                }
                _ => {}
            }
        }
        is_over
    }

    /// Notices that a game has ended, or begun.
    fn follow_game(&mut self, server: &Connection) {
        let running = running_game(&server.state);
        if let Some(ended) = self.game.take_if(|game| running != Some(&game.id)) {
            self.games_ended += 1;
            self.games_left = self.games_left.saturating_sub(self.has_begun.into());
            self.faults_in_a_row = if ended.is_given_up { self.faults_in_a_row + 1 } else { 0 };
            let result = match server.event("finished") {
                _ if ended.is_given_up => "given up".into(),
                Some(end) => format!("{}, score {}", text(&end["result"]), end["score"]),
                None => "ended before the bot had finished".into(),
            };
            let against = ended.opponent.map(|name| format!(" against {name}")).unwrap_or_default();
            print(&format!("game {}{against}: {result}", self.games_ended));
        }
        if let (None, Some(id)) = (&self.game, running) {
            if !self.has_begun {
                let table = text(&server.state["game"]["table"]);
                tell(&format!(
                    "An earlier run has left a game of {table}. The bot plays that first."
                ));
            }
            let opponent = server.state["duel"].get("opponent").map(text);
            self.game = Some(RunningGame { id: id.clone(), opponent, is_given_up: false });
        }
    }

    /// Sends the goal's line. Returns `false` if it has no more games.
    async fn begin_next(&mut self, server: &mut Connection) -> Result<bool, Stop> {
        if self.goal.sort == Sort::Challenge && self.faults_in_a_row >= MAX_FAULTS_IN_A_CHALLENGE {
            return Err(Stop::Failed(format!(
                "the bot has given up {MAX_FAULTS_IN_A_CHALLENGE} games in a row. Any boards that \
                 are left wait for you: mend it with `treasured bot test`, and run this again"
            )));
        }
        let mut invitations = 1..MAX_INVITATIONS;
        while let Some(Refusal { code, message }) = server.insist(&self.goal.line).await? {
            match (&*code, invitations.next()) {
                ("already_played", _) if self.games_ended > 0 => return Ok(false),
                ("no_such_player" | "not_invitable", Some(number)) => {
                    if number == 1 {
                        tell(&format!("{message} Trying again for a minute."));
                    }
                    sleep(RETRY_PAUSE).await;
                }
                _ => return Err(Stop::Failed(message)),
            }
        }
        self.has_begun = true;
        // A daily board that has been played answers with its table.
        Ok(self.goal.sort != Sort::Challenge || server.state["to_move"] == true)
    }

    async fn make_move(&mut self, server: &mut Connection) -> Result<(), Stop> {
        if self.program.is_shown() {
            tell(&server.drawn_board().await?);
            if server.state["to_move"] != true {
                return Ok(());
            }
        }
        let mut position = server.state.clone();
        position["events"] = std::mem::take(&mut self.events).into();
        let fault = match self.program.ask(&format!("{position}\n")).await {
            Err(fault) => fault,
            Ok(next) => {
                let Some(Refusal { code, message }) = server.ask(&next.command()).await? else {
                    return Ok(());
                };
                // The game may have moved on while the program was thinking, which is not its fault.
                if !ILLEGAL_MOVES.contains(&&*code) || server.state["game"] != position["game"] {
                    if code == "try_paused" {
                        sleep(RETRY_PAUSE).await;
                    }
                    return Ok(());
                }
                self.program.refuse(message).await
            }
        };
        self.give_up(fault, server).await
    }

    async fn give_up(&mut self, fault: Fault, server: &mut Connection) -> Result<(), Stop> {
        if let Cause::CannotStart(why) = fault.cause {
            return Err(Stop::Failed(why));
        }
        let board = server.drawn_board().await?;
        let mut explanation = String::new();
        fault.explain(&board, &mut Writer::wrapping(&mut explanation, Lang::English));
        tell(&explanation);
        if self.is_in_challenge && !self.program.has_moved() {
            return Err(Stop::Failed(
                "the bot has not made a single move. A challenge's board cannot be played twice, so \
                 this game is not given up, and waits for the next run. `treasured bot test` helps \
                 to mend the bot"
                    .into(),
            ));
        }
        if let Some(game) =
            self.game.as_mut().filter(|game| running_game(&server.state) == Some(&game.id))
        {
            game.is_given_up = true;
            if let Some(refusal) =
                server.insist("resign").await?.filter(|_| server.state["to_move"] == true)
            {
                return Err(Stop::Failed(refusal.message));
            }
        }
        Ok(())
    }
}

/// The id of the player's own game, while it goes on.
fn running_game(state: &Value) -> Option<&Value> {
    let is_duelling = state["activity"] == "duelling" && !state["duel"]["turn"].is_null();
    (state["to_move"] == true || is_duelling).then(|| &state["game"]["id"])
}
