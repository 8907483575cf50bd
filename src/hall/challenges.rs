//! The challenges that can be played, or could be again. The others are only on disk.
//!
//! The date closes a challenge, and that can be taken back: the date may have been wrong, or the host
//! may extend it. Only telling its board makes a challenge *final*.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::sync::Arc;
use std::time::Duration;

use parking_lot::Mutex;

use super::dice::Dice;
use super::members::Members;
use crate::ids::{GameId, PlayerId};
use crate::limits::{Address, Allowance, Kept, Share};
use crate::matches::challenge::{Challenge, LONGEST_TIME, Offer, Tried, Try};
use crate::players::{ChallengeCode, Class};
use crate::store::{Change, Journal, OpenChallenge, Receipt};
use crate::time::{Calendar, Clock, DAY, Day, RunningTime, Timestamp};

const MAX_OPEN: usize = 1000;
const MAX_OPEN_PER_PLAYER: usize = 5;
/// A challenge whose board nobody asks for becomes final after this much running time.
const KEPT_UNTOLD: Duration = Duration::from_secs(7 * DAY.as_secs());
/// With more than this in memory, players' own challenges become final as soon as they are over.
const MAX_KEPT: usize = 2 * MAX_OPEN;

pub struct Challenges {
    services: Services,
    state: Mutex<State>,
}

/// What challenges use of the rest of the hall.
pub(super) struct Services {
    pub journal: Arc<Journal>,
    pub clock: Arc<Clock>,
    pub calendar: Calendar,
    pub dice: Dice,
    pub members: Arc<Members>,
}

struct State {
    open: BTreeMap<ChallengeCode, Open>,
    /// The days that have had a daily board. A clock that is set back opens no day twice.
    days: BTreeSet<Day>,
    /// The challenges that have become final, and whose games the log has yet to reveal.
    unrevealed: Vec<ChallengeCode>,
}

struct Open {
    challenge: Challenge,
    tries: HashMap<PlayerId, Tried>,
    origin: Origin,
    /// The time since which nobody has been able to play it.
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
pub enum AmendError {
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
    pub(super) fn new(open: Vec<OpenChallenge>, days: Vec<Day>, services: Services) -> Self {
        let entry = |OpenChallenge { challenge, tries }: OpenChallenge| {
            let origin = match challenge.day {
                Some(_) => Origin::Daily { is_out_of_order: false },
                None => Origin::Host,
            };
            (challenge.code, Open { tries, ..Open::new(challenge, origin) })
        };
        let state = State {
            open: open.into_iter().map(entry).collect(),
            days: days.into_iter().collect(),
            unrevealed: Vec::new(),
        };
        Self { services, state: Mutex::new(state) }
    }

    /// Returns `None` if there are too many, or the code is in use. The host has no `share`.
    pub fn open(&self, challenge: Challenge, share: Option<&Share>) -> Option<Receipt> {
        let state = &mut *self.state.lock();
        let origin = share.map_or(Origin::Host, |share| Origin::Player(share.address));
        let running =
            || state.open.values().filter(|open| challenge.opened < open.challenge.closes);
        let own = running().filter(|open| open.challenge.opener == challenge.opener).count();
        let has_room = share.is_none_or(|share| {
            let from_address = running().filter(|open| open.origin == origin).count();
            own < MAX_OPEN_PER_PLAYER
                && running().count() < MAX_OPEN
                && from_address < share.limits.most(Kept::OpenChallenges)
                && share.spend(Allowance::Challenge)
        });
        (has_room && !state.open.contains_key(&challenge.code))
            .then(|| state.add(&self.services, challenge, origin))
    }

    /// Returns the code of today's board, and opens it if the day is new.
    pub fn today(&self) -> ChallengeCode {
        let Services { clock, calendar, dice, .. } = &self.services;
        let mut state = self.state.lock();
        let now = clock.date();
        let day = calendar.day(now);
        if !state.days.contains(&day) {
            state.withdraw_misdated(&self.services, day);
            let is_out_of_order = state.days.last().is_some_and(|&last| day < last);
            let daily = Challenge::daily(calendar, now, dice.seed());
            state.days.insert(day);
            state.add(&self.services, daily, Origin::Daily { is_out_of_order });
        }
        ChallengeCode::of_day(day.since_1970())
    }

    pub fn find(&self, code: ChallengeCode, player: PlayerId) -> Option<(Challenge, Tried)> {
        self.state.lock().open.get(&code).map(|open| (open.challenge.clone(), open.try_of(player)))
    }

    /// Whether the challenge is not final yet.
    pub(super) fn is_kept(&self, code: ChallengeCode) -> bool {
        self.state.lock().open.contains_key(&code)
    }

    /// Returns false if the challenge has closed. One lock covers the check and the try's start, so
    /// that the board cannot be told in between.
    pub fn begin_try(&self, code: ChallengeCode, player: PlayerId) -> bool {
        let mut state = self.state.lock();
        let open = state.open.get_mut(&code).filter(|open| open.takes_new_tries(&self.services));
        let Some(open) = open else { return false };
        open.tries.entry(player).or_default().is_playing = true;
        true
    }

    /// Whether a try that has begun may go on.
    pub fn lets_try_go_on(&self, code: ChallengeCode) -> bool {
        let now = self.services.clock.settled_date();
        self.state.lock().open.get(&code).is_some_and(|open| now < open.challenge.deadline())
    }

    /// Whether a try may take a move. It may not while a date past its deadline is still in doubt.
    pub fn takes_moves(&self, code: ChallengeCode) -> bool {
        let now = self.services.clock.date();
        self.state.lock().open.get(&code).is_some_and(|open| now < open.challenge.deadline())
    }

    pub(super) fn end_try(&self, code: ChallengeCode, player: PlayerId) {
        if let Some(open) = self.state.lock().open.get_mut(&code) {
            let tried = open.tries.entry(player).or_default();
            *tried = Tried { ended: tried.ended + 1, is_playing: false };
        }
    }

    pub(super) fn forget(&self, player: PlayerId) {
        for open in self.state.lock().open.values_mut() {
            open.tries.remove(&player);
        }
    }

    /// Whether anybody can still begin a try, or go on with one.
    pub(super) fn can_be_played(&self, code: ChallengeCode) -> bool {
        let now = self.services.clock.settled_date();
        self.state.lock().open.get(&code).is_some_and(|open| open.can_be_played(now))
    }

    /// Makes a challenge final so that its board can be told, unless it can still be played. The
    /// board has to wait until the journal has stored this.
    pub(super) fn make_final(&self, code: ChallengeCode) -> bool {
        let mut state = self.state.lock();
        let Some(open) = state.open.get(&code) else { return true };
        if open.can_be_played(self.services.clock.settled_date()) {
            return false;
        }
        state.make_final(&self.services, code);
        true
    }

    /// Returns the challenge as it is afterwards.
    pub fn amend(
        &self,
        challenge: Challenge,
        amendment: Amendment,
    ) -> Result<(Challenge, Receipt), AmendError> {
        let state = &mut *self.state.lock();
        let code = challenge.code;
        if challenge.day.is_some() && !matches!(amendment, Amendment::GiveBack(_)) {
            return Err(AmendError::Daily);
        }
        let receipt = match (amendment, state.open.get_mut(&code)) {
            (Amendment::Withdraw, _) => state.remove(&self.services, code, Change::Withdraw(code)),
            (Amendment::Close, open) => {
                let now = self.services.clock.date();
                let open = open.filter(|open| now < open.challenge.closes);
                open.ok_or(AmendError::Closed)?.reschedule(&self.services, now)
            }
            (_, None) => return Err(AmendError::Final),
            (Amendment::Extend(time), Some(open)) => open.extend(&self.services, time)?,
            (Amendment::GiveBack(player), Some(open)) => open.give_back(&self.services, player)?,
        };
        Ok((state.open.get(&code).map_or(challenge, |open| open.challenge.clone()), receipt))
    }

    /// Looks after homework whose class has no pupil left. If the last one has `moved` to another
    /// class, the homework follows. If they were erased, it goes unless it still has a try.
    pub(super) fn follow_class(&self, moved: Option<(&Class, &Class)>) {
        self.state.lock().open.retain(|_, Open { challenge, tries, .. }| {
            let is_empty =
                |class: &&mut Class| self.services.members.class(class.as_str()).is_none();
            let Some(class) = challenge.class.as_mut().filter(is_empty) else { return true };
            let Some((old, new)) = moved else { return !tries.is_empty() };
            if class.is(old) {
                *class = new.clone();
            }
            true
        });
    }

    /// Lists the open challenges that `is_wanted` picks: the daily board, homework, the others.
    pub fn offers(
        &self,
        asker: PlayerId,
        is_wanted: impl Fn(&Challenge, Try) -> bool,
    ) -> Vec<Offer> {
        self.today();
        let now = self.services.clock.date();
        let state = self.state.lock();
        let offer = |open @ Open { challenge, tries, .. }: &Open| {
            let own = open.try_of(asker);
            (open.takes_new_tries(&self.services)
                && is_wanted(challenge, challenge.boards.progress(own)))
            .then(|| {
                let opener = challenge.opener.and_then(|id| self.services.members.name(id));
                challenge.offer(opener, tries.len(), own, now)
            })
        };
        let mut offers: Vec<Offer> = state.open.values().filter_map(offer).collect();
        offers.sort_by_key(|offer| (offer.day.is_none(), offer.class.is_none(), offer.closes));
        offers
    }

    /// Returns the challenges that have become final since the last call.
    pub(super) fn take_unrevealed(&self) -> Vec<ChallengeCode> {
        std::mem::take(&mut self.state.lock().unrevealed)
    }

    /// Whether the challenge's games have been revealed, so that one which ends only now is late.
    pub(super) fn is_revealed(&self, code: ChallengeCode) -> bool {
        let state = self.state.lock();
        !state.open.contains_key(&code) && !state.unrevealed.contains(&code)
    }

    pub(super) fn tick(&self) {
        self.today();
        let Services { clock, calendar, .. } = &self.services;
        let now = clock.settled_date();
        let running = clock.running();
        let state = &mut *self.state.lock();
        state.withdraw_misdated(&self.services, calendar.day(clock.date()));
        let is_crowded = state.open.len() > MAX_KEPT;
        let mut due = Vec::new();
        for (&code, open) in &mut state.open {
            let is_over = !open.can_be_played(now);
            open.over_since = is_over.then(|| open.over_since.unwrap_or(running));
            let gives_way = is_crowded && open.challenge.class.is_none();
            if open.over_since.is_some_and(|since| gives_way || since + KEPT_UNTOLD <= running) {
                due.push(code);
            }
        }
        for code in due {
            state.make_final(&self.services, code);
        }
    }
}

impl State {
    fn add(&mut self, services: &Services, challenge: Challenge, origin: Origin) -> Receipt {
        let receipt = services.journal.write([Change::Challenge(Box::new(challenge.clone()))]);
        self.open.insert(challenge.code, Open::new(challenge, origin));
        receipt
    }

    fn make_final(&mut self, services: &Services, code: ChallengeCode) {
        self.remove(services, code, Change::MakeFinal(code));
        self.unrevealed.push(code);
    }

    fn remove(&mut self, services: &Services, code: ChallengeCode, change: Change) -> Receipt {
        self.open.remove(&code);
        services.journal.write([change])
    }

    /// Takes back the daily boards that a wrong date has opened and nobody has tried. Each would
    /// count as a day that everybody has missed, and break their streaks.
    fn withdraw_misdated(&mut self, services: &Services, today: Day) {
        let misdated = |open: &Open| {
            let Origin::Daily { is_out_of_order } = open.origin else { return None };
            let day = open.challenge.day.filter(|_| open.tries.is_empty())?;
            (day > today || (day < today && is_out_of_order)).then_some((open.challenge.code, day))
        };
        for (code, day) in Vec::from_iter(self.open.values().filter_map(misdated)) {
            self.days.remove(&day);
            self.remove(services, code, Change::Withdraw(code));
        }
    }
}

impl Open {
    fn new(challenge: Challenge, origin: Origin) -> Self {
        Self { challenge, tries: HashMap::new(), origin, over_since: None }
    }

    fn try_of(&self, player: PlayerId) -> Tried {
        self.tries.get(&player).copied().unwrap_or_default()
    }

    fn reschedule(&mut self, services: &Services, closes: Timestamp) -> Receipt {
        self.challenge.closes = closes;
        services.journal.write([Change::Reschedule(self.challenge.code, closes)])
    }

    fn extend(&mut self, services: &Services, time: Duration) -> Result<Receipt, AmendError> {
        let now = services.clock.date();
        let start = self.challenge.closes.max(now);
        if time > LONGEST_TIME.saturating_sub(start - now) {
            return Err(AmendError::TooLong);
        }
        Ok(self.reschedule(services, services.calendar.after(start, time)))
    }

    fn give_back(&mut self, services: &Services, player: PlayerId) -> Result<Receipt, AmendError> {
        let Challenge { code, closes, day, .. } = self.challenge;
        if !matches!(self.try_of(player), Tried { ended: 1.., is_playing: false }) {
            return Err(AmendError::NoTry);
        } else if closes <= services.clock.date() {
            return Err(if day.is_some() { AmendError::Daily } else { AmendError::NotExtended });
        }
        self.tries.remove(&player);
        let last_game = GameId(services.journal.game_ids.last());
        Ok(services.journal.write([Change::GiveBack { code, player, last_game }]))
    }

    /// A clock that is set back leaves a later day's board open, which must wait for its day.
    fn takes_new_tries(&self, services: &Services) -> bool {
        let Challenge { day, closes, .. } = self.challenge;
        let now = services.clock.date();
        now < closes && day.is_none_or(|day| day <= services.calendar.day(now))
    }

    fn can_be_played(&self, now: Timestamp) -> bool {
        let goes_on = || self.tries.values().any(|tried| tried.is_playing);
        now < self.challenge.closes || (now < self.challenge.deadline() && goes_on())
    }
}
