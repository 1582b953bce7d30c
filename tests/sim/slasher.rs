//! The reference kind, against the numbers that its design fixes.

use ghostloop::sim::{Event, Start, enemy::State::*, kind::Kind};

use crate::scene::*;

/// The player is walled off, far away.
const APART: &str = "
    @#...........
    ##...........
    ##...........
    ##...........
    ##.....s.....
    ##...........
    ##...........
    ##...........
    ##...........";

fn seeded(seed: u64) -> Scene {
    Scene::from(&Start { seed, ..start(APART) })
}

fn wandering() -> Scene {
    let mut scene = seeded(0);
    scene.until_state(Wander);
    scene
}

#[test]
fn idle_stands_and_tosses_a_coin_every_180_ticks() {
    let wanders = |seed: &u64| {
        let mut scene = seeded(*seed);
        scene.hold(REST, 179);
        assert_eq!((scene.enemy().mind.state(), scene.enemy().at), (Idle, tile(7, 4)));
        scene.hold(REST, 1);
        let state = scene.enemy().mind.state();
        scene.hold(REST, 179);
        assert_eq!(scene.enemy().mind.state(), state);
        state == Wander
    };
    assert!((450..=550).contains(&(0..1000).filter(wanders).count()));
}

#[test]
fn wander_walks_half_a_pixel_a_tick_then_rests_or_turns() {
    let rests = |seed: &u64| {
        let mut scene = seeded(*seed);
        scene.until_state(Wander);
        scene.hold(REST, 180);
        let before = scene.enemy();
        assert!((before.at.distance(tile(7, 4)) - 90.0).abs() < 0.01);
        scene.hold(REST, 1);
        assert_eq!(scene.enemy().facing != before.facing, before.mind.state() == Wander);
        before.mind.state() == Idle
    };
    assert!((210..=290).contains(&(0..500).filter(rests).count()));
}

#[test]
fn a_target_within_64_px_alerts_it() {
    for mut scene in [seeded(0), wandering()] {
        let calm = scene.enemy().mind.state();
        scene.stand(64.1, 0.0);
        scene.hold(REST, 1);
        assert_eq!(scene.enemy().mind.state(), calm);
        scene.stand(63.9, 0.0);
        scene.hold(REST, 1);
        assert_eq!(scene.enemy().mind.state(), Alert);
    }
}

#[test]
fn alert_walks_at_the_target_and_gives_up_beyond_64_px() {
    let mut scene = seeded(0);
    scene.stand(-60.0, 0.0);
    scene.hold(REST, 10);
    assert!(scene.enemy().at.x < tile(7, 4).x && scene.enemy().facing.x < 0.0);
    scene.stand(-64.1, 0.0);
    scene.hold(REST, 1);
    assert_eq!(scene.enemy().mind.state(), Idle);
}

#[test]
fn a_shot_alerts_it_for_180_ticks_at_any_distance() {
    for mut scene in [seeded(0), wandering()] {
        scene.stand(-100.0, 0.0);
        scene.hold(FIRE, 1);
        scene.until(REST, |world| world.enemies[0].since_hit == 0);
        scene.world.player.at = tile(0, 0);
        scene = scene.tuned("slasher", "speed", 0.0);
        assert_eq!(scene.until_state(Alert), 1);
        assert_eq!(scene.until_state(Idle), 180);
    }
}

#[test]
fn it_attacks_within_24_px() {
    let mut scene = seeded(0);
    scene.stand(24.1, 0.0);
    scene.hold(REST, 2);
    assert_eq!(scene.enemy().mind.state(), Alert);
    scene.stand(23.9, 0.0);
    scene.hold(REST, 1);
    assert_eq!(scene.enemy().mind.state(), Attack);
}

#[test]
fn an_attack_is_one_slash_that_spares_every_slasher() {
    let mut scene = Scene::new("@ss").tuned("player", "mercy_ticks", 0.0);
    let stats = *scene.world.tuning.stats(Kind::Slasher);
    scene.until_state(Attack);
    scene.put_in(1, Idle);
    scene = scene.tuned("slasher", "sight", 0.0);
    assert_eq!(scene.until_state(Alert), stats.attack_ticks.into());
    assert_eq!((scene.count(|event| matches!(event, Event::Slashed { .. })), scene.hurts()), (1, 1));
    assert!(scene.world.enemies.iter().all(|enemy| enemy.health == stats.health));
}

#[test]
fn the_slash_lands_only_on_the_side_that_it_faces() {
    for (faced, stood) in [(20.0, 20.0), (20.0, -20.0), (-20.0, -20.0), (-20.0, 20.0)] {
        let mut scene = seeded(0);
        scene.stand(faced, 0.0);
        scene.until_state(Attack);
        scene.stand(stood, 0.0);
        scene.until_state(Alert);
        assert_eq!(scene.hurts(), usize::from(faced == stood));
    }
}
