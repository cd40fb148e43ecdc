//! Proofs in plain words, cut into pages that fit below a board.

use minesweeper_core::Cell;
use minesweeper_solver::{Argument, Clue, Deduction, Pattern};

use super::front::Front;
use super::labels::{Group, Labels};
use super::values::{capitalised, lines, places, sentences};
use crate::marks::{Mark, Role};
use crate::steps::Page;
use crate::{Language, say};

/// The sentences on a page. With the answer above them, they fit below an expert board.
const PAGE_LINES: usize = 4;

/// With more numbers than this, a step speaks of them all together.
const MOST_NUMBERS: usize = 4;

/// Past this many steps in words alone, the reader has lost the thread.
const MOST_SPOKEN: usize = 10;

/// What is never split between pages.
#[derive(Clone, Copy)]
enum Part<'a> {
    Whole(&'a Argument),
    /// Many numbers that each touch only their mines.
    Crowd(&'a [Argument]),
    Supposition(&'a Argument),
    Link(&'a Clue),
    Contradiction(&'a Argument, &'a Clue),
    /// So many steps are left out.
    Gap(usize),
}

impl<'a> Part<'a> {
    fn clues(self) -> Vec<&'a Clue> {
        match self {
            Self::Whole(argument) => argument.deduction.clues(),
            Self::Crowd(arguments) => {
                arguments.iter().flat_map(|it| it.deduction.clues()).collect()
            }
            Self::Link(clue) | Self::Contradiction(_, clue) => vec![clue],
            Self::Supposition(_) | Self::Gap(_) => Vec::new(),
        }
    }

    /// A part that speaks of "the marked numbers" needs a page to itself.
    fn lines(self) -> usize {
        match self {
            Self::Whole(Argument { deduction: Deduction::Overlap { .. }, .. }) => 3,
            Self::Whole(argument) if argument.pattern() > Pattern::OneNumber => PAGE_LINES,
            Self::Crowd(_) => PAGE_LINES,
            _ => 1,
        }
    }
}

fn parts(arguments: &[Argument], front: Front) -> Vec<Part<'_>> {
    let is_crowded =
        |it: &Argument| matches!(&it.deduction, Deduction::Crowded(clue) if clue.safe().is_empty());
    let mut parts = Vec::new();
    for run in arguments.chunk_by(|a, b| is_crowded(a) && is_crowded(b)) {
        match &run[0].deduction {
            _ if run.len() > MOST_NUMBERS && front != Front::Words => parts.push(Part::Crowd(run)),
            Deduction::Chain { links, broken, .. } => {
                parts.push(Part::Supposition(&run[0]));
                parts.extend(links.iter().map(Part::Link));
                parts.push(Part::Contradiction(&run[0], broken));
            }
            _ => parts.extend(run.iter().map(Part::Whole)),
        }
    }
    if front == Front::Words && arguments.len() > MOST_SPOKEN + 1 {
        parts.splice(
            MOST_SPOKEN..arguments.len() - 1,
            [Part::Gap(arguments.len() - 1 - MOST_SPOKEN)],
        );
    }
    parts
}

/// The pages of a proof about `cell`, which has at least one argument.
pub fn pages(language: Language, arguments: &[Argument], cell: Cell, front: Front) -> Vec<Page> {
    let mut split: Vec<Vec<Part<'_>>> = Vec::new();
    for part in parts(arguments, front) {
        // After two numbers, the cells that they share would need a second label.
        let has_room = |page: &[Part<'_>]| {
            page.iter().map(|it| it.lines()).sum::<usize>() + part.lines() <= PAGE_LINES
                && page.iter().all(|it| it.lines() == 1)
        };
        match split.last_mut() {
            Some(page) if front == Front::Words || has_room(page) => page.push(part),
            _ => split.push(vec![part]),
        }
    }
    let mut writer =
        Writer { language, front, labels: Labels::new(language, front), supposed: None };
    writer.labels.needs_no_letters =
        front != Front::Words && arguments.iter().all(|it| it.pattern() == Pattern::OneNumber);
    let count = split.len();
    let page = |(number, parts): (usize, Vec<Part<'_>>)| {
        let clues: Vec<Clue> = parts.iter().flat_map(|it| it.clues()).cloned().collect();
        let focus = clues.last().filter(|_| number < count).map_or(cell, Clue::cell);
        let subject = clues
            .iter()
            .flat_map(|it| [&[it.cell()], it.mines(), it.undecided()].concat())
            .collect();
        writer.labels.begin(clues);
        let text = lines(parts.into_iter().flat_map(|part| writer.write(part)).map(capitalised));
        Page { text, marks: writer.labels.take_marks(), focus, subject }
    };
    (1..).zip(split).map(page).collect()
}

/// `a reduced 1-2`, for the hardest of the arguments.
pub fn pattern(language: Language, arguments: &[Argument]) -> String {
    let Some(hardest) = arguments.iter().max_by_key(|it| it.pattern()) else {
        return String::new();
    };
    let name = hardest.pattern().name();
    match hardest.pattern() {
        Pattern::OneNumber => say!(language, "pattern-one-number"),
        Pattern::Chain => say!(language, "pattern-chain"),
        Pattern::Count => say!(language, "pattern-count"),
        _ => say!(language, "pattern-shape", name, is_reduced = hardest.is_reduced()),
    }
}

struct Writer {
    language: Language,
    front: Front,
    labels: Labels,
    /// The cell that the chain began with.
    supposed: Option<Group>,
}

impl Writer {
    fn write(&mut self, part: Part<'_>) -> Vec<String> {
        let (language, labels) = (self.language, &mut self.labels);
        vec![match part {
            Part::Whole(argument) => return self.whole(argument),
            Part::Gap(count) => say!(language, "proof-more-steps", count),
            Part::Crowd(arguments) => {
                arguments.iter().for_each(|it| labels.show_known(&it.mines, Mark::Mine));
                say!(language, "proof-crowd", numbers = labels.numbers(&part.clues()))
            }
            Part::Supposition(argument) => {
                let is_safe = argument.mines.is_empty();
                let cell = labels.group(
                    argument.supposed.as_slice(),
                    if is_safe { Role::IfMine } else { Role::IfSafe },
                );
                say!(language, "chain-suppose", cell = &self.supposed.insert(cell).name, is_safe)
            }
            Part::Link(link) => {
                let (clue, are_safe) = (labels.number(link), link.need() == 0);
                let cells = labels
                    .group(link.undecided(), if are_safe { Role::IfSafe } else { Role::IfMine })
                    .name;
                say!(language, "chain-link", clue, are_safe, cells, count = link.undecided().len())
            }
            Part::Contradiction(argument, broken) => {
                let (clue, is_safe) = (labels.number(broken), argument.mines.is_empty());
                labels.show_known(argument.supposed.as_slice(), Mark::Mine);
                let cell = self.supposed.take().map(|it| it.name).unwrap_or_default();
                let end = say!(
                    language,
                    "chain-broken",
                    clue,
                    has_too_many = broken.need() < 0,
                    cell,
                    is_safe
                );
                sentences(language, [end, self.alike(argument)])
            }
        }]
    }

    /// For the other cells that a proof by contradiction decides.
    fn alike(&mut self, argument: &Argument) -> String {
        let mut others = [&argument.safe[..], &argument.mines].concat();
        others.retain(|&it| Some(it) != argument.supposed);
        // In a chain they may bear the labels of its links.
        let is_chain = matches!(argument.deduction, Deduction::Chain { .. });
        let cells = match &others[..] {
            [] => return String::new(),
            _ if is_chain => places(self.language, &others),
            _ => self.labels.group(&others, role_of(argument)).name,
        };
        say!(self.language, "proof-alike", cells)
    }

    fn needs(&mut self, clue: &Clue, groups: &[&Group]) -> String {
        let (among, known) = (self.labels.joined(groups, clue.undecided()), clue.mines().len());
        say!(
            self.language,
            "proof-needs",
            clue = self.labels.number(clue),
            known,
            need = clue.need(),
            among
        )
    }

    fn whole(&mut self, argument: &Argument) -> Vec<String> {
        let (language, labels) = (self.language, &mut self.labels);
        match &argument.deduction {
            Deduction::Crowded(clue) => {
                labels.show_known(&argument.mines, Mark::Mine);
                let (number, has_safe, is_drawn) =
                    (clue.number(), !clue.safe().is_empty(), self.front != Front::Words);
                let mines = places(language, &argument.mines);
                vec![say!(
                    language,
                    "proof-crowded",
                    clue = labels.number(clue),
                    number,
                    has_safe,
                    is_drawn,
                    mines
                )]
            }
            Deduction::Satisfied(clue) if labels.needs_no_letters => {
                labels.show_known(&argument.safe, Mark::Target);
                let (number, count) = (clue.number(), argument.safe.len());
                vec![say!(language, "proof-rest-safe", clue = labels.number(clue), number, count)]
            }
            Deduction::Satisfied(clue) => {
                let Group { name: safe, count } = labels.group(&argument.safe, Role::Safe);
                vec![say!(
                    language,
                    "proof-satisfied",
                    clue = labels.number(clue),
                    number = clue.number(),
                    safe,
                    count
                )]
            }
            Deduction::Overlap { needier, other, .. } => self.overlap(argument, needier, other),
            Deduction::Wall(_) => {
                let (mines, safe) = (
                    labels.group(&argument.mines, Role::Mine).name,
                    labels.group(&argument.safe, Role::Safe),
                );
                let (numbers, name) =
                    (labels.numbers(&argument.deduction.clues()), argument.pattern().name());
                let end = (safe.count > 0)
                    .then(|| say!(language, "wall-safe", safe = safe.name, count = safe.count));
                let start =
                    say!(language, "wall-needs", numbers, name, is_reduced = argument.is_reduced());
                [start, say!(language, "wall-mines", mines)].into_iter().chain(end).collect()
            }
            Deduction::Count { left, clues, .. } => self.count(argument, *left, clues),
            &Deduction::Total { left, fewest, most, .. } => {
                let (cell, is_safe) = (
                    &labels.group(argument.supposed.as_slice(), role_of(argument)).name,
                    argument.mines.is_empty(),
                );
                argument.deduction.clues().into_iter().for_each(|clue| labels.show(clue));
                let outcome = match () {
                    () if fewest > left => say!(language, "total-too-many", cell, is_safe, fewest),
                    () if most < left => say!(language, "total-too-few", cell, is_safe, most),
                    () => say!(language, "total-gap", cell, is_safe, left),
                };
                let end = sentences(
                    language,
                    [say!(language, "proof-so", cell, is_safe), self.alike(argument)],
                );
                vec![say!(language, "proof-left", left), outcome, end]
            }
            _ => self.cases(argument),
        }
    }

    fn overlap(&mut self, argument: &Argument, needier: &Clue, other: &Clue) -> Vec<String> {
        let (language, most) = (self.language, other.need());
        let both: Vec<Cell> = needier
            .undecided()
            .iter()
            .copied()
            .filter(|it| other.undecided().contains(it))
            .collect();
        let shared = self.labels.group(&both, Role::Shared);
        let mines = self.labels.group(&argument.mines, Role::Mine);
        let safe = self.labels.group(&argument.safe, Role::Safe);
        let (of_needier, of_other) =
            (self.needs(needier, &[&shared, &mines]), self.needs(other, &[&shared, &safe]));
        let (shared, mines, Group { name: safe, count }) = (shared.name, mines.name, safe);
        if argument.mines.is_empty() {
            return vec![
                of_needier,
                of_other,
                say!(language, "proof-nested", most, shared, safe, count),
            ];
        }
        let forced = say!(
            language,
            "proof-overlap",
            shared = &shared,
            most,
            mines,
            count = argument.mines.len()
        );
        let rest =
            (count > 0).then(|| say!(language, "proof-overlap-safe", shared, most, safe, count));
        vec![
            of_other,
            of_needier,
            sentences(language, [capitalised(forced)].into_iter().chain(rest)),
        ]
    }

    fn count(&mut self, argument: &Argument, left: u64, clues: &[Clue]) -> Vec<String> {
        let (language, mut said) = (self.language, Vec::new());
        if clues.len() > MOST_NUMBERS {
            said.push(say!(
                language,
                "count-all-needed",
                numbers = self.labels.numbers(&argument.deduction.clues())
            ));
        }
        for clue in clues.iter().filter(|_| clues.len() <= MOST_NUMBERS) {
            let group = self.labels.group(clue.undecided(), Role::Shared);
            said.push(self.needs(clue, &[&group]));
        }
        let Group { name: safe, count } = self.labels.group(&argument.safe, Role::Safe);
        if left == 0 {
            return vec![say!(language, "count-all-found", safe, count)];
        }
        [
            vec![say!(language, "proof-left", left)],
            said,
            vec![say!(language, "count-none-left", safe, count)],
        ]
        .concat()
    }

    /// Cells that touch the same numbers make a group, and each number is a sum of groups.
    fn cases(&mut self, argument: &Argument) -> Vec<String> {
        let (language, clues, is_safe) =
            (self.language, argument.deduction.clues(), argument.mines.is_empty());
        let decided = [&argument.safe[..], &argument.mines].concat();
        let target = self.labels.group(&decided, role_of(argument));
        let (cells, count) = (target.name.clone(), decided.len());
        if clues.len() > 2 * MOST_NUMBERS {
            let numbers = self.labels.numbers(&clues);
            return vec![
                say!(language, "cases-try", numbers),
                say!(language, "cases-end", cells, is_safe, count),
            ];
        }
        let touched =
            |cell: &Cell| clues.iter().map(|it| it.undecided().contains(cell)).collect::<Vec<_>>();
        let mut groups = vec![(touched(&decided[0]), target)];
        let mut said = Vec::new();
        for (nth, clue) in clues.iter().enumerate() {
            for signature in clue.undecided().iter().map(touched) {
                if groups.iter().all(|it| it.0 != signature) {
                    let alike: Vec<Cell> = clue
                        .undecided()
                        .iter()
                        .copied()
                        .filter(|it| touched(it) == signature)
                        .collect();
                    groups.push((signature, self.labels.group(&alike, Role::Shared)));
                }
            }
            said.push(self.needs(
                clue,
                &groups.iter().filter(|it| it.0[nth]).map(|it| &it.1).collect::<Vec<_>>(),
            ));
        }
        said.push(say!(language, "cases-end", cells, is_safe, count));
        said
    }
}

fn role_of(argument: &Argument) -> Role {
    if argument.mines.is_empty() { Role::Safe } else { Role::Mine }
}
