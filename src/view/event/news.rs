//! The texts of the news, which the hall declares and keeps.

use crate::hall::News;
use crate::ids::PlayerId;
use crate::view::text::{Describe, Tone, Writer, fact, format_name, title};

impl Describe for News {
    fn describe(&self, out: &mut Writer<'_>) {
        match self {
            Self::FirstPlace { name, table, score, .. } => {
                fact!(out, "news-first-place", name, game = title(*table, out.lang), score)
            }
            Self::RaceOpen { player: PlayerId::NOBODY, table, code, .. } => {
                fact!(out, "news-host-race-opened", game = title(*table, out.lang), code)
            }
            Self::RaceOpen { name, table, code, .. } => {
                fact!(out, "news-race-opened", name, game = title(*table, out.lang), code)
            }
            Self::TournamentOpen { player: PlayerId::NOBODY, format, code, .. } => {
                fact!(
                    out,
                    "news-host-tournament-opened",
                    format = format_name(*format, out.lang),
                    code
                )
            }
            Self::TournamentOpen { name, format, code, .. } => {
                fact!(
                    out,
                    "news-tournament-opened",
                    name,
                    format = format_name(*format, out.lang),
                    code
                )
            }
            Self::Announcement { message } => fact!(out, "news-announcement", text = message),
        }
    }

    fn tone(&self) -> Tone {
        Tone::Notable
    }
}
