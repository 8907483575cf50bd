//! Steps of a dialogue in the JSON view.

use serde_json::Value;

use super::Client;

fn find<'a>(object: &'a Value, name: &str) -> Option<&'a Value> {
    object["events"].as_array()?.iter().find(|event| event["event"] == name)
}

pub fn has_event(object: &Value, name: &str) -> bool {
    find(object, name).is_some()
}

/// The first event of this name in a message, which has to have one.
#[track_caller]
pub fn event<'a>(object: &'a Value, name: &str) -> &'a Value {
    let Some(event) = find(object, name) else { panic!("no {name} in {object}") };
    event
}

#[track_caller]
pub fn text(value: &Value) -> String {
    value.as_str().expect("a string").into()
}

impl Client {
    /// Sends a line, and returns the reply, which must not be an error.
    #[track_caller]
    pub fn ok(&mut self, line: &str) -> Value {
        let reply = self.ask(line);
        assert!(reply["error"].is_null(), "{line:?} gave {reply}");
        reply
    }

    /// Reads on to the next message that has this event.
    #[track_caller]
    pub fn await_event(&mut self, name: &str) -> Value {
        loop {
            let object = self.object();
            if has_event(&object, name) {
                return object;
            }
        }
    }

    /// Returns once all that has happened so far is on disk. It asks for a replay, whose reply
    /// waits for the store.
    #[track_caller]
    pub fn await_disk(&mut self) {
        self.ask("replay game 0");
    }

    /// Sends `key`, and returns the key in the reply.
    #[track_caller]
    pub fn make_key(&mut self) -> String {
        text(&event(&self.ok("key"), "key")["key"])
    }

    /// Digs these cells of the top row, and returns the last reply.
    #[track_caller]
    pub fn dig_row(&mut self, cols: std::ops::Range<usize>) -> Value {
        let mut reply = Value::Null;
        for col in cols {
            reply = self.ok(&format!("0 {col}"));
        }
        reply
    }

    /// Wins a ranked row that is all treasure, under the present name. Returns the game's id.
    #[track_caller]
    pub fn win_row(&mut self, cols: usize) -> Value {
        self.ok(&format!("dig 1 {cols} {cols}"));
        let won = self.dig_row(0..cols);
        if won["question"] == "name" {
            self.ok("");
        }
        event(&won, "game_id")["id"].clone()
    }
}
