//! Prompts, and the screen's key hints. No prompt holds a player's text.

use super::{Writer, pick};
use crate::hall::race::Phase;
use crate::session::Prompt;

impl Writer<'_> {
    /// Ends in `> `, with no line break.
    pub fn prompt(&mut self, prompt: Prompt) {
        let lang = self.lang;
        self.out.push_str(match prompt {
            Prompt::Closed => return,
            Prompt::Menu => pick!(lang, "menu", "menüü", "menü"),
            Prompt::Dig => {
                pick!(lang, "dig (row, column)", "Mida kaevame (rida, veerg)", "kaz (satır, sütun)")
            }
            Prompt::Step => pick!(lang, "step (w a s d)", "samm (w a s d)", "adım (w a s d)"),
            Prompt::Room { phase: Phase::Lobby, is_opener: true } => {
                pick!(lang, "race (start)", "võistlus (alusta)", "yarış (başla)")
            }
            Prompt::Room { phase: Phase::Over, .. } => pick!(
                lang,
                "race (replay 1, again, menu)",
                "võistlus (kordus 1, uuesti, menüü)",
                "yarış (oynat 1, yeniden, menü)",
            ),
            Prompt::Room { .. } => pick!(lang, "race", "võistlus", "yarış"),
            Prompt::Watching => {
                pick!(lang, "watching (stop)", "jälgid (stopp)", "izliyorsun (dur)")
            }
            Prompt::Replaying => pick!(
                lang,
                "replay (next, back, stop)",
                "kordus (edasi, tagasi, stopp)",
                "tekrar (ileri, geri, dur)",
            ),
            Prompt::Size(variant) => {
                let ask = pick!(
                    lang,
                    "rows, columns, treasures (Enter takes",
                    "ridu, veerge, aardeid (Enter valib",
                    "satır, sütun, hazine (Enter ile",
                );
                return self.put(format_args!("{ask} {})> ", variant.default_setting()));
            }
            Prompt::Variant => pick!(
                lang,
                "championship of 1 dig or 2 hotcold",
                "MM: 1 aardejaht või 2 soe-külm",
                "şampiyona: 1 kazı ya da 2 sıcak-soğuk",
            ),
            Prompt::Name => pick!(lang, "your name", "sinu nimi", "adın"),
            Prompt::Again => {
                pick!(lang, "play again? (y/n)", "Mängime veel? (jah/ei)", "bir daha? (evet/hayır)")
            }
            Prompt::Confirm => {
                pick!(
                    lang,
                    "are you sure? (y/n)",
                    "Kas oled kindel? (jah/ei)",
                    "emin misin? (evet/hayır)"
                )
            }
        });
        self.out.push_str("> ");
    }

    pub fn key_hints(&mut self, prompt: Prompt) {
        let lang = self.lang;
        self.out.push_str(match prompt {
            Prompt::Menu | Prompt::Variant => pick!(
                lang,
                "arrows choose | Enter plays | or type a command | Ctrl-C quits",
                "nooled valivad | Enter alustab | või sisesta käsk | Ctrl-C väljub",
                "oklar seçer | Enter başlatır | ya da komut yaz | Ctrl-C çıkar",
            ),
            Prompt::Dig => pick!(
                lang,
                "arrows move | Space or click digs | Tab marks | type help or menu",
                "nooled liigutavad | tühik kaevab | Tab märgib | käsud: abi, menüü",
                "oklar gezdirir | Boşluk kazar | Tab işaretler | yardım, menü",
            ),
            Prompt::Step => pick!(
                lang,
                "arrows step | type help or menu",
                "nooled astuvad | käsud: abi, menüü",
                "oklar yürütür | komutlar: yardım, menü",
            ),
            Prompt::Replaying => pick!(
                lang,
                "left and right step | Home and End jump | type stop or review",
                "vasak ja parem nool kerivad | Home, End | käsud: stopp, analüüs",
                "sol ve sağ ok sarar | Home, End | komutlar: dur, incele",
            ),
            Prompt::Again => pick!(
                lang,
                "type y or n, and Enter | or review, replay, scores",
                "sisesta jah või ei | või analüüs, kordus, edetabel",
                "evet ya da hayır yaz | ya da incele, oynat, skorlar",
            ),
            Prompt::Room { phase: Phase::Lobby, is_opener: true } => pick!(
                lang,
                "type start | or watch, bot easy, limit 5m, kick NAME, menu",
                "sisesta alusta | või jälgi, robot kerge, aeg 5m, viska NIMI, menüü",
                "başla yaz | ya da izle, bot kolay, süre 5m, kov AD, menü",
            ),
            Prompt::Room { phase: Phase::Running { .. }, is_opener: true } => pick!(
                lang,
                "type end to finish the race | or standings, menu",
                "võistluse lõpetab lõpp | või seis, menüü",
                "yarışı bitirmek için bitir yaz | ya da sıralama, menü",
            ),
            Prompt::Watching => pick!(
                lang,
                "type stop to leave",
                "lahkumiseks sisesta stopp",
                "çıkmak için dur yaz"
            ),
            Prompt::Room { .. } => pick!(
                lang,
                "type help race, standings or menu",
                "käsud: abi võistlus, seis, menüü",
                "komutlar: yardım yarış, sıralama, menü",
            ),
            Prompt::Size(_) | Prompt::Name | Prompt::Confirm | Prompt::Closed => pick!(
                lang,
                "type your answer, and Enter",
                "sisesta vastus ja vajuta Enter",
                "yanıtını yaz ve Enter'a bas",
            ),
        });
    }
}
