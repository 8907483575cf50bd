//! Reads the settings from a file, variables and flags. Each of these overrides the one before.

use std::collections::BTreeMap;
use std::path::PathBuf;

use clap::ArgMatches;
use toml::Spanned;

use crate::server::keys::{KEYS, Key, Value};
use crate::server::{Settings, Ssh};

const LOCAL_FILE: &str = "config/treasured.toml";
#[cfg(unix)]
const SERVICE_FILE: &str = "/etc/treasured/treasured.toml";
const PREFIX: &str = "TREASURED_";

pub struct Loaded {
    pub settings: Settings,
    pub file: Option<PathBuf>,
    pub warnings: Vec<String>,
}

pub fn load(
    flags: &ArgMatches,
    variables: impl Iterator<Item = (String, String)>,
) -> Result<Loaded, String> {
    let mut settings = Settings { ssh: Ssh::Auto, ..Settings::default() };
    let mut warnings = Vec::new();
    let named = flags.get_one::<PathBuf>("config").cloned();
    let file = named.or_else(default_file);
    if let Some(path) = &file {
        let text = std::fs::read(path).map_err(|error| error.to_string()).and_then(decode);
        let text =
            text.map_err(|why| format!("cannot read the settings file {}: {why}", path.display()))?;
        apply_file(&mut settings, &text).map_err(|error| format!("{}, {error}", path.display()))?;
    }
    for (variable, text) in variables {
        let Some(name) = variable.strip_prefix(PREFIX) else { continue };
        let name = name.to_lowercase().replace('_', "-");
        match find(&name) {
            // An empty variable is how shells and containers say "not set".
            Some(_) if text.trim().is_empty() => {}
            Some(key) => {
                apply(&mut settings, key, &text).map_err(|error| format!("{variable}: {error}"))?
            }
            None => {
                let suggest = |key| format!(" Did you mean {}?", variable_name(key));
                let hint = nearest(&name).map(suggest).unwrap_or_default();
                warnings.push(format!("{variable} is no setting, and is ignored.{hint}"));
            }
        }
    }
    for key in KEYS.iter().filter(|key| key.value != Value::Secret) {
        if let Some(text) = flags.get_one::<String>(key.name) {
            apply(&mut settings, key, text).map_err(|error| format!("--{}: {error}", key.name))?;
        }
    }
    Ok(Loaded { settings, file, warnings })
}

/// Root prefers the service's file, so that `sudo treasured players` changes the service's data
/// wherever it is typed, and not a folder in root's home.
fn default_file() -> Option<PathBuf> {
    let files = [
        #[cfg(unix)]
        rustix::process::geteuid().is_root().then_some(SERVICE_FILE),
        Some(LOCAL_FILE),
    ];
    files.into_iter().flatten().map(PathBuf::from).find(|file| file.exists())
}

pub fn variable_name(key: &Key) -> String {
    format!("{PREFIX}{}", key.name.to_uppercase().replace('-', "_"))
}

/// Windows saves "Unicode" as UTF-16, and may put a byte order mark before UTF-8 too.
fn decode(bytes: Vec<u8>) -> Result<String, String> {
    let (text, _, is_malformed) = encoding_rs::UTF_8.decode(&bytes);
    if is_malformed {
        return Err("its encoding is not UTF-8. Save it as UTF-8".into());
    }
    Ok(text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n"))
}

fn apply_file(settings: &mut Settings, text: &str) -> Result<(), String> {
    let at = |offset: usize, error: String| {
        let line = 1 + text.bytes().take(offset).filter(|&byte| byte == b'\n').count();
        format!("line {line}: {error}")
    };
    // Only the message is passed on: the parser's own report quotes the line, which may be the token.
    let table: BTreeMap<Spanned<String>, toml::Value> = toml::from_str(text).map_err(|error| {
        let place = error.span().map_or(0, |span| span.start);
        let cause = pasted_character(text, place).unwrap_or(error.message().trim_end());
        at(place, format!("{cause}. A line looks like: lang = \"en\""))
    })?;
    for (name, value) in table {
        let place = name.span().start;
        let key = find(name.get_ref()).ok_or_else(|| at(place, unknown(name.get_ref())))?;
        let text = match value {
            toml::Value::String(text) => text,
            toml::Value::Integer(number) => number.to_string(),
            toml::Value::Boolean(on) => on.to_string(),
            toml::Value::Array(items)
                if matches!(key.value, Value::List(_)) && items.iter().all(toml::Value::is_str) =>
            {
                items.iter().filter_map(toml::Value::as_str).collect::<Vec<&str>>().join(", ")
            }
            other => {
                let error =
                    format!("{} takes {}, not this {}", key.name, key.form, other.type_str());
                return Err(at(place, error));
            }
        };
        apply(settings, key, &text).map_err(|error| at(place, error))?;
    }
    Ok(())
}

/// Looks in the line at `place` for a hard-to-see character that pasting from a document may have
/// brought.
fn pasted_character(text: &str, place: usize) -> Option<&'static str> {
    let start = text.get(..place)?.rfind('\n').map_or(0, |end| end + 1);
    text[start..].lines().next()?.chars().find_map(|c| match c {
        '\u{a0}' | '\u{202f}' | '\u{200b}' => Some("there is a no-break or zero-width space"),
        '“' | '”' | '„' | '‘' | '’' => Some("there are curly quotes"),
        _ => None,
    })
}

fn apply(settings: &mut Settings, key: &Key, text: &str) -> Result<(), String> {
    (key.set)(settings, text.trim()).ok_or_else(|| {
        let got =
            if key.value == Value::Secret { String::new() } else { format!(", not {text:?}") };
        format!("{} takes {}{got}", key.name, key.form)
    })
}

fn unknown(name: &str) -> String {
    match nearest(&name.to_lowercase()) {
        Some(key) => format!("unknown key {name:?}. Did you mean {}?", key.name),
        None => {
            format!("unknown key {name:?}. The keys are: {}", KEYS.map(|key| key.name).join(", "))
        }
    }
}

fn find(name: &str) -> Option<&'static Key> {
    KEYS.iter().find(|key| key.name == name)
}

fn nearest(name: &str) -> Option<&'static Key> {
    let distance = |key: &&Key| strsim::osa_distance(key.name, name);
    KEYS.iter().min_by_key(distance).filter(|key| distance(key) <= 1 + name.len() / 4)
}
