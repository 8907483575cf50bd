use proptest::prelude::*;

use super::*;
use crate::game::{Cell, Deal, Move, Setting, Variant};
use crate::store::{Database, data_file};
use crate::testing::{memory_store, seeded};

fn record(kind: Kind, score: u32) -> Record {
    Record { deal: Deal::Seeded(kind, 0), moves: vec![Move::Dig(Cell::default()); score as usize] }
}

fn ada() -> Name {
    Name::trusted("Ada")
}

#[test]
fn names_in_any_script_are_tidied_and_kept() {
    for (typed, name) in [("  Ada \u{a0} L ", "Ada L"), ("O\u{303}ie", "Õie")] {
        assert_eq!(Name::new(typed).unwrap().as_str(), name);
    }
    let scotland = "🏴\u{e0067}\u{e0062}\u{e0073}\u{e0063}\u{e0074}\u{e007f}ab";
    let family = "👨‍👩‍👧".repeat(20);
    for name in [
        "名前で",
        "می\u{200c}خواهم",
        "❤️‍🔥ab",
        "1️⃣ab",
        "അവന്\u{200d}",
        scotland,
        &family,
        "q\u{300}\u{301}\u{302}\u{303}bc",
    ] {
        assert_eq!(Name::new(name).as_ref().map(Name::as_str), Ok(name));
    }
}

#[test]
fn a_name_is_refused_with_its_reason() {
    let zalgo = "q\u{300}\u{301}\u{302}\u{303}\u{304}bc";
    for (names, reason) in [
        (&["", "ab", " ab ", "e\u{301}e\u{301}", &"a".repeat(21)][..], NameError::Length),
        (&["a\tbc", "a\x1b[1mb", "ab\u{9b}c", "ab\u{2028}c", "ab\u{f700}"], NameError::Control),
        (&["ab\u{202e}c", "\u{2066}abc"], NameError::Bidi),
        (
            &[
                "ab\u{200b}c",
                "\u{3164}\u{3164}\u{3164}",
                "\u{200d}abc",
                "abc\u{200d}",
                "a \u{fe0f}bc",
            ],
            NameError::Invisible,
        ),
        (&["a\u{200d}\u{200d}bc", "abc\u{e0041}", "ab\u{ad}c"], NameError::Invisible),
        (&[zalgo, "\u{301}abc"], NameError::Marks),
    ] {
        names.iter().for_each(|name| assert_eq!(Name::new(name), Err(reason), "{name:?}"));
    }
}

#[tokio::test]
async fn a_failed_write_changes_nothing_and_the_next_one_works() {
    let store = memory_store();
    let leaderboard = Leaderboard::start(Vec::new(), store.clone());
    store.write(|database| database.set_full(true)).await.unwrap();
    assert_eq!(leaderboard.submit(ada(), record(Kind::Hunt, 9000)).await, Err(StoreFailed));
    assert!(store.is_failing() && leaderboard.top_ten(Kind::Hunt).entries.is_empty());
    store.read(|database| database.set_full(false)).await.unwrap();
    assert!(matches!(
        leaderboard.submit(ada(), record(Kind::Hunt, 9000)).await,
        Ok(Submitted::Entered { .. })
    ));
    assert!(!store.is_failing());
}

#[tokio::test]
async fn past_the_limit_only_standard_games_get_a_table() {
    let kind = |n: u64| {
        Kind::Field(Variant::Dig, Setting::new(100, 100 - n / 5000, 1 + n % 5000).unwrap())
    };
    let stored = |n: u64| StoredResult {
        id: n as i64,
        kind: kind(n),
        score: 9,
        name: "Ada".into(),
        at: SystemTime::now(),
        cleared: false,
    };
    let leaderboard =
        Leaderboard::start((0..MAX_TABLES as u64).map(stored).collect(), memory_store());
    let new = kind(MAX_TABLES as u64);
    assert!(!leaderboard.has_room_for(new) && leaderboard.has_room_for(kind(0)));
    assert_eq!(leaderboard.submit(ada(), record(new, 5)).await, Ok(Submitted::NoRoomForTable));
    assert!(matches!(
        leaderboard.submit(ada(), record(Kind::Hunt, 5)).await,
        Ok(Submitted::Entered { .. })
    ));
    assert_eq!(leaderboard.clear(Scope::All).await.unwrap().len(), MAX_TABLES + 1);
    assert!(leaderboard.has_room_for(new));
}

#[derive(Clone, Debug)]
enum Action {
    Submit(u32),
    Clear,
    Restore,
    Remove(usize),
}

fn action() -> impl Strategy<Value = Action> {
    prop_oneof![
        12 => (1..8u32).prop_map(Action::Submit),
        1 => Just(Action::Clear),
        1 => Just(Action::Restore),
        1 => (0..10usize).prop_map(Action::Remove),
    ]
}

async fn check_against_a_sorted_list(actions: Vec<Action>) {
    let folder = tempfile::tempdir().unwrap();
    let file = data_file(folder.path());
    let leaderboard =
        Leaderboard::start(Vec::new(), Store::start(Database::open(&file).unwrap().0).unwrap());
    // Each result is its score and when it came, which is also its name.
    let (mut list, mut cleared): (Vec<(u32, usize)>, Vec<_>) = Default::default();
    let plain = |table: TopTen| -> Vec<(u32, usize)> {
        table
            .entries
            .iter()
            .map(|entry| (entry.score, entry.name.as_str().parse().unwrap()))
            .collect()
    };
    for (when, action) in actions.into_iter().enumerate() {
        match action {
            Action::Submit(score) => {
                let submitted = leaderboard.submit(ada(), record(Kind::Hunt, score)).await.unwrap();
                if let Submitted::Entered { id } = submitted {
                    leaderboard
                        .rename(Kind::Hunt, id, Name::trusted(&when.to_string()))
                        .await
                        .unwrap();
                }
                assert_eq!(
                    matches!(submitted, Submitted::Entered { .. }),
                    list.len() < 10 || score < list[9].0
                );
                list.push((score, when));
            }
            Action::Clear => {
                leaderboard.clear(Scope::One(Kind::Hunt)).await.unwrap();
                cleared = if list.is_empty() { cleared } else { std::mem::take(&mut list) };
            }
            Action::Restore => {
                leaderboard.restore(Scope::All).await.unwrap();
                list.append(&mut cleared);
            }
            Action::Remove(index) if index < list.len() => {
                leaderboard
                    .remove(Kind::Hunt, leaderboard.top_ten(Kind::Hunt).entries[index].id)
                    .await
                    .unwrap();
                list.remove(index);
            }
            Action::Remove(_) => {}
        }
        list.sort_unstable();
        list.truncate(10);
        assert_eq!(plain(leaderboard.top_ten(Kind::Hunt)), list);
    }
    let on_disk = Database::peek(&file).unwrap().results;
    assert_eq!(on_disk.len(), list.len() + cleared.len());
    assert_eq!(plain(Tables::new(on_disk).top_ten(Kind::Hunt)), list);
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn memory_and_disk_both_match_a_sorted_list(actions in prop::collection::vec(action(), 0..60)) {
        tokio::runtime::Builder::new_current_thread().build().unwrap().block_on(check_against_a_sorted_list(actions));
    }
}
