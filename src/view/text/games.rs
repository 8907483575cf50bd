//! The menu, each game's first screen, its moves and its facts.

use super::{Writer, fact, pick, plural, say};
use crate::command::Lang;
use crate::game::{Board, Cell, Distances, Ending, Kind, Outcome, ROUNDS, Seen, Variant};
use crate::session::Stakes;

pub(super) fn variant_name(variant: Variant, lang: Lang) -> &'static str {
    match variant {
        Variant::Dig => pick!(lang, "dig", "aardejaht", "kazı"),
        Variant::Hotcold => pick!(lang, "hotcold", "soe-külm", "sıcak-soğuk"),
    }
}

/// `dig 8x8, 10`. It also works as a command.
pub fn title(kind: Kind, lang: Lang) -> String {
    let [.., (championship, _), (hunt, _)] = menu_items(lang);
    match kind {
        Kind::Field(variant, _) => format!("{} {}", variant_name(variant, lang), size(kind)),
        Kind::Championship(variant) => format!("{championship} {}", variant_name(variant, lang)),
        Kind::Hunt => hunt.into(),
    }
}

pub(super) fn size(kind: Kind) -> String {
    let (grid, treasures) = (kind.setting().grid(), kind.setting().treasures());
    format!("{}x{}, {treasures}", grid.rows(), grid.cols())
}

/// Each game's name, and what it is in a few words.
pub fn menu_items(lang: Lang) -> [(&'static str, &'static str); 4] {
    let (dig, hotcold) = (variant_name(Variant::Dig, lang), variant_name(Variant::Hotcold, lang));
    pick!(
        lang,
        [
            (dig, "Minesweeper reversed: find every treasure in few digs"),
            (hotcold, "each dig tells how far the nearest treasure is"),
            ("championship", "five growing boards, one total"),
            ("hunt", "walk to five guarded diamonds by their distances"),
        ],
        [
            (dig, "tagurpidi miiniväli: leia aarded väheste kaevamistega"),
            (hotcold, "iga kaevamine näitab, kui kaugel on lähim aare"),
            ("MM", "viis järjest suuremat lauda, üks kogusumma"),
            ("teemandijaht", "kõnni kauguste järgi viie valvatud teemandini"),
        ],
        [
            (dig, "ters mayın tarlası: tüm hazineleri az kazıyla bul"),
            (hotcold, "her kazı en yakın hazinenin uzaklığını söyler"),
            ("şampiyona", "giderek büyüyen beş tahta, tek toplam"),
            ("hazine avı", "mesafelere bakarak muhafızlı beş elmasa yürü"),
        ],
    )
}

impl Writer<'_> {
    pub fn welcome(&mut self, motd: Option<&str>) {
        say!(
            self,
            "Welcome to treasured, a treasure hunt for everybody on this network.",
            "Tere tulemast! treasured on aardejaht kõigile selles võrgus.",
            "Hoş geldin! treasured bu ağdaki herkes için bir hazine avıdır.",
        );
        if let Some(motd) = motd {
            self.paragraph(format_args!("{motd}"));
        }
        self.out.push('\n');
    }

    pub(super) fn menu(&mut self) {
        for (number, (name, about)) in (1..).zip(menu_items(self.lang)) {
            self.line(format_args!("  {number}  {name:14}{about}"));
        }
        self.out.push('\n');
        self.menu_tips();
    }

    pub fn menu_tips(&mut self) {
        say!(
            self,
            "Type a number to play. Also: help, scores, races, who, quit.",
            "Mängimiseks sisesta number. Veel: abi, edetabel, võistlused, kes, välju.",
            "Oynamak için bir sayı yaz. Ayrıca: yardım, skorlar, yarışlar, kim, çıkış.",
        );
        say!(
            self,
            "Language: lang et (eesti), lang tr (Turkce).",
            "Keel: lang en (English), lang tr (Turkce).",
            "Dil: lang en (English), lang et (eesti).",
        );
    }

    pub(super) fn started(&mut self, kind: Kind, stakes: Stakes, resumed: bool) {
        let game = title(kind, self.lang);
        let stakes = match stakes {
            Stakes::Ranked => pick!(self.lang, "ranked", "läheb edetabelisse", "sıralamalı"),
            Stakes::Race => pick!(self.lang, "a race", "võistlus", "yarış"),
            Stakes::Practice => pick!(
                self.lang,
                "practice, unranked",
                "harjutus, ei lähe edetabelisse",
                "alıştırma, sıralamaya girmez",
            ),
            Stakes::NoTable => pick!(
                self.lang,
                "unranked, as the leaderboard has no room for another table",
                "ei lähe edetabelisse, sest uuele tabelile pole ruumi",
                "yeni tabloya yer kalmadığı için sıralamaya girmez",
            ),
        };
        if resumed {
            say!(
                self,
                "Welcome back to {game}: {stakes}.",
                "Mäng jätkub: {game}, {stakes}.",
                "Oyun sürüyor: {game}, {stakes}.",
            );
        } else {
            say!(
                self,
                "New game, {game}: {stakes}.",
                "Uus mäng: {game}, {stakes}.",
                "Yeni oyun: {game}, {stakes}.",
            );
            self.rules_in_brief(kind);
        }
    }

    pub(super) fn rules_in_brief(&mut self, kind: Kind) {
        if let Kind::Championship(_) = kind {
            say!(
                self,
                "Five boards in a row. Your score is the sum of their digs.",
                "Viis lauda järjest. Tulemus on kõigi kaevamiste summa.",
                "Art arda beş tahta. Puanın, kazıların toplamıdır.",
            );
        }
        match kind.variant() {
            Some(Variant::Dig) => say!(
                self,
                "Find every treasure (+) in the fewest digs. An empty cell shows how many of its 8 \
                 neighbours hold a treasure, found or not. Type a row and a column to dig, like \
                 `0 2`. `mark 0 2` notes a cell as empty, for free.",
                "Leia kõik aarded (+) võimalikult väheste kaevamistega. Tühi ruut näitab, mitmes \
                 tema 8 naabrist on aare, ka juba leitud. Kaevamiseks sisesta rida ja veerg, nt \
                 `0 2`. `märgi 0 2` märgib ruudu tühjaks. Edukat kaevamist!",
                "Tüm hazineleri (+) en az kazıyla bul. Boş bir kare, 8 komşusundan kaçında hazine \
                 olduğunu gösterir; bulunanlar da sayılır. Kazmak için satır ve sütun yaz: `0 2`. \
                 `işaretle 0 2` kareyi boş diye işaretler.",
            ),
            Some(Variant::Hotcold) => say!(
                self,
                "Find every treasure (+) in the fewest digs. An empty cell shows the distance to \
                 the nearest treasure in steps: rows apart plus columns apart. Collected treasures \
                 still count, so numbers never change. Type a cell: `0 2`.",
                "Leia kõik aarded (+) väheste kaevamistega. Tühi ruut näitab lähima aarde kaugust \
                 sammudes: ridade vahe pluss veergude vahe. Ka leitud aarded loevad, seega arv ei \
                 muutu. Sisesta rida ja veerg, nt `0 2`. Edukat kaevamist!",
                "Tüm hazineleri (+) en az kazıyla bul. Boş bir kare, en yakın hazineye kaç adım \
                 olduğunu gösterir: satır farkı artı sütun farkı. Toplananlar da sayılır, yani \
                 sayılar hiç değişmez. Satır ve sütun yaz: `0 2`.",
            ),
            None => say!(
                self,
                "Walk the hunter (H) to 5 hidden diamonds in the fewest steps, by their distances. \
                 A hidden guard stands next to each: meeting one sends you back to the start and \
                 costs a life. Step with the arrow keys, or type w a s d.",
                "Vii kütt (H) kauguste järgi 5 peidetud teemandini võimalikult väheste sammudega. \
                 Igaühe kõrval on peidus valvur, kes saadab su algusesse ja võtab ühe elu. Liigu \
                 nooltega või sisesta w a s d, nt `aaw`.",
                "Avcıyı (H) mesafelere bakarak 5 gizli elmasa en az adımda götür. Her elmasın \
                 yanında gizli bir muhafız var: yakalanırsan başa döner, bir can yitirirsin. Ok \
                 tuşlarıyla ya da w a s d yazarak yürü: `aaw`.",
            ),
        }
    }

    pub(super) fn played(&mut self, outcome: Outcome, lives: Option<u8>) {
        match outcome {
            Outcome::Treasure(_) => fact!(self, "TREASURE!", "AARE!", "HAZİNE!"),
            Outcome::Empty(cell, clue) => fact!(
                self,
                "Nothing at {cell}. It shows {clue}.",
                "Ruut {cell} on tühi ja näitab {clue}.",
                "{cell} boş, {clue} gösteriyor.",
            ),
            Outcome::Moved(_) => {}
            Outcome::Diamond(_, number) => fact!(
                self,
                "DIAMOND! Number {number} is found.",
                "TEEMANT! {number}. teemant on leitud.",
                "ELMAS! {number}. elmas bulundu.",
            ),
            Outcome::Caught(cell) => self.caught(cell, lives),
        }
    }

    /// No `lives` means that this capture lost the hunt.
    fn caught(&mut self, cell: Cell, lives: Option<u8>) {
        let Some(lives) = lives else {
            return say!(
                self,
                "Caught by a guard at {cell}, with no life to spare.",
                "Valvur tabas küti ruudul {cell} ja elusid enam polnud.",
                "Avcı {cell} karesinde muhafıza yakalandı ve canı kalmamıştı.",
            );
        };
        let noun = if lives == 1 { "life" } else { "lives" };
        say!(
            self,
            "Caught by a guard at {cell}! Back to the start, with {lives} {noun} left.",
            "Valvur tabas küti ruudul {cell}! Tagasi algusesse, elusid jäi {lives}.",
            "Avcı {cell} karesinde muhafıza yakalandı! Başa döndü, {lives} canı kaldı.",
        );
        if lives == 0 {
            say!(
                self,
                "Careful: the next capture loses the hunt.",
                "Ettevaatust: järgmine tabamine lõpetab mängu.",
                "Dikkat: bir daha yakalanırsan kaybedersin.",
            );
        }
    }

    pub(super) fn marked(&mut self, cell: Cell, marked: bool) {
        match marked {
            true => say!(self, "Marked {cell}.", "Ruut {cell} on märgitud.", "{cell} işaretlendi."),
            false => say!(
                self,
                "Lifted the mark from {cell}.",
                "Märk ruudult {cell} on eemaldatud.",
                "{cell} karesinin işareti kaldırıldı.",
            ),
        }
    }

    pub(super) fn round_won(&mut self, seen: &Seen) {
        let (Some(round), Board::Field(field)) = (seen.round, &seen.board) else { return };
        let (number, digs) = (round.number, field.digs());
        say!(
            self,
            "Round {number} took {digs} digs. On to the next board!",
            "{number}. voorus tehti {digs} kaevamist. Edasi järgmisele lauale!",
            "{number}. tur {digs} kazıda bitti. Sıradaki tahtaya!",
        );
    }

    pub fn facts(&mut self, seen: &Seen) {
        match &seen.board {
            Board::Field(field) => {
                let (digs, left) = (field.digs(), field.left());
                fact!(
                    self,
                    "digs: {digs}, treasures left: {left}",
                    "kaevamisi: {digs}, aardeid jäänud: {left}",
                    "kazı: {digs}, kalan hazine: {left}",
                );
            }
            Board::Hunt(hunt) => {
                let (steps, lives, left) = (hunt.steps(), hunt.lives(), hunt.left());
                fact!(
                    self,
                    "steps: {steps}, lives: {lives}, diamonds left: {left}",
                    "samme: {steps}, elusid: {lives}, teemante jäänud: {left}",
                    "adım: {steps}, can: {lives}, kalan elmas: {left}",
                );
                self.distances(&hunt.distances());
            }
        }
        if let Some(round) = seen.round {
            let (number, total) = (round.number, seen.score());
            fact!(
                self,
                "round: {number} of {ROUNDS}, total: {total}",
                "voor: {number}/{ROUNDS}, kokku: {total}",
                "tur: {number}/{ROUNDS}, toplam: {total}",
            );
        }
    }

    pub(super) fn distances(&mut self, distances: &Distances) {
        self.out.push_str(pick!(self.lang, "distances: ", "kaugused: ", ""));
        let after_number = pick!(self.lang, ":", ":", ". Elmasa mesafe:");
        for (number, distance) in (1..).zip(distances) {
            self.put(format_args!("{}{number}{after_number} ", if number > 1 { ", " } else { "" }));
            match distance {
                Some(steps) => self.put(format_args!("{steps}")),
                None => self.out.push_str(pick!(self.lang, "found", "leitud", "bulundu")),
            }
        }
        self.out.push('\n');
    }

    pub fn layout_legend(&mut self) {
        say!(
            self,
            "1-5: diamonds, G: guards",
            "1-5: teemandid, G: valvurid",
            "1-5: elmaslar, G: muhafızlar",
        );
    }

    pub(super) fn finished(&mut self, kind: Kind, ending: Ending, score: u32) {
        let s = plural(score);
        match (ending, kind) {
            (Ending::Lost, _) => {
                say!(self, "The hunt is lost.", "Mäng läbi! Jaht on kaotatud.", "Av kaybedildi.");
                return fact!(self, "result: lost", "tulemus: kaotus", "sonuç: kaybettin");
            }
            (Ending::Won, Kind::Hunt) => say!(
                self,
                "All five diamonds, in {score} steps!",
                "Mäng läbi! Kokku tehti {score} sammu.",
                "Beş elmasın hepsi {score} adımda bulundu!",
            ),
            (Ending::Won, _) => say!(
                self,
                "Every treasure is found, in {score} dig{s}!",
                "Mäng läbi! Kokku tehti {score} kaevamist.",
                "Tüm hazineler {score} kazıda bulundu!",
            ),
        }
        fact!(self, "result: won", "tulemus: võit", "sonuç: kazandın");
        fact!(self, "score: {score}", "skoor: {score}", "puan: {score}");
    }
}
