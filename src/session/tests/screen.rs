//! What a session gives only to the screen view.

use futures_util::FutureExt;

use super::*;
use crate::command::ListCommand;
use crate::game::Kind;
use crate::hall::{Doing, Lobby, News};
use crate::testing::invitation;
use crate::view::wall::Wall;

fn on_screen(club: &Club) -> TestSession {
    let mut session = club.guest();
    session.0.open_screen();
    session
}

/// Also returns the event that follows the lobby.
fn lobby(session: &mut TestSession) -> (Arc<Lobby>, Event) {
    let Answer::Whole(reply) = session.0.obey(Command::List(ListCommand::Lobby)) else {
        panic!("the lobby waits for something");
    };
    match &reply.events[..] {
        [.., Event::Watch(WatchEvent::Lobby(lobby)), next] => (lobby.clone(), next.clone()),
        events => panic!("no lobby in {events:?}"),
    }
}

async fn wall(session: &mut TestSession) -> Wall {
    let mut reply = session.0.say("wall").await;
    assert!(reply.shows_play());
    match reply.events.pop() {
        Some(Event::Watch(WatchEvent::Wall(wall))) => *wall,
        event => panic!("{event:?} is no wall"),
    }
}

fn is_woken(session: &TestSession) -> bool {
    session.0.caller.client.woken().now_or_never().is_some()
}

#[tokio::test(start_paused = true)]
async fn the_lobby_tells_who_plays_but_not_from_where() {
    let club = Club::open();
    let (mut ada, mut bob, mut fan) = (club.guest(), club.guest(), club.guest());
    ada.play(&["name Ada", "dig 8 8 10"]).await;
    bob.play(&["name Bob", "race hunt"]).await;
    fan.say("watch Ada").await;
    club.desk("announce Lunch").await;

    let (lobby, _) = lobby(&mut on_screen(&club));
    assert_eq!((lobby.here, lobby.races.len()), (4, 1));
    let [ada, bob] = &lobby.playing[..] else { panic!("{:?}", lobby.playing) };
    assert!(ada.who.name.as_str() == "Ada" && matches!(bob.doing, Doing::Racing { .. }));
    assert!(matches!(lobby.news[..], [News::Announcement { .. }, News::RaceOpen { .. }]));
    assert!(lobby.top_tens.iter().any(|top| top.kind == Kind::Hunt));
    assert!(!format!("{lobby:?}").contains(&peer(1).ip().to_string()));
}

#[tokio::test(start_paused = true)]
async fn all_share_one_lobby_of_at_most_sixty_for_half_a_second() {
    let club = Club::open();
    let (first, _) = lobby(&mut on_screen(&club));
    let mut crowd: Vec<TestSession> = (0..61).map(|_| club.guest()).collect();
    for player in &mut crowd {
        player.say("hunt").await;
    }
    assert!(Arc::ptr_eq(&first, &lobby(&mut on_screen(&club)).0));
    tokio::time::sleep(Duration::from_millis(500)).await;
    let (later, _) = lobby(&mut on_screen(&club));
    assert_eq!((later.here, later.playing.len()), (62, 60));
}

#[tokio::test(start_paused = true)]
async fn the_lobby_comes_with_the_players_own_offers() {
    let club = Club::open();
    let mut pupil = club.pupil("Ada", "7b").await;
    club.set_homework("dig 1 2 2 class 7b").await;
    let offers = |session: &mut TestSession| match lobby(session).1 {
        Event::Challenge(ChallengeEvent::Offers { challenges }) => challenges.len(),
        event => panic!("{event:?} has no offers"),
    };
    assert_eq!([offers(&mut pupil), offers(&mut club.guest())], [2, 1]);
}

#[tokio::test(start_paused = true)]
async fn the_lobby_and_the_wall_leave_a_question_standing() {
    let club = Club::open();
    let mut ada = on_screen(&club);
    ada.say("dig").await;
    let asked = ada.view_state().prompt;
    assert!(matches!(asked, Prompt::Size(_)));
    lobby(&mut ada);
    wall(&mut ada).await;
    assert_eq!(ada.view_state().prompt, asked);

    ada.win(1).await;
    lobby(&mut ada);
    let answer = ada.0.obey(Command::List(ListCommand::Wall));
    assert_eq!(ada.0.whole(answer).await.prompt, Prompt::Name);
}

#[tokio::test(start_paused = true)]
async fn wall_shows_the_wall_on_any_screen_and_stays_the_hosts_elsewhere() {
    let club = Club::open();
    club.guest().expect("wall", "Only the host").await;
    let mut host = club.host().await;
    host.expect("wall", "The wall shows").await;
    host.0.open_screen();
    host.expect("wall auto", "The wall shows").await;
    assert_eq!(wall(&mut host).await.invitation, invitation());

    let mut guest = on_screen(&club);
    guest.expect("wall scores", "Only the host").await;
    guest.say("lang et").await;
    assert_eq!(wall(&mut guest).await.lang.code(), "et");
}

#[tokio::test(start_paused = true)]
async fn the_walls_link_joins_its_race_until_that_is_locked() {
    let club = Club::open();
    let ((mut ada, _), mut projector) = (club.member("Ada").await, on_screen(&club));
    ada.play(&["dig 1 1 1", "0 0", "race hunt"]).await;
    let code = ada.view_state().race.as_ref().unwrap().standings.code;
    let long = "Lunch is ready. ".repeat(12);
    club.desk(&format!("announce {long}")).await;

    let open = wall(&mut projector).await;
    assert_eq!(open.link(), Some(format!("http://192.0.2.7:2324/?join={code}")));
    assert_has(&open.news[0], &[long.trim()]);
    assert_eq!(open.tables.slots[0][0].lines[0].name, "Ada");
    ada.say("lock").await;
    assert_eq!(wall(&mut projector).await.link(), invitation().web);
}

#[tokio::test(start_paused = true)]
async fn the_wall_has_the_board_of_a_chosen_duel() {
    let club = Club::open();
    let (mut ada, mut bob) = (club.guest(), club.guest());
    ada.play(&["name Ada", "duel"]).await;
    bob.say("duel").await;
    ada.hear().await;
    club.desk(&format!("wall {}", ada.view_state().duel.as_ref().unwrap().code)).await;
    let duel = wall(&mut on_screen(&club)).await.duel.unwrap();
    assert_eq!(duel.sides[0].name, "Ada");
    assert_eq!(Some(duel.seen), ada.view_state().board);
}

#[tokio::test(start_paused = true)]
async fn a_screens_pages_are_longer() {
    let club = Club::open();
    let _crowd: Vec<TestSession> = (0..60).map(|_| club.guest()).collect();
    let (mut ada, _) = club.member("Ada").await;
    for cols in 1..=17 {
        ada.win(cols).await;
    }
    let mut lengths = Vec::new();
    for line in
        ["who", "history", "scores all", "me", "view screen", "who", "history", "scores all", "me"]
    {
        lengths.extend(ada.0.say(line).await.events.iter().find_map(|event| match event {
            Event::Watch(WatchEvent::Who(list)) => Some(list.page.items.len()),
            Event::Score(ScoreEvent::History(history)) => Some(history.games.items.len()),
            Event::Score(ScoreEvent::Tables(page)) => Some(page.items.len()),
            Event::Score(ScoreEvent::Me(me)) => Some(me.tables.items.len()),
            _ => None,
        }));
    }
    assert_eq!(lengths, [16, 16, 16, 4, 50, 17, 17, 16]);
}

#[tokio::test(start_paused = true)]
async fn only_a_screen_is_woken_when_a_spectator_comes_or_goes() {
    let club = Club::open();
    let (mut ada, mut bob, mut fan) = (on_screen(&club), club.guest(), club.guest());
    ada.say("name Ada").await;
    bob.say("name Bob").await;
    for (line, watchers) in [("watch Ada", 1), ("watch Bob", 0)] {
        assert!(!is_woken(&ada));
        fan.expect(line, "Waiting for").await;
        assert!(is_woken(&ada) && !is_woken(&bob));
        ada.hear().await;
        assert_eq!(ada.view_state().watchers, watchers);
    }
    bob.say("").await;
    assert_eq!(bob.view_state().watchers, 1);
    bob.say("watch off").await;
    assert_eq!(bob.view_state().watchers, 0);
}

#[tokio::test(start_paused = true)]
async fn on_the_screen_a_lesson_is_followed_by_the_odds_before_its_move() {
    let club = Club::open();
    let mut ada = club.guest();
    ada.play(&["dig 1 4 at 0,1 0,3", "0 1", "0 3"]).await;
    assert_eq!(ada.0.say("review 2").await.events.len(), 1);
    ada.0.open_screen();
    let events = ada.0.say("review 2").await.events;
    let [Event::Coach(CoachEvent::Lesson(lesson)), Event::Coach(CoachEvent::Odds(board))] =
        &events[..]
    else {
        panic!("{events:?}");
    };
    assert_eq!((&*board.seen, board.seen.score()), (&lesson.before, 1));
    assert_eq!(board.odds.chances[0], Some(1.0 / 3.0));
    assert!(matches!(ada.0.say("review 3").await.events[..], [Event::Error(_)]));
}

#[tokio::test(start_paused = true)]
async fn a_duels_lesson_has_its_odds_too() {
    let club = Club::open();
    let (mut ada, mut bob) = (on_screen(&club), club.guest());
    ada.say("duel 1 3 1").await;
    bob.say("duel 1 3 1").await;
    for cell in ["0 0", "0 1", "0 2"] {
        ada.say(cell).await;
        bob.say(cell).await;
    }
    ada.hear().await;
    let events = ada.0.say("review 1").await.events;
    let [
        ..,
        Event::Coach(CoachEvent::DuelLesson { lesson, .. }),
        Event::Coach(CoachEvent::Odds(board)),
    ] = &events[..]
    else {
        panic!("{events:?}");
    };
    assert_eq!(*board.seen, lesson.before);
}
