//! Mistakes are cheap, and a brought ghost has one price.

use std::sync::Arc;

use ghostloop::sim::{Command, Start};

use crate::scene::*;

const DOOR: &str = "ghosts: 1 / 1..@.A.>";

fn record(scene: &mut Scene, ticks: u16) {
    scene.tick(RECORD, &[]);
    scene.hold(REST, ticks - 1);
    scene.tick(RECORD, &[]);
    scene.tick(REST, &[]);
}

fn holding_the_door() -> Scene {
    Scene::from(&Start { ghosts: vec![Arc::new(statue(tile(0, 0)))], ..start(DOOR) })
}

#[test]
fn a_double_tap_benches_nobody_and_half_a_second_is_a_take() {
    for (ticks, is_slip) in [(2, true), (12, true), (30, false)] {
        let mut scene = holding_the_door();
        record(&mut scene, ticks);
        scene.hold(REST, 60);
        assert_eq!(scene.world.switches.is_open(0), is_slip, "{ticks} ticks");
    }
}

#[test]
fn undo_brings_back_the_ghost_that_a_take_displaced_at_no_cost() {
    let mut scene = holding_the_door();
    let fee = scene.world.borrowed_ticks;
    record(&mut scene, 60);
    scene.hold(REST, 60);
    scene.hold(UNDO, 30);
    assert!(scene.world.switches.is_open(0), "and holding the key is one press");
    assert_eq!((scene.world.ghosts.len(), scene.world.borrowed_ticks), (1, fee));
}

#[test]
fn a_ghost_that_undo_brings_back_is_the_oldest_again() {
    let mut scene = Scene::new("ghosts: 2 / @...");
    (1..=3).for_each(|x| scene.add(statue(tile(x, 0))));
    scene.tick(UNDO, &[]);
    assert_eq!(scene.world.ghosts.iter().map(|ghost| ghost.frame.at).collect::<Vec<_>>(), [tile(1, 0), tile(2, 0)]);
}

#[test]
fn undo_during_a_take_drops_only_that() {
    let mut scene = holding_the_door();
    scene.hold(RECORD, 90);
    scene.tick(UNDO, &[]);
    assert!(!scene.world.recorder.is_on() && scene.world.switches.is_open(0));
}

#[test]
fn a_brought_ghost_costs_five_seconds_once_and_one_of_this_run_nothing() {
    let mut scene = holding_the_door();
    let brought = scene.world.ghosts[0].take.clone();
    record(&mut scene, 60);
    let own = scene.world.ghosts[0].take.clone();
    for take in [&brought, &own, &brought] {
        scene.tick(REST, &[Command::Bench(0), Command::Add(take.clone())]);
    }
    assert_eq!(scene.world.time_ticks(), scene.world.tick + 300);
}
