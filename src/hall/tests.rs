use super::parking::{MAX_AGE, Parked, Parking, SLOTS};
use super::*;
use crate::game::Game;
use crate::leaderboard::Name;
use crate::testing::{hall, peer};

fn park(parking: &mut Parking, game: &Game, address: u8) -> ResumeCode {
    let play = Play { game: game.clone(), ranked: true, code: ResumeCode::random() };
    parking.add(play.code, Parked::new(Who::guest(1, peer(address)), &play));
    parking.make_room();
    play.code
}

fn tiny_game() -> Game {
    Game::new("dig 1 2 1 seed 0".parse().unwrap())
}

#[test]
fn a_flood_of_parked_games_pushes_out_only_its_own() {
    let (mut parking, game) = (Parking::default(), tiny_game());
    let innocent = park(&mut parking, &game, 1);
    let flood: Vec<ResumeCode> = (0..SLOTS + 100).map(|_| park(&mut parking, &game, 2)).collect();
    assert_eq!(parking.len(), SLOTS);
    assert!(parking.take(innocent).is_some() && parking.take(flood[0]).is_none());
}

#[test]
fn parked_games_expire() {
    let mut parking = Parking::default();
    park(&mut parking, &tiny_game(), 1);
    parking.expire(SystemTime::now() + MAX_AGE / 2);
    assert_eq!(parking.len(), 1);
    parking.expire(SystemTime::now() + MAX_AGE);
    assert_eq!(parking.len(), 0);
}

#[tokio::test(start_paused = true)]
async fn wrong_guesses_slow_their_own_address_only() {
    let (throttle, start) = (Throttle::new(CancellationToken::new()), Instant::now());
    let guess = |address: u8, right: bool| {
        throttle.attempt(peer(address).ip(), move || right.then_some(()))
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
    let (feed, now) = (Newsfeed::default(), Instant::now());
    let first_place =
        |score| News::FirstPlace { session: 1, name: Name::guest(1), kind: Kind::Hunt, score };
    feed.add(News::Announcement("Lunch".into()), None, now);
    let let_through =
        (0..100).filter(|&n| feed.add(first_place(n), Some(peer(n as u8 % 2).ip()), now)).count();
    assert_eq!(let_through, 10);
    assert!(feed.add(first_place(100), Some(peer(0).ip()), now + Duration::from_secs(10)));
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
    let seat = hall().await.admit(peer(1)).unwrap();
    let glimpse = |player| {
        Notice::Glimpse(Arc::new(Glimpse {
            player,
            name: Name::guest(1),
            outcome: None,
            seen: None,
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

#[test]
fn a_target_is_a_name_or_a_number() {
    let names = ["Ada", "ada", "Işık", "Bob", "Bob", "#22"];
    let pick = |typed: &str| Target(typed.into()).pick((1..).zip(names.map(Name::trusted)));
    assert_eq!(["Ada", "ada", "IŞIK", "#4", "Bob #5", "#22"].map(pick), [1, 2, 3, 4, 5, 6].map(Ok));
    assert_eq!(pick("bob"), Err(LookupError::Several(vec![4, 5])));
    assert_eq!(pick("#9"), Err(LookupError::Nobody));
}
