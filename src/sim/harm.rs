//! How the player, ghosts and enemies are hurt.

use std::sync::Arc;

use macroquad::math::Vec2;

use super::{
    bullet::{Bullet, Side},
    enemy::Shield,
    event::Event,
    loops::Loop,
    maths::{heading, turned},
    world::World,
};

/// Hits past this many events in a tick go unreported. No screen could show them, and they could fill the memory.
const MOST_EVENTS: usize = 20_000;

/// A round area that an attack covers.
#[derive(Clone, Copy)]
pub struct Blow {
    /// Where it comes from, which is never inside a wall.
    pub from: Vec2,
    pub at: Vec2,
    pub radius: f32,
}

impl Blow {
    /// The area may spill into a wall, or through the seam where two meet at a corner, but no harm does.
    pub fn lands_on(&self, world: &World, body: Vec2, radius: f32) -> bool {
        body.distance(self.at) <= self.radius + radius
            && (world.tuning.rules.solid_corners == 0 || world.shot_walls().clear(self.from, body))
    }
}

/// Returns whether the blow found the player open to it.
pub fn hit_player(world: &mut World, blow: Blow, damage: u16) -> bool {
    let is_open = world.player.mercy == 0 && world.player.legs.dash == 0;
    let lands = is_open && blow.lands_on(world, world.player.at, world.tuning.player.radius);
    if lands {
        world.player.health = world.player.health.saturating_sub(damage);
        world.player.mercy = world.tuning.player.mercy_ticks;
        world.events.push(Event::Hurt);
    }
    lands
}

/// Returns whether the blow dazed any ghost. None is ever killed or moved: it would leave its rails.
pub fn hit_ghosts(world: &mut World, blow: Blow) -> bool {
    let mut lands = false;
    for index in 0..world.ghosts.len() {
        let at = world.ghosts[index].frame.at;
        if blow.lands_on(world, at, world.tuning.ghost.radius) && world.ghosts[index].lures() {
            world.ghosts[index].dazed = world.tuning.ghost.daze_ticks;
            report(world, Event::Dazed { at });
            lands = true;
        }
    }
    world.work += world.ghosts.len() as u64 / 2;
    lands
}

/// A bullet meets an enemy. Returns whether it got past the enemy's shield.
pub fn hit_enemy(world: &mut World, index: usize, bullet: &Bullet) -> bool {
    let enemy = world.enemies[index];
    let stats = world.tuning.stats(enemy.kind);
    let direction = heading(bullet.velocity, Vec2::X);
    let is_blocked = match world.shield(&enemy) {
        Shield::None => false,
        // The angle alone would let the player stand inside the enemy and shoot outward.
        Shield::Front if enemy.target == 0 && bullet.side == Side::Player => true,
        Shield::Front => enemy.facing.dot(-direction) >= turned(Vec2::X, stats.shield / 2.0).x,
        Shield::Mist | Shield::Shell | Shield::Sealed => true,
    };
    if is_blocked {
        world.enemies[index].since_hit = 0;
        report(world, Event::Blocked { at: enemy.at - direction * stats.radius, direction });
        return false;
    }
    if bullet.damage < enemy.health {
        let knocked_to = enemy.at + direction * bullet.knockback * stats.knockback;
        world.enemies[index].at = world.body_walls().slide(enemy.at, knocked_to, stats.radius);
    }
    wound(world, index, bullet.damage, enemy.at, direction, bullet.side);
    true
}

/// A loop comes round, and hurts all that is inside it. It comes from every side, so no shield helps.
pub fn strike(world: &mut World, shape: Arc<Loop>) {
    let kills_before = world.kills;
    if shape.damper.is_none() {
        let middle = shape.low.midpoint(shape.high);
        for index in 0..world.enemies.len() {
            let enemy = world.enemies[index];
            if shape.contains(enemy.at) {
                let damage = match world.shield(&enemy) {
                    Shield::Sealed => continue,
                    Shield::Shell => world.tuning.stats(enemy.kind).shell_damage,
                    Shield::None | Shield::Front | Shield::Mist => world.tuning.loops.damage,
                };
                wound(world, index, damage, enemy.at, heading(enemy.at - middle, Vec2::X), Side::Ghost);
            }
        }
        world.work += (world.enemies.len() * shape.corners.len() / 4) as u64;
        world.enemies.retain(|enemy| enemy.health > 0);
    }
    world.events.push(Event::Struck { shape, kills: world.kills - kills_before });
}

fn wound(world: &mut World, index: usize, damage: u16, at: Vec2, direction: Vec2, side: Side) {
    let enemy = &mut world.enemies[index];
    enemy.since_hit = 0;
    enemy.health = enemy.health.saturating_sub(damage);
    if enemy.health == 0 {
        world.kills = world.kills.saturating_add(1);
        world.events.push(Event::Killed { at, direction, kind: enemy.kind, side });
    } else {
        report(world, Event::Hit { at, direction });
    }
}

fn report(world: &mut World, event: Event) {
    if world.events.len() < MOST_EVENTS {
        world.events.push(event);
    }
}
