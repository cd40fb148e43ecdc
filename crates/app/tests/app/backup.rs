use minesweeper_app::*;

use crate::harness::{Visit, WIN, play, tally};

fn backup_of(host: &MemoryHost) -> Vec<u8> {
    let target = Target { name: "all.data".into(), existing: Existing::Replace };
    Visit::start(host).app.back_up(&target).unwrap();
    host.store.read("all.data".as_ref()).unwrap()
}

fn finished_games(host: &MemoryHost) -> usize {
    host.store.list("home/finished".as_ref()).len()
}

#[test]
fn a_backup_adds_to_what_is_there_and_only_once() {
    let (first, second) = (MemoryHost::default(), MemoryHost::default());
    play(&first, &format!("{WIN}; practice; hint"));
    // Games are told apart by an ID that comes from the host's seeds and its clock.
    second.wait(std::time::Duration::from_secs(3600));
    play(&second, "r 1 1; r 3 3");
    for (host, line) in [(&first, "right 1-1"), (&second, "wrong 1-2")] {
        let log = format!("minesweeper-practice 1\n{line}");
        host.store.write("home/practice".as_ref(), log.as_bytes(), Existing::Replace).unwrap();
    }
    let backup = backup_of(&first);
    for _ in 0..2 {
        Visit::start(&second).app.restore(&backup).unwrap();
        assert_eq!((&tally(&second)[..2], finished_games(&second)), (&[2, 1][..], 2));
        let log = String::from_utf8(second.store.read("home/practice".as_ref()).unwrap()).unwrap();
        assert_eq!(["right 1-1", "wrong 1-2"].map(|it| log.matches(it).count()), [1, 1]);
    }
}

#[test]
fn a_backup_that_is_cut_newer_or_names_another_place_changes_nothing() {
    let (first, second) = (MemoryHost::default(), MemoryHost::default());
    play(&first, WIN);
    let (backup, mut visit) = (backup_of(&first), Visit::start(&second));
    let mut fault_of = |bytes: &[u8]| match visit.app.restore(bytes) {
        Err(Refusal::BadBackup(fault)) => fault,
        other => panic!("{:?}", other.err()),
    };
    for length in 0..backup.len() {
        assert!(matches!(fault_of(&backup[..length]), BackupFault::Damaged));
    }
    for name in ["../records", "games/../../x", "/etc/x", "history"] {
        let named = format!("minesweeper-data 1\nentry {name} 1\nx\nend\n");
        assert!(matches!(fault_of(named.as_bytes()), BackupFault::Damaged));
    }
    assert!(matches!(fault_of(b"minesweeper-data 2\nend\n"), BackupFault::Newer));
    assert_eq!((tally(&second), finished_games(&second)), ([0; 4], 0));
}
