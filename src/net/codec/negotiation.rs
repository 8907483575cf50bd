//! Finds out which [`Mode`] a client needs, and agrees on options with those that speak telnet.
//!
//! A telnet request would show as junk in netcat, so none is sent on connecting. The server asks
//! only if the client speaks telnet first, or if a person ends the first line with a CR.

use std::mem::take;
use std::time::Duration;

use super::telnet::{BINARY, Command, DO, DONT, ECHO, IAC, NAWS, SB, SE, SGA, TIMING_MARK};
use super::telnet::{TTYPE, WILL, WONT};
use super::{Abilities, Input};
use crate::view::terminal::Size;

/// Only a script sends its first line this soon.
pub const SCRIPT_WINDOW: Duration = Duration::from_millis(250);
/// How long the server waits for each of the client's answers.
const ANSWER_TIMEOUT: Duration = Duration::from_secs(1);
/// This follows the first request, to erase the junk that a client without telnet shows for it.
const WIPE: &[u8] = b"\r   \r\n";

/// Clients of these terminal types edit lines themselves, even if they would accept character mode.
const LINE_CLIENTS: [&str; 10] = [
    "DUMB",
    "TINTIN++",
    "TINYFUGUE",
    "MUDLET",
    "MUSHCLIENT",
    "CMUD",
    "ATLANTIS",
    "KILDCLIENT",
    "BEIP",
    "POTATO",
];

/// How the server talks to a client.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Mode {
    /// The client sends whole lines, and gets no telnet commands unless it asks.
    Raw,
    /// The client sends whole lines, and gets telnet's "go ahead" after each prompt.
    Line,
    /// The client sends each key, and the server echoes it.
    Character,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Phase {
    /// The [`SCRIPT_WINDOW`] is still open.
    #[default]
    JustAccepted,
    /// The server waits for a first line, or for a telnet command.
    Undecided,
    /// The server has asked whether the client can tell its terminal type.
    AskedForType,
    /// The server has asked for the name of that type.
    AskedForName,
    /// The server has offered to suppress go-ahead. A client that accepts can send single keys.
    OfferedSga,
    Settled(Mode),
}

/// An option's state, as in RFC 1143. We never ask to turn an option off, so there is no WANTNO.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Agreement {
    #[default]
    No,
    WantYes,
    Yes,
}

/// The options that we use, each with the verb by which we ask for it.
const OPTIONS: [(u8, u8); 7] =
    [(DO, TTYPE), (WILL, SGA), (DO, SGA), (WILL, ECHO), (DO, NAWS), (WILL, BINARY), (DO, BINARY)];

#[derive(Default)]
pub struct Negotiation {
    phase: Phase,
    agreements: [Agreement; OPTIONS.len()],
    speaks_telnet: bool,
    refuses_echo: bool,
    abilities: Abilities,
    size: Size,
    output: Vec<u8>,
    due: Due,
}

/// The inputs that the connection has yet to be given.
#[derive(Default)]
struct Due {
    send: bool,
    wait: bool,
    character_mode: bool,
    resized: bool,
}

impl Negotiation {
    /// Skips the negotiation, for a transport that has told what the client is.
    pub fn settled(mode: Mode, size: Size, abilities: Abilities) -> Self {
        let mut negotiation = Self { size, abilities, ..Self::default() };
        negotiation.settle(mode);
        negotiation
    }

    pub fn resize(&mut self, size: Size) {
        tracing::debug!(event = "terminal_size", cols = size.cols, rows = size.rows);
        self.size = size;
        self.due.resized = true;
    }

    /// The client's mode, once it is known.
    pub fn mode(&self) -> Option<Mode> {
        let Phase::Settled(mode) = self.phase else { return None };
        Some(mode)
    }

    pub fn is_just_accepted(&self) -> bool {
        self.phase == Phase::JustAccepted
    }

    pub fn is_waiting_for_answer(&self) -> bool {
        matches!(self.phase, Phase::AskedForType | Phase::AskedForName | Phase::OfferedSga)
    }

    pub fn speaks_telnet(&self) -> bool {
        self.speaks_telnet
    }

    pub fn refuses_echo(&self) -> bool {
        self.refuses_echo
    }

    pub fn abilities(&self) -> Abilities {
        self.abilities
    }

    pub fn size(&self) -> Size {
        self.size
    }

    /// Returns the next thing that the connection has to be told.
    pub fn next_input(&mut self) -> Option<Input> {
        if take(&mut self.due.send) {
            Some(Input::Send)
        } else if take(&mut self.due.wait) {
            Some(Input::Wait(ANSWER_TIMEOUT))
        } else if take(&mut self.due.character_mode) {
            Some(Input::CharacterMode)
        } else if take(&mut self.due.resized) {
            Some(Input::Resized)
        } else {
            None
        }
    }

    /// Returns the telnet commands that are queued for the client.
    pub fn take_output(&mut self) -> Vec<u8> {
        self.due.send = false;
        take(&mut self.output)
    }

    /// Starts to negotiate, unless the line or its early arrival shows that there is no need.
    pub fn on_first_line(&mut self, is_surely_raw: bool) {
        if self.phase == Phase::Undecided && !is_surely_raw {
            self.ask_for_type();
            self.send(WIPE);
        } else {
            self.give_up();
        }
    }

    pub fn time_out(&mut self) {
        match self.phase {
            Phase::JustAccepted => self.phase = Phase::Undecided,
            Phase::AskedForName => self.offer_sga(),
            Phase::AskedForType | Phase::OfferedSga => self.give_up(),
            Phase::Undecided | Phase::Settled(_) => {}
        }
    }

    /// Stops asking. A client whose mode is still unknown gets plain lines.
    pub fn give_up(&mut self) {
        if self.mode().is_none() {
            self.settle(Mode::Raw);
        }
    }

    pub fn enter_character_mode(&mut self) {
        if self.mode() == Some(Mode::Character) {
            return;
        }
        self.settle(Mode::Character);
        if self.speaks_telnet {
            let wanted = [(WILL, SGA), (WILL, ECHO), (DO, NAWS), (WILL, BINARY), (DO, BINARY)];
            for (verb, option) in wanted {
                self.request(verb, option);
            }
        }
    }

    pub fn leave_character_mode(&mut self) {
        self.settle(Mode::Raw);
    }

    fn settle(&mut self, mode: Mode) {
        tracing::debug!(
            event = "terminal_mode",
            mode = <&str>::from(mode),
            telnet = self.speaks_telnet
        );
        self.phase = Phase::Settled(mode);
    }

    pub fn on_command(&mut self, command: &Command) {
        self.speaks_telnet = true;
        if matches!(self.phase, Phase::JustAccepted | Phase::Undecided) {
            self.ask_for_type();
        }
        match command {
            Command::Option(DO, TIMING_MARK) => self.send(&[IAC, WONT, TIMING_MARK]),
            &Command::Option(verb, option) => {
                self.on_option(verb, option);
                self.advance();
            }
            Command::Subnegotiation(data) => self.on_subnegotiation(data),
            Command::Function(_) => {}
        }
    }

    /// Answers an offer or a refusal, but only if it changes the option's state. Two sides that
    /// acknowledged everything would answer each other for ever.
    fn on_option(&mut self, verb: u8, option: u8) {
        let (accept, refuse) = if matches!(verb, DO | DONT) { (WILL, WONT) } else { (DO, DONT) };
        let is_offer = matches!(verb, DO | WILL);
        if (accept, option) == (WILL, ECHO) {
            self.refuses_echo = !is_offer;
        }
        let is_acceptable = match self.mode() {
            Some(Mode::Character) => true,
            Some(Mode::Raw | Mode::Line) => false,
            None => matches!(option, NAWS | SGA),
        };
        let Some(agreement) = self.agreement(accept, option) else {
            if is_offer {
                self.send(&[IAC, refuse, option]);
            }
            return;
        };
        let (next, answer) = match (*agreement, is_offer) {
            (Agreement::No, true) if is_acceptable => (Agreement::Yes, Some(accept)),
            (Agreement::No, true) | (Agreement::Yes, false) => (Agreement::No, Some(refuse)),
            (_, true) => (Agreement::Yes, None),
            (_, false) => (Agreement::No, None),
        };
        *agreement = next;
        if let Some(answer) = answer {
            self.send(&[IAC, answer, option]);
        }
    }

    /// Goes on to the next phase, if the answer that this phase waits for has come.
    fn advance(&mut self) {
        match (self.phase, self.agreed(DO, TTYPE), self.agreed(WILL, SGA)) {
            (Phase::AskedForType, Some(true), _) => {
                // The name is asked for only once, because Windows' telnet hangs on a second
                // request.
                self.send(&[IAC, SB, TTYPE, 1, IAC, SE]);
                self.await_answer(Phase::AskedForName);
            }
            (Phase::AskedForType | Phase::AskedForName, Some(false), _) => self.offer_sga(),
            (Phase::OfferedSga, _, Some(true)) => {
                self.enter_character_mode();
                self.due.character_mode = true;
            }
            (Phase::OfferedSga, _, Some(false)) => self.settle(Mode::Line),
            _ => {}
        }
    }

    fn on_subnegotiation(&mut self, data: &[u8]) {
        match *data {
            [NAWS, a, b, c, d, ..] => {
                let [cols, rows] = [[a, b], [c, d]].map(u16::from_be_bytes);
                self.resize(Size::told(cols.into(), rows.into()));
            }
            [TTYPE, 0, ref name @ ..] if self.phase == Phase::AskedForName => {
                let name = String::from_utf8_lossy(name).to_ascii_uppercase();
                tracing::debug!(event = "terminal_type", terminal = name);
                self.abilities = Abilities::of_type(&name);
                if LINE_CLIENTS.iter().any(|client| name.starts_with(client)) {
                    self.settle(Mode::Line);
                } else {
                    self.offer_sga();
                }
            }
            _ => {}
        }
    }

    fn ask_for_type(&mut self) {
        self.request(DO, TTYPE);
        self.await_answer(Phase::AskedForType);
    }

    fn offer_sga(&mut self) {
        self.request(WILL, SGA);
        self.await_answer(Phase::OfferedSga);
        // PuTTY has agreed before it was asked, and will not say so again.
        self.advance();
    }

    fn await_answer(&mut self, phase: Phase) {
        self.phase = phase;
        self.due.wait = true;
    }

    fn request(&mut self, verb: u8, option: u8) {
        if let Some(agreement @ Agreement::No) = self.agreement(verb, option) {
            *agreement = Agreement::WantYes;
            self.send(&[IAC, verb, option]);
        }
    }

    /// Whether the option is on, or `None` while the client has yet to answer.
    fn agreed(&mut self, verb: u8, option: u8) -> Option<bool> {
        let agreement = *self.agreement(verb, option)?;
        (agreement != Agreement::WantYes).then_some(agreement == Agreement::Yes)
    }

    fn agreement(&mut self, verb: u8, option: u8) -> Option<&mut Agreement> {
        let index = OPTIONS.iter().position(|&known| known == (verb, option))?;
        Some(&mut self.agreements[index])
    }

    fn send(&mut self, bytes: &[u8]) {
        self.output.extend_from_slice(bytes);
        self.due.send = true;
    }
}
