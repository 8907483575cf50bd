use std::time::Duration;

use super::parking::Owner::Guest;
use super::parking::SLOTS;
use super::*;
use crate::game::{Cell, Game};
use crate::limits::LocalNetworks;
use crate::matches::{Act, Parked, Play};
use crate::testing::{START, dice, guest, peer};
use crate::time::DAY;

fn parking(slots_for_an_address: usize) -> Parking {
    Parking::new(slots_for_an_address, LocalNetworks::default())
}

fn parked(player: u64, address: u8) -> KeptGame {
    let play =
        Play::new(None, Stakes::Ranked, Game::new("dig 1 2 1 seed 0".parse().unwrap()), START);
    let (who, since) =
        (Who { peer: peer(address), ..guest(player) }, START + Duration::from_millis(player));
    play.parked(&who, ResumeCode::random(&mut dice(player)), Parked { since, last_move: since })
}

#[test]
fn a_flood_of_parked_games_pushes_out_only_its_own() {
    let mut parking = parking(usize::MAX);
    parking.add(parked(0, 1), Guest);
    let pushed_out =
        (1..SLOTS as u64 + 100).flat_map(|player| parking.add(parked(player, 2), Guest));
    assert!(pushed_out.map(|game| game.open.who.id.0).eq(1..=100));
    assert_eq!((parking.len(), parking.take_of(PlayerId(0))), (SLOTS, Some(parked(0, 1))));
}

#[test]
fn an_address_parks_only_its_share() {
    let mut parking = parking(3);
    let pushed_out =
        (0..8).flat_map(|player| parking.add(parked(player, (player % 4).min(1) as u8), Guest));
    assert_eq!(pushed_out.map(|game| game.open.who.id.0).collect::<Vec<_>>(), [1, 2, 3]);
}

#[test]
fn a_start_keeps_the_games_that_were_being_played_beside_a_full_parking() {
    let (mut parking, all) = (parking(usize::MAX), SLOTS as u64 + 30);
    (0..all).for_each(|player| parking.restore(parked(player, 1), Guest));
    assert_eq!(parking.add(parked(all, 2), Guest), [parked(0, 1)]);
}

#[test]
fn a_guests_game_waits_for_a_day_and_a_registered_players_for_thirty() {
    let mut parking = parking(usize::MAX);
    parking.add(parked(0, 1), Guest);
    parking.add(parked(1, 1), Owner::Registered);
    let mut expired = |after| parking.take_expired(START + after, |_| false);
    assert_eq!(expired(DAY / 2), []);
    assert_eq!(expired(DAY), [parked(0, 1)]);
    assert_eq!(expired(30 * DAY), []);
    assert_eq!(expired(31 * DAY), [parked(1, 1)]);
}

#[test]
fn only_a_long_game_of_a_registered_player_gives_way_and_only_to_another() {
    let long = |player| KeptGame {
        acts: vec![Act::Mark(Cell::new(0, 0), true); 2000],
        ..parked(player, 1)
    };
    let mut parking = parking(4);
    parking.add(long(0), Owner::Pupil);
    parking.add(parked(1, 1), Owner::Registered);
    parking.add(long(2), Owner::Registered);
    let mut pushed_out = |players: std::ops::Range<u64>, owner| {
        let games = players.flat_map(|player| parking.add(long(player), owner));
        games.map(|game| game.open.who.id.0).collect::<Vec<_>>()
    };
    assert_eq!(pushed_out(10..13, Guest), [10, 11]);
    assert_eq!(pushed_out(20..23, Owner::Registered), [2, 20]);
}
