//! A disk that another program has locked, or that hangs.

use std::collections::HashSet;

use tempfile::TempDir;

use super::*;
use crate::ids::Counter;
use crate::store::data_file;

struct Disk {
    folder: TempDir,
    intruder: rusqlite::Connection,
}

impl Disk {
    fn new() -> (Self, Club) {
        let folder = tempfile::tempdir().unwrap();
        let file = data_file(folder.path());
        let club = Club::on(Store::open(&file, 0).unwrap(), DAWN);
        (Self { intruder: rusqlite::Connection::open(file).unwrap(), folder }, club)
    }

    fn lock(&self) {
        self.intruder.execute_batch("BEGIN IMMEDIATE").unwrap();
    }

    async fn unlock(&self) {
        self.intruder.execute_batch("COMMIT").unwrap();
        wait_seconds(1).await;
    }
}

#[tokio::test(start_paused = true)]
async fn a_board_is_told_only_once_its_game_is_stored_and_the_rest_follows() {
    let (disk, club) = Disk::new();
    let (mut stays, mut goes_on, mut host) = (club.guest(), club.guest(), club.host().await);
    disk.lock();
    for winner in [&mut goes_on, &mut stays] {
        let told = winner.play(&["dig 1 1 1", "0 0"]).await;
        assert_has(&told, &["score: 1", "not stored yet", "play again?"]);
        assert!(!told.contains("seed"));
    }
    stays.expect("replay", "not on the server's disk yet").await;
    stays.expect("review", "not on the server's disk yet").await;
    goes_on.expect("hunt", "ranked").await;
    assert_has(&host.hear().await, &["cannot be written to"]);

    disk.unlock().await;
    assert_has(&stays.hear().await, &["same board: ", "game id: 2", "your name> "]);
    assert_has(
        &goes_on.hear().await,
        &["same board: ", "game id: 1", "rank: 1", "step (w a s d)> "],
    );
    assert_has(&host.hear().await, &["written to again"]);
}

#[tokio::test(start_paused = true)]
async fn whoever_hears_that_something_is_not_stored_yet_hears_when_it_is() {
    let (disk, club) = Disk::new();
    let (mut rude, mut ada, mut host) = (club.guest(), club.guest(), club.host().await);
    rude.play(&["name Rude", "dig 1 1 1", "0 0"]).await;
    disk.lock();
    ada.expect("register Ada", "not stored yet").await;
    for ruling in ["rename Rude Nice", "remove player Nice"] {
        host.expect(ruling, "not stored yet").await;
    }

    disk.unlock().await;
    assert_has(&ada.hear().await, &["is stored now"]);
    assert_has(&host.hear().await, &["Rude is now Nice", "Removed all results of Nice"]);
    assert!(!host.say("scores").await.contains("Removed"));
}

#[tokio::test(start_paused = true)]
async fn once_too_much_waits_new_games_are_unranked_and_nothing_more_piles_up() {
    let (disk, club) = Disk::new();
    let ((ada, key), mut flood) = (club.player("Ada").await, club.guest());
    disk.lock();
    let mut stored = 0;
    while flood.play(&["menu", "yes", "dig 1 2 2"]).await.contains(": ranked.") {
        flood.say("0 0").await;
        stored += 1;
    }
    let receipt = club.hall().journal.receipt();
    let told = flood.play(&["0 0", "0 1"]).await;
    assert!(
        told.contains("same board: ") && !told.contains("game id") && !told.contains("stored"),
        "{told}"
    );
    let mut newcomer = club.guest();
    newcomer.play(&["watch off", "dig 1 1 1", "0 0"]).await;
    assert!(!newcomer.say("name Mia").await.contains("stored"));
    assert_eq!(club.hall().journal.receipt(), receipt);
    drop(ada);
    club.log_in(key).await.0.expect("hunt", "unranked and not stored").await;

    disk.unlock().await;
    flood.expect("history", &format!(": {stored}\n")).await;
    flood.expect("hunt", ": ranked.").await;
}

#[tokio::test(start_paused = true)]
async fn no_number_is_used_twice_however_many_come_between_a_failure_and_a_crash() {
    let (disk, club) = Disk::new();
    disk.lock();
    let given: Vec<u64> = (0..Counter::LEAD + 10).map(|_| club.hall().next_id()).collect();
    drop(club.hall().lifeline());
    disk.unlock().await;

    let later = DAWN + Duration::from_secs(1);
    let club = Club::on(Store::open(&data_file(disk.folder.path()), 0).unwrap(), later);
    let again = (0..Counter::LEAD + 10).map(|_| club.hall().next_id());
    assert_eq!(again.chain(given).collect::<HashSet<u64>>().len() as u64, 2 * (Counter::LEAD + 10));
}

#[tokio::test(start_paused = true)]
async fn a_stop_promises_only_what_is_stored() {
    let (disk, club) = Disk::new();
    let (mut early, mut late) = (club.guest(), club.guest());
    early.say("hunt").await;
    wait_seconds(1).await;
    disk.lock();
    assert_has(&in_words(&early.0.dismiss(Farewell::Shutdown).await), &["resume code: "]);
    late.say("hunt").await;
    club.hall().begin_closing();
    let began = tokio::time::Instant::now();
    late.say("replay game 0").await;
    let farewell = in_words(&late.0.dismiss(Farewell::Shutdown).await);
    assert!(began.elapsed() < Duration::from_millis(2100));
    assert!(farewell.contains("may be lost") && !farewell.contains("resume code"), "{farewell}");
    assert!(!club.hall().close(tokio::time::Instant::now() + Duration::from_secs(1)).await);
}

#[tokio::test(start_paused = true)]
async fn a_game_that_the_file_refuses_fails_no_other() {
    let (disk, club) = Disk::new();
    let refuse = "CREATE TRIGGER refuse BEFORE INSERT ON record WHEN new.name = 'Ada'
                  BEGIN SELECT raise(ABORT, 'no'); END";
    disk.intruder.execute_batch(refuse).unwrap();
    let (mut ada, mut bob) = (club.guest(), club.guest());
    ada.play(&["name Ada", "dig 1 1 1"]).await;
    bob.say("dig 1 1 1").await;
    wait_seconds(1).await;
    tokio::join!(ada.expect("0 0", "could not be saved"), bob.expect("0 0", "your name> "));
    let (_, contents) = Store::open(&data_file(disk.folder.path()), 0).unwrap();
    assert_eq!((contents.open_games.len(), contents.tables[0].top.entries.len()), (0, 1));
}

#[tokio::test(start_paused = true)]
async fn advice_is_given_only_once_the_game_is_unranked_on_disk() {
    let (disk, club) = Disk::new();
    let mut ada = club.guest();
    ada.say("dig 8 8 10").await;
    wait_seconds(1).await;
    disk.lock();
    for lines in [&["hint", "yes"][..], &["odds"]] {
        assert_has(&ada.play(lines).await, &["not on the server's disk yet"]);
    }
    disk.unlock().await;
    ada.expect("hint", "hint: ").await;
}

#[tokio::test(start_paused = true)]
async fn a_write_that_hangs_is_a_failing_disk_until_it_ends() {
    let (_disk, club) = Disk::new();
    let (mut ada, mut host) = (club.guest(), club.host().await);
    let hang = club.hall().store.hold_writer().await;
    ada.say("hunt").await;
    wait_seconds(2).await;
    assert!(club.hall().journal.is_failing());
    assert_has(&host.hear().await, &["cannot be written to"]);

    drop(hang);
    wait_seconds(1).await;
    assert!(!club.hall().journal.is_failing());
    assert_has(&host.hear().await, &["written to again"]);
}
