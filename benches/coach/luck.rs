//! Whether reviews are fair: luck has to be 0 on average, for weak players too.

use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};
use treasured::coach::{self, Account, Cancel, Level, Review};
use treasured::game::{Deal, Direction, Ending, Game, Kind, Move};

use super::{Mean, dig_at_random, play};

pub type Player = (&'static str, fn(Deal) -> Game);

pub const PLAYERS: [Player; 4] = [
    ("hard", |deal| play(deal, Level::Hard)),
    ("medium", |deal| play(deal, Level::Medium)),
    ("easy", |deal| play(deal, Level::Easy)),
    ("random", |deal| if deal.kind() == Kind::Hunt { wander(deal) } else { dig_at_random(deal) }),
];

/// Gives up after 18 aimless steps, which mostly go straight on.
fn wander(deal: Deal) -> Game {
    let mut random = ChaCha8Rng::seed_from_u64(deal.seed().unwrap_or_default());
    let (mut game, mut heading) = (Game::new(deal), None);
    while game.seen().score() < 18 && !game.is_over() {
        let any = Direction::ALL[random.random_range(0..Direction::ALL.len())];
        let direction = heading.filter(|_| random.random_bool(0.6)).unwrap_or(any);
        heading = game.play(Move::Step(direction)).ok().map(|_| direction);
    }
    game
}

pub fn report(kind: Kind, (name, player): Player, games: u64) {
    let review = |seed| {
        coach::review(
            player(Deal::Seeded(kind, seed)).record(),
            &coach::Memo::default(),
            &Cancel::default(),
        )
    };
    // These seeds are not those on which the usual scores were measured.
    let reviews: Vec<Review> = (1 << 20..).take(games as usize).filter_map(review).collect();
    let mean = |figure: fn(Account) -> f64| Mean::of(reviews.iter().map(|it| figure(it.account())));
    let won = reviews.iter().filter(|review| review.ending == Some(Ending::Won)).count();
    println!(
        "  {:18}{name:8}score {:6.2}  usual {:6.2}  cost {:6.2}  luck {:+.2}, {won} of {games} won",
        kind.to_string(),
        mean(|account| f64::from(account.score) + f64::from(account.to_go)).value,
        mean(|account| account.usual.into()).value,
        mean(|account| account.cost.into()).value,
        mean(|account| account.luck().into()),
    );
}
