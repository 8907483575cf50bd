//! A program that uses all of the Rust API of the first release. Lines are only ever added here.

use std::error::Error;
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::net::SocketAddr;
use std::panic::{RefUnwindSafe, UnwindSafe};
use std::path::PathBuf;
use std::str::FromStr;
use std::time::Duration;

use treasured::game::{
    Board, Cell, Deal, Direction, Distances, Ending, Field, FieldLayout, Game, Grid, Hunt,
    HuntLayout, Kind, LayoutError, Move, MoveError, NotationError, Outcome, Played, Record, Round,
    Seen, Setting, SettingError, Tile, Variant,
};
use treasured::{Lang, Listen, Server, ServerError, Settings, Web};

macro_rules! implements {
    ([$($bounds:tt)+]: $($name:ty),+) => {
        const _: () = {
            const fn check<T: $($bounds)+>() {}
            $(check::<$name>();)+
        };
    };
}

implements!([Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + 'static]:
    Board, Cell, Deal, Direction, Distances, Ending, Field, FieldLayout, Game, Grid, Hunt,
    HuntLayout, Kind, LayoutError, Move, MoveError, NotationError, Outcome, Played, Record, Round,
    Seen, Setting, SettingError, Tile, Variant, Lang, Listen, ServerError, Settings, Web);
implements!([Send + Sync + Unpin + 'static]: Server);
implements!([Clone + Debug]: Game);
implements!([Clone + Eq + Default]: Settings);
implements!([Clone + Debug + Eq]: Board, Deal, Field, FieldLayout, Hunt, Played, Record, Seen);
implements!([Copy + Debug + Eq]:
    Ending, HuntLayout, LayoutError, Move, MoveError, NotationError, Outcome, Round, SettingError,
    Lang, Listen, Web);
implements!([Copy + Debug + Eq + Hash]: Direction, Tile);
implements!([Copy + Debug + Ord + Hash]: Cell, Grid, Kind, Setting, Variant);
implements!([Default]: Cell, Lang);
implements!([Display]: Cell, Deal, Kind, Setting);
implements!([FromStr<Err = NotationError>]: Deal, Kind);
implements!([Error]: LayoutError, MoveError, NotationError, ServerError, SettingError);
implements!([From<SettingError>]: LayoutError);

/// Each value has the type before it.
macro_rules! typed {
    ($($kind:ty = $($value:expr),+;)+) => { $($(const _: $kind = $value;)+)+ };
}

// Functions and constants.
typed! {
    Cell = Cell::new(0, 0), Hunt::START;
    fn(u8, u8) -> Cell = Cell::new;
    fn(Cell, Cell) -> u8 = Cell::distance;
    fn(Cell, Cell) -> bool = Cell::touches;
    [Direction; 4] = Direction::ALL;
    fn(Direction) -> &'static str = Direction::as_str;

    u8 = Grid::MAX_SIDE, Hunt::LIVES;
    fn(Grid) -> u8 = Grid::rows, Grid::cols;
    fn(Grid) -> usize = Grid::area;
    fn(Grid, Cell) -> bool = Grid::contains;
    fn(Grid, Cell, Direction) -> Option<Cell> = Grid::step;
    fn(Grid) -> Cells<Cell> = |grid| Box::new(grid.cells());
    fn(Grid, Cell) -> Cells<Cell> = |grid, cell| Box::new(grid.neighbours(cell));
    fn(u64, u64, u64) -> Result<Setting, SettingError> = Setting::new;
    fn(Setting) -> Grid = Setting::grid;
    fn(Setting) -> u16 = Setting::treasures;

    fn(Tile) -> bool = Tile::is_closed;
    fn(&Field) -> Variant = Field::variant;
    fn(&Field) -> Setting = Field::setting;
    fn(&Field) -> Grid = Field::grid;
    fn(&Field) -> &[Tile] = Field::tiles;
    fn(&Field, Cell) -> Option<Tile> = Field::tile;
    fn(&Field) -> u32 = Field::digs;
    fn(&Field) -> u16 = Field::left;
    fn(&Field) -> Option<Cell> = Field::last_dig;
    fn(&Field) -> u8 = Field::largest_clue;
    fn(u64, u64, Vec<Cell>) -> Result<FieldLayout, LayoutError> = FieldLayout::new;
    fn(&FieldLayout) -> Setting = FieldLayout::setting;
    fn(&FieldLayout) -> &[Cell] = FieldLayout::treasures;

    usize = Hunt::DIAMONDS;
    Grid = Hunt::GRID;
    u32 = Hunt::MAX_STEPS;
    Distances = [None::<u8>; 5];
    fn(&Hunt) -> Cell = Hunt::hunter;
    fn(&Hunt) -> u32 = Hunt::steps;
    fn(&Hunt) -> u8 = Hunt::lives;
    fn(&Hunt) -> u16 = Hunt::left;
    fn(&Hunt) -> Distances = Hunt::distances, Hunt::earlier_distances;
    fn(&Hunt) -> Option<Cell> = Hunt::caught_at;
    fn(&Hunt) -> Option<&HuntLayout> = Hunt::layout;
    fn(Pairs) -> Result<HuntLayout, LayoutError> = HuntLayout::new;
    fn(&HuntLayout) -> Cells<(Cell, Cell)> = |layout| Box::new(layout.pairs());
    fn(&HuntLayout) -> u32 = HuntLayout::shortest_route;

    fn(Variant) -> Setting = Variant::default_setting;
    fn(Variant) -> &'static str = Variant::as_str;
    fn(Kind) -> &'static str = Kind::game;
    fn(Kind) -> Option<Variant> = Kind::variant;
    fn(Kind) -> Setting = Kind::setting;
    fn(Kind) -> u16 = Kind::to_find;
    fn(&Deal) -> Kind = Deal::kind;
    fn(&Deal) -> Option<u64> = Deal::seed;

    fn(Outcome) -> Cell = Outcome::cell;
    fn(Outcome) -> &'static str = Outcome::as_str;
    fn(Ending) -> &'static str = Ending::as_str;
    fn(&Seen) -> Grid = Seen::grid;
    fn(&Seen) -> u32 = Seen::score;
    fn(&Seen) -> u16 = Seen::found;
    fn(&Seen) -> Option<Ending> = Seen::ending;
    fn(Deal) -> Game = Game::new;
    fn(Deal, &[Move]) -> Result<Game, MoveError> = Game::replay;
    fn(&Game) -> &Record = Game::record;
    fn(&Game) -> &Seen = Game::seen;
    fn(&Game) -> Seen = Game::disclosed;
    fn(&Game) -> bool = Game::is_over;
    fn(&mut Game, Move) -> Result<Played, MoveError> = Game::play;
    fn(&mut Game, Cell) -> Result<bool, MoveError> = Game::toggle_mark;

    fn(Lang) -> &'static str = Lang::code;
    fn(Settings) -> Later<Server> = |settings| Box::new(Server::bind(settings));
    fn(&Server) -> SocketAddr = Server::local_addr;
    fn(&Server) -> Option<SocketAddr> = Server::web_addr;
    fn(&Server) -> &str = Server::admin_token;
    fn(Server) -> Later<()> = |server| Box::new(server.run(async {}));
}

type Pairs = [(Cell, Cell); 5];
/// What an `impl Trait` lets through is part of the API too.
type Cells<T> = Box<dyn Iterator<Item = T> + Send + Sync + Unpin>;
type Later<T> = Box<dyn Future<Output = Result<T, ServerError>> + Send>;

// Variants.
typed! {
    Variant = Variant::Dig, Variant::Hotcold;
    Kind = Kind::Hunt;
    fn(Variant, Setting) -> Kind = Kind::Field;
    fn(Variant) -> Kind = Kind::Championship;
    fn(Kind, u64) -> Deal = Deal::Seeded;
    fn(Variant, FieldLayout) -> Deal = Deal::Field;
    fn(HuntLayout) -> Deal = Deal::Hunt;
    fn(Field) -> Board = Board::Field;
    fn(Hunt) -> Board = Board::Hunt;
    fn(Cell) -> Move = Move::Dig;
    fn(Direction) -> Move = Move::Step;
    fn(Cell) -> Outcome = Outcome::Treasure, Outcome::Moved, Outcome::Caught;
    fn(Cell, u8) -> Outcome = Outcome::Empty, Outcome::Diamond;
    MoveError = MoveError::Edge, MoveError::StepsOnly, MoveError::DigsOnly, MoveError::Over;
    fn(Grid) -> MoveError = MoveError::OffBoard;
    fn(Cell) -> MoveError = MoveError::AlreadyOpen;
    fn(SettingError) -> LayoutError = LayoutError::Setting;
    fn(Grid) -> LayoutError = LayoutError::OffBoard;
    fn(Cell) -> LayoutError = LayoutError::Shared, LayoutError::OnStart;
    fn(Cell) -> LayoutError = LayoutError::GuardAway, LayoutError::Unreachable;
    Lang = Lang::English, Lang::Estonian, Lang::Turkish;
    fn(u16) -> Listen = Listen::Port;
    fn(SocketAddr) -> Listen = Listen::Address;
    Web = Web::NextPort, Web::Off;
    fn(u16) -> Web = Web::Port;
    fn(SocketAddr) -> Web = Web::Address;
}

// These types are exhaustive, so a new variant or field would break a program.
typed! {
    fn(Direction) = |(Direction::Up | Direction::Down | Direction::Left | Direction::Right)| ();
    fn(Ending) = |(Ending::Won | Ending::Lost)| ();
    fn(Tile) = |(Tile::Closed | Tile::Marked | Tile::Treasure | Tile::Clue(_))| ();
    fn(u8) -> Tile = Tile::Clue;
    fn(SettingError) = |(SettingError::Side | SettingError::Treasures { most: _ })| ();
    fn(u16) -> SettingError = |most| SettingError::Treasures { most };
    fn(u8, u8) -> Cell = |row, col| Cell { row, col };
    fn(Deal, Vec<Move>) -> Record = |deal, moves| Record { deal, moves };
}

// The other public fields.
typed! {
    fn(Round) -> (u8, u32) = |round| (round.number, round.earlier_digs);
    fn(Played) -> (Outcome, Option<Seen>) = |played| (played.outcome, played.finished_round);
    fn(Seen) -> (Kind, Board, Option<Round>) = |seen| (seen.kind, seen.board, seen.round);
    fn(Settings) -> (Listen, Web, Lang) = |s| (s.listen, s.web, s.lang);
    fn(Settings) -> Option<PathBuf> = |s| s.data_dir;
    fn(Settings) -> bool = |s| s.in_memory, |s| s.anyone_clears;
    fn(Settings) -> Option<String> = |s| s.admin_token, |s| s.motd;
    fn(Settings) -> usize = |s| s.max_connections, |s| s.max_per_address;
    fn(Settings) -> (u32, Duration) = |s| (s.command_rate, s.idle_timeout);
}

#[tokio::test]
async fn a_program_for_the_first_release_plays_and_serves() -> Result<(), Box<dyn Error>> {
    let game = Game::replay("dig 1 2 at 0,1".parse()?, &[Move::Dig(Cell::new(0, 1))])?;
    assert_eq!((game.seen().ending(), game.seen().score()), (Some(Ending::Won), 1));

    let mut settings = Settings::default();
    (settings.listen, settings.web) = (Listen::Address(([127, 0, 0, 1], 0).into()), Web::Off);
    (settings.in_memory, settings.admin_token) = (true, Some("sesame".into()));
    let server = Server::bind(settings).await?;
    assert_eq!((server.admin_token(), server.web_addr()), ("sesame", None));
    // The shutdown may borrow, and need not be `Send`.
    let local = std::rc::Rc::new(());
    Ok(server.run(async { *local }).await?)
}
