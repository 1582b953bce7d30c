//! The named list of what a checksum covers. Stored replays hold these numbers, so the list and its order are frozen:
//! a new field joins only while it differs from the value that old replays give it.

use super::{
    input::Input,
    maths::Hash,
    player::Legs,
    world::{Command, World},
};

/// Input is hashed as it comes, so a change that happens to have no effect is still caught.
pub fn add_input(history: &mut Hash, input: Input) {
    let walk = u16::from_le_bytes(input.walk.map(|n| n as u8));
    let buttons =
        u16::from(input.fire) | u16::from(input.dash) << 1 | u16::from(input.record) << 2 | u16::from(input.undo) << 3;
    history.shorts([walk, input.aim[0] as u16, input.aim[1] as u16, buttons]);
}

pub fn add_command(history: &mut Hash, command: &Command) {
    match *command {
        Command::Add(ref take) => history.word(take.frames.len() as u64),
        Command::Bench(index) => history.word(!(index as u64)),
        Command::Tune { group, name, value } => {
            history.text(group);
            history.text(name);
            history.word((value + 0.0).to_bits().into());
        }
        Command::Spawn { kind, at } => {
            history.text(kind.name());
            history.point(at);
        }
    }
}

pub fn of(world: &World) -> u64 {
    let mut hash = world.history;
    let recorded = world.recorder.frames().len() as u32;
    let counts = [world.ghosts.len(), world.enemies.len(), world.bullets.len()].map(|count| count as u32);
    for count in [world.tick, recorded, world.fees.ticks, world.enemies_made, world.kills].iter().chain(&counts) {
        hash.word((*count).into());
    }
    hash.word(world.rng.0);
    hash.shorts([world.goal_met.into(), world.outcome as u16, world.switches.shut.into(), 0]);

    let player = &world.player;
    hash.point(player.at);
    hash.shorts([player.health, player.mercy, player.reload, player.weapon as u16]);
    legs(&mut hash, &player.legs);
    for ghost in &world.ghosts {
        hash.point(ghost.frame.at);
        hash.point(ghost.frame.aim_offset());
        hash.word(u64::from(ghost.phase) << 16 | u64::from(ghost.dazed));
    }
    for enemy in &world.enemies {
        hash.point(enemy.at);
        hash.point(enemy.facing);
        hash.shorts([enemy.health, enemy.mind.timer(), enemy.since_hit, enemy.target]);
        let bytes = [enemy.kind as u8, enemy.mind.state() as u8, enemy.phase, 0];
        hash.word(u64::from(enemy.id) << 32 | u64::from(u32::from_le_bytes(bytes)));
    }
    for puppet in &world.puppets.list {
        hash.word(u64::from(puppet.id) << 32 | puppet.clip as u64);
        hash.word(puppet.reload.into());
        legs(&mut hash, &puppet.legs);
    }
    for bullet in &world.bullets {
        hash.point(bullet.at);
        hash.point(bullet.velocity);
        hash.shorts([bullet.life, bullet.damage, bullet.pierce, bullet.side as u16]);
    }
    for ticks in world.switches.held.iter().chain(&world.switches.linger) {
        hash.word((*ticks).into());
    }
    hash.word(u64::from(world.waves.number) << 32 | u64::from(world.waves.ticks));
    hash.word(world.waves.waiting.iter().map(|&count| u64::from(count)).sum());
    for &ticks in &world.beams.shaded {
        hash.word(ticks.into());
    }
    if world.late_press.grace > 0 {
        hash.word(world.late_press.grace.into());
    }
    if world.room.pulse_ticks > 0 {
        for &ticks in &world.switches.rest {
            hash.word(ticks.into());
        }
    }
    hash.0
}

fn legs(hash: &mut Hash, legs: &Legs) {
    hash.point(legs.dash_direction);
    hash.shorts([legs.dash, legs.cooldown, 0, 0]);
}
