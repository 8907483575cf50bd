//! The challenges that can be played, or could be again. The others are only on disk.
//!
//! The date closes a challenge, and that can be taken back: the date may have been wrong, or the host
//! may extend it. Only telling its board makes a challenge *final*.

use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};
use std::time::Duration;

use parking_lot::Mutex;
use rand::RngExt;

use super::Hall;
use crate::ids::{GameId, PlayerId};
use crate::limits::{Address, Allowance, Kept, Share};
use crate::matches::challenge::{Challenge, LONGEST_TIME, Offer, Try};
use crate::players::{ChallengeCode, Class};
use crate::store::{Change, OpenChallenge, Receipt};
use crate::time::{DAY, Day, RunningTime, Timestamp};

const MAX_OPEN: usize = 1000;
const MAX_OPEN_PER_PLAYER: usize = 5;
/// A challenge whose board nobody asks for becomes final after this much running time.
const KEPT_UNTOLD: Duration = Duration::from_secs(7 * DAY.as_secs());
/// With more than this in memory, players' own challenges become final as soon as they are over.
const MAX_KEPT: usize = 2 * MAX_OPEN;

pub struct Challenges(Mutex<State>);

struct State {
    open: BTreeMap<ChallengeCode, Open>,
    /// The days that have had a daily board. A clock that is set back opens no day twice.
    days: BTreeSet<Day>,
}

struct Open {
    challenge: Challenge,
    tries: HashMap<PlayerId, Try>,
    origin: Origin,
    /// Since when it could not be played.
    over_since: Option<RunningTime>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Origin {
    /// A player's challenge counts as the host's after a restart, since its address is not stored.
    Host,
    Player(Address),
    /// A daily board is out of order if a later day had one before it.
    Daily {
        is_out_of_order: bool,
    },
}

/// What the host can change about a challenge.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Amendment {
    Close,
    Extend(Duration),
    Withdraw,
    GiveBack(PlayerId),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unamendable {
    /// Its board has been told.
    Final,
    Closed,
    /// A daily board lasts for its day.
    Daily,
    TooLong,
    /// A try that is given back could not be played.
    NotExtended,
    /// The player has no try that has ended.
    NoTry,
}

impl Challenges {
    pub(super) fn new(open: Vec<OpenChallenge>, days: Vec<Day>) -> Self {
        let entry = |OpenChallenge { challenge, tries }: OpenChallenge| {
            let origin = match challenge.day {
                Some(_) => Origin::Daily { is_out_of_order: false },
                None => Origin::Host,
            };
            (challenge.code, Open { challenge, tries, origin, over_since: None })
        };
        let (open, days) = (open.into_iter().map(entry).collect(), days.into_iter().collect());
        Self(Mutex::new(State { open, days }))
    }

    /// Returns `None` if there are too many, or the code is in use. The host's come out of no share.
    pub fn open(
        &self,
        hall: &Hall,
        challenge: Challenge,
        share: Option<&Share>,
    ) -> Option<Receipt> {
        let state = &mut *self.0.lock();
        let origin = share.map_or(Origin::Host, |share| Origin::Player(share.address));
        let running =
            || state.open.values().filter(|open| challenge.opened < open.challenge.closes);
        let own = running().filter(|open| open.challenge.opener == challenge.opener).count();
        let has_room = share.is_none_or(|share| {
            let near = running().filter(|open| open.origin == origin).count();
            own < MAX_OPEN_PER_PLAYER
                && running().count() < MAX_OPEN
                && near < hall.shares.limits.most(Kept::OpenChallenges)
                && share.spend(Allowance::Challenge)
        });
        (has_room && !state.open.contains_key(&challenge.code))
            .then(|| state.add(hall, challenge, origin))
    }

    /// Returns the code of today's board, and opens it if the day is new.
    pub fn today(&self, hall: &Hall) -> ChallengeCode {
        let (now, calendar, state) = (hall.now(), &hall.rules.calendar, &mut *self.0.lock());
        let day = calendar.day(now);
        if !state.days.contains(&day) {
            state.withdraw_misdated(hall, day);
            let is_out_of_order = state.days.last().is_some_and(|&last| day < last);
            let daily = Challenge::daily(calendar, now, hall.roll(|dice| dice.random()));
            state.days.insert(day);
            state.add(hall, daily, Origin::Daily { is_out_of_order });
        }
        ChallengeCode::of_day(day.since_1970())
    }

    pub fn find(&self, code: ChallengeCode, player: PlayerId) -> Option<(Challenge, Try)> {
        self.0.lock().open.get(&code).map(|open| (open.challenge.clone(), open.try_of(player)))
    }

    pub(super) fn codes(&self) -> HashSet<ChallengeCode> {
        self.0.lock().open.keys().copied().collect()
    }

    /// Returns false if it has closed. It takes one lock, so that the board is not told just as a try begins.
    pub fn begin_try(&self, hall: &Hall, code: ChallengeCode, player: PlayerId) -> bool {
        let mut state = self.0.lock();
        let open = state.open.get_mut(&code).filter(|open| open.takes_new_tries(hall));
        open.map(|open| open.tries.insert(player, Try::Playing)).is_some()
    }

    /// Whether a try that has begun may go on.
    pub fn lets_try_go_on(&self, hall: &Hall, code: ChallengeCode) -> bool {
        let now = hall.clock.settled_date();
        self.0.lock().open.get(&code).is_some_and(|open| now < open.challenge.deadline())
    }

    /// Whether a try may take a move. It may not while a date past its deadline is still in doubt.
    pub fn takes_moves(&self, hall: &Hall, code: ChallengeCode) -> bool {
        self.0.lock().open.get(&code).is_some_and(|open| hall.now() < open.challenge.deadline())
    }

    pub(super) fn end_try(&self, code: ChallengeCode, player: PlayerId) {
        self.0.lock().open.get_mut(&code).map(|open| open.tries.insert(player, Try::Over));
    }

    pub(super) fn forget(&self, player: PlayerId) {
        for open in self.0.lock().open.values_mut() {
            open.tries.remove(&player);
        }
    }

    /// Whether anybody can still begin a try, or go on with one.
    pub(super) fn can_be_played(&self, hall: &Hall, code: ChallengeCode) -> bool {
        let now = hall.clock.settled_date();
        self.0.lock().open.get(&code).is_some_and(|open| open.can_be_played(now))
    }

    /// Makes a challenge final so that its board can be told, unless it can still be played. The
    /// board has to wait until the journal has stored this.
    pub(super) fn make_final(&self, hall: &Hall, code: ChallengeCode) -> bool {
        let (now, mut state) = (hall.clock.settled_date(), self.0.lock());
        match state.open.get(&code) {
            Some(open) if open.can_be_played(now) => return false,
            Some(_) => state.remove(hall, code, Change::MakeFinal(code)),
            None => return true,
        };
        drop(state);
        hall.expire_parked_games();
        true
    }

    /// Returns the challenge as it is afterwards.
    pub fn amend(
        &self,
        hall: &Hall,
        challenge: Challenge,
        amendment: Amendment,
    ) -> Result<(Challenge, Receipt), Unamendable> {
        let (code, now, state) = (challenge.code, hall.now(), &mut *self.0.lock());
        if challenge.day.is_some() && !matches!(amendment, Amendment::GiveBack(_)) {
            return Err(Unamendable::Daily);
        }
        let receipt = match (amendment, state.open.get_mut(&code)) {
            (Amendment::Withdraw, _) => state.remove(hall, code, Change::Withdraw(code)),
            (Amendment::Close, open) => {
                let open = open.filter(|open| now < open.challenge.closes);
                open.ok_or(Unamendable::Closed)?.reschedule(hall, now)
            }
            (_, None) => return Err(Unamendable::Final),
            (Amendment::Extend(time), Some(open)) => open.extend(hall, time)?,
            (Amendment::GiveBack(player), Some(open)) => open.give_back(hall, player)?,
        };
        Ok((state.open.get(&code).map_or(challenge, |open| open.challenge.clone()), receipt))
    }

    /// Homework whose class has no pupil left follows a move from the one class to the other. With
    /// no move, somebody was erased, and it goes unless it still has a try.
    pub(super) fn follow_class(&self, hall: &Hall, moved: Option<(&Class, &Class)>) {
        self.0.lock().open.retain(|_, Open { challenge, tries, .. }| {
            let is_empty = |class: &&mut Class| hall.members.class(class.as_str()).is_none();
            let Some(class) = challenge.class.as_mut().filter(is_empty) else { return true };
            let Some((old, new)) = moved else { return !tries.is_empty() };
            if class.is(old) {
                *class = new.clone();
            }
            true
        });
    }

    /// Lists those that are open and that `is_wanted` picks: the daily board, homework, the others.
    pub fn offers(
        &self,
        hall: &Hall,
        asker: PlayerId,
        is_wanted: impl Fn(&Challenge, Try) -> bool,
    ) -> Vec<Offer> {
        self.today(hall);
        let (now, state) = (hall.now(), self.0.lock());
        let offer = |open @ Open { challenge, tries, .. }: &Open| {
            let own = open.try_of(asker);
            (open.takes_new_tries(hall) && is_wanted(challenge, own)).then(|| {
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
        let (now, running) = (hall.clock.settled_date(), hall.clock.running());
        let state = &mut *self.0.lock();
        state.withdraw_misdated(hall, hall.rules.calendar.day(hall.now()));
        let (is_crowded, mut due) = (state.open.len() > MAX_KEPT, Vec::new());
        for (&code, open) in &mut state.open {
            let is_over = !open.can_be_played(now);
            open.over_since = is_over.then(|| open.over_since.unwrap_or(running));
            let gives_way = is_crowded && open.challenge.class.is_none();
            if open.over_since.is_some_and(|since| gives_way || since + KEPT_UNTOLD <= running) {
                due.push(code);
            }
        }
        for code in due {
            state.remove(hall, code, Change::MakeFinal(code));
        }
    }
}

impl State {
    fn add(&mut self, hall: &Hall, challenge: Challenge, origin: Origin) -> Receipt {
        let receipt = hall.journal.write([Change::Challenge(Box::new(challenge.clone()))]);
        let open = Open { challenge, tries: HashMap::new(), origin, over_since: None };
        self.open.insert(open.challenge.code, open);
        receipt
    }

    fn remove(&mut self, hall: &Hall, code: ChallengeCode, change: Change) -> Receipt {
        self.open.remove(&code);
        hall.journal.write([change])
    }

    /// Takes back the daily boards that a wrong date has opened and nobody has tried. Each would
    /// count as a day that everybody has missed, and break their streaks.
    fn withdraw_misdated(&mut self, hall: &Hall, today: Day) {
        let misdated = |open: &Open| {
            let Origin::Daily { is_out_of_order } = open.origin else { return None };
            let day = open.challenge.day.filter(|_| open.tries.is_empty())?;
            (day > today || (day < today && is_out_of_order)).then_some((open.challenge.code, day))
        };
        for (code, day) in Vec::from_iter(self.open.values().filter_map(misdated)) {
            self.days.remove(&day);
            self.remove(hall, code, Change::Withdraw(code));
        }
    }
}

impl Open {
    fn try_of(&self, player: PlayerId) -> Try {
        self.tries.get(&player).copied().unwrap_or(Try::Untried)
    }

    fn reschedule(&mut self, hall: &Hall, closes: Timestamp) -> Receipt {
        self.challenge.closes = closes;
        hall.journal.write([Change::Reschedule(self.challenge.code, closes)])
    }

    fn extend(&mut self, hall: &Hall, time: Duration) -> Result<Receipt, Unamendable> {
        let now = hall.now();
        let start = self.challenge.closes.max(now);
        if time > LONGEST_TIME.saturating_sub(start - now) {
            return Err(Unamendable::TooLong);
        }
        Ok(self.reschedule(hall, hall.rules.calendar.after(start, time)))
    }

    fn give_back(&mut self, hall: &Hall, player: PlayerId) -> Result<Receipt, Unamendable> {
        let Challenge { code, closes, day, .. } = self.challenge;
        if self.try_of(player) != Try::Over {
            return Err(Unamendable::NoTry);
        } else if closes <= hall.now() {
            return Err(day.map_or(Unamendable::NotExtended, |_| Unamendable::Daily));
        }
        self.tries.remove(&player);
        let last_game = GameId(hall.journal.game_ids.last());
        Ok(hall.journal.write([Change::GiveBack { code, player, last_game }]))
    }

    /// A clock that is set back leaves a later day's board open, which must wait for its day.
    fn takes_new_tries(&self, hall: &Hall) -> bool {
        let (now, Challenge { day, closes, .. }) = (hall.now(), &self.challenge);
        now < *closes && day.is_none_or(|day| day <= hall.rules.calendar.day(now))
    }

    fn can_be_played(&self, now: Timestamp) -> bool {
        let goes_on = || self.tries.values().any(|&progress| progress == Try::Playing);
        now < self.challenge.closes || (now < self.challenge.deadline() && goes_on())
    }
}
