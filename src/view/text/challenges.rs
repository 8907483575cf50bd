//! Challenges: what the menu offers, the list, a table, and the line to share.

use std::time::Duration;

use super::races::moves;
use super::{Writer, fact, joined, say, title, with_margin};
use crate::game::Ending;
use crate::locale::{Locale, text};
use crate::matches::challenge::{ChallengeTable, Offer, Share, Try, TryRow};
use crate::paging::Page;

impl Writer<'_> {
    pub fn offers(&mut self, offers: &[Offer]) {
        for offer @ Offer { code, day, class, left, own, .. } in offers {
            let (game, left) = (challenge_game(offer, self.lang), time_left(*left, self.lang));
            match (day, class, own) {
                (Some(_), _, Try::Over) => say!(self, "offer-daily-played"),
                (Some(_), ..) => say!(self, "offer-daily", game),
                (None, Some(_), _) => say!(self, "offer-homework", game, left, code),
                (None, None, _) => say!(self, "offer-challenge", game, left, code),
            }
        }
    }

    pub fn challenges(&mut self, page: &Page<Offer>) {
        let lang = self.lang;
        say!(self, "challenge-list", total = page.total);
        let row = |offer: &Offer| {
            let own = own_progress(offer, lang);
            let (code, game) = (format!("  {}", offer.code), challenge_game(offer, lang));
            [code, game, origin(offer, lang), time_left(offer.left, lang), own]
        };
        let rows: Vec<[String; 5]> = page.items.iter().map(row).collect();
        self.columns(&rows, [false, false, false, true, false]);
        self.page_footer(page, text!(lang, "challenge-list-command"));
    }

    pub fn challenge_table(&mut self, ChallengeTable { offer, asker, rows, .. }: &ChallengeTable) {
        let (lang, code) = (self.lang, offer.code);
        let phase = challenge_phase(offer, lang);
        let (game, origin) = (challenge_game(offer, lang), origin(offer, lang));
        say!(self, "challenge-heading", code, origin, game, phase);
        let row = |row: &TryRow| {
            let name = match (row.player == *asker, row.is_program) {
                (true, _) => text!(lang, "who-you", name = row.name),
                (false, true) => format!("[bot] {}", row.name),
                (false, false) => row.name.to_string(),
            };
            let result = try_result(row, offer, lang);
            [row.rank.map_or_else(|| "-".into(), |rank| format!("{rank}.")), name, result]
        };
        self.columns(&rows.items.iter().map(row).collect::<Vec<_>>(), [true, false, true]);
        if rows.total == 0 {
            self.empty_table();
        }
        if let Some(games) = offer.games {
            say!(self, "page-own-boards-about", games);
            if offer.own == Try::Playing && !offer.left.is_zero() && offer.played < games {
                say!(self, "challenge-go-on", played = offer.played, games, code);
            }
        }
        self.page_footer(rows, &format!("{} {code}", text!(lang, "challenge-table-command")));
    }

    pub fn share(&mut self, Share { day, kind, won, players, streak }: &Share) {
        let result = match *won {
            Some((score, Some(rank))) => {
                let score = moves(*kind, score, self.lang);
                text!(self.lang, "share-ranked", score, rank, players)
            }
            Some((score, None)) => moves(*kind, score, self.lang),
            None => text!(self.lang, "share-unsolved").into(),
        };
        fact!(self, "share-line", day, game = title(*kind, self.lang), result, streak);
    }
}

/// Says what a challenge is in a word or two, as a heading.
pub fn challenge_name(
    Offer { day, class, opener, .. }: &Offer,
    lang: impl Into<&'static Locale>,
) -> String {
    let lang = lang.into();
    match (day, class, opener) {
        (Some(_), ..) => text!(lang, "page-daily").into(),
        (None, Some(name), _) => text!(lang, "page-homework", name),
        (None, None, Some(name)) => text!(lang, "page-challenge-by", name),
        (None, None, None) => text!(lang, "page-challenge").into(),
    }
}

pub fn challenge_phase(offer: &Offer, lang: &'static Locale) -> String {
    if offer.left.is_zero() {
        text!(lang, "challenge-closed").into()
    } else {
        text!(lang, "phase-running", left = time_left(offer.left, lang))
    }
}

/// Names a challenge's game, and how many boards of their own it has for each player.
pub fn challenge_game(offer: &Offer, lang: impl Into<&'static Locale>) -> String {
    let lang = lang.into();
    let game = title(offer.kind, lang);
    match offer.games {
        Some(games) => text!(lang, "challenge-game", game, games),
        None => game,
    }
}

/// Says how far the asker has come. It is empty before their first game.
pub fn own_progress(offer: &Offer, lang: &'static Locale) -> String {
    match (offer.own, offer.games) {
        (Try::Untried, _) => String::new(),
        (Try::Playing, Some(games)) => format!("{}/{games}", offer.played),
        (Try::Playing, None) => text!(lang, "try-playing").into(),
        (Try::Over, _) => text!(lang, "try-played").into(),
    }
}

pub fn try_result(
    row: &TryRow,
    &Offer { kind, games, .. }: &Offer,
    lang: &'static Locale,
) -> String {
    if let Some(games) = games {
        let played =
            (row.played < games || row.cost.is_none()).then(|| format!("({}/{games})", row.played));
        return joined(played.into_iter().chain(row.cost.map(with_margin)), " ");
    }
    match (row.is_over, row.ending) {
        (false, _) => text!(lang, "try-playing").into(),
        (true, None) => text!(lang, "history-abandoned").into(),
        (true, Some(Ending::Lost)) => text!(lang, "review-lost").into(),
        (true, Some(Ending::Won)) => moves(kind, row.score, lang),
    }
}

fn origin(Offer { day, class, opener, .. }: &Offer, lang: &'static Locale) -> String {
    match (day, class, opener) {
        (Some(day), ..) => text!(lang, "origin-daily", day),
        (None, Some(class), _) => text!(lang, "origin-homework", class),
        (None, None, Some(name)) => text!(lang, "origin-player", name),
        (None, None, None) => text!(lang, "origin-host").into(),
    }
}

/// Tells a duration in its two largest units, rounded up to a minute.
pub fn time_left(left: Duration, lang: &'static Locale) -> String {
    let minutes = left.as_millis().div_ceil(60_000) as u64;
    match (minutes / (24 * 60), minutes / 60 % 24, minutes % 60) {
        (0, 0, minutes) => text!(lang, "time-minutes", minutes),
        (0, hours, minutes) => text!(lang, "time-hours", hours, minutes),
        (days, hours, _) => text!(lang, "time-days", days, hours),
    }
}
