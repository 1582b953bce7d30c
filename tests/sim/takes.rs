//! Mistakes are cheap.

use std::sync::Arc;

use ghostloop::sim::{Command, Event, Start};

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
fn undo_brings_back_the_ghost_that_a_take_displaced() {
    let mut scene = holding_the_door();
    record(&mut scene, 60);
    scene.hold(REST, 60);
    scene.hold(UNDO, 30);
    assert!(scene.world.switches.is_open(0), "and holding the key is one press");
    assert_eq!(scene.world.ghosts.len(), 1);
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
fn each_undo_brings_back_one_more_ghost_until_the_player_goes_through_a_door() {
    let mut scene = holding_the_door();
    for _ in 0..5 {
        record(&mut scene, 30);
    }
    for _ in 0..5 {
        scene.hold(REST, 60);
        assert!(!scene.world.switches.is_open(0));
        scene.tick(UNDO, &[]);
    }
    assert!(scene.world.switches.is_open(0));

    let mut scene = Scene::new("ghosts: 1 / 1..@.A..");
    scene.add(statue(tile(2, 0)));
    scene.add(statue(tile(0, 0)));
    scene.hold(walk(1, 0), 50);
    record(&mut scene, 30);
    for ghosts_left in [1, 0] {
        scene.tick(UNDO, &[]);
        scene.tick(REST, &[]);
        assert_eq!(scene.world.ghosts.len(), ghosts_left);
    }
}

#[test]
fn the_first_press_soon_after_a_take_runs_out_is_answered_and_the_second_records() {
    let mut scene = Scene::new("ghost_seconds: 1 / @.");
    scene.tick(RECORD, &[]);
    scene.hold(REST, 150);
    scene.tick(RECORD, &[]);
    assert!(!scene.world.recorder.is_on() && scene.world.events.contains(&Event::AlreadyStopped));
    scene.tick(REST, &[]);
    scene.tick(RECORD, &[]);
    assert!(scene.world.recorder.is_on());
}

#[test]
fn a_brought_ghost_costs_nothing_but_by_the_rules_of_version_0_2_five_seconds_once() {
    let old_rules = Arc::new(ghostloop::formats::link::tuning::released(2));
    for (tuning, fee) in [(start(DOOR).tuning, 0), (old_rules, 300)] {
        let brought = Arc::new(statue(tile(0, 0)));
        let mut scene = Scene::from(&Start { ghosts: vec![brought.clone()], tuning, ..start(DOOR) });
        record(&mut scene, 60);
        let own = scene.world.ghosts[0].take.clone();
        for take in [&brought, &own, &brought] {
            scene.tick(REST, &[Command::Bench(0), Command::Add(take.clone())]);
        }
        assert_eq!(scene.world.time_ticks(), scene.world.tick + fee);
    }
}
