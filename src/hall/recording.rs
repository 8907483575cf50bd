//! Every game's start and end passes here on its way to the journal, and is logged and counted.

use super::parking::Owner;
use super::{FeedEvent, Hall, count};
use crate::game::{Ending, Variant};
use crate::ids::PlayerId;
use crate::matches::{Finished, GameEntry, KeptGame, OpenGame};
use crate::players::{ChallengeCode, Member, log};
use crate::store::{Change, Receipt};

impl Hall {
    /// These reach the disk together, or not at all.
    pub fn record<C>(&self, changes: C) -> Receipt
    where
        C: AsRef<[Change]> + IntoIterator<Item = Change>,
    {
        for change in changes.as_ref() {
            match change {
                Change::Game(GameEntry::Dealt(game)) => self.note_start(game),
                Change::Game(GameEntry::Ended(game)) => self.note_end(game),
                _ => {}
            }
        }
        let tries: Vec<_> = changes.as_ref().iter().filter_map(ended_try).collect();
        let receipt = self.journal.write(changes);
        // Only now, so that whoever finds a try over can wait for its end to be stored.
        tries.into_iter().for_each(|(code, player)| self.challenges.end_try(code, player));
        receipt
    }

    pub fn end_game(&self, game: Finished) -> Receipt {
        self.record([Change::Game(GameEntry::Ended(Box::new(game)))])
    }

    pub fn park(&self, game: KeptGame) {
        self.record([Change::Game(GameEntry::Changed(Box::new(game.open.clone())))]);
        let owner = self.owner_of(&game);
        let pushed_out = self.parking.lock().add(game, owner);
        self.expire(pushed_out);
    }

    pub(super) fn owner_of(&self, game: &KeptGame) -> Owner {
        match self.members.get(game.open.who.id) {
            Some(Member { class: Some(_), .. }) => Owner::Pupil,
            Some(_) => Owner::Registered,
            None => Owner::Guest,
        }
    }

    pub(super) fn expire_parked_games(&self) {
        let (now, challenges) = (self.clock.running(), self.challenges.codes());
        let expired = self.parking.lock().take_expired(now, &challenges);
        self.expire(expired);
    }

    /// Ends games that cannot wait any longer.
    pub fn expire(&self, games: Vec<KeptGame>) {
        for game in games {
            self.end_game(game.expired());
        }
    }

    fn note_start(&self, game: &OpenGame) {
        let OpenGame { who, stakes, deal, .. } = game;
        self.note(who, FeedEvent::Started(game.tag()));
        count(&self.counters.games_started);
        let (kind, setting) = (deal.kind(), deal.kind().setting());
        log!(
            info,
            who,
            in game.tag(),
            "game_started",
            game = kind.game(),
            variant = kind.variant().map(Variant::as_str),
            rows = setting.grid().rows(),
            cols = setting.grid().cols(),
            treasures = setting.treasures(),
            ranked = stakes.is_ranked(),
            stakes = stakes.public_name(),
            race = stakes.race().map(tracing::field::display),
            challenge = stakes.challenge().map(tracing::field::display),
        );
    }

    fn note_end(&self, game: &Finished) {
        let Finished { who, stakes, record, ending, .. } = game;
        self.note(who, FeedEvent::Finished(game.tag(), *ending, game.score));
        if ending.is_some() {
            count(&self.counters.games_finished);
        }
        let seed = record.deal.seed().filter(|_| !stakes.is_secret());
        log!(
            info,
            who,
            in game.tag(),
            "game_finished",
            game = record.deal.kind().game(),
            variant = record.deal.kind().variant().map(Variant::as_str),
            result = Ending::or_abandoned(*ending),
            score = game.score,
            stakes = stakes.public_name(),
            seconds = game.seconds(),
            race = stakes.race().map(tracing::field::display),
            challenge = stakes.challenge().map(tracing::field::display),
            seed = seed.map(tracing::field::display),
        );
    }
}

fn ended_try(change: &Change) -> Option<(ChallengeCode, PlayerId)> {
    let Change::Game(GameEntry::Ended(game)) = change else { return None };
    Some((game.stakes.challenge()?, game.who.id))
}
