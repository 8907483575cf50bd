//! Most of these tests run on paused time, where work costs only what it is explicitly charged.

use std::net::IpAddr;
use std::pin::pin;
use std::time::Duration;

use futures_util::FutureExt;
use tokio::task::{JoinHandle, yield_now};
use tokio::time::sleep;

use super::*;

const SECOND: Duration = Duration::from_secs(1);
/// An address's rate, with the usual limits.
const COMMANDS_A_SECOND: u32 = 3200;

fn shares(limits: Limits) -> Shares {
    let local_networks = LocalNetworks::around([ip("2001:db8:0:1::1"), ip("192.0.2.1")]);
    Shares::new(limits, local_networks, CancellationToken::new())
}

fn ip(text: &str) -> IpAddr {
    text.parse().unwrap()
}

fn meter(shares: &Shares, number: u8) -> Meter {
    Meter::new(shares.of([192, 0, 2, number].into()))
}

/// Starts a connection that does `step` as often as its meter allows.
fn flood(meter: Meter, step: impl Fn(&Meter) + Send + Sync + 'static) -> JoinHandle<()> {
    tokio::spawn(async move {
        let steps = async {
            while !meter.has_ended() {
                step(&meter);
                yield_now().await;
            }
        };
        meter.run(pin!(steps)).await;
    })
}

async fn wait_for_a_step(meter: &Meter) -> Duration {
    let start = Instant::now();
    meter.run(pin!(async { meter.charge_commands(1) })).await;
    start.elapsed()
}

#[test]
fn a_network_elsewhere_is_one_address_and_the_rooms_own_is_many() {
    let shares = shares(Limits::USUAL);
    let is_one = |a, b| Arc::ptr_eq(&shares.of(ip(a)), &shares.of(ip(b)));
    assert!(is_one("2001:db8:0:2::1", "2001:db8:0:2:ffff::2"));
    assert!(is_one("192.0.2.7", "::ffff:192.0.2.7"));
    for (a, b) in [
        ("2001:db8:0:2::1", "2001:db8:0:3::1"),
        ("2001:db8:0:1::7", "2001:db8:0:1::8"),
        ("fd00::7", "fd00::8"),
        ("fe80::7", "fe80::8"),
        ("64:ff9b::192.0.2.7", "64:ff9b::192.0.2.8"),
        ("192.0.2.7", "192.0.2.8"),
    ] {
        assert!(!is_one(a, b), "{a} and {b}");
    }
}

#[tokio::test(start_paused = true)]
async fn two_hundred_connections_stand_before_another_address_like_one() {
    let (shares, steps) = (shares(Limits::USUAL), Arc::new(Mutex::new(String::new())));
    let log = |sign: char| {
        let steps = steps.clone();
        move |meter: &Meter| {
            meter.charge_commands(1);
            steps.lock().push(sign);
        }
    };
    meter(&shares, 1).charge_commands(100);
    (0..200).for_each(|_| drop(flood(meter(&shares, 1), log('-'))));
    flood(meter(&shares, 2), log('+'));
    sleep(SECOND).await;
    let steps = steps.lock();
    assert_eq!(steps[..1000].split('+').map(str::len).max(), Some(2), "{}", &steps[..1000]);
}

#[tokio::test(start_paused = true)]
async fn an_address_is_slowed_to_its_rate_and_its_modest_players_are_not() {
    let (shares, commands) = (shares(Limits::USUAL), Arc::new(Mutex::new(0)));
    let (neighbour, host) = (meter(&shares, 1), meter(&shares, 1));
    for commands in std::iter::repeat_n(commands.clone(), 10) {
        flood(meter(&shares, 1), move |meter| {
            meter.charge_commands(800);
            *commands.lock() += 800;
        });
    }
    sleep(20 * SECOND + SECOND / 10).await;
    assert_eq!(*commands.lock(), 30 * COMMANDS_A_SECOND + 800);

    host.mark_as_host();
    for meter in [&neighbour, &host, &meter(&shares, 2)] {
        assert_eq!(wait_for_a_step(meter).await, Duration::ZERO);
    }
}

#[tokio::test(start_paused = true)]
async fn whatever_an_address_owes_a_connection_waits_only_for_its_own_part() {
    let shares = shares(Limits::USUAL);
    (0..200).for_each(|_| drop(flood(meter(&shares, 1), |it| it.charge_commands(990))));
    meter(&shares, 1).charge_commands(200 * 990);
    let start = Instant::now();
    meter(&shares, 1).let_others_go_first().await;
    assert_eq!(start.elapsed(), Duration::ZERO);
    let newcomer = meter(&shares, 1);
    assert_eq!(wait_for_a_step(&newcomer).await, SECOND);
    newcomer.charge_commands(24);
    assert_eq!(wait_for_a_step(&newcomer).await, 2 * SECOND);
}

#[tokio::test(start_paused = true)]
async fn what_a_connection_used_of_an_idle_address_is_not_held_against_it() {
    let shares = shares(Limits::USUAL);
    let bot = meter(&shares, 1);
    for _ in 0..60 {
        bot.charge_commands(100);
        sleep(SECOND).await;
    }
    meter(&shares, 1).charge_commands(200 * 990);
    assert_eq!(wait_for_a_step(&bot).await, Duration::ZERO);
}

#[tokio::test(start_paused = true)]
async fn games_are_slowed_only_past_their_allowance() {
    let meter = meter(&shares(Limits::USUAL), 1);
    (0..25_000).for_each(|_| meter.charge_game());
    assert_eq!(wait_for_a_step(&meter).await, Duration::ZERO);
    (0..8 * 15).for_each(|_| meter.charge_game());
    assert_eq!(wait_for_a_step(&meter).await.as_secs(), 5);
}

#[tokio::test(start_paused = true)]
async fn a_ban_ends_the_waits_of_all_but_the_host_and_of_no_later_caller() {
    let shares = shares(Limits::USUAL);
    let [debtor, host, other] = [1, 1, 2].map(|number| meter(&shares, number));
    host.mark_as_host();
    let (start, waiting) =
        (Instant::now(), flood(debtor.clone(), |it| it.charge_commands(1 << 20)));
    sleep(SECOND).await;
    shares.cut_off(debtor.share());
    waiting.await.unwrap();
    assert_eq!(start.elapsed(), SECOND);
    for meter in [host, other, meter(&shares, 1)] {
        assert_eq!(meter.unless_ended(sleep(SECOND)).await, Some(()));
    }
}

#[tokio::test(start_paused = true)]
async fn an_address_has_one_job_at_a_time_in_a_slot_and_a_dropped_one_frees_it() {
    let (shares, start) = (shares(Limits::USUAL), Instant::now());
    let done_after = async |number: u8| {
        meter(&shares, number).run_in_slot(Slot::Reading, async { sleep(SECOND).await }).await;
        start.elapsed().as_secs()
    };
    assert_eq!(done_after(1).now_or_never(), None);
    let all = futures_util::future::join_all([1, 1, 1, 2].map(&done_after)).await;
    assert_eq!(all, [1, 2, 3, 1]);
}

#[test]
fn past_the_room_for_buffered_bytes_the_longest_wait_ends() {
    let shares = shares(Limits::USUAL);
    let meters = [1, 1, 1, 1, 2].map(|number| meter(&shares, number));
    drop(meters[0].hold(8 << 20));
    let _holds: Vec<_> = meters[1..].iter().map(|meter| meter.hold(3 << 20)).collect();
    assert_eq!(meters.each_ref().map(Meter::has_ended), [false, true, false, false, false]);
}

#[tokio::test(start_paused = true)]
async fn what_is_spent_is_remembered_until_it_has_come_back() {
    let shares = shares(Limits::USUAL);
    let news = || (0..100).filter(|_| shares.of(ip("192.0.2.1")).spend(Allowance::News)).count();
    let strangers = || (0..1000u32).for_each(|number| drop(shares.of(number.to_be_bytes().into())));
    assert_eq!(news(), 5);
    strangers();
    sleep(25 * SECOND).await;
    assert_eq!(news(), 2);
    assert!(shares.len() <= 256);
}

#[test]
fn shares_grow_with_the_setting_and_never_shrink_and_zero_lifts_them() {
    let sizes = |players: usize| {
        let share = shares(Limits::new(players, 100)).of(ip("192.0.2.1"));
        let players: Vec<Taken> = (0..5000).map_while(|_| share.try_take(Slot::Player)).collect();
        let tables = (0..5000).filter(|_| share.spend(Allowance::Table)).count();
        let sockets: Vec<Taken> = (0..5000).map_while(|_| share.try_take(Slot::Socket)).collect();
        [players.len(), sockets.len(), tables, share.limits.most(Kept::Rooms).min(5000)]
    };
    assert_eq!(
        [2, 256, 1024, 0].map(sizes),
        [[2, 1792, 500, 32], [256, 1792, 500, 32], [1024, 5000, 2000, 128], [5000; 4]]
    );
}

#[test]
fn threads_that_start_the_same_new_table_pay_for_it_once() {
    const THREADS: usize = 4;
    let kinds: Vec<Kind> = (0..400)
        .map(|number| format!("dig {} {} 1", 2 + number / 20, 2 + number % 20).parse().unwrap())
        .collect();
    for _ in 0..50 {
        let share = shares(Limits::USUAL).of(ip("192.0.2.1"));
        let start = std::sync::Barrier::new(THREADS);
        std::thread::scope(|scope| {
            for _ in 0..THREADS {
                scope.spawn(|| {
                    start.wait();
                    assert!(kinds.iter().all(|&kind| share.spend_on_table(kind)));
                });
            }
        });
        let left = (0..500).filter(|_| share.spend(Allowance::Table)).count();
        assert_eq!(left, 500 - kinds.len());
    }
}
