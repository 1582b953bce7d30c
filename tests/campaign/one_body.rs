//! Why the rooms that teach a plate, a decoy and a relay can't be won without a ghost.
//! Each has an argument, and a scripted player who tries anyway.

use ghostloop::judge::reach::Reach;
use ghostloop::sim::{
    Outcome, World,
    input::Input,
    kind::Kind,
    player::Legs,
    room::{Goal, TILE, Tile, Trigger, cell_of, centre_of},
    walls::Walls,
};

use crate::bot::{
    self, Skill,
    plans::Step::{self, *},
    trials,
};

fn world(room: &str) -> World {
    World::new(&trials::start(room))
}

/// The furthest that the player gets in so many ticks, dashing whenever they can.
fn sprint(world: &World, ticks: u16) -> f32 {
    let (mut legs, input) = (Legs::default(), Input { walk: [1, 0], dash: true, ..Input::default() });
    (0..ticks).map(|_| legs.stride(input, &world.tuning.player).x).sum()
}

/// Whether the exit can be walked to with these tiles shut and all other doors open.
fn has_way_out(world: &World, shut: u8) -> bool {
    Reach::from(world.room.start, Walls::for_bodies(&world.room, shut)).includes(world.room.exit.unwrap())
}

/// The world after an expert has tried a plan, and failed.
fn tried(room: &str, plan: &[Step], seconds: u32) -> World {
    let world = bot::play(trials::start(room), plan, Skill::EXPERT, seconds * 60).world;
    assert!(world.ghosts.is_empty() && world.outcome != Outcome::Won, "{room}");
    world
}

#[test]
fn in_hold_and_relay_every_door_bars_the_way_and_shuts_before_a_sprint_from_its_plate() {
    for world in ["hold", "relay"].map(world) {
        let (room, tuning) = (&world.room, &world.tuning);
        let reach = tuning.room.touch_radius + sprint(&world, tuning.room.door_ticks + 2) + tuning.player.radius;
        assert!(has_way_out(&world, 0));
        for plate in &room.switches {
            let door = Tile::DOORS[plate.channel];
            assert!(plate.trigger == Trigger::Plate && !has_way_out(&world, door as u8));
            for centre in room.cells().filter(|&cell| room.tile(cell) == door).map(centre_of) {
                assert!(plate.at.distance(centre) - TILE > reach, "{}: {plate:?}", room.name);
                // So no enemy can wedge it: wherever one stands in the doorway, there is room to shove it aside.
                assert!(world.body_walls().nearest_clear(centre, TILE).is_some());
            }
        }
    }
}

/// The player could otherwise play one of the parts live, and no two ghosts would have to be in step.
#[test]
fn in_duet_and_round_no_sprint_gets_from_a_plate_to_its_door_or_to_its_twin_in_time() {
    for world in ["duet", "round"].map(world) {
        let (room, tuning) = (&world.room, &world.tuning);
        let touch = tuning.room.touch_radius;
        for plate in &room.switches {
            let twin = room.switches.iter().find(|other| other.channel == plate.channel && other.at != plate.at);
            assert!(plate.at.distance(twin.unwrap().at) > 2.0 * touch + sprint(&world, room.pulse_ticks));

            let reach = touch + sprint(&world, room.pulse_ticks + tuning.room.door_ticks) + tuning.player.radius;
            let steps = Reach::from(plate.at, Walls::for_bodies(room, 0));
            for door in room.cells().filter(|&cell| room.tile(cell) == Tile::DOORS[plate.channel]).map(centre_of) {
                // A diagonal covers two steps in less than one and a half.
                let walk = plate.at.distance(door).max(steps.steps_to(door) as f32 * TILE * 0.7);
                assert!(walk - TILE / 2.0 > reach, "{}: {plate:?}", room.name);
            }
        }
    }
}

#[test]
fn a_sprint_from_the_plate_ends_at_a_shut_door() {
    let end = tried("hold", &[Go(11.4, 8.), Dash(1, 0), Go(43., 8.)], 15);
    assert_eq!(cell_of(end.player.at).x, 18);
    let end = tried("relay", &[Go(9.6, 14.), Dash(-1, 0), Go(3., 6.)], 15);
    assert_eq!(cell_of(end.player.at).y, 11);
}

/// With no ghost, every bearer's target is the player, and a shield turns all of its target's shots: the scenes in
/// `tests/sim` show that it does so even from inside.
#[test]
fn in_decoy_the_bearers_must_die_and_one_body_cannot_scratch_them() {
    let fire = || Shoot(15., 9., 0.5);
    let through_it = [Shoot(15., 9., 2.0), Go(13., 9.), Dash(1, 0), Go(17., 9.), fire(), Dash(-1, 0)];
    let round_it = [Go(12., 5.), fire(), Go(7., 9.), Go(12., 13.), fire(), Go(17., 9.)];
    let end = tried("decoy", &[through_it, round_it.clone(), round_it].concat(), 40);
    let bearers: Vec<_> = end.enemies.iter().filter(|enemy| enemy.kind == Kind::Bearer).collect();
    assert_eq!(end.room.goal, Goal::Clear);
    assert_eq!(bearers.len(), end.room.enemies.iter().filter(|enemy| enemy.0 == Kind::Bearer).count());
    assert!(bearers.iter().all(|bearer| bearer.health == end.tuning.stats(Kind::Bearer).health));
    assert!(bearers.iter().any(|bearer| bearer.since_hit < u16::MAX), "it did shoot at one");
}

#[test]
fn one_body_gets_no_further_than_the_wardens_shield() {
    let end = tried("warden", &[Duel], 60);
    assert_eq!((end.enemies[0].kind, end.enemies[0].phase), (Kind::Warden, 1));
}
