//! Beams, and the shadows that lead through them.

use ghostloop::sim::{
    Event,
    ghost::{Frame, Take},
    input::Input,
};
use macroquad::math::vec2;

use crate::scene::*;

const ROOM: &str = "............. / ~~~vvvvvvv~~~ / @...........>";

fn zaps(scene: &Scene) -> usize {
    scene.count(|event| matches!(event, Event::Zapped { .. }))
}

#[test]
fn a_beam_throws_back_a_walk_and_a_dash_from_any_side_and_costs_no_heart() {
    for dash in [false, true] {
        let mut scene = Scene::new(ROOM);
        scene.hold(Input { dash, ..walk(1, -1) }, 600);
        assert!(zaps(&scene) > 5 && scene.hurts() == 0 && scene.world.player.at.x < tile(3, 0).x);
    }
}

#[test]
fn the_shadow_of_a_walking_ghost_leads_through_and_a_standing_ones_does_not() {
    let walker = (0..150).map(|tick| Frame { at: tile(1, 0) + vec2(2.6 * tick as f32, 0.0), ..Frame::default() });
    for (take, wins) in [(Take { frames: walker.collect(), ..Take::default() }, true), (statue(tile(3, 0)), false)] {
        let mut scene = Scene::new(ROOM);
        scene.add(take);
        scene.hold(REST, 20);
        scene.hold(walk(1, 0), 170);
        assert_eq!((zaps(&scene) == 0, scene.count(|event| *event == Event::Won) == 1), (wins, wins));
    }
}

#[test]
fn a_take_that_meets_a_beam_is_dropped() {
    let mut scene = Scene::new(ROOM);
    scene.tick(RECORD, &[]);
    scene.hold(walk(1, 0), 60);
    assert!(!scene.world.recorder.is_on() && scene.world.ghosts.is_empty());
}
