use proptest::prelude::*;
use strum::VariantArray;

use super::vocabulary::Vocabulary;
use super::*;
use crate::game::Setting;
use crate::locale::Locale;
use crate::players::fold;
use crate::testing::{seeded, with_made_up_language};

#[track_caller]
fn check(lines: &[&str], expected: Command) {
    for line in lines {
        assert_eq!(parse(line).as_ref(), Ok(&expected), "{line:?}");
    }
}

#[track_caller]
fn check_error(lines: &[&str], code: &str) {
    for line in lines {
        assert_eq!(parse(line).map_err(<&str>::from), Err(code), "{line:?}");
    }
}

fn field(variant: Variant, rows: u64, cols: u64, treasures: u64) -> Kind {
    Kind::Field(variant, Setting::new(rows, cols, treasures).unwrap())
}

#[test]
fn cells_and_sizes_are_read_as_people_type_them() {
    let cells = [
        "3 4",
        "3,4",
        "3, 4",
        "3;4",
        "(3, 4)",
        " 3\t4 ",
        "DIG 3 4",
        "03 04",
        "３　４",
        "3\u{a0}4",
        "3 4.",
        "3 \x1b4",
    ];
    check(&cells, Command::Play(PlayCommand::Dig(Cell::new(3, 4))));
    check(&["10 10 5", "10x10, 5", "10 X 10 5", "10×10;5", "10*10 5"], Command::Size([10, 10, 5]));
    let request = GameRequest::Ranked(field(Variant::Hotcold, 10, 10, 5));
    check(
        &[
            "hotcold 10x10, 5",
            "Soe-Külm 10 10 5",
            "SOE KULM 10 10 5",
            "SICAK-SOĞUK 10 10 5",
            "hot cold 10 10 5",
        ],
        Command::Start(StartCommand::Game(request)),
    );
}

#[test]
fn a_size_may_follow_whoever_is_to_be_duelled() {
    let (small, named) = (Setting::new(5, 5, 7).ok(), |name: &str| Opponent::Player(name.into()));
    for (lines, opponent, setting) in [
        (&["duel", "DUELL", "düello"][..], Opponent::Anybody, None),
        (&["duel 5 5 7", "duel 5x5, 7", "duel 5 x 5 , 7"], Opponent::Anybody, small),
        (&["duel bot", "duell robot keskmine"], Opponent::Bot(Level::Medium), None),
        (&["duel bot HARD 5×5 7", "düello bot zor 5 5 7"], Opponent::Bot(Level::Hard), small),
        (&["duel  Ada Öö "], named("Ada Öö"), None),
        (&["duel Agent 7"], named("Agent 7"), None),
        (&["duel Agent 7 5 5 7"], named("Agent 7"), small),
        (&["duel #12 5x5,7"], named("#12"), small),
    ] {
        check(lines, Command::Start(StartCommand::Duel(DuelRequest { opponent, setting })));
    }
    check(&["duel no", "duell ei", "düello hayır"], Command::Decline);
    check(&["duel off", "düello kapalı"], Command::Set(Preference::Invitable(false)));
    check_error(&["duel 8 8 10", "duel Ada 8 8 10", "scores duel 8 8 10"], "even_treasures");
    check_error(&["duel 9 9", "duel bot easy 9"], "incomplete");
    check_error(&["race duel", "challenge duel"], "unexpected_word");
}

#[test]
fn rankings_and_challenges_take_a_class_as_it_was_typed() {
    let (kind, class) = (Kind::default_field(Variant::Dig), Some("7 Ö".to_owned()));
    let request = RankingRequest {
        kind: Some(kind),
        ranking: Ranking::Average,
        class: class.clone(),
        page: 1,
    };
    check(
        &[
            "scores dig average class 7 Ö",
            "scores average 8x8, 10 CLASS  7 Ö",
            "edetabel aardejaht klass 7 Ö",
        ],
        Command::List(ListCommand::Ranking(request)),
    );
    let time = Some(Duration::from_secs(36 * 60 * 60));
    check(
        &[
            "challenge dig 36h class 7 Ö",
            "challenge dig 8 8 10 1 day 12h class 7 Ö",
            "meydan okuma kazı 36 saat sınıf 7 Ö",
        ],
        Command::OpenChallenge(ChallengeRequest { games: None, kind, time, class }),
    );
    check(
        &["register bot Deep Ö", "registreeri ROBOT Deep Ö"],
        Command::Account(AccountCommand::Register {
            name: Some("Deep Ö".into()),
            is_program: true,
        }),
    );
    check_error(&["challenge", "challenge 2h", "scores today class"], "incomplete");
    check_error(
        &["challenge dig 2 moons", "scores all class 7", "scores today bots"],
        "unexpected_word",
    );
    check_error(&["challenge dig seed 1"], "practice_race");
}

#[test]
fn estonian_and_turkish_work_with_or_without_accents() {
    check(&["y", "YES", "jah", "Evet", "yes!"], Command::Yes);
    check(&["n", "ei", "hayır", "HAYIR", "hayir", "HAYİR"], Command::No);
    check(
        &["hunt", "hazine avı", "HAZİNE AVI", "teemandijaht"],
        Command::Start(StartCommand::Game(GameRequest::Ranked(Kind::Hunt))),
    );
    let championship = Some(Kind::Championship(Variant::Hotcold));
    check(
        &["scores championship hotcold", "edetabel MM soe-külm", "skorlar şampiyona sıcak soğuk"],
        Command::List(ListCommand::Scores(championship)),
    );
    check(
        &["clear all", "puhasta kõik", "puhasta ko\u{303}ik", "temizle tümü"],
        Command::Clear(Some(Scope::All)),
    );
}

#[test]
fn a_line_may_hold_many_steps() {
    use Direction::{Left, Up};
    let arrows: String = [Left, Left, Up].map(arrow_char).iter().collect();
    check(
        &["aaw", "A a W", "left, left, up", "vasakule sol yukarı", &arrows],
        Command::Play(PlayCommand::Steps(vec![Left, Left, Up])),
    );
    check(
        &[&format!("he{}lp", arrow_char(Left))],
        Command::List(ListCommand::Help(Topic::Commands)),
    );
}

#[test]
fn text_keeps_its_case_and_accents() {
    check(&["ADMIN  Sé cret "], Command::Account(AccountCommand::Admin("Sé cret".into())));
    check(
        &["join kqtm Õie Maa"],
        Command::Start(StartCommand::Join("kqtm".into(), Some("Õie Maa".into()))),
    );
    assert_eq!(secret_start(" Admin  sé "), Some(8));
    assert_eq!(secret_start("administer it"), None);
    assert_eq!(secret_start("log in 7K"), Some(7));
}

#[test]
fn a_deal_is_the_command_that_deals_it() {
    for line in [
        "dig 8 8 10 seed 0",
        "championship hotcold seed 18446744073709551615",
        "hunt seed 7",
        "hotcold 3 3 at 1,1 2,0 2,2",
        "hunt at 0,2/1,3 4,1/5,1 8,3/9,3 8,7/9,7 1,8/0,8",
    ] {
        let deal: Deal = line.parse().unwrap();
        assert_eq!(deal.to_string(), line);
        check(&[line], Command::Start(StartCommand::Game(GameRequest::Practice(deal))));
    }
    check(&["dig seed 0"], parse("dig 8 8 10 seed 0").unwrap());
}

#[test]
fn each_error_has_its_own_cause() {
    check_error(
        &["dig 0 5 5", "dig 101 5 5", "dig 3 3 0", "dig 3 3 10", "dig -3 3 1", "dig 0 3 at 0,0"],
        "bad_size",
    );
    check_error(
        &["dig seed", "dig seed -1", "dig seed x", "hunt seed 18446744073709551616"],
        "bad_seed",
    );
    check_error(
        &[
            "dig 3 3 at 3,3",
            "dig 3 3 at 1,1 1,1",
            "hunt at 0,2/5,5 4,1/5,1 8,3/9,3 8,7/9,7 1,8/0,8",
        ],
        "bad_layout",
    );
    check_error(
        &["dig at 1,1", "dig 3 3 at 1", "hunt at 0,2/1,3", "championship at 1,1"],
        "bad_places",
    );
    check_error(&["dig 5", "hotcold 5 5", "mark 1", "lang", "name", "race"], "incomplete");
    check_error(
        &["dig 3 2 3 4", "lang fi", "quit now", "scores chess", "limit soon", "help chess"],
        "unexpected_word",
    );
    check_error(&["1 2 3 4", "3.5 4", "3-4", "3 a"], "bad_numbers");
    check_error(&["race dig seed 1", "race hunt at 1,1"], "practice_race");
    for (word, nearest) in
        [("socres", Some("scores dig 8 8 10")), ("yardm", Some("yardim dig")), ("sukru", None)]
    {
        let nearest = nearest.map(String::from);
        assert_eq!(parse(word), Err(ParseError::UnknownCommand { word: word.into(), nearest }));
    }
}

#[test]
fn no_spelling_means_two_things_and_every_example_works() {
    for &verb in Verb::VARIANTS {
        let id = format!("verb-{}", <&str>::from(verb));
        let lists = Locale::all().iter().map(|locale| locale.fixed(&id));
        for spelling in lists.flat_map(|list| list.split(',')) {
            let spelling = &spelling.replace([' ', '-'], "");
            assert_eq!(Vocabulary::shared().verb(&fold(spelling)), Some(verb), "{spelling}");
            assert!(
                !matches!(parse(spelling), Ok(Command::Play(PlayCommand::Steps(_)))),
                "{spelling}"
            );
        }
        assert!(parse(verb.example().split('|').next().unwrap()).is_ok(), "{verb:?}");
    }
}

#[test]
fn a_new_languages_words_work_beside_the_others() {
    let words = vocabulary::Vocabulary::new(with_made_up_language());
    for (made_up, known) in [
        ("KOPAĆ 8 8 10 ziarno 7", "dig 8 8 10 seed 7"),
        ("edetabel ciepło zimno", "scores hotcold"),
        ("ciepło-zimno 5 5 3", "hotcold 5 5 3"),
        ("góra, yukarı", "ww"),
        ("help kopac", "help dig"),
    ] {
        assert_eq!(parse::parse_with(&words, made_up), Ok(parse(known).unwrap()), "{made_up}");
        assert!(parse(made_up).is_err(), "{made_up}");
    }
    assert_eq!(words.suggest("kopca").as_deref(), Some("kopac 8 8 10"));
    assert_eq!(["pl", "piracki"].map(|word| words.languages.get(word)), [Some("pl"); 2]);
}

proptest! {
    #![proptest_config(seeded(5000))]

    #[test]
    fn what_is_quoted_back_is_short_and_printable(line in "(dig |mark |limit |hunt at )?[-0-9a-dx ,.İ\u{1b}\u{202e}\u{f700}\u{300}]{0,40}") {
        if let Err(ParseError::UnknownCommand { word, .. } | ParseError::UnexpectedWord(_, word)) = parse(&line) {
            prop_assert!(word.chars().count() <= 20 && !word.contains(crate::players::is_unprintable));
        }
    }
}
