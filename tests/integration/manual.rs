//! The manual's links, length and version.

use std::fs;
use std::path::{Path, PathBuf};

use regex_lite::Regex;

fn pages_in(folder: &str) -> Vec<PathBuf> {
    let entries = Path::new(env!("CARGO_MANIFEST_DIR")).join(folder).read_dir().unwrap();
    let files = entries.map(|entry| entry.unwrap().path());
    files.filter(|file| file.extension().is_some_and(|it| it == "md")).collect()
}

/// The anchors that GitHub gives to a page's headings.
fn anchors(page: &Path) -> Vec<String> {
    let anchor = |heading: &str| {
        let words = heading.trim_start_matches('#').trim().to_lowercase();
        words.replace(|c: char| !c.is_alphanumeric() && !" -_".contains(c), "").replace(' ', "-")
    };
    let text = fs::read_to_string(page).unwrap();
    text.lines().filter(|line| line.starts_with('#')).map(anchor).collect()
}

#[test]
fn every_link_leads_to_a_file_and_a_heading() {
    let link = Regex::new(r"\]\(([^)#:]*)(?:#([^)]*))?\)").unwrap();
    let mut broken = Vec::new();
    for page in [".", "docs", "docs/reference"].into_iter().flat_map(pages_in) {
        for found in link.captures_iter(&fs::read_to_string(&page).unwrap()) {
            let target =
                if found[1].is_empty() { page.clone() } else { page.with_file_name(&found[1]) };
            let has_heading =
                |it: regex_lite::Match| anchors(&target).contains(&it.as_str().into());
            if !target.exists() || !found.get(2).is_none_or(has_heading) {
                broken.push(format!("{}: {}", page.display(), &found[0]));
            }
        }
    }
    assert!(broken.is_empty(), "{}", broken.join("\n"));
}

#[test]
fn the_readme_and_the_guides_have_under_ten_thousand_words() {
    let guides = pages_in("docs").into_iter().map(|page| fs::read_to_string(page).unwrap());
    let text = String::from_iter(guides) + include_str!("../../README.md");
    let words = text.split_whitespace().count();
    assert!(words < 10_000, "{words} words");
}

#[test]
fn the_changelog_begins_with_this_version() {
    let first = include_str!("../../CHANGELOG.md").lines().find_map(|it| it.strip_prefix("## "));
    assert_eq!(first, Some(env!("CARGO_PKG_VERSION")));
}
