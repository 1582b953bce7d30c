//! One function a state. Each does a tick's work and says where to go next, and why.

use super::{Enemy, Next, Scene, State::*};
use crate::sim::{Event, room::cell_of};

// The slasher's four.

pub fn idle(enemy: &mut Enemy, scene: &mut Scene) -> Next {
    notice(enemy, scene).or_else(|| (ponders(enemy, scene) && toss(scene)).then_some((Wander, "won the toss")))
}

pub fn wander(enemy: &mut Enemy, scene: &mut Scene) -> Next {
    if enemy.timer == 1 {
        enemy.facing = scene.world.rng.direction();
    }
    enemy.at += enemy.facing * scene.stats.wander_speed;
    notice(enemy, scene).or_else(|| (ponders(enemy, scene) && toss(scene)).then_some((Idle, "won the toss")))
}

pub fn chase(enemy: &mut Enemy, scene: &mut Scene) -> Next {
    if scene.distance > scene.stats.sight && !scene.was_shot(enemy) {
        return Some((Idle, "lost the target"));
    }
    if scene.distance <= scene.stats.reach {
        scene.face_target(enemy);
        return Some((Attack, "target in reach"));
    }
    scene.approach(enemy);
    None
}

pub fn slash(enemy: &mut Enemy, scene: &mut Scene) -> Next {
    // On one tick only. Tied to an image of the animation, it would land on every tick that the image shows.
    if enemy.timer == scene.stats.windup_ticks.max(1) {
        let at = scene.strike(enemy);
        scene.world.events.push(Event::Slashed { at, direction: enemy.facing, radius: scene.stats.blow_radius });
    }
    after(enemy, scene.stats.attack_ticks, (Alert, "slash ended"))
}

/// `idle` for a kind that never wanders.
pub fn wait(enemy: &mut Enemy, scene: &mut Scene) -> Next {
    notice(enemy, scene)
}

fn notice(enemy: &Enemy, scene: &Scene) -> Next {
    if scene.was_shot(enemy) {
        return Some((Alert, "was shot"));
    }
    (scene.distance <= scene.stats.sight).then_some((Alert, "target near"))
}

/// True every `ponder_ticks`, when it starts the timer again.
fn ponders(enemy: &mut Enemy, scene: &Scene) -> bool {
    let due = enemy.timer >= scene.stats.ponder_ticks;
    if due {
        enemy.timer = 0;
    }
    due
}

fn toss(scene: &mut Scene) -> bool {
    scene.world.rng.unit() < scene.stats.wander_chance
}

pub fn after(enemy: &Enemy, ticks: u16, next: (super::State, &'static str)) -> Next {
    (enemy.timer >= ticks).then_some(next)
}

// Shared by the kinds that keep watch, warn, attack and rest.

/// Unlike `idle`, it needs a line of sight, so that a room's enemies wake chamber by chamber.
pub fn watch(enemy: &mut Enemy, scene: &mut Scene) -> Next {
    notice(enemy, scene).filter(|_| scene.was_shot(enemy) || scene.sees_target(enemy))
}

/// Closes in until it has a clear run. Sight is not enough: a gap would stop its rush at the first step.
pub fn stalk(enemy: &mut Enemy, scene: &mut Scene) -> Next {
    scene.approach(enemy);
    ready(enemy, scene).filter(|_| scene.world.obstacles().clear(enemy.at, scene.target))
}

/// Closes in until it has a shot, and backs off from a target that is too near.
pub fn skirmish(enemy: &mut Enemy, scene: &mut Scene) -> Next {
    if scene.distance > scene.stats.reach || !scene.sees_target(enemy) {
        scene.approach(enemy);
        return None;
    }
    scene.face_target(enemy);
    let sideways = if enemy.id.is_multiple_of(2) { enemy.facing.perp() } else { -enemy.facing.perp() };
    enemy.at += if scene.distance < scene.stats.keep_away { -enemy.facing } else { sideways / 2.0 } * scene.stats.speed;
    ready(enemy, scene)
}

fn ready(enemy: &Enemy, scene: &Scene) -> Next {
    let ready = enemy.timer >= scene.stats.ponder_ticks && scene.distance <= scene.stats.reach;
    (ready && scene.sees_target(enemy)).then_some((Windup, "target in range"))
}

/// The warning. It follows the target for the first half and is then committed, so that a sidestep works.
pub fn wind_up(enemy: &mut Enemy, scene: &mut Scene) -> Next {
    if enemy.timer <= scene.stats.windup_ticks.div_ceil(2) {
        scene.face_target(enemy);
    }
    after(enemy, scene.stats.windup_ticks, (Attack, "wound up"))
}

pub fn volley(enemy: &mut Enemy, scene: &mut Scene) -> Next {
    if scene.shot_is_due(enemy) {
        scene.shoot(enemy, enemy.facing, scene.stats.pellets, scene.stats.spread);
    }
    after(enemy, scene.stats.attack_ticks, (Recover, "out of shots"))
}

pub fn rush(enemy: &mut Enemy, scene: &mut Scene) -> Next {
    if scene.world.obstacles().blocks(cell_of(enemy.at + enemy.facing * (scene.stats.radius + scene.stats.rush_speed)))
    {
        scene
            .world
            .events
            .push(Event::HitWall { at: enemy.at + enemy.facing * scene.stats.radius, direction: enemy.facing });
        return Some((Recover, "hit a wall"));
    }
    enemy.at += enemy.facing * scene.stats.rush_speed;
    scene.strike(enemy);
    after(enemy, scene.stats.attack_ticks, (Recover, "out of breath"))
}

pub fn recover(enemy: &mut Enemy, scene: &mut Scene) -> Next {
    after(enemy, scene.stats.recover_ticks, (Alert, "recovered"))
}

/// The row for a state that a kind never enters.
pub fn unused(_: &mut Enemy, _: &mut Scene) -> Next {
    Some((Idle, "no such state"))
}

// The bearer's: in every state it ends the tick facing its target, so only another target shows its back.

pub fn stand_guard(enemy: &mut Enemy, scene: &mut Scene) -> Next {
    scene.face_target(enemy);
    watch(enemy, scene)
}

pub fn advance(enemy: &mut Enemy, scene: &mut Scene) -> Next {
    scene.approach(enemy);
    scene.face_target(enemy);
    (scene.distance <= scene.stats.reach).then_some((Attack, "target in reach"))
}

pub fn bash(enemy: &mut Enemy, scene: &mut Scene) -> Next {
    scene.face_target(enemy);
    slash(enemy, scene)
}
