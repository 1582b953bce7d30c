//! What auto-aim chooses.

use std::sync::Arc;

use ghostloop::{
    controls::auto_aim,
    formats,
    sim::{Start, World, input::Input},
};

fn world(room: &str) -> World {
    let room = Arc::new(formats::read_room("test", room.as_bytes()).unwrap());
    World::new(&Start { room, tuning: formats::tuning::shipped(), ..Start::default() })
}

/// The direction of the aim and whether it fires, for a player who walks up.
fn choice(world: &World) -> ([i16; 2], bool) {
    let input = auto_aim(world, Input { walk: [0, -1], ..Input::default() }, true);
    (input.aim.map(i16::signum), input.fire)
}

const LEFT: ([i16; 2], bool) = ([-1, 0], true);
const RIGHT: ([i16; 2], bool) = ([1, 0], true);
const NOTHING: ([i16; 2], bool) = ([0, -1], false);

#[test]
fn it_picks_the_nearest_enemy_that_a_shot_can_reach_and_hurt() {
    assert_eq!(choice(&world("s..@....s")), LEFT);
    assert_eq!(choice(&world("s~~@....s")), LEFT, "over a gap");
    assert_eq!(choice(&world("s#.@....s")), RIGHT, "behind a wall");
    for proof in ["k", "n", "b"] {
        assert_eq!(choice(&world(&format!("{proof}..@....s"))), RIGHT, "{proof}");
    }
}

#[test]
fn with_no_target_it_aims_the_way_that_you_last_walked() {
    let mut world = world("@...............s");
    assert_eq!(choice(&world), NOTHING);
    world.tick(auto_aim(&world, Input { walk: [-1, 0], ..Input::default() }, true), &[]);
    assert_eq!(auto_aim(&world, Input::default(), true).aim, [-130, 0]);
}

#[test]
fn without_automatic_fire_the_trigger_is_yours() {
    for fire in [false, true] {
        assert_eq!(auto_aim(&world("s..@"), Input { fire, ..Input::default() }, false).fire, fire);
    }
}

#[test]
fn a_sensor_that_pulses_is_shot_only_in_a_take() {
    let mut world = world("beat: 5\npulse_seconds: 0.5\n4..@");
    assert_eq!(choice(&world), ([-1, 0], false));
    world.tick(Input { record: true, ..Input::default() }, &[]);
    assert_eq!(choice(&world), LEFT);
}

#[test]
fn a_sensor_comes_after_enemies_except_in_a_take() {
    assert_eq!(choice(&world("4..@")), LEFT);
    let mut world = world("4..@....s");
    assert_eq!(choice(&world), RIGHT);
    world.tick(Input { record: true, ..Input::default() }, &[]);
    assert_eq!(choice(&world), LEFT);
}
