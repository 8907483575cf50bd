use super::racer::gather;
use super::*;
use crate::view::wall::Wall;

/// The winners finish in this order, and then the first of all ends the race.
pub async fn race(players: &mut [&mut TestSession], winners: &[usize]) {
    players[0].say("start").await;
    for &winner in winners {
        players[winner].say("0 0").await;
    }
    players[0].say("end").await;
}

pub fn overall(session: &TestSession) -> Vec<String> {
    let rows = &session.view_state().race.as_ref().unwrap().standings.overall;
    rows.iter().map(|row| format!("{} {}", row.name, row.points)).collect()
}

pub fn racers(session: &TestSession) -> Vec<String> {
    let rows = &session.view_state().race.as_ref().unwrap().standings.rows;
    rows.iter().map(|row| row.name.to_string()).collect()
}

pub async fn trio(club: &Club) -> [TestSession; 3] {
    [club.player("Ada").await.0, club.player("Bob").await.0, club.player("Cem").await.0]
}

#[tokio::test(start_paused = true)]
async fn finishers_get_points_and_a_tie_goes_by_the_latest_race() {
    let [mut ada, mut bob, mut cem] = trio(&Club::open()).await;
    let all = &mut [&mut ada, &mut bob, &mut cem];
    gather("dig 1 1 1", all).await;
    race(all, &[0, 1]).await;
    assert!(!all[1].hear().await.contains("verall"));
    race(all, &[1, 0]).await;
    assert_has(&all[2].hear().await, &["place: 3 of 3", "overall: 3 of 3", "1.  Bob  5 points"]);
    assert_eq!(overall(all[0]), ["Bob 5", "Ada 5", "Cem 0"]);
    for _ in 0..20 {
        race(all, &[2]).await;
    }
    assert_eq!(overall(all[0]), ["Cem 60", "Ada 5", "Bob 5"]);
}

#[tokio::test(start_paused = true)]
async fn the_last_results_stay_through_a_rematch_and_a_change_of_game() {
    let [mut ada, mut bob, _] = trio(&Club::open()).await;
    gather("dig 1 1 1", &mut [&mut ada, &mut bob]).await;
    race(&mut [&mut ada, &mut bob], &[1]).await;
    bob.expect("again hunt", "Only the room's opener").await;
    bob.say("again").await;
    assert_has(&ada.hear().await, &["Last race, dig 1x1, 1", "1.  Bob   1 dig"]);
    ada.say("again hunt").await;
    assert_has(&bob.hear().await, &["hunt: waiting to start", "Last race, dig 1x1, 1"]);
    bob.expect("replay 1", "Replay of Bob, dig 1x1").await;
    ada.say("start").await;
    assert!(!bob.expect("standings", "steps: 0").await.contains("Last race"));
    ada.expect("again dig", "A race is running").await;
}

#[tokio::test(start_paused = true)]
async fn a_latecomer_gets_the_time_that_is_left_and_a_leaver_no_second_board() {
    let [mut ada, mut bob, mut cem] = trio(&Club::open()).await;
    let join = format!("join {}", gather("dig 1 2 2", &mut [&mut ada, &mut cem]).await);
    cem.say("watch").await;
    ada.play(&["start", "lock"]).await;
    bob.expect(&join, "locked").await;
    cem.expect("unlock", "Only the room's opener").await;
    ada.say("unlock").await;
    wait_seconds(60).await;
    assert_has(&bob.say(&join).await, &["digs: 0", "9:00 to go"]);
    assert_has(&bob.play(&["0 0", &join]).await, &["digs: 1"]);
    cem.expect(&join, "digs: 0").await;
    bob.play(&["menu", "yes", &join]).await;
    bob.expect("0 1", "Your game has ended").await;
    assert_eq!(racers(&bob), ["Bob", "Ada", "Cem"]);

    ada.expect("limit 30s", "is now 0:30 to go").await;
    wait_seconds(31).await;
    assert_has(&ada.hear().await, &["The race is over"]);
    ada.expect("again", "Time limit: 10:00").await;
    ada.say("lock").await;
    assert_has(&cem.play(&["menu", &join]).await, &["You are in"]);
}

#[tokio::test(start_paused = true)]
async fn a_new_name_shows_once_the_race_is_over_and_the_hosts_at_once() {
    let club = Club::open();
    let [mut ada, mut bob, _] = trio(&club).await;
    gather("dig 1 1 1", &mut [&mut ada, &mut bob]).await;
    ada.say("start").await;
    bob.say("name Hello all").await;
    ada.say("standings").await;
    assert_eq!(racers(&ada), ["Ada", "Bob"]);
    club.host().await.say("rename Ada Ada K").await;
    bob.say("standings").await;
    assert_eq!(racers(&bob), ["Ada K", "Bob"]);
    ada.say("end").await;
    assert_eq!(racers(&ada), ["Ada K", "Hello all"]);
    bob.say("name Robert").await;
    assert_eq!(racers(&bob), ["Ada K", "Robert"]);
}

#[tokio::test(start_paused = true)]
async fn the_host_runs_any_room_and_nobody_puts_the_host_out() {
    let club = Club::open();
    let ([mut ada, mut bob, _], mut host) = (trio(&club).await, club.host().await);
    let code = gather("dig 1 2 2", &mut [&mut ada, &mut bob]).await;
    ada.say("lock").await;
    host.expect(&format!("join {code} Teacher"), "You are in").await;
    ada.expect("kick Teacher", "That is the host").await;
    host.expect("start", "The race is on").await;
    host.expect(&format!("room {code} kick Ada"), "out of the room").await;
    host.play(&["menu", "yes", &format!("watch {code}")]).await;
    host.expect("end", "The race is over").await;
    bob.expect("close", "Only the host").await;
    ada.expect(&format!("room {code} unlock"), "Only the room's opener").await;
    assert_has(&host.play(&["unlock", "admit Ada"]).await, &["may join"]);
    ada.expect(&format!("join {code}"), "You are in").await;
    host.expect("close", "has closed").await;
    assert_has(&bob.hear().await, &["has closed"]);
}

#[tokio::test(start_paused = true)]
async fn no_pupil_becomes_the_opener_of_the_hosts_room() {
    let club = Club::open();
    let [mut teacher, mut ada, _] = trio(&club).await;
    let code = gather("hunt", &mut [&mut teacher, &mut ada]).await;
    teacher.play(&[&format!("admin {TOKEN}"), "menu"]).await;
    wait_seconds(10 * 60).await;
    ada.expect("start", "Only the room's opener").await;
    ada.say("menu").await;
    teacher.say(&format!("join {code}")).await;
    teacher.expect("start", "The race is on").await;
}

#[tokio::test(start_paused = true)]
async fn what_the_host_takes_out_of_a_series_can_come_back() {
    let club = Club::open();
    let ([mut ada, mut bob, mut cem], mut host) = (trio(&club).await, club.host().await);
    let all = &mut [&mut ada, &mut bob, &mut cem];
    let code = gather("dig 1 1 1", all).await;
    race(all, &[1, 2]).await;
    race(all, &[1, 2]).await;
    let mut after = async |lines: &[&str]| {
        host.play(lines).await;
        all[0].hear().await;
        [racers(all[0]).join(", "), overall(all[0]).join(", ")]
    };
    let whole = ["Bob, Cem, Ada", "Bob 6, Cem 4, Ada 0"];
    assert_eq!(after(&[&format!("watch {code}")]).await, whole);
    assert_eq!(after(&["remove 1"]).await, ["Cem, Ada", "Cem 4, Bob 3, Ada 0"]);
    assert_eq!(after(&["", "remove 1"]).await, ["Ada", "Bob 3, Cem 2, Ada 0"]);
    assert_eq!(after(&["remove player Cem"]).await, ["Ada", "Bob 2, Ada 0"]);
    assert_eq!(after(&["undo", "undo", "undo"]).await, whole);
    assert_eq!(after(&[&format!("room {code} kick Bob")]).await, ["Cem, Ada", "Cem 4, Ada 0"]);
    host.say("admit Bob").await;
    bob.play(&["", &format!("join {code}")]).await;
    assert_eq!(overall(&bob).join(", "), whole[1]);
}

#[tokio::test(start_paused = true)]
async fn the_wall_has_the_hosts_choice_or_else_the_hosts_room_or_else_the_largest() {
    let club = Club::open();
    let [mut ada, mut bob, mut cem] = trio(&club).await;
    let hall = club.hall();
    let featured = || hall.rooms.featured_race(hall.wall()).map(|room| room.code.to_string());
    let large = gather("hunt", &mut [&mut ada, &mut bob]).await;
    let small = gather("hunt", &mut [&mut cem]).await;
    cem.play(&["bot easy", "bot easy", "start"]).await;
    assert_eq!(featured(), Some(large));
    let hosts = fact(&club.desk("race dig").await, "race code");
    assert_eq!(featured(), Some(hosts.clone()));
    cem.expect(&format!("wall {small}"), "Only the host").await;
    assert_has(&club.desk("wall BBBB").await, &["No room"]);
    for (choice, room) in [(&*small, Some(small.clone())), ("scores", None), ("auto", Some(hosts))]
    {
        club.desk(&format!("wall {choice}")).await;
        assert_eq!(featured(), room);
    }
}

async fn resumed(club: &Club, earlier: &TestSession) -> TestSession {
    let mut later = club.guest();
    later.say(&format!("resume {}", earlier.code())).await;
    later
}

#[tokio::test(start_paused = true)]
async fn a_ruling_on_a_row_holds_whoever_resumes_its_place() {
    let club = Club::open();
    let [mut ada, mut bob, mut cem] = trio(&club).await;
    let all = &mut [&mut ada, &mut bob, &mut cem];
    gather("dig 1 1 1", all).await;
    race(all, &[1, 2]).await;
    club.desk("remove player Bob").await;
    club.desk("rename Cem Mari").await;
    let (_bob, mut cem) = (resumed(&club, &bob).await, resumed(&club, &cem).await);
    cem.say("name Rude").await;
    assert_eq!(racers(&cem), ["Mari", "Ada"]);
    club.desk("remove game 3").await;
    cem.hear().await;
    assert_eq!(racers(&cem), ["Ada"]);
}

#[tokio::test(start_paused = true)]
async fn giving_a_place_away_earns_no_second_board() {
    let club = Club::open();
    let [mut ada, mut bob, _] = trio(&club).await;
    let code = gather("dig 1 2 2", &mut [&mut ada, &mut bob]).await;
    ada.say("start").await;
    bob.say("0 0").await;
    let _heir = resumed(&club, &bob).await;
    bob.play(&["", &format!("join {code}")]).await;
    assert!(bob.view_state().race.is_some() && bob.view_state().board.is_none());
}

#[tokio::test(start_paused = true)]
async fn the_openers_role_goes_with_a_code_and_the_hosts_rights_do_not() {
    let club = Club::open();
    let (mut host, (mut kid, key)) = (club.host().await, club.player("Kid").await);
    gather("hunt", &mut [&mut host, &mut kid]).await;
    kid.say(&format!("admin {TOKEN}")).await;
    let (mut kid, mut opener) = (club.log_in(key).await.0, resumed(&club, &host).await);
    kid.expect("lock", "Only the room's opener").await;
    opener.expect("kick Kid", "out of the room").await;
    opener.expect("start", "The race is on").await;
}

#[tokio::test(start_paused = true)]
async fn a_ban_takes_those_who_are_away_out_of_a_room_too() {
    let club = Club::open();
    let code = fact(&club.desk("race hunt").await, "race code");
    club.guest().say(&format!("join {code} Rude")).await;
    assert_has(&club.desk(&format!("room {code}")).await, &["Rude"]);
    club.desk(&format!("ban {}", peer(1).ip())).await;
    assert!(!club.desk(&format!("room {code}")).await.contains("Rude"));
}

#[tokio::test(start_paused = true)]
async fn a_removal_takes_no_other_races_points_in_a_long_series() {
    let club = Club::open();
    let mut ada = club.player("Ada").await.0;
    gather("dig 1 1 1", &mut [&mut ada]).await;
    for number in 1..=20 {
        race(&mut [&mut ada], &[0]).await;
        if number == 2 {
            club.desk("remove game 1").await;
        }
    }
    club.desk("remove game 2").await;
    ada.hear().await;
    assert_eq!(overall(&ada), ["Ada 18"]);
}

#[tokio::test(start_paused = true)]
async fn finish_ends_a_series_with_its_overall_podium_and_closing_keeps_one_too() {
    let club = Club::open();
    let (mut ada, mut bob) = (club.member("Ada").await.0, club.member("Bob").await.0);
    let code = fact(&ada.say("race dig 1 1 1").await, "race code");
    bob.say(&format!("join {code}")).await;
    ada.expect("finish", "no series").await;
    for ada_is_first in [true, true, false] {
        ada.say("start").await;
        for player in if ada_is_first { [&mut ada, &mut bob] } else { [&mut bob, &mut ada] } {
            player.say("0 0").await;
        }
    }
    bob.expect("finish", "Only the room's opener").await;
    assert_has(&ada.say("finish").await, &["champion: Ada", "1.  Ada  5 points"]);
    assert_has(&bob.hear().await, &["champion: Ada"]);
    bob.expect("again", "Only the room's opener").await;
    let hall = club.0.hall.clone();
    let card = Wall::new(&hall, &*hall.clone().wall_snapshot().await, Lang::English).card.unwrap();
    assert_eq!(
        Vec::from_iter(card.podium.iter().map(|it| (&*it.name, &*it.score))),
        [("Ada", "5"), ("Bob", "4")]
    );

    for _ in 0..2 {
        ada.say("start").await;
        bob.say("0 0").await;
        ada.say("0 0").await;
    }
    club.desk(&format!("close {code}")).await;
    let listed = club.guest().say("champions").await;
    assert_has(
        &listed,
        &["races: 2", "1.  Bob  4 points  champion", "races: 3", "1.  Ada  5 points  champion"],
    );
}
