//! The folder of `bot grade --feedback`, with a page for each bot.

use std::collections::HashSet;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Component, Path, PathBuf};

use crate::bot::printable;
use crate::cli::error::Result;

/// File systems allow 255 bytes, and a name may still get a number and an ending.
const MAX_NAME_BYTES: usize = 240;

pub struct FeedbackFolder {
    pub path: PathBuf,
}

impl FeedbackFolder {
    /// This comes before the games, so that a wrong folder wastes no long run.
    pub fn create(path: &Path) -> Result<Self, String> {
        let first_entry =
            fs::create_dir_all(path).and_then(|()| path.read_dir()).map(|mut it| it.next());
        match first_entry {
            Ok(None) => Ok(Self { path: path.into() }),
            Ok(Some(_)) => Err(format!("{} is not empty. Name another folder", path.display())),
            Err(error) => Err(format!("cannot make {}: {error}", path.display())),
        }
    }

    /// Takes the bots' files, and their pages in the same order.
    pub fn save(&self, files: &[PathBuf], pages: impl Iterator<Item = String>) -> Result {
        for (name, page) in page_names(files).into_iter().zip(pages) {
            let path = self.path.join(name);
            let write =
                || -> io::Result<()> { File::create_new(&path)?.write_all(page.as_bytes()) };
            write().map_err(|error| format!("cannot write {}: {error}", path.display()))?;
        }
        Ok(())
    }
}

/// Names each page after its bot's path, less the folders that all share. Students often hand in files
/// of the same name, each in a folder of their own.
fn page_names(files: &[PathBuf]) -> Vec<String> {
    let is_shared =
        |folder: &&Path| files.iter().all(|file| file.starts_with(folder) && file != folder);
    let shared = files[0].ancestors().find(is_shared).unwrap_or(Path::new(""));
    let mut taken = HashSet::new();
    let name = |file: &PathBuf| {
        let parts =
            file.strip_prefix(shared).unwrap_or(file).components().filter_map(|part| match part {
                Component::Normal(part) => Some(printable(&part.to_string_lossy())),
                _ => None,
            });
        let mut stem = Vec::from_iter(parts).join("-");
        while stem.len() > MAX_NAME_BYTES {
            stem.pop();
        }
        let numbered = (2..).map(|number: usize| format!("{stem}-{number}.txt"));
        let mut names = [format!("{stem}.txt")].into_iter().chain(numbered);
        names.find(|name| taken.insert(name.to_lowercase())).expect("the numbers do not run out")
    };
    files.iter().map(name).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn pages_stay_in_their_folder_and_never_share_a_name() {
        let names = |files: &[&str]| page_names(&Vec::from_iter(files.iter().map(PathBuf::from)));
        assert_eq!(names(&["/in/a.py"]), ["a.py.txt"]);
        assert_eq!(names(&["in/a/bot.py", "in/b/bot.py"]), ["a-bot.py.txt", "b-bot.py.txt"]);
        assert_eq!(names(&["../a/b", "/a-b", "A-B"]), ["a-b.txt", "a-b-2.txt", "A-B-3.txt"]);
    }
}
