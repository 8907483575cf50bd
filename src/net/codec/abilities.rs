//! What a terminal can show, judged by its type and by the variables that an SSH client sends.

/// The variables that name a locale. The first that is set decides.
const LOCALE_VARIABLES: [&str; 3] = ["LC_ALL", "LC_CTYPE", "LANG"];

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct Abilities {
    pub has_color: bool,
    pub has_only_ascii: bool,
}

/// A terminal that tells nothing of itself is taken to be a modern one.
impl Default for Abilities {
    fn default() -> Self {
        Self { has_color: true, has_only_ascii: false }
    }
}

impl Abilities {
    /// Judges by telnet's terminal type, or by the `TERM` of SSH's pty request.
    pub fn of_type(name: &str) -> Self {
        let name = name.to_ascii_lowercase();
        let model = name.trim_start_matches("dec-").strip_prefix("vt");
        // The digit tells DEC's terminals from `vte`, which is a modern one.
        let is_dec = model.is_some_and(|model| model.starts_with(|c: char| c.is_ascii_digit()));
        // Windows' telnet calls itself ANSI, and its code page garbles UTF-8.
        Self { has_color: !is_dec && name != "dumb", has_only_ascii: is_dec || name == "ansi" }
    }

    /// Judges the terminal in which this process runs, by its variables.
    pub fn of_this_process() -> Self {
        let value = |name: &str| std::env::var(name).unwrap_or_default();
        let mut environment = Environment::default();
        for name in LOCALE_VARIABLES.into_iter().chain(["NO_COLOR"]) {
            environment.set(name, &value(name));
        }
        Self::of_type(&value("TERM")).within(environment)
    }

    /// Takes away what the user's environment rules out.
    pub fn within(self, environment: Environment) -> Self {
        let lacks_utf8 = environment.lacks_utf8.into_iter().flatten().next().unwrap_or(false);
        Self {
            has_color: self.has_color && !environment.refuses_color,
            has_only_ascii: self.has_only_ascii || lacks_utf8,
        }
    }
}

/// What a client's variables mean. Their text is not kept, so any number of them takes no memory.
#[derive(Clone, Copy, Default)]
pub struct Environment {
    refuses_color: bool,
    /// This has an answer for each of the [`LOCALE_VARIABLES`] that is set.
    lacks_utf8: [Option<bool>; LOCALE_VARIABLES.len()],
}

impl Environment {
    /// Whether a variable of this name has any effect.
    pub fn reads(name: &str) -> bool {
        name == "NO_COLOR" || LOCALE_VARIABLES.contains(&name)
    }

    /// An empty value counts as none, as it does for local programs.
    pub fn set(&mut self, name: &str, value: &str) {
        if name == "NO_COLOR" {
            self.refuses_color = !value.is_empty();
        } else if let Some(index) = LOCALE_VARIABLES.iter().position(|&known| known == name) {
            self.lacks_utf8[index] = (!value.is_empty()).then(|| lacks_utf8(value));
        }
    }
}

/// A locale is written `language_TERRITORY.charset@modifier`. One that names no charset may well
/// be UTF-8.
fn lacks_utf8(locale: &str) -> bool {
    let locale = locale.split_once('@').map_or(locale, |(locale, _)| locale);
    match locale.split_once('.') {
        Some((_, charset)) => !charset.replace('-', "").eq_ignore_ascii_case("utf8"),
        None => matches!(locale, "C" | "POSIX"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn old_terminals_get_neither_colour_nor_utf8() {
        for (names, has_color, has_only_ascii) in [
            (&["vt100", "VT102", "vt220-8bit", "vt52", "DEC-VT100"][..], false, true),
            (&["ANSI"], true, true),
            (&["dumb"], false, false),
            (&["xterm-256color", "vte-256color", "linux", ""], true, false),
        ] {
            for name in names {
                assert_eq!(
                    Abilities::of_type(name),
                    Abilities { has_color, has_only_ascii },
                    "{name}"
                );
            }
        }
    }

    #[test]
    fn the_strongest_locale_that_is_set_decides_the_charset() {
        for (variables, has_only_ascii) in [
            ("LANG=C", true),
            ("LANG=POSIX", true),
            ("LANG=et_EE.ISO-8859-15@euro", true),
            ("LANG=C.UTF-8", false),
            ("LANG=sr_RS.utf8@latin", false),
            ("LANG=tr_TR", false),
            ("LC_CTYPE=UTF-8 LANG=C", false),
            ("LC_ALL=C LC_CTYPE=C.UTF-8", true),
            ("LC_ALL= LANG=C", true),
            ("LC_TIME=C", false),
        ] {
            let mut environment = Environment::default();
            for (name, value) in variables.split(' ').filter_map(|pair| pair.split_once('=')) {
                environment.set(name, value);
            }
            let abilities = Abilities::default().within(environment);
            assert_eq!(abilities, Abilities { has_color: true, has_only_ascii }, "{variables}");
        }
    }

    #[test]
    fn no_color_counts_unless_it_is_empty() {
        for (value, has_color) in [("1", false), ("", true)] {
            let mut environment = Environment::default();
            environment.set("NO_COLOR", value);
            assert_eq!(Abilities::default().within(environment).has_color, has_color);
        }
    }
}
