//! An explanation in pages.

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
    /// There is at least one.
    pub pages: Vec<Page>,
}

impl Steps {
    pub fn new(head: String, pages: Vec<Page>) -> Self {
        Self { head, foot: String::new(), pages }
    }

    /// One page, counted from 0. `again` is the command or the key that turns it.
    pub fn text(&self, language: Language, page: usize, again: &str) -> String {
        let (number, count) = (page + 1, self.pages.len());
        let is_last = number == count;
        let place = (count > 1).then(|| {
            say!(
                language,
                "proof-step",
                number,
                count,
                is_last,
                again,
                has_command = !again.is_empty()
            )
        });
        let head = sentences(language, [self.head.clone()].into_iter().chain(place));
        lines(
            [head, self.pages[page].text.clone()]
                .into_iter()
                .chain(is_last.then(|| self.foot.clone())),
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
