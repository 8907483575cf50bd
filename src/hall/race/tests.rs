//! The room's logic, on made-up time.

use proptest::prelude::*;
use tokio::time::Instant;

use super::room::{DEFAULT_LIMIT, GRACE, MAX_WAIT, Room};
use super::*;
use crate::game::{Cell, Ending, Game, Move};
use crate::hall::Who;
use crate::testing::{hall, peer, seeded};

fn room_of(kind: &str, members: u64, now: Instant) -> Room {
    let mut room = Room::new(RaceCode::random(), kind.parse().unwrap(), now);
    (1..=members).for_each(|id| room.join(Who::guest(id, peer(1)), None).unwrap());
    room
}

fn dig(room: &mut Room, id: u64, col: u8) {
    room.play(id, |game| game.play(Move::Dig(Cell::new(0, col))).ok());
}

#[test]
fn those_who_do_not_finish_come_last_by_what_they_found() {
    let now = Instant::now();
    let mut room = room_of("dig 1 3 3", 4, now);
    room.start(0, now).unwrap();
    for (id, col) in [(2, 0), (2, 1), (3, 0), (4, 0), (4, 1), (4, 2)] {
        dig(&mut room, id, col);
    }
    room.leave(2);
    assert!(!room.is_due(now + DEFAULT_LIMIT / 2) && room.is_due(now + DEFAULT_LIMIT));
    let results = room.end(now).unwrap();
    let order: Vec<_> = results.standings.rows.iter().map(|row| (row.id, row.status)).collect();
    assert_eq!(
        order,
        [(4, Status::Won), (2, Status::Left), (3, Status::Unfinished), (1, Status::Unfinished)]
    );
}

#[test]
fn a_miss_ranks_above_no_move() {
    let now = Instant::now();
    let mut room = room_of("hotcold 1 100 1", 2, now);
    room.start(0, now).unwrap();
    dig(&mut room, 2, 0);
    let rows = &room.standings().rows;
    assert_eq!([&rows[0], &rows[1]].map(|row| (row.id, row.found)), [(2, 0), (1, 0)]);
}

#[test]
fn a_dropped_racer_is_waited_for_but_not_for_ever() {
    let now = Instant::now();
    let mut room = room_of("dig 1 1 1", 2, now);
    room.start(0, now).unwrap();
    room.set_away(1, Some(now));
    assert_eq!(room.opener().unwrap().id, 2);
    dig(&mut room, 2, 0);
    assert!(!room.drop_absent(now + GRACE / 2) && !room.is_due(now + GRACE / 2));
    assert!(room.drop_absent(now + GRACE) && room.is_due(now + GRACE));
}

#[test]
fn rooms_are_bounded_in_size_and_age() {
    let now = Instant::now();
    let mut room = room_of("dig 100 100 1", 100, now);
    assert_eq!(room.join(Who::guest(101, peer(1)), None), Err(RoomError::Full));
    assert!(!room.is_expired(now + MAX_WAIT / 2) && room.is_expired(now + MAX_WAIT));
}

#[tokio::test]
async fn rooms_are_bounded_in_number() {
    let hall = hall().await;
    let open_all = |address: u8| {
        let seat = hall.admit(peer(address)).unwrap();
        std::iter::from_fn(|| hall.races.open(Kind::Hunt, &seat)).count()
    };
    assert_eq!((0..9).map(open_all).collect::<Vec<_>>(), [32, 32, 32, 32, 32, 32, 32, 32, 0]);
}

#[derive(Clone, Debug)]
enum Action {
    Join,
    Leave(u64),
    Drop(u64),
    Return(u64),
    Dig(u64, u8),
    Start(u64),
    Wait(u64),
}

fn action() -> impl Strategy<Value = Action> {
    let id = || 1..7u64;
    prop_oneof![
        2 => Just(Action::Join),
        1 => id().prop_map(Action::Leave),
        1 => id().prop_map(Action::Drop),
        1 => id().prop_map(Action::Return),
        24 => (id(), 0..4u8).prop_map(|(id, col)| Action::Dig(id, col)),
        3 => any::<u64>().prop_map(Action::Start),
        1 => (0..400u64).prop_map(Action::Wait),
    ]
}

/// `finishers` is the order in which games ended, as seen from outside.
fn check_results(results: &Results, starters: &[u64], finishers: &[u64]) {
    let rows = &results.standings.rows;
    let mut ids: Vec<u64> = rows.iter().map(|row| row.id).collect();
    let score = |id: &u64| rows.iter().find(|row| row.id == *id).unwrap().score;
    let mut winners = finishers.to_vec();
    winners.sort_by_key(score);
    assert_eq!(ids[..winners.len()], winners);
    assert!(rows[winners.len()..].is_sorted_by(|a, b| a.found >= b.found));
    ids.sort_unstable();
    assert_eq!(ids, starters);
    for (place, row) in (1..).zip(rows) {
        let (_, record) = results.game(place).unwrap();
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
    fn any_history_of_a_room_ranks_every_starter_once(actions in prop::collection::vec(action(), 0..200)) {
        let mut now = Instant::now();
        let (mut room, mut last_id) = (room_of("hotcold 1 4 2", 3, now), 3);
        let (mut starters, mut finishers) = (Vec::new(), Vec::new());
        for action in actions.into_iter().chain([Action::Wait(DEFAULT_LIMIT.as_secs())]) {
            let was_running = room.phase().is_running();
            match action {
                Action::Join => {
                    last_id += 1;
                    prop_assert_eq!(room.join(Who::guest(last_id, peer(1)), None).is_err(), was_running);
                }
                Action::Leave(id) => room.leave(id),
                Action::Drop(id) => room.set_away(id, Some(now)),
                Action::Return(id) => {
                    room.set_away(id, None);
                    if room.game(id).is_some() && !starters.contains(&id) {
                        starters.push(id);
                        starters.sort_unstable();
                    }
                }
                Action::Dig(id, col) => {
                    dig(&mut room, id, col);
                    if room.game(id).is_some_and(Game::is_over) && !finishers.contains(&id) {
                        finishers.push(id);
                    }
                }
                Action::Start(seed) if room.start(seed, now).is_ok() => {
                    prop_assert!(!was_running);
                    (starters, finishers) = (room.members().map(|member| member.who.id).filter(|&id| room.game(id).is_some()).collect(), Vec::new());
                }
                Action::Start(_) => prop_assert!(was_running || room.opener().is_none()),
                Action::Wait(seconds) => now += Duration::from_secs(seconds),
            }
            room.drop_absent(now);
            if room.is_due(now) {
                check_results(&room.end(now).unwrap(), &starters, &finishers);
            }
        }
        prop_assert!(!room.phase().is_running());
    }
}
