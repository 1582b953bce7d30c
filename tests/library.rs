//! Which ghosts a run starts with. The store is one to a process, so this is one scene.

use std::{fs, sync::Arc};

use ghostloop::{
    files::{
        library::{Library, MOST_CARRIED_FRAMES},
        shipped,
    },
    platform::store,
    sim::ghost::{Frame, Take},
};

fn take(frames: usize, harmless: bool) -> Arc<Take> {
    Arc::new(Take { frames: vec![Frame::default(); frames], anchor: 0, harmless })
}

#[test]
fn a_squad_keeps_the_newest_that_fit_and_benches_the_rest_for_good() {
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
    store::flush();
}
