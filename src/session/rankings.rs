//! The rankings as a player meets them: a page of one, `me`, and where a game has left them.

use super::context::Context;
use super::{Done, Event, PAGE_SIZE, archive, registering};
use crate::game::Kind;
use crate::ids::{GameId, PlayerId};
use crate::leaderboard::rankings::{Portrait, Ranking, RankingPage};
use crate::players::Name;
use crate::session::command::RankingRequest;
use crate::store::Receipt;

/// Each takes three lines of a screen.
const TABLES_A_PAGE: usize = 6;

pub fn show(wish: RankingRequest, cx: &mut Context<'_>) -> Done {
    let RankingRequest { kind, ranking, class, mut page } = wish;
    let find_class =
        |typed: String| registering::find_class(&typed, |word| word.parse().ok(), &mut page, cx);
    let class = class.map(find_class).transpose()?;
    class.as_ref().map_or(Ok(()), |class| cx.asker().may_see_class(class, cx.hall))?;
    let is_program = cx.profile.is_program();
    let (kind, ranking) = match (kind.unwrap_or(cx.memory.kind), ranking) {
        (Kind::Duel(_), Ranking::Bots) => (Kind::USUAL_DUEL, Ranking::Bots),
        (Kind::Duel(_), _) | (_, Ranking::Rating) => {
            (Kind::USUAL_DUEL, if is_program { Ranking::Bots } else { Ranking::Rating })
        }
        of_scores => of_scores,
    };
    let (asker, midnight) = (cx.who().id, cx.hall.midnight());
    let read = archive::read_latest(cx, move |database| {
        let board = database.ranking((kind, ranking), class.as_ref(), midnight)?;
        Ok(RankingPage { kind, ranking, class, asker, rows: board.page(page, PAGE_SIZE, asker)? })
    });
    cx.after(read, |_, cx, mut page| {
        for row in &mut page.rows.items {
            if !cx.asker().may_see_result(row.player, Some(row.rank), cx.hall) {
                (row.player, row.name) = (PlayerId::NOBODY, Name::of_a_pupil());
            }
        }
        let ranking = Event::Ranking(Box::new(page));
        cx.note_listing(std::slice::from_ref(&ranking));
        cx.answer(ranking)
    })
}

pub fn me(page: usize, cx: &mut Context<'_>) -> Done {
    let (player, name) = (cx.who().id, cx.who().name.clone());
    let member = cx.profile.member.as_deref().cloned();
    let (today, midnight) = (cx.hall.rules.calendar.day(cx.hall.now()), cx.hall.midnight());
    let read = archive::read_latest(cx, move |database| {
        let tables = database.progress(player, (page, TABLES_A_PAGE), midnight)?;
        Ok(Portrait { player, name, member, streak: database.streak(player, today)?, tables })
    });
    cx.after(read, |_, cx, portrait| cx.answer(Event::Me(Box::new(portrait))))
}

/// For a ranked game that is on disk.
pub fn tell_standing(kind: Kind, cx: &mut Context<'_>) {
    let (player, midnight) = (cx.who().id, cx.hall.midnight());
    let standing = cx.runner().read(move |database| database.standing(player, kind, midnight));
    cx.tell_when_read(async { Ok(vec![Event::Standing(Box::new(standing.await?))]) });
}

/// For a rated duel, unless the disk takes too long over it.
pub fn tell_rating(game: Option<GameId>, receipt: Receipt, cx: &mut Context<'_>) {
    let (player, midnight) = (cx.who().id, cx.hall.midnight());
    let standing = cx
        .runner()
        .read_after(receipt, move |database| database.standing(player, Kind::USUAL_DUEL, midnight));
    cx.tell_when_read(async move {
        let rated = standing.await?.rated.filter(|rated| Some(rated.game) == game);
        Ok(rated.map(Event::Rated).into_iter().collect())
    });
}
