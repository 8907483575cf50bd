//! The pages that are open, one over the other. The lowest is a tab, or at the host's desk the live screen.

use super::action::Tab;
use super::pages::{self, ActivityPage, Page};
use super::ui::Focus;
use crate::view::state::{ActivityKind, ViewState};

/// Beyond this, the oldest page above the tab is closed.
const MAX_PAGES: usize = 5;

pub struct Stack {
    pages: Vec<(Box<dyn Page>, Focus)>,
    /// This page is there all along, and is in sight while the player is in something.
    pub activity: ActivityPage,
    pub activity_focus: Focus,
    /// How many of the pages lie under the activity. At the menu none does.
    covered: usize,
}

impl Default for Stack {
    fn default() -> Self {
        Self::on(pages::of_tab(Tab::Play))
    }
}

impl Stack {
    pub fn on(lowest: Box<dyn Page>) -> Self {
        Self {
            pages: vec![(lowest, Focus::default())],
            activity: ActivityPage::default(),
            activity_focus: Focus::default(),
            covered: 0,
        }
    }

    /// Whether the desk's live screen is in sight, under which there is nothing to go back to.
    pub fn shows_desk(&self) -> bool {
        self.pages.len() == 1 && !self.has_tabs()
    }

    fn has_tabs(&self) -> bool {
        self.pages[0].0.tab().is_some()
    }

    pub fn is_at_menu(&self) -> bool {
        self.covered == 0
    }

    pub fn shows_activity(&self) -> bool {
        self.covered == self.pages.len()
    }

    pub fn top(&mut self) -> (&mut dyn Page, &mut Focus) {
        let shows_activity = self.shows_activity();
        match self.pages.last_mut().filter(|_| !shows_activity) {
            Some((page, focus)) => (&mut **page, focus),
            None => (&mut self.activity, &mut self.activity_focus),
        }
    }

    /// The tab in the header, which is shown only while nothing lies over or under it.
    pub fn tab(&self) -> Option<Tab> {
        self.pages[0].0.tab().filter(|_| self.pages.len() == 1 && self.covered == 0)
    }

    /// Opens a page. At the menu, a tab takes the place of all that is open.
    pub fn open(&mut self, page: Box<dyn Page>) {
        let outdated = self.pages.iter().position(|(old, _)| old.is_review() && page.is_review());
        if page.tab().is_some() && self.covered == 0 && self.has_tabs() {
            self.pages.clear();
        } else if let Some(index) = outdated.or((self.pages.len() == MAX_PAGES).then_some(1)) {
            self.pages.remove(index);
            self.covered -= usize::from(self.covered > index);
        }
        self.pages.push((page, Focus::default()));
    }

    /// Closes the page in sight, and returns whether there was one to close.
    pub fn close(&mut self) -> bool {
        self.pages.len() > self.covered.max(1) && self.pages.pop().is_some()
    }

    /// Shows the activity when the player enters one, and what lay under it when they leave it.
    /// Returns whether that has happened.
    pub fn follow(&mut self, state: &ViewState) -> bool {
        let is_at_menu = state.activity == ActivityKind::Menu;
        if is_at_menu == (self.covered == 0) {
            return false;
        }
        self.covered = if is_at_menu { 0 } else { self.pages.len() };
        true
    }

    /// Lays the activity over the pages, which stay for a return from it.
    pub fn raise_activity(&mut self) {
        self.covered = self.pages.len();
    }

    /// Shows the activity, and drops all that the pages hold. Only the tab and its selection stay.
    pub fn leave_only_activity(&mut self) {
        self.pages.truncate(1);
        let tab = &mut self.pages[0].0;
        *tab = pages::of_tab(tab.tab().unwrap_or(Tab::Play));
        self.covered = 1;
    }
}
