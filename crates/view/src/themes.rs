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
    /// Drawn on a tile, unless it has a ground of its own.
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

const fn on(ink: u32, paper: u32) -> Style {
    Style::ink(ink).on(paper)
}

const fn bold<const N: usize>(inks: [u32; N]) -> [Style; N] {
    let mut styles = [Style::PLAIN; N];
    let mut nth = 0;
    while nth < N {
        styles[nth] = Style::ink(inks[nth]).bold();
        nth += 1;
    }
    styles
}

// Each colour is one of the 256 that terminals share, or close enough to one that the contrast
// holds there too.
const DARK: Colours = Colours {
    text: on(0xd4d7dc, 0x111317),
    faint: Style::ink(0x9aa0a8),
    accent: Style::ink(0xf5cf6a).bold(),
    good: Style::ink(0x87d787).bold(),
    bad: Style::ink(0xff8f87).bold(),
    panel: on(0xdcdfe4, 0x2b2f36),
    tiles: [on(0xc3cad6, 0x474d59), on(0xc3cad6, 0x3f4550)],
    ground: [on(0xd4d7dc, 0x1b1e23), on(0xd4d7dc, 0x1e2127)],
    numbers: bold([0x6cb2ff, 0x6fd37a, 0xff7770, 0xb79cff, 0xe0a060, 0x45d0d0, 0xffffff, 0xa8aeb8]),
    flag: Style::ink(0xffb0a8).bold(),
    mine: on(0x000000, 0xa8aeb8).bold(),
    hit: on(0xffffff, 0xd70000).bold(),
    cursor: on(0x000000, 0xf5cf6a).bold(),
    evidence: on(0x000000, 0xdcdfe4).bold(),
    safe: on(0x000000, 0x6fd37a).bold(),
    danger: on(0xffffff, 0xaf005f).bold(),
    heat: [on(0, 0xafd7af), on(0, 0xd7d7af), on(0, 0xffd787), on(0, 0xffaf5f), on(0, 0xff8787)],
};

const LIGHT: Colours = Colours {
    text: on(0x23262b, 0xffffff),
    faint: Style::ink(0x5a6069),
    accent: Style::ink(0x0052af).bold(),
    good: Style::ink(0x00660a).bold(),
    bad: Style::ink(0xaf0000).bold(),
    panel: on(0x23262b, 0xe2e5ea),
    tiles: [on(0x484f5b, 0xc1c7d1), on(0x484f5b, 0xcbd0d9)],
    ground: [on(0x23262b, 0xf4f5f7), on(0x23262b, 0xeff0f3)],
    numbers: bold([0x0a30e8, 0x006c0a, 0xd00000, 0x00007f, 0x7f0000, 0x006a6a, 0x000000, 0x5a6069]),
    flag: Style::ink(0x9a0000).bold(),
    mine: on(0xffffff, 0x484f5b).bold(),
    evidence: on(0xffffff, 0x3a3f48).bold(),
    ..DARK
};

/// Blue against orange, and lightness, carry what red against green does elsewhere.
const COLOUR_BLIND: Colours = Colours {
    good: Style::ink(0x87d7ff).bold(),
    bad: Style::ink(0xffaf00).bold(),
    numbers: bold([0x87d7ff, 0xffffaf, 0xff8700, 0x87a0ff, 0xd787af, 0x00d7af, 0xffffff, 0xa8aeb8]),
    // No number has a ground of its own, so a flag is unlike all of them in any eyes.
    flag: on(0x000000, 0xd7d7ff).bold(),
    hit: on(0x000000, 0xff5f00).bold(),
    cursor: on(0x000000, 0xffff5f).bold(),
    safe: on(0xffffff, 0x005fd7).bold(),
    danger: on(0xffffff, 0x875f00).bold(),
    heat: [on(0, 0xafd7ff), on(0, 0xd7ffff), on(0, 0xffffd7), on(0, 0xffd787), on(0, 0xff8700)],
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
        self.heat[heat_of(risk)]
    }
}

/// The place of a risk in [`Colours::heat`].
pub fn heat_of(risk: f64) -> usize {
    [0.1, 0.2, 0.35, 0.6].iter().filter(|&&step| risk + 1e-9 >= step).count()
}
