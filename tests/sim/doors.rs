//! Plates, sensors and doors.

use ghostloop::sim::{Command, Event, input::Input};
use macroquad::math::vec2;

use crate::scene::*;

#[test]
fn a_door_is_open_while_its_plate_is_held_and_a_moment_longer() {
    let mut scene = Scene::new("@1...AB");
    scene.until(walk(1, 0), |world| world.switches.is_open(0));
    scene.hold(REST, 200);
    assert!(scene.world.switches.is_open(0) && !scene.world.switches.is_open(1));
    scene.world.player.at = tile(0, 0);
    assert_eq!(
        scene.until(REST, |world| !world.switches.is_open(0)),
        u32::from(scene.world.tuning.room.door_ticks) + 1
    );
}

#[test]
fn a_door_needs_all_of_its_plates() {
    let mut scene = Scene::new("@.1.1A");
    scene.add(statue(tile(2, 0)));
    assert!(!scene.world.switches.is_open(0));
    scene.add(statue(tile(4, 0)));
    assert!(scene.world.switches.is_open(0));
}

#[test]
fn a_shot_lights_a_sensor_for_a_while() {
    let mut scene = Scene::new("goal: switches / @...4");
    scene.hold(FIRE, 1);
    scene.until(REST, |world| world.goal_met);
    assert_eq!(scene.until(REST, |world| !world.switches.all_held()), scene.world.tuning.room.sensor_ticks.into());
    assert!(scene.world.goal_met, "the exit stays open");
    assert_eq!(scene.count(|event| matches!(event, Event::Door { .. })), 0, "there is no door to report");
}

#[test]
fn a_ghost_that_keeps_firing_keeps_a_sensor_lit_through_its_fade() {
    let mut scene = Scene::new("ghost_seconds: 1 / @...4");
    scene.hold(FIRE, 20);
    scene.hold(Input { record: true, ..FIRE }, 60);
    for _ in 0..400 {
        scene.tick(REST, &[]);
        assert!(scene.world.switches.all_held());
    }
}

#[test]
fn a_door_waits_for_the_player() {
    let mut scene = Scene::new("@1A..");
    scene.until(walk(1, 0), |world| world.player.at.x > tile(2, 0).x);
    scene.hold(REST, 300);
    assert!(scene.world.switches.is_open(0));
    scene.until(walk(1, 0), |world| !world.switches.is_open(0));
    assert!(!scene.world.body_walls().touches(scene.world.player.at, scene.world.tuning.player.radius));
}

/// Lets go of the plate with a slasher standing at `x` tiles.
fn shut_on_a_slasher(room: &str, x: f32) -> Scene {
    let mut scene = Scene::new(room).tuned("slasher", "sight", 0.0);
    scene.add(statue(tile(1, 0)));
    scene.world.enemies[0].at = tile(0, 0) + vec2(x * 32.0, 0.0);
    scene.tick(REST, &[Command::Bench(0)]);
    scene.hold(REST, scene.world.tuning.room.door_ticks);
    scene
}

#[test]
fn a_door_shoves_an_enemy_aside_rather_than_be_wedged_or_shut_on_it() {
    for x in [2.3, 2.6, 3.0, 3.4, 3.7] {
        let scene = shut_on_a_slasher("@1.A.s", x);
        assert!(!scene.world.switches.is_open(0), "{x}");
        assert!(!scene.world.body_walls().touches(scene.enemy().at, 10.0), "{x}");
    }
}

#[test]
fn a_door_waits_for_an_enemy_that_it_has_nowhere_to_shove() {
    assert!(shut_on_a_slasher("@1AAAs", 3.0).world.switches.is_open(0));
}
