//! Which games get a cost, when a player is told it, and the ranking by skill.

use super::*;
use crate::coach::Tenths;
use crate::ids::GameId;
use crate::leaderboard::rankings::Skill;
use crate::store::{Filter, Order};

const GAME: &str = "dig 5 5 4";

async fn stored_costs(club: &Club) -> Vec<Option<Tenths>> {
    let hall = club.hall();
    hall.journal.stored(hall.journal.receipt()).await;
    let read = hall.store.read(|database| {
        let mut costs = Vec::new();
        database.each_game(&Filter::default(), Order::OldestFirst, |game| {
            costs.push(game.cost);
            Ok::<(), crate::store::Error>(())
        })?;
        Ok(costs)
    });
    read.await.unwrap()
}

/// Waits until a line view has a cost to tell, and checks that it is not told unasked.
async fn wait_in_silence(session: &mut TestSession) {
    while session.0.caller.untold_cost.is_none() {
        session.0.client().clone().woken().await;
        assert!(!session.hear().await.contains("cost"));
    }
}

async fn win(session: &mut TestSession, level: Level) -> ToldCost {
    session.say(GAME).await;
    session.finish(level).await;
    session.next_cost().await
}

#[tokio::test]
async fn only_a_members_counted_game_on_a_fair_board_gets_the_cost_of_its_review() {
    let club = Club::open().assessing();
    let mut guest = club.guest();
    guest.say(GAME).await;
    guest.finish(Level::Easy).await;
    let mut ada = club.member("Ada").await.0.live().await;
    for game in ["dig 5 5 4 seed 1", "dig 17 17 1"] {
        ada.say(game).await;
        ada.finish(Level::Medium).await;
    }
    let told = win(&mut ada, Level::Easy).await;
    assert_eq!((told.cost.is_given_up, told.skill), (false, Some(Skill::GamesNeeded(4))));
    assert_eq!(fact(&ada.say("review").await, "cost"), told.cost.cost.to_string());
    assert_eq!(stored_costs(&club).await, [None, None, None, Some(told.cost.cost)]);
    ada.expect("scores dig 17 17 1 skill", "up to 256 cells").await;
}

#[tokio::test]
async fn a_line_view_is_told_the_cost_only_with_an_answer_and_only_once() {
    let club = Club::open().assessing();
    let mut ada = club.member("Ada").await.0;
    ada.play(&[GAME, "0 0", "menu", "yes"]).await;
    wait_in_silence(&mut ada).await;
    ada.expect("who", "the rest counts as played at random").await;
    assert!(!ada.say("who").await.contains("cost"));
}

#[tokio::test]
async fn whoever_comes_next_on_a_shared_computer_is_not_told_the_cost() {
    let club = Club::open().assessing();
    let mut ada = club.member("Ada").await.0;
    ada.play(&[GAME, "0 0", "menu", "yes"]).await;
    wait_in_silence(&mut ada).await;
    assert!(!(ada.say("logout").await + &ada.say("who").await).contains("cost"));
}

#[tokio::test]
async fn a_helped_game_costs_what_giving_it_up_there_would_even_after_a_restart() {
    let folder = tempfile::tempdir().unwrap();
    let club = Club::in_folder(&folder, DAWN);
    let (mut ada, key) = club.member("Ada").await;
    ada.play(&["dig 8 8 10", "3 3", "hint", "yes"]).await;
    let record = crate::game::Record {
        deal: ada.deal().await,
        moves: vec![Move::Dig(crate::game::Cell::new(3, 3))],
    };
    club.crash().await;

    let club = Club::in_folder(&folder, DAWN).assessing();
    let mut ada = club.log_in(key).await.0.live().await;
    ada.finish(Level::Medium).await;
    let told = ada.next_cost().await.cost;
    let given_up = coach::assess(&record, &Default::default(), &Cancel::default()).unwrap();
    assert_eq!((told.cost, told.is_given_up), (given_up.cost, true));
    assert!(told.cost > Tenths(100));
}

#[tokio::test]
async fn games_that_an_earlier_server_has_left_are_caught_up() {
    let folder = tempfile::tempdir().unwrap();
    let club = Club::in_folder(&folder, DAWN);
    let (mut ada, key) = club.member("Ada").await;
    for _ in 0..20 {
        ada.say(GAME).await;
        ada.finish(Level::Medium).await;
    }
    assert_eq!(stored_costs(&club).await, [None; 20]);
    club.crash().await;

    let club = Club::in_folder(&folder, DAWN).assessing();
    while stored_costs(&club).await.contains(&None) {
        tokio::task::yield_now().await;
    }
    club.log_in(key).await.0.expect("scores skill", "1.  Ada (you)").await;
}

#[tokio::test]
async fn skill_ranks_the_last_twelve_from_the_fifth_on_and_programs_apart() {
    let club = Club::open().assessing();
    let mut ada = club.pupil("Ada", "7B").await.live().await;
    let mut costs: Vec<(GameId, f64)> = Vec::new();
    for games in 1..=14 {
        let ToldCost { cost, skill, .. } = win(&mut ada, Level::Easy).await;
        costs.push((cost.game, cost.cost.into()));
        let Some(Skill::Ranked(mean, _)) = skill else {
            assert_eq!(skill, Some(Skill::GamesNeeded(5 - games)));
            continue;
        };
        let last = &costs[games.saturating_sub(12)..];
        let expected = last.iter().map(|(_, cost)| cost).sum::<f64>() / last.len() as f64;
        assert!(games >= 5 && (mean.in_moves() - expected).abs() < 0.006);
    }
    let mut bob = club.member("Bob").await.0.live().await;
    let mut program = club.member("bot Deep").await.0.live().await;
    for _ in 0..5 {
        win(&mut bob, Level::Hard).await;
        win(&mut program, Level::Hard).await;
    }
    let people = bob.expect("scores skill", "1.  Bob (you)  0.0 +/-0.0").await;
    assert!(people.contains("2.  Ada") && !people.contains("Deep"));
    for line in ["scores skill bots", "scores bots dig 5 5 4 skill"] {
        assert!(!bob.expect(line, "1.  Deep").await.contains("Bob"));
    }
    program.expect("scores skill", "1.  Deep (you)").await;
    assert!(!ada.expect("scores skill class 7B", "1.  Ada (you)").await.contains("Bob"));
    assert_has(&ada.say("me").await, &["(2 of 2)", "costs: ", "Your commonest mistake of late"]);

    let mut host = club.host().await;
    host.play(&["remove player Bob", "yes"]).await;
    assert!(!ada.expect("scores skill", "1.  Ada (you)").await.contains("Bob"));
    host.say("undo").await;
    ada.expect("scores skill", "1.  Bob").await;
}

#[tokio::test]
async fn me_marks_a_game_that_was_given_up_and_leaves_it_off_the_scale() {
    let club = Club::open().assessing();
    let mut ada = club.member("Ada").await.0.live().await;
    assert!(win(&mut ada, Level::Easy).await.cost.cost > Tenths(0));
    ada.play(&[GAME, "0 0", "menu", "yes"]).await;
    ada.next_cost().await;
    assert_has(&ada.say("me").await, &[" (25)", "costs: █x, no clear trend"]);
}
