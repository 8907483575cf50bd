//! What one address can take of all that players share.

use super::*;
use crate::game::Kind;
use crate::limits::Meter;
use crate::matches::Match;

const FLOODER: u8 = 66;

impl Club {
    fn with_shares() -> Self {
        Self(Directory::new(crate::testing::hall_with_shares()), Arc::default())
    }

    /// Has `most` guests at the flooder's address type their lines and go. Counts those who are told `wanted`.
    async fn flood(&self, most: usize, lines: impl Fn(usize) -> String, wanted: &str) -> usize {
        let mut count = 0;
        for number in 0..most {
            let lines = lines(number);
            let lines: Vec<&str> = lines.split(';').collect();
            count += usize::from(self.guest_at(peer(FLOODER)).play(&lines).await.contains(wanted));
        }
        count
    }
}

async fn open_race(opener: &mut TestSession, game: &str) -> String {
    format!("join {}", fact(&opener.say(&format!("race {game}")).await, "race code"))
}

#[tokio::test(start_paused = true)]
async fn joining_and_dropping_fills_no_race() {
    for (game, share) in [("hunt", 512), ("dig 100 100 1", 75)] {
        let club = Club::with_shares();
        let mut opener = club.guest();
        let join = open_race(&mut opener, game).await;
        opener.say("start").await;
        assert_eq!(club.flood(1000, |_| join.clone(), "resume code").await, share);
        club.guest_at(peer(FLOODER)).expect(&join, "at your address").await;
        club.guest().expect(&join, "resume code").await;

        club.desk(&format!("ban {}", peer(FLOODER).ip())).await;
        for _ in 0..70 {
            club.guest().expect(&join, "resume code").await;
        }
    }
}

#[tokio::test(start_paused = true)]
async fn an_address_leaves_room_among_a_players_spectators() {
    let club = Club::with_shares();
    let (_player, mut spectators) = (club.guest(), Vec::new());
    for (address, expected) in [(FLOODER, "You are watching"); 100]
        .into_iter()
        .chain([(FLOODER, "too many"), (1, "You are watching")])
    {
        let mut spectator = club.guest_at(peer(address));
        spectator.expect("watch #1", expected).await;
        spectators.push(spectator);
    }
    let mut host = club.guest_at(peer(FLOODER));
    host.say(&format!("admin {TOKEN}")).await;
    host.expect("watch #1", "You are watching").await;
}

#[tokio::test(start_paused = true)]
async fn one_who_has_left_a_race_needs_no_new_place_of_the_address_to_come_back() {
    let club = Club::with_shares();
    let (mut opener, mut pupil) = (club.guest(), club.guest_at(peer(FLOODER)));
    let join = open_race(&mut opener, "dig 100 100 1").await;
    opener.say("start").await;
    pupil.expect(&join, "resume code").await;
    assert_eq!(club.flood(100, |_| join.clone(), "resume code").await, 74);
    pupil.play(&["leave", "yes"]).await;
    pupil.expect(&join, "resume code").await;
}

#[tokio::test(start_paused = true)]
async fn an_addresss_own_absentees_give_way_to_it_and_nobody_elses() {
    let club = Club::with_shares();
    let (mut first, mut second, mut absent) = (club.guest(), club.guest(), club.guest());
    let joins = [open_race(&mut first, "dig").await, open_race(&mut second, "dig").await];
    absent.say(&joins[0]).await;
    let code = absent.code();
    drop(absent);
    assert_eq!(club.flood(600, |number| joins[number % 2].clone(), "resume code").await, 600);
    let places = club.hall().rooms.listed_races().iter().map(|room| room.rows.len()).sum::<usize>();
    assert_eq!(places, 512 + 3);
    // Nor do absentees keep the room from a game for fewer players.
    second.expect("again dig 100 100 1", "race code").await;
    club.guest().expect(&format!("resume {code}"), "Race ").await;
}

#[tokio::test(start_paused = true)]
async fn an_address_keeps_only_so_many_duels_open() {
    let club = Club::with_shares();
    let size = |number: usize| format!("duel {} {} 1", 11 + number / 50, 11 + number % 50);
    // The address's own rooms give way if nobody is in them.
    assert_eq!(club.flood(400, size, "Waiting for an opponent").await, 400);
    let rooms = club.hall().rooms.all::<Duel>();
    assert_eq!(rooms.iter().filter(|room| !room.read(Duel::is_closed)).count(), 320);
    // Duels that are running do not give way.
    for number in 0..=320 {
        let mut pair = [FLOODER, 1].map(peer).map(|peer| club.guest_at(peer));
        pair[0].expect("duel 5 5 7", if number < 320 { "Waiting" } else { "Too many" }).await;
        pair[1].say("duel 5 5 7").await;
    }
    club.guest().expect("duel", "Waiting for an opponent").await;
}

#[tokio::test(start_paused = true)]
async fn an_address_begins_only_so_many_tables() {
    let club = Club::with_shares();
    let size = |number: usize| format!("dig {} {} 1", 11 + number / 50, 11 + number % 50);
    assert_eq!(club.flood(600, size, "no room for another table").await, 100);
    club.guest().win(2).await;
    let ranked = |number: usize| ["dig 8 8 10", "dig 1 2 2", &size(7)][number].to_owned();
    assert_eq!(club.flood(3, ranked, "unranked").await, 0);
    assert!(!club.guest().say(&size(599)).await.contains("unranked"));
}

#[tokio::test(start_paused = true)]
async fn an_address_makes_only_so_many_players_and_challenges() {
    let club = Club::with_shares();
    let challenge =
        |time: &'static str| move |it| format!("register Ada {time} {it};challenge hunt {time}");
    assert_eq!(club.flood(300, challenge("1h"), "challenge code").await, 256);
    tokio::time::advance(Duration::from_secs(3600)).await;
    // These close as soon as they open. An hour has given back 20 challenges and 5 names.
    assert_eq!(club.flood(300, challenge("1s"), "challenge code").await, 264);

    let register = |number| format!("register Bob {number}");
    assert_eq!(club.flood(500, register, "key: ").await, 405);
    assert_eq!(club.flood(2001, |_| "key".into(), "Too many new players").await, 1);
    club.member("Cem").await.0.expect("challenge hunt", "challenge code").await;
}

#[tokio::test(start_paused = true)]
async fn an_address_makes_only_so_much_news() {
    let club = Club::with_shares();
    club.flood(20, |_| "race hunt".into(), "").await;
    club.guest().say("race dig").await;
    assert_eq!(club.hall().news().latest(), 5 + 1);
}

#[tokio::test(start_paused = true)]
async fn a_ban_reaches_all_of_a_network_and_any_of_it_lifts_the_ban() {
    let club = Club::with_shares();
    let at = |last: &str| format!("[2001:db8::{last}]:1024").parse().unwrap();
    let is_let_in = |peer: SocketAddr| {
        let meter = Meter::new(club.hall().shares.of(peer.ip()));
        club.hall().admit(peer, crate::hall::Transport::Tcp, meter).is_ok()
    };
    let mut other = club.guest_at(at("2"));
    other.say("race hunt").await;
    club.desk("ban 2001:db8::1").await;
    assert_has(&other.hear().await, &["banned"]);
    assert_eq!([at("3"), at("1:0:0:0:1")].map(is_let_in), [false, true]);
    assert_eq!(
        club.hall().rooms.listed_races().iter().filter(|it| it.kind == Kind::Hunt).count(),
        0
    );
    club.desk("unban 2001:db8::4").await;
    assert!(is_let_in(at("3")) && club.hall().roster.bans().is_empty());
}
