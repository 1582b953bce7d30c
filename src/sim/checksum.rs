//! The named list of what a checksum covers. Stored replays hold these numbers, so the list and its order are frozen:
//! a new field joins only while it differs from the value that old replays give it.

use super::{
    input::Input,
    maths::Hash,
    player::Legs,
    world::{Command, World},
};

impl World {
    /// Input is hashed as it comes, so a change that happens to have no effect is still caught.
    pub(super) fn remember(&mut self, input: Input) {
        let walk = u16::from_le_bytes(input.walk.map(|n| n as u8));
        let buttons = u16::from(input.fire)
            | u16::from(input.dash) << 1
            | u16::from(input.record) << 2
            | u16::from(input.undo) << 3;
        self.history.shorts([walk, input.aim[0] as u16, input.aim[1] as u16, buttons]);
        self.input = input;
    }

    pub(super) fn remember_command(&mut self, command: &Command) {
        match *command {
            Command::Add(ref take) => self.history.word(take.frames.len() as u64),
            Command::Bench(index) => self.history.word(!(index as u64)),
            Command::Tune { group, name, value } => {
                self.history.text(group);
                self.history.text(name);
                self.history.word((value + 0.0).to_bits().into());
            }
            Command::Spawn { kind, at } => {
                self.history.text(kind.name());
                self.history.point(at);
            }
        }
    }

    pub fn checksum(&self) -> u64 {
        let mut hash = self.history;
        let recorded = self.recorder.frames().len() as u32;
        let counts = [self.ghosts.len(), self.enemies.len(), self.bullets.len()].map(|count| count as u32);
        for count in [self.tick, recorded, self.fees.ticks, self.enemies_made, self.kills].iter().chain(&counts) {
            hash.word((*count).into());
        }
        hash.word(self.rng.0);
        hash.shorts([self.goal_met.into(), self.outcome as u16, self.switches.shut.into(), 0]);

        let player = &self.player;
        hash.point(player.at);
        hash.shorts([player.health, player.mercy, player.reload, player.weapon as u16]);
        legs(&mut hash, &player.legs);
        for ghost in &self.ghosts {
            hash.point(ghost.frame.at);
            hash.point(ghost.frame.aim_offset());
            hash.word(u64::from(ghost.phase) << 16 | u64::from(ghost.dazed));
        }
        for enemy in &self.enemies {
            hash.point(enemy.at);
            hash.point(enemy.facing);
            hash.shorts([enemy.health, enemy.mind.timer(), enemy.since_hit, enemy.target]);
            let bytes = [enemy.kind as u8, enemy.mind.state() as u8, enemy.phase, 0];
            hash.word(u64::from(enemy.id) << 32 | u64::from(u32::from_le_bytes(bytes)));
        }
        for puppet in &self.puppets.list {
            hash.word(u64::from(puppet.id) << 32 | puppet.clip as u64);
            hash.word(puppet.reload.into());
            legs(&mut hash, &puppet.legs);
        }
        for bullet in &self.bullets {
            hash.point(bullet.at);
            hash.point(bullet.velocity);
            hash.shorts([bullet.life, bullet.damage, bullet.pierce, bullet.side as u16]);
        }
        for ticks in self.switches.held.iter().chain(&self.switches.linger) {
            hash.word((*ticks).into());
        }
        hash.word(u64::from(self.waves.number) << 32 | u64::from(self.waves.ticks));
        hash.word(self.waves.waiting.iter().map(|&count| u64::from(count)).sum());
        for &ticks in &self.beams.shaded {
            hash.word(ticks.into());
        }
        if self.late_press.grace > 0 {
            hash.word(self.late_press.grace.into());
        }
        if self.room.pulse_ticks > 0 {
            for &ticks in &self.switches.rest {
                hash.word(ticks.into());
            }
        }
        hash.0
    }
}

fn legs(hash: &mut Hash, legs: &Legs) {
    hash.point(legs.dash_direction);
    hash.shorts([legs.dash, legs.cooldown, 0, 0]);
}
