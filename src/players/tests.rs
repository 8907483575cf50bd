use super::*;
use crate::testing::dice;

#[test]
fn names_in_any_script_are_tidied_and_kept() {
    for (typed, name) in [("  Ada \u{a0} L ", "Ada L"), ("O\u{303}ie", "Õie")] {
        assert_eq!(Name::new(typed).unwrap().as_str(), name);
    }
    let scotland = "🏴\u{e0067}\u{e0062}\u{e0073}\u{e0063}\u{e0074}\u{e007f}ab";
    let family = "👨‍👩‍👧".repeat(8);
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
        (&[&"👨‍👩‍👧".repeat(9), &"q\u{20d0}\u{20d1}\u{20d6}".repeat(17)], NameError::Bytes),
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

#[test]
fn a_target_is_a_name_or_a_number() {
    let names = ["Ada", "ada", "Işık", "Bob", "Bob", "#22"];
    let pick =
        |typed: &str| Target(typed.into()).pick((1..).map(PlayerId).zip(names.map(Name::trusted)));
    let picked = ["Ada", "ada", "IŞIK", "#4", "Bob #5", "#22"].map(pick);
    assert_eq!(picked, [1, 2, 3, 4, 5, 6].map(PlayerId).map(Ok));
    assert_eq!(pick("bob"), Err(LookupError::Several(vec![PlayerId(4), PlayerId(5)])));
    assert_eq!(pick("#9"), Err(LookupError::Nobody));
}

#[test]
fn a_key_is_read_however_it_was_copied() {
    let key = Key::read("7KQ2-M9X0-TD1F").unwrap();
    for typed in
        ["7kq2m9x0td1f", " 7KQ2 M9XO TDIF ", "7kq2\u{2013}m9xo\u{2013}tdlf", "7KQ2-M9X0-TDıF."]
    {
        assert_eq!(Key::read(typed).map(Key::hash), Some(key.hash()), "{typed}");
    }
    assert_eq!((Key::read("7KQ2-M9X0-TD1"), Key::read("7KQ2-M9X0-TDõ")), (None, None));
    assert_ne!(Key::read("7KQ2-M9X0-TD1G").unwrap().hash(), key.hash());
}

#[test]
fn a_key_has_twelve_signs_out_of_thirty_two() {
    let mut dice = dice(1);
    let keys: Vec<String> = (0..100).map(|_| Key::random(&mut dice).to_string()).collect();
    assert!(
        keys.iter().all(|key| Key::has_format(key) && Key::read(key).unwrap().to_string() == *key)
    );
    let symbols: std::collections::BTreeSet<char> =
        keys.concat().replace('-', "").chars().collect();
    assert_eq!(symbols.len(), 32);
    assert!(!Key::has_format("Anna-Mari-Liis"));
}
