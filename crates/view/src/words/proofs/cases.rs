//! The sentences of a proof that takes cases in turn, or adds up what groups of cells can hold.

use minesweeper_solver::{Case, Share, Sum};

use crate::marks::{Marks, Role};
use crate::words::labels::Labels;
use crate::words::values::sentences;
use crate::{Language, say};

struct OpenCase {
    /// 1 or 2.
    number: u8,
    /// What was supposed before it.
    before: Marks,
    /// Both cases call their cell by the same letter.
    letters: usize,
}

/// The case that is being followed, after those that it is within.
#[derive(Default)]
pub struct OpenCases(Vec<OpenCase>);

impl OpenCases {
    pub fn were_split(&self) -> bool {
        !self.0.is_empty()
    }

    pub fn begin(
        &mut self,
        language: Language,
        labels: &mut Labels,
        case: &Case,
        depth: usize,
    ) -> String {
        let first = self.0.drain(depth..).next();
        let number = 1 + u8::from(first.is_some());
        first
            .into_iter()
            .for_each(|first| (labels.supposed, labels.groups) = (first.before, first.letters));
        self.0.push(OpenCase { number, before: labels.supposed.clone(), letters: labels.groups });
        labels.show_supposed();
        let numbers: Vec<String> = self.0.iter().map(|it| it.number.to_string()).collect();
        let cell =
            labels.group(&[case.cell], if case.is_mine { Role::IfMine } else { Role::IfSafe }).name;
        say!(
            language,
            "case",
            case = numbers.join("."),
            is_first = number == 1,
            cell,
            is_mine = case.is_mine
        )
    }
}

pub fn share(language: Language, labels: &mut Labels, share: &Share) -> String {
    let (clue, cells) = (labels.number(&share.clue), labels.share(&share.cells).name);
    let (need, room) = (share.clue.need(), share.clue.undecided().len());
    match share.cells.len() == room {
        true => say!(language, "share-whole", clue, need, cells),
        false => say!(
            language,
            "share-part",
            clue,
            need,
            room,
            cells,
            fewest = share.fewest,
            most = share.most
        ),
    }
}

pub fn sum(language: Language, labels: &mut Labels, sum: &Sum) -> String {
    labels.end_shares();
    let has_too_many = sum.fewest() > sum.need;
    let (supposed, loose) = (sum.supposed, if has_too_many { 0 } else { sum.loose });
    let held = sum.shares.iter().map(|it| if has_too_many { it.fewest } else { it.most });
    let others = [supposed, loose].into_iter().filter(|&it| it > 0);
    let terms: Vec<String> = held.chain(others).map(|it| it.to_string()).collect();
    let mines = if has_too_many { sum.fewest() } else { sum.most() };
    let added = if terms.len() > 1 {
        format!("{} = {mines}", terms.join(" + "))
    } else {
        mines.to_string()
    };
    let need = sum.need;
    let end = match &sum.clue {
        Some(clue) => {
            say!(language, "sum-number", added, has_too_many, clue = labels.number(clue), need)
        }
        None => say!(language, "sum-total", added, has_too_many, need),
    };
    let supposed = (supposed > 0).then(|| say!(language, "sum-supposed", supposed));
    let loose = (loose > 0).then(|| say!(language, "sum-loose", loose));
    sentences(language, supposed.into_iter().chain(loose).chain([end]))
}
