//! Auto-aim. It changes an `Input` before the tick, as a hand on a mouse would, so rules, replays and medals know
//! nothing of it.

use macroquad::math::Vec2;

use crate::sim::{
    World,
    enemy::{Enemy, Shield, State},
    input::Input,
    maths::{heading, turned},
    room::Trigger,
    tuning::WeaponTuning,
};

/// About as far as the screen shows, in world pixels.
const SIGHT: f32 = 320.0;
/// With no target, the crosshair is this far ahead.
const AHEAD: f32 = 130.0;
/// The nearest target is chosen. But a sleeping enemy counts as this much further away,
const SLEEPER_HANDICAP: f32 = 120.0;
/// and the last tick's target as this much nearer, so that the crosshair doesn't flicker between two.
const SAME_TARGET_BONUS: f32 = 30.0;

/// Aims at the best target in sight, or else the way that the player walks. With `fires` it also pulls the trigger.
pub fn auto_aim(world: &World, input: Input, fires: bool) -> Input {
    let me = world.player.at;
    let enemy = best_enemy(world);
    let sensor = best_sensor(world);
    // A take that is recorded beside a sensor is probably meant for it. At other times enemies come first.
    let is_recording = world.recorder.is_on();
    let (aim, is_worth_a_shot) = match (enemy, sensor) {
        (Some(enemy), Some(sensor)) if is_recording && sensor.distance(me) < enemy.distance(me) => (sensor - me, true),
        (Some(enemy), _) => (enemy - me, true),
        // Where sensors pulse, a stray shot would spoil the ghosts' timing.
        (None, Some(sensor)) => (sensor - me, is_recording || world.room.pulse_ticks == 0),
        (None, None) => (heading(input.walk_direction(), world.input.aim_direction()) * AHEAD, false),
    };
    Input { aim: Input::round_aim(aim), fire: input.fire || (fires && is_worth_a_shot), ..input }
}

fn gun(world: &World) -> &WeaponTuning {
    &world.tuning.weapons[world.player.weapon as usize]
}

fn is_in_sight(world: &World, at: Vec2) -> bool {
    at.distance(world.player.at) < gun(world).range.min(SIGHT) && world.shot_walls().clear(world.player.at, at)
}

/// Where to shoot to hit it.
fn best_enemy(world: &World) -> Option<Vec2> {
    let me = world.player.at;
    let crosshair = me + world.input.aim_offset();
    let mut best = None;
    let mut best_distance = f32::MAX;
    for enemy in &world.enemies {
        let mut distance = enemy.at.distance(me);
        if matches!(enemy.mind.state(), State::Idle | State::Wander) {
            distance += SLEEPER_HANDICAP;
        }
        if enemy.at.distance(crosshair) < 24.0 {
            distance -= SAME_TARGET_BONUS;
        }
        if distance < best_distance && can_be_shot(world, enemy) && is_in_sight(world, enemy.at) {
            best = Some(enemy);
            best_distance = distance;
        }
    }
    // It will have walked on when the bullet arrives. A knock back or a rush is too short to allow for.
    let enemy = best?;
    let step = if enemy.since_hit == 0 { Vec2::ZERO } else { enemy.at - enemy.was };
    let ticks_in_flight = enemy.at.distance(me) / gun(world).speed.max(1.0);
    Some(enemy.at + step.clamp_length_max(world.tuning.stats(enemy.kind).speed) * ticks_in_flight)
}

fn can_be_shot(world: &World, enemy: &Enemy) -> bool {
    match world.shield(enemy) {
        Shield::None => true,
        Shield::Front => enemy.ghost().is_some() && enemy.facing.dot(world.player.at - enemy.at) < 0.0,
        Shield::Mist | Shield::Shell | Shield::Sealed => false,
    }
}

/// The nearest one. For a weapon that scatters, it is the middle of the sensors that one shot can reach.
fn best_sensor(world: &World) -> Option<Vec2> {
    let me = world.player.at;
    let switches = world.room.switches.iter().filter(|switch| switch.trigger == Trigger::Sensor);
    let mut sensors: Vec<Vec2> = switches.map(|switch| switch.at).filter(|&at| is_in_sight(world, at)).collect();
    let nearest = *sensors.iter().min_by_key(|at| at.distance(me) as u32)?;
    let cosine_of_spread = turned(Vec2::X, gun(world).spread).x;
    let direction = |at: Vec2| heading(at - me, Vec2::X);
    sensors.retain(|&at| at == nearest || direction(at).dot(direction(nearest)) > cosine_of_spread);
    Some(sensors.iter().sum::<Vec2>() / sensors.len() as f32)
}
