//! The games that the coach follows while they are played, and the work that waits for it.

use std::collections::{BTreeMap, HashMap, VecDeque};
use std::net::IpAddr;
use std::num::NonZeroUsize;
use std::ops::Bound::{Excluded, Unbounded};

use lru::LruCache;

use super::EndedGame;
use crate::game::{Deal, Move, Record};
use crate::ids::{GameId, PlayerId};

/// Past this many, the game that has rested longest is judged only when it ends.
const MAX_FOLLOWED: NonZeroUsize = NonZeroUsize::new(4096).unwrap();
/// A longer game is judged only when it ends.
const MAX_FOLLOWED_MOVES: usize = 512;
/// A player's further games go to the backlog, so one who plays very fast holds nobody up.
const MAX_WAITING_PER_PLAYER: usize = 2;
const MAX_WAITING: usize = 4096;
/// A game with no more moves left to judge than this is assessed in a moment.
const FEW_MOVES: usize = 4;

pub enum Task {
    Prejudge(Record),
    Assess(Box<EndedGame>),
}

enum Queued {
    /// The game's moves are looked up only when its turn comes, so one task serves for many.
    Prejudge(GameId),
    Assess(Box<EndedGame>),
}

struct Followed {
    record: Record,
    address: IpAddr,
    /// How many of its moves have been handed to the coach.
    judged: usize,
    is_queued: bool,
}

pub struct Queue {
    followed: LruCache<GameId, Followed>,
    /// The addresses take turns, so that none can keep the coach to itself.
    by_address: BTreeMap<IpAddr, VecDeque<Queued>>,
    last_served: Option<IpAddr>,
    /// The games that have ended and are not done, and whether little is left to judge of each.
    waiting: HashMap<PlayerId, Vec<(GameId, bool)>>,
}

impl Default for Queue {
    fn default() -> Self {
        Self {
            followed: LruCache::sparse(MAX_FOLLOWED),
            by_address: BTreeMap::new(),
            last_served: None,
            waiting: HashMap::new(),
        }
    }
}

impl Queue {
    pub fn follow(&mut self, id: GameId, deal: Deal, address: IpAddr) {
        let record = Record { deal, moves: Vec::new() };
        self.followed.get_or_insert(id, || Followed {
            record,
            address,
            judged: 0,
            is_queued: false,
        });
    }

    pub fn add_move(&mut self, id: GameId, play: Move) {
        let game = self.followed.get_mut(&id);
        let Some(game) = game.filter(|game| game.record.moves.len() < MAX_FOLLOWED_MOVES) else {
            return;
        };
        game.record.moves.push(play);
        if !std::mem::replace(&mut game.is_queued, true) {
            self.by_address.entry(game.address).or_default().push_back(Queued::Prejudge(id));
        }
    }

    /// Stops following a game, and returns how many of its moves have been judged.
    pub fn unfollow(&mut self, id: GameId) -> usize {
        self.followed.pop(&id).map_or(0, |game| game.judged)
    }

    /// Returns false if there is no room, and the game is left to the backlog.
    pub fn add_ended(&mut self, ended: EndedGame, judged: usize, address: IpAddr) -> bool {
        if self.waiting.len() >= MAX_WAITING {
            return false;
        }
        let waiting = self.waiting.entry(ended.player).or_default();
        if waiting.len() >= MAX_WAITING_PER_PLAYER {
            return false;
        }
        waiting.push((ended.game.id, ended.game.unaided.moves.len() <= judged + FEW_MOVES));
        self.by_address.entry(address).or_default().push_back(Queued::Assess(Box::new(ended)));
        true
    }

    pub fn is_nearly_done(&self, player: PlayerId, id: GameId) -> bool {
        self.waiting.get(&player).is_some_and(|games| games.contains(&(id, true)))
    }

    pub fn finish(&mut self, player: PlayerId, id: GameId) {
        let waiting = self.waiting.entry(player).or_default();
        waiting.retain(|&(game, _)| game != id);
        if waiting.is_empty() {
            self.waiting.remove(&player);
        }
    }

    pub fn next(&mut self) -> Option<Task> {
        loop {
            match self.pop()? {
                Queued::Assess(ended) => return Some(Task::Assess(ended)),
                Queued::Prejudge(id) => {
                    let Some(game) = self.followed.peek_mut(&id) else { continue };
                    game.is_queued = false;
                    game.judged = game.record.moves.len();
                    return Some(Task::Prejudge(game.record.clone()));
                }
            }
        }
    }

    fn pop(&mut self) -> Option<Queued> {
        let later =
            self.by_address.range((self.last_served.map_or(Unbounded, Excluded), Unbounded));
        let (&address, _) = later.chain(&self.by_address).next()?;
        self.last_served = Some(address);
        let tasks = self.by_address.get_mut(&address)?;
        let task = tasks.pop_front();
        if tasks.is_empty() {
            self.by_address.remove(&address);
        }
        task
    }
}
