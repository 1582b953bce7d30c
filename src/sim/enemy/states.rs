//! The states that other kinds share: they keep watch, close in, warn, attack and rest.

use super::{
    Enemy, Next, Scene,
    State::*,
    slasher::{notice, slash},
};
use crate::sim::{Event, room::cell_of};

/// Unlike the slasher, it needs a line of sight, so that a room's enemies wake chamber by chamber.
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
    let is_too_near = scene.distance < scene.stats.keep_away;
    let sideways = if enemy.id.is_multiple_of(2) { enemy.facing.perp() } else { -enemy.facing.perp() };
    enemy.at += if is_too_near { -enemy.facing * scene.stats.speed } else { sideways * scene.stats.strafe_speed };
    ready(enemy, scene)
}

fn ready(enemy: &Enemy, scene: &Scene) -> Next {
    let ready = enemy.timer >= scene.stats.ponder_ticks && scene.distance <= scene.stats.reach;
    (ready && scene.sees_target(enemy)).then_some((Windup, "target in range"))
}

/// The warning. It follows the target for a while and is then committed, so that a sidestep works.
pub fn wind_up(enemy: &mut Enemy, scene: &mut Scene) -> Next {
    if enemy.timer <= scene.stats.aim_ticks {
        scene.face_target(enemy);
    }
    (enemy.timer >= scene.stats.windup_ticks).then_some((Attack, "wound up"))
}

pub fn volley(enemy: &mut Enemy, scene: &mut Scene) -> Next {
    if scene.shot_is_due(enemy) {
        scene.shoot(enemy, enemy.facing, scene.stats.pellets, scene.stats.spread);
    }
    (enemy.timer >= scene.stats.attack_ticks).then_some((Recover, "out of shots"))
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
    (enemy.timer >= scene.stats.attack_ticks).then_some((Recover, "out of breath"))
}

pub fn recover(enemy: &mut Enemy, scene: &mut Scene) -> Next {
    (enemy.timer >= scene.stats.recover_ticks).then_some((Alert, "recovered"))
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
