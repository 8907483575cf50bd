//! Tells clients apart, and agrees on options with those that speak telnet.
//!
//! A probe on connecting would show as junk in netcat, so the first Enter decides whether to ask.

use std::time::Duration;

use super::Input;
use super::telnet::{BINARY, Command, DO, DONT, ECHO, IAC, NAWS, SB, SE, SGA, TIMING_MARK};
use super::telnet::{TTYPE, WILL, WONT};
use crate::view::terminal::Size;

/// Only a script sends its first line this soon.
pub const SCRIPT_WINDOW: Duration = Duration::from_millis(250);
const PATIENCE: Duration = Duration::from_secs(1);
/// Blanks out what a terminal made of the three bytes before it.
const WIPE: &[u8] = b"\r   \r\n";

/// These edit lines themselves, even those that would accept character mode.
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

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    /// Lines, and no telnet.
    Raw,
    /// Lines, with GA after each prompt.
    Line,
    /// Keys, which the server echoes.
    Character,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Stage {
    #[default]
    JustAccepted,
    Undecided,
    AskedForType,
    AskedForName,
    OfferedSga,
    Settled(Mode),
}

/// RFC 1143's states. We never ask to turn an option off, so there is no WANTNO.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Agreement {
    #[default]
    No,
    WantYes,
    Yes,
}

/// Each option that we use, by the verb with which we ask for it.
const OPTIONS: [(u8, u8); 7] =
    [(DO, TTYPE), (WILL, SGA), (DO, SGA), (WILL, ECHO), (DO, NAWS), (WILL, BINARY), (DO, BINARY)];

#[derive(Default)]
pub struct Negotiation {
    stage: Stage,
    agreements: [Agreement; OPTIONS.len()],
    speaks_telnet: bool,
    refuses_echo: bool,
    has_only_ascii: bool,
    size: Size,
    output: Vec<u8>,
    due: Due,
}

/// What the connection has yet to hear of.
#[derive(Default, PartialEq, Eq)]
struct Due {
    send: bool,
    wait: bool,
    character_mode: bool,
    resized: bool,
}

impl Negotiation {
    pub fn settled(mode: Mode, size: Size) -> Self {
        Self { stage: Stage::Settled(mode), size, ..Self::default() }
    }

    pub fn resize(&mut self, size: Size) {
        (self.size, self.due.resized) = (size, true);
    }

    pub fn mode(&self) -> Option<Mode> {
        let Stage::Settled(mode) = self.stage else { return None };
        Some(mode)
    }

    pub fn is_just_accepted(&self) -> bool {
        self.stage == Stage::JustAccepted
    }

    pub fn is_asking(&self) -> bool {
        matches!(self.stage, Stage::AskedForType | Stage::AskedForName | Stage::OfferedSga)
    }

    pub fn speaks_telnet(&self) -> bool {
        self.speaks_telnet
    }

    pub fn refuses_echo(&self) -> bool {
        self.refuses_echo
    }

    pub fn has_only_ascii(&self) -> bool {
        self.has_only_ascii
    }

    pub fn size(&self) -> Size {
        self.size
    }

    pub fn has_input(&self) -> bool {
        self.due != Due::default()
    }

    pub fn next_input(&mut self) -> Option<Input> {
        let is_due = std::mem::take::<bool>;
        let due = &mut self.due;
        (is_due(&mut due.send).then_some(Input::Send))
            .or_else(|| is_due(&mut due.wait).then_some(Input::Wait(PATIENCE)))
            .or_else(|| is_due(&mut due.character_mode).then_some(Input::CharacterMode))
            .or_else(|| is_due(&mut due.resized).then_some(Input::Resized))
    }

    pub fn take_output(&mut self, wire: &mut Vec<u8>) {
        wire.extend(std::mem::take(&mut self.output));
        self.due.send = false;
    }

    pub fn on_first_line(&mut self, surely_raw: bool) {
        if self.stage == Stage::Undecided && !surely_raw {
            self.ask_for_type();
            self.send(WIPE);
        } else {
            self.give_up();
        }
    }

    pub fn time_out(&mut self) {
        match self.stage {
            Stage::JustAccepted => self.stage = Stage::Undecided,
            Stage::AskedForName => self.offer_sga(),
            Stage::AskedForType | Stage::OfferedSga => self.give_up(),
            Stage::Undecided | Stage::Settled(_) => {}
        }
    }

    pub fn give_up(&mut self) {
        self.stage = Stage::Settled(self.mode().unwrap_or(Mode::Raw));
    }

    pub fn enter_character_mode(&mut self) {
        let earlier = std::mem::replace(&mut self.stage, Stage::Settled(Mode::Character));
        if self.speaks_telnet && earlier != self.stage {
            let wanted = [(WILL, SGA), (WILL, ECHO), (DO, NAWS), (WILL, BINARY), (DO, BINARY)];
            wanted.into_iter().for_each(|(verb, option)| self.request(verb, option));
        }
    }

    pub fn leave_character_mode(&mut self) {
        self.stage = Stage::Settled(Mode::Raw);
    }

    pub fn on_command(&mut self, command: &Command) {
        self.speaks_telnet = true;
        if matches!(self.stage, Stage::JustAccepted | Stage::Undecided) {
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

    /// Acknowledges only changes of state, so that two polite peers cannot loop.
    fn on_option(&mut self, verb: u8, option: u8) {
        let (accept, refuse) = if matches!(verb, DO | DONT) { (WILL, WONT) } else { (DO, DONT) };
        let is_offer = matches!(verb, DO | WILL);
        if (accept, option) == (WILL, ECHO) {
            self.refuses_echo = !is_offer;
        }
        let welcome = match self.mode() {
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
            (Agreement::No, true) if welcome => (Agreement::Yes, Some(accept)),
            (Agreement::No, true) | (Agreement::Yes, false) => (Agreement::No, Some(refuse)),
            (_, true) => (Agreement::Yes, None),
            (_, false) => (Agreement::No, None),
        };
        *agreement = next;
        if let Some(answer) = answer {
            self.send(&[IAC, answer, option]);
        }
    }

    /// Takes the next step if the answer that it waits for is in.
    fn advance(&mut self) {
        match (self.stage, self.agreed(DO, TTYPE), self.agreed(WILL, SGA)) {
            (Stage::AskedForType, Some(true), _) => {
                // Only once: Windows' telnet hangs if it is asked twice.
                self.send(&[IAC, SB, TTYPE, 1, IAC, SE]);
                self.await_answer(Stage::AskedForName);
            }
            (Stage::AskedForType | Stage::AskedForName, Some(false), _) => self.offer_sga(),
            (Stage::OfferedSga, _, Some(true)) => {
                self.enter_character_mode();
                self.due.character_mode = true;
            }
            (Stage::OfferedSga, _, Some(false)) => self.stage = Stage::Settled(Mode::Line),
            _ => {}
        }
    }

    fn on_subnegotiation(&mut self, data: &[u8]) {
        match *data {
            [NAWS, a, b, c, d, ..] => {
                let [cols, rows] = [[a, b], [c, d]].map(u16::from_be_bytes);
                self.resize(Size::told(cols.into(), rows.into()));
            }
            [TTYPE, 0, ref name @ ..] if self.stage == Stage::AskedForName => {
                let name = String::from_utf8_lossy(name).to_ascii_uppercase();
                // That is Windows' telnet, whose code page garbles UTF-8.
                self.has_only_ascii = name == "ANSI";
                if LINE_CLIENTS.iter().any(|client| name.starts_with(client)) {
                    self.stage = Stage::Settled(Mode::Line);
                } else {
                    self.offer_sga();
                }
            }
            _ => {}
        }
    }

    fn ask_for_type(&mut self) {
        self.request(DO, TTYPE);
        self.await_answer(Stage::AskedForType);
    }

    fn offer_sga(&mut self) {
        self.request(WILL, SGA);
        self.await_answer(Stage::OfferedSga);
        // PuTTY has agreed before it was asked, and will not say so again.
        self.advance();
    }

    fn await_answer(&mut self, stage: Stage) {
        self.stage = stage;
        self.due.wait = true;
    }

    fn request(&mut self, verb: u8, option: u8) {
        if let Some(agreement @ Agreement::No) = self.agreement(verb, option) {
            *agreement = Agreement::WantYes;
            self.send(&[IAC, verb, option]);
        }
    }

    /// `None` while the answer is out.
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
