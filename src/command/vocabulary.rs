//! Every word that commands know: English, then Estonian, then Turkish, without accents.

use super::{Lang, Topic, View};
use crate::coach::Level;
use crate::game::Direction;

/// The word that a command starts with.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::VariantArray)]
pub enum Verb {
    Dig,
    Hotcold,
    Championship,
    Hunt,
    Mark,
    Again,
    Resume,
    Yes,
    No,
    Scores,
    Clear,
    Restore,
    Name,
    Lang,
    View,
    Color,
    News,
    Help,
    Menu,
    Quit,
    Admin,
    Announce,
    Kick,
    Ban,
    Unban,
    Remove,
    Stats,
    Who,
    Race,
    Races,
    Join,
    Start,
    End,
    Limit,
    Bot,
    Standings,
    Watch,
    Replay,
    Next,
    Back,
    First,
    Last,
    Stop,
    Odds,
    Hint,
    Review,
}

impl Verb {
    /// The verb's spellings, a right form of its command, and where the help tells of it.
    #[rustfmt::skip]
    fn entry(self) -> (&'static [&'static str], &'static str, Topic) {
        use Topic as T;
        match self {
            Self::Dig => (&["dig", "aardejaht", "kaeva", "kazi", "kaz"], "dig 8 8 10", T::Dig),
            Self::Hotcold => (&["hotcold", "soekulm", "sicaksoguk"], "hotcold 10 10 5", T::Hotcold),
            Self::Championship => (&["championship", "mm", "sampiyona"], "championship dig", T::Championship),
            Self::Hunt => (&["hunt", "teemandijaht", "hazineavi", "av"], "hunt", T::Hunt),
            Self::Mark => (&["mark", "m", "margi", "isaretle"], "mark 3 4", T::Dig),
            Self::Again => (&["again", "rematch", "uuesti", "yeniden", "tekrar"], "again", T::Race),
            Self::Resume => (&["resume", "jatka", "devam"], "resume 7KQ2M9XWTD", T::Settings),
            Self::Yes => (&["yes", "y", "jah", "j", "evet"], "yes", T::Commands),
            Self::No => (&["no", "n", "ei", "hayir"], "no", T::Commands),
            Self::Scores => (&["scores", "leaderboard", "edetabel", "skorlar", "puanlar"], "scores dig 8 8 10", T::Scores),
            Self::Clear => (&["clear", "puhasta", "temizle"], "clear dig 8 8 10", T::Scores),
            Self::Restore => (&["restore", "taasta", "gerial"], "restore dig 8 8 10", T::Scores),
            Self::Name => (&["name", "nimi", "isim"], "name Ada", T::Settings),
            Self::Lang => (&["lang", "language", "keel", "dil"], "lang en|et|tr", T::Settings),
            Self::View => (&["view", "vaade", "gorunum"], "view plain|compact|screen|json", T::Settings),
            Self::Color => (&["color", "colour", "varv", "renk"], "color on|off", T::Settings),
            Self::News => (&["news", "uudised", "haberler"], "news on|off", T::Settings),
            Self::Help => (&["help", "?", "abi", "yardim"], "help dig", T::Commands),
            Self::Menu => (&["menu", "leave", "menuu"], "menu", T::Commands),
            Self::Quit => (&["quit", "exit", "q", "valju", "lopeta", "cikis", "cik"], "quit", T::Commands),
            Self::Admin => (&["admin", "haldur", "yonetici"], "admin TOKEN", T::Admin),
            Self::Announce => (&["announce", "teata", "duyur"], "announce Hello!", T::Admin),
            Self::Kick => (&["kick", "viska", "kov"], "kick Ada", T::Admin),
            Self::Ban => (&["ban", "keela", "yasakla"], "ban 192.0.2.7", T::Admin),
            Self::Unban => (&["unban", "luba", "affet"], "unban 192.0.2.7", T::Admin),
            Self::Remove => (&["remove", "eemalda", "sil"], "remove 3 dig 8 8 10", T::Admin),
            Self::Stats => (&["stats", "statistika", "istatistik"], "stats", T::Admin),
            Self::Who => (&["who", "kes", "kim"], "who", T::Watch),
            Self::Race => (&["race", "voistlus", "yaris"], "race dig 8 8 10", T::Race),
            Self::Races => (&["races", "voistlused", "yarislar"], "races", T::Race),
            Self::Join => (&["join", "liitu", "katil"], "join KQTM Ada", T::Race),
            Self::Start => (&["start", "alusta", "basla"], "start", T::Race),
            Self::End => (&["end", "lopp", "bitir"], "end", T::Race),
            Self::Limit => (&["limit", "aeg", "sure"], "limit 5m", T::Race),
            Self::Bot => (&["bot", "robot"], "bot easy|medium|hard", T::Race),
            Self::Standings => (&["standings", "seis", "siralama"], "standings", T::Race),
            Self::Watch => (&["watch", "jalgi", "izle"], "watch Ada", T::Watch),
            Self::Replay => (&["replay", "kordus", "oynat"], "replay 1", T::Watch),
            Self::Next => (&["next", "forward", "edasi", "ileri"], "next", T::Watch),
            Self::Back => (&["back", "b", "previous", "prev", "tagasi", "geri"], "back", T::Watch),
            Self::First => (&["first", "esimene", "ilk"], "first", T::Watch),
            Self::Last => (&["last", "viimane", "son"], "last", T::Watch),
            Self::Stop => (&["stop", "stopp", "dur"], "stop", T::Watch),
            Self::Odds => (&["odds", "sansid", "olasilik"], "odds", T::Coach),
            Self::Hint => (&["hint", "vihje", "ipucu"], "hint", T::Coach),
            Self::Review => (&["review", "analuus", "incele"], "review", T::Coach),
        }
    }

    pub fn example(self) -> &'static str {
        self.entry().1
    }

    pub(super) fn spellings(self) -> &'static [&'static str] {
        self.entry().0
    }

    pub(super) fn named(word: &str) -> Option<Self> {
        Self::all().find(|verb| verb.spellings().contains(&word))
    }

    /// A right form of the command whose verb `word` starts, or misses by a slip of the fingers.
    /// It keeps the language that the player was typing in.
    pub(super) fn suggest(word: &str) -> Option<String> {
        let allowed = match word.len() {
            0..=1 | 20.. => return None,
            2..=6 => 1,
            _ => 2,
        };
        let slips = |spelling: &str| match spelling.starts_with(word) {
            true => 1,
            false => strsim::osa_distance(word, spelling),
        };
        let all = Self::all().flat_map(|verb| verb.spellings().iter().map(move |&s| (s, verb)));
        let near = all.filter(|&(spelling, _)| spelling.len() > 2 && slips(spelling) <= allowed);
        let (spelling, verb) = near.min_by_key(|&(spelling, _)| slips(spelling))?;
        Some(verb.example().replacen(verb.spellings()[0], spelling, 1))
    }

    fn all() -> impl Iterator<Item = Self> {
        <Self as strum::VariantArray>::VARIANTS.iter().copied()
    }
}

pub const ALL: [&str; 4] = ["all", "koik", "hepsi", "tumu"];
pub const SEED: [&str; 3] = ["seed", "seeme", "tohum"];
pub const AT: [&str; 3] = ["at", "kohtades", "yerler"];

pub fn direction(word: &str) -> Option<Direction> {
    Some(match word {
        "up" | "ules" | "yukari" => Direction::Up,
        "down" | "alla" | "asagi" => Direction::Down,
        "left" | "vasakule" | "vasak" | "sol" | "sola" => Direction::Left,
        "right" | "paremale" | "parem" | "sag" | "saga" => Direction::Right,
        _ => return None,
    })
}

pub fn switch(word: &str) -> Option<bool> {
    match word {
        "on" | "sees" | "sisse" | "acik" | "ac" => Some(true),
        "off" | "valjas" | "valja" | "kapali" | "kapat" => Some(false),
        _ => None,
    }
}

pub fn lang(word: &str) -> Option<Lang> {
    Some(match word {
        "en" | "english" | "inglise" | "ingilizce" => Lang::English,
        "et" | "ee" | "estonian" | "eesti" | "estonca" => Lang::Estonian,
        "tr" | "turkish" | "turgi" | "turkce" => Lang::Turkish,
        _ => return None,
    })
}

pub fn view(word: &str) -> Option<View> {
    Some(match word {
        "plain" | "lihtne" | "duz" => View::Plain,
        "compact" | "tihe" | "sikisik" => View::Compact,
        "screen" | "ekraan" | "ekran" => View::Screen,
        "json" => View::Json,
        _ => return None,
    })
}

pub fn level(word: &str) -> Option<Level> {
    Some(match word {
        "easy" | "kerge" | "kolay" => Level::Easy,
        "medium" | "keskmine" | "orta" => Level::Medium,
        "hard" | "raske" | "zor" => Level::Hard,
        _ => return None,
    })
}

pub fn topic(word: &str) -> Option<Topic> {
    Some(match word {
        "commands" | "kasud" | "komutlar" => Topic::Commands,
        "coach" | "treener" | "koc" => Topic::Coach,
        "settings" | "seaded" | "ayarlar" => Topic::Settings,
        "keys" | "klahvid" | "tuslar" => Topic::Keys,
        "host" => Topic::Admin,
        _ if SEED.contains(&word) || AT.contains(&word) || word == "practice" => Topic::Scores,
        _ if direction(word).is_some() => Topic::Hunt,
        _ => Verb::named(word)?.entry().2,
    })
}
