//! Finding a mistake of the player's own to practise on.

use minesweeper_core::{Cell, Diagram};

use crate::attempt::MistakeId;
use crate::review::Review;
use crate::store::archive::Archive;
use crate::store::progress::Progress;
use crate::{Activity, Refusal, reviewing};

/// Going over a larger game would keep the player waiting.
const MOST_CELLS: u64 = 10_000;

pub struct Mistake {
    /// Its number among the kept games.
    pub game: u64,
    pub id: MistakeId,
    /// The position before it.
    pub diagram: Diagram,
    /// Where it was made.
    pub cell: Cell,
}

/// One that is not solved yet, from the latest game on. None comes back before all have had a turn.
pub fn next(
    archive: &Archive,
    progress: &mut Progress,
    activity: &Activity,
) -> Result<Mistake, Refusal> {
    let mut found = unseen(archive, progress, activity)?;
    if found.is_none() && !std::mem::take(&mut progress.seen).is_empty() {
        found = unseen(archive, progress, activity)?;
    }
    let found = found.ok_or(Refusal::NoMistakes)?;
    progress.seen.insert(found.id);
    Ok(found)
}

fn unseen(
    archive: &Archive,
    progress: &mut Progress,
    activity: &Activity,
) -> Result<Option<Mistake>, Refusal> {
    let games =
        archive.list(usize::MAX).into_iter().filter(|it| it.settings.size().cells() <= MOST_CELLS);
    for game in games.map(|it| it.number) {
        activity.check()?;
        let read =
            archive.path(game).and_then(|path| reviewing::read(&path, activity.stop_flag()).ok());
        let Some(reviewing::Found { recorded, id: Some(game_id) }) = read else { continue };
        let whole_game = MistakeId { game: game_id, number: recorded.replay.moves().len() };
        if progress.is_cleared(whole_game) {
            continue;
        }
        let mut review = Review::of(recorded, activity)?;
        let had_a_safe_cell =
            |it: &crate::ReviewedMove| it.judgement.is_some_and(|it| it.safest.risk == 0.0);
        let mistakes =
            (1..).zip(&review.moves).filter(|(_, it)| it.is_mistake() && had_a_safe_cell(it));
        let ids = mistakes.map(|(number, _)| MistakeId { game: game_id, number });
        let unsolved: Vec<MistakeId> = ids.filter(|&id| !progress.is_solved(id)).collect();
        if unsolved.is_empty() {
            progress.clear(whole_game);
        } else if let Some(&id) = unsolved.iter().rfind(|id| !progress.seen.contains(id)) {
            review.seek(id.number - 1);
            return Ok(Some(Mistake {
                game,
                id,
                diagram: review.position().to_diagram(),
                cell: review.focus(),
            }));
        }
    }
    Ok(None)
}
