use super::*;

const TABLE: &str = "scores dig 1 1 1";

async fn winner(club: &Club, name: &str) -> (TestSession, String) {
    let mut player = club.guest();
    player.say(&format!("name {name}")).await;
    let game = fact(&player.win(1).await, "game id");
    player.say("").await;
    (player, game)
}

fn news(club: &Club) -> String {
    let items = club.hall().news().since(&mut 0);
    Writer::collect(Lang::English, |writer| items.iter().for_each(|item| item.describe(writer)))
}

#[tokio::test(start_paused = true)]
async fn a_given_name_is_everywhere_and_its_player_cannot_change_it() {
    let club = Club::open();
    let (mut rude, _) = winner(&club, "Rude Word").await;
    let code = fact(&rude.say("race hunt").await, "race code");
    assert_has(&club.desk("rename rude word Mari Kask").await, &["Rude Word is now Mari Kask"]);
    assert_has(&rude.hear().await, &["The host has changed your name to Mari Kask"]);
    for line in ["name Rude Word", "name Other", "register Rude Word"] {
        rude.expect(line, "only the host can change it").await;
    }
    rude.say(&format!("join {code} Rude Word")).await;
    let mut shown = vec![news(&club)];
    rude.say("menu").await;
    assert_has(&rude.win(1).await, &["rank: 2"]);
    for line in [TABLE, "scores dig 1 1 1 today", "who", "history Mari Kask", "replay game 1"] {
        shown.push(rude.say(line).await);
    }
    assert!(
        shown.iter().all(|text| text.contains("Mari Kask") && !text.contains("Rude")),
        "{shown:#?}"
    );
    rude.expect("register", "The name Mari Kask is now yours").await;
}

#[tokio::test(start_paused = true)]
async fn a_rename_reaches_those_who_have_gone() {
    let club = Club::open();
    let (mut guest, _) = winner(&club, "Gone").await;
    guest.say("hunt").await;
    let code = guest.code();
    let ((mut member, key), pupil) = (club.member("Away").await, club.pupil("Tõnu", "7B").await);
    member.win(1).await;
    drop((guest, member, pupil));
    assert_has(&club.desk("rename Gone tonu").await, &["registered that name"]);
    club.desk("rename Gone First").await;
    club.desk("rename away Second").await;
    club.forget_the_absent().await;
    club.desk("rename Tõnu Tõnu K").await;
    assert_has(&club.desk(TABLE).await, &["1. First", "2. Second"]);
    assert_has(&club.log_in(key).await.1, &["Welcome back, Second."]);
    let mut heir = club.guest();
    heir.say(&format!("resume {code}")).await;
    assert_eq!(heir.view_state().name.as_str(), "First");
    club.guest().expect("register Away", "is now yours").await;
    club.guest().expect("register Tõnu K", "registered that name").await;
}

#[tokio::test(start_paused = true)]
async fn a_name_that_could_mean_two_players_changes_nothing() {
    let club = Club::open();
    let _here = (winner(&club, "Mari").await, winner(&club, "Mari Kask").await);
    assert_has(&club.desk("rename Mari Kask Tamm").await, &["Several players", "#1, #2"]);
    drop(winner(&club, "Mari").await);
    assert_has(&club.desk("remove player Mari").await, &["Several players", "#1, #3"]);
    assert_has(&club.desk("rename #2").await, &["Something is missing"]);
    assert_has(&club.desk("rename #9 Nobody").await, &["Nobody here"]);
    assert_has(&club.desk("rename #2 guest-1").await, &["pass for a guest"]);
    let _blocker = club.player("#3 Mari").await;
    assert_has(&club.desk("rename #3 Mari T").await, &["Mari is now Mari T"]);
}

#[tokio::test(start_paused = true)]
async fn a_removal_leaves_every_table_but_not_the_record_and_can_be_undone() {
    let club = Club::open();
    let (mut cheat, _) = club.member("Cheat").await;
    for _ in 0..12 {
        cheat.win(1).await;
    }
    let challenge = fact(&cheat.say("challenge dig 1 1 1").await, "challenge code");
    cheat.play(&[&format!("join {challenge}"), "0 0"]).await;
    let (_, honest) = winner(&club, "Honest").await;
    let lists = [
        TABLE,
        "scores dig 1 1 1 today",
        "scores dig 1 1 1 average",
        &format!("standings {challenge}"),
    ];
    let tables = async || {
        let mut tables = Vec::new();
        for line in lists {
            // Its heading names the opener.
            tables.push(club.desk(line).await.split_once('\n').unwrap().1.to_owned());
        }
        tables
    };
    let before = tables().await;
    assert!(before.iter().all(|table| table.contains("Cheat")), "{before:#?}");

    assert_has(&club.desk("remove player Cheat").await, &["Removed all results of Cheat"]);
    assert_has(&club.desk("remove player Cheat").await, &["removed already"]);
    let after = tables().await;
    assert!(after[0].contains("1. Honest") && !after.concat().contains("Cheat"), "{after:#?}");
    assert_has(&club.desk("history Cheat").await, &["Games of Cheat: 13", "removed"]);
    cheat.expect(&format!("join {challenge}"), "had your one try").await;

    let remove = format!("remove game {honest}");
    assert_has(&club.desk(&remove).await, &["Removed the result of Honest"]);
    assert_has(&club.desk(&remove).await, &["removed already"]);
    assert_has(&club.desk("undo 2").await, &["The results of Cheat are back"]);
    assert_has(&club.desk("undo 2").await, &["no such removal"]);
    assert_has(&club.desk("undo").await, &["The result of Honest is back"]);
    assert_eq!(tables().await, before);
    cheat.expect("undo", "cannot be taken back").await;
}

#[tokio::test(start_paused = true)]
async fn a_rank_counts_in_the_table_that_the_host_saw() {
    let club = Club::open();
    let (mut host, (_, first)) = (club.host().await, winner(&club, "Rude").await);
    let _innocent = winner(&club, "Innocent").await;
    host.play(&[TABLE, "scores hunt"]).await;
    club.desk(&format!("remove game {first}")).await;
    host.expect("remove 1 dig 1 1 1", "no result at that place").await;
    host.say("race dig 1 1 1").await;
    host.expect("remove 1", "no result at that place").await;
    assert_has(&club.desk("remove 1").await, &["Something is missing"]);
    assert_has(&club.desk(TABLE).await, &["1. Innocent"]);
}

#[tokio::test(start_paused = true)]
async fn a_kick_a_ban_and_a_removal_each_take_a_name_out_of_the_news() {
    for line in ["kick Rude", "ban Rude", "remove player Rude"] {
        let club = Club::open();
        let (mut rude, _) = club.player("Rude").await;
        rude.say("race hunt").await;
        assert_has(&news(&club), &["Rude opens a race"]);
        club.desk(line).await;
        assert_eq!(news(&club), "", "{line}");
    }
}

#[tokio::test(start_paused = true)]
async fn homework_is_listed_for_the_console_once_it_has_closed() {
    let club = Club::open();
    let mut pupil = club.pupil("Tõnu", "7B").await;
    let code = fact(&club.desk("challenge dig 1 1 1 1h class 7B").await, "challenge code");
    club.desk("challenge hunt 1h").await;
    club.desk("challenge hunt 3h class 7B").await;
    pupil.play(&[&format!("join {code}"), "0 0"]).await;
    club.skip(2 * 60 * 60).await;
    let now = club.hall().now();
    let closed = club.hall().store.read(move |database| database.closed_homework(9, now)).await;
    let closed = closed.unwrap().into_iter().map(|offer| (offer.code.to_string(), offer.players));
    assert_eq!(Vec::from_iter(closed), [(code, 1)]);
}

#[tokio::test(start_paused = true)]
async fn the_desk_is_in_no_list_takes_no_number_and_plays_nothing() {
    let club = Club::open();
    assert_has(&club.desk("who").await, &["Players here: 0"]);
    for line in ["dig 8 8 10", "register Ada", "key", "start", "quit", "yes", ""] {
        assert_has(&club.desk(line).await, &["works only in the game"]);
    }
    let code = fact(&club.desk("race dig 1 1 1").await, "race code");
    wait_seconds(30 * 60).await;
    let mut ada = club.guest();
    assert_eq!(ada.view_state().player, PlayerId(1));
    ada.expect(&format!("join {code}"), "The host runs this room").await;
    ada.expect("start", "Only the room's opener").await;
    club.desk(&format!("room {code} start")).await;
    assert_has(&ada.hear().await, &["The race is on"]);
}

#[tokio::test(start_paused = true)]
async fn a_kick_at_the_name_question_makes_no_news() {
    let club = Club::open();
    let (mut rude, _) = club.player("Rude").await;
    rude.say("dig 8 8 10").await;
    for cell in (0..64).map(|at| format!("{} {}", at / 8, at % 8)) {
        if rude.view_state().prompt == Prompt::Dig {
            rude.say(&cell).await;
        }
    }
    assert_eq!(rude.view_state().prompt, Prompt::Name);
    club.desk("kick Rude").await;
    assert_has(&rude.hear().await, &["kicked you"]);
    drop(rude);
    assert_eq!(news(&club), "");
}

#[tokio::test(start_paused = true)]
async fn a_players_removal_covers_a_game_in_progress_and_outlasts_an_older_ones_undoing() {
    let club = Club::open();
    let (mut foul, first) = winner(&club, "Foul").await;
    foul.say("dig 1 1 1").await;
    for line in [&format!("remove game {first}"), "remove player Foul", "undo 2"] {
        club.desk(line).await;
    }
    foul.say("0 0").await;
    assert_has(&club.desk(TABLE).await, &["No results yet"]);
    club.desk("undo").await;
    assert_has(&club.desk(TABLE).await, &["1. Foul", "2. Foul"]);
}

#[tokio::test(start_paused = true)]
async fn a_name_that_a_guest_had_before_its_owner_means_neither() {
    let club = Club::open();
    drop(winner(&club, "Rude").await);
    let _owner = club.member("Rude").await;
    assert_has(&club.desk("remove player Rude").await, &["Several players"]);
}

#[tokio::test(start_paused = true)]
async fn a_rank_counts_in_a_room_that_is_shown_from_afar() {
    let club = Club::open();
    let (mut host, _innocent, mut racer) =
        (club.host().await, winner(&club, "Innocent").await, club.guest());
    let code = fact(&racer.play(&["name Racer", "race dig 1 1 1"]).await, "race code");
    host.play(&[TABLE, &format!("room {code}")]).await;
    host.expect("remove 1", "no result at that place").await;
    racer.play(&["start", "0 0"]).await;
    host.play(&[TABLE, &format!("room {code}")]).await;
    host.expect("remove 1", "result of Racer").await;
}
