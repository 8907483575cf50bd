//! `--run 'python3 {}'`: how to run each of many files. It is cut into words before a file's name is
//! put in, so that name stays in one argument, whatever it holds.

use std::ffi::{OsStr, OsString};
use std::path::Path;
use std::str::FromStr;

const PLACEHOLDER: &str = "{}";
const SHELL_OPERATORS: [&str; 7] = ["&&", "||", "|", ";", "<", ">", "2>"];

#[derive(Clone, Debug)]
pub struct RunPattern(Vec<String>);

impl FromStr for RunPattern {
    type Err = String;

    fn from_str(typed: &str) -> Result<Self, String> {
        let mut words = shell_words::split(typed).map_err(|error| error.to_string())?;
        // A word with spaces around its `{}` is a script, in which a file's name would be code.
        let is_for_a_shell = |word: &String| {
            SHELL_OPERATORS.contains(&word.as_str())
                || (word.contains(PLACEHOLDER) && word.contains(char::is_whitespace))
        };
        if words.iter().any(is_for_a_shell) {
            return Err(
                "no shell is used, since a file's name could then run commands. Put the steps \
                        in a script that takes the file as its argument: --run './run.sh {}'"
                    .into(),
            );
        } else if !words.iter().any(|word| word.contains(PLACEHOLDER)) {
            words.push(PLACEHOLDER.into());
        }
        Ok(Self(words))
    }
}

impl RunPattern {
    pub fn for_file(&self, file: &Path) -> Vec<OsString> {
        // With ./ before it, a name cannot pass for a flag, or for a program on the PATH.
        let is_plain =
            file.to_string_lossy().starts_with(|c: char| c.is_alphanumeric() || c == '.');
        let needs_folder = !is_plain || self.0[0].starts_with(PLACEHOLDER);
        let file = if needs_folder { Path::new(".").join(file) } else { file.into() };
        let fill = |word: &String| {
            Vec::from_iter(word.split(PLACEHOLDER).map(OsStr::new)).join(file.as_os_str())
        };
        self.0.iter().map(fill).collect()
    }
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    fn command(pattern: &str, file: &str) -> Vec<OsString> {
        pattern.parse::<RunPattern>().unwrap().for_file(Path::new(file))
    }

    #[test]
    fn a_name_is_one_argument_and_never_a_flag() {
        assert_eq!(
            command("python3 -u {}", "a b; $(c) {}.py"),
            ["python3", "-u", "a b; $(c) {}.py"]
        );
        assert_eq!(command("'my python'", "-cx.py"), ["my python", "./-cx.py"]);
        assert_eq!(command("{}", "ls"), ["./ls"]);
        assert_eq!(command("node {}/main.js", "/in/ada"), ["node", "/in/ada/main.js"]);
    }

    #[test]
    fn a_pattern_that_needs_a_shell_is_refused() {
        for pattern in ["sh -c 'python3 {}'", "gcc {} && ./a.out", "python3 '{}"] {
            assert!(pattern.parse::<RunPattern>().is_err(), "{pattern}");
        }
    }
}
