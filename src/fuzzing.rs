//! Checks that must hold for any input. The targets in fuzz/ call them, and each input that has
//! failed one is kept as a test.

use bytes::BytesMut;
use tokio_util::codec::{Decoder, Encoder};

use crate::command::{self, AccountCommand, Command, GameRequest, ParseError, StartCommand};
use crate::game::{Direction, Game};
use crate::locale::Lang;
use crate::net::codec::{ESCAPE_TIMEOUT, Input, LineCodec};
use crate::players::is_unprintable;
use crate::view::error::CommandError;
use crate::view::event::Event;
use crate::view::terminal::MAX_LINE;
use crate::view::text::{Describe, Writer};

/// In the fuzzer's data, the byte after this one picks a [`Step`] other than a client's byte. No
/// UTF-8 text and no telnet command contains it.
const ESCAPE: u8 = 0xc0;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Step {
    Byte(u8),
    EndOfPacket,
    TimeOut,
    Screen(bool),
}

/// Checks the codec on a client's bytes, with packet ends, time-outs and view changes among them.
pub fn terminal(data: &[u8]) {
    // Whatever came before, this ends any telnet command and any line.
    let probe = b"  \xff\xf0\r\nhelp\r\n".map(Step::Byte);
    let steps = [&steps(data)[..], &probe].concat();
    let transcript = Transcript::of(steps.iter().copied());

    let at_once = steps.iter().copied().filter(|&step| step != Step::EndOfPacket);
    assert_eq!(transcript, Transcript::of(at_once), "it matters where packets end");
    let one_by_one = steps.iter().flat_map(|&step| [step, Step::EndOfPacket]);
    assert_eq!(transcript, Transcript::of(one_by_one), "it matters where packets end");

    assert!(transcript.sent.len() <= steps.len() + 64, "more is sent than was asked for");
    if !transcript.is_of_another_protocol() {
        assert_eq!(transcript.lines().last(), Some("help"), "the client is no longer understood");
    }
    check_plain_text(data);
}

fn steps(data: &[u8]) -> Vec<Step> {
    let (mut steps, mut bytes) = (Vec::new(), data.iter().copied());
    while let Some(byte) = bytes.next() {
        match (byte == ESCAPE).then(|| bytes.next()).flatten().map(|code| code % 5) {
            None => steps.push(Step::Byte(byte)),
            Some(0) => steps.push(Step::EndOfPacket),
            Some(1) => steps.push(Step::TimeOut),
            Some(2) => steps.push(Step::Screen(true)),
            Some(3) => steps.push(Step::Screen(false)),
            // A run of text is a short cut to the length limits, which a fuzzer is slow to reach.
            Some(_) if steps.len() < 5000 => steps.extend([Step::Byte(b'1'); 255]),
            Some(_) => {}
        }
    }
    steps
}

/// Checks that a script's lines arrive as they were sent, and that it gets no telnet commands.
fn check_plain_text(data: &[u8]) {
    let is_plain = |c: char| c == '\n' || !(c.is_control() || matches!(c, '\u{feff}' | '\u{fffd}'));
    let Ok(text) = str::from_utf8(data) else { return };
    if text.len() <= MAX_LINE && text.chars().all(is_plain) {
        let transcript = Transcript::of(text.bytes().map(Step::Byte));
        assert_eq!(&transcript.sent[..], b"");
        assert!(transcript.is_of_another_protocol() || transcript.lines().eq(text.lines()));
    }
}

/// All that a connection gets from the codec.
#[derive(Debug, Default, PartialEq, Eq)]
struct Transcript {
    inputs: Vec<Input>,
    sent: BytesMut,
}

impl Transcript {
    fn of(steps: impl Iterator<Item = Step>) -> Self {
        let (mut transcript, mut codec) = (Self::default(), LineCodec::default());
        let mut packet = BytesMut::new();
        for step in steps {
            if let Step::Byte(byte) = step {
                packet.extend_from_slice(&[byte]);
                continue;
            }
            transcript.drain(&mut codec, |codec| codec.decode(&mut packet));
            assert!(packet.is_empty(), "bytes are left to pile up");
            match step {
                Step::TimeOut => codec.time_out(),
                Step::Screen(screen) => codec.set_screen(screen),
                Step::Byte(_) | Step::EndOfPacket => {}
            }
        }
        transcript.drain(&mut codec, |codec| codec.decode_eof(&mut packet));
        transcript
    }

    fn is_of_another_protocol(&self) -> bool {
        self.inputs.iter().any(|input| matches!(input, Input::Http | Input::Ssh))
    }

    fn drain(
        &mut self,
        codec: &mut LineCodec,
        mut decode: impl FnMut(&mut LineCodec) -> std::io::Result<Option<Input>>,
    ) {
        while let Some(input) = decode(codec).expect("a fault is an item, and no error") {
            let editor = codec.terminal_state().editor;
            assert!(editor.text().is_char_boundary(editor.cursor()));
            if let Input::Line(line) = &input {
                assert!(line.len() <= MAX_LINE && !line.contains(['\r', '\n', '\0']), "{line:?}");
            }
            codec.encode(String::new(), &mut self.sent).expect("encoding cannot fail");
            // When these two come depends on where packets end, and neither reaches the session.
            let depends_on_packets = matches!(input, Input::Noise | Input::Wait(ESCAPE_TIMEOUT));
            self.inputs.extend((!depends_on_packets).then_some(input));
        }
    }

    fn lines(&self) -> impl Iterator<Item = &str> {
        self.inputs.iter().filter_map(|input| match input {
            Input::Line(line) => Some(line.as_str()),
            _ => None,
        })
    }
}

/// Checks the parser on one line.
pub fn command(line: &str) {
    let parsed = command::parse(line);
    assert_eq!(parsed, command::parse(&format!(" {line} ")), "extra spaces matter");
    // Names and other free text keep their case, so the answers are compared without it.
    let in_capitals = command::parse(&line.to_ascii_uppercase());
    assert_eq!(
        format!("{parsed:?}").to_ascii_lowercase(),
        format!("{in_capitals:?}").to_ascii_lowercase()
    );

    let secret = command::secret_start(line).map(|start| line[start..].trim_end());
    match parsed {
        Ok(Command::Account(AccountCommand::Admin(token))) if can_be_echoed(line) => {
            assert_eq!(secret, Some(&*token))
        }
        Ok(Command::Start(StartCommand::Game(GameRequest::Practice(deal)))) => {
            let written = deal.to_string();
            assert_eq!(Game::new(deal.clone()).seen().ending(), None);
            assert_eq!(written.parse().as_ref(), Ok(&deal), "a stored game cannot be read");
            assert_eq!(
                command::parse(&written),
                Ok(Command::Start(StartCommand::Game(GameRequest::Practice(deal))))
            );
        }
        Ok(
            Command::Start(StartCommand::Game(GameRequest::Ranked(kind)))
            | Command::Start(StartCommand::Race(kind)),
        ) => {
            assert_eq!(
                command::parse(&kind.to_string()),
                Ok(Command::Start(StartCommand::Game(GameRequest::Ranked(kind))))
            );
        }
        Err(error) => check_error_text(error),
        Ok(_) => {}
    }
}

/// The server echoes only in character mode, where arrows and control keys stay out of the line.
fn can_be_echoed(line: &str) -> bool {
    !line.contains(char::is_control) && !line.contains(Direction::ALL.map(command::arrow_char))
}

/// Checks that an error's text, which quotes the player, cannot control a terminal or pass for a
/// prompt.
fn check_error_text(error: ParseError) {
    let event = Event::Error(CommandError::Parse(error));
    for &lang in Lang::ALL {
        let mut text = String::new();
        Describe::describe(&event, &mut Writer::wrapping(&mut text, lang));
        assert!((1..500).contains(&text.len()), "{text:?}");
        for line in text.split('\n') {
            assert!(!line.contains(is_unprintable) && !line.ends_with("> "), "{text:?}");
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ordinary_input_passes() {
        terminal(b"dig\n3 4\n");
        terminal(b"\xc0\x01\r\n\xff\xfb\x18\xc0\x01\xff\xfd\x03he\xc0\x00lq\x7fp\r\0\x1b[A");
        ["3 4", "hunt seed 1", "dig 3 3 at 1,1", "admin Secret", "dgi"]
            .into_iter()
            .for_each(command);
    }

    #[test]
    fn a_client_of_another_protocol_need_not_be_understood() {
        [&b"SSH-2.0-x\nhelp\n"[..], b"GET /\n"].into_iter().for_each(terminal);
    }

    #[test]
    fn a_stray_iac_between_cr_and_lf_loses_no_input() {
        terminal(b"\xff\xfb\x18\r\xff\xc0\x02\n");
    }
}
