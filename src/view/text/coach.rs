//! What the coach says.

use super::races::moves;
use super::{Writer, fact, joined, pick, say, title};
use crate::coach::{Hint, HuntNotes, MoveReview, Odds, Par, Review, RoundReview, Why};
use crate::command::Lang;
use crate::game::{Cell, Ending, Kind, Move, Outcome};

/// More rows than this help nobody. The figures still count every move.
const MAX_REVIEWED_ROWS: usize = 200;
const MAX_LISTED_CELLS: usize = 6;

/// Only a certainty is 0 or 100.
pub fn percent(chance: f32) -> u8 {
    match chance {
        ..=0.0 => 0,
        1.0.. => 100,
        _ => ((chance * 100.0).round() as u8).clamp(1, 99),
    }
}

fn odds_text(chance: f32, exact: bool, lang: Lang) -> String {
    let (about, percent) = (if exact { "" } else { "~" }, percent(chance));
    if lang == Lang::Turkish { format!("{about}%{percent}") } else { format!("{about}{percent}%") }
}

fn move_text(play: Move) -> String {
    match play {
        Move::Dig(cell) => cell.to_string(),
        Move::Step(direction) => direction.as_str().into(),
    }
}

impl Writer<'_> {
    #[rustfmt::skip]
    pub(super) fn odds(&mut self, kind: Kind, odds: &Odds) {
        match (kind, odds.exact) {
            (Kind::Hunt, _) => say!(self,
                "Each cell's chance of a diamond, as an estimate from the distances so far.",
                "Iga ruudu teemanditõenäosus, hinnang seniste kauguste põhjal.",
                "Her karenin elmas olasılığı; şimdiye dek görülen mesafelere göre bir tahmin."),
            (_, true) => say!(self,
                "Each closed cell's exact chance of treasure.",
                "Iga suletud ruudu täpne aardetõenäosus.",
                "Her kapalı karenin kesin hazine olasılığı."),
            (_, false) => say!(self,
                "Each closed cell's chance of treasure, as an estimate: there is too much to count.",
                "Iga suletud ruudu aardetõenäosus, hinnang: kõike ei jõua läbi lugeda.",
                "Her kapalı karenin hazine olasılığı; hepsi sayılamadığı için bir tahmin."),
        }
    }

    #[rustfmt::skip]
    pub(super) fn hint(&mut self, hint: &Hint) {
        let play = match hint.play {
            Move::Dig(Cell { row, col }) => format!("{row}, {col}"),
            step => move_text(step),
        };
        fact!(self, "hint: {play}", "vihje: {play}", "ipucu: {play}");
        let estimate = pick!(self.lang, " (an estimate)", " (hinnang)", " (tahmin)");
        let odds = odds_text(hint.chance, true, self.lang) + if hint.exact { "" } else { estimate };
        match hint.why {
            Why::Forced { clue, shows } => say!(self,
                "Certain: the {shows} at {clue} has no other cell left that could explain it.",
                "Kindel: arvu {shows} ruudul {clue} ei saa enam ükski muu ruut seletada.",
                "Kesin: {clue} karesindeki {shows} için başka olası kare kalmadı."),
            Why::Certain => say!(self,
                "Certain: every layout that fits the numbers has a treasure there.",
                "Kindel: igas arvudega sobivas paigutuses on seal aare.",
                "Kesin: sayılara uyan her yerleşimde orada hazine var."),
            Why::Likeliest => say!(self,
                "{odds}, and no cell is likelier.",
                "{odds} ja ükski ruut pole tõenäolisem.",
                "{odds} ve daha olası bir kare yok."),
            Why::Informative => say!(self,
                "{odds}, and it splits the possibilities best for its odds.",
                "{odds} ja oma šansside kohta jagab see võimalused kõige paremini.",
                "{odds} ve şansına göre olasılıkları en iyi bu böler."),
            Why::Opening => say!(self,
                "{odds}, but it may well be a 0, which opens more for free.",
                "{odds}, aga see võib hästi olla 0, mis avab tasuta rohkem.",
                "{odds}, ama 0 çıkıp çevresini bedava açması olası."),
            Why::Searched => say!(self,
                "{odds}, and over all layouts that still fit, it leads to the fewest digs.",
                "{odds} ja kõigi veel sobivate paigutuste peale viib see vähimate kaevamisteni.",
                "{odds} ve hâlâ uyan tüm yerleşimlerde en az kazıya bu götürür."),
            Why::Towards { diamond } => say!(self,
                "It leads towards diamond {diamond}. The risk of a guard there is {odds}.",
                "See viib {diamond}. teemandi poole. Valvuri oht on seal {odds}.",
                "Bu, {diamond}. elmasa doğru götürür. Orada muhafız riski {odds}."),
            Why::Locating => say!(self,
                "It narrows down where the diamonds are. The risk of a guard there is {odds}.",
                "See täpsustab teemantide asukohti. Valvuri oht on seal {odds}.",
                "Bu, elmasların yerini daraltır. Orada muhafız riski {odds}."),
            Why::Detour => say!(self,
                "It is the best way on, given the risks. The risk of a guard there is {odds}.",
                "Ohte arvestades on see parim tee edasi. Valvuri oht on seal {odds}.",
                "Riskler düşünülünce en iyi yol bu. Orada muhafız riski {odds}."),
        }
        if let Some(notes) = &hint.hunt {
            self.hunt_notes(notes);
        }
    }

    fn hunt_notes(&mut self, HuntNotes { diamonds, guards }: &HuntNotes) {
        let lang = self.lang;
        let place = |(number, cells): (u8, &Vec<Cell>)| match cells.len() {
            0 => None,
            1..=MAX_LISTED_CELLS => Some(format!(
                "{number}: {}",
                joined(cells, pick!(lang, " or ", " või ", " ya da "))
            )),
            count => Some(format!(
                "{number}: {count} {}",
                pick!(lang, "cells fit", "ruutu sobib", "kare uyuyor")
            )),
        };
        let diamonds = joined((1..).zip(diamonds).filter_map(place), "; ");
        say!(self, "Diamond {diamonds}.", "Teemant {diamonds}.", "Elmas {diamonds}.");
        let (guards, more) = guards.split_at(guards.len().min(4 * MAX_LISTED_CELLS));
        let guards = joined(guards, " ") + if more.is_empty() { "" } else { " ..." };
        say!(
            self,
            "Cells that may hide a guard, nearest first: {guards}",
            "Valvur võib olla neis ruutudes, lähim ees: {guards}",
            "Muhafız saklıyor olabilecek kareler, en yakını başta: {guards}",
        );
    }

    pub(super) fn review(&mut self, kind: Kind, review: &Review) {
        let (game, score) = (title(kind, self.lang), moves(kind, review.score, self.lang));
        let ending = match review.ending {
            Some(Ending::Won) => pick!(self.lang, "won", "võidetud", "kazanıldı"),
            Some(Ending::Lost) => pick!(self.lang, "lost", "kaotatud", "kaybedildi"),
            None => pick!(self.lang, "left unfinished", "jäi pooleli", "yarıda kaldı"),
        };
        say!(
            self,
            "Review of {game}: {ending}, after {score}",
            "Analüüs: {game}, {ending}, {score}",
            "İnceleme: {game}, {ending}, {score}",
        );
        for (number, round) in (1..).zip(&review.rounds) {
            if let Kind::Championship(_) = kind {
                self.round_heading(kind, number, round);
            }
            self.reviewed_moves(kind, &round.moves);
        }
        if let left_out @ 1.. = review.left_out {
            say!(
                self,
                "To keep to its budget, the coach left out {left_out} moves, also from the luck.",
                "Ajapiirangu tõttu jättis treener {left_out} käiku vahele, ka õnne arvestusest.",
                "Koç, bütçesini aşmamak için {left_out} hamleyi şans hesabından da çıkardı.",
            );
        }
        self.verdict(kind, review);
    }

    fn round_heading(&mut self, kind: Kind, number: u8, round: &RoundReview) {
        let (score, par, luck) =
            (moves(kind, round.score, self.lang), round.par, signed(round.luck));
        say!(
            self,
            "\nRound {number}: {score}, the coach {par}, luck {luck}",
            "\n{number}. voor: {score}, treeneril {par}, õnn {luck}",
            "\n{number}. tur: {score}, koç {par}, şans {luck}",
        );
    }

    fn reviewed_moves(&mut self, kind: Kind, moves: &[MoveReview]) {
        let lang = self.lang;
        let heading = match kind {
            Kind::Hunt => pick!(
                lang,
                ["", "step", "risk", "met", ""],
                ["", "samm", "oht", "leid", ""],
                ["", "adım", "risk", "sonuç", ""]
            ),
            _ => pick!(
                lang,
                ["", "dig", "odds", "found", ""],
                ["", "ruut", "šanss", "leid", ""],
                ["", "kazı", "olasılık", "sonuç", ""]
            ),
        };
        let row = |review: &MoveReview| {
            let found = match review.outcome {
                Outcome::Treasure(_) => pick!(lang, "treasure", "aare", "hazine").into(),
                Outcome::Diamond(..) => pick!(lang, "diamond", "teemant", "elmas").into(),
                Outcome::Caught(_) => pick!(lang, "guard", "valvur", "muhafız").into(),
                Outcome::Empty(_, clue) => clue.to_string(),
                Outcome::Moved(_) => "-".into(),
            };
            let wasted =
                review.wasted.then(|| pick!(lang, "wasted", "raisatud", "boşa gitti").into());
            let better = review.better.map(|(play, chance)| {
                let label = pick!(lang, "better", "parem", "daha iyisi");
                format!("{label}: {} ({})", move_text(play), odds_text(chance, review.exact, lang))
            });
            let odds = odds_text(review.chance, review.exact, lang);
            let advice = joined(wasted.into_iter().chain(better), "; ");
            [format!("{}.", review.number), move_text(review.play), odds, found, advice]
        };
        let shown = moves.iter().take(MAX_REVIEWED_ROWS).map(row);
        let rows: Vec<[String; 5]> = [heading.map(String::from)].into_iter().chain(shown).collect();
        self.columns(&rows, [true, false, true, false, false]);
        if let more @ 1.. = moves.len().saturating_sub(MAX_REVIEWED_ROWS) {
            say!(self, "And {more} more.", "Ja veel {more}.", "Ve {more} tane daha.");
        }
    }

    #[rustfmt::skip]
    fn verdict(&mut self, kind: Kind, review: &Review) {
        let moves = || review.rounds.iter().flat_map(|round| &round.moves);
        if moves().any(|reviewed| !reviewed.exact) {
            say!(self, "~ marks an estimate.", "~ tähistab hinnangut.", "~ bir tahmini gösterir.");
        }
        let (wasted, luck, par) = (moves().filter(|m| m.wasted).count(), signed(review.luck), review.par);
        match kind {
            Kind::Hunt => say!(self,
                "Wasted steps, onto a guard that was certain: {wasted}.",
                "Raisatud samme, kindla valvuri peale: {wasted}.",
                "Kesin bir muhafızın üstüne atılan boş adımlar: {wasted}."),
            _ => say!(self,
                "Wasted digs, on cells known to be empty: {wasted}.",
                "Raisatud kaevamisi teadaolevalt tühjades ruutudes: {wasted}.",
                "Boş olduğu bilinen karelerde boşa giden kazılar: {wasted}."),
        }
        fact!(self, "luck: {luck}", "õnn: {luck}", "şans: {luck}");
        say!(self,
            "Luck is the moves that chance saved you (+) or cost you (-), given the odds you took. Par is the coach's own score on this board.",
            "Õnn on käigud, mille juhus sinu valitud šansside juures säästis (+) või võttis (-). Par on treeneri enda tulemus samal laual.",
            "Şans, aldığın risklere göre talihin kazandırdığı (+) ya da kaybettirdiği (-) hamlelerdir. Par, koçun aynı tahtadaki puanıdır.");
        if kind == Kind::Hunt {
            say!(self,
                "In a hunt, luck counts only the guards that you met or escaped.",
                "Teemandijahis arvestab õnn ainult valvureid, keda kohtasid või vältisid.",
                "Hazine avında şans yalnızca yakalandığın ya da atlattığın muhafızları sayar.");
        }
        if review.ending.is_none() {
            say!(self,
                "The coach played each board that you began to its end, so the scores do not compare.",
                "Treener mängis iga sinu alustatud laua lõpuni, seega tulemused pole võrreldavad.",
                "Koç başladığın her tahtayı sonuna dek oynadı; puanlar karşılaştırılamaz.");
        }
        match review.par_kind {
            Par::Hinted => {}
            Par::Hurried => say!(self,
                "To keep to its budget, the coach finished its own game by a quicker, weaker method.",
                "Ajapiirangu tõttu lõpetas treener oma mängu kiiremal ja nõrgemal viisil.",
                "Koç, bütçesini aşmamak için kendi oyununu daha hızlı ama zayıf bir yöntemle bitirdi."),
            Par::Lost => say!(self,
                "The coach lost this hunt, so par is the steps that it lasted.",
                "Treener kaotas selle jahi, nii et par on tema sammude arv kaotuseni.",
                "Koç bu avı kaybetti; par, kaybedene dek attığı adım sayısıdır."),
        }
        self.line(format_args!("par: {par}"));
    }
}

/// With its sign and one decimal, and never `-0.0`.
fn signed(luck: f32) -> String {
    format!("{:+.1}", (luck * 10.0).round() / 10.0 + 0.0)
}
