//! The protocol's JSON Schema. Every test's JSON client checks each message against it, so these
//! tests only prove that check, and ask for the objects that the others leave out.

use serde_json::{Value, json};

use crate::support::schema::Validator;
use crate::support::{DIG_EXAMPLE, HUNT_EXAMPLE, HUNT_ROUTE, TOKEN, TestServer, has_event};

fn reply_to_a_dig() -> Value {
    let server = TestServer::start();
    let mut player = server.client().into_json();
    player.ok(DIG_EXAMPLE);
    player.ok("1 1")
}

#[test]
fn the_schema_allows_an_unknown_field_and_the_tests_notice_it() {
    let (reply, published, strict) =
        (reply_to_a_dig(), Validator::published(), Validator::strict());
    for object in ["", "/game", "/events/0"] {
        let mut changed = reply.clone();
        changed.pointer_mut(object).unwrap()["novelty"] = json!(1);
        assert_eq!(published.check(&changed), Ok(()));
        assert!(strict.check(&changed).unwrap_err().contains("novelty"), "{object}");
    }
}

#[test]
fn the_schema_refuses_a_wrong_value() {
    let (reply, published) = (reply_to_a_dig(), Validator::published());
    for (field, wrong) in [
        ("/to_move", json!(null)),
        ("/events/0/text", json!(null)),
        ("/activity", json!("dancing")),
        ("/error", json!({"code": "no_such_code", "message": ""})),
        ("/events/0", json!({"event": "dig", "text": ""})),
        ("/game/board/0/0", json!("gold")),
        ("/game/last_dig", json!([1, 1, 1])),
    ] {
        let mut changed = reply.clone();
        *changed.pointer_mut(field).unwrap() = wrong;
        assert!(published.check(&changed).is_err(), "{field}");
    }
}

#[test]
fn hunts_championships_the_coach_and_the_lists_fit_the_schema() {
    let server = TestServer::start();
    let mut player = server.client().into_json();
    let admin = format!("admin {TOKEN}");
    for (line, event) in [
        ("trail on", "trail_set"),
        (HUNT_EXAMPLE, "started"),
        ("hint", "hint"),
        ("odds", "odds"),
        (HUNT_ROUTE, "distances"),
        ("review", "review"),
        (DIG_EXAMPLE, "started"),
        ("mark 0 1", "mark"),
        ("odds 0 0", "cell_odds"),
        ("0 0", "dig"),
        ("0 2", "dig"),
        ("hint", "hint"),
        ("menu", "given_up"),
        ("review", "review"),
        ("review 2", "lesson"),
        ("replay", "replay"),
        ("last", "replay"),
        ("retry 2", "retrying"),
        ("1 1", "compared"),
        ("practice dig 8 8 10", "started"),
        ("0 0", "comment"),
        ("help", "help"),
        ("history", "history"),
        ("scores all", "tables"),
        ("register Ada", "registered"),
        ("challenges", "challenges"),
        ("me", "me"),
        ("championship dig", "started"),
        (&admin, "admin_granted"),
        ("who", "who"),
    ] {
        if !has_event(&player.ok(line), event) {
            player.await_event(event);
        }
    }
}
