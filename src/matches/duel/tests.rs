//! A duel's rules and clock, on made-up time.

use std::collections::BTreeSet;

use proptest::prelude::*;

use super::*;
use crate::coach::Level;
use crate::game::{Outcome, Seen, Tile};
use crate::matches::{Entrant, Ruling, SavedRoom};
use crate::players::ResumeCode;
use crate::testing::{START, TestRoom, dice, guest, seeded, treasures};

const SECOND: Duration = Duration::from_secs(1);

/// A duel of players 1 and 2.
type Table = TestRoom<Duel>;

fn entrant(id: u64, league: League) -> Entrant {
    Entrant { who: guest(id), league }
}

fn code(id: u64) -> ResumeCode {
    ResumeCode::random(&mut dice(id))
}

fn person(id: u64, league: League) -> Contender {
    Contender::person(entrant(id, league), code(id))
}

impl Table {
    fn waiting(setting: Setting, league: League, invited: Option<u64>) -> Self {
        let invited = invited.map(|id| (PlayerId(id), guest(id).name));
        let (room, ids) = (RoomCode::of_a_duel(&mut dice(0)), Arc::new(Counter::new(0, u64::MAX)));
        Self::running(Duel::new(room, setting, person(1, league), invited, ids, START))
    }

    fn between(leagues: [League; 2], setting: Setting, seed: u64) -> Self {
        let mut table = Self::waiting(setting, leagues[0], None);
        table.act(2, Action::Join { side: person(2, leagues[1]), seed }).unwrap();
        table
    }

    fn usual(seed: u64) -> Self {
        Self::between([League::People; 2], Kind::USUAL_DUEL.setting(), seed)
    }

    fn dig(&mut self, by: u64, cell: Cell) -> Result<(), Refused> {
        self.act(by, Action::Move(Move::Dig(cell)))
    }

    /// Lists each dig's outcome, and whether it was late.
    fn digs(&self) -> Vec<(Outcome, bool)> {
        let dig = |event: &Event| match *event {
            Event::Dug { outcome, is_late, .. } => Some((outcome, is_late)),
            _ => None,
        };
        self.news.iter().filter_map(dig).collect()
    }

    fn restart(&mut self) {
        let Ok(SavedRoom::Duel(saved)) = self.rules.saved().unwrap().parse() else { panic!() };
        let from = &mut self.stored_games(self.rules.game_ids.clone());
        self.rules = saved.restore(self.rules.code, from).unwrap();
    }

    fn view(&self, player: u64) -> View {
        self.rules.view(Viewer::Player(PlayerId(player))).unwrap()
    }

    fn seen(&self, player: u64) -> Arc<Seen> {
        self.view(player).game.unwrap().1
    }

    /// The player who is to dig, and the other.
    fn order(&self) -> [u64; 2] {
        if self.rules.turn() == Some(0) { [1, 2] } else { [2, 1] }
    }

    fn treasures(&self) -> Vec<Cell> {
        treasures(&self.rules.plays[0].game().record().deal)
    }

    fn closed(&self) -> Vec<Cell> {
        let Board::Field(field) = &self.rules.plays[0].seen().board else { panic!() };
        field.grid().cells().filter(|&it| field.tile(it).is_some_and(Tile::is_closed)).collect()
    }

    fn miss(&mut self) {
        let empty = self.closed().into_iter().find(|cell| !self.treasures().contains(cell));
        self.dig(self.order()[0], empty.unwrap()).unwrap();
    }

    /// Returns each player's id and score, the winner's first.
    fn result(&self) -> Option<[(u64, u32); 2]> {
        let [won, lost] = self.recorded.last_chunk()?;
        assert_eq!((won.ending, lost.ending), (Some(Ending::Won), Some(Ending::Lost)));
        assert_eq!((won.rival, lost.rival), (lost.id, won.id));
        Some([won, lost].map(|game| (game.who.id.0, game.score)))
    }
}

#[derive(Clone, Debug)]
enum Step {
    Dig(u64, Cell),
    Mark(u64, Cell),
    Wait(u64),
    Restart,
}

fn step() -> impl Strategy<Value = Step> {
    let at = || (1..=2u64, (0..6u8, 0..6u8).prop_map(|(row, col)| Cell::new(row, col)));
    prop_oneof![
        20 => at().prop_map(|(by, cell)| Step::Dig(by, cell)),
        2 => at().prop_map(|(by, cell)| Step::Mark(by, cell)),
        4 => (1..=30u64).prop_map(Step::Wait),
        1 => Just(Step::Restart),
    ]
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn turns_treasures_and_the_clock_match_a_naive_model(
        (rows, cols, half) in (3..7u64, 3..7u64, 0..5u16),
        seed: u64,
        steps in prop::collection::vec(step(), 0..200),
    ) {
        let setting = Setting::new(rows, cols, (2 * half + 1).into()).unwrap();
        let mut table = Table::between([League::Guests; 2], setting, seed);
        let (treasures, mut turn) = (table.treasures(), table.order()[0] as usize - 1);
        let (mut owned, mut late) = ([BTreeSet::new(), BTreeSet::new()], [0; 2]);
        let (mut thought, mut loser) = (0, None);
        for step in steps {
            let closed = table.closed();
            let dug = match step {
                Step::Dig(by, cell) => {
                    let is_legal = loser.is_none() && by == turn as u64 + 1 && closed.contains(&cell);
                    prop_assert_eq!(table.dig(by, cell).is_ok(), is_legal);
                    late[turn] *= u8::from(!is_legal);
                    is_legal.then_some(cell)
                }
                Step::Mark(by, cell) => table.act(by, Action::Mark(cell)).ok().and(None),
                Step::Wait(seconds) if loser.is_none() => {
                    table.wait(Duration::from_secs(seconds));
                    thought += seconds;
                    late[turn] += u8::from(thought >= 30);
                    loser = (late[turn] == 3).then_some(turn);
                    (thought >= 30 && loser.is_none()).then(|| table.digs().last().unwrap().0.cell())
                }
                Step::Wait(_) => None,
                Step::Restart => {
                    table.restart();
                    thought = 0;
                    None
                }
            };
            if let Some(cell) = dug {
                prop_assert!(closed.contains(&cell));
                thought = 0;
                if !treasures.contains(&cell) {
                    turn = 1 - turn;
                } else if owned[turn].insert(cell) && owned[turn].len() > half.into() {
                    loser = Some(1 - turn);
                }
            }
            let found = [0, 1].map(|side| owned[side].len() as u32);
            let expected = loser.map(|it| [1 - it, it].map(|side| (side as u64 + 1, found[side])));
            prop_assert_eq!(table.result(), expected);
            for (own, other) in [(0, 1), (1, 0)] {
                let (view, seen) = (table.view(own as u64 + 1), table.seen(own as u64 + 1));
                let (duel, side) = (seen.duel().unwrap(), [Side::Other, Side::Own][usize::from(turn == own)]);
                prop_assert_eq!(duel.found().map(u32::from), [found[own], found[other]]);
                prop_assert!(duel.others_treasures().iter().eq(&owned[other]));
                prop_assert_eq!(duel.turn(), loser.is_none().then_some(side));
                prop_assert!(loser.is_some() || view.time_left.as_secs() == 30 - thought);
            }
        }
    }
}

#[test]
fn the_first_turn_is_drawn_and_changes_in_each_rematch() {
    let firsts = (0..1000).filter(|&seed| Table::usual(seed).order()[0] == 1).count();
    assert!((450..550).contains(&firsts), "{firsts}");

    let mut table = Table::usual(0);
    for seed in 1..4 {
        let [first, second] = table.order();
        table.act(1, Action::Concede).unwrap();
        table.act(1, Action::Rematch(seed)).unwrap();
        assert_eq!(table.rules.phase(), Phase::Over);
        table.act(2, Action::Rematch(seed)).unwrap();
        assert_eq!(table.order(), [second, first]);
    }
    assert_eq!([1, 2].map(|player| table.view(player).own.wins), [0, 3]);
}

#[test]
fn the_third_late_dig_in_a_row_loses_and_one_in_time_begins_the_count_anew() {
    let mut table = Table::usual(3);
    let [idler, other] = table.order();
    for is_late in [true, true, false, true, true, true] {
        if table.order()[0] == other {
            table.miss();
        }
        let digs = table.digs().len();
        table.wait(DIG_TIME - SECOND);
        assert_eq!((table.digs().len(), table.result()), (digs, None));
        if is_late { table.wait(SECOND) } else { table.miss() }
    }
    assert_eq!(table.digs().iter().filter(|dig| dig.1).count(), 4);
    assert_eq!(table.result().unwrap().map(|it| it.0), [other, idler]);
    assert_eq!(table.view(idler).cause, Some(Cause::Time));
}

#[test]
fn leaving_loses_even_when_ahead_but_not_a_duel_that_one_has_not_heard_of() {
    let mut table = Table::usual(0);
    let [leader, other] = table.order();
    table.dig(leader, table.treasures()[0]).unwrap();
    table.act(leader, Action::Leave(1)).unwrap();
    assert_eq!(table.result(), Some([(other, 0), (leader, 1)]));
    assert_eq!(table.view(other).cause, Some(Cause::Left));

    let mut table = Table::usual(0);
    table.act(1, Action::Leave(0)).unwrap();
    assert_eq!(table.rules.view(Viewer::Player(PlayerId(2))).err(), Some(Closure::Withdrawn));
    assert_eq!(table.recorded.iter().map(|game| game.ending).collect::<Vec<_>>(), [None, None]);
}

#[test]
fn a_mark_and_a_code_are_shown_to_their_own_side_alone() {
    let (mut table, cell) = (Table::usual(0), Cell::new(4, 4));
    table.act(1, Action::Mark(cell)).unwrap();
    let shown = |viewer| {
        let View { own, other, game, .. } = table.rules.view(viewer).unwrap();
        let Board::Field(field) = &game.unwrap().1.board.clone() else { panic!() };
        (field.tile(cell).unwrap(), own.seat.code, other.unwrap().seat.code)
    };
    assert_eq!(shown(Viewer::Player(PlayerId(1))), (Tile::Marked, Some(code(1)), None));
    assert_eq!(shown(Viewer::Player(PlayerId(2))), (Tile::Closed, Some(code(2)), None));
    assert_eq!(shown(Viewer::Public), (Tile::Closed, None, None));
}

#[test]
fn only_the_usual_board_within_a_league_of_the_registered_is_rated() {
    use League::*;
    let (usual, small) = (Kind::USUAL_DUEL.setting(), Setting::new(5, 5, 7).unwrap());
    for (leagues, setting, is_rated) in [
        ([People, People], usual, true),
        ([Programs, Programs], usual, true),
        ([People, People], small, false),
        ([People, Programs], usual, false),
        ([People, Guests], usual, false),
        ([Guests, Guests], usual, false),
        ([Programs, Bot(Level::Hard)], usual, false),
    ] {
        assert_eq!(Table::between(leagues, setting, 0).view(1).is_rated, is_rated, "{leagues:?}");
    }
}

#[test]
fn an_invitation_is_for_one_player_and_any_wait_ends() {
    let setting = Kind::USUAL_DUEL.setting();
    for (invited, wait) in [(Some(2), INVITATION_TIME), (None, LONGEST_WAIT)] {
        let mut table = Table::waiting(setting, League::Guests, invited);
        table.wait(wait - SECOND);
        let waits = [1, 2, 3].map(|id| table.rules.waits_for(PlayerId(id)));
        assert_eq!(waits, [false, true, invited.is_none()]);
        table.wait(SECOND);
        assert_eq!(table.rules.view(Viewer::Public).err(), Some(Closure::Unanswered));
        let late = table.act(2, Action::Join { side: person(2, League::Guests), seed: 0 });
        assert_eq!(late, Err(Refused::Closed));
    }
}

#[test]
fn no_duel_begins_behind_the_back_of_a_player_whose_line_is_down() {
    let mut table = Table::waiting(Kind::USUAL_DUEL.setting(), League::Guests, None);
    table.act(1, CommonAction::StepAway.into()).unwrap();
    assert!(!table.rules.waits_for(PlayerId(2)));

    let mut table = Table::usual(0);
    for (by, action) in
        [(1, Action::Concede), (1, Action::Rematch(1)), (1, CommonAction::StepAway.into())]
    {
        table.act(by, action).unwrap();
    }
    table.act(2, Action::Rematch(1)).unwrap();
    assert_eq!(table.rules.phase(), Phase::Over);
}

#[test]
fn nobody_plays_both_sides_and_whoever_is_put_out_loses() {
    let mut table = Table::usual(0);
    let claim = |id| CommonAction::Claim(entrant(id, League::People), code(1)).into();
    assert_eq!(table.act(2, claim(2)), Err(Refused::WrongCode));
    table.act(3, claim(3)).unwrap();
    assert_eq!(table.rules.view(Viewer::Player(PlayerId(1))).err(), Some(Closure::TakenOver));
    table.act(0, CommonAction::Rule(Ruling::Expel(PlayerId(2))).into()).unwrap();
    assert_eq!(table.result(), Some([(3, 0), (2, 0)]));
}
