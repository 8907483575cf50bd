use std::time::Duration;

use super::throttle::Throttle;
use super::*;
use crate::game::Kind;
use crate::ids::GameId;
use crate::matches::Rights;
use crate::matches::race::Action;
use crate::matches::{CommonAction, Games};
use crate::players::ResumeCode;
use crate::testing::{client, guest, hall, hall_with_shares, peer};

#[tokio::test(start_paused = true)]
async fn the_background_tasks_end_with_the_halls_owner() {
    let hall = hall();
    drop(hall.lifeline());
    tokio::time::sleep(Duration::from_secs(1)).await;
    assert_eq!(Arc::strong_count(&hall), 1);
}

#[tokio::test(start_paused = true)]
async fn rooms_are_bounded_in_number_and_a_dormant_one_gives_way() {
    let hall = hall_with_shares();
    let open = |address: u8| {
        let opener = Who { peer: peer(address), ..guest(1) };
        hall.rooms.open_race(Kind::Hunt, &opener, Rights::Player, None)
    };
    let first = open(0).unwrap();
    let open_all = |address: u8| std::iter::from_fn(|| open(address)).count();
    assert_eq!((0..9).map(open_all).collect::<Vec<_>>(), [31, 32, 32, 32, 32, 32, 32, 32, 0]);

    first.apply(PlayerId(1), CommonAction::StepAway).unwrap();
    tokio::time::sleep(Duration::from_secs(121)).await;
    assert_eq!((hall.rooms.listed_races().len(), open_all(1), open_all(8)), (255, 0, 1));
}

fn at(number: u8) -> crate::limits::Address {
    LocalNetworks::default().address_of(peer(number).ip())
}

#[tokio::test(start_paused = true)]
async fn a_hundred_guessers_do_not_keep_the_host_out() {
    let throttle = Throttle::default();
    let guess_for_ever = async |_| {
        let mut guesser = Guesser::New;
        loop {
            throttle.attempt(at(1), guesser, || false).await.ok();
            guesser = Guesser::HasMissed;
            tokio::time::sleep(Duration::from_millis(10)).await;
        }
    };
    let host = async {
        for _ in 0..10 {
            tokio::time::sleep(Duration::from_millis(2300)).await;
            assert_eq!(throttle.attempt(at(1), Guesser::New, || true).await, Ok(()));
        }
    };
    let guessers = futures_util::future::join_all((0..100).map(guess_for_ever));
    tokio::select! { biased; _ = guessers => unreachable!(), () = host => {} }
}

#[tokio::test(start_paused = true)]
async fn wrong_guesses_slow_their_own_address_only() {
    let (throttle, start) = (Throttle::default(), Instant::now());
    let guess =
        |address: u8, right: bool| throttle.attempt(at(address), Guesser::New, move || right);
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
    let feed = NewsFeed::default();
    let first_place = |score| News::FirstPlace {
        game: GameId(1),
        player: PlayerId(1),
        name: Name::guest(PlayerId(1)),
        table: Kind::Hunt,
        score,
    };
    feed.add(News::Announcement { message: "Lunch".into() });
    (0..=100).for_each(|score| feed.add(first_place(score)));
    let mut read = 0;
    let news = feed.since(&mut read);
    assert_eq!(
        (news.len(), &news[0], &news[5]),
        (6, &News::Announcement { message: "Lunch".into() }, &first_place(100))
    );
    assert_eq!(feed.since(&mut read), []);
}

#[tokio::test]
async fn an_inbox_is_bounded_and_keeps_the_latest() {
    let client = client(&hall(), peer(1));
    let latest = |player| {
        Notice::SpectatorView(Arc::new(SpectatorView {
            player: PlayerId(player),
            name: Name::guest(PlayerId(1)),
            outcome: None,
            game: None,
        }))
    };
    client.post(Notice::Shutdown);
    for number in 0..1000 {
        client.post(Notice::Look);
        client.post(latest(number));
    }
    let notices = client.take_notices();
    assert_eq!(
        (notices.len(), notices.front(), notices.back()),
        (10, Some(&Notice::Shutdown), Some(&latest(999)))
    );
}

#[tokio::test]
async fn a_bystander_goes_before_most_of_a_large_room_that_is_woken_first() {
    let hall = hall();
    let room = hall.rooms.open_race(Kind::Hunt, &guest(1), Rights::Player, None).unwrap();
    let served = Arc::new(Mutex::new(Vec::new()));
    let tasks = (0..=500).map(|id| {
        let (client, served) = (client(&hall, peer(1)), served.clone());
        if id < 500 {
            room.follow(PlayerId(id), &client, true);
        }
        tokio::spawn(async move {
            client.wait_for_turn().await;
            served.lock().push(id);
        })
    });
    futures_util::future::join_all(tasks).await;
    assert!(served.lock().iter().position(|&id| id == 500).unwrap() < 100);
}

#[tokio::test(start_paused = true)]
async fn a_room_is_saved_as_it_is_when_the_batch_is_taken() {
    let hall = hall();
    let room = hall.rooms.open_race(Kind::Hunt, &guest(1), Rights::Player, None).unwrap();
    for id in 2..=100 {
        let code = hall.dice().roll(ResumeCode::random);
        room.apply(PlayerId(id), Action::Join(guest(id), code, Rights::Player)).unwrap();
    }
    assert!(hall.journal.take().is_none(), "the room is saved at each change");
    let batch = format!("{:?}", hall.rooms.take_batch().unwrap());
    assert!(batch.contains("guest-100") && hall.rooms.take_batch().is_none());
}

#[tokio::test]
async fn a_ruling_is_in_one_batch_with_the_rooms_that_it_changes() {
    let hall = hall();
    let player = guest(1);
    for _ in 0..20 {
        hall.rooms.open_race(Kind::Hunt, &player, Rights::Player, None).unwrap();
    }
    hall.rooms.take_batch().unwrap();
    for _ in 0..100 {
        std::thread::scope(|scope| {
            let host = scope.spawn(|| hall.remove(player.id, &player.name, Games::UpTo(GameId(0))));
            while !host.is_finished() {
                let batch = format!("{:?}", hall.rooms.take_batch());
                assert_eq!(batch.contains("Room("), batch.contains("Remove("));
            }
        });
        hall.undo(None).unwrap();
        hall.rooms.take_batch().unwrap();
    }
}
