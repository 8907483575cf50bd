//! What strangers, other classes and classmates can learn of a pupil.

use super::*;

const CLASS_ONLY: &str = "only for the pupils of its class";

#[tokio::test(start_paused = true)]
async fn only_its_class_joins_homework_or_reads_its_tables() {
    let club = Club::open();
    let mut mari = club.pupil("Mari", "7B").await;
    let code = club.set_homework("dig 1 1 1 1h class 7B").await;
    mari.play(&[&code, "0 0"]).await;
    let tables = [format!("standings {code}"), "scores dig average class 7B".into()];
    for mut outsider in [club.member("Eve").await.0, club.pupil("Cem", "8A").await] {
        for line in tables.iter().chain([&format!("join {code}")]) {
            outsider.expect(line, CLASS_ONLY).await;
        }
    }
    club.skip(HOUR).await;
    for line in &tables {
        club.guest().expect(line, CLASS_ONLY).await;
        assert!(!mari.say(line).await.contains(CLASS_ONLY));
        assert!(!club.desk(line).await.contains(CLASS_ONLY));
    }
}

#[tokio::test(start_paused = true)]
async fn a_try_is_for_its_player_and_the_host_and_after_the_close_for_the_class() {
    let club = Club::open();
    let (mut mari, mut cem) = (club.pupil("Mari", "7B").await, club.pupil("Cem", "7B").await);
    let code = club.set_homework("dig 1 1 1 1h class 7B").await;
    let replay = format!("replay game {}", fact(&mari.play(&[&code, "0 0"]).await, "game id"));
    cem.play(&[&code, "menu", "yes"]).await;
    cem.expect(&replay, "secret").await;
    cem.say(&format!("standings {code}")).await;
    cem.expect("replay 1", "secret").await;
    mari.expect(&replay, "Replay of Mari").await;
    club.host().await.expect(&replay, "Replay of Mari").await;

    club.skip(HOUR).await;
    cem.expect(&replay, "Replay of Mari").await;
    club.guest().expect(&replay, "a pupil's").await;
}

#[tokio::test(start_paused = true)]
async fn a_pupils_history_is_for_the_pupil_and_the_host_but_a_top_ten_is_public() {
    let club = Club::open();
    let (mut mari, cem) = (club.pupil("Mari", "7B").await, club.pupil("Cem", "7B").await);
    let practice = fact(&mari.play(&["dig 1 1 at 0,0", "0 0"]).await, "game id");
    let top = fact(&mari.win(1).await, "game id");
    let history = format!("history #{}", mari.view_state().player);
    for mut other in [club.guest(), cem] {
        for line in [&history, "history mari"] {
            other.expect(line, "only for the pupil and the host").await;
        }
        for verb in ["replay", "review"] {
            other.expect(&format!("{verb} game {practice}"), "a pupil's").await;
        }
        other.expect("scores dig 1 1 1", "1. Mari").await;
        other.expect(&format!("replay game {top}"), "Replay of Mari").await;
    }
    mari.expect(&history, "unranked").await;
    assert_has(&club.desk(&history).await, &["unranked"]);
}

#[tokio::test(start_paused = true)]
async fn past_the_first_ten_a_table_names_a_pupil_only_to_their_class() {
    let club = Club::open();
    let code = club.set_homework("dig 1 1 1").await;
    let mut class = Vec::new();
    for letter in 'A'..='K' {
        let mut pupil = club.pupil(&format!("Kid {letter}"), "7B").await;
        pupil.play(&[&code, "0 0"]).await;
        pupil.win(1).await;
        class.push(pupil);
    }
    for table in ["scores dig 1 1 1 today".into(), format!("standings {code}")] {
        let mut stranger = club.guest();
        assert_has(&stranger.say(&table).await, &["10.  Kid J", "11.  (pupil)"]);
        assert!(!stranger.say("replay 11").await.contains("Kid K"));
        class[0].expect(&table, "11.  Kid K").await;
    }
    class[0].say("scores dig 1 1 1 today").await;
    class[0].expect("replay 11", "Replay of Kid K").await;
}

#[tokio::test(start_paused = true)]
async fn a_key_never_becomes_a_name_however_it_is_typed() {
    let folder = tempfile::tempdir().unwrap();
    let club = Club::in_folder(&folder, DAWN);
    // It has no digit, so nothing about its shape tells it from a name.
    let key = Key::read("KQXW-MTDF-HJRB").unwrap();
    let pupil =
        Pupil { name: Name::trusted("Mari"), full_name: None, key: key.hash(), is_program: false };
    club.enrol(Enrolment::Add(Class::trusted("7B"), vec![pupil])).await;
    club.crash().await;

    let mut guest = Club::in_folder(&folder, DAWN).guest();
    guest.win(1).await;
    for typed in
        ["kqxwmtdfhjrb", "kqxw mtdf hjrb", "key kq.xw.mtdfhjrb!", "ok kqxwmtdfhjrb", "7kq2m9xwtd4f"]
    {
        assert!(guest.say(typed).await.ends_with("your name> "), "{typed} is a name");
    }
    guest.expect("Matthew12345", "rank: 1").await;
    guest.expect("register kqxwmtdfhjrb", "looks like a key").await;
}

#[tokio::test(start_paused = true)]
async fn names_that_look_alike_are_one_name() {
    let club = Club::open();
    for name in ["Maria Oja", "Nia O'Dell", "Маша"] {
        club.member(name).await;
    }
    let mut guest = club.guest();
    for name in
        ["M\u{430}ria Oja", "\u{41c}aria Oja", "Maria 0ja", "Maria Oja.", "Nia O’Dell", "МАША"]
    {
        guest.expect(&format!("register {name}"), "has registered that name").await;
        guest.expect(&format!("name {name}"), "(guest)").await;
    }
    for name in ["\u{430}dmin", "H0st", "guest-\u{417}"] {
        guest.expect(&format!("register {name}"), "pass for").await;
    }
    guest.expect("history Nia O’Dell", "Nia O'Dell").await;
    for name in ["Maria Ojala", "Guest Star", "Mario Oja"] {
        club.member(name).await;
    }
}

#[tokio::test(start_paused = true)]
async fn a_pupil_whose_key_the_host_has_voided_is_told_so() {
    let club = Club::open();
    for is_erased in [false, true] {
        let key = club.add_pupil(&format!("Mari {is_erased}"), "7B").await;
        let (mut mari, _) = club.log_in(key).await;
        let (id, new) = (mari.view_state().player, club.hall().dice().roll(Key::random).hash());
        let reset = Enrolment::Reset(vec![(id, new)]);
        club.enrol(if is_erased { Enrolment::Forget(vec![id]) } else { reset }).await;
        assert_has(&mari.hear().await, &["Your key no longer works. Ask your teacher"]);
        mari.expect(&format!("login {key}"), "Your key no longer works").await;
    }
    club.guest().expect("login 7KQ2-M9XW-TD4F", "not the right key").await;
}
