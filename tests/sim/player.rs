//! Walking, walls, weapons and death.

use ghostloop::sim::{
    Event, Outcome,
    input::Input,
    maths::Rng,
    room::{TILE, cell_of},
    weapon::Weapon,
};
use macroquad::math::vec2;

use crate::scene::*;

#[test]
fn walls_and_gaps_stop_the_player() {
    for room in ["@.#.", "@.~.", "@.A."] {
        let mut scene = Scene::new(room);
        scene.hold(walk(1, 0), 60);
        assert_eq!(scene.world.player.at.x, 2.0 * TILE - scene.world.tuning.player.radius, "{room}");
    }
}

#[test]
fn the_player_slides_along_a_wall_without_catching_on_its_seams() {
    let mut scene = Scene::new("@.......");
    scene.hold(walk(1, 1), 60);
    let expected = tile(0, 0).x + 60.0 * scene.world.tuning.player.speed * 0.5f32.sqrt();
    assert!((scene.world.player.at.x - expected).abs() < 0.01);
}

#[test]
fn the_player_slides_round_a_corner_into_a_doorway() {
    let mut scene = Scene::new(".#. / @.. / .#.");
    scene.world.player.at.y -= 12.0;
    scene.hold(walk(1, 0), 40);
    assert_eq!(cell_of(scene.world.player.at).x, 2);
}

#[test]
fn diagonals_are_no_faster() {
    for input in [walk(1, 0), walk(1, 1), walk(8, 3)] {
        let mut scene = Scene::new("@.. / ... / ...");
        scene.hold(input, 10);
        assert!((scene.world.player.at.distance(tile(0, 0)) - 10.0 * scene.world.tuning.player.speed).abs() < 0.01);
    }
}

#[test]
fn no_body_tunnels_at_any_allowed_speed_or_size() {
    let mut rng = Rng(1);
    for (speed, radius) in [1.0, 7.5, 16.0, 31.0, 32.0].into_iter().flat_map(|it| [(it, 3.0), (it, 8.0), (it, 15.0)]) {
        // The wall is one tile thick, and its tiles meet only at their corners.
        let scene = Scene::new("@..#. / ..#.. / .#... / #....");
        let mut scene = scene.tuned("player", "speed", speed).tuned("player", "radius", radius);
        for _ in 0..300 {
            scene.hold(Input { walk: Input::round_walk(rng.direction()), dash: rng.unit() < 0.2, ..REST }, 4);
            assert!(cell_of(scene.world.player.at).element_sum() < 3, "speed {speed}, radius {radius}");
        }
    }
}

#[test]
fn no_bullet_passes_a_wall_or_skips_an_enemy_at_any_allowed_speed() {
    for speed in [2.0, 11.0, 33.0, 100.0, 256.0] {
        for (room, hits) in [("@...#s...", false), ("@...~s...", true)] {
            let mut scene = Scene::new(room).tuned("blaster", "speed", speed);
            scene.hold(FIRE, 1);
            scene.hold(REST, 100);
            assert_eq!(scene.count(|event| matches!(event, Event::Hit { .. })), usize::from(hits), "{room} {speed}");
        }
    }
}

#[test]
fn a_dash_is_quick_and_must_cool_down() {
    let mut scene = Scene::new("@.........");
    let (tuning, dash) = (scene.world.tuning.player, Input { dash: true, ..REST });
    scene.hold(dash, tuning.dash_cooldown);
    assert_eq!(scene.world.player.at, tile(0, 0) + vec2(tuning.dash_speed * f32::from(tuning.dash_ticks), 0.0));
    scene.hold(dash, 1);
    assert_eq!(scene.count(|event| *event == Event::Dashed), 2);
}

#[test]
fn a_dash_goes_through_a_bullet() {
    for dash in [false, true] {
        let mut scene = Scene::new("@....~~g").tuned("gunner", "attack_ticks", 1.0);
        scene.until(REST, |world| world.bullets.iter().any(|bullet| bullet.at.distance(world.player.at) < 40.0));
        scene.hold(Input { dash, ..walk(1, 0) }, 15);
        assert_eq!(scene.hurts(), usize::from(!dash));
    }
}

#[test]
fn hits_come_no_faster_than_mercy_allows_and_the_last_ends_the_run() {
    let mut scene = Scene::new("s@s");
    scene.until(REST, |world| world.outcome == Outcome::Died);
    let tuning = scene.world.tuning.player;
    let hurts: Vec<u32> = scene.events.iter().filter(|it| it.1 == Event::Hurt).map(|it| it.0).collect();
    assert_eq!(hurts.len(), usize::from(tuning.health));
    assert!(hurts.windows(2).all(|pair| pair[1] - pair[0] >= tuning.mercy_ticks.into()));

    let end = scene.world.checksum();
    scene.hold(walk(1, 0), 10);
    assert_eq!(scene.world.checksum(), end);
}

#[test]
fn the_rail_goes_through_a_file_and_the_blaster_does_not() {
    for (room, weapon, kills) in [("@X...mmmmmm", Weapon::Blaster, 1), ("@Z...mmmmmm", Weapon::Rail, 6)] {
        let mut scene = Scene::new(room);
        scene.hold(walk(1, 0), 10);
        scene.hold(FIRE, 1);
        scene.hold(REST, 30);
        assert_eq!((scene.world.player.weapon, scene.world.kills), (weapon, kills));
    }
}

#[test]
fn the_scatter_fans_out_and_falls_short() {
    let mut scene = Scene::new("........... / @Y........s / ...........");
    scene.hold(walk(1, 0), 10);
    scene.hold(FIRE, 1);
    let slopes: Vec<f32> = scene.world.bullets.iter().map(|bullet| bullet.velocity.y).collect();
    assert!(slopes.len() > 2 && slopes.is_sorted_by(|a, b| a < b));
    scene.hold(REST, 60);
    assert_eq!(scene.count(|event| matches!(event, Event::Hit { .. })), 0);
}

#[test]
fn the_exit_opens_when_the_goal_is_met() {
    let mut scene = Scene::new("goal: clear / @>....s");
    scene.hold(walk(1, 0), 12);
    assert_eq!(scene.world.outcome, Outcome::Unfinished);
    scene.until(FIRE, |world| world.enemies.is_empty());
    assert_eq!(scene.world.outcome, Outcome::Won);
}

#[test]
fn meeting_the_goal_ends_the_enemys_shots() {
    let mut scene = Scene::new("goal: clear / @......~g");
    scene.until(REST, |world| !world.bullets.is_empty());
    scene.world.enemies.clear();
    scene.hold(REST, 120);
    assert_eq!(scene.hurts(), 0);
}
