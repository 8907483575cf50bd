//! The texts of the news, which the hall declares and keeps.

use crate::hall::News;
use crate::ids::PlayerId;
use crate::view::text::{Describe, Tone, Writer, fact, title};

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
            Self::Announcement { message } => fact!(out, "news-announcement", text = message),
        }
    }

    fn tone(&self) -> Tone {
        Tone::Notable
    }
}
