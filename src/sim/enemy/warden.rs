//! The boss. Each third of its health is a phase that asks for one thing that the rooms have taught: dodge its rings,
//! turn its shield with a decoy, then crack its shell with a loop.

use macroquad::math::Vec2;

use super::{
    Enemy, Shield,
    fighters::{recover, watch},
    scene::{Scene, StateFn, done_after},
    state::{
        Cue::{self, *},
        State::{self, *},
    },
};
use crate::{
    sim::{maths::turned, room::TILE, switches::Switches, tuning::Stats},
    states::{Table, table},
};

pub const WARDEN: Table<State, Cue, StateFn> = table! {
    Idle: sleep, [Noticed => Roar];
    Roar: roar, [Done => Alert];
    Alert: loom, [Wounded => Roar, InReach => Windup];
    Windup: wind_up, [Done => Attack];
    Attack: barrage, [Done => Recover];
    Recover: summon, [Done => Alert];
};

const RINGS: u8 = 0;
const SHIELD: u8 = 1;
const SHELL: u8 = 2;

/// The phase that its health calls for. It catches up by roaring.
fn phase_due(enemy: &Enemy, stats: &Stats) -> u8 {
    let full = u32::from(stats.health.max(enemy.health).max(1));
    let thirds_lost = (full - u32::from(enemy.health)) * 3 / full;
    (thirds_lost as u8).min(SHELL)
}

pub fn shield(enemy: &Enemy, stats: &Stats, switches: &Switches) -> Shield {
    // Sealed between phases too, so that no amount of fire skips one.
    if matches!(enemy.mind.state(), Idle | Roar) || phase_due(enemy, stats) > enemy.phase {
        return Shield::Sealed;
    }
    // A room's switches open the shell. With none, it stays shut if a loop can crack it.
    let needs_a_loop = switches.held.is_empty() && stats.shell_damage > 0;
    match enemy.phase {
        RINGS => Shield::None,
        SHIELD => Shield::Front,
        _ if switches.all_held() && !needs_a_loop => Shield::None,
        _ => Shield::Shell,
    }
}

/// Neither a ghost nor a shot wakes it, so the fight can't begin without the player.
fn sleep(enemy: &mut Enemy, scene: &mut Scene) -> Option<Cue> {
    if scene.tuning.rules.warden_waits == 0 {
        return watch(enemy, scene);
    }
    let is_near = enemy.at.distance(scene.player) <= scene.stats.sight;
    *scene.work += (scene.stats.sight / TILE) as u64;
    if is_near && scene.shot_walls.clear(enemy.at, scene.player) { Some(Noticed) } else { None }
}

fn roar(enemy: &mut Enemy, scene: &mut Scene) -> Option<Cue> {
    scene.face_target(enemy);
    done_after(enemy, scene.stats.roar_ticks)
}

fn loom(enemy: &mut Enemy, scene: &mut Scene) -> Option<Cue> {
    if phase_due(enemy, scene.stats) > enemy.phase {
        enemy.phase += 1;
        return Some(Wounded);
    }
    let sees = scene.sees_target(enemy);
    if scene.distance > scene.stats.keep_away || !sees {
        scene.approach(enemy);
    }
    scene.face_target(enemy);
    (enemy.mind.timer() >= scene.stats.ponder_ticks && sees).then_some(InReach)
}

fn wind_up(enemy: &mut Enemy, scene: &mut Scene) -> Option<Cue> {
    scene.face_target(enemy);
    done_after(enemy, scene.stats.windup_ticks)
}

fn barrage(enemy: &mut Enemy, scene: &mut Scene) -> Option<Cue> {
    scene.face_target(enemy);
    let is_due = scene.shot_is_due(enemy);
    if is_due && enemy.phase != SHIELD {
        let degrees = f32::from(enemy.mind.timer()) * scene.stats.twist;
        let whole_turns = (degrees / 360.0) as u32 as f32;
        scene.shoot(enemy, turned(Vec2::X, degrees - 360.0 * whole_turns), scene.stats.ring, 360.0);
    }
    let fans = match enemy.phase {
        RINGS => false,
        SHIELD => is_due,
        // With the rings, one fan is enough.
        _ => enemy.mind.timer() == 1,
    };
    if fans {
        scene.shoot(enemy, enemy.facing, scene.stats.pellets, scene.stats.spread);
    }
    done_after(enemy, scene.stats.attack_ticks)
}

fn summon(enemy: &mut Enemy, scene: &mut Scene) -> Option<Cue> {
    scene.face_target(enemy);
    if enemy.phase == SHELL {
        scene.summon(enemy);
    }
    recover(enemy, scene)
}
