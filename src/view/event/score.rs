//! Events about results: top tens, rankings and histories.

use serde::Serialize;

use crate::ids::GameId;
use crate::leaderboard::rankings::{PlayerStandings, RankingPage, Rated, Standing};
use crate::leaderboard::{Scope, TopTen};
use crate::locale::text;
use crate::paging::Page;
use crate::players::Name;
use crate::view::protocol::{History, ToldCost};
use crate::view::text::{Describe, Placement, Tone, Writer, fact, say};
use crate::view::text::{size, table_heading};

/// # Scores and rankings
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(tag = "event", rename_all = "snake_case")]
pub enum ScoreEvent {
    /// You are shown a page of a player's past games.
    History(History),
    /// You are shown where you stand in each table.
    Me(Box<PlayerStandings>),
    /// You are told where you stand after a ranked game.
    Standing(Box<Standing>),
    /// You are told your rating after a rated duel.
    Rating(Rated),
    /// You are told a game's cost. This comes as news, a moment after a game that gets a cost has
    /// ended. Under load it may not come, and `me` has the cost later.
    Cost(Box<ToldCost>),
    /// You are shown a page of a ranking.
    Ranking(Box<RankingPage>),
    /// You are told your result's rank in its top ten. A guest gets this after giving a name, and a
    /// registered player at once.
    Rank {
        /// The rank, or null if the result has been pushed out meanwhile.
        rank: Option<usize>,
    },
    /// You are shown a top ten.
    Table {
        #[serde(flatten)]
        table: TopTen,
        /// The rank of your new result. It is null except after you have given a name.
        your_rank: Option<usize>,
        /// The player's new result, if the table is shown for that.
        #[serde(skip)]
        own: Option<GameId>,
        /// Whether this table is empty while others have results.
        #[serde(skip)]
        leads_to_others: bool,
    },
    /// You are shown a page of all top tens.
    Tables(Page<TopTen>),
    /// Your result has entered a top ten, and the server asks for your name.
    NameWanted {
        /// The name that the result has for now.
        name: Name,
    },
    /// Your result has not entered the top ten.
    TableMissed {
        /// The score that a result has to stay below.
        to_beat: u32,
    },
    /// Your result is unranked, because the leaderboard has no room for its table.
    TablesFull,
    /// A yes to `confirm` would empty a table, or all tables.
    Clearing {
        /// The table's name, or `all`.
        table: Scope,
    },
    /// You have emptied a table, or all tables.
    Cleared {
        /// The table's name, or `all`.
        table: Scope,
    },
    /// You have brought back what was cleared.
    Restored {
        /// The table's name, or `all`.
        table: Scope,
    },
}

impl Describe for ScoreEvent {
    fn describe(&self, out: &mut Writer<'_>) {
        match self {
            Self::History(history) => out.history(history.player, &history.name, &history.games),
            Self::Me(me) => out.me(me),
            Self::Standing(standing) => out.standing(standing),
            Self::Cost(cost) => out.cost(cost),
            Self::Rating(rated) => out.rated(*rated),
            Self::Ranking(page) => out.ranking(page),
            Self::Rank { rank: Some(rank) } => fact!(out, "fact-rank", rank),
            Self::Rank { rank: None } => fact!(out, "fact-no-rank"),
            Self::Table { table, leads_to_others, .. } => {
                out.table(table);
                if *leads_to_others {
                    say!(out, "table-others");
                }
            }
            Self::Tables(page) => out.tables(page),
            Self::NameWanted { name } => say!(out, "event-name-wanted", name),
            Self::TableMissed { to_beat } => say!(out, "event-table-missed", to_beat),
            Self::TablesFull => say!(out, "event-tables-full"),
            Self::Clearing { table } => say!(out, "event-clearing", tables = heading(*table, out)),
            Self::Cleared { table } => {
                let (kind, size) = game_and_size(*table);
                fact!(out, "event-cleared", tables = heading(*table, out), kind, size);
                say!(out, "event-cleared-tip");
            }
            Self::Restored { table } => {
                let (kind, size) = game_and_size(*table);
                fact!(out, "event-restored", tables = heading(*table, out), kind, size);
            }
        }
    }

    fn tone(&self) -> Tone {
        match self {
            Self::Rank { .. } | Self::NameWanted { .. } => Tone::Good,
            _ => Tone::Plain,
        }
    }

    fn placement(&self) -> Placement {
        match self {
            Self::Table { .. }
            | Self::Tables(_)
            | Self::History(_)
            | Self::Ranking(_)
            | Self::Me(_)
            | Self::NameWanted { .. } => Placement::Drawn,
            Self::Standing(_)
            | Self::Cost(_)
            | Self::Rating(_)
            | Self::Rank { .. }
            | Self::TableMissed { .. }
            | Self::TablesFull => Placement::Result,
            Self::Clearing { .. } => Placement::Question,
            _ => Placement::Message,
        }
    }
}

fn heading(scope: Scope, out: &Writer<'_>) -> String {
    match scope {
        Scope::One(kind) => table_heading(kind, out.lang),
        Scope::All => text!(out.lang, "table-all").into(),
    }
}

/// Some languages word the sentence around these two, in place of the table's heading.
fn game_and_size(scope: Scope) -> (&'static str, String) {
    match scope {
        Scope::One(kind) => (kind.game(), size(kind)),
        Scope::All => ("all", String::new()),
    }
}
