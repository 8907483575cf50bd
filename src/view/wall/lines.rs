//! One player's line, in any of the wall's lists.

use std::fmt::Display;

use crate::game::{Ending, Kind};
use crate::locale::{Lang, text};
use crate::matches::challenge::{Offer, TryRow};
use crate::matches::race::{Overall, Standing, Status};
use crate::view::text::{racer_name, series_name, status};

const MEDALS: usize = 3;

#[derive(Clone, Debug, Default)]
pub struct Line {
    pub place: Option<usize>,
    pub has_medal: bool,
    pub name: String,
    pub note: &'static str,
    /// What has been found, and all that there is to find.
    pub progress: Option<(u16, u16)>,
    pub score: String,
}

impl Line {
    pub(super) fn ranked(place: usize, name: impl Display, score: impl Display) -> Self {
        let (has_medal, score) = (place <= MEDALS, score.to_string());
        Self { place: Some(place), has_medal, score, ..Self::named(name) }
    }

    pub(super) fn named(name: impl Display) -> Self {
        Self { name: name.to_string(), ..Self::default() }
    }

    /// A racer gets a medal only once they have finished.
    pub(super) fn of_racer(place: usize, row: &Standing, kind: Kind, lang: Lang) -> Self {
        let needs_no_note = matches!(row.status, Status::Racing | Status::Won);
        Self {
            has_medal: place <= MEDALS && row.status == Status::Won,
            note: if needs_no_note { "" } else { status(row.status, lang) },
            progress: Some((row.found, kind.to_find())),
            ..Self::ranked(place, racer_name(row), row.score)
        }
    }

    pub(super) fn of_series(place: usize, row: &Overall) -> Self {
        let name = series_name(row);
        Self {
            has_medal: place <= MEDALS && row.points > 0,
            ..Self::ranked(place, name, row.points)
        }
    }

    pub(super) fn of_try(row: &TryRow, offer: &Offer, lang: Lang) -> Self {
        if let Some(games) = offer.games {
            return match row.rank.zip(row.cost) {
                Some((rank, cost)) => Self::ranked(rank, &row.name, cost),
                None => Self { score: format!("{}/{games}", row.played), ..Self::named(&row.name) },
            };
        }
        let noted = |note| Self { note, ..Self::named(&row.name) };
        match (row.rank, row.ending) {
            (Some(rank), _) => Self::ranked(rank, &row.name, row.score),
            (None, Some(Ending::Won)) => Self { score: row.score.to_string(), ..noted("[bot]") },
            (None, Some(Ending::Lost)) => noted(status(Status::Lost, lang)),
            (None, None) if row.is_over => noted(status(Status::Unfinished, lang)),
            (None, None) => noted(text!(lang, "try-playing")),
        }
    }
}

/// Makes the note that ends a list of which only the beginning is shown.
pub fn and_more(total: usize, shown: usize, lang: Lang) -> Option<String> {
    (total > shown).then(|| text!(lang, "scoreboard-more", more = total - shown))
}
