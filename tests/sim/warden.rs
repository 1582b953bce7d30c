//! The boss's three phases.

use ghostloop::sim::{enemy::State::*, input::Input, kind::Kind};

use crate::scene::*;

/// Just after the roar that begins a phase. The warden keeps to its place, and no ghost is ever dazed.
fn in_phase(phase: u16) -> Scene {
    in_room("1........1 / @....w.... / ..........", phase)
}

fn in_room(room: &str, phase: u16) -> Scene {
    let scene = Scene::new(room).immortal();
    let mut scene = scene.tuned("warden", "speed", 0.0).tuned("ghost", "daze_ticks", 0.0);
    let full = scene.enemy().health;
    scene.world.enemies[0].health = full - full.div_ceil(3) * phase;
    scene.until(REST, |world| u16::from(world.enemies[0].phase) == phase && world.enemies[0].mind.state() == Alert);
    scene
}

fn is_hurt_by(scene: &mut Scene, input: Input) -> bool {
    let before = scene.enemy().health;
    scene.hold(input, 45);
    scene.enemy().health < before
}

#[test]
fn it_cannot_be_hurt_during_its_entrance() {
    let mut scene = Scene::new("@....w");
    assert!(!is_hurt_by(&mut scene, FIRE));
    assert_eq!(scene.enemy().mind.state(), Roar);
}

#[test]
fn the_first_phase_is_open_and_fires_rings() {
    let mut scene = in_phase(0);
    scene.until(REST, |world| !world.bullets.is_empty());
    assert_eq!(scene.world.bullets.len(), scene.world.tuning.stats(Kind::Warden).ring.into());
    assert!(is_hurt_by(&mut scene, FIRE));
}

#[test]
fn the_second_phase_takes_a_decoy() {
    let mut scene = in_phase(1);
    assert!(!is_hurt_by(&mut scene, FIRE));
    scene.add(statue(tile(9, 1)));
    assert!(is_hurt_by(&mut scene, FIRE));
}

#[test]
fn the_third_phase_takes_both_plates_and_summons_mites() {
    let mut scene = in_phase(2);
    scene.add(statue(tile(9, 0)));
    assert!(!is_hurt_by(&mut scene, FIRE));
    scene.add(statue(tile(0, 0)));
    assert!(is_hurt_by(&mut scene, FIRE));
    scene.until(REST, |world| world.enemies.iter().any(|enemy| enemy.kind == Kind::Mite));
}

#[test]
fn with_no_plates_only_a_loop_cracks_the_shell() {
    let mut scene = in_room(".......... / @....w.... / ..........", 2);
    assert!(!is_hurt_by(&mut scene, FIRE));
    let before = scene.enemy().health;
    scene.add(ring(tile(5, 1), 60.0));
    assert_eq!(scene.enemy().health, before - scene.world.tuning.stats(Kind::Warden).shell_damage);
}

#[test]
fn no_rate_of_fire_skips_a_phase() {
    let mut scene = in_phase(0).tuned("blaster", "reload", 1.0).tuned("blaster", "damage", 20.0);
    scene.hold(FIRE, 900);
    assert_eq!(scene.enemy().phase, 1);
}

#[test]
fn only_the_player_wakes_it() {
    let mut scene = Scene::new("@.............w..");
    scene.add(statue(tile(16, 0)));
    scene.hold(FIRE, 200);
    assert_eq!(scene.enemy().mind.state(), Idle);
    scene.hold(walk(1, 0), 60);
    assert_eq!(scene.enemy().mind.state(), Roar);
}

#[test]
fn no_loop_hurts_it_before_the_shell() {
    for phase in [0, 1] {
        let mut scene = in_phase(phase);
        scene.add(ring(tile(5, 1), 60.0));
        let before = in_phase(phase).enemy().health;
        scene.hold(REST, 400);
        assert_eq!(scene.enemy().health, before);
    }
}
