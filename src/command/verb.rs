//! The verbs. Their spellings are the `verb-` messages of `locales/`.

use super::Topic;
use crate::locale::Lang;

/// Declares `Verb`. Each verb has an example of its command, and the topic of the help that explains it.
macro_rules! verbs {
    ($($verb:ident: $example:literal, $topic:ident;)+) => {
        /// The word that a command starts with.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr, strum::VariantArray)]
        #[strum(serialize_all = "lowercase")]
        pub enum Verb {
            $($verb),+
        }

        impl Verb {
            pub fn example(self) -> String {
                let example = match self { $(Self::$verb => $example),+ };
                example.replace("{codes}", Lang::CODES)
            }

            /// The message that lists the verb's spellings.
            pub(super) fn message_id(self) -> String {
                format!("verb-{}", <&str>::from(self))
            }

            pub(super) fn topic(self) -> Topic {
                match self { $(Self::$verb => Topic::$topic),+ }
            }
        }
    };
}

verbs! {
    Dig: "dig 8 8 10", Dig;
    Hotcold: "hotcold 10 10 5", Hotcold;
    Championship: "championship dig", Championship;
    Hunt: "hunt", Hunt;
    Duel: "duel bot easy 9 9 21", Duel;
    Mark: "mark 3 4", Dig;
    Again: "again", Race;
    Resume: "resume 7KQ2M9XWTD", Player;
    Key: "key", Player;
    Login: "login 7KQ2-M9XW-TD4F", Player;
    Logout: "logout", Player;
    Register: "register Ada", Player;
    Me: "me", Rankings;
    History: "history", Player;
    Yes: "yes", Commands;
    No: "no", Commands;
    Scores: "scores dig 8 8 10", Scores;
    Clear: "clear dig 8 8 10", Scores;
    Restore: "restore dig 8 8 10", Scores;
    Name: "name Ada", Settings;
    Lang: "lang {codes}", Settings;
    View: "view plain|compact|screen|json", Settings;
    Color: "color on|off", Settings;
    Keys: "keys vi|arrows", Settings;
    Glyphs: "glyphs ascii|unicode|auto", Settings;
    Trail: "trail on|off", Hunt;
    News: "news on|off", Settings;
    Help: "help dig", Commands;
    Rules: "rules", Dig;
    Menu: "menu", Commands;
    Quit: "quit", Commands;
    Admin: "admin TOKEN", Admin;
    Announce: "announce Hello!", Admin;
    Kick: "kick Ada", Admin;
    Ban: "ban 192.0.2.7", Admin;
    Unban: "unban 192.0.2.7", Admin;
    Remove: "remove 3 dig 8 8 10", Admin;
    Stats: "stats", Admin;
    Top: "top Ada", Top;
    Who: "who", Watch;
    Race: "race dig 8 8 10", Race;
    Races: "races", Race;
    Join: "join KQTM Ada", Race;
    Start: "start", Race;
    End: "end", Race;
    Limit: "limit 5m", Race;
    Bot: "bot easy|medium|hard", Race;
    Standings: "standings", Race;
    Finish: "finish", Tournament;
    Tournament: "tournament knockout|swiss|roundrobin", Tournament;
    Ready: "ready", Tournament;
    Resign: "resign", Tournament;
    Champions: "champions", Tournament;
    Challenge: "challenge dig 8 8 10 3d games 5", Challenge;
    Challenges: "challenges", Challenge;
    Daily: "daily", Challenge;
    Watch: "watch Ada", Watch;
    Replay: "replay 1", Watch;
    Next: "next", Watch;
    Back: "back", Watch;
    First: "first", Watch;
    Last: "last", Watch;
    Stop: "stop", Watch;
    Odds: "odds 3 4", Coach;
    Hint: "hint", Coach;
    Review: "review", Coach;
    Retry: "retry 7", Coach;
    Practice: "practice dig 8 8 10", Coach;
    Puzzle: "puzzle", Coach;
    Lock: "lock", Race;
    Unlock: "unlock", Race;
    Admit: "admit Ada", Race;
    Room: "room KQTM start", Admin;
    Close: "close", Admin;
    Rename: "rename #7 Ada", Admin;
    Undo: "undo", Admin;
    Wall: "wall KQTM|scores|auto", Admin;
    Members: "members on|off", Admin;
    Extend: "extend KQTMXF 3d", Challenge;
    Withdraw: "withdraw KQTMXF", Challenge;
    GiveBack: "give back KQTMXF Ada", Challenge;
    Pass: "pass own 7KQ2-M9XW-TD4F", Player;
}
