//! A short sentence for each event. Its subject is the player, or else the server.

use std::time::Duration;

use super::{LogRecord, text};
use crate::time::DAY;

/// Each row is an event's name, any `field=value` that it must have, and its sentence. The first
/// row that fits is taken.
///
/// In a sentence, `{field}` is that field's value, and `{field noun}` counts the noun by it. A part
/// in square brackets is left out if one of its fields is missing.
#[rustfmt::skip]
const SENTENCES: &[(&str, &str, &str)] = &[
    ("dig", "outcome=treasure", "finds a treasure at {row},{col}[, {left} left]"),
    ("dig", "outcome=empty", "digs at {row},{col} and sees {clue}"),
    ("dig", "", "digs in secret: {digs dig}, {left} left"),
    ("step", "outcome=diamond", "finds a diamond at {row},{col}"),
    ("step", "outcome=caught", "is caught at {row},{col}[, lives left: {lives}]"),
    ("step", "outcome=moved", "steps to {row},{col}"),
    ("step", "", "steps in secret: {steps step}"),
    ("game_started", "stakes=race", "begins {table} in race {race}"),
    ("game_started", "stakes=challenge", "begins {table} in challenge {challenge}"),
    ("game_started", "stakes=duel", "begins {table}"),
    ("game_started", "", "begins {table}[, {stakes}]"),
    ("game_finished", "result=abandoned", "leaves {table} unfinished[ after {seconds}]"),
    ("game_finished", "result=lost", "loses {table}[ after {seconds}]"),
    ("game_finished", "", "wins {table} with {score}[ in {seconds}]"),
    ("game_resumed", "", "goes on playing[ in duel {duel}]"),
    ("game_unranked", "", "asks the coach, so the game is unranked"),
    ("game_revealed", "", "made {moves move}[ in race {race}][ in challenge {challenge}]; see --boards"),
    ("score_recorded", "", "scores {score} in {table}[: rank {rank}]"),
    ("score_lost", "", "the data file has refused a score of {score}"),

    ("connected", "", "connects[ over {transport}] from {peer}"),
    ("disconnected", "refused=0", "leaves ({reason}) after {seconds} and {games game}"),
    ("disconnected", "", "leaves ({reason})[; the connection had {refused refusal}]"),
    ("command_refused", "", "refused: {code}[, {refused} so far]"),
    ("failing", "", "{refused} of {commands} refused, the last as {code}"),
    ("throttled", "cause=address_share", "slowed, since its address is over its share"),
    ("throttled", "", "slowed; {refused} of {commands command} refused"),
    ("left_out", "", "not logged for {address}: {count} {of}"),
    ("renamed", "", "takes this name, and was {was}"),
    ("registered", "program=true", "registers as a program"),
    ("registered", "", "registers"),
    ("key_made", "", "gets a key"),
    ("logged_in", "", "logs in[, and was {was}]"),
    ("logged_out", "", "is a new guest[, since {was} has logged out]"),
    ("login_refused", "", "gives a wrong key"),
    ("ssh_key_tied", "", "ties an SSH key"),
    ("ssh_key_untied", "", "unties an SSH key"),
    ("refused", "", "is turned away at {peer}: {reason}"),
    ("origin_refused", "", "refuses a page of {origin} at {peer}: {cause}"),
    ("upgrade_refused", "", "refuses a WebSocket of {peer}: {cause}"),
    ("host_refused", "", "is not {host}, which {peer} asks for"),
    ("ssh_failed", "", "SSH fails for {peer} ({client}): {error}"),

    ("race_opened", "", "opens room {race} for {table}"),
    ("race_reopened", "", "opens the next race in {race}: {table}"),
    ("joined", "", "joins room {race}"),
    ("put_out", "", "puts {player} out of room {race}"),
    ("admitted", "", "lets {player} back into room {race}"),
    ("room_closed", "", "closes room {race}"),
    ("lock_set", "locked=true", "locks room {race}"),
    ("lock_set", "", "unlocks room {race}"),
    ("limit_set", "", "sets the time limit of {race} to {seconds}"),
    ("race_started", "", "starts race {number} in {race}: {table}, {racers racer}"),
    ("race_finished", "", "ends race {number} in {race}[, which {winner} wins]"),
    ("series_finished", "", "ends the series in {race}[, which {champion} wins]"),
    ("tournament_opened", "", "opens tournament {tournament}: {format}, {table}"),
    ("tournament_started", "", "starts tournament {tournament}: {players player}, {rounds round}"),
    ("round_started", "", "starts round {round} of {tournament}: {duels duel}"),
    ("tournament_finished", "", "ends tournament {tournament}[, which {champion} wins]"),
    ("challenge_opened", "", "opens challenge {challenge}: {table}[ for {class}], {seconds}"),
    ("challenge_closed", "", "closes challenge {challenge}"),
    ("challenge_extended", "", "extends challenge {challenge} by {seconds}"),
    ("challenge_withdrawn", "", "withdraws challenge {challenge}"),
    ("try_given_back", "", "gives {player} another try at {challenge}"),
    ("duel_sought", "", "looks for an opponent in {table}"),
    ("invited", "", "invites {player} to {table}"),
    ("duel_started", "", "meets {opponent} in duel {duel}"),
    ("duel_finished", "cause=time", "beats {opponent}, whose time has run out"),
    ("duel_finished", "cause=limit", "leads {opponent} by {found} to {opponent_found} at the limit"),
    ("duel_finished", "cause=left", "beats {opponent}, who has left"),
    ("duel_finished", "", "beats {opponent} by {found} to {opponent_found}"),

    ("admin_granted", "", "takes the host's rights"),
    ("admin_refused", "", "gives a wrong token, from {peer}"),
    ("console_opened", "", "opens the console from {peer}"),
    ("stats_shown", "", "looks at the server's figures"),
    ("announced", "", "announces: {text}"),
    ("kicked", "", "kicks {player}"),
    ("banned", "", "bans {address}"),
    ("unbanned", "", "lifts the ban on {address}"),
    ("player_renamed", "", "renames {was} to {player}"),
    ("score_removed", "", "removes the {score} of {player}, as removal {removal}"),
    ("player_removed", "", "removes all results of {player}, as removal {removal}"),
    ("removal_undone", "", "undoes removal {removal}, of {player}"),
    ("scores_cleared", "", "clears the scores: {table}"),
    ("scores_restored", "", "restores the scores: {table}"),
    ("wall_set", "", "sets the wall to {wall}"),
    ("members_only_set", "on=true", "lets only the classes play"),
    ("members_only_set", "", "lets anybody play"),
    ("report_downloaded", "", "downloads the report[ of {class}]"),
    ("players_added", "", "adds {players player} to {class}"),
    ("players_moved", "", "moves {players player} to {class}"),
    ("key_reset", "", "gets a new key from the host"),
    ("player_forgotten", "", "erases player #{player_id}"),

    ("listening", "", "listens on {addr}[, version {version}]"),
    ("web_started", "", "serves the web on {addr}"),
    ("ssh_started", "", "serves SSH on {addr}"),
    ("stopping", "", "is stopping, with {players player} here"),
    ("stopped", "", "has stopped"),
    ("store_failed", "", "cannot use the data file: {error}"),
    ("store_recovered", "", "can write to the data file again"),
    ("data_rewritten", "", "has written {missing} anew[, and kept {kept}]"),
    ("data_migrated", "", "has migrated format {from}, and kept {copy}"),
    ("data_scrubbed", "", "has cleared erased names from the disk"),
    ("scrub_failed", "", "cannot clear erased names yet: {error}"),
    ("copy_deleted", "", "has deleted the old copy {copy}"),
    ("accept_failed", "", "cannot take connections: {error}"),
    ("control_socket_failed", "", "cannot make its control socket: {error}"),
    ("panic", "", "{error}"),
    ("task_failed", "", "stops, since the task {task} has failed"),
    ("log_dropped", "", "has dropped {lines line} that this reader missed"),

    ("terminal_mode", "", "is in {mode} mode, telnet: {telnet}"),
    ("terminal_type", "", "has a terminal of type {terminal}"),
    ("terminal_size", "", "has a window of {cols} x {rows}"),
    ("committed", "", "commits {changes change} and {moves move} in {micros} us"),
    ("coach_answered", "", "waits {waited_ms} ms for the coach, who works {worked_ms} ms"),
];

/// The names of all events. One may come several times in a row.
pub fn events() -> impl Iterator<Item = &'static str> {
    SENTENCES.iter().map(|(event, ..)| *event)
}

/// An event of another release may have no sentence here, and is then shown with all its fields.
pub fn of(event: &str, fields: &LogRecord<'_>) -> String {
    let holds = |condition: &str| {
        let required = condition.split_once('=');
        required.is_none_or(|(name, value)| fields.text(name).is_some_and(|own| own == value))
    };
    let row = SENTENCES.iter().find(|(name, condition, _)| *name == event && holds(condition));
    let mut sentence = String::new();
    let Some((.., template)) = row else {
        sentence.push_str(event);
        text::write_fields(fields, &mut sentence);
        return sentence;
    };
    let parts = template.split(['[', ']']).zip([false, true].into_iter().cycle());
    for (part, is_optional) in parts.chain([(" (game {game_id})", true)]) {
        let start = sentence.len();
        if !fill(part, fields, &mut sentence) && is_optional {
            sentence.truncate(start);
        }
    }
    sentence
}

/// Whether the event should catch the eye among a stream of moves.
pub(super) fn is_notable(record: &LogRecord<'_>) -> bool {
    record.event() == "command_refused" || record.word("result") == Some("won")
}

/// Writes `?` for a field that is missing, and returns whether none was.
fn fill(template: &str, fields: &LogRecord<'_>, out: &mut String) -> bool {
    let mut is_whole = true;
    for (piece, is_field) in template.split(['{', '}']).zip([false, true].into_iter().cycle()) {
        let value = if is_field { value(piece, fields) } else { Some(piece.into()) };
        is_whole &= value.is_some();
        out.push_str(value.as_deref().unwrap_or("?"));
    }
    is_whole
}

fn value<'a>(placeholder: &str, fields: &LogRecord<'a>) -> Option<std::borrow::Cow<'a, str>> {
    if let Some((name, noun)) = placeholder.split_once(' ') {
        let count = fields.number(name).or_else(|| Some(fields.list(name)?.len() as u64))?;
        Some(format!("{count} {noun}{}", if count == 1 { "" } else { "s" }).into())
    } else if placeholder == "seconds" {
        Some(duration(fields.number(placeholder)?).into())
    } else {
        fields.text(placeholder)
    }
}

/// Days are written here, since `humantime` would make "7days" of them, or months of 30.44 days.
fn duration(seconds: u64) -> String {
    let day = DAY.as_secs();
    let rest = humantime::format_duration(Duration::from_secs(seconds % day));
    match (seconds / day, seconds % day) {
        (0, _) => rest.to_string(),
        (days, 0) => format!("{days}d"),
        (days, _) => format!("{days}d {rest}"),
    }
}
