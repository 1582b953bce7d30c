//! The reference kind, slow and short-sighted: a table, and a function for each of its four states. Each function does
//! a tick's work, and reports what has happened. The table says where that leads.

use super::{
    Enemy,
    scene::{Scene, StateFn, done_after},
    state::{
        Cue::{self, *},
        State::{self, *},
    },
};
use crate::{
    sim::event::Event,
    states::{Table, table},
};

pub const SLASHER: Table<State, Cue, StateFn> = table! {
    Idle: idle, [Noticed => Alert, Bored => Wander];
    Wander: wander, [Noticed => Alert, Bored => Idle];
    Alert: chase, [Lost => Idle, InReach => Attack];
    Attack: slash, [Done => Alert];
};

fn idle(enemy: &mut Enemy, scene: &mut Scene) -> Option<Cue> {
    notice(enemy, scene).or_else(|| toss_coin(enemy, scene))
}

fn wander(enemy: &mut Enemy, scene: &mut Scene) -> Option<Cue> {
    // At the start, and after each toss that it loses.
    if (enemy.mind.timer() - 1).is_multiple_of(scene.stats.ponder_ticks) {
        enemy.facing = scene.rng.direction();
    }
    enemy.at += enemy.facing * scene.stats.wander_speed;
    notice(enemy, scene).or_else(|| toss_coin(enemy, scene))
}

pub fn chase(enemy: &mut Enemy, scene: &mut Scene) -> Option<Cue> {
    if scene.distance > scene.stats.sight && !scene.was_shot(enemy) {
        return Some(Lost);
    }
    close_in(enemy, scene)
}

/// By itself, this is the Alert of a kind that never gives up.
pub fn close_in(enemy: &mut Enemy, scene: &mut Scene) -> Option<Cue> {
    if scene.can_reach_target(enemy) {
        scene.face_target(enemy);
        return Some(InReach);
    }
    scene.approach(enemy);
    None
}

pub fn slash(enemy: &mut Enemy, scene: &mut Scene) -> Option<Cue> {
    // On one tick only. Tied to an image of the animation, it would land on every tick that the image shows.
    if enemy.mind.timer() == scene.stats.windup_ticks.max(1) {
        let at = scene.hit(enemy);
        scene.show(Event::Slashed { at, direction: enemy.facing, radius: scene.stats.blow_radius });
    }
    done_after(enemy, scene.stats.attack_ticks)
}

/// By itself, this is the Idle of a kind that never wanders.
pub fn notice(enemy: &mut Enemy, scene: &mut Scene) -> Option<Cue> {
    (scene.was_shot(enemy) || scene.distance <= scene.stats.sight).then_some(Noticed)
}

/// The coin is tossed every `ponder_ticks`.
fn toss_coin(enemy: &Enemy, scene: &mut Scene) -> Option<Cue> {
    let is_due = enemy.mind.timer().is_multiple_of(scene.stats.ponder_ticks);
    (is_due && scene.rng.unit() < scene.stats.wander_chance).then_some(Bored)
}
