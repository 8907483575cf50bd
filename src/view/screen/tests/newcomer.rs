//! All that a newcomer wants to do, without a command: once by keys, and once by the mouse.

use super::*;
use crate::game::{Board, Direction, Move};
use crate::view::state::Prompt;

#[derive(Clone, Copy, PartialEq)]
enum Hand {
    Keys,
    Mouse,
}

struct Newcomer(Viewer, Hand);

impl Newcomer {
    /// Picks the row that has this text.
    async fn choose(&mut self, row: &str) -> &mut Viewer {
        if self.1 == Hand::Mouse {
            return self.0.click(row).await;
        }
        let is_selected = |viewer: &Viewer| {
            let selected =
                |line: &String| Some(line.split_once('▸')?.1.split('│').next()?.to_owned());
            viewer.lines().iter().filter_map(selected).any(|it| it.contains(row))
        };
        self.0.press_at_once(&UP.repeat(20)).await;
        for _ in 0..20 {
            if is_selected(&self.0) {
                return self.0.press(ENTER).await;
            }
            self.0.press_at_once(DOWN).await;
        }
        panic!("no way to {row:?} on:\n{}", self.0.text());
    }

    async fn open_tab(&mut self, name: &str, heading: &str) {
        if self.1 == Hand::Mouse {
            let x = self.0.lines()[0].chars().count()
                - self.0.lines()[0].split_once(name).unwrap().1.chars().count();
            self.0.press(&click_at((x - 1, 0))).await;
        }
        for _ in 0..6 {
            if self.1 == Hand::Keys && !self.0.shows(heading) {
                self.0.press(TAB).await;
            }
        }
        self.0.see(heading);
    }

    /// Presses a key, or clicks its name in the key bar.
    async fn use_key(&mut self, key: &str, name: &str) -> &mut Viewer {
        if self.1 == Hand::Mouse { self.0.click(name).await } else { self.0.press(key).await }
    }

    async fn dig(&mut self, cell: Cell) -> &mut Viewer {
        if self.1 == Hand::Mouse {
            return self.0.press(&click_at(self.0.place_of(cell))).await;
        }
        let way = [
            UP.repeat(11),
            LEFT.repeat(11),
            DOWN.repeat(cell.row.into()),
            RIGHT.repeat(cell.col.into()),
        ];
        self.0.press(&(way.concat() + " ")).await
    }

    async fn dig_out(&mut self) {
        let grid = self.0.session.view_state().board.as_ref().unwrap().grid();
        for cell in grid.cells() {
            let seen = self.0.session.view_state().board.as_ref().unwrap();
            if seen.ending().is_none() && seen.grid() == grid {
                self.dig(cell).await;
            }
        }
    }

    async fn step(&mut self, to: Direction) -> &mut Viewer {
        if self.1 == Hand::Keys {
            return self.0.press([UP, DOWN, LEFT, RIGHT][to as usize]).await;
        }
        let seen = self.0.session.view_state().board.clone().unwrap();
        self.0.press(&click_at(self.0.place_of(seen.cell_of(Move::Step(to)).unwrap()))).await
    }

    async fn leave(&mut self) {
        self.use_key(ESC, "Esc").await;
        self.choose("Leave").await;
        if self.0.session.view_state().prompt == Prompt::Confirm {
            self.choose("Yes").await;
        }
        self.0.see("Together");
    }
}

impl Viewer {
    fn closed_cell(&self) -> Cell {
        let seen = self.session.view_state().board.as_ref().unwrap();
        let Board::Field(field) = &seen.board else { panic!("a hunt has no closed cell") };
        seen.grid().cells().find(|&cell| field.tile(cell).unwrap().is_closed()).unwrap()
    }
}

async fn does_everything(hand: Hand) {
    let server = server();
    let mut ada = Newcomer(Viewer::new(&server).await, hand);
    let mut eero = Other::named(&server, "Eero").await;

    ada.choose("8x8, 10").await.see("Digs 0");
    ada.dig_out().await;
    ada.0.see("You made the top ten!").press("Ada").await;
    ada.choose("Save").await.see("Number 1 on the leaderboard.");
    ada.choose("Menu").await;
    ada.choose("2  hotcold").await.see("hotcold 10x10, 5 · ranked");
    ada.dig(Cell::new(4, 4)).await.see("Digs 1");
    ada.leave().await;
    ada.0.see("Review the game that you gave up");
    ada.choose("five boards").await;
    ada.choose("2 hotcold").await.see("1/5");
    ada.dig_out().await;
    ada.0.see("2/5").see("Last round");
    ada.leave().await;
    ada.choose("five diamonds").await;
    ada.step(Direction::Down).await.see("Steps 1");
    ada.leave().await;
    ada.choose("two by turns").await;
    ada.choose("Bot: Easy").await.see("bot-easy");
    ada.leave().await;

    let room = eero.open_race("dig 3 3 9").await;
    ada.0.wait().await;
    ada.choose(&format!("Race {room}")).await;
    ada.choose("Join").await.see("Waiting for Eero");
    eero.say("start").await;
    ada.0.wait().await;
    ada.dig_out().await;
    eero.say("end").await;
    ada.0.wait().await.see("Place 1 of 2");
    ada.choose("Leave").await;

    for line in ["menu", "hotcold seed 1", "3 3"] {
        eero.say(line).await;
    }
    ada.open_tab("Players", "Players here").await;
    ada.choose("Eero").await;
    ada.choose("Watch").await.see("Watching · hotcold 10x10, 5 · Eero").see("Digs 1");
    ada.use_key(ESC, "Esc").await;
    ada.choose("Eero").await;
    ada.choose("Duel").await.see("Waiting for Eero to accept");
    eero.say("duel Ada").await;
    ada.0.wait().await.see("● Eero");
    ada.leave().await;

    ada.open_tab("Challenges", "One secret board").await;
    ada.choose("Today's board").await;
    ada.choose("Register, and play").await;
    ada.choose("Keep the name Ada").await.see("key: ");
    ada.choose("Close").await.see("· challenge");
    ada.leave().await;

    ada.open_tab("Scores", "Tables with results").await;
    ada.choose("dig 8x8, 10").await.see("1 Ada");
    match hand {
        Hand::Keys => ada.0.press(&[LEFT, RIGHT].concat()).await,
        Hand::Mouse => ada.0.click("Today").await,
    };
    ada.0.see("Each player's best of the day").see("1 Ada");

    ada.open_tab("Me", "Your games").await;
    ada.choose("42  won").await;
    ada.choose("Review").await.see("The board before move");
    ada.use_key(ENTER, "Enter").await.see("Second try");
    ada.0.press(ENTER).await.see("Space digs");
    let cell = ada.0.closed_cell();
    ada.dig(cell).await.see("Your new choice");
}

#[tokio::test(start_paused = true)]
async fn arrows_enter_esc_tab_and_space_are_enough() {
    does_everything(Hand::Keys).await;
}

#[tokio::test(start_paused = true)]
async fn the_mouse_is_enough() {
    does_everything(Hand::Mouse).await;
}

#[tokio::test(start_paused = true)]
async fn an_opener_runs_a_room_from_its_buttons() {
    let server = server();
    let mut ada = Newcomer(Viewer::new(&server).await, Hand::Keys);
    let mut eero = Other::named(&server, "Eero").await;
    ada.open_tab("Together", "Open a race").await;
    ada.choose("Open a race")
        .await
        .press(&[DOWN, LEFT, LEFT, ENTER].concat())
        .await
        .see("dig 6x8, 10");
    let room = ada.0.session.view_state().race.as_ref().unwrap().standings.code;
    eero.say(&format!("join {room}")).await;
    ada.choose("Add a bot").await;
    ada.choose("Hard").await.see("[bot] hard");
    ada.choose("Eero").await;
    ada.choose("Put Eero out").await;
    ada.choose("Yes").await.see("Racers: 2");
    ada.choose("Let back in: Eero").await;
    ada.choose("Time limit").await.see("‹ 15:00 ›");
    ada.choose("Lock").await.see("locked");
    ada.choose("Start the race").await.see("Time left 15:00").press(ESC).await;
    ada.choose("End the race").await;
    ada.choose("Yes").await.see("Final standings");
}

#[tokio::test(start_paused = true)]
async fn the_selection_stays_with_its_player_when_others_leave() {
    let server = server();
    let eero = Other::named(&server, "Eero").await;
    let _mari = Other::named(&server, "Mari").await;
    let mut ada = Viewer::new(&server).await;
    ada.press("who\r").await.press(DOWN).await.see("▸ Mari");
    drop(eero);
    ada.wait().await.see("Players here: 2").see("▸ Mari");
}

#[tokio::test(start_paused = true)]
async fn esc_never_gives_a_game_up() {
    let mut ada = Viewer::new(&server()).await;
    ada.press("hotcold 10 10 5\r4 4\r").await;
    for keys in [ESC, ESC, ESC, ENTER, "who\r", ESC, "menu\r", ESC, "menu\r", ENTER] {
        ada.press(keys).await;
    }
    ada.see("Digs 1").see("ranked");
}

#[tokio::test(start_paused = true)]
async fn a_replay_plays_by_itself_and_leads_back_to_its_list() {
    let mut ada = Viewer::new(&server()).await;
    ada.press("name Ada\rdig 1 3 3\r").await.dig_out().await.press(ENTER).await.press(ESC).await;
    ada.press("scores\r").await.press(&[DOWN, DOWN, ENTER, DOWN, ENTER].concat()).await.see("0/3");
    ada.press(" ").await.see("1/3").wait().await.wait().await.see("3/3").see("Space play");
    ada.press(ESC).await.see("▸ 1 Ada");
}

#[tokio::test(start_paused = true)]
async fn a_second_try_begins_at_the_cell_that_was_dug() {
    let mut ada = Viewer::new(&server()).await;
    ada.press("hotcold 3 3 at 0,0\r2 2\r1 2\r0 0\r").await.press("retry 2\r").await;
    ada.press(TAB).await;
    let Board::Field(field) = &ada.session.view_state().board.as_ref().unwrap().board else {
        panic!()
    };
    assert_eq!(field.tile(Cell::new(1, 2)), Some(crate::game::Tile::Marked));
}
