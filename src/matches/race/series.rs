//! The points of all of a room's races.

use std::cmp::Reverse;
use std::collections::HashMap;

use serde::{Deserialize, Serialize};

use super::hidden::Hidden;
use super::standings::namesakes;
use super::{Standing, Status};
use crate::coach::Level;
use crate::ids::{GameId, PlayerId};
use crate::players::Name;

/// Past this, those who have not raced for longest are dropped.
const MAX_ENTRANTS: usize = 2000;
/// An entrant's older races share one sum, so removing one of those alone leaves its points.
const RACES_APART: usize = 16;

/// In the order that breaks ties: by the latest race, and then by the ones before. It is part of
/// the data file's format.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Series(Vec<Entrant>);

#[derive(Clone, Debug, Serialize, Deserialize)]
struct Entrant {
    id: PlayerId,
    name: Name,
    bot: Option<Level>,
    points: Vec<(Option<GameId>, u32)>,
    /// The game whose entry has the points of all the older races.
    sum: Option<GameId>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Overall {
    pub id: PlayerId,
    pub name: Name,
    pub has_namesake: bool,
    pub bot: Option<Level>,
    pub points: u32,
}

impl Series {
    /// A racer who has finished gets a point, and one more for each racer below.
    pub fn add(&mut self, results: &[Standing], hidden: &Hidden) {
        let is_shown = |row: &Standing| u32::from(!hidden.covers(row.id, row.game));
        let mut below: u32 = results.iter().map(is_shown).sum();
        let places: HashMap<PlayerId, usize> = results.iter().map(|row| row.id).zip(0..).collect();
        let entrant = |row: &Standing| {
            below -= is_shown(row);
            let points = vec![(row.game, if row.status == Status::Won { below + 1 } else { 0 })];
            Entrant { id: row.id, name: row.name.clone(), bot: row.bot, points, sum: None }
        };
        for earlier in std::mem::replace(&mut self.0, results.iter().map(entrant).collect()) {
            match places.get(&earlier.id) {
                Some(&place) => self.0[place].carry_over(earlier, hidden),
                None => self.0.push(earlier),
            }
        }
        self.0.truncate(MAX_ENTRANTS);
    }

    /// The leader first.
    pub fn table(&self, hidden: &Hidden) -> Vec<Overall> {
        let row = |Entrant { id, name, bot, points, .. }: &Entrant| {
            let shown = points.iter().filter(|(game, _)| !hidden.covers(*id, *game));
            let points = shown.map(|&(_, points)| points).reduce(u32::saturating_add)?;
            Some(Overall { id: *id, name: name.clone(), has_namesake: false, bot: *bot, points })
        };
        let mut rows: Vec<Overall> = self.0.iter().filter_map(row).collect();
        rows.sort_by_key(|row| Reverse(row.points));
        let shared = namesakes(rows.iter().map(|row| &row.name));
        rows.iter_mut().for_each(|row| row.has_namesake = shared.contains(&row.name));
        rows
    }

    pub fn has(&self, player: PlayerId) -> bool {
        self.0.iter().any(|entrant| entrant.id == player)
    }

    pub fn names(&self) -> impl Iterator<Item = (PlayerId, &Name)> {
        self.0.iter().map(|entrant| (entrant.id, &entrant.name))
    }

    /// Each with its player. A game that stands for a sum is only among `all`.
    pub fn games(&self, all: bool) -> impl Iterator<Item = (PlayerId, GameId)> {
        self.0.iter().flat_map(move |entrant| {
            let games = entrant.points.iter().filter(move |(game, _)| all || *game != entrant.sum);
            games.filter_map(|&(game, _)| Some((entrant.id, game?)))
        })
    }

    pub fn rename(&mut self, player: PlayerId, name: &Name) {
        self.of(player).for_each(|entrant| entrant.name = name.clone());
    }

    /// The points go with a place in the room, unless its new holder has their own.
    pub fn pass(&mut self, from: PlayerId, to: PlayerId) {
        if !self.has(to) {
            self.of(from).for_each(|entrant| entrant.id = to);
        }
    }

    fn of(&mut self, player: PlayerId) -> impl Iterator<Item = &mut Entrant> {
        self.0.iter_mut().filter(move |entrant| entrant.id == player)
    }
}

impl Entrant {
    /// What is removed now stays apart, so that it can come back.
    fn carry_over(&mut self, earlier: Self, hidden: &Hidden) {
        (self.sum, self.points) = (earlier.sum, [earlier.points, self.points.clone()].concat());
        let is_shown = |at: &usize| !hidden.has_struck(self.points[*at].0);
        let shown: Vec<usize> = (0..self.points.len()).filter(is_shown).collect();
        if shown.len() > RACES_APART + 1 {
            let ((game, oldest), (_, next)) = (self.points[shown[0]], self.points.remove(shown[1]));
            self.points[shown[0]] = (game, oldest.saturating_add(next));
            self.sum = game;
        }
    }
}
