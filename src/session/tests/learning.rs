//! Practice with the coach, puzzles, and the odds of one cell.

use super::*;
use crate::game::Cell;
use crate::ids::GameId;

async fn next_puzzle(session: &mut TestSession) -> Option<(GameId, u32)> {
    session.0.say("puzzle").await.events.into_iter().find_map(|event| match event {
        Event::Coach(CoachEvent::Puzzle { game_id, number }) => Some((game_id, number)),
        _ => None,
    })
}

fn best_dig(session: &TestSession) -> String {
    let position = Position::new(session.view_state().board.as_ref().unwrap());
    let Move::Dig(cell) = coach::hint(&position, &Cancel::default()).unwrap().play else {
        panic!()
    };
    cell.to_string()
}

/// Digs every cell in turn, which makes plenty of mistakes.
async fn blunder_through(session: &mut TestSession, start: &str) {
    session.say(start).await;
    for cell in (0..36).map(|index| Cell::new(index / 6, index % 6)) {
        session.say(&cell.to_string()).await;
        if session.view_state().prompt != Prompt::Dig {
            break;
        }
    }
    session.next_cost().await;
}

#[tokio::test]
async fn a_solved_puzzle_is_gone_and_one_that_was_missed_or_helped_comes_back_days_later() {
    let club = Club::open().assessing();
    club.guest().expect("puzzle", "register").await;
    let mut ada = club.member("Ada").await.0.live().await;
    ada.expect("puzzle", "no puzzle for you").await;
    blunder_through(&mut ada, "dig 6 6 6").await;

    let solved = next_puzzle(&mut ada).await.unwrap();
    assert_eq!(ada.view_state().board.as_ref().unwrap().score() + 1, solved.1);
    assert_has(&ada.say(&best_dig(&ada)).await, &["In the game you chose", "The puzzle is solved"]);

    let missed = next_puzzle(&mut ada).await.unwrap();
    let game = club.hall().store.read(move |it| it.game(missed.0)).await.unwrap().unwrap();
    let Move::Dig(again) = game.record.moves[missed.1 as usize - 1] else { panic!() };
    assert_has(&ada.say(&again.to_string()).await, &["was better", "comes back in 3 days"]);

    let helped = next_puzzle(&mut ada).await.unwrap();
    ada.say("hint").await;
    ada.expect(&best_dig(&ada), "comes back in 3 days").await;
    while let Some(other) = next_puzzle(&mut ada).await {
        assert!(![solved, missed, helped].contains(&other));
    }

    club.shift_date(3 * DAY as i64 + 1);
    let mut returned = Vec::new();
    while let Some(puzzle) = next_puzzle(&mut ada).await {
        returned.push(puzzle);
    }
    assert!(
        returned.contains(&missed) && returned.contains(&helped) && !returned.contains(&solved)
    );
}

#[tokio::test]
async fn a_board_that_others_may_yet_play_gives_no_puzzle() {
    let club = Club::open().assessing();
    let mut ada = club.member("Ada").await.0.live().await;
    let code = club.set_homework("dig 6 6 6").await;
    blunder_through(&mut ada, &format!("join {code}")).await;
    assert_eq!(next_puzzle(&mut ada).await, None);
    club.desk(&format!("close {code}")).await;
    ada.expect("review", "Review of").await;
    assert!(next_puzzle(&mut ada).await.is_some());
}

#[tokio::test(start_paused = true)]
async fn practice_is_unranked_has_comments_and_free_advice_and_is_played_again() {
    let mut guest = Club::open().guest();
    guest.expect("practice hotcold 5 5 2", "practice with the coach").await;
    guest.expect(&best_dig(&guest), "was a good choice").await;
    guest.expect("hint", "hint: ").await;
    guest.finish(Level::Medium).await;
    guest.expect("scores", "No results").await;
    guest.expect("again", "practice with the coach").await;
    guest.expect("practice", "hotcold 5x5, 2").await;
    guest.expect("practice duel", "practice dig").await;
}

#[tokio::test(start_paused = true)]
async fn the_odds_of_a_cell_show_the_layouts_that_were_counted() {
    let mut guest = Club::open().guest();
    // One treasure is among the corner's three neighbours, and the other among five cells.
    guest.play(&["dig 3 3 at 1,1 2,2", "0 0"]).await;
    guest.expect("odds 1 1", "1,1 has a treasure in 5 of the 15 layouts that fit: 33%").await;
    guest.expect("odds 2 0", "3 of the 15 layouts").await;

    guest.play(&["dig 8 8 10"]).await;
    guest.expect("odds 8 0", "off the board").await;
    guest.expect("odds 0 0", "makes this game unranked").await;
    guest.expect("yes", "16% of the layouts that fit. Their number has 12 digits").await;
    guest.say("0 0").await;
    guest.expect("odds 0 0", "already").await;
}

#[tokio::test(start_paused = true)]
async fn somebody_elses_review_is_not_addressed_to_the_reader() {
    let club = Club::open();
    let mut ada = club.member("Ada").await.0;
    ada.say("dig 5 5 4").await;
    let id = fact(&ada.finish(Level::Easy).await, "game id");
    assert!(!ada.say(&format!("review game {id}")).await.contains("Ada"));
    let review = club.guest().expect(&format!("review game {id}"), "a game of Ada").await;
    assert!(!review.contains("your") && !review.contains("You "), "{review}");
}
