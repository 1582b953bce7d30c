//! Why the rooms that teach a plate, a decoy and a relay can't be won without a ghost. Each has an argument, and a scripted player who tries anyway.

use ghostloop::sim::{
    Outcome, World,
    input::Input,
    kind::Kind,
    player::Legs,
    room::{Goal, TILE, Tile, Trigger, cell_of, centre_of},
    walls::Walls,
};
use macroquad::math::IVec2;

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
    let walls = Walls { room: &world.room, solid: Tile::Wall as u8 | Tile::Gap as u8 | shut };
    let (mut reached, mut next) = (vec![cell_of(world.room.start)], 0);
    while let Some(&from) = reached.get(next) {
        for cell in [IVec2::X, IVec2::NEG_X, IVec2::Y, IVec2::NEG_Y].map(|side| from + side) {
            if !walls.blocks(cell) && !reached.contains(&cell) {
                reached.push(cell);
            }
        }
        next += 1;
    }
    reached.contains(&cell_of(world.room.exit.unwrap()))
}

/// The world after an expert has tried a plan, and failed.
fn tried(room: &str, plan: &[Step], seconds: u32) -> World {
    let world = bot::play(trials::start(room), plan, Skill::EXPERT, seconds).world;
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
    let fire = Shoot(15., 9., 0.5);
    let through_it = [Shoot(15., 9., 2.0), Go(13., 9.), Dash(1, 0), Go(17., 9.), fire, Dash(-1, 0)];
    let round_it = [Go(12., 5.), fire, Go(7., 9.), Go(12., 13.), fire, Go(17., 9.)];
    let end = tried("decoy", &[through_it, round_it, round_it].concat(), 40);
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
