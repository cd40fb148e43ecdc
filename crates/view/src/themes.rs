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

const DARK: Colours = Colours {
    text: on(0xd0d0d0, 0x080808),
    faint: Style::ink(0x808080),
    accent: Style::ink(0xffd75f).bold(),
    good: Style::ink(0x87d787).bold(),
    bad: Style::ink(0xff8787).bold(),
    panel: on(0xdadada, 0x303030),
    tiles: [on(0x8787af, 0x5f5f87), on(0x8787d7, 0x5f5faf)],
    ground: [on(0xd0d0d0, 0x1c1c1c), on(0xd0d0d0, 0x262626)],
    numbers: bold([0x5fafff, 0x5fd75f, 0xff5f5f, 0xaf87ff, 0xd7875f, 0x00d7d7, 0xffffff, 0xa8a8a8]),
    flag: Style::ink(0xffafaf).bold(),
    mine: on(0xdadada, 0x585858).bold(),
    hit: on(0xffffff, 0xff0000).bold(),
    cursor: on(0x000000, 0xffd75f).bold(),
    evidence: on(0x000000, 0xdadada).bold(),
    safe: on(0x000000, 0x5fd75f).bold(),
    danger: on(0xffffff, 0xaf005f).bold(),
    heat: [
        on(0x000000, 0xafd7af),
        on(0x000000, 0xd7d7af),
        on(0x000000, 0xffd787),
        on(0x000000, 0xffaf5f),
        on(0x000000, 0xff8787),
    ],
};

const LIGHT: Colours = Colours {
    text: on(0x262626, 0xffffff),
    faint: Style::ink(0x767676),
    accent: Style::ink(0x005faf).bold(),
    good: Style::ink(0x008700).bold(),
    bad: Style::ink(0xd70000).bold(),
    panel: on(0x262626, 0xdadada),
    tiles: [on(0x87afd7, 0xafd7ff), on(0x87afff, 0xd7d7ff)],
    ground: [on(0x262626, 0xeeeeee), on(0x262626, 0xe4e4e4)],
    numbers: bold([0x0000ff, 0x008700, 0xd70000, 0x000087, 0x870000, 0x008787, 0x000000, 0x626262]),
    flag: Style::ink(0xd70000).bold(),
    mine: on(0x000000, 0xb2b2b2).bold(),
    evidence: on(0xffffff, 0x444444).bold(),
    ..DARK
};

/// Blue against orange, and lightness, carry what red against green does elsewhere.
const COLOUR_BLIND: Colours = Colours {
    good: Style::ink(0x87d7ff).bold(),
    bad: Style::ink(0xffaf00).bold(),
    tiles: [on(0x8a8a8a, 0x4e4e4e), on(0x949494, 0x585858)],
    numbers: bold([0x87d7ff, 0xffffaf, 0xff8700, 0x5f87ff, 0xd787af, 0x00d7af, 0xffffff, 0xa8a8a8]),
    flag: Style::ink(0xffaf00).bold(),
    mine: on(0x000000, 0xbcbcbc).bold(),
    hit: on(0x000000, 0xff5f00).bold(),
    cursor: on(0x000000, 0xffff5f).bold(),
    safe: on(0xffffff, 0x005fd7).bold(),
    danger: on(0xffffff, 0xaf5f00).bold(),
    heat: [
        on(0x000000, 0xafd7ff),
        on(0x000000, 0xd7ffff),
        on(0x000000, 0xffffd7),
        on(0x000000, 0xffd787),
        on(0x000000, 0xff8700),
    ],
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
