//! The wall's fixed labels, in its language.

use crate::game::{Kind, Unit};
use crate::locale::{Lang, text};

pub struct Labels {
    pub leaderboard: &'static str,
    pub players: &'static str,
    pub no_results: &'static str,
    pub nobody_yet: &'static str,
    pub series: &'static str,
    pub semifinals: &'static str,
    pub final_round: &'static str,
    pub champion: &'static str,
    pub scan_to_play: &'static str,
    pub in_a_terminal: &'static str,
    pub news: &'static str,
    pub offline: &'static str,
}

impl Labels {
    pub fn new(lang: Lang) -> Self {
        Self {
            leaderboard: text!(lang, "scoreboard-leaderboard"),
            players: text!(lang, "scoreboard-players"),
            no_results: text!(lang, "scoreboard-no-results"),
            nobody_yet: text!(lang, "scoreboard-nobody-yet"),
            series: text!(lang, "race-overall"),
            semifinals: text!(lang, "page-semifinals"),
            final_round: text!(lang, "page-final"),
            champion: text!(lang, "page-champion"),
            scan_to_play: text!(lang, "scoreboard-scan-to-play"),
            in_a_terminal: text!(lang, "scoreboard-in-a-terminal"),
            news: text!(lang, "scoreboard-news"),
            offline: text!(lang, "scoreboard-offline"),
        }
    }
}

pub fn unit(kind: Kind, lang: Lang) -> &'static str {
    match kind.unit() {
        Unit::Digs if kind.is_duel() => text!(lang, "scoreboard-points"),
        Unit::Digs => text!(lang, "scoreboard-digs"),
        Unit::Steps => text!(lang, "scoreboard-steps"),
    }
}
