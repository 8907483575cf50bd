//! What the screen shows of other players: a class's race, a duel that is watched, the host's rulings.

use super::*;
use crate::testing::TOKEN;

/// Opens a room on the screen, in which 30 pupils but not its opener finish two races.
async fn after_two_races(server: &Arc<Directory>) -> (Viewer, Vec<Other>) {
    let mut teacher = Viewer::new(server).await;
    teacher.press("name Teacher\rrace dig 1 2 2\r").await;
    let code = teacher.session.view_state().race.as_ref().unwrap().standings.code;
    let mut pupils = Vec::new();
    for number in 1..=30 {
        let mut pupil = Other::named(server, &format!("Pupil {number:02}")).await;
        pupil.say(&format!("join {code}")).await;
        pupils.push(pupil);
    }
    for start in ["start\r", "again\rstart\r"] {
        teacher.press(start).await;
        for pupil in &mut pupils {
            pupil.say("standings").await;
            pupil.dig_out().await;
            sleep(Duration::from_millis(10)).await;
        }
        teacher.press("end\r").await.wait().await;
    }
    (teacher, pupils)
}

#[tokio::test(start_paused = true)]
async fn the_leaders_stay_in_sight_of_a_racer_who_is_last() {
    let (teacher, _pupils) = after_two_races(&server()).await;
    let text = teacher.text();
    let counts = ["Pupil 01", "Pupil 03", "• "].map(|wanted| text.matches(wanted).count());
    assert_eq!(counts, [2, 2, 2], "{text}");
}

#[tokio::test(start_paused = true)]
async fn the_wall_shows_the_way_in_and_the_leaders_of_a_series_during_a_race() {
    let server = server();
    let (mut teacher, _pupils) = after_two_races(&server).await;
    teacher.press("again\rstart\r").await;
    let code = teacher.session.view_state().race.as_ref().unwrap().standings.code;
    let mut wall = Viewer::new(&server).await;
    wall.press(&format!("admin {TOKEN}\rwall\r")).await.see(&format!("join {code}"));
    wall.see("Overall points").see("Pupil 01 (");
}

#[tokio::test(start_paused = true)]
async fn a_spectator_is_told_who_has_won_a_duel() {
    let server = server();
    let mut ada = Viewer::new(&server).await;
    let mut eero = Other::named(&server, "Eero").await;
    let mut mari = Other::named(&server, "Mari").await;
    eero.say("duel Mari").await;
    mari.say("duel Eero").await;
    eero.say("who").await;
    ada.press("watch Eero\r").await.see("● Mari");
    mari.say("menu").await;
    if mari.0.view_state().prompt == crate::view::state::Prompt::Confirm {
        mari.say("yes").await;
    }
    eero.say("who").await;
    ada.wait().await.see("Eero has won");
}

#[tokio::test(start_paused = true)]
async fn the_scores_follow_the_hosts_rulings() {
    let server = server();
    let mut ada = Other::named(&server, "Ada").await;
    ada.say("dig 1 2 2").await;
    ada.dig_out().await;
    let mut host = Viewer::new(&server).await;
    host.press(&format!("admin {TOKEN}\rscores dig 1 2 2\r")).await.see("1 Ada");
    assert!(!host.press("remove 1\r").await.shows("Ada 2"), "{}", host.text());
    host.press("undo\r").await.see("1 Ada");
    assert!(!host.press("clear dig 1 2 2\ry").await.shows("1 Ada"), "{}", host.text());
}
