//! The reference kind, slow and short-sighted: a table, and a function for each of its four states. Each function does
//! a tick's work, and says where to go next and why.

use super::{Enemy, Guard, Next, Scene, State::*, kinds::Behaviour, table, unused};
use crate::sim::Event;

pub const SLASHER: Behaviour = Behaviour {
    name: "slasher",
    letter: 's',
    states: table([
        (Idle, idle),
        (Wander, wander),
        (Alert, chase),
        (Windup, unused),
        (Attack, slash),
        (Recover, unused),
        (Roar, unused),
    ]),
    guard: |_, _| Guard::None,
    diagram: &[
        (Idle, Wander),
        (Wander, Idle),
        (Idle, Alert),
        (Wander, Alert),
        (Alert, Idle),
        (Alert, Attack),
        (Attack, Alert),
    ],
};

fn idle(enemy: &mut Enemy, scene: &mut Scene) -> Next {
    notice(enemy, scene).or_else(|| wins_toss(enemy, scene).then_some((Wander, "won the toss")))
}

fn wander(enemy: &mut Enemy, scene: &mut Scene) -> Next {
    // At the start, and after each toss that it loses.
    if (enemy.timer - 1).is_multiple_of(scene.stats.ponder_ticks) {
        enemy.facing = scene.world.rng.direction();
    }
    enemy.at += enemy.facing * scene.stats.wander_speed;
    notice(enemy, scene).or_else(|| wins_toss(enemy, scene).then_some((Idle, "won the toss")))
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
    (enemy.timer >= scene.stats.attack_ticks).then_some((Alert, "slash ended"))
}

/// By itself, this is the Idle of a kind that never wanders.
pub fn notice(enemy: &mut Enemy, scene: &mut Scene) -> Next {
    if scene.was_shot(enemy) {
        return Some((Alert, "was shot"));
    }
    (scene.distance <= scene.stats.sight).then_some((Alert, "target near"))
}

/// The coin is tossed every `ponder_ticks`.
fn wins_toss(enemy: &Enemy, scene: &mut Scene) -> bool {
    enemy.timer.is_multiple_of(scene.stats.ponder_ticks) && scene.world.rng.unit() < scene.stats.wander_chance
}
