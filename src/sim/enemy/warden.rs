//! The boss. Each third of its health is a phase that asks for one thing that the rooms have taught: dodge its rings,
//! turn its shield with a decoy, then hold every plate to open its shell.

use macroquad::math::Vec2;

use super::{Enemy, Guard, Kind, Next, Scene, State::*, spawn, states};
use crate::sim::{World, maths::turned};

const PHASES: u32 = 3;

/// The phase that its health calls for. It catches up by roaring.
fn phase_due(enemy: &Enemy, world: &World) -> u8 {
    let full = u32::from(world.tuning.stats(enemy.kind).health.max(enemy.health).max(1));
    ((full - u32::from(enemy.health)) * PHASES / full).min(PHASES - 1) as u8
}

pub fn guard(enemy: &Enemy, world: &World) -> Guard {
    // Sealed between phases too, so that no amount of fire skips one.
    if matches!(enemy.state, Idle | Roar) || phase_due(enemy, world) > enemy.phase {
        return Guard::All;
    }
    let shell = if world.switches.all_held() { Guard::None } else { Guard::All };
    [Guard::None, Guard::Front, shell][usize::from(enemy.phase)]
}

pub fn sleep(enemy: &mut Enemy, scene: &mut Scene) -> Next {
    states::watch(enemy, scene).map(|(_, why)| (Roar, why))
}

pub fn roar(enemy: &mut Enemy, scene: &mut Scene) -> Next {
    scene.face_target(enemy);
    (enemy.timer >= scene.stats.roar_ticks).then_some((Alert, "roar ended"))
}

pub fn loom(enemy: &mut Enemy, scene: &mut Scene) -> Next {
    if phase_due(enemy, scene.world) > enemy.phase {
        enemy.phase += 1;
        return Some((Roar, "next phase"));
    }
    let sees = scene.sees_target(enemy);
    if scene.distance > scene.stats.keep_away || !sees {
        scene.approach(enemy);
    }
    scene.face_target(enemy);
    (enemy.timer >= scene.stats.ponder_ticks && sees).then_some((Windup, "target in sight"))
}

pub fn wind_up(enemy: &mut Enemy, scene: &mut Scene) -> Next {
    scene.face_target(enemy);
    (enemy.timer >= scene.stats.windup_ticks).then_some((Attack, "wound up"))
}

pub fn barrage(enemy: &mut Enemy, scene: &mut Scene) -> Next {
    scene.face_target(enemy);
    let (rings, fans) = [(true, false), (false, true), (true, true)][usize::from(enemy.phase)];
    if rings && scene.shot_is_due(enemy) {
        let degrees = f32::from(enemy.timer) * scene.stats.twist;
        let direction = turned(Vec2::X, degrees - 360.0 * (degrees / 360.0) as u32 as f32);
        scene.shoot(enemy, direction, scene.stats.ring, 360.0);
    }
    // With the rings, one fan is enough.
    if fans && scene.shot_is_due(enemy) && (!rings || enemy.timer == 1) {
        scene.shoot(enemy, enemy.facing, scene.stats.pellets, scene.stats.spread);
    }
    (enemy.timer >= scene.stats.attack_ticks).then_some((Recover, "out of shots"))
}

pub fn summon(enemy: &mut Enemy, scene: &mut Scene) -> Next {
    scene.face_target(enemy);
    if u32::from(enemy.phase) == PHASES - 1 && enemy.timer <= scene.stats.summons {
        let at = enemy.at + scene.world.rng.direction() * scene.stats.radius;
        spawn(scene.world, Kind::Mite, at, Alert);
    }
    states::recover(enemy, scene)
}
