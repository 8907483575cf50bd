//! Two classes with their homework, and a stranger who tries to read all about them.

use super::*;
use crate::paging::Page;
use crate::view::protocol::{GameStart, History};

impl ServerRun<'_> {
    pub(super) async fn add_the_classes(&mut self) {
        let classes = CLASSES.into_iter().flat_map(|class| [class, class]);
        for (person, class) in (0..PEOPLE).rev().zip(classes) {
            let name = format!("Kid {person} of {class}");
            let key = Some(self.club.add_pupil(&name, class).await);
            self.people[person] = Person { key, code: None, is_pupil: true };
            let id = self.club.hall().members.owner(&Name::trusted(&name)).unwrap();
            self.model.classes.insert(id, class);
        }
    }

    /// The host sets homework, or changes the last challenge.
    pub(super) async fn teach(&mut self) {
        let (class, last) = (*CLASSES.choose(self.dice).unwrap(), self.model.challenges.last());
        let tries = self.model.tries.iter().filter(|(_, code)| Some(code) == last);
        let tried = tries.map(|&(player, _)| player).min();
        let line = match (self.dice.random_range(0..8), last, tried) {
            (0..5, Some(code), Some(player)) => format!("give back {code} #{player}"),
            (5, Some(code), _) => {
                format!("{} {code}", ["close", "close", "withdraw"].choose(self.dice).unwrap())
            }
            (6, Some(code), _) => format!("extend {code} 40s"),
            _ => format!("challenge dig 2 2 2 90s class {class}"),
        };
        let (reply, _) =
            run_host_command(&self.club.0, (peer(2), Lang::English), &line, true).await;
        for event in reply.events {
            let kind = match event {
                Event::Challenge(ChallengeEvent::ChallengeCode(offer)) => {
                    self.model.challenges.push(offer.code);
                    self.model.homework.insert(offer.code, class);
                    "homework"
                }
                Event::Challenge(ChallengeEvent::TryGivenBack { code, name: _ }) => {
                    self.model.tries.remove(&(tried.unwrap(), code));
                    "a try given back"
                }
                _ => continue,
            };
            self.model.seen.push(kind);
        }
    }

    pub(super) async fn pry(&mut self) {
        let mut stranger = self.club.guest();
        self.model.players.insert(stranger.view_state().player);
        let last_game = self.club.hall().journal.game_ids.last();
        let mut lines = vec![format!("register Stranger {}", stranger.view_state().player)];
        lines.extend(CLASSES.map(|class| format!("scores dig 2 2 2 today class {class}")));
        lines.extend(["challenges", "scores dig 2 2 2 today"].map(String::from));
        let mut pupils = Vec::from_iter(self.model.classes.keys());
        pupils.sort();
        lines.extend(pupils.iter().map(|pupil| format!("history #{pupil}")));
        for code in self.model.challenges.iter().rev().take(3) {
            lines.push(format!("standings {code}"));
            lines.extend(self.model.homework.contains_key(code).then(|| format!("join {code}")));
        }
        lines.extend(
            (last_game.saturating_sub(12)..=last_game).map(|id| format!("replay game {id}")),
        );
        for line in lines {
            let reply = stranger.0.say(&line).await;
            reply.events.iter().for_each(|event| self.check_privacy(event, stranger.view_state()));
        }
    }

    pub(super) fn check_privacy(&mut self, event: &Event, view_state: &ViewState) {
        let Model { classes, homework, seen, .. } = &mut *self.model;
        let own = classes.get(&view_state.player);
        let is_open = |class: Option<&&str>| class.is_none() || class == own;
        match event {
            Event::Score(ScoreEvent::History(History { player, .. })) => {
                assert!(*player == view_state.player || !classes.contains_key(player), "{event:?}")
            }
            Event::Score(ScoreEvent::Ranking(page)) => {
                assert!(is_open(page.class.as_ref().map(Class::as_str).as_ref()), "{event:?}");
                let mut rows = page.rows.items.iter().filter(|row| row.rank > PLACES);
                assert!(rows.all(|row| is_open(classes.get(&row.player))), "{event:?}");
            }
            Event::Challenge(ChallengeEvent::Challenges(Page { items: offers, .. }))
            | Event::Challenge(ChallengeEvent::Offers { challenges: offers }) => {
                assert!(offers.iter().all(|it| is_open(homework.get(&it.code))), "{event:?}")
            }
            Event::Challenge(ChallengeEvent::ChallengeStandings(table)) => {
                assert!(is_open(homework.get(&table.offer.code)), "{event:?}")
            }
            Event::Game(GameEvent::Started(GameStart {
                stakes: Stakes::Challenge(code), ..
            })) => {
                assert!(is_open(homework.get(code)), "{event:?}")
            }
            // Only the replay's start is checked, since its game may leave a top ten meanwhile.
            Event::Watch(WatchEvent::ReplayKeys) => {
                let private = "SELECT player FROM record WHERE id = ? AND stakes != 'race'
                               AND rival IS NULL AND id NOT IN (SELECT game FROM tops)";
                let player = self.file.query_one(private, [view_state.game_id], |row| row.get(0));
                assert!(is_open(player.ok().and_then(|it| classes.get(&it))), "{view_state:?}");
            }
            Event::Error(CommandError::Player(PlayerError::PrivateHistory)) => {
                seen.push("a history refused")
            }
            Event::Error(CommandError::Player(PlayerError::ClassOnly)) => {
                seen.push("a class refused")
            }
            Event::Error(CommandError::Study(StudyError::PrivateGame)) => {
                seen.push("a game refused")
            }
            _ => {}
        }
    }
}
