//! The challenges in which a try can still begin or go on. The others are only on disk.

use std::collections::{BTreeMap, HashMap};

use parking_lot::Mutex;
use rand::RngExt;

use super::Hall;
use crate::ids::PlayerId;
use crate::matches::challenge::{Challenge, Offer, Try};
use crate::players::ChallengeCode;
use crate::share::{Address, Allowance, Kept, Share};
use crate::store::{Change, OpenChallenge, Receipt};
use crate::time::{Day, Timestamp};

const MAX_OPEN: usize = 1000;
const MAX_OPEN_PER_PLAYER: usize = 5;

pub struct Challenges(Mutex<State>);

struct State {
    open: BTreeMap<ChallengeCode, Open>,
    /// Of the last daily board. A clock that is set back opens no day twice.
    last_day: Option<Day>,
}

struct Open {
    challenge: Challenge,
    tries: HashMap<PlayerId, Try>,
    /// Of a player's, until a restart.
    opened_from: Option<Address>,
}

/// Who may see the boards of a challenge.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Secrecy {
    Everybody,
    /// The asker's try is over, so they may see what others have found, and nothing else.
    OnlyFinds,
    Hidden,
}

impl Challenges {
    pub(super) fn new(open: Vec<OpenChallenge>, last_day: Option<Day>) -> Self {
        let entry = |OpenChallenge { challenge, tries }: OpenChallenge| {
            (challenge.code, Open { challenge, tries, opened_from: None })
        };
        Self(Mutex::new(State { open: open.into_iter().map(entry).collect(), last_day }))
    }

    /// `None` if there are too many, or the code is in use. The host's come out of no share.
    pub fn open(
        &self,
        hall: &Hall,
        challenge: Challenge,
        share: Option<&Share>,
    ) -> Option<Receipt> {
        let state = &mut *self.0.lock();
        let running =
            || state.open.values().filter(|open| challenge.opened < open.challenge.closes);
        let own = running().filter(|open| open.challenge.opener == challenge.opener).count();
        let has_room = share.is_none_or(|share| {
            let near = running().filter(|open| open.opened_from == Some(share.address)).count();
            own < MAX_OPEN_PER_PLAYER
                && running().count() < MAX_OPEN
                && near < hall.shares.limits.most(Kept::OpenChallenges)
                && share.spend(Allowance::Challenge)
        });
        (has_room && !state.open.contains_key(&challenge.code))
            .then(|| state.add(hall, challenge, share.map(|share| share.address)))
    }

    /// Opens it if the day is new.
    pub fn today(&self, hall: &Hall) -> ChallengeCode {
        let (now, calendar, state) = (hall.now(), &hall.rules.calendar, &mut *self.0.lock());
        let day = calendar.day(now);
        if state.last_day < Some(day) {
            state.last_day = Some(day);
            state.add(hall, Challenge::daily(calendar, now, hall.roll(|dice| dice.random())), None);
        }
        ChallengeCode::of_day(day.since_1970())
    }

    pub fn find(&self, code: ChallengeCode, player: PlayerId) -> Option<(Challenge, Try)> {
        self.0.lock().open.get(&code).map(|open| (open.challenge.clone(), open.try_of(player)))
    }

    /// False if it has closed. Under one lock, so that its seed is not told just as a try begins.
    pub fn begin_try(&self, hall: &Hall, code: ChallengeCode, player: PlayerId) -> bool {
        let mut state = self.0.lock();
        let open = state.open.get_mut(&code).filter(|open| hall.now() < open.challenge.closes);
        open.map(|open| open.tries.insert(player, Try::Playing)).is_some()
    }

    pub(super) fn end_try(&self, code: ChallengeCode, player: PlayerId) {
        self.0.lock().open.get_mut(&code).map(|open| open.tries.insert(player, Try::Over));
    }

    pub fn forget(&self, player: PlayerId) {
        for open in self.0.lock().open.values_mut() {
            open.tries.remove(&player);
        }
    }

    pub fn secrecy(&self, code: ChallengeCode, asker: PlayerId, now: Timestamp) -> Secrecy {
        match self.0.lock().open.get(&code).filter(|open| open.can_be_played(now)) {
            None => Secrecy::Everybody,
            Some(open) if open.try_of(asker) == Try::Over => Secrecy::OnlyFinds,
            Some(_) => Secrecy::Hidden,
        }
    }

    /// Of those that are open and that `is_wanted` picks: the daily board, homework, the others.
    pub fn offers(
        &self,
        hall: &Hall,
        asker: PlayerId,
        is_wanted: impl Fn(&Challenge, Try) -> bool,
    ) -> Vec<Offer> {
        let today = self.today(hall);
        let (now, state) = (hall.now(), self.0.lock());
        let offer = |open @ Open { challenge, tries, .. }: &Open| {
            let own = open.try_of(asker);
            // A clock that is set back leaves a later day's board open.
            let is_due = challenge.day.is_none() || challenge.code == today;
            (now < challenge.closes && is_due && is_wanted(challenge, own)).then(|| {
                let opener = challenge.opener.and_then(|id| hall.members.name(id));
                challenge.offer(opener, tries.len(), own, now)
            })
        };
        let mut offers: Vec<Offer> = state.open.values().filter_map(offer).collect();
        offers.sort_by_key(|offer| (offer.day.is_none(), offer.class.is_none(), offer.closes));
        offers
    }

    pub(super) fn tick(&self, hall: &Hall) {
        self.today(hall);
        let now = hall.now();
        self.0.lock().open.retain(|_, open| open.can_be_played(now));
    }
}

impl State {
    fn add(&mut self, hall: &Hall, challenge: Challenge, opened_from: Option<Address>) -> Receipt {
        let receipt = hall.journal.write([Change::Challenge(Box::new(challenge.clone()))]);
        self.open.insert(challenge.code, Open { challenge, tries: HashMap::new(), opened_from });
        receipt
    }
}

impl Open {
    fn try_of(&self, player: PlayerId) -> Try {
        self.tries.get(&player).copied().unwrap_or(Try::Untried)
    }

    fn can_be_played(&self, now: Timestamp) -> bool {
        let goes_on = || self.tries.values().any(|&progress| progress == Try::Playing);
        now < self.challenge.closes || (now < self.challenge.deadline() && goes_on())
    }
}
