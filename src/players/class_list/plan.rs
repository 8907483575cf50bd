//! Works out who on a list is new to the class, and what the game will call them.

use std::collections::{HashMap, HashSet, VecDeque};

use unicode_segmentation::UnicodeSegmentation;

use crate::players::{Class, Member, Name};

pub struct Plan {
    pub newcomers: Vec<Newcomer>,
    /// The listed pupils who are in the class already.
    pub present: Vec<Member>,
}

pub struct Newcomer {
    /// No other player has this name, or one like it.
    pub name: Name,
    pub full_name: String,
    pub is_program: bool,
}

impl Plan {
    pub fn new(mut names: Vec<String>, class: &Class, members: &[Member]) -> Self {
        let is_of_class = |member: &&Member| member.is_in(class);
        let mut present = Vec::<Member>::new();
        // Each pupil matches one line only, so a name that is listed once more than the class has
        // it is a newcomer's. The closest matches go first, since Jüri and Juri may be two pupils.
        for normalise in [Name::to_string, Name::key, Name::skeleton] {
            let matched: HashSet<_> = present.iter().map(|member| member.id).collect();
            let mut unmatched = HashMap::<String, VecDeque<&Member>>::new();
            for pupil in members.iter().filter(is_of_class).filter(|it| !matched.contains(&it.id)) {
                let listed = pupil.full_name_or_name();
                unmatched.entry(normalise(&Name::trusted(listed))).or_default().push_back(pupil);
            }
            names.retain(|name| {
                let pupil = unmatched
                    .get_mut(&normalise(&Name::trusted(name)))
                    .and_then(VecDeque::pop_front);
                present.extend(pupil.cloned());
                pupil.is_none()
            });
        }
        let mut taken = TakenNames::default();
        for member in members {
            taken.claim(&member.name);
        }
        // A latecomer to a class of programs is one too.
        let is_program = class.is_of_programs(members);
        let newcomer = |full_name: String| Newcomer {
            name: taken.name_for(&full_name),
            full_name,
            is_program,
        };
        Self { newcomers: names.into_iter().map(newcomer).collect(), present }
    }
}

#[derive(Default)]
struct TakenNames {
    keys: HashSet<String>,
    skeletons: HashSet<String>,
    /// The last number given to each name, which spares a namesake from trying all earlier ones.
    last_numbers: HashMap<String, usize>,
}

impl TakenNames {
    /// Marks the name as taken, and returns whether it was free.
    fn claim(&mut self, name: &Name) -> bool {
        let has_new_key = self.keys.insert(name.key());
        let has_new_skeleton = self.skeletons.insert(name.skeleton());
        has_new_key && has_new_skeleton
    }

    /// Claims a free name for this pupil, with a number after it if need be.
    fn name_for(&mut self, full_name: &str) -> Name {
        let plain = shortened(full_name, "");
        let stem = plain.as_ref().map(Name::skeleton);
        if let Some(name) = plain.filter(|name| self.claim(name)) {
            return name;
        }
        let stem = stem.unwrap_or_else(|| full_name.into());
        loop {
            let number = self.last_numbers.entry(stem.clone()).or_insert(1);
            *number += 1;
            let numbered = shortened(full_name, &format!(" {number}"));
            if let Some(name) = numbered.filter(|name| self.claim(name)) {
                return name;
            }
        }
    }
}

/// Finds the longest form of `full_name` that is a valid name with `ending` after it. Words become
/// initials from the last one back, as in `Mehmet Ali K.`, and then the first word loses letters.
fn shortened(full_name: &str, ending: &str) -> Option<Name> {
    // The game's lists put their own notes in brackets.
    let unbracketed = full_name.replace(['(', ')'], "");
    let words = Vec::from_iter(unbracketed.split_whitespace());
    let with_initials = |whole: usize| {
        let initial = |word: &&str| format!(" {}.", word.graphemes(true).next().unwrap_or(word));
        words[..whole].join(" ") + &String::from_iter(words[whole..].iter().map(initial))
    };
    let first = words.first()?;
    let first_word_prefixes =
        first.grapheme_indices(true).rev().map(|(at, last)| first[..at + last.len()].into());
    let mut forms = (1..=words.len())
        .rev()
        .map(with_initials)
        .chain(first_word_prefixes)
        .chain([String::new()]);
    forms.find_map(|form: String| Name::claimable(&(form + ending)).ok())
}
