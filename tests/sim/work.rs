//! A file must not be able to make the game work hard without `World::work` going up.

use std::sync::Arc;

use ghostloop::sim::{
    Command, MAX_WORK, Start,
    ghost::{Frame, Take},
    kind::Kind,
};

use crate::scene::*;

/// It runs from side to side and never closes, so each frame is compared with the longest stretch of its path.
fn zigzag(frames: usize) -> Arc<Take> {
    let frame = |index: usize| Frame { at: tile(index as i32 % 2, 0), ..Frame::default() };
    Arc::new(Take { frames: (0..frames).map(frame).collect(), ..Take::default() })
}

fn work_of_a_tick(scene: &mut Scene, commands: &[Command]) -> u64 {
    let before = scene.world.work;
    scene.tick(REST, commands);
    scene.world.work - before
}

fn record_and_undo(scene: &mut Scene) {
    scene.hold(RECORD, 30);
    scene.tick(REST, &[]);
    scene.tick(RECORD, &[]);
    scene.tick(UNDO, &[]);
}

#[test]
fn an_undo_gives_back_the_same_loop_without_finding_it_again() {
    let mut scene = Scene::new("ghosts: 1 / @.....");
    scene.add(ring(tile(3, 0), 60.0));
    let shape = scene.world.ghosts[0].shape.clone().unwrap();
    record_and_undo(&mut scene);
    assert!(Arc::ptr_eq(&shape, scene.world.ghosts[0].shape.as_ref().unwrap()));

    scene.tick(REST, &[Command::Tune { group: "loops", name: "least_area", value: 100_000.0 }]);
    record_and_undo(&mut scene);
    assert!(scene.world.ghosts[0].shape.is_none(), "it is found again when its numbers have changed");
}

#[test]
fn finding_a_loop_counts_however_the_ghost_comes() {
    let at_the_start = Scene::from(&Start { ghosts: vec![zigzag(2000)], ..start("@.") });
    assert!(at_the_start.world.work > 1_000_000);
    assert!(work_of_a_tick(&mut Scene::new("@."), &[Command::Add(zigzag(2000))]) > 1_000_000);

    let mut live = Scene::new("ghost_seconds: 99 / @....");
    live.tick(RECORD, &[]);
    for _ in 0..50 {
        live.hold(walk(1, 0), 40);
        live.hold(walk(-1, 0), 40);
    }
    assert!(live.world.work > 500_000);
}

#[test]
fn commands_count_and_stop_at_the_limit() {
    let tune = Command::Tune { group: "player", name: "speed", value: 1.0 };
    let mut scene = Scene::new("@.");
    assert!(work_of_a_tick(&mut scene, &vec![tune; 100]) >= 100_000);

    scene.world.work = MAX_WORK;
    scene.tick(REST, &vec![Command::Add(zigzag(10)); 3]);
    assert_eq!(scene.world.ghosts.len(), 1);
}

#[test]
fn every_fixture_counts_on_every_tick() {
    for letter in ["1", "4", "7", "v", "Y"] {
        let mut scene = Scene::new(&format!("@#{}", letter.repeat(200)));
        assert!(work_of_a_tick(&mut scene, &[]) >= 200, "{letter}");
    }
}

#[test]
fn a_crowd_that_keeps_a_wide_spacing_counts_for_more() {
    let work = |spacing: f32| {
        let mut scene = Scene::new("@#.... / ##.... / ##.... / ##....").tuned("mite", "spacing", spacing);
        let spawn = |index: i32| Command::Spawn { kind: Kind::Mite, at: tile(2 + index % 4, index / 4 % 4) };
        scene.tick(REST, &(0..800).map(spawn).collect::<Vec<_>>());
        work_of_a_tick(&mut scene, &[])
    };
    assert!(work(64.0) > work(1.0) + 800 * 10);
}
