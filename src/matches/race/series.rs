//! The overall standings of all of a room's races.
//!
//! A racer who finishes gets a point, and one more for each racer below. The series keeps places and
//! derives the points from the rows that are shown, so hiding a row and showing it again changes nothing.

use std::cmp::Reverse;
use std::collections::HashMap;

use serde::{Deserialize, Serialize};

use super::hidden::Hidden;
use super::row::{Standing, Status, namesakes};
use crate::coach::Level;
use crate::ids::{GameId, PlayerId};
use crate::players::Name;

/// Past this many, the racers who have not raced for longest are dropped.
const MAX_RACERS: usize = 2000;
/// Past this many places in all, the oldest race is turned into fixed points.
const MAX_PLACES: usize = 5000;

/// The racers are in the order that breaks ties: by the latest race, and then by the ones before.
/// This type and its parts belong to the data file's format.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Series(Vec<Racer>);

#[derive(Clone, Debug, Serialize, Deserialize)]
struct Racer {
    id: PlayerId,
    name: Name,
    bot: Option<Level>,
    /// The oldest race comes first.
    #[serde(default)]
    places: Vec<Place>,
    /// The points of races whose places are no longer kept, each with its game.
    #[serde(rename = "points")]
    fixed: Vec<(Option<GameId>, u32)>,
    /// This game's entry in `fixed` has the points of several races, so it cannot be removed alone.
    sum: Option<GameId>,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
struct Place {
    race: u32,
    place: u32,
    game: Option<GameId>,
    won: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Overall {
    pub id: PlayerId,
    pub name: Name,
    pub has_namesake: bool,
    pub bot: Option<Level>,
    pub points: u32,
}

/// The places that are shown in each race, in order.
struct ShownPlaces(HashMap<u32, Vec<u32>>);

impl Series {
    /// Adds the results of the race that has this number.
    pub fn add(&mut self, race: u32, results: &[Standing], hidden: &Hidden) {
        let newcomer = |row: &Standing| Racer {
            id: row.id,
            name: row.name.clone(),
            bot: row.bot,
            places: Vec::new(),
            fixed: Vec::new(),
            sum: None,
        };
        let index_of: HashMap<PlayerId, usize> =
            results.iter().map(|row| row.id).zip(0..).collect();
        for earlier in std::mem::replace(&mut self.0, results.iter().map(newcomer).collect()) {
            match index_of.get(&earlier.id) {
                Some(&index) => {
                    self.0[index] = Racer { name: results[index].name.clone(), ..earlier }
                }
                None => self.0.push(earlier),
            }
        }
        for ((racer, row), place) in self.0.iter_mut().zip(results).zip(1..) {
            let won = row.status == Status::Won;
            racer.places.push(Place { race, place, game: row.game, won });
        }
        self.0.truncate(MAX_RACERS);
        while self.0.iter().map(|racer| racer.places.len()).sum::<usize>() > MAX_PLACES {
            self.fix_oldest_race(hidden);
        }
    }

    /// The leader comes first. A racer all of whose rows are hidden is left out.
    pub fn table(&self, hidden: &Hidden) -> Vec<Overall> {
        let shown = self.shown_places(hidden);
        let row = |racer: &Racer| {
            let derived = racer.places.iter().map(|place| (place.game, shown.points(place)));
            let all = racer.fixed.iter().copied().chain(derived);
            let counted = all.filter(|&(game, _)| !hidden.covers(racer.id, game));
            let points = counted.map(|(_, points)| points).reduce(u32::saturating_add)?;
            let Racer { id, bot, .. } = *racer;
            Some(Overall { id, name: racer.name.clone(), has_namesake: false, bot, points })
        };
        let mut rows: Vec<Overall> = self.0.iter().filter_map(row).collect();
        rows.sort_by_key(|row| Reverse(row.points));
        let shared = namesakes(rows.iter().map(|row| &row.name));
        for row in &mut rows {
            row.has_namesake = shared.contains(&row.name);
        }
        rows
    }

    pub fn has(&self, player: PlayerId) -> bool {
        self.0.iter().any(|racer| racer.id == player)
    }

    pub fn bot_level(&self, player: PlayerId) -> Option<Level> {
        self.0.iter().find(|racer| racer.id == player)?.bot
    }

    pub fn names(&self) -> impl Iterator<Item = (PlayerId, &Name)> {
        self.0.iter().map(|racer| (racer.id, &racer.name))
    }

    /// Lists each game with its player. One that stands for a sum of races is listed only `with_sums`.
    pub fn games(&self, with_sums: bool) -> impl Iterator<Item = (PlayerId, GameId)> {
        self.0.iter().flat_map(move |racer| {
            let fixed = racer.fixed.iter().map(|&(game, _)| game);
            let fixed = fixed.filter(move |&game| with_sums || game != racer.sum);
            let games = fixed.chain(racer.places.iter().map(|place| place.game));
            games.filter_map(|game| Some((racer.id, game?)))
        })
    }

    /// Returns whether that has changed anything.
    pub fn rename(&mut self, player: PlayerId, name: &Name) -> bool {
        let racer = self.0.iter_mut().find(|racer| racer.id == player && racer.name != *name);
        let Some(racer) = racer else { return false };
        racer.name = name.clone();
        true
    }

    /// The points go with a seat that is taken over, unless its new holder has their own.
    pub fn pass(&mut self, from: PlayerId, to: PlayerId) {
        if !self.has(to)
            && let Some(racer) = self.0.iter_mut().find(|racer| racer.id == from)
        {
            racer.id = to;
        }
    }

    fn shown_places(&self, hidden: &Hidden) -> ShownPlaces {
        let mut races: HashMap<u32, Vec<u32>> = HashMap::new();
        for racer in &self.0 {
            for place in racer.places.iter().filter(|place| !hidden.covers(racer.id, place.game)) {
                races.entry(place.race).or_default().push(place.place);
            }
        }
        for places in races.values_mut() {
            places.sort_unstable();
        }
        ShownPlaces(races)
    }

    fn fix_oldest_race(&mut self, hidden: &Hidden) {
        let shown = self.shown_places(hidden);
        let oldest =
            self.0.iter().filter_map(|racer| racer.places.first()).map(|place| place.race).min();
        for racer in &mut self.0 {
            if racer.places.first().is_some_and(|place| Some(place.race) == oldest) {
                let place = racer.places.remove(0);
                racer.fix(place.game, shown.points(&place), hidden);
            }
        }
    }
}

/// What one race adds to a racer's points, given how many racers are `below` them.
pub fn points(has_finished: bool, below: usize) -> u32 {
    if has_finished { 1 + below as u32 } else { 0 }
}

impl ShownPlaces {
    fn points(&self, place: &Place) -> u32 {
        let shown = self.0.get(&place.race).map_or(&[][..], Vec::as_slice);
        let below = shown.len() - shown.partition_point(|&other| other <= place.place);
        points(place.won, below)
    }
}

impl Racer {
    /// Adds the points to the sum. A game that is removed keeps an entry of its own, so that the
    /// removal can still be undone.
    fn fix(&mut self, game: Option<GameId>, points: u32, hidden: &Hidden) {
        let is_open_sum =
            |entry: &&mut (Option<GameId>, u32)| entry.0 == self.sum && !hidden.is_removed(entry.0);
        match self.fixed.iter_mut().find(is_open_sum) {
            _ if hidden.is_removed(game) => self.fixed.push((game, points)),
            Some((_, sum)) => *sum = sum.saturating_add(points),
            None => {
                self.fixed.push((game, points));
                self.sum = game;
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_long_series_is_bounded_and_keeps_its_points_and_its_removals() {
        let (mut series, mut hidden) = (Series::default(), Hidden::default());
        hidden.remove(1, vec![GameId(1000)]);
        for race in 1..=8 {
            let row = |id: u64| Standing {
                id: PlayerId(id),
                name: Name::guest(PlayerId(id)),
                has_namesake: false,
                bot: None,
                status: Status::Won,
                score: 1,
                found: 1,
                game: Some(GameId(1000 * race + id)),
            };
            series.add(race as u32, &Vec::from_iter((0..1000).map(row)), &hidden);
        }
        assert_eq!(series.0.iter().map(|racer| racer.places.len()).sum::<usize>(), MAX_PLACES);
        let first_two = |hidden: &Hidden| {
            series.table(hidden)[..2].iter().map(|row| row.points).collect::<Vec<_>>()
        };
        assert_eq!(first_two(&hidden), [8 * 999, 8 * 998]);
        hidden.restore(1);
        assert_eq!(first_two(&hidden), [8 * 1000, 8 * 999]);
    }
}
