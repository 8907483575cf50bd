//! The copies that are kept beside the data file, and how one takes the file's place.

use std::path::{Path, PathBuf};
use std::{fs, io};

use super::paths::{self, INDEX, LOG, with_ending};

/// Each kind of copy has one of these after `treasured.` in its name.
const BEFORE_MIGRATION: &str = "format-";
const REPLACED: &str = "replaced-";
const DRAFT: &str = "draft.";

/// Returns a name like `treasured.format-1.db`, with a number added if that is taken.
pub fn name_before_migration(file: &Path, format: u32) -> PathBuf {
    let mut copy = file.with_extension(format!("{BEFORE_MIGRATION}{format}.db"));
    for number in 2.. {
        if !copy.exists() {
            break;
        }
        copy = file.with_extension(format!("{BEFORE_MIGRATION}{format}.{number}.db"));
    }
    copy
}

/// Lists the copies that the store itself has put beside the data file, with their write-ahead
/// logs.
pub fn kept_copies(file: &Path) -> io::Result<Vec<PathBuf>> {
    let file = paths::without_links(file);
    let stem = file.file_stem().unwrap_or_default().to_string_lossy();
    let starts = [BEFORE_MIGRATION, REPLACED, DRAFT].map(|kind| format!("{stem}.{kind}"));
    let mut copies = Vec::new();
    for entry in paths::folder_of(&file).read_dir()? {
        let entry = entry?;
        if starts.iter().any(|start| entry.file_name().to_string_lossy().starts_with(start)) {
            copies.push(entry.path());
        }
    }
    Ok(copies)
}

/// Renames the files that have these endings after the data file's name, unless they are empty.
/// Returns the first one's new name.
pub fn set_aside(file: &Path, endings: &[&str]) -> io::Result<Option<PathBuf>> {
    let name = |number: u64| file.with_extension(format!("{REPLACED}{number}.db"));
    let is_free = |name: &PathBuf| !name.exists() && !with_ending(name, LOG).exists();
    let aside = (1..).map(name).find(is_free).expect("a folder has only so many files");
    let mut first = None;
    for ending in endings.iter().filter(|ending| paths::size(&with_ending(file, ending)) > 0) {
        fs::rename(with_ending(file, ending), with_ending(&aside, ending))?;
        first.get_or_insert_with(|| with_ending(&aside, ending));
    }
    Ok(first)
}

/// The name of the next data file while it is being written. Dropping it deletes what is there.
pub struct Draft(pub PathBuf);

impl Draft {
    pub fn beside(file: &Path) -> Self {
        let draft = Self(file.with_extension(format!("{DRAFT}db")));
        // A crash may have left one.
        draft.delete();
        draft
    }

    /// Moves the draft into the file's place. The old files that have an ending in `to_keep` are
    /// set aside, and the others are deleted.
    pub fn replace(self, file: &Path, to_keep: &[&str]) -> io::Result<Option<PathBuf>> {
        paths::give_to_folder_owner(&self.0);
        paths::private_file().open(&self.0)?.sync_all()?;
        let kept = set_aside(file, to_keep)?;
        fs::rename(&self.0, file)?;
        paths::remove_if_there(&with_ending(file, LOG))?;
        paths::remove_if_there(&with_ending(file, INDEX))?;
        paths::sync_folder_of(file);
        Ok(kept)
    }

    fn delete(&self) {
        for ending in ["", LOG, INDEX] {
            fs::remove_file(with_ending(&self.0, ending)).ok();
        }
    }
}

impl Drop for Draft {
    fn drop(&mut self) {
        self.delete();
    }
}
