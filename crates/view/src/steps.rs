//! An explanation that is shown a page at a time.

use minesweeper_core::Cell;

use crate::marks::Marks;
use crate::words::values::{lines, sentences};
use crate::{Language, say};

/// A few sentences, and the marks that they speak of.
pub struct Page {
    pub text: String,
    pub marks: Marks,
    pub focus: Cell,
    /// What should be in sight around the focus.
    pub subject: Vec<Cell>,
}

impl Page {
    pub fn of(marks: Marks, focus: Cell) -> Self {
        Self { text: String::new(), subject: marks.keys().copied().collect(), marks, focus }
    }
}

pub struct Steps {
    /// The answer, which stands above every page.
    pub head: String,
    /// What stands below the last.
    pub foot: String,
    pages: Vec<Page>,
    shown: usize,
}

impl Steps {
    /// There must be a page.
    pub fn new(head: String, pages: Vec<Page>) -> Self {
        Self { head, foot: String::new(), pages, shown: 0 }
    }

    pub fn page(&self) -> &Page {
        &self.pages[self.shown]
    }

    pub fn pages_mut(&mut self) -> &mut [Page] {
        &mut self.pages
    }

    /// Returns whether there was another page.
    pub fn turn(&mut self) -> bool {
        let has_more = self.shown + 1 < self.pages.len();
        self.shown += usize::from(has_more);
        has_more
    }

    /// The page that is shown. `again` is the command or the key that turns it.
    pub fn text(&self, language: Language, again: &str) -> String {
        let (number, count) = (self.shown + 1, self.pages.len());
        let is_last = number == count;
        let place =
            (count > 1).then(|| say!(language, "proof-step", number, count, is_last, again));
        let head = sentences(language, [self.head.clone()].into_iter().chain(place));
        lines(
            [head, self.page().text.clone()].into_iter().chain(is_last.then(|| self.foot.clone())),
        )
    }

    /// Every page at once.
    pub fn whole(self) -> String {
        lines(
            [self.head]
                .into_iter()
                .chain(self.pages.into_iter().map(|it| it.text))
                .chain([self.foot]),
        )
    }
}
