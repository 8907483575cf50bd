//! Tables, players and the host's figures.

use std::net::IpAddr;
use std::time::Duration;

use unicode_width::UnicodeWidthStr;

use super::games::{size, variant_name};
use super::races::moves;
use super::{Writer, clock, fact, pick, say, title};
use crate::command::Lang;
use crate::game::{Kind, Variant};
use crate::hall::{Doing, Presence, Stats};
use crate::leaderboard::TopTen;
use crate::page::Page;

pub fn table_heading(kind: Kind, lang: Lang) -> String {
    let game = title(kind, lang);
    let estonian = || match kind {
        Kind::Field(Variant::Dig, _) => format!("Edetabel seadetega {}", size(kind)),
        Kind::Field(variant, _) => {
            format!("Edetabel seadetega {} ({})", size(kind), variant_name(variant, lang))
        }
        _ => format!("Edetabel: {game}"),
    };
    pick!(lang, format!("Leaderboard of {game}"), estonian(), format!("Skor tablosu: {game}"))
}

impl Writer<'_> {
    pub fn table(&mut self, TopTen { kind, entries }: &TopTen) {
        self.line(format_args!("{}", table_heading(*kind, self.lang)));
        let Some(last) = entries.last() else { return self.empty_table() };
        let ranks = entries.len().to_string().len();
        let scores = last.score.to_string().len();
        let widest = entries.iter().map(|entry| entry.name.as_str().width()).max().unwrap_or(0);
        for (rank, entry) in (1..).zip(entries) {
            let (name, score) = (entry.name.as_str(), entry.score);
            let gap = widest - name.width() + 4;
            self.line(format_args!("{rank:ranks$}. {name}{:gap$}{score:scores$}", ""));
        }
    }

    pub fn empty_table(&mut self) {
        say!(self, "No results yet.", "Tulemusi veel pole.", "Henüz sonuç yok.");
    }

    pub(super) fn tables(&mut self, page: &Page<TopTen>) {
        let total = page.total;
        say!(
            self,
            "Tables, each with its best result: {total}",
            "Edetabeleid, igaüks parima tulemusega: {total}",
            "Tablolar ve en iyi sonuçları: {total}",
        );
        let row = |table: &TopTen| {
            let best = table.entries.first()?;
            Some([
                format!("  {}", title(table.kind, self.lang)),
                best.name.to_string(),
                best.score.to_string(),
            ])
        };
        let rows: Vec<[String; 3]> = page.items.iter().filter_map(row).collect();
        self.columns(&rows, [false, false, true]);
        self.page_footer(page, pick!(self.lang, "scores all", "edetabel kõik", "skorlar hepsi"));
    }

    pub(super) fn who(&mut self, page: &Page<Presence>, own: u64, with_addresses: bool) {
        let (lang, total) = (self.lang, page.total);
        say!(
            self,
            "Players here: {total}",
            "Mängijaid kohal: {total}",
            "Buradaki oyuncular: {total}"
        );
        let row = |Presence { who, doing }: &Presence| {
            let you = if who.id == own { pick!(lang, " (you)", " (sina)", " (sen)") } else { "" };
            let address = if with_addresses { who.peer.ip().to_string() } else { String::new() };
            [format!("#{}", who.id), format!("{}{you}", who.name), address, describe(*doing, lang)]
        };
        self.columns(&page.items.iter().map(row).collect::<Vec<_>>(), [true, false, false, false]);
        self.page_footer(page, pick!(lang, "who", "kes", "kim"));
    }

    pub(super) fn page_footer<T>(&mut self, page: &Page<T>, command: &str) {
        let (number, pages, next) = (page.number, page.pages, page.number.saturating_add(1));
        if number < pages {
            say!(
                self,
                "Page {number} of {pages}. `{command} {next}` shows the next.",
                "Leht {number}/{pages}. `{command} {next}` näitab järgmist.",
                "Sayfa {number}/{pages}. `{command} {next}` sonrakini gösterir.",
            );
        } else if number > 1 {
            say!(
                self,
                "Page {pages} is the last.",
                "Leht {pages} on viimane.",
                "Son sayfa: {pages}."
            );
        }
    }

    pub(super) fn stats(&mut self, stats: &Stats) {
        let lang = self.lang;
        let store = match stats.store_failing {
            true => pick!(lang, "FAILING", "TÕRGUB", "HATALI"),
            false => pick!(lang, "ok", "korras", "iyi"),
        };
        let figures: [(&str, &dyn std::fmt::Display); 11] = [
            (
                pick!(lang, "uptime", "tööaeg", "çalışma süresi"),
                &clock(Duration::from_secs(stats.uptime_seconds)),
            ),
            (pick!(lang, "players", "mängijaid", "oyuncular"), &stats.players),
            (pick!(lang, "parked games", "ootel mänge", "bekleyen oyunlar"), &stats.parked_games),
            (pick!(lang, "races", "võistlusi", "yarışlar"), &stats.races),
            (pick!(lang, "tables", "edetabeleid", "tablolar"), &stats.tables),
            (pick!(lang, "connections", "ühendusi", "bağlantılar"), &stats.connections),
            (pick!(lang, "refused", "tagasi lükatud", "reddedilenler"), &stats.refused),
            (
                pick!(lang, "games started", "alustatud mänge", "başlayan oyunlar"),
                &stats.games_started,
            ),
            (
                pick!(lang, "games finished", "lõpetatud mänge", "biten oyunlar"),
                &stats.games_finished,
            ),
            (pick!(lang, "moves", "käike", "hamleler"), &stats.moves),
            (pick!(lang, "disk", "ketas", "disk"), &store),
        ];
        figures.iter().for_each(|(label, figure)| self.line(format_args!("{label}: {figure}")));
    }

    pub(super) fn bans(&mut self, addresses: &[IpAddr]) {
        let count = addresses.len();
        fact!(
            self,
            "Banned addresses: {count}",
            "Keelatud aadresse: {count}",
            "Yasaklı adresler: {count}"
        );
        addresses.iter().for_each(|address| self.line(format_args!("  {address}")));
    }
}

fn describe(doing: Doing, lang: Lang) -> String {
    let progress = |kind: Kind, score: u32, found: u16| {
        let (game, all, moves) = (title(kind, lang), kind.to_find(), moves(kind, score, lang));
        let found = pick!(
            lang,
            format!("found {found} of {all}"),
            format!("leitud {found}/{all}"),
            format!("bulunan {found}/{all}")
        );
        if score == 0 { game } else { format!("{game}: {moves}, {found}") }
    };
    match doing {
        Doing::Nothing => pick!(lang, "at the menu", "menüüs", "menüde").into(),
        Doing::Watching => pick!(lang, "watching", "jälgib", "izliyor").into(),
        Doing::Playing { kind, score, found } => progress(kind, score, found),
        Doing::Racing { code, kind, score, found } => {
            let race = pick!(lang, "race", "võistlus", "yarış");
            format!("{race} {code}, {}", progress(kind, score, found))
        }
    }
}
