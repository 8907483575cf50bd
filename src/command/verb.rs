//! The verbs. Their spellings are the `verb-` messages of `locales/`.

use super::{Lang, Topic};

/// The word that a command starts with.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Verb {
    Dig,
    Hotcold,
    Championship,
    Hunt,
    Mark,
    Again,
    Resume,
    Key,
    Login,
    Logout,
    History,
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
    /// A right form of the verb's command, and where the help tells of it.
    fn entry(self) -> (&'static str, Topic) {
        use Topic as T;
        match self {
            Self::Dig => ("dig 8 8 10", T::Dig),
            Self::Hotcold => ("hotcold 10 10 5", T::Hotcold),
            Self::Championship => ("championship dig", T::Championship),
            Self::Hunt => ("hunt", T::Hunt),
            Self::Mark => ("mark 3 4", T::Dig),
            Self::Again => ("again", T::Race),
            Self::Resume => ("resume 7KQ2M9XWTD", T::Player),
            Self::Key => ("key", T::Player),
            Self::Login => ("login 7KQ2-M9XW-TD4F", T::Player),
            Self::Logout => ("logout", T::Player),
            Self::History => ("history", T::Player),
            Self::Yes => ("yes", T::Commands),
            Self::No => ("no", T::Commands),
            Self::Scores => ("scores dig 8 8 10", T::Scores),
            Self::Clear => ("clear dig 8 8 10", T::Scores),
            Self::Restore => ("restore dig 8 8 10", T::Scores),
            Self::Name => ("name Ada", T::Settings),
            Self::Lang => ("lang {codes}", T::Settings),
            Self::View => ("view plain|compact|screen|json", T::Settings),
            Self::Color => ("color on|off", T::Settings),
            Self::News => ("news on|off", T::Settings),
            Self::Help => ("help dig", T::Commands),
            Self::Menu => ("menu", T::Commands),
            Self::Quit => ("quit", T::Commands),
            Self::Admin => ("admin TOKEN", T::Admin),
            Self::Announce => ("announce Hello!", T::Admin),
            Self::Kick => ("kick Ada", T::Admin),
            Self::Ban => ("ban 192.0.2.7", T::Admin),
            Self::Unban => ("unban 192.0.2.7", T::Admin),
            Self::Remove => ("remove 3 dig 8 8 10", T::Admin),
            Self::Stats => ("stats", T::Admin),
            Self::Who => ("who", T::Watch),
            Self::Race => ("race dig 8 8 10", T::Race),
            Self::Races => ("races", T::Race),
            Self::Join => ("join KQTM Ada", T::Race),
            Self::Start => ("start", T::Race),
            Self::End => ("end", T::Race),
            Self::Limit => ("limit 5m", T::Race),
            Self::Bot => ("bot easy|medium|hard", T::Race),
            Self::Standings => ("standings", T::Race),
            Self::Watch => ("watch Ada", T::Watch),
            Self::Replay => ("replay 1", T::Watch),
            Self::Next => ("next", T::Watch),
            Self::Back => ("back", T::Watch),
            Self::First => ("first", T::Watch),
            Self::Last => ("last", T::Watch),
            Self::Stop => ("stop", T::Watch),
            Self::Odds => ("odds", T::Coach),
            Self::Hint => ("hint", T::Coach),
            Self::Review => ("review", T::Coach),
        }
    }

    pub fn example(self) -> String {
        self.entry().0.replace("{codes}", Lang::CODES)
    }

    pub(super) fn topic(self) -> Topic {
        self.entry().1
    }
}
