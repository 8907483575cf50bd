//! Rooms and standings.

use std::sync::Arc;

use super::{Writer, clock, joined, pick, plural, say, title};
use crate::command::Lang;
use crate::game::Kind;
use crate::hall::race::{Phase, Standing, Standings, Status};
use crate::page::Page;
use crate::session::RaceView;

/// With the number that tells namesakes apart.
pub fn racer_name(row: &Standing) -> String {
    if row.has_namesake { format!("{} #{}", row.name, row.id) } else { row.name.to_string() }
}

pub fn status(status: Status, lang: Lang) -> &'static str {
    match status {
        Status::Waiting => pick!(lang, "ready", "valmis", "hazır"),
        Status::Racing => pick!(lang, "racing", "mängib", "yarışıyor"),
        Status::Away => pick!(lang, "away", "eemal", "koptu"),
        Status::Won => pick!(lang, "finished", "lõpetas", "bitirdi"),
        Status::Lost => pick!(lang, "lost", "kaotas", "kaybetti"),
        Status::Left => pick!(lang, "left", "lahkus", "ayrıldı"),
        Status::Unfinished => pick!(lang, "unfinished", "pooleli", "bitiremedi"),
    }
}

impl Writer<'_> {
    pub(super) fn races(&mut self, page: &Page<Arc<Standings>>) {
        let (lang, total) = (self.lang, page.total);
        say!(
            self,
            "Open rooms: {total}. `join CODE` enters one, and `race dig` opens your own.",
            "Avatud ruume: {total}. `liitu KOOD` viib sisse, `võistlus aardejaht` avab uue.",
            "Açık odalar: {total}. `katıl KOD` ile girer, `yarış kazı` ile yenisini açarsın.",
        );
        let row = |race: &Arc<Standings>| {
            let opener = race.opener.as_ref().map(ToString::to_string).unwrap_or_default();
            let racers =
                format!("{}: {}", pick!(lang, "racers", "võistlejaid", "yarışçı"), race.rows.len());
            [format!("  {}", race.code), title(race.kind, lang), opener, racers, phase(race, lang)]
        };
        self.columns(&page.items.iter().map(row).collect::<Vec<_>>(), [false; 5]);
        self.page_footer(page, pick!(lang, "races", "võistlused", "yarışlar"));
    }

    pub fn standings(&mut self, race: &RaceView, most: usize) {
        let (lang, all) = (self.lang, &*race.standings);
        let (code, game, phase) = (all.code, title(all.kind, lang), phase(all, lang));
        say!(
            self,
            "Race {code}, {game}: {phase}",
            "Võistlus {code}, {game}: {phase}",
            "Yarış {code}, {game}: {phase}",
        );
        let row = |(place, row): (usize, &Standing)| {
            let you =
                if race.own == Some(row.id) { pick!(lang, "(you)", "(sina)", "(sen)") } else { "" };
            let note = if row.bot.is_some() { "[bot]" } else { you };
            let (score, found) = match all.phase {
                Phase::Lobby => Default::default(),
                _ => progress(all.kind, row, lang),
            };
            let status = status(row.status, lang).into();
            [format!("{place}."), racer_name(row), score, found, status, note.into()]
        };
        let rows: Vec<[String; 6]> = race.rows(most).map(row).collect();
        self.columns(&rows, [true, false, true, true, false, false]);
        if let more @ 1.. = all.rows.len() - rows.len() {
            say!(
                self,
                "And {more} more, whom `standings` shows.",
                "Ja veel {more}, keda näitab `seis`.",
                "Ve {more} kişi daha: `sıralama` hepsini gösterir.",
            );
        }
        if let count @ 1.. = all.newcomers.len() {
            let latest = joined(all.newcomers.iter().rev().take(10), ", ");
            say!(
                self,
                "New for the next race ({count}): {latest}. `again` opens it.",
                "Järgmist võistlust ootab ({count}): {latest}. `uuesti` avab selle.",
                "Sonraki yarışı bekleyenler ({count}): {latest}. `yeniden` onu açar.",
            );
        }
        if let (Phase::Lobby, Some(opener)) = (all.phase, &all.opener) {
            let limit = clock(all.limit);
            say!(
                self,
                "Opener: {opener}. Time limit: {limit}. Others type `join {code}`.",
                "Avaja: {opener}. Ajapiir: {limit}. Teised sisestavad `liitu {code}`.",
                "Odayı açan: {opener}. Süre: {limit}. Ötekiler `katıl {code}` yazar.",
            );
        }
    }

    /// For the views in which a room does not update by itself.
    pub fn lobby_tip(&mut self) {
        say!(
            self,
            "Enter shows who has come since.",
            "Enter näitab, kes on lisandunud.",
            "Enter yeni gelenleri gösterir."
        );
    }

    pub(super) fn race_progress(&mut self, race: &RaceView) {
        let (Some(place), Some(left)) = (race.place(), race.standings.time_left()) else { return };
        let (of, left) = (race.standings.rows.len(), clock(left));
        say!(
            self,
            "You are number {place} of {of} for now, with {left} to go.",
            "Oled praegu {place}. kohal ({of} võistlejat), aega on {left}.",
            "Şu an {of} yarışçı içinde {place}. sıradasın, kalan süre {left}.",
        );
    }
}

pub fn phase(race: &Standings, lang: Lang) -> String {
    match (race.time_left().map(clock), race.phase) {
        (Some(left), _) => {
            pick!(
                lang,
                format!("{left} to go"),
                format!("aega on {left}"),
                format!("kalan süre {left}")
            )
        }
        (_, Phase::Lobby) => {
            pick!(lang, "waiting to start", "ootab algust", "başlamayı bekliyor").into()
        }
        _ => pick!(lang, "over", "läbi", "bitti").into(),
    }
}

fn progress(kind: Kind, row: &Standing, lang: Lang) -> (String, String) {
    let found = pick!(lang, "found", "leitud", "bulundu");
    (moves(kind, row.score, lang), format!("{}/{} {found}", row.found, kind.to_find()))
}

/// `3 digs`, or `1 step`.
pub(super) fn moves(kind: Kind, count: u32, lang: Lang) -> String {
    let (s, is_one) = (plural(count), count == 1);
    let unit = match kind {
        Kind::Hunt => pick!(lang, "step", if is_one { "samm" } else { "sammu" }, "adım"),
        _ => pick!(lang, "dig", if is_one { "kaevamine" } else { "kaevamist" }, "kazı"),
    };
    format!("{count} {unit}{}", pick!(lang, s, "", ""))
}
