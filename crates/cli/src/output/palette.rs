//! From styles to escape sequences.

use anstyle::{Ansi256Color, Effects};
use minesweeper_tui::nearest_of_256;
use minesweeper_view::colours::Style;

#[derive(Clone, Copy, PartialEq)]
pub enum Palette {
    Plain,
    Colour,
}

impl Palette {
    pub fn styled(self, style: Style, text: impl std::fmt::Display) -> String {
        if self == Self::Plain {
            return text.to_string();
        }
        let effects = Effects::new()
            .set(Effects::BOLD, style.is_bold)
            .set(Effects::UNDERLINE, style.is_underlined)
            .set(Effects::INVERT, style.is_inverted);
        let [ink, paper] =
            [style.ink, style.paper].map(|it| it.map(|it| Ansi256Color(nearest_of_256(it)).into()));
        let style = anstyle::Style::new().fg_color(ink).bg_color(paper).effects(effects);
        format!("{style}{text}{style:#}")
    }
}
