//! The race's logic, on made-up time.

use std::collections::HashMap;

use proptest::prelude::*;

use super::*;
use crate::coach::Level;
use crate::game::Ending;
use crate::matches::Order;
use crate::matches::{Entrant, Games, Removal, Ruling, SavedRoom};
use crate::players::ResumeCode;
use crate::testing::{START, TestRoom, dice, guest, peer, seeded};

type Track = TestRoom<Race>;

impl Track {
    fn new(kind: &str, members: u64) -> Self {
        let (code, ids) = (RoomCode::random(&mut dice(0)), Arc::new(Counter::new(0, u64::MAX)));
        let race = Race::new(code, kind.parse().unwrap(), peer(1).ip(), Rights::Player, ids, START);
        let mut track = Self::running(race);
        (1..=members).for_each(|id| track.join(id).unwrap());
        track
    }

    fn started(kind: &str, members: u64) -> Self {
        let mut track = Self::new(kind, members);
        track.act(1, order(Order::Start { seed: 0 })).unwrap();
        track
    }

    fn join(&mut self, id: u64) -> Result<(), Refused> {
        self.act(id, Action::Join(guest(id), ResumeCode::random(&mut dice(id)), Rights::Player))
    }

    fn dig(&mut self, by: u64, col: u8) -> Result<(), Refused> {
        self.act(by, Action::Move(Move::Dig(Cell::new(0, col))))
    }

    fn restart(&mut self) {
        self.restore(&self.rules.saved().unwrap());
    }

    fn restore(&mut self, json: &str) {
        let Ok(SavedRoom::Race(saved)) = json.parse() else { panic!() };
        let from = &mut self.stored_games(self.rules.game_ids.clone());
        self.rules = saved.restore(self.rules.code, from).unwrap();
        self.wait(Duration::ZERO);
    }

    fn standings(&self) -> Arc<Standings> {
        self.rules.view(Viewer::Public).standings
    }

    fn order(&self) -> Vec<(u64, Status)> {
        self.standings().rows.iter().map(|row| (row.id.0, row.status)).collect()
    }
}

const MINUTE: Duration = Duration::from_secs(60);

fn appear(id: u64) -> Action {
    CommonAction::Appear(Entrant::new(&guest(id), None)).into()
}

fn order(order: Order) -> Action {
    Action::Order(order, Rights::Player)
}

#[test]
fn those_who_do_not_finish_come_last_by_what_they_found() {
    let mut track = Track::started("dig 1 3 3", 4);
    for (id, col) in [(2, 0), (2, 1), (3, 0), (4, 0), (4, 1), (4, 2)] {
        track.dig(id, col).unwrap();
    }
    track.act(2, Action::Leave).unwrap();
    track.wait(DEFAULT_LIMIT / 2);
    assert_eq!(track.standings().time_left, Some(DEFAULT_LIMIT / 2));
    track.wait(DEFAULT_LIMIT / 2);
    assert_eq!(
        track.order(),
        [(4, Status::Won), (2, Status::Left), (3, Status::Unfinished), (1, Status::Unfinished)]
    );
}

#[test]
fn a_miss_ranks_above_no_move() {
    let mut track = Track::started("hotcold 1 100 1", 2);
    track.dig(2, 0).unwrap();
    let rows = &track.standings().rows;
    assert_eq!([&rows[0], &rows[1]].map(|row| (row.id.0, row.found)), [(2, 0), (1, 0)]);
}

#[test]
fn a_dropped_opener_keeps_the_role_for_a_while_and_gets_it_back_at_any_time() {
    let mut track = Track::new("hunt", 2);
    track.act(1, CommonAction::StepAway.into()).unwrap();
    track.wait(GRACE / 2);
    assert_eq!(track.act(2, order(Order::Start { seed: 0 })), Err(Refused::NotOpener));
    track.wait(GRACE / 2);
    assert!(matches!(track.news[..], [Event::NewOpener(PlayerId(2))]));
    assert_eq!(track.order(), [(2, Status::Waiting)]);
    assert_eq!(track.act(2, order(Order::PutOut(PlayerId(1)))), Err(Refused::NotOpener));

    track.wait(MAX_WAIT / 2);
    track.act(1, appear(1)).unwrap();
    assert_eq!(track.act(2, order(Order::Start { seed: 0 })), Err(Refused::NotOpener));
    assert_eq!(track.act(1, order(Order::Start { seed: 0 })), Ok(()));
}

#[test]
fn a_dropped_racer_keeps_the_place_and_holds_up_a_finisher_for_two_minutes() {
    let mut track = Track::started("dig 1 2 2", 2);
    track.dig(2, 0).unwrap();
    track.act(2, CommonAction::StepAway.into()).unwrap();
    track.wait(GRACE * 2);
    track.act(2, appear(2)).unwrap();
    assert_eq!(track.order(), [(2, Status::Racing), (1, Status::Racing)]);

    track.act(1, CommonAction::StepAway.into()).unwrap();
    track.dig(2, 1).unwrap();
    track.wait(GRACE / 2);
    assert_eq!(track.order(), [(2, Status::Won), (1, Status::Away)]);
    track.wait(GRACE / 2);
    assert_eq!(track.order(), [(2, Status::Won), (1, Status::Unfinished)]);
}

#[test]
fn a_restart_keeps_the_race_and_stops_its_clock() {
    let mut track = Track::started("dig 1 2 2", 4);
    track.act(1, order(Order::PutOut(PlayerId(4)))).unwrap();
    [(2, 0), (2, 1), (3, 1)].into_iter().for_each(|(id, col)| track.dig(id, col).unwrap());
    track.wait(MINUTE);
    track.restart();
    assert_eq!(track.standings().time_left, Some(DEFAULT_LIMIT - MINUTE));
    assert_eq!(track.order(), [(2, Status::Won), (3, Status::Away), (1, Status::Away)]);
    assert_eq!(track.dig(2, 0), Err(Refused::Move(crate::game::MoveError::Over)));
    track.dig(3, 0).unwrap();
    track.act(1, order(Order::End)).unwrap();

    track.restart();
    let results = track.rules.view(Viewer::Public).results.unwrap();
    assert_eq!(results.game(2).unwrap().1.moves, [1, 0].map(|col| Move::Dig(Cell::new(0, col))));
    assert_eq!(track.join(4), Err(Refused::Barred));
}

#[test]
fn nobody_sees_anothers_board_or_the_deal_while_the_race_runs() {
    let mut track = Track::started("dig 1 2 2", 2);
    track.act(1, order(Order::End)).unwrap();
    track.act(1, order(Order::Start { seed: 1 })).unwrap();
    track.dig(1, 0).unwrap();
    let view = track.rules.view(Viewer::Player(PlayerId(2)));
    assert!(
        matches!(view.role, Role::Member(OwnSeat { board: Some(own), .. }) if own.score() == 0)
    );
    assert!(
        view.results.is_none()
            && matches!(track.rules.view(Viewer::Player(PlayerId(3))).role, Role::Outsider)
    );
}

#[test]
fn rooms_are_bounded_in_size_and_age_and_an_absentee_gives_way() {
    let mut track = Track::new("dig 100 100 1", 100);
    track.act(1, CommonAction::StepAway.into()).unwrap();
    assert_eq!(track.join(101), Err(Refused::Full));
    track.act(7, CommonAction::StepAway.into()).unwrap();
    assert_eq!((track.join(101), track.join(102)), (Ok(()), Err(Refused::Full)));
    track.wait(MAX_WAIT / 2);
    track.wait(MAX_WAIT / 2);
    assert_eq!((track.rules.deadline(), track.join(102)), (None, Err(Refused::Closed)));
}

#[test]
fn one_who_has_left_the_race_comes_back_only_to_a_free_place() {
    let mut track = Track::started("dig 100 100 1", 100);
    track.act(7, Action::Leave).unwrap();
    assert_eq!((track.join(101), track.join(7)), (Ok(()), Err(Refused::Full)));
    track.act(8, Action::Leave).unwrap();
    assert_eq!((track.join(7), track.rules.members().count()), (Ok(()), 100));
}

const BOT: PlayerId = PlayerId(9);

/// Makes a room with player 1 and a bot, in which player 1 gives these orders.
fn with_a_bot(orders: impl IntoIterator<Item = Order>) -> Track {
    let mut track = Track::new("dig 1 2 2", 1);
    for next in [Order::AddBot(BOT, Level::Easy)].into_iter().chain(orders) {
        track.act(1, order(next)).unwrap();
    }
    track
}

#[test]
fn a_bot_that_is_admitted_during_a_race_gets_the_board_like_any_latecomer() {
    let track = with_a_bot([Order::PutOut(BOT), Order::Start { seed: 0 }, Order::Admit(BOT)]);
    assert!(track.rules.game_to_play(BOT).is_some());
}

#[test]
fn a_bot_that_is_put_out_twice_comes_back_with_no_second_board() {
    let start = Order::Start { seed: 0 };
    let track = with_a_bot([start, Order::PutOut(BOT), Order::PutOut(BOT), Order::Admit(BOT)]);
    assert!(track.rules.has_member(BOT) && track.rules.game_to_play(BOT).is_none());
}

#[test]
fn a_bot_that_format_6_has_put_out_of_its_first_race_is_still_a_bot() {
    let mut track = with_a_bot([Order::Start { seed: 0 }, Order::PutOut(BOT)]);
    let put_out = track.standings().put_out.clone();
    let mut json: serde_json::Value = track.rules.saved().unwrap().parse().unwrap();
    json.as_object_mut().unwrap().remove("put_out");
    json["barred"] = serde_json::json!([BOT]);
    track.restore(&json.to_string());
    assert_eq!(track.standings().put_out, put_out);
}

#[test]
fn a_name_that_was_removed_twice_stays_out_of_the_lobby_until_both_are_undone() {
    let mut track = Track::new("hunt", 2);
    let removal = |number| Removal { number, player: PlayerId(2), games: Games::UpTo(GameId(0)) };
    let mut is_listed_after = |ruling| {
        track.act(0, CommonAction::Rule(ruling).into()).unwrap();
        track.rules.lists(PlayerId(2))
    };
    assert!(!is_listed_after(Ruling::Remove(removal(1))));
    assert!(!is_listed_after(Ruling::Remove(removal(2))));
    assert!(!is_listed_after(Ruling::Undo(removal(2))));
    assert!(is_listed_after(Ruling::Undo(removal(1))));
}

#[derive(Clone, Debug)]
enum Step {
    Join,
    Act(u64, Action),
    Wait(u64),
    Restart,
}

fn step() -> impl Strategy<Value = Step> {
    let by = |action: fn(u64) -> Action| (1..7u64).prop_map(move |id| Step::Act(id, action(id)));
    prop_oneof![
        2 => Just(Step::Join),
        1 => by(|_| Action::Leave),
        1 => by(|id| Action::Join(guest(id), ResumeCode::random(&mut dice(id)), Rights::Player)),
        1 => by(|_| CommonAction::StepAway.into()),
        4 => by(appear),
        24 => (1..7u64, 0..4u8).prop_map(|(id, col)| Step::Act(id, Action::Move(Move::Dig(Cell::new(0, col))))),
        6 => by(|seed| order(Order::Start { seed })),
        1 => (0..400u64).prop_map(Step::Wait),
        1 => Just(Step::Restart),
    ]
}

/// `finishers` is the order in which games ended, as seen from outside.
fn check_results(results: &Results, recorded: &HashMap<GameId, Vec<Move>>, finishers: &[PlayerId]) {
    let rows = &results.rows;
    let score = |id: &PlayerId| rows.iter().find(|row| row.id == *id).unwrap().score;
    let mut winners = finishers.to_vec();
    winners.sort_by_key(score);
    assert!(rows.iter().map(|row| row.id).take(winners.len()).eq(winners.iter().copied()));
    assert!(rows[winners.len()..].is_sorted_by(|a, b| a.found >= b.found));
    assert_eq!(rows.len(), recorded.len());
    for (place, row) in (1..).zip(rows) {
        let (_, record) = results.game(place).unwrap();
        assert_eq!(record.moves, recorded[&row.game.unwrap()]);
        let seen = Game::replay(record.deal, &record.moves).unwrap().seen().clone();
        let won = seen.ending() == Some(Ending::Won);
        assert_eq!(
            (seen.score(), seen.found(), won),
            (row.score, row.found, row.status == Status::Won)
        );
    }
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn any_history_of_a_room_ranks_every_starter_once(steps in prop::collection::vec(step(), 0..200)) {
        let (mut track, mut last_id) = (Track::new("hotcold 1 4 2", 3), 3);
        let (mut finishers, mut earlier) = (Vec::new(), HashMap::new());
        for step in steps.into_iter().chain([Step::Wait(DEFAULT_LIMIT.as_secs())]) {
            let (was_running, ended) = (track.rules.phase.is_running(), track.recorded.len());
            match step {
                _ if track.rules.is_closed => break,
                Step::Join => {
                    last_id += 4;
                    track.join(last_id).unwrap();
                    prop_assert_eq!(track.rules.game_to_play(PlayerId(last_id)).is_some(), was_running);
                }
                Step::Act(id, action) => {
                    let is_move = matches!(action, Action::Move(_));
                    if track.act(id, action).is_ok() && is_move && track.recorded.len() > ended {
                        finishers.push(PlayerId(id));
                    }
                }
                Step::Wait(seconds) => track.wait(Duration::from_secs(seconds)),
                Step::Restart => track.restart(),
            }
            for event in std::mem::take(&mut track.news) {
                if let Event::Ended(_, results) = event {
                    let mut recorded = track.moves();
                    recorded.retain(|id, _| !earlier.contains_key(id));
                    check_results(&results, &recorded, &std::mem::take(&mut finishers));
                    earlier = track.moves();
                }
            }
        }
        prop_assert!(track.open.is_empty());
    }
}
