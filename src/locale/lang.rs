//! The list of languages.

use std::sync::LazyLock;

use super::Locale;

/// Joins the codes into a choice for a sentence: `en, et or tr`.
macro_rules! one_of {
    ($code:literal, $last:literal) => { concat!($code, " or ", $last) };
    ($code:literal, $($more:literal),+) => { concat!($code, ", ", one_of!($($more),+)) };
}

/// Includes all of one language's files as one text.
macro_rules! source {
    ($code:literal) => {
        concat!(
            include_str!(concat!("../../locales/", $code, "/game.ftl")),
            include_str!(concat!("../../locales/", $code, "/screen.ftl")),
            include_str!(concat!("../../locales/", $code, "/page.ftl")),
            include_str!(concat!("../../locales/", $code, "/console.ftl")),
        )
    };
}

/// Defines [`Lang`] from a list of names and codes, of which the first is the default.
macro_rules! languages {
    ($default:ident = $default_code:literal, $($name:ident = $code:literal,)+) => {
        /// The language in which the server speaks to a player.
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum Lang {
            #[default]
            $default,
            $($name,)+
        }

        impl Lang {
            pub(crate) const ALL: &[Self] = &[Self::$default, $(Self::$name),+];
            pub(crate) const CODES: &str = concat!($default_code, $("|", $code),+);
            pub(crate) const CODES_IN_PROSE: &str = one_of!($default_code, $($code),+);

            /// The language's ISO 639 code, such as `en`.
            pub fn code(self) -> &'static str {
                [$default_code, $($code),+][self as usize]
            }

            pub(crate) fn source(self) -> &'static str {
                [source!($default_code), $(source!($code)),+][self as usize]
            }
        }
    };
}

// To add a language, add a line here and the folder `locales/CODE`.
languages! {
    English = "en",
    Estonian = "et",
    Turkish = "tr",
}

impl Lang {
    pub(crate) fn from_code(code: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|lang| lang.code() == code)
    }
}

impl Locale {
    /// Every language's locale, in the order of [`Lang::ALL`].
    pub fn all() -> &'static [Self] {
        static ALL: LazyLock<Vec<Locale>> = LazyLock::new(|| {
            Lang::ALL.iter().map(|lang| Locale::new(lang.code(), lang.source())).collect()
        });
        &ALL
    }
}

impl From<Lang> for &'static Locale {
    fn from(lang: Lang) -> Self {
        &Locale::all()[lang as usize]
    }
}
