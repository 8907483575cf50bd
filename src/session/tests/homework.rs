//! How long a try waits, and what the host can do about homework and classes.

use super::*;
use crate::store::Queries;

/// Every cell is a treasure, and the class is 7B.
const HOMEWORK: &str = "dig 1 3 3 7d class 7B";

#[tokio::test(start_paused = true)]
async fn a_try_waits_until_its_challenge_closes_whether_or_not_the_server_runs() {
    let folder = tempfile::tempdir().unwrap();
    let club = Club::in_folder(&folder, DAWN);
    let key = club.add_pupil("Mari", "7B").await;
    let code = club.set_homework(HOMEWORK).await;
    club.log_in(key).await.0.play(&[&code, "0 0"]).await;
    club.skip(2 * DAY).await;
    club.log_in(key).await.0.expect("0 1", "digs: 2").await;
    club.crash().await;

    let club = Club::in_folder(&folder, DAWN + Duration::from_secs(5 * DAY));
    wait_seconds(60).await;
    assert_has(&club.log_in(key).await.1, &["digs: 2"]);
    club.skip(3 * DAY).await;
    let (mut mari, told) = club.log_in(key).await;
    assert!(told.contains("has expired") && !told.contains("digs: "), "{told}");
    mari.expect("history", "2027-01-17").await;
}

#[tokio::test(start_paused = true)]
async fn no_crowd_of_guests_costs_a_registered_player_a_game() {
    let club = Club(Directory::new(crate::testing::hall_with_shares()), Arc::default());
    let (pupils_key, (mut ada, adas_key)) =
        (club.add_pupil("Mari", "7B").await, club.member("Ada").await);
    let code = club.set_homework(HOMEWORK).await;
    club.log_in(pupils_key).await.0.play(&[&code, "0 0"]).await;
    ada.play(&["dig 1 3 3", "0 0"]).await;
    drop(ada);
    wait_seconds(1).await;
    for _ in 0..4100 {
        club.guest().say("dig 1 2 2").await;
    }
    for key in [pupils_key, adas_key] {
        assert_has(&club.log_in(key).await.1, &["digs: 1"]);
    }
}

#[tokio::test(start_paused = true)]
async fn the_host_gives_a_try_back_and_that_outlasts_a_crash() {
    let folder = tempfile::tempdir().unwrap();
    let club = Club::in_folder(&folder, DAWN);
    let key = club.hall().dice().roll(Key::random);
    let (name, full_name) = (Name::trusted("Mari Kask"), Some("Mari Liis Kask-Tammemägi".into()));
    let pupil = Pupil { name, full_name, key: key.hash(), is_program: false };
    club.enrol(Enrolment::Add(Class::trusted("7B"), vec![pupil])).await;
    let code = club.set_homework(HOMEWORK).await;
    let (mut mari, give_back) = (club.log_in(key).await.0, format!("give back {code} mari kask"));
    mari.expect(&give_back, "Only the host").await;
    assert_has(&club.desk(&give_back).await, &["Nobody of that name has a try"]);
    assert_has(&club.desk(&format!("give back {code} Liis")).await, &["Nobody of that name"]);
    mari.play(&[&code, "0 0"]).await;
    assert_has(&club.desk(&give_back).await, &["can still go on"]);
    mari.play(&["menu", "yes"]).await;
    let by_full_name = format!("give back {code} Mari Liis Kask-Tammemagi");
    assert_has(&club.desk(&by_full_name).await, &["Mari Kask has a new try"]);
    mari.expect("menu", "Homework").await;
    mari.play(&[&code, "0 0", "0 1"]).await;
    club.crash().await;

    let club = Club::in_folder(&folder, DAWN + Duration::from_secs(9));
    let won = club.log_in(key).await.0.say("0 2").await;
    assert_has(&won, &["1.  Mari Kask (you)  3"]);
}

#[tokio::test(start_paused = true)]
async fn homework_is_closed_and_extended_until_a_pupil_has_been_told_its_board() {
    let club = Club::open();
    let (mut mari, mut cem) = (club.pupil("Mari", "7B").await, club.pupil("Cem", "7B").await);
    let code = club.set_homework(HOMEWORK).await;
    assert_has(&club.desk(&format!("extend {code} 2 days")).await, &["2027-01-24 at 10:00"]);
    assert_has(&club.desk(&format!("extend {code} 22d")).await, &["30 days"]);
    mari.say(&code).await;
    assert_has(&club.desk(&format!("close {code}")).await, &["is closed"]);
    cem.expect(&code, "has closed").await;
    mari.expect("0 0", "digs: 1").await;
    mari.play(&["menu", "yes"]).await;

    club.skip(2 * DAY).await;
    assert_has(&club.desk(&format!("standings {code}")).await, &["closed", "seed"]);
    assert_has(&club.desk(&format!("give back {code} Mari")).await, &["Extend it first"]);
    assert_has(&club.desk(&format!("extend {code} 1h")).await, &["2027-01-17 at 11:00"]);
    cem.play(&[&code, "0 0", "0 1", "0 2"]).await;
    club.skip(HOUR + 1).await;
    let table = cem.expect(&format!("standings {code}"), "closed").await;
    assert!(!table.contains("seed"), "{table}");
    assert_has(&club.desk(&format!("extend {code} 1h")).await, &["It closes on"]);
    club.skip(HOUR + 1).await;
    cem.say("review").await;
    cem.expect(&format!("standings {code}"), "seed").await;
    assert_has(&club.desk(&format!("extend {code} 1h")).await, &["over for good"]);

    let daily = club.hall().challenges.today();
    for verb in ["close", "withdraw"] {
        assert_has(&club.desk(&format!("{verb} {daily}")).await, &["lasts for its day"]);
    }
}

#[tokio::test(start_paused = true)]
async fn withdrawn_homework_is_gone_with_its_tries() {
    let club = Club::open();
    let (mut mari, cems_key) = (club.pupil("Mari", "7B").await, club.add_pupil("Cem", "7B").await);
    let (code, mut host) = (club.set_homework(HOMEWORK).await, club.host().await);
    mari.play(&[&code, "0 0"]).await;
    club.log_in(cems_key).await.0.play(&[&code, "0 0"]).await;
    host.expect(&format!("withdraw {code}"), "are you sure?").await;
    host.expect("yes", "is withdrawn").await;

    mari.expect("0 1", "your try has ended").await;
    assert!(!club.log_in(cems_key).await.1.contains(&code));
    host.expect(&format!("standings {code}"), "No challenge").await;
    let tries = club.hall().store.read(|database| database.value("SELECT count(*) FROM tries", []));
    assert_eq!(tries.await.ok(), Some(0));
}

#[tokio::test(start_paused = true)]
async fn homework_follows_its_class_to_a_new_name_and_goes_when_the_class_is_erased() {
    let club = Club::open();
    let (mut mari, mut cem) = (club.pupil("Mari", "7B").await, club.pupil("Cem", "7B").await);
    let (code, ids) =
        (club.set_homework(HOMEWORK).await, [&mari, &cem].map(|it| it.view_state().player));
    let move_to_8b = |id| Enrolment::Move(vec![id], Class::trusted("8B"));
    club.enrol(move_to_8b(ids[0])).await;
    mari.expect("me", "8B").await;
    mari.expect(&code, "only for the pupils of its class").await;
    club.enrol(move_to_8b(ids[1])).await;
    mari.expect(&code, "digs: 0").await;
    cem.expect(&format!("standings {code}"), "homework of 8B").await;
    club.pupil("Eero", "7B").await.expect(&code, "only for the pupils of its class").await;

    club.enrol(Enrolment::Forget(ids.into())).await;
    assert!(!club.desk("challenges").await.contains(&code));
    assert_has(&club.desk(&format!("standings {code}")).await, &["No challenge"]);
}

#[tokio::test(start_paused = true)]
async fn an_erased_class_gets_no_homework() {
    let club = Club::open();
    let pupil = club.pupil("Mari", "7B").await.view_state().player;
    club.enrol(Enrolment::Forget(vec![pupil])).await;
    assert_has(&club.desk(&format!("challenge {HOMEWORK}")).await, &["No class"]);
}

#[tokio::test(start_paused = true)]
async fn a_try_waits_while_the_disk_does_not_store_its_moves() {
    let folder = tempfile::tempdir().unwrap();
    let club = Club::in_folder(&folder, DAWN);
    let (mut mari, mut cem) = (club.pupil("Mari", "7B").await, club.pupil("Cem", "7B").await);
    let code = club.set_homework(HOMEWORK).await;
    mari.say(&code).await;
    let intruder = rusqlite::Connection::open(data_file(folder.path())).unwrap();
    intruder.execute_batch("BEGIN IMMEDIATE").unwrap();
    cem.expect(&code, "not stored yet").await;
    for pupil in [&mut cem, &mut mari] {
        pupil.expect("0 0", "your try waits").await;
    }
    drop(intruder);
    wait_seconds(1).await;
    cem.expect("0 0", "digs: 1").await;
}
