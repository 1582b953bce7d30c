//! Which ghosts a run starts with, and which runs are kept. The store is one to a process, so this is one scene.

use std::{fs, sync::Arc};

use ghostloop::{
    files::{
        library::{Library, MOST_CARRIED_FRAMES},
        shipped,
    },
    platform::store,
    replay::Run,
    sim::{
        Start,
        ghost::{Frame, Take},
    },
};

fn take(frames: usize, harmless: bool) -> Arc<Take> {
    Arc::new(Take { frames: vec![Frame::default(); frames], anchor: 0, harmless })
}

#[test]
fn squads_and_bests_last_from_one_launch_to_the_next() {
    let folder = concat!(env!("CARGO_TARGET_TMPDIR"), "/library");
    let _ = fs::remove_dir_all(folder);
    store::open(Some(folder));
    let (mut library, mut room) = (Library::open(), shipped::room("lab").unwrap());
    room.ghosts = 2;
    let lengths = |library: &mut Library| library.squad(&room).iter().map(|take| take.frames.len()).collect::<Vec<_>>();
    for frames in 1..=4 {
        library.save_take(&format!("{frames}.ghost.json"), &room, take(frames, false), frames == 4);
    }
    assert_eq!(lengths(&mut library), [2, 3], "the fourth was cut short, and the first is one too many");

    let third = library.ghosts[2].file.take.clone();
    library.seat(&third, true);
    library.delete("2.ghost.json");
    assert_eq!(lengths(&mut Library::open()), [0; 0], "the first does not creep back, at the next launch either");
    assert_eq!(Library::open().ghosts.len(), 3);

    let long = MOST_CARRIED_FRAMES / 3 + 1;
    for name in ["a", "b", "c"] {
        library.save_take(&format!("{name}.ghost.json"), &room, take(long, true), false);
    }
    assert_eq!(lengths(&mut library), [long, long], "no more than a replay can carry");
    assert!(library.notices[0].contains("benched"));

    // A room file keeps a best, apart from the shipped room whose name it has.
    let own = Arc::new(ghostloop::files::read_room("hold", b"@>").unwrap());
    let mut run = Run::new(Start { room: own.clone(), ..Start::default() });
    run.tick(Default::default(), &[]);
    assert_eq!([90, 95, 80].map(|ticks| library.save_if_best(run.replay(), ticks, 0)), [true, false, true]);
    store::flush();
    let mut library = Library::open();
    assert_eq!((library.best(&own).map(|best| best.ticks), library.replays().len()), (Some(80), 1));
    assert_eq!(library.best_run(&own), Some(run.replay()));
    assert_eq!(library.best(&shipped::room("hold").unwrap()), None);
}
