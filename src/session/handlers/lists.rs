//! The commands that only show something.

use super::{challenges, history, page_size, rankings, rooms, scores, tournaments};
use crate::command::ListCommand;
use crate::players::ChallengeCode;
use crate::session::context::{Context, Done};
use crate::view::error::ChallengeError;
use crate::view::event::{DialogueEvent, WatchEvent};
use crate::view::protocol::PlayerList;
use crate::view::wall::Wall;

pub fn show(command: ListCommand, cx: &mut Context<'_>) -> Done {
    match command {
        ListCommand::Help(topic) => cx.answer(DialogueEvent::Help { topic }),
        ListCommand::Me(page) => rankings::me(page, cx),
        ListCommand::History(target, page) => history::show(target, page, cx),
        ListCommand::Scores(kind) => scores::show(kind.unwrap_or(cx.memory.kind), None, cx),
        ListCommand::AllScores(page) => scores::list(page, cx),
        ListCommand::Ranking(request) => rankings::show(request, cx),
        ListCommand::Who(page) => who(page, cx),
        ListCommand::Races(page) => rooms::list(page, cx),
        ListCommand::Challenges(page) => challenges::list(page, cx),
        ListCommand::StandingsOf(code, page) => {
            let code = ChallengeCode::read(&code).ok_or(ChallengeError::NoSuchChallenge)?;
            challenges::show(code, page, cx)
        }
        ListCommand::Champions(code, page) => tournaments::champions(code, page, cx),
        ListCommand::Lobby => lobby(cx),
        ListCommand::Wall => wall(cx),
    }
}

fn lobby(cx: &mut Context<'_>) -> Done {
    cx.tell(WatchEvent::Lobby(cx.hall.lobby()));
    cx.answer(challenges::offers(cx))
}

fn wall(cx: &mut Context<'_>) -> Done {
    let (hall, lang) = (cx.hall.clone(), cx.profile.lang);
    let read = async move {
        let snapshot = hall.clone().wall_snapshot().await;
        Ok(Box::new(Wall::new(&hall, &snapshot, lang)))
    };
    cx.after(read, |cx, wall| cx.answer(WatchEvent::Wall(wall)))
}

fn who(page: usize, cx: &mut Context<'_>) -> Done {
    let page = cx.hall.statuses.page(page, page_size(cx.caller.view).rows);
    let list = PlayerList { page, own: cx.who().id, with_addresses: cx.caller.is_host };
    cx.answer(WatchEvent::Who(list))
}
