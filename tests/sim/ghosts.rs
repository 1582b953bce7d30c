//! Recording, looping, and what a ghost does to the world.

use ghostloop::sim::{
    Command, Event, Start,
    bullet::Side,
    enemy::State,
    ghost::{Frame, Take},
    input::Input,
};

use crate::scene::*;

const HALL: &str = "@......... / .......... / ..........";

/// Records a take that walks, dashes, turns and shoots. Returns the player's frames.
fn perform(scene: &mut Scene) -> Vec<Frame> {
    let input = |tick: i16| Input {
        walk: [1, (tick / 10 % 3 - 1) as i8],
        aim: [50 - tick * 3, tick],
        fire: tick > 5,
        dash: tick == 20,
        record: tick == 0,
        undo: false,
    };
    let frames = (0..40).map(|tick| {
        scene.tick(input(tick), &[]);
        scene.world.player.frame
    });
    let frames = frames.collect();
    scene.tick(RECORD, &[]);
    frames
}

fn turret() -> Take {
    let frame = |tick| Frame { at: tile(2, 0), aim: [100, 0], shot: tick % 10 == 0, ..Frame::default() };
    Take { frames: (0..60).map(frame).collect(), ..Take::default() }
}

fn ghost_shots(scene: &Scene) -> usize {
    scene.count(|event| matches!(event, Event::Fired { side: Side::Ghost, .. }))
}

#[test]
fn a_ghost_appears_at_once_repeats_every_frame_fades_and_loops() {
    let mut scene = Scene::new(HALL);
    let frames = perform(&mut scene);
    let fade = vec![Frame { shot: false, ..frames[frames.len() - 1] }; scene.world.tuning.ghost.fade_ticks.into()];
    for frame in [&frames, &fade, &frames, &fade].into_iter().flatten() {
        assert_eq!(scene.world.ghosts[0].frame, *frame);
        scene.tick(REST, &[]);
    }
}

#[test]
fn after_a_restart_a_ghost_does_the_same_thing_at_the_same_time() {
    let mut scene = Scene::new(HALL);
    scene.hold(REST, 137);
    perform(&mut scene);
    let mut again = Scene::from(&Start { ghosts: vec![scene.world.ghosts[0].take.clone()], ..start(HALL) });
    again.hold(REST, scene.world.tick as u16);
    for _ in 0..200 {
        assert_eq!(again.world.ghosts[0].frame, scene.world.ghosts[0].frame);
        scene.tick(REST, &[]);
        again.tick(REST, &[]);
    }
    assert_eq!(again.world.time_ticks(), scene.world.time_ticks());
}

#[test]
fn holding_the_key_is_one_press_and_a_take_stops_at_the_rooms_limit() {
    let mut scene = Scene::new("ghost_seconds: 2 / @");
    scene.hold(RECORD, 500);
    assert_eq!(scene.count(|event| matches!(event, Event::Recorded { full: true, .. })), 1);
    assert_eq!((scene.world.ghosts.len(), scene.world.ghosts[0].take.frames.len()), (1, 120));
}

#[test]
fn one_ghost_too_many_benches_the_oldest_and_takes_its_number() {
    let mut scene = Scene::new("ghosts: 2 / @...");
    (1..=3).for_each(|x| scene.add(statue(tile(x, 0))));
    let ghosts: Vec<_> = scene.world.ghosts.iter().map(|ghost| (ghost.number, ghost.frame.at)).collect();
    assert_eq!(ghosts, [(2, tile(2, 0)), (1, tile(3, 0))]);
    assert_eq!(
        scene.count(|event| matches!(event, Event::Benched(take) if take.frames == statue(tile(1, 0)).frames)),
        1
    );

    scene.tick(REST, &[Command::Bench(1), Command::Bench(7)]);
    assert_eq!(scene.world.ghosts.iter().map(|ghost| ghost.number).collect::<Vec<_>>(), [2]);
}

#[test]
fn a_ghosts_shots_kill_and_spare_the_player() {
    let mut scene = Scene::new("....@.....s");
    scene.add(turret());
    scene.until(REST, |world| world.enemies.is_empty());
    assert_eq!((scene.count(|event| matches!(event, Event::Killed { side: Side::Ghost, .. })), scene.hurts()), (1, 0));
}

#[test]
fn a_ghost_lures_until_a_hit_dazes_it_and_is_never_moved() {
    let mut scene = Scene::new(".s........@");
    scene.add(turret());
    assert_eq!((scene.enemy().mind.state(), scene.enemy().target), (State::Alert, 1));
    scene.until(REST, |world| world.ghosts[0].dazed > 0);

    let shots = ghost_shots(&scene);
    for _ in 1..scene.world.tuning.ghost.daze_ticks {
        scene.tick(REST, &[]);
        assert_eq!((scene.enemy().target, ghost_shots(&scene), scene.world.ghosts[0].frame.at), (0, shots, tile(2, 0)));
    }
    scene.tick(REST, &[]);
    assert!(scene.world.ghosts[0].lures());
}

#[test]
fn a_ghost_stops_a_bullet() {
    let mut scene = Scene::new("@.....~g").tuned("gunner", "attack_ticks", 1.0);
    scene.add(statue(tile(2, 0)));
    scene.until(REST, |world| world.ghosts[0].dazed > 0);
    assert!(scene.world.bullets.is_empty());
}

#[test]
fn a_ghost_holds_a_plate_through_its_fade_and_while_dazed() {
    let mut scene = Scene::new("@#1s#A").tuned("room", "door_ticks", 0.0);
    scene.add(statue(tile(2, 0)));
    for _ in 0..400 {
        assert!(scene.world.switches.is_open(0));
        scene.tick(REST, &[]);
    }
    assert!(scene.count(|event| matches!(event, Event::Dazed { .. })) > 0);
}

#[test]
fn a_harmless_ghost_touches_nothing_and_costs_nothing() {
    let mut scene = Scene::new("ghosts: 1 / @#1s#A");
    scene.add(Take { harmless: true, ..turret() });
    scene.hold(REST, 100);
    assert!(!scene.world.switches.is_open(0));
    assert_eq!((ghost_shots(&scene), scene.enemy().target), (0, 0));
    scene.add(statue(tile(0, 0)));
    assert_eq!(scene.world.ghosts.len(), 2);
}
