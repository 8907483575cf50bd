//! Real replies, as a program reads them.

use std::sync::Arc;

use serde_json::{Value, json};

use super::*;
use crate::command::View;
use crate::hall::{Hall, News};
use crate::session::{Directory, Session};
use crate::testing::{hall, peer};
use crate::view::reply::Reply;
use crate::view::state::Preferences;

const DIG: &str = "dig 3 3 at 1,1 2,0 2,2";
const HUNT: &str = "hunt at 2,5/1,5 9,2/8,2 9,4/8,4 9,6/8,6 9,8/8,8";

struct Program(Session);

impl Program {
    fn enter(hall: &Arc<Hall>) -> Self {
        let preferences = Preferences { view: View::Json, ..Preferences::new(Lang::English) };
        Self(Session::new(
            Directory::new(hall.clone()),
            crate::testing::client(hall, peer(1)),
            preferences,
        ))
    }

    fn lines(&self, reply: &Reply) -> String {
        let mut out = String::new();
        write(reply, self.0.view_state(), &mut out);
        out
    }

    fn objects(&self, reply: &Reply) -> Vec<Value> {
        self.lines(reply).lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }

    /// The reply to the last line.
    async fn ask(&mut self, lines: &[&str]) -> Value {
        let mut last = Value::Null;
        for line in lines {
            let reply = self.0.say(line).await;
            last = self.objects(&reply).remove(0);
        }
        last
    }
}

/// The event of that name, without its words.
fn event(object: &Value, name: &str) -> Value {
    let found = object["events"].as_array().unwrap().iter().find(|event| event["event"] == name);
    let mut event = found.unwrap_or_else(|| panic!("no {name} in {object}")).clone();
    let fields = event.as_object_mut().unwrap();
    assert!(fields.remove("text").unwrap().is_string() && fields.remove("event").is_some());
    event
}

#[tokio::test]
async fn a_dig_is_written_as_the_protocol_page_shows_it() {
    let page = include_str!("../../../docs/reference/protocol.md");
    let example = page.split("```").find_map(|block| block.strip_prefix("json")).unwrap();
    let mut program = Program::enter(&hall());
    let code = program.ask(&[DIG]).await["resume_code"].take();
    let example = example.lines().map(str::trim).collect::<String>();
    let reply = program.0.say("1 1").await;
    let expected = example.replace("7KQ2M9XWTD", code.as_str().unwrap()) + "\n";
    assert_eq!(program.lines(&reply), expected);
}

#[tokio::test]
async fn a_board_has_clues_and_marks_and_a_mistake_is_no_event() {
    let mut program = Program::enter(&hall());
    let dug = program.ask(&[DIG, "mark 0 1", "1 0"]).await;
    assert_eq!(event(&dug, "dig"), json!({"row": 1, "col": 0, "outcome": "empty", "clue": 2}));
    let board = json!([[null, "mark", null], [2, null, null], [null, null, null]]);
    assert_eq!(dug["game"]["board"], board);
    let refused = program.ask(&["1 0"]).await;
    assert_eq!((&refused["events"], &refused["game"]), (&json!([]), &dug["game"]));
    assert_eq!(refused["error"]["code"], "already_open");
    assert!(refused["error"]["message"].as_str().unwrap().contains("1,0"));
}

#[tokio::test]
async fn a_hunt_has_its_own_fields_and_hides_its_layout() {
    let stepped = Program::enter(&hall()).ask(&[HUNT, "right"]).await;
    let step = json!({"row": 2, "col": 5, "outcome": "diamond", "diamond": 1});
    assert_eq!(event(&stepped, "step"), step);
    let game = json!({
        "table": "hunt", "game": "hunt", "variant": null, "rows": 10, "cols": 10, "treasures": 5,
        "id": 1, "ranked": false, "score": 1, "result": null, "round": null, "rounds": null,
        "steps": 1, "left": 4, "lives": 3, "hunter": [2, 5], "caught_at": null, "layout": null,
        "distances": [null, 10, 8, 8, 10], "earlier_distances": [1, 9, 7, 9, 11], "trail": null,
    });
    assert_eq!(stepped["game"], game);
}

#[tokio::test]
async fn a_seed_is_a_string_and_a_review_tells_each_move() {
    let mut program = Program::enter(&hall());
    let command = format!("dig 1 1 1 seed {}", u64::MAX);
    let won = program.ask(&[&command, "0 0"]).await;
    assert_eq!(event(&won, "finished"), json!({"result": "won", "score": 1}));
    let same_board = json!({"command": command, "seed": u64::MAX.to_string()});
    assert_eq!((event(&won, "same_board"), &won["question"]), (same_board, &json!("again")));
    let moves = json!([{
        "number": 1, "row": 0, "col": 0, "outcome": "treasure",
        "chance": 1.0, "exact": true, "wasted": false, "better": null,
        "move": 1, "cost": 0.0, "luck": 0.0, "reason": null,
    }]);
    assert_eq!(event(&program.ask(&["review"]).await, "review")["rounds"][0]["moves"], moves);
}

#[tokio::test]
async fn a_chance_has_no_digits_that_the_coach_did_not_compute() {
    let odds = Program::enter(&hall()).ask(&["dig 1 3 1 seed 1", "odds"]).await;
    let chances = [[0.33333334; 3]];
    assert_eq!(event(&odds, "odds"), json!({"exact": true, "chances": chances}));
}

#[tokio::test]
async fn a_race_lists_its_racers_only_from_inside() {
    let hall = hall();
    let (mut opener, mut other) = (Program::enter(&hall), Program::enter(&hall));
    let mut race = opener.ask(&["race hunt"]).await["race"].take();
    let racer = json!({
        "place": 1, "id": 1, "name": "guest-1", "has_namesake": false, "you": true, "bot": null,
        "game_id": null, "status": "waiting", "score": 0, "found": 0,
    });
    assert_eq!((&race["standings"], &race["phase"]), (&json!([racer]), &json!("lobby")));
    let players = json!([
        {"id": 1, "name": "guest-1", "you": false, "activity": "racing", "race": race["code"],
         "table": "hunt", "score": 0, "found": 0, "to_find": 5},
        {"id": 2, "name": "guest-2", "you": true, "activity": "menu"},
    ]);
    assert_eq!(event(&other.ask(&["who"]).await, "who")["players"], players);
    (race["standings"], race["place"], race["you_are_opener"]) =
        (json!([]), json!(null), json!(false));
    race["you_may_run"] = json!(false);
    let races = json!({"page": 1, "pages": 1, "total": 1, "races": [race]});
    assert_eq!(event(&other.ask(&["races"]).await, "races"), races);
}

#[tokio::test]
async fn news_follows_a_reply_as_an_object_of_its_own() {
    let mut program = Program::enter(&hall());
    let mut reply = program.0.say(r#"name Õ"\"#).await;
    reply.events.insert(0, Event::News(News::Announcement { message: "Lunch".into() }));
    let [own, news] = &program.objects(&reply)[..] else { panic!("not two objects") };
    assert_eq!((&own["type"], &news["type"]), (&json!("reply"), &json!("news")));
    assert_eq!(event(own, "name_set"), json!({"name": r#"Õ"\"#}));
    assert_eq!(event(news, "announcement"), json!({"message": "Lunch"}));
    assert!(!news["events"][0]["text"].as_str().unwrap().starts_with('*'));
    assert_eq!([own, news].map(|object| object["events"].as_array().unwrap().len()), [1, 1]);

    reply.asked = false;
    let [all] = &program.objects(&reply)[..] else { panic!("not one object") };
    assert_eq!(all["events"], json!([news["events"][0], own["events"][0]]));
}

#[test]
fn a_refusal_has_only_a_type_an_error_and_no_events() {
    let mut out = String::new();
    refusal(Refusal::Closing, Lang::English, &mut out);
    let mut object: Value = serde_json::from_str(&out).unwrap();
    assert!(object["error"]["message"].take().is_string());
    let error = json!({"code": "shutdown", "message": null});
    assert_eq!(object, json!({"type": "news", "error": error, "events": []}));
}
