//! Tournaments, from the lobby to the list of champions.

use super::*;
use crate::game::{Board, Tile};
use crate::matches::race::Phase;
use crate::matches::tournament::{PairingState, Standings, Status};
use crate::view::wall::Wall;

/// Every cell is a treasure, so whoever digs first wins with two digs.
const QUICK: &str = "1 3 3";

struct Evening {
    club: Club,
    code: String,
    players: Vec<TestSession>,
    keys: Vec<Key>,
    /// All that each player has been told.
    told: Vec<String>,
}

impl Evening {
    /// The first player opens the room.
    async fn open(club: Club, words: &str, count: usize) -> Self {
        let mut this = Self {
            club,
            code: String::new(),
            players: Vec::new(),
            keys: Vec::new(),
            told: Vec::new(),
        };
        this.arrive().await;
        this.code = fact(&this.say(0, &format!("tournament {words}")).await, "tournament code");
        for _ in 1..count {
            this.join().await;
        }
        this
    }

    async fn started(words: &str, count: usize) -> Self {
        let mut this = Self::open(Club::open(), words, count).await;
        this.say(0, "start").await;
        this
    }

    async fn arrive(&mut self) -> usize {
        let (player, key) = self.club.member(&format!("Player {}", self.players.len())).await;
        self.players.push(player);
        self.keys.push(key);
        self.told.push(String::new());
        self.players.len() - 1
    }

    async fn join(&mut self) -> String {
        let player = self.arrive().await;
        self.say(player, &format!("join {}", self.code)).await
    }

    async fn say(&mut self, player: usize, line: &str) -> String {
        let reply = self.players[player].say(line).await;
        self.told[player] += &reply;
        self.hear().await;
        reply
    }

    async fn hear(&mut self) {
        for (player, told) in self.players.iter_mut().zip(&mut self.told) {
            *told += &player.hear().await;
        }
    }

    async fn wait(&mut self, seconds: u64) {
        wait_seconds(seconds).await;
        self.hear().await;
    }

    fn standings(&self) -> Arc<Standings> {
        self.club
            .hall()
            .rooms
            .find::<crate::matches::tournament::Tournament>(self.code.parse().unwrap())
            .unwrap()
            .public_view()
            .standings
    }

    fn with_prompt(&self, prompt: Prompt) -> Option<usize> {
        self.players.iter().position(|it| it.view_state().prompt == prompt)
    }

    async fn get_ready(&mut self) {
        for player in 0..self.players.len() {
            if self.players[player].view_state().prompt == Prompt::Tournament(Cue::Ready) {
                self.say(player, "ready").await;
            }
        }
    }

    async fn dig(&mut self, player: usize) {
        let seen = self.players[player].view_state().board.clone().unwrap();
        let Board::Field(field) = &seen.board else { panic!("no field") };
        let cell = field.grid().cells().find(|&cell| field.tile(cell).is_some_and(Tile::is_closed));
        self.say(player, &cell.unwrap().to_string()).await;
    }

    async fn play_round(&mut self) {
        self.get_ready().await;
        while let Some(player) = self.with_prompt(Prompt::Dig) {
            self.dig(player).await;
        }
    }

    async fn play_out(&mut self) {
        for _ in 0..500 {
            if self.standings().phase == Phase::Over {
                return;
            }
            self.play_round().await;
            self.wait(1).await;
        }
        panic!("the tournament does not end");
    }

    /// Puts a new guest in the player's place, so that their line drops.
    fn drop_line(&mut self, player: usize) {
        self.players[player] = self.club.guest();
    }

    async fn log_in(&mut self, player: usize) -> String {
        let (session, told) = self.club.log_in(self.keys[player]).await;
        self.players[player] = session;
        told
    }

    fn points(&self) -> Vec<u32> {
        self.standings().rows.iter().map(|row| row.points).collect()
    }

    async fn wall(&self) -> Wall {
        let hall = self.club.0.hall.clone();
        Wall::new(&hall, &*hall.clone().wall_snapshot().await, Lang::English)
    }
}

#[tokio::test(start_paused = true)]
async fn each_format_runs_from_the_start_to_a_champion_whom_all_are_told() {
    for (words, points) in
        [("knock-out", 4 + 3), ("swiss", 3 * 3), ("swiss rounds 2", 2 * 3), ("round robin", 10)]
    {
        let mut evening = Evening::started(&format!("{words} 3x3 3"), 5).await;
        evening.play_out().await;
        assert_eq!(evening.points().iter().sum::<u32>(), points, "{words}");
        let champion = evening.standings().champion().unwrap().name.to_string();
        for told in &evening.told {
            assert_eq!(told.matches(&format!("champion: {champion}\n")).count(), 1, "{told}");
            assert_eq!(told.matches("you meet").count(), told.matches("game id").count(), "{told}");
        }
        assert_eq!(evening.wall().await.card.unwrap().champion, Some(champion.clone()));
        let code = evening.code.clone();
        evening.club.desk(&format!("close {code}")).await;
        let mut guest = evening.club.guest();
        assert_has(
            &guest.say("champions").await,
            &[&code, "players: 5", &format!("1.  {champion}")],
        );
        assert_has(
            &guest.say(&format!("champions {}", code.to_lowercase())).await,
            &["5.  Player"],
        );
    }
}

#[tokio::test(start_paused = true)]
async fn a_round_starts_when_all_are_ready_or_after_twenty_seconds() {
    let mut evening = Evening::started(&format!("roundrobin {QUICK}"), 3).await;
    let paired = evening.with_prompt(Prompt::Tournament(Cue::Ready)).unwrap();
    assert_has(&evening.told[paired], &["Round 1 of 3: you meet Player", "Type `ready`"]);
    assert_has(&evening.say(paired, "0 0").await, &["in no duel"]);
    evening.say(paired, "ready").await;
    evening.wait(19).await;
    assert_eq!(evening.with_prompt(Prompt::Dig), None);
    evening.wait(2).await;
    let first = evening.with_prompt(Prompt::Dig).unwrap();
    assert!(
        evening.say(first, "ready").await.ends_with("dig (row, column)> "),
        "a late `ready` does harm"
    );
    evening.play_round().await;
    evening.get_ready().await;
    assert_eq!((evening.standings().round, evening.standings().starts_in), (2, None));
}

#[tokio::test(start_paused = true)]
async fn programs_are_always_ready_and_hear_each_result_before_their_next_duel() {
    let club = Club::open();
    let code = fact(&club.desk(&format!("tournament roundrobin {QUICK}")).await, "tournament code");
    let mut evening =
        Evening { club, code, players: Vec::new(), keys: Vec::new(), told: vec![String::new(); 4] };
    for number in 0..4 {
        evening.players.push(evening.club.member(&format!("bot Program {number}")).await.0);
        evening.say(number, &format!("join {}", evening.code)).await;
    }
    assert_has(&evening.say(0, "start").await, &["Only the room's opener"]);
    evening.club.desk(&format!("room {} start", evening.code)).await;
    evening.hear().await;
    while let Some(player) = evening.with_prompt(Prompt::Dig) {
        evening.dig(player).await;
    }
    for told in &evening.told {
        let steps = told.lines().map(|line| line.rsplit("> ").next().unwrap()).filter_map(|line| {
            ["Round ", "game id", "champion"].into_iter().find(|it| line.starts_with(it))
        });
        assert_eq!(
            Vec::from_iter(steps),
            ["Round ", "game id", "Round ", "game id", "Round ", "game id", "champion"],
            "{told}"
        );
    }
}

#[tokio::test(start_paused = true)]
async fn a_knockout_is_seeded_by_rating_and_the_top_seed_has_the_bye() {
    let club = Club::open();
    let mut evening = Evening::open(club, "knockout", 3).await;
    for player in [1, 2] {
        evening.say(player, "menu").await;
        evening.say(player, "duel").await;
    }
    let digger = evening.with_prompt(Prompt::Dig).unwrap();
    evening.dig(digger).await;
    evening.say(1, "menu").await;
    evening.say(1, "yes").await;
    for player in [1, 2] {
        evening.say(player, &format!("join {}", evening.code)).await;
    }
    evening.say(0, "start").await;
    let names =
        Vec::from_iter(evening.standings().rows.iter().map(|row| row.player.name.to_string()));
    assert_eq!(names, ["Player 2", "Player 0", "Player 1"]);
    assert_has(&evening.told[2], &["you have a bye"]);
}

#[tokio::test(start_paused = true)]
async fn whoever_is_away_loses_by_the_clock_and_plays_the_next_round() {
    let mut evening = Evening::started("swiss 9 9 41", 4).await;
    evening.drop_line(3);
    while evening.standings().round == 1 {
        evening.play_round().await;
        evening.wait(5).await;
    }
    assert!(evening.told.iter().any(|told| told.contains("Player 3 ran out of time")));
    assert_has(&evening.log_in(3).await, &["your time ran out", "Round 2 of 2: you meet"]);
    evening.play_out().await;
    assert_has(&evening.told[3], &["game id", "champion: "]);
}

#[tokio::test(start_paused = true)]
async fn a_guest_resumes_their_place_and_their_duel_by_its_code() {
    let mut evening = Evening::open(Club::open(), "knockout", 1).await;
    let mut guest = evening.club.guest();
    let code = fact(&guest.say(&format!("join {} Ada", evening.code)).await, "resume code");
    evening.say(0, "start").await;
    evening.wait(21).await;
    drop(guest);
    let mut back = evening.club.guest();
    back.expect(&format!("resume {code}"), "turn").await;
    evening.players.push(back);
    evening.told.push(String::new());
    evening.play_out().await;
    assert_has(&evening.told[1], &["game id", " of 2"]);
    assert!(evening.standings().rows.iter().any(|row| row.player.name.as_str() == "Ada"));
}

#[tokio::test(start_paused = true)]
async fn only_a_swiss_takes_a_latecomer_who_plays_from_the_next_round() {
    for format in ["knockout", "roundrobin"] {
        let mut evening = Evening::started(format, 3).await;
        assert_has(&evening.join().await, &[&format!("`watch {}`", evening.code)]);
    }
    let mut evening = Evening::started(&format!("swiss {QUICK}"), 4).await;
    assert_has(&evening.join().await, &["You are in"]);
    evening.play_round().await;
    let standings = evening.standings();
    assert_eq!((standings.round, standings.rounds, standings.pairings().count()), (2, 3, 3));
    evening.play_round().await;
    assert_has(&evening.join().await, &["takes no more players"]);
}

#[tokio::test(start_paused = true)]
async fn whoever_waits_is_shown_a_duel_of_players_who_allow_it() {
    let mut evening = Evening::started("knockout", 3).await;
    evening.get_ready().await;
    evening.wait(1).await;
    assert_has(&evening.told[0], &["While you wait: Player 2 against Player 1"]);
    evening.say(2, "mark 8 8").await;
    evening.dig(2).await;
    evening.wait(1).await;
    let seen = evening.players[0].view_state().board.clone().unwrap();
    assert!(
        *seen == seen.unmarked()
            && *seen != *evening.players[2].view_state().board.clone().unwrap()
    );
    let wall = evening.wall().await;
    assert_eq!((wall.duel.unwrap().seen, wall.rounds[0].pairings.len()), (seen, 2));

    evening.say(0, "stop").await;
    assert!(evening.players[0].view_state().board.is_none());
    evening.say(0, "watch").await;
    assert!(evening.players[0].view_state().board.is_some());
    evening.say(1, "watch off").await;
    evening.wait(1).await;
    assert!(evening.players[0].view_state().board.is_none() && evening.wall().await.duel.is_none());
}

#[tokio::test(start_paused = true)]
async fn leaving_asks_first_loses_the_duel_and_gives_later_opponents_a_walkover() {
    let mut evening = Evening::started(&format!("roundrobin {QUICK}"), 4).await;
    evening.get_ready().await;
    assert_has(&evening.say(3, "dig 8 8 10").await, &["leaves the tournament"]);
    evening.say(3, "yes").await;
    evening.say(3, "menu").await;
    evening.play_out().await;
    let last = evening.standings().rows[3].clone();
    assert_eq!(
        (last.player.name.as_str(), last.points, last.status),
        ("Player 3", 0, Status::Left)
    );
    assert_eq!(evening.points().iter().sum::<u32>(), 6);
}

#[tokio::test(start_paused = true)]
async fn resigning_loses_one_duel_and_outside_a_tournament_gives_up_as_menu_does() {
    let mut evening = Evening::started(&format!("swiss {QUICK} rounds 2"), 4).await;
    assert!(evening.say(0, "resign").await.contains("no duel now"));
    evening.get_ready().await;
    assert_eq!(fact(&evening.say(0, "resign").await, "result"), "lost");
    while let Some(player) = evening.with_prompt(Prompt::Dig) {
        evening.dig(player).await;
    }
    assert_eq!(evening.points().iter().sum::<u32>(), 2);
    evening.play_out().await;
    assert_eq!(evening.told[0].matches("result: ").count(), 2);

    evening.say(0, "dig 1 3 3").await;
    evening.say(0, "0 0").await;
    evening.say(0, "resign").await;
    assert_eq!(evening.with_prompt(Prompt::Confirm), Some(0));
    evening.say(0, "yes").await;
    assert_eq!(evening.with_prompt(Prompt::Menu), Some(0));
}

#[tokio::test(start_paused = true)]
async fn at_the_limit_whoever_leads_has_won_and_a_level_duel_goes_on() {
    let mut evening = Evening::open(Club::open(), "knockout 3 3 9", 2).await;
    evening.say(0, "limit 10s").await;
    evening.say(0, "start").await;
    evening.get_ready().await;
    evening.wait(15).await;
    let first = evening.with_prompt(Prompt::Dig).unwrap();
    evening.dig(first).await;
    assert_has(
        &evening.told[first],
        &["time is up, and you lead", &format!("champion: Player {first}")],
    );
}

#[tokio::test(start_paused = true)]
async fn the_openers_commands_work_as_in_a_race() {
    let mut evening = Evening::open(Club::open(), "swiss", 1).await;
    assert_has(&evening.say(0, "start").await, &["needs two players"]);
    evening.join().await;
    assert_has(&evening.say(1, "lock").await, &["Only the room's opener"]);
    evening.say(0, "lock").await;
    assert_has(&evening.join().await, &["locked"]);
    evening.say(0, "unlock").await;
    assert_has(&evening.say(0, "bot easy").await, &["bot-easy"]);
    evening.say(0, "kick Player 1").await;
    assert_has(&evening.told[1], &["put out"]);
    let join = format!("join {}", evening.code);
    assert_has(&evening.say(1, &join).await, &["were put out"]);
    evening.say(0, "kick bot-easy").await;
    evening.say(0, "admit Player 1").await;
    for player in [1, 2] {
        assert_has(&evening.say(player, &join).await, &["You are in"]);
    }
    evening.say(0, "watch").await;
    evening.say(0, "start").await;
    evening.get_ready().await;
    assert_eq!(evening.points().len(), 2);
    assert_has(&evening.say(0, "again").await, &["until the tournament is over"]);
    assert_has(&evening.say(0, "end").await, &["There is no champion"]);
    assert!(evening.players.iter().all(|it| it.view_state().board.is_none()));
    assert_has(&evening.say(0, "champions").await, &["No tournament"]);
    evening.say(0, "again").await;
    evening.say(0, "start").await;
    evening.play_out().await;
    assert_has(&evening.say(0, "champions").await, &["Swiss, players: 2"]);
}

#[tokio::test(start_paused = true)]
async fn a_round_robin_is_full_at_thirty_two_unless_one_of_them_is_away() {
    let mut evening = Evening::open(Club::open(), "roundrobin", 32).await;
    assert_has(&evening.join().await, &["full"]);
    evening.drop_line(7);
    assert_has(&evening.join().await, &["You are in"]);
    assert_eq!(evening.points().len(), 32);
}

#[tokio::test(start_paused = true)]
async fn a_crash_in_any_round_and_a_nights_pause_lose_and_repeat_no_duel() {
    let folder = tempfile::tempdir().unwrap();
    let mut evening = Evening::open(Club::in_folder(&folder, DAWN), "swiss 2 3 3", 6).await;
    evening.say(0, "start").await;
    let mut crashes = 0;
    while evening.standings().phase.is_running() {
        evening.get_ready().await;
        for _ in 0..2 {
            if let Some(player) = evening.with_prompt(Prompt::Dig) {
                evening.dig(player).await;
            }
        }
        evening.wait(1).await;
        evening.club.crash().await;
        let before = evening.standings();
        evening.club = Club::in_folder(&folder, DAWN);
        evening.club.skip(10 * HOUR * u64::from(crashes == 1) + 100).await;
        assert_eq!(evening.standings().bracket, before.bracket);
        for player in 0..6 {
            evening.log_in(player).await;
        }
        crashes += 1;
    }
    assert!(crashes > 6 && evening.standings().pairings().all(|it| it.state == PairingState::Over));
    assert_eq!(evening.points().iter().sum::<u32>(), 9);
    let file = rusqlite::Connection::open(data_file(folder.path())).unwrap();
    let counts = "SELECT (SELECT count(*) FROM record WHERE result = 'won'), (SELECT count(*) FROM record), (SELECT count(*) FROM finals)";
    assert_eq!(file.query_one(counts, [], |row| row.try_into()), Ok((9, 18, 1)));
}

#[tokio::test(start_paused = true)]
async fn the_hosts_rulings_reach_the_room_and_the_list_of_champions() {
    let mut evening = Evening::started(&format!("knockout {QUICK}"), 2).await;
    evening.play_out().await;
    let (club, code) = (evening.club.clone(), evening.code.clone());
    let champion = evening.standings().champion().unwrap().id;
    let shown = async || {
        format!("{}{}", club.desk("champions").await, club.desk(&format!("room {code}")).await)
    };
    club.desk(&format!("rename #{champion} Polite")).await;
    assert_has(&shown().await, &["Polite     1 point  champion", "Polite is the champion"]);
    club.desk(&format!("remove player #{champion}")).await;
    assert!(!shown().await.contains("Polite") && !shown().await.contains("champion\n"));
    club.desk("undo").await;
    assert_has(&shown().await, &["Polite     1 point  champion"]);
    club.enrol(Enrolment::Forget(vec![champion])).await;
    assert!(!shown().await.contains("Polite"));
}

#[tokio::test(start_paused = true)]
async fn only_the_hosts_tournaments_are_rated_since_an_opener_can_decide_a_duel() {
    let mut evening = Evening::started("knockout", 2).await;
    evening.get_ready().await;
    evening.say(0, "kick Player 1").await;
    assert!(
        evening.told[0].contains("game id") && !evening.told[0].contains("rating"),
        "{}",
        evening.told[0]
    );

    evening.code = fact(&evening.club.desk("tournament knockout").await, "tournament code");
    for player in [0, 1] {
        evening.say(player, &format!("join {}", evening.code)).await;
    }
    evening.club.desk(&format!("room {} start", evening.code)).await;
    evening.play_out().await;
    assert_has(&evening.told[1], &["rating: "]);
}

#[tokio::test(start_paused = true)]
async fn hiding_the_winner_crowns_nobody_else_and_can_be_undone() {
    let mut evening = Evening::started(&format!("knockout {QUICK}"), 4).await;
    evening.play_round().await;
    let final_duel = evening.standings().pairings().next().unwrap().clone();
    let winner = &final_duel.players[0];
    evening.club.desk(&format!("remove player #{}", winner.id)).await;
    evening.play_out().await;
    assert!(evening.standings().champion().is_none());
    assert!(!evening.club.desk("champions").await.contains(winner.name.as_str()));
    evening.club.desk("undo").await;
    assert_eq!(evening.standings().champion(), Some(winner));
    assert_has(
        &evening.club.desk("champions").await,
        &[&format!("1.  {}  2 points  champion", winner.name)],
    );

    evening.club.desk(&format!("room {} kick #{}", evening.code, winner.id)).await;
    let standings = evening.standings();
    assert_eq!((standings.champion(), standings.rows[0].place), (None, 2));
}

#[tokio::test(start_paused = true)]
async fn a_removed_opener_is_not_named_and_a_champion_cannot_change_the_name_on_the_wall() {
    let mut evening = Evening::open(Club::open(), &format!("knockout {QUICK}"), 1).await;
    evening.club.desk("remove player Player 0").await;
    assert!(!evening.club.desk(&format!("room {}", evening.code)).await.contains("Player 0"));
    evening.players.push(evening.club.guest());
    evening.told.push(String::new());
    evening.say(1, &format!("join {} Ada", evening.code)).await;
    evening.say(0, "start").await;
    evening.play_out().await;
    evening.say(1, "name Rude").await;
    assert_eq!(evening.wall().await.card.unwrap().champion.unwrap(), "Ada");
    evening.say(0, "again").await;
    assert_has(&evening.say(0, "again").await, &["Rude"]);
}

#[tokio::test(start_paused = true)]
async fn a_walkover_is_told_and_a_final_that_both_have_left_has_no_champion() {
    let mut evening = Evening::started(&format!("knockout {QUICK}"), 4).await;
    for line in ["menu", "yes"] {
        evening.say(3, line).await;
    }
    evening.play_round().await;
    assert_has(&evening.told[0], &["Your opponent has left, so you win"]);
    for (player, line) in [(0, "menu"), (0, "yes"), (2, "menu"), (2, "yes")] {
        evening.say(player, line).await;
    }
    assert_has(&evening.told[1], &["There is no champion"]);
}

#[tokio::test(start_paused = true)]
async fn a_tie_for_the_first_place_is_explained() {
    let mut evening = Evening::started(&format!("roundrobin {QUICK}"), 3).await;
    evening.play_out().await;
    assert_eq!(evening.points(), [1, 1, 1]);
    assert_has(&evening.told[0], &["Equal points"]);
    assert!(evening.wall().await.card.unwrap().caption.contains("Equal points"));
}

#[tokio::test(start_paused = true)]
async fn a_bad_request_is_told_what_is_wrong() {
    let mut guest = Club::open().guest();
    for (line, wanted) in [
        ("tournament", "knockout|swiss|roundrobin"),
        ("tournament cup", "cup"),
        ("tournament swiss 4 4 4", "odd"),
        ("tournament swiss rounds 0", "from 1 to 20"),
        ("tournament swiss rounds 300", "from 1 to 20"),
        ("tournament knockout rounds 3", "Only a Swiss"),
        ("ready", "not in a race or a tournament"),
        ("champions KQTM", "No tournament or series with that code"),
        ("Turniir šveitsi 7x7, 11, 3 vooru", "tournament code"),
    ] {
        guest.expect(line, wanted).await;
    }
}
