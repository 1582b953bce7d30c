//! Where the scripted player steps: it imagines each of the keys held for a moment, and takes the best.

use ghostloop::sim::{World, enemy::State, input::Input, kind::Kind};
use macroquad::math::Vec2;

use super::{
    route::Route,
    sight::{Foe, Sight},
};

const WALKS: [[i8; 2]; 9] = [[0, 0], [1, 0], [-1, 0], [0, 1], [0, -1], [1, 1], [-1, 1], [1, -1], [-1, -1]];
/// Ticks that it looks ahead.
const HORIZON: u32 = 24;
/// Costs, as pixels of detour: of being in harm's way for a tick, and of a dash to dodge or to save time.
const HARM: f32 = 30.0;
const DASH: f32 = 45.0;
const HURRIED_DASH: f32 = 40.0;
/// The cost of changing keys, for each tick between choices.
const CHANGE: f32 = 0.42;

/// Something to keep away from, which starts moving after `delay` ticks.
struct Threat {
    at: Vec2,
    velocity: Vec2,
    delay: f32,
    radius: f32,
    weight: f32,
}

#[derive(Clone, Copy)]
pub struct Manner {
    /// Ticks until the next choice.
    pub pace: u32,
    pub may_dash: bool,
    pub hurries: bool,
    /// Multiplies the cost of every threat.
    pub caution: f32,
}

/// The keys to hold, and whether to dash.
pub fn choose(world: &World, sight: Option<&Sight>, route: &Route, held: [i8; 2], manner: Manner) -> ([i8; 2], bool) {
    let mut threats = sight.map_or(Vec::new(), |sight| threats(world, sight));
    for threat in &mut threats {
        threat.weight *= manner.caution;
    }
    let may_dash = manner.may_dash && world.player.legs.cooldown <= 1 && (manner.hurries || !threats.is_empty());
    let mut best = (f32::MAX, [0, 0], false);
    for walk in WALKS {
        for dash in [false, true] {
            if dash && (!may_dash || walk == [0, 0]) {
                continue;
            }
            let mut total = cost(world, &threats, route, Input { walk, dash, ..Input::default() }, manner);
            if walk != held {
                total += CHANGE * manner.pace as f32;
            }
            if dash {
                total += if manner.hurries { HURRIED_DASH } else { DASH };
            }
            if total < best.0 {
                best = (total, walk, dash);
            }
        }
    }
    (best.1, best.2)
}

fn cost(world: &World, threats: &[Threat], route: &Route, input: Input, manner: Manner) -> f32 {
    let (tuning, mut at, mut legs, mut cost) = (&world.tuning.player, world.player.at, world.player.legs.clone(), 0.0);
    // A dash that is meant to save time is judged by where it ends.
    let ticks = if input.dash && manner.hurries { tuning.dash_ticks.into() } else { manner.pace };
    for tick in 1..=if threats.is_empty() { ticks } else { HORIZON } {
        at = world.body_walls().slide(at, at + legs.stride(input, tuning), tuning.radius);
        let mut beams = world.room.beams.iter().zip(&world.beams.shaded);
        if tick <= ticks && beams.any(|(beam, &shaded)| u32::from(shaded) <= ticks && beam.burn.distance(at) < 14.0) {
            cost += if input.dash { 4.0 * HARM } else { HARM };
        }
        if tick == ticks {
            cost += route.distance(at);
        }
        if legs.dash == 0 && tick % 2 == 0 {
            let harm = |threat: &Threat| {
                let there = threat.at + threat.velocity * (tick as f32 - threat.delay).max(0.0);
                (1.0 - at.distance_squared(there) / (threat.radius * threat.radius)).max(0.0) * threat.weight
            };
            // What is further off in time can still be dealt with later.
            cost += threats.iter().map(harm).sum::<f32>() * 2.0 * HARM * (1.2 - tick as f32 / HORIZON as f32);
        }
    }
    cost
}

fn threats(world: &World, sight: &Sight) -> Vec<Threat> {
    let bullets = sight.bullets.iter();
    let bullets = bullets.map(|it| Threat { at: it.at, velocity: it.velocity, delay: 0.0, radius: 21.0, weight: 2.0 });
    let near = |threat: &Threat| {
        threat.at.distance(world.player.at) < threat.radius + 90.0 + threat.velocity.length() * HORIZON as f32
    };
    bullets.chain(sight.foes.iter().map(|foe| threat(world, foe))).filter(near).collect()
}

fn threat(world: &World, foe: &Foe) -> Threat {
    let (enemy, stats) = (foe.enemy, world.tuning.stats(foe.enemy.kind));
    let body = Threat { at: enemy.at, velocity: foe.velocity, delay: 0.0, radius: stats.radius + 55.0, weight: 0.3 };
    let rush =
        Threat { velocity: enemy.facing * stats.rush_speed, radius: stats.blow_radius + 26.0, weight: 2.0, ..body };
    match enemy.mind.state() {
        State::Windup if stats.rush_speed > 0.0 => {
            // Counted as sooner than it is, so that it steps off the line in good time.
            Threat { delay: f32::from(stats.windup_ticks.saturating_sub(enemy.mind.timer())) / 3.0, ..rush }
        }
        State::Attack if stats.rush_speed > 0.0 => rush,
        _ if enemy.kind == Kind::Mite => Threat { radius: stats.reach + 22.0, weight: 0.5, ..body },
        _ => body,
    }
}
