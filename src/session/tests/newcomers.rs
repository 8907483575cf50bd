//! What people type before they have read the help, and where they are led from there.

use super::*;

const DIG: &str = "dig 3 3 at 0,0 2,2";

#[tokio::test(start_paused = true)]
async fn flag_marks_a_cell() {
    for line in ["flag 0 1", "lipp 0 1", "bayrak 0 1"] {
        assert_has(&Club::open().guest().play(&[DIG, line]).await, &["Marked 0,1"]);
    }
}

#[tokio::test(start_paused = true)]
async fn give_up_leaves_as_menu_does() {
    let mut ada = Club::open().guest();
    for line in ["give up", "loobu", "anna alla", "pes et"] {
        assert_has(&ada.play(&["dig 1 2 2", "0 0", line]).await, &["would abandon"]);
        ada.expect("yes", "menu> ").await;
    }
    ada.expect("give back", "give back KQTMXF Ada").await;
}

#[tokio::test(start_paused = true)]
async fn rules_are_those_of_the_present_or_last_game() {
    let mut ada = Club::open().guest();
    for (lines, help) in [
        (&["rules"][..], "help dig"),
        (&["rules hunt"], "help hunt"),
        (&["hotcold seed 1", "reeglid"], "help hotcold"),
        (&["hunt", "menu", "kurallar"], "help hunt"),
        (&["race championship", "rules"], "help championship"),
        (&["duel", "rules"], "help duel"),
    ] {
        assert_eq!(ada.play(lines).await, ada.say(help).await, "{lines:?}");
    }
}

#[tokio::test(start_paused = true)]
async fn rules_leave_a_question_standing() {
    let mut ada = Club::open().guest();
    assert_has(&ada.play(&["dig", "rules"]).await, &["Find every treasure", "Enter takes"]);
    ada.win(1).await;
    assert_has(&ada.say("rules").await, &["Find every treasure", "your name> "]);
}

#[tokio::test(start_paused = true)]
async fn a_cell_with_a_letter_is_answered_with_how_a_cell_is_written() {
    let mut ada = Club::open().guest();
    ada.expect("a1", "Unknown command").await;
    ada.say(DIG).await;
    for line in ["a1", "b 3", "C,10"] {
        ada.expect(line, "a row and a column, like `0 2`").await;
    }
    ada.expect("m 3", "mark 3 4").await;
    ada.say("view json").await;
    ada.expect("a1", "Unknown command").await;
}

#[tokio::test(start_paused = true)]
async fn a_players_undo_leads_to_retry_under_the_code_that_programs_know() {
    let mut ada = Club::open().guest();
    ada.play(&[DIG, "0 0"]).await;
    let reply = ada.0.say("undo").await;
    assert_has(&in_words(&reply), &["cannot be taken back", "`retry"]);
    assert!(matches!(&reply.events[..], [Event::Error(error)] if error.code() == "host_only"));
}

#[tokio::test(start_paused = true)]
async fn an_empty_table_leads_to_those_that_have_results() {
    let mut ada = Club::open().guest();
    assert!(!ada.say("scores hunt").await.contains("scores all"));
    ada.win(1).await;
    assert!(!ada.play(&["Ada", "scores"]).await.contains("scores all"));
    assert_has(&ada.play(&["hunt", "scores"]).await, &["No results yet", "`scores all`"]);
}

#[tokio::test(start_paused = true)]
async fn the_size_question_shows_its_way_back() {
    let mut ada = Club::open().guest();
    let (reply, mut text) = (ada.0.say("1").await, String::new());
    crate::view::write_lines(&reply, ada.view_state().preferences, &mut text);
    assert_eq!(text, "`no` goes back.\nrows, columns, treasures (Enter takes 8 8 10)> ");
    ada.expect("no", "menu> ").await;
}

#[tokio::test(start_paused = true)]
async fn a_game_that_is_given_up_offers_its_review_if_it_has_one() {
    const OFFER: &str = "`review`";
    let (mut ada, _) = Club::open().member("Ada").await;
    assert_has(&ada.play(&[DIG, "0 0", "menu"]).await, &[OFFER]);
    ada.expect("review", "Review of dig 3x3").await;
    for lines in [
        &["menu"][..],
        &["retry 1", "0 1", "menu"],
        &[DIG, "menu"],
        &[DIG, "0 0", "2 2", "menu"],
        &["daily", "0 0", "w", "menu", "yes"],
    ] {
        let told = ada.play(lines).await;
        assert!(told.ends_with("menu> ") && !told.contains(OFFER), "{lines:?}: {told}");
    }
}

#[tokio::test(start_paused = true)]
async fn a_duel_that_is_given_up_offers_its_review() {
    let club = Club::open();
    let (mut ada, mut cem) = (club.guest(), club.guest());
    ada.say("duel").await;
    cem.say("duel").await;
    // Only one of them is to move.
    ada.say("0 0").await;
    cem.say("0 0").await;
    assert_has(&ada.play(&["menu", "yes"]).await, &["`review`"]);
    ada.expect("review", "Review of duel").await;
}
