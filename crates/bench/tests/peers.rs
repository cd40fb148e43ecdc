//! What we write, read by others.
#![cfg(feature = "peers")]

use std::time::Duration;

use minesweeper_core::{Cell, Layout, Move};
use minesweeper_formats::{Replay, TimedMove, write_evf};
use ms_toollib::videos::{EvfVideo, NewSomeVideo2};

#[test]
fn ms_toollib_reads_our_evf_to_the_same_result_and_time() {
    let layout: Layout = "*... .... ...* ....".parse().unwrap();
    let start = [
        Move::Flag(Cell::new(0, 0)),
        Move::Reveal(Cell::new(0, 1)),
        Move::Chord(Cell::new(0, 1)),
        Move::Reveal(Cell::new(3, 0)),
    ];
    for (last, is_won) in [(Cell::new(3, 3), true), (Cell::new(2, 3), false)] {
        let moves = start.into_iter().chain([Move::Reveal(last)]).zip([0, 0, 300, 70_000, 70_123]);
        let moves = moves.map(|(made, time)| TimedMove { made, time: Duration::from_millis(time) });
        let bytes = write_evf(&Replay::new(layout.clone(), moves.collect())).unwrap();
        let mut video = <EvfVideo as NewSomeVideo2<Vec<u8>, &str>>::new(bytes, "ours.evf");
        video.parse().unwrap();
        // Its analysis calls any win official, whatever the file says.
        assert!(!video.data.is_official);
        video.data.analyse();
        assert_eq!(video.data.is_completed, is_won);
        assert_eq!(video.data.get_rtime_ms(), Ok(70_123));
    }
}
