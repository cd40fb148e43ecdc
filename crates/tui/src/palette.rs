//! From the themes' colours to those that a terminal has.

use minesweeper_view::colours::Rgb;
use ratatui_core::style::Color;

#[derive(Clone, Copy, PartialEq)]
pub enum ColourDepth {
    Indexed,
    True,
}

impl ColourDepth {
    pub fn of_terminal() -> Self {
        match std::env::var("COLORTERM").as_deref() {
            Ok("truecolor" | "24bit") => Self::True,
            _ => Self::Indexed,
        }
    }

    pub fn colour(self, colour: Rgb) -> Color {
        match (self, colour.channels()) {
            (Self::True, [red, green, blue]) => Color::Rgb(red, green, blue),
            (Self::Indexed, _) => Color::Indexed(nearest_of_256(colour)),
        }
    }
}

/// Never one of the first 16, which a terminal's own theme redefines.
pub fn nearest_of_256(colour: Rgb) -> u8 {
    let [red, green, blue] = colour.channels().map(i32::from);
    // The cube has the levels 0, 95, 135, 175, 215 and 255, and the greys are 8, 18, … 238.
    let step = |value: i32| if value < 48 { 0 } else { ((value - 35) / 40).max(1) };
    let level = |value: i32| if value < 48 { 0 } else { 55 + 40 * step(value) };
    let distance =
        |r: i32, g: i32, b: i32| (red - r).pow(2) + (green - g).pow(2) + (blue - b).pow(2);
    let grey_step = (((red + green + blue) / 3 - 3) / 10).clamp(0, 23);
    let grey = 8 + 10 * grey_step;
    match distance(grey, grey, grey) < distance(level(red), level(green), level(blue)) {
        true => 232 + grey_step as u8,
        false => (16 + 36 * step(red) + 6 * step(green) + step(blue)) as u8,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_colour_goes_to_the_nearest_of_the_cube_or_the_greys() {
        let colours = [0x000000, 0xffffff, 0x5f87af, 0x303030, 0x2e3032, 0xfa0a5a];
        assert_eq!(colours.map(|it| nearest_of_256(Rgb(it))), [16, 231, 67, 236, 236, 197]);
    }
}
