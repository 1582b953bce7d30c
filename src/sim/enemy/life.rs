//! How an enemy comes into the world, and how it is hurt.

use macroquad::math::Vec2;

use super::{Enemy, Guard, Kind, MAX_ENEMIES, State};
use crate::sim::{
    Event, World,
    bullet::{Bullet, Side},
    maths::{heading, turned},
    room::cell_of,
};

pub fn spawn(world: &mut World, kind: Kind, at: Vec2, state: State) {
    if world.enemies.len() < MAX_ENEMIES && !world.obstacles().blocks(cell_of(at)) {
        let (id, health) = (world.enemies_made, world.tuning.stats(kind).health.max(1));
        let facing = heading(world.player.at - at, Vec2::X);
        world.enemies.push(Enemy {
            at,
            was: at,
            facing,
            id,
            health,
            since_hit: u16::MAX,
            kind,
            state,
            ..Enemy::default()
        });
        world.enemies_made = id.wrapping_add(1);
        world.events.push(Event::Spawned { at });
    }
}

/// A bullet meets an enemy. Returns whether it got past the enemy's guard.
pub fn hurt(world: &mut World, index: usize, bullet: &Bullet) -> bool {
    let mut enemy = world.enemies[index];
    let (stats, at, direction) = (world.tuning.stats(enemy.kind), enemy.at, heading(bullet.velocity, Vec2::X));
    let blocked = match (enemy.kind.behaviour().guard)(&enemy, world) {
        Guard::None => false,
        // The angle alone would let the player stand inside the enemy and shoot outward.
        Guard::Front if enemy.target == 0 && bullet.side == Side::Player => true,
        Guard::Front => enemy.facing.dot(-direction) >= turned(Vec2::X, stats.shield / 2.0).x,
        Guard::All => true,
    };
    enemy.since_hit = 0;
    if blocked {
        world.events.push(Event::Blocked { at: at - direction * stats.radius, direction });
    } else if bullet.damage < enemy.health {
        enemy.health -= bullet.damage;
        enemy.at = world.obstacles().slide(at, at + direction * bullet.knockback * stats.knockback, stats.radius);
        world.events.push(Event::Hit { at, direction });
    } else {
        enemy.health = 0;
        world.kills = world.kills.saturating_add(1);
        world.events.push(Event::Killed { at, direction, kind: enemy.kind, side: bullet.side });
    }
    world.enemies[index] = enemy;
    !blocked
}
