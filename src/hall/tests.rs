use std::collections::HashSet;
use std::time::Duration;

use super::parking::Owner::Guest;
use super::parking::{Owner, SLOTS};
use super::*;
use crate::game::{Cell, Game, Kind};
use crate::ids::PlayerId;
use crate::matches::Act;
use crate::matches::race::Action;
use crate::matches::{KeptGame, Parked, Play, Stakes};
use crate::players::{Name, ResumeCode};
use crate::testing::{START, dice, guest, hall, hall_with_shares, peer, seat};
use crate::time::DAY;

fn parking(slots_for_an_address: usize) -> Parking {
    Parking::new(slots_for_an_address, Neighbourhood::default())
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

#[tokio::test(start_paused = true)]
async fn the_chores_end_with_the_halls_owner() {
    let hall = hall();
    drop(hall.lifeline());
    tokio::time::sleep(Duration::from_secs(1)).await;
    assert_eq!(Arc::strong_count(&hall), 1);
}

#[test]
fn a_guests_game_waits_for_a_day_and_a_registered_players_for_thirty() {
    let (mut parking, challenges) = (parking(usize::MAX), HashSet::new());
    parking.add(parked(0, 1), Guest);
    parking.add(parked(1, 1), Owner::Registered);
    let mut expired = |after| parking.take_expired(START + after, &challenges);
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

#[tokio::test(start_paused = true)]
async fn rooms_are_bounded_in_number_and_a_dormant_one_gives_way() {
    let hall = hall_with_shares();
    let open = |address: u8| {
        hall.races.open(
            &hall,
            Kind::Hunt,
            &Who { peer: peer(address), ..guest(1) },
            crate::matches::race::Rights::Player,
        )
    };
    let first = open(0).unwrap();
    let open_all = |address: u8| std::iter::from_fn(|| open(address)).count();
    assert_eq!((0..9).map(open_all).collect::<Vec<_>>(), [31, 32, 32, 32, 32, 32, 32, 32, 0]);

    first.apply(&hall, PlayerId(1), Action::StepAway).unwrap();
    tokio::time::sleep(Duration::from_secs(121)).await;
    assert_eq!((hall.races.list().len(), open_all(1), open_all(8)), (255, 0, 1));
}

fn at(number: u8) -> crate::limits::Address {
    Neighbourhood::default().address_of(peer(number).ip())
}

#[tokio::test(start_paused = true)]
async fn a_hundred_guessers_do_not_keep_the_host_out() {
    let throttle = Throttle::default();
    let guess_for_ever = async |_| {
        let mut guesser = Guesser::New;
        loop {
            throttle.attempt(at(1), guesser, || None::<()>).await.ok();
            guesser = Guesser::HasMissed;
            tokio::time::sleep(Duration::from_millis(10)).await;
        }
    };
    let host = async {
        for _ in 0..10 {
            tokio::time::sleep(Duration::from_millis(2300)).await;
            assert_eq!(throttle.attempt(at(1), Guesser::New, || Some(())).await, Ok(()));
        }
    };
    let guessers = futures_util::future::join_all((0..100).map(guess_for_ever));
    tokio::select! { biased; _ = guessers => unreachable!(), () = host => {} }
}

#[tokio::test(start_paused = true)]
async fn wrong_guesses_slow_their_own_address_only() {
    let (throttle, start) = (Throttle::default(), Instant::now());
    let guess = |address: u8, right: bool| {
        throttle.attempt(at(address), Guesser::New, move || right.then_some(()))
    };
    for _ in 0..4 {
        assert_eq!(guess(1, false).await, Err(Denied::Wrong));
    }
    assert_eq!(start.elapsed(), Duration::from_millis(300 + 550 + 1050 + 2050));

    let start = Instant::now();
    let guesser = async {
        loop {
            guess(1, false).await.ok();
        }
    };
    let others = async {
        assert_eq!((guess(2, true).await, start.elapsed()), (Ok(()), Duration::ZERO));
        futures_util::future::join_all((0..30).map(|_| guess(1, true))).await
    };
    let classmates = tokio::select! { biased; () = guesser => unreachable!(), all = others => all };
    assert_eq!((classmates, start.elapsed()), (vec![Ok(()); 30], Duration::from_secs(2)));

    let at_once = futures_util::future::join_all((0..100).map(|_| guess(1, false))).await;
    assert_eq!(at_once.iter().filter(|&&denied| denied == Err(Denied::Wrong)).count(), 6);
}

#[test]
fn a_slow_reader_misses_players_news_but_not_an_announcement() {
    let feed = Newsfeed::default();
    let first_place = |score| News::FirstPlace {
        game: crate::ids::GameId(1),
        player: PlayerId(1),
        name: Name::guest(PlayerId(1)),
        kind: Kind::Hunt,
        score,
    };
    feed.add(News::Announcement("Lunch".into()));
    (0..=100).for_each(|score| feed.add(first_place(score)));
    let mut read = 0;
    let news = feed.since(&mut read);
    assert_eq!(
        (news.len(), &news[0], &news[5]),
        (6, &News::Announcement("Lunch".into()), &first_place(100))
    );
    assert_eq!(feed.since(&mut read), []);
}

#[tokio::test]
async fn an_inbox_is_bounded_and_keeps_the_latest() {
    let seat = seat(&hall(), peer(1));
    let glimpse = |player| {
        Notice::SpectatorView(Arc::new(SpectatorView {
            player: PlayerId(player),
            name: Name::guest(PlayerId(1)),
            outcome: None,
            game: None,
        }))
    };
    seat.post(Notice::Shutdown);
    for number in 0..1000 {
        seat.post(Notice::Look);
        seat.post(glimpse(number));
    }
    let notices = seat.take_notices();
    assert_eq!(
        (notices.len(), notices.front(), notices.back()),
        (10, Some(&Notice::Shutdown), Some(&glimpse(999)))
    );
}
