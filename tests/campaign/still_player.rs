//! A player who is held to takes that stand still, and tries every spot where one could be of use.
//!
//! It can't die, so that a room which stops it is stopping its kind of ghost and not its skill.

use std::sync::Arc;

use ghostloop::{
    run::Run,
    sim::{
        Event, Start, TICKS_A_SECOND, World,
        maths::Rng,
        room::{TILE, Trigger, cell_of, centre_of},
    },
};
use macroquad::math::{IVec2, Vec2};

use crate::bot::{
    Bot, Skill,
    plans::Step::{self, *},
};

const ROUNDS: usize = 16;

/// A place to stand, and the thing to stand there for, which it shoots at.
#[derive(Clone, Copy, PartialEq)]
struct Spot {
    at: Vec2,
    mark: Vec2,
}

pub struct Attempt {
    pub world: World,
    pub takes: usize,
    /// The switches, beams and vents that it could have stood by and never did.
    pub untried: usize,
}

/// In each round it fills its squad from the spots that it can reach, fights, and makes for the exit.
pub fn attempt(mut start: Start) -> Attempt {
    Arc::make_mut(&mut start.tuning).player.health = u16::MAX;
    let mut rng = Rng(start.seed);
    let mut run = Run::new(start);
    let (mut offered, mut tried) = (Vec::new(), Vec::new());
    let mut takes = 0;
    for _ in 0..ROUNDS {
        let mut spots = fixed_spots(&run.world);
        offered.extend(spots.iter().map(|spot| spot.mark));
        // Those not yet tried come first, then switches, then any.
        let is_switch = |spot: &Spot| run.world.room.switches.iter().any(|switch| switch.at == spot.mark);
        spots.sort_by_cached_key(|spot| (tried.contains(&spot.mark), !is_switch(spot), rng.bits()));
        spots.truncate(run.world.ghost_limit() + 1);
        // The last is held by the player in person, and then a decoy may take a place.
        let is_fighting = !run.world.goal_met && !run.world.enemies.is_empty();
        let decoy = decoy_spot(&run.world).filter(|_| is_fighting && (spots.is_empty() || rng.below(2) == 0));
        let in_person = if spots.len() > run.world.ghost_limit() { spots.pop() } else { None };
        for spot in spots.into_iter().chain(decoy) {
            let ((x, y), (mark_x, mark_y)) = (in_tiles(spot.at), in_tiles(spot.mark));
            if follow(&mut run, &[Go(x, y)], 20, &mut takes) {
                follow(&mut run, &[Stand(0.3), Record, Snipe(mark_x, mark_y, 1.0), Stop], 5, &mut takes);
                tried.push(spot.mark);
            }
        }
        if let Some(spot) = in_person {
            let ((x, y), (mark_x, mark_y)) = (in_tiles(spot.at), in_tiles(spot.mark));
            follow(&mut run, &[Go(x, y), Snipe(mark_x, mark_y, 1.5)], 20, &mut takes);
        }
        if is_fighting {
            follow(&mut run, &[Duel], 20, &mut takes);
        }
        if let Some((x, y)) = run.world.room.exit.map(in_tiles) {
            follow(&mut run, &[Go(x, y), Stand(0.2)], 12, &mut takes);
        }
    }
    offered.retain(|mark| !tried.contains(mark));
    Attempt { world: run.world, takes, untried: offered.len() }
}

/// Returns whether it got to the plan's end in time.
fn follow(run: &mut Run, plan: &[Step], seconds: u32, takes: &mut usize) -> bool {
    let mut bot = Bot::new(plan, Skill::EXPERT, 0, &run.world);
    let deadline = run.world.tick + seconds * TICKS_A_SECOND;
    while !bot.plan.is_empty() && !run.is_over() && run.world.tick < deadline {
        run.tick(bot.input(&run.world), &[]);
        for event in &run.world.events {
            if let Event::Recorded { take, .. } = event {
                assert!(take.frames.iter().all(|frame| frame.at == take.frames[0].at), "a take moved");
                *takes += 1;
            }
        }
    }
    bot.plan.is_empty()
}

fn in_tiles(point: Vec2) -> (f32, f32) {
    (point / TILE - 0.5).into()
}

/// On each plate and coil, in sight of each sensor and vent, and in each beam's pilot light.
fn fixed_spots(world: &World) -> Vec<Spot> {
    let floor = reachable(world);
    let nearest = |mark: Vec2, within: f32| {
        let suits = |at: &Vec2| at.distance(mark) <= within && world.shot_walls().clear(*at, mark);
        let at = floor.iter().copied().filter(suits).min_by_key(|at| at.distance(mark) as u32)?;
        Some(Spot { at, mark })
    };
    let switches = world.room.switches.iter().filter_map(|switch| match switch.trigger {
        Trigger::Plate => nearest(switch.at, 0.0),
        Trigger::Sensor | Trigger::Coil | Trigger::TwinCoil => nearest(switch.at, 400.0),
    });
    let beams = world
        .room
        .beams
        .iter()
        .filter_map(|beam| nearest(centre_of(cell_of(beam.pilot.from + beam.pilot.along / 2.0)), 0.0));
    let vents = world.room.vents.iter().filter_map(|&vent| nearest(vent, 400.0));
    switches.chain(beams).chain(vents).collect()
}

/// A few steps from the nearest enemy.
fn decoy_spot(world: &World) -> Option<Spot> {
    let mark = world.enemies.iter().map(|enemy| enemy.at).min_by_key(|at| at.distance(world.player.at) as u32)?;
    let in_sight = reachable(world).into_iter().filter(|&at| world.shot_walls().clear(at, mark));
    let at =
        in_sight.min_by_key(|at| ((at.distance(mark) - 110.0).abs() + at.distance(world.player.at) / 4.0) as u32)?;
    Some(Spot { at, mark })
}

/// The tiles that the player can walk to with the doors and the beams as they are.
fn reachable(world: &World) -> Vec<Vec2> {
    let beams = || world.room.beams.iter().zip(&world.beams.shaded);
    let burns = |cell: IVec2| beams().any(|(beam, &shaded)| shaded == 0 && beam.burn.distance(centre_of(cell)) < 1.0);
    let mut cells = vec![cell_of(world.player.at)];
    let mut next = 0;
    while let Some(&from) = cells.get(next) {
        next += 1;
        for cell in [IVec2::X, IVec2::NEG_X, IVec2::Y, IVec2::NEG_Y].map(|side| from + side) {
            if !world.body_walls().blocks(cell) && !burns(cell) && !cells.contains(&cell) {
                cells.push(cell);
            }
        }
    }
    cells.into_iter().map(centre_of).collect()
}
