//! Tests by byte transcripts. Each is run whole, split at every point, and a byte at a time.

use proptest::prelude::*;

use super::*;
use crate::game::Direction;
use crate::testing::seeded;

/// One step of a transcript.
#[derive(Clone, Copy)]
enum Step<'a> {
    Client(&'a [u8]),
    /// The server must have sent exactly these bytes since the last `Server` step.
    Server(&'a [u8]),
    TimeOut,
    ViewScreen,
    HalfClose,
}
use Step::{Client, HalfClose, Server, TimeOut, ViewScreen};

const PROBE: Step<'_> = Server(b"\xff\xfd\x18\r   \r\n");
const DO_TTYPE: Step<'_> = Server(b"\xff\xfd\x18");
const WILL_TTYPE: Step<'_> = Client(b"\xff\xfb\x18");
const ASK_NAME: Step<'_> = Server(b"\xff\xfa\x18\x01\xff\xf0");
const WILL_SGA: Step<'_> = Server(b"\xff\xfb\x03");
const DO_SGA: Step<'_> = Client(b"\xff\xfd\x03");
/// WILL ECHO, DO NAWS, WILL BINARY, DO BINARY.
const CHARACTER_OPTIONS: Step<'_> = Server(b"\xff\xfb\x01\xff\xfd\x1f\xff\xfb\x00\xff\xfd\x00");

/// This transcript and the next two lead into each mode. Each yields one empty line.
const RAW: &[Step<'_>] = &[Client(b"\n")];
const LINE: &[Step<'_>] =
    &[TimeOut, Client(b"\r\n"), PROBE, Client(b"\xff\xfc\x18"), WILL_SGA, Client(b"\xff\xfe\x03")];
const CHARACTER: &[Step<'_>] = &[
    TimeOut,
    Client(b"\r\n"),
    PROBE,
    Client(b"\xff\xfc\x18"),
    WILL_SGA,
    DO_SGA,
    CHARACTER_OPTIONS,
];

#[derive(Default)]
struct Run {
    codec: LineCodec,
    buffer: BytesMut,
    sent: BytesMut,
    /// The decoded lines, and in angle brackets the other inputs that matter to a session.
    items: Vec<String>,
}

impl Run {
    fn drain(
        &mut self,
        decode: fn(&mut LineCodec, &mut BytesMut) -> std::io::Result<Option<Input>>,
    ) {
        while let Some(input) = decode(&mut self.codec, &mut self.buffer).unwrap() {
            match input {
                Input::Line(line) => self.items.push(line),
                Input::Send => self.codec.encode(String::new(), &mut self.sent).unwrap(),
                Input::Wait(_)
                | Input::Edited
                | Input::Noise
                | Input::Resized
                | Input::CharacterMode => {}
                other => self.items.push(format!("<{other:?}>")),
            }
        }
    }

    /// Runs a transcript. The client starts a new write at each offset for which `splits` is true.
    fn of(steps: &[Step<'_>], splits: impl Fn(usize) -> bool) -> Self {
        let (mut run, mut offset) = (Self::default(), 0);
        for step in steps {
            match *step {
                Client(bytes) => {
                    for &byte in bytes {
                        if splits(offset) {
                            run.drain(LineCodec::decode);
                        }
                        run.buffer.extend_from_slice(&[byte]);
                        offset += 1;
                    }
                }
                Server(bytes) => assert_eq!(std::mem::take(&mut run.sent), bytes),
                TimeOut => run.codec.time_out(),
                ViewScreen => run.codec.set_screen(true),
                HalfClose => run.drain(LineCodec::decode_eof),
            }
            run.drain(LineCodec::decode);
        }
        run
    }
}

#[track_caller]
fn check(steps: &[Step<'_>], mode: Mode, items: &[&str]) -> LineCodec {
    let length: usize =
        steps.iter().map(|step| if let Client(bytes) = step { bytes.len() } else { 0 }).sum();
    // A long flood has the same states all along, so some of its points stand for the rest.
    let points =
        (0..length).filter(|&at| at < 300 || length - at < 30 || (1020..1030).contains(&at));
    let runs = points.map(|point| Run::of(steps, |at| at == point));
    let verify = |run: Run| {
        assert_eq!((run.codec.mode(), &run.sent[..]), (mode, &[][..]));
        assert_eq!(run.items, items);
        run.codec
    };
    runs.chain([Run::of(steps, |_| true)]).map(verify).last().unwrap()
}

#[track_caller]
fn check_in_every_mode(steps: &[Step<'_>], items: &[&str]) {
    for (way_in, mode) in [(RAW, Mode::Raw), (LINE, Mode::Line), (CHARACTER, Mode::Character)] {
        check(&[way_in, steps].concat(), mode, &[&[""], items].concat());
    }
}

#[test]
fn lines_end_however_the_client_ends_them() {
    check_in_every_mode(
        &[Client(b"hi\r\na\r\0b\r\nc\nd\re\r\r\n")],
        &["hi", "a", "b", "c", "d", "e", ""],
    );
    check_in_every_mode(&[Client(b"help"), HalfClose], &["help"]);
    check_in_every_mode(&[Client(b"help\r\n"), HalfClose], &["help"]);
    check(&[TimeOut, Client(b"help"), HalfClose], Mode::Raw, &["help"]);
    check(&[Client(b"\xef\xbb\xbfhelp\r\n")], Mode::Raw, &["help"]);
}

#[test]
fn backspace_takes_a_whole_character() {
    check_in_every_mode(&[Client(b";\x08help\r\n\xc3\xa0\x7fb\r")], &["help", "b"]);
    check_in_every_mode(&[Client("a👩‍🚀\x7fe\u{301}\x08õ\n".as_bytes())], &["aõ"]);
    check_in_every_mode(&[Client(b"junk\x15one two\x17three\n")], &["one three"]);
}

#[test]
fn a_bad_line_gets_one_complaint_and_the_next_arrives() {
    for bad in [&b"\xf5"[..], b"a\xc3", b"\xe4b\xe4", b"\xed\xa0\x80", b"\xff\xff", b"\xff"] {
        check_in_every_mode(&[Client(bad), Client(b"\nhelp\n")], &["<Fault(Encoding)>", "help"]);
    }
    check_in_every_mode(
        &[Client(&[b'a'; 5000]), Client(b"\nhelp\n")],
        &["<Fault(TooLong)>", "help"],
    );
    let longest = "a".repeat(1024);
    check(&[Client(longest.as_bytes()), Client(b"\r\n")], Mode::Raw, &[&longest]);
}

#[test]
fn telnet_commands_never_reach_the_line() {
    check_in_every_mode(&[Client(b"\xff\xfa\x18\x00xterm\xff\xf0he\xff\xf1lp\r\n")], &["help"]);
    check_in_every_mode(
        &[Client(b"\xff\xfb\x27"), Server(b"\xff\xfe\x27"), Client(b"\xff\xfc\x27")],
        &[],
    );
    check(
        &[RAW, &[Client(b"\xff\xfe\x01\xff\xfd\x01"), Server(b"\xff\xfc\x01")]].concat(),
        Mode::Raw,
        &[""],
    );
}

#[test]
fn endless_sequences_are_dropped() {
    let flood = [b'x'; 100_000];
    check(
        &[Client(b"\n\xff\xfa\x18"), Client(&flood[..2000]), Client(b"\xff\xf0help\n")],
        Mode::Raw,
        &["", "help"],
    );
    let run = Run::of(&[Client(b"\n\xff\xfa\x18"), Client(&flood), Client(b"\nhelp\n")], |at| {
        at % 128 == 0
    });
    assert_eq!(run.items, ["", "help"]);
    // A subnegotiation's end frees its buffer, so the bound shows only on one that goes on.
    let unended = Run::of(&[Client(b"\n\xff\xfa\x18"), Client(&flood)], |at| at % 128 == 0);
    assert!((1..=512).contains(&unended.codec.telnet.buffered()) && unended.buffer.is_empty());
    let sequence = [Client(b"\x1b["), Client(&[b'1'; 300]), Client(b"Ahelp\r")];
    check(&[CHARACTER, &sequence].concat(), Mode::Character, &["", "<Key(Other)>", "help"]);
}

#[test]
fn telnets_ctrl_c_is_answered_every_time_and_quits_only_in_character_mode() {
    let interrupt = [Client(b"junk\xff\xf4\xff\xfd\x06"), Server(b"\xff\xfc\x06")];
    check(
        &[RAW, &interrupt, &interrupt, &[Client(b"help\r\n")]].concat(),
        Mode::Raw,
        &["", "help"],
    );
    check(
        &[LINE, &interrupt, &[Client(b"help\r\n\xff\xec")]].concat(),
        Mode::Line,
        &["", "help", "<Quit>"],
    );
    check(&[CHARACTER, &interrupt].concat(), Mode::Character, &["", "<Quit>"]);
}

#[test]
fn a_window_size_may_hold_255_escaped_or_not() {
    for (naws, cols, rows) in [
        (&b"\x00\xff\xff\x00\x32"[..], 255, 50),
        (b"\x00\xff\x00\x32", 255, 50),
        (b"\x00\x50\x00\xff\xff", 80, 255),
        (b"\x00\x50\x00\xff", 80, 255),
        (b"\x00\xff\x00\xff", 255, 255),
        (b"\x00\x00\x00\x00", 80, 24),
    ] {
        let steps =
            [CHARACTER, &[Client(b"\xff\xfa\x1f"), Client(naws), Client(b"\xff\xf0help\r")]]
                .concat();
        assert_eq!(
            check(&steps, Mode::Character, &["", "help"]).terminal_state().size,
            Size { cols, rows }
        );
    }
}

#[test]
fn arrows_are_keys_in_character_mode_and_part_of_the_line_otherwise() {
    let arrows = [Client(b"\x1bOA\x1b[A\x1b[1;5D\r")];
    let keys = ["", "<Key(Arrow(Up))>", "<Key(Arrow(Up))>", "<Key(Arrow(Left))>", ""];
    check(&[CHARACTER, &arrows].concat(), Mode::Character, &keys);
    let line: String =
        [Direction::Up, Direction::Up, Direction::Left].map(command::arrow_char).iter().collect();
    check(&[RAW, &arrows].concat(), Mode::Raw, &["", &line]);
}

#[test]
fn clicks_come_in_both_of_xterms_forms() {
    let clicks = [Client(b"\x1b[<0;7;4M\x1b[<0;7;4m\x1b[M\x22\x27\x24")];
    let (left, right) = (
        "<Key(Click { button: Left, col: 6, row: 3 })>",
        "<Key(Click { button: Right, col: 6, row: 3 })>",
    );
    check(&[CHARACTER, &clicks].concat(), Mode::Character, &["", left, "<Key(Other)>", right]);
}

#[test]
fn esc_is_a_key_once_no_sequence_can_follow() {
    const ESCAPE: &str = "<Key(Escape)>";
    for (steps, items) in [
        (&[Client(b"\x1b")][..], &[""][..]),
        (&[Client(b"\x1b"), TimeOut, TimeOut], &["", ESCAPE]),
        (&[Client(b"\x1b\x1b"), TimeOut], &["", ESCAPE, ESCAPE]),
        (&[Client(b"\x1b\r\x1bx\r")], &["", ESCAPE, "", ESCAPE, "x"]),
        (&[Client(b"\x1b["), TimeOut, Client(b"A\r")], &["", "A"]),
    ] {
        check(&[CHARACTER, steps].concat(), Mode::Character, items);
    }
    let in_a_line = [Client(b"a\x1b"), TimeOut, Client(b"\x1bb\x10\x1b[Z\n")];
    check(&[RAW, &in_a_line].concat(), Mode::Raw, &["", "a\x1b\x1bb\x1b\x1b"]);
}

#[test]
fn the_keypad_types_in_application_mode() {
    let keypad = Client(b"\x1bOp\x1bOq\x1bOy\x1bOj\x1bOk\x1bOl\x1bOm\x1bOn\x1bOo\x1bOM");
    check_in_every_mode(&[keypad], &["019*+,-./"]);
}

#[test]
fn only_the_screen_gets_keys_while_text_is_typed() {
    let typing = Client(b"a\t\x1b[Z\x1b[A\x1b[B\x1b[5~\x1b[6~\x10\x0e\x1b[<0;1;1M\x1b\x1b[Db\r");
    check(&[CHARACTER, &[typing]].concat(), Mode::Character, &["", "ab "]);
    let keys = [
        "Tab",
        "BackTab",
        "Arrow(Up)",
        "Arrow(Down)",
        "PageUp",
        "PageDown",
        "Earlier",
        "Later",
        "Click { button: Left, col: 0, row: 0 }",
        "Escape",
    ]
    .map(|key| format!("<Key({key})>"));
    let items = [&[""], &keys.each_ref().map(String::as_str)[..], &["ba"]].concat();
    check(&[CHARACTER, &[ViewScreen, typing]].concat(), Mode::Character, &items);

    let paste = [ViewScreen, Client(b"\x1b[200~3\t4\r")];
    let codec = check(&[CHARACTER, &paste].concat(), Mode::Character, &["", "3 4"]);
    assert!(codec.terminal_state().is_pasting);
}

#[test]
fn a_replaced_line_is_typed_on_at_its_end_and_is_bounded() {
    let mut run = Run::of(&[CHARACTER, &[Client(b"junk\x01")]].concat(), |_| false);
    for text in ["jälgi".into(), "a".repeat(2000)] {
        run.codec.editor().replace(&text);
        run.buffer.extend_from_slice(b" Ada\r");
        run.drain(LineCodec::decode);
    }
    assert_eq!(run.items, ["", "jälgi Ada", "<Fault(TooLong)>"]);
}

#[test]
fn telnets_terminal_type_tells_what_it_can_show() {
    #[rustfmt::skip]
    let steps = [
        TimeOut, Client(b"\r\n"), PROBE, WILL_TTYPE, ASK_NAME, Client(b"\xff\xfa\x18\x00VT100\xff\xf0"),
        WILL_SGA, DO_SGA, CHARACTER_OPTIONS,
    ];
    let codec = check(&steps, Mode::Character, &[""]);
    assert!(codec.terminal_state().has_only_ascii && !codec.terminal_state().has_color);
}

#[test]
fn only_a_first_line_can_be_http() {
    check(&[Client(b"GET / HTTP/1.1\r")], Mode::Raw, &["<Http>"]);
    check(
        &[TimeOut, Client(b"POST /"), Client(&[b'a'; 2000]), Client(b" HTTP/1.1\r")],
        Mode::Raw,
        &["<Http>"],
    );
    check(&[Client(b"\nGET / HTTP/1.1\n")], Mode::Raw, &["", "GET / HTTP/1.1"]);
}

#[test]
fn netcat_and_scripts_are_never_probed() {
    check(&[TimeOut, Client(b"help\nwho\r\n")], Mode::Raw, &["help", "who"]);
    check(&[Client(b"help\r\n")], Mode::Raw, &["help"]);
    check(&[TimeOut, Client(b"VIEW json\r\n")], Mode::Raw, &["VIEW json"]);
}

#[test]
fn an_enter_that_was_typed_ahead_leaves_the_decision_to_the_next_line() {
    check(&[&[Client(b"\r\n")], CHARACTER].concat(), Mode::Character, &["", ""]);
    check(&[Client(b"\r\nhelp\r\n"), TimeOut, Client(b"who\r\n")], Mode::Raw, &["", "help", "who"]);
}

#[test]
fn netcat_with_cr_lf_gets_one_wiped_probe_and_loses_no_input() {
    check(
        &[TimeOut, Client(b"help\r\n"), PROBE, Client(b"who\r\n"), TimeOut],
        Mode::Raw,
        &["help", "who"],
    );
    check(
        &[TimeOut, Client(b"help\r\n"), PROBE, Client(b"who"), HalfClose],
        Mode::Raw,
        &["help", "who"],
    );
    let much = "who\r\n".repeat(1000);
    check(
        &[TimeOut, Client(b"who\r\n"), PROBE, Client(much.as_bytes())],
        Mode::Raw,
        &["who"; 1001],
    );
}

#[test]
fn a_raw_terminal_gets_the_screen_with_no_telnet() {
    let steps = [TimeOut, Client(b"view screen\r"), PROBE, TimeOut, ViewScreen, Client(b" \x03")];
    check(&steps, Mode::Character, &["view screen", "<Key(Char(' '))>", "<Quit>"]);
}

#[test]
fn inetutils_busybox_and_windows_telnet_end_in_character_mode() {
    for (name, agreement, enter) in [
        (
            &b"XTERM-256COLOR"[..],
            &b"\xff\xfd\x01\xff\xfb\x1f\xff\xfd\x00\xff\xfb\x00"[..],
            &b"\r"[..],
        ),
        (b"xterm", b"\xff\xfd\x01\xff\xfb\x1f\xff\xfc\x00\xff\xfe\x00", b"\r\n"),
        (b"ANSI", b"\xff\xfd\x01\xff\xfb\x1f\xff\xfd\x00\xff\xfb\x00", b"\r\n"),
    ] {
        #[rustfmt::skip]
        let steps = [
            TimeOut, Client(b"1\r\n"), PROBE, WILL_TTYPE, ASK_NAME,
            Client(b"\xff\xfa\x18\x00"), Client(name), Client(b"\xff\xf0"), WILL_SGA, DO_SGA, CHARACTER_OPTIONS,
            Client(agreement), WILL_TTYPE, Client(b"\xff\xfa\x1f\x00\x64\x00\x1e\xff\xf0help"), Client(enter),
        ];
        assert_eq!(
            check(&steps, Mode::Character, &["1", "help"]).terminal_state().size,
            Size { cols: 100, rows: 30 }
        );
    }
}

#[test]
fn putty_speaks_first_and_does_not_repeat_itself() {
    let opening = Client(b"\xff\xfb\x1f\xff\xfb\x20\xff\xfb\x18\xff\xfb\x27\xff\xfd\x01\xff\xfb\x03\xff\xfd\x03help\r\n");
    // DO TTYPE, DO NAWS, DONT TSPEED, the name, DONT NEW-ENVIRON, WONT ECHO, DO SGA, WILL SGA.
    let answers = Server(
        b"\xff\xfd\x18\xff\xfd\x1f\xff\xfe\x20\xff\xfa\x18\x01\xff\xf0\xff\xfe\x27\xff\xfc\x01\xff\xfd\x03\xff\xfb\x03",
    );
    let rest = Server(b"\xff\xfb\x01\xff\xfb\x00\xff\xfd\x00");
    check(
        &[opening, answers, Client(b"\xff\xfa\x18\x00XTERM\xff\xf0"), rest],
        Mode::Character,
        &["help"],
    );
}

#[test]
fn mud_clients_stay_in_line_mode_and_get_go_ahead() {
    for name in [&b"TinTin++"[..], b"TINYFUGUE", b"Mudlet 4.17", b"dumb"] {
        #[rustfmt::skip]
        let steps = [
            TimeOut, Client(b"help\r\n"), PROBE, WILL_TTYPE, ASK_NAME, Client(b"\xff\xfa\x18\x00"), Client(name),
            Client(b"\xff\xf0\xff\xfd\x01"), Server(b"\xff\xfc\x01"),
        ];
        let mut wire = BytesMut::new();
        check(&steps, Mode::Line, &["help"]).encode("\nmenu> ".into(), &mut wire).unwrap();
        assert_eq!(&wire[..], b"\r\nmenu> \xff\xf9");
    }
}

#[test]
fn every_wait_has_a_deadline() {
    check(&[Client(b"\xff\xf1help\r\n"), DO_TTYPE, TimeOut], Mode::Raw, &["help"]);
    let unnamed = [TimeOut, Client(b"help\r\n"), PROBE, WILL_TTYPE, ASK_NAME, TimeOut, WILL_SGA];
    check(&[&unnamed[..], &[TimeOut]].concat(), Mode::Raw, &["help"]);
    check(&[&unnamed[..], &[DO_SGA, CHARACTER_OPTIONS]].concat(), Mode::Character, &["help"]);
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn how_the_bytes_are_split_changes_nothing(
        mode in 0..4usize,
        bytes in prop::collection::vec(prop::sample::select(&b"ab \r\n\0\x08\x1b[OA<;1M\xc3\xb5\xff\xff\xfa\xf0\xfb\xfd\x18\x1f\x03"[..]), 0..60),
        splits: u64,
    ) {
        let steps = [[RAW, LINE, CHARACTER, &[TimeOut]][mode], &[Client(&bytes), HalfClose]].concat();
        let (whole, split) = (Run::of(&steps, |_| false), Run::of(&steps, |at| splits >> (at % 64) & 1 == 1));
        prop_assert_eq!((whole.items, whole.sent), (split.items, split.sent));
    }
}
