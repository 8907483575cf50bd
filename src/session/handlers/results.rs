//! What a player is told of a solo game once it is stored, and the name under which it is ranked.

use super::{challenges, costs, names, rankings, scores};
use crate::game::{Deal, Ending};
use crate::hall::News;
use crate::ids::GameId;
use crate::matches::Stakes;
use crate::players::{Name, Who};
use crate::session::context::Context;
use crate::session::state::Naming;
use crate::store::{Change, Receipt};
use crate::view::event::{AccountEvent, GameEvent, ScoreEvent};

#[derive(Clone)]
pub struct GameResult {
    pub id: Option<GameId>,
    pub stakes: Stakes,
    pub deal: Deal,
    pub ending: Option<Ending>,
    pub score: u32,
    pub naming: Naming,
}

impl GameResult {
    /// Tells the seed, the id and the rankings. Returns whether that ends with the question for a name.
    pub fn tell(&mut self, may_ask: bool, cx: &mut Context<'_>) -> bool {
        if !self.stakes.is_secret() {
            cx.tell(GameEvent::SameBoard(self.deal.clone()));
        }
        let Some(id) = self.id else { return false };
        if cx.has_lost(id) {
            cx.tell(GameEvent::ResultNotStored);
            return false;
        }
        cx.tell(GameEvent::GameId { id });
        // This is read first, so that the tables below have the cost too.
        costs::tell_with_result(id, cx);
        if let Some(code) = self.stakes.challenge() {
            challenges::tell_result(code, cx);
        }
        if self.stakes.is_ranked() || matches!(self.stakes, Stakes::Forfeited(_)) {
            rankings::tell_standing(self.deal.kind(), cx);
        }
        let may_enter_a_top_ten =
            self.stakes.is_ranked() && self.ending == Some(Ending::Won) && !cx.profile.is_program();
        may_enter_a_top_ten && self.tell_rank(id, may_ask && names::may_name(cx), cx)
    }

    /// Gives the result and its player this name. Returns the receipt if the result had another.
    pub fn take_name(&mut self, name: Name, cx: &mut Context<'_>) -> Option<Receipt> {
        let table = cx.hall.leaderboard.top_ten(self.deal.kind());
        let has_it =
            table.entries.iter().any(|entry| Some(entry.id) == self.id && entry.name == name);
        let receipt = match self.id {
            Some(id) if !has_it => Some(cx.hall.record(Change::Rename(id, name.clone()))),
            _ => None,
        };
        names::rename(name, cx);
        self.naming.is_answered = true;
        receipt
    }

    /// Shows the result in its table, once its name is stored.
    pub fn tell_named(&mut self, cx: &mut Context<'_>) {
        let rank = self.announce(cx);
        cx.tell(ScoreEvent::Rank { rank });
        scores::show(self.deal.kind(), self.id, cx).ok();
        suggest_registering(cx);
    }

    /// Logs the result under its final name, once. A new best is also news. Returns its rank.
    pub fn announce(&mut self, cx: &Context<'_>) -> Option<usize> {
        let table = self.deal.kind();
        let score = self.score;
        let rank = self.id.and_then(|id| cx.hall.leaderboard.top_ten(table).rank(id));
        if std::mem::replace(&mut self.naming.is_announced, true) {
            return rank;
        }
        tracing::info!(event = "score_recorded", game_id = self.id.map(|id| id.0), %table, score, rank);
        let is_news = rank == Some(1) && table.is_standard() && !cx.caller.is_expelled();
        if let Some(game) = self.id.filter(|_| is_news) {
            let Who { id: player, name, .. } = cx.who().clone();
            cx.hall.publish(News::FirstPlace { player, name, game, table, score }, cx.share());
        }
        rank
    }

    /// Tells the result's rank, or asks for a name first. Returns whether it has asked.
    fn tell_rank(&mut self, id: GameId, may_ask: bool, cx: &mut Context<'_>) -> bool {
        let table = cx.hall.leaderboard.top_ten(self.deal.kind());
        match (table.rank(id), table.to_beat()) {
            (Some(_), _) if may_ask && !self.naming.is_answered => {
                cx.call_attention();
                cx.tell(ScoreEvent::NameWanted { name: cx.who().name.clone() });
                return true;
            }
            (rank @ Some(_), _) => {
                self.announce(cx);
                cx.tell(ScoreEvent::Rank { rank });
            }
            (None, Some(to_beat)) => cx.tell(ScoreEvent::TableMissed { to_beat }),
            (None, None) if cx.hall.leaderboard.has_room_for(table.kind) => {}
            (None, None) => cx.tell(ScoreEvent::TablesFull),
        }
        suggest_registering(cx);
        false
    }
}

/// A guest is told this once, after their first ranked win.
fn suggest_registering(cx: &mut Context<'_>) {
    let may_register = cx.profile.member.is_none() && !cx.hall.is_members_only();
    if may_register && !std::mem::replace(&mut cx.memory.knows_of_registering, true) {
        let own = Some(&cx.who().name).filter(|name| Name::claimable(name.as_str()).is_ok());
        cx.tell(AccountEvent::RegisterTip { name: own.cloned() });
    }
}
