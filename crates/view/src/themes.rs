//! The colours of the full screen, which paints its own background.

use minesweeper_app::Theme;

use crate::colours::Style;

#[derive(Clone, Copy)]
pub struct Colours {
    pub text: Style,
    pub faint: Style,
    /// Keys, and whatever else should catch the eye in text.
    pub accent: Style,
    pub good: Style,
    pub bad: Style,
    /// The bars and the dialogs.
    pub panel: Style,
    /// Covered cells, which alternate like a chessboard.
    pub tiles: [Style; 2],
    /// Open cells, likewise.
    pub ground: [Style; 2],
    /// For 1 to 8.
    pub numbers: [Style; 8],
    /// Drawn on a tile.
    pub flag: Style,
    pub mine: Style,
    pub hit: Style,
    pub cursor: Style,
    /// A number that a hint reasons from.
    pub evidence: Style,
    pub safe: Style,
    pub danger: Style,
    /// Rising risks.
    pub heat: [Style; 5],
}

const fn on(ink: u8, paper: u8) -> Style {
    Style::ink(ink).on(paper)
}

const fn bold<const N: usize>(inks: [u8; N]) -> [Style; N] {
    let mut styles = [Style::PLAIN; N];
    let mut nth = 0;
    while nth < N {
        styles[nth] = Style::ink(inks[nth]).bold();
        nth += 1;
    }
    styles
}

const DARK: Colours = Colours {
    text: on(252, 232),
    faint: Style::ink(244),
    accent: Style::ink(221).bold(),
    good: Style::ink(114).bold(),
    bad: Style::ink(210).bold(),
    panel: on(253, 236),
    tiles: [on(103, 60), on(104, 61)],
    ground: [on(252, 234), on(252, 235)],
    numbers: bold([75, 77, 203, 141, 173, 44, 231, 248]),
    flag: Style::ink(217).bold(),
    mine: on(253, 240).bold(),
    hit: on(231, 196).bold(),
    cursor: on(16, 221).bold(),
    evidence: on(16, 253).bold(),
    safe: on(16, 77).bold(),
    danger: on(231, 125).bold(),
    heat: [on(16, 151), on(16, 187), on(16, 222), on(16, 215), on(16, 210)],
};

const LIGHT: Colours = Colours {
    text: on(235, 231),
    faint: Style::ink(243),
    accent: Style::ink(25).bold(),
    good: Style::ink(28).bold(),
    bad: Style::ink(160).bold(),
    panel: on(235, 253),
    tiles: [on(110, 153), on(111, 189)],
    ground: [on(235, 255), on(235, 254)],
    numbers: bold([21, 28, 160, 18, 88, 30, 16, 241]),
    flag: Style::ink(160).bold(),
    mine: on(16, 249).bold(),
    evidence: on(231, 238).bold(),
    ..DARK
};

/// Blue against orange, and lightness, carry what red against green does elsewhere.
const COLOUR_BLIND: Colours = Colours {
    good: Style::ink(117).bold(),
    bad: Style::ink(214).bold(),
    tiles: [on(245, 239), on(246, 240)],
    numbers: bold([117, 229, 208, 69, 175, 43, 231, 248]),
    flag: Style::ink(214).bold(),
    mine: on(16, 250).bold(),
    hit: on(16, 202).bold(),
    cursor: on(16, 227).bold(),
    safe: on(231, 26).bold(),
    danger: on(231, 130).bold(),
    heat: [on(16, 153), on(16, 195), on(16, 230), on(16, 222), on(16, 208)],
    ..DARK
};

const STRONG: Style = Style::PLAIN.bold();

const NO_COLOUR: Colours = Colours {
    text: Style::PLAIN,
    faint: Style::PLAIN,
    accent: STRONG,
    good: STRONG,
    bad: STRONG,
    panel: Style::PLAIN.inverted(),
    tiles: [Style::PLAIN; 2],
    ground: [Style::PLAIN; 2],
    numbers: [Style::PLAIN; 8],
    flag: STRONG,
    mine: STRONG,
    hit: STRONG.inverted(),
    cursor: STRONG.inverted(),
    evidence: STRONG.underlined(),
    safe: STRONG,
    danger: STRONG,
    heat: [STRONG; 5],
};

impl Colours {
    pub fn of(theme: Theme) -> &'static Self {
        match theme {
            Theme::Dark => &DARK,
            Theme::Light => &LIGHT,
            Theme::ColourBlind => &COLOUR_BLIND,
            Theme::NoColour => &NO_COLOUR,
        }
    }

    pub fn are_plain(&self) -> bool {
        self.text.paper.is_none()
    }

    pub fn for_risk(&self, risk: f64) -> Style {
        self.heat[[0.1, 0.2, 0.35, 0.6].iter().filter(|&&step| risk + 1e-9 >= step).count()]
    }
}
