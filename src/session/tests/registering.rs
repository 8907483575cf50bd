use super::*;

#[tokio::test(start_paused = true)]
async fn a_name_is_owned_whatever_its_case_and_accents_and_a_guest_gets_a_suffix() {
    let club = Club::open();
    let (mut early, mut late) = (club.guest(), club.guest());
    early.expect("name isik", "You are now isik.").await;
    let (_owner, key) = club.member("Işık").await;

    for name in ["IŞIK", "isik", "İşik", "Is\u{327}ık", "Ｉşık"] {
        late.expect(&format!("register {name}"), "Somebody has registered").await;
    }
    assert_has(&late.say("name ISIK").await, &["`login`", "You are now ISIK (guest)."]);
    wait_seconds(1).await;
    assert_eq!(early.0.caller.client.take_notices(), [crate::hall::Notice::Look]);
    assert_has(&early.hear().await, &["you are isik (guest)"]);
    early.expect("register", "Somebody has registered").await;
    late.expect("watch isik", "You are watching Işık.").await;

    club.forget_the_absent().await;
    let (mut owner, _) = club.log_in(key).await;
    assert!(owner.view_state().is_registered);
    owner.expect("register Other", "registered already").await;
}

#[tokio::test(start_paused = true)]
async fn nobody_passes_for_a_bot_the_host_or_another_guests_number() {
    let club = Club::open();
    let (mut guest, _other) = (club.guest(), club.guest());
    for name in ["guest-2", "GUEST 2", "guest–2", "bot-hard", "Bot hard 2", "[bot] Ada", "Host"] {
        guest.expect(&format!("name {name}"), &format!("You are now {name} (guest).")).await;
        guest.expect(&format!("register {name}"), "would pass for").await;
    }
    guest.expect("register Ada (guest)", "would pass for").await;
    guest.expect("register Ada (you)", "would pass for").await;
    guest.expect("name guest-1", "You are now guest-1.").await;
    guest.expect("register", "Something is missing").await;
    guest.expect("register Robot Rock", "The name Robot Rock is now yours").await;
}

#[tokio::test(start_paused = true)]
async fn a_members_results_follow_their_name_and_the_old_one_is_freed() {
    let club = Club::open();
    let (mut ada, _) = club.member("Ada").await;
    let won = ada.win(1).await;
    assert_has(&won, &["rank: 1", "play again?"]);
    assert!(!won.contains("register"));

    ada.expect("name Bea", "You are now Bea.").await;
    for list in ["scores", "scores today"] {
        ada.expect(list, "1. ").await;
        assert!(!ada.expect(list, "Bea").await.contains("Ada"));
    }
    drop(ada);
    let (mut other, _) = club.member("Ada").await;
    other.expect("name bea", "Somebody has registered").await;
    other.expect("history BEA", "Games of Bea: 1").await;
    other.expect("replay game 1", "Replay of Bea").await;
}

#[tokio::test(start_paused = true)]
async fn a_guest_is_told_once_how_to_keep_the_name_and_may_do_so_at_the_question() {
    let club = Club::open();
    let (mut ada, mut bob) = (club.guest(), club.guest());
    assert!(!ada.win(1).await.contains("register"));
    assert_has(&ada.say("Ada").await, &["keep the name Ada", "play again?"]);
    ada.win(1).await;
    assert!(!ada.say("").await.contains("register"));

    bob.win(1).await;
    assert_has(&bob.say("register Bob").await, &["key: ", "rank: 3", "3. Bob", "play again?"]);
}

#[tokio::test(start_paused = true)]
async fn a_member_has_no_resume_code_and_one_that_was_told_stops_working() {
    let club = Club::open();
    let (mut ada, mut thief) = (club.guest(), club.guest());
    for (start, then) in [("hunt", "register Ada"), ("race hunt", "register Bea")] {
        ada.play(&["logout", start]).await;
        let code = ada.code();
        assert!(!ada.expect(then, "is now yours").await.contains("resume code"));
        assert_eq!(ada.view_state().resume_code, None);
        thief.expect(&format!("resume {code}"), "No game has that resume code").await;
    }

    thief.play(&["name Eve", "hunt"]).await;
    ada.play(&[&format!("resume {}", thief.code()), "yes"]).await;
    assert_eq!((ada.view_state().name.as_str(), ada.view_state().prompt), ("Bea", Prompt::Step));
    assert!(!in_words(&ada.0.dismiss(Farewell::Idle).await).contains("resume code"));
}

#[tokio::test(start_paused = true)]
async fn a_program_is_in_no_peoples_table_not_even_with_what_it_won_as_a_guest() {
    let club = Club::open();
    let mut bot = club.guest();
    bot.win(1).await;
    bot.play(&["Deep", "register bot Deep Digger"]).await;
    for _ in 0..12 {
        assert!(!bot.win(1).await.contains("rank: "));
    }
    bot.expect("scores", "No results yet").await;
    bot.expect("scores today", "No results yet").await;
    assert!(!bot.say("scores average").await.contains("Deep"));
    bot.expect("scores bots", "1.  Deep Digger (you)  1.0").await;
}

#[tokio::test(start_paused = true)]
async fn a_class_members_name_is_the_hosts_to_change() {
    let club = Club::open();
    let (mut pupil, mut opener) = (club.pupil("Jüri", "7B").await, club.guest());
    pupil.expect("name Rude", "only the host").await;
    let room = fact(&opener.say("race hunt").await, "race code");
    pupil.expect(&format!("join {room} Rude"), "You are in").await;
    assert_eq!(pupil.view_state().name.as_str(), "Jüri");
}
