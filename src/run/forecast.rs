//! How much work the rest of a replay must take, so that one which is sure to pass the limit is refused at once.
//!
//! The number must never be too high, or a good replay would be refused. So it counts only the enemies that can't be
//! killed in time, and only the ticks in which the run can't end.

use super::Replay;
use crate::sim::{ENEMY_WORK, World, kind::Kind, room::Goal};

pub fn least_work_left(replay: &Replay, world: &World) -> u64 {
    // A loop can kill any number at once, and a command can change any rule.
    let may_have_ghosts = !world.ghosts.is_empty() || replay.changes.iter().any(|(_, input)| input.record);
    if may_have_ghosts || !replay.commands.is_empty() {
        return 0;
    }
    let (kills_at_once, kills_a_tick) = most_kills(world);
    let crowd = (world.enemies.len() as u64).saturating_sub(kills_at_once);
    let mut ticks = sure_ticks(replay, world);
    if kills_a_tick > 0 {
        // Count only until half of the crowd could be dead.
        ticks = ticks.min(crowd / (2 * kills_a_tick));
    }
    ENEMY_WORK * (crowd - kills_a_tick * ticks) * ticks
}

/// The most enemies that can die at once, and then on each tick, if every pellet kills all that it can pierce.
fn most_kills(world: &World) -> (u64, u64) {
    let kills = |damage: u16, pierce: u16| if damage > 0 { u64::from(pierce) + 1 } else { 0 };
    let mut at_once = world.bullets.iter().map(|bullet| kills(bullet.damage, bullet.pierce)).sum();
    let mut a_tick = 0;
    for weapon in world.room.pads.iter().map(|pad| pad.0).chain([world.player.weapon]) {
        let gun = &world.tuning.weapons[weapon as usize];
        let volley = u64::from(gun.pellets) * kills(gun.damage, gun.pierce);
        at_once += volley;
        a_tick = volley.div_ceil(gun.reload.max(1).into()).max(a_tick);
    }
    (at_once, a_tick)
}

/// How many more ticks the run is sure to last. A recorded run that ends early is out of sync, and fails anyway.
/// A playtest may end early, by a win or a death.
fn sure_ticks(replay: &Replay, world: &World) -> u64 {
    let (room, ticks_left) = (&world.room, u64::from(replay.ticks - world.tick));
    if !replay.checksums.is_empty() {
        return ticks_left;
    }
    if room.exit.is_some() && (world.goal_met || room.goal == Goal::Switches) {
        return 0;
    }
    let may_come = |&kind: &Kind| kind == Kind::SUMMONED || room.has_enemy(kind);
    let damage = Kind::ALL.into_iter().filter(may_come).map(|kind| world.tuning.stats(kind).damage).fold(0, u16::max);
    if damage == 0 {
        return ticks_left;
    }
    let blows_survived = world.player.health.saturating_sub(1) / damage;
    ticks_left.min(u64::from(blows_survived) * u64::from(world.tuning.player.mercy_ticks))
}
