//! The rankings as a player meets them: a page of one, `me`, and where a game has left them.

use super::{PAGE_SIZE, history, names};
use crate::command::RankingRequest;
use crate::game::{Kind, RankedBy};
use crate::ids::GameId;
use crate::leaderboard::rankings::{PlayerStandings, Ranking, RankingPage};
use crate::session::context::{Context, Done};
use crate::store::Receipt;
use crate::view::event::{Event, ScoreEvent};

/// Each takes three lines of a screen.
const TABLES_A_PAGE: usize = 6;

pub fn show(request: RankingRequest, cx: &mut Context<'_>) -> Done {
    let RankingRequest { kind, ranking, class, mut page } = request;
    let find_class =
        |typed: String| names::find_class(&typed, |word| word.parse().ok(), &mut page, cx);
    let class = class.map(find_class).transpose()?;
    class.as_ref().map_or(Ok(()), |class| cx.asker().may_see_class(class, cx.hall))?;
    let is_program = cx.profile.is_program();
    let kind = kind.unwrap_or(cx.memory.kind);
    let is_by_rating = kind.ranked_by() == RankedBy::Rating || ranking == Ranking::Rating;
    // There is one rating, whatever the size of the board. Programs have their own.
    let (kind, ranking) = match ranking {
        _ if !is_by_rating => (kind, ranking),
        _ if is_program || ranking == Ranking::Bots => (Kind::USUAL_DUEL, Ranking::Bots),
        _ => (Kind::USUAL_DUEL, Ranking::Rating),
    };
    let (asker, midnight) = (cx.who().id, cx.hall.midnight());
    let read = history::read_latest(cx, move |database| {
        let board = database.ranking((kind, ranking), class.as_ref(), midnight)?;
        Ok(RankingPage { kind, ranking, class, asker, rows: board.page(page, PAGE_SIZE, asker)? })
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
    let (player, name) = (cx.who().id, cx.who().name.clone());
    let member = cx.profile.member.as_deref().cloned();
    let (today, midnight) = (cx.hall.config().calendar.day(cx.hall.now()), cx.hall.midnight());
    let read = history::read_latest(cx, move |database| {
        let tables = database.progress(player, (page, TABLES_A_PAGE), midnight)?;
        Ok(PlayerStandings {
            player,
            name,
            member,
            streak: database.streak(player, today)?,
            tables,
        })
    });
    cx.after(read, |cx, portrait| cx.answer(ScoreEvent::Me(Box::new(portrait))))
}

/// For a ranked game that is on disk.
pub fn tell_standing(kind: Kind, cx: &mut Context<'_>) {
    let (player, midnight) = (cx.who().id, cx.hall.midnight());
    let standing = cx.runner().read(move |database| database.standing(player, kind, midnight));
    cx.tell_when_read(async { Ok(vec![ScoreEvent::Standing(Box::new(standing.await?)).into()]) });
}

/// For a rated duel, unless the disk takes too long over it.
pub fn tell_rating(game: Option<GameId>, receipt: Receipt, cx: &mut Context<'_>) {
    let (player, midnight) = (cx.who().id, cx.hall.midnight());
    let standing = cx
        .runner()
        .read_after(receipt, move |database| database.standing(player, Kind::USUAL_DUEL, midnight));
    cx.tell_when_read(async move {
        let rated = standing.await?.rated.filter(|rated| Some(rated.game) == game);
        Ok(rated.map(|rated| ScoreEvent::Rating(rated).into()).into_iter().collect())
    });
}
