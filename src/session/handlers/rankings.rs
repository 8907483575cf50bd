//! The rankings as a player meets them: a page of one, `me`, and where a game has left them.

use super::{history, names, page_size};
use crate::coach;
use crate::command::RankingRequest;
use crate::game::{Kind, RankedBy, Variant};
use crate::ids::GameId;
use crate::leaderboard::rankings::{PlayerStandings, Ranking, RankingPage};
use crate::players::Who;
use crate::session::context::{Context, Done};
use crate::store::Receipt;
use crate::view::error::StudyError;
use crate::view::event::{Event, ScoreEvent};

pub fn show(request: RankingRequest, cx: &mut Context<'_>) -> Done {
    let RankingRequest { kind, ranking, class, mut page } = request;
    let find_class =
        |typed: String| names::find_class(&typed, |word| word.parse().ok(), &mut page, cx);
    let class = class.map(find_class).transpose()?;
    if let Some(class) = &class {
        cx.asker().may_see_class(class, cx.hall)?;
    }
    let last = Some(cx.memory.kind).filter(|&last| !ranking.is_of_skill() || coach::is_fair(last));
    let kind = kind.or(last).unwrap_or(Kind::default_field(Variant::Dig));
    if ranking.is_of_skill() && !coach::is_fair(kind) {
        return Err(StudyError::NoCosts.into());
    }
    let is_by_rating = kind.ranked_by() == RankedBy::Rating || ranking == Ranking::Rating;
    // There is one rating, whatever the size of the board. Programs have their own.
    let is_class_of_programs = class.as_ref().is_some_and(|it| cx.hall.members.is_of_programs(it));
    let is_of_programs = is_class_of_programs || cx.profile.is_program();
    let (kind, ranking) = if ranking == Ranking::Skill && is_of_programs {
        (kind, Ranking::BotSkill)
    } else if ranking == Ranking::Average && is_class_of_programs && !is_by_rating {
        (kind, Ranking::Bots)
    } else if !is_by_rating {
        (kind, ranking)
    } else if is_of_programs || ranking == Ranking::Bots {
        (Kind::USUAL_DUEL, Ranking::Bots)
    } else {
        (Kind::USUAL_DUEL, Ranking::Rating)
    };
    let asker = cx.who().id;
    let size = page_size(cx.caller.view).rows;
    let midnight = cx.hall.midnight();
    let read = history::read_latest(cx, move |database| {
        let board = database.ranking((kind, ranking), class.as_ref(), midnight)?;
        Ok(RankingPage { kind, ranking, class, asker, rows: board.page(page, size, asker)? })
    });
    cx.after(read, |cx, mut page| {
        for row in &mut page.rows.items {
            cx.asker().mask(&mut row.player, &mut row.name, Some(row.rank), cx.hall);
        }
        let ranking = Event::from(ScoreEvent::Ranking(Box::new(page)));
        cx.note_listing(std::slice::from_ref(&ranking));
        cx.answer(ranking)
    })
}

pub fn me(page: usize, cx: &mut Context<'_>) -> Done {
    let Who { id: player, name, .. } = cx.who().clone();
    let member = cx.profile.member.as_deref().cloned();
    let size = page_size(cx.caller.view).own_tables;
    let today = cx.hall.config().calendar.day(cx.hall.now());
    let midnight = cx.hall.midnight();
    let read = history::read_history(player, cx, move |database| {
        let mistake = database.commonest_mistake(player)?;
        let tables = database.progress(player, (page, size), midnight)?;
        let streak = database.streak(player, today)?;
        Ok(PlayerStandings { player, name, member, streak, mistake, tables })
    });
    cx.after(read, |cx, standings| cx.answer(ScoreEvent::Me(Box::new(standings))))
}

/// Tells where a ranked game, which has to be stored already, has left the player.
pub fn tell_standing(kind: Kind, cx: &mut Context<'_>) {
    let player = cx.who().id;
    let midnight = cx.hall.midnight();
    let standing = cx.runner().read(move |database| database.standing(player, kind, midnight));
    cx.tell_when_read(async { Ok(vec![ScoreEvent::Standing(Box::new(standing.await?)).into()]) });
}

/// Tells the rating after this duel, unless the disk takes too long to store it.
pub fn tell_rating(game: Option<GameId>, receipt: Receipt, cx: &mut Context<'_>) {
    let player = cx.who().id;
    let midnight = cx.hall.midnight();
    let kind = Kind::USUAL_DUEL;
    let standing = cx.runner().read_after(receipt, move |it| it.standing(player, kind, midnight));
    cx.tell_when_read(async move {
        let rated = standing.await?.rated.filter(|rated| Some(rated.game) == game);
        Ok(rated.map(|rated| ScoreEvent::Rating(rated).into()).into_iter().collect())
    });
}
