//! What a state function can see and do.

use macroquad::math::Vec2;

use super::Enemy;
use crate::sim::{
    Event, World,
    bullet::{self, Side},
    ghost,
    maths::heading,
    paths::Paths,
    player,
    room::cell_of,
    tuning::{Stats, WeaponTuning},
};

pub struct Scene<'a> {
    pub world: &'a mut World,
    pub stats: &'a Stats,
    /// Where the enemy's target is, and how far.
    pub target: Vec2,
    pub distance: f32,
    /// The next point on the way there.
    waypoint: Vec2,
}

impl<'a> Scene<'a> {
    /// Picks the enemy's target: the player, or the nearest ghost if that is the stronger draw.
    #[inline(always)]
    pub fn around(enemy: &mut Enemy, world: &'a mut World, paths: &Paths, stats: &'a Stats) -> Scene<'a> {
        let tile = world.room.index(cell_of(enemy.at)).unwrap_or(0);
        let (mut field, mut target) = (&paths.to_player, world.player.at);
        let mut distance = enemy.at.distance(target);
        enemy.target = paths.to_ghosts.post(tile).target;
        let ghost = enemy.ghost().map(|index| world.ghosts[index].frame.at).map(|at| (at, enemy.at.distance(at)));
        match ghost {
            Some((at, to_ghost)) if to_ghost < distance * stats.lure => {
                (field, target, distance) = (&paths.to_ghosts, at, to_ghost)
            }
            _ => enemy.target = 0,
        }
        Scene { waypoint: field.waypoint(tile, enemy.at, target), world, stats, target, distance }
    }

    pub fn sees_target(&self, enemy: &Enemy) -> bool {
        self.world.walls().clear(enemy.at, self.target)
    }

    pub fn was_shot(&self, enemy: &Enemy) -> bool {
        enemy.since_hit <= self.stats.grudge_ticks
    }

    pub fn face_target(&self, enemy: &mut Enemy) {
        enemy.facing = heading(self.target - enemy.at, enemy.facing);
    }

    /// A step toward the target, round any walls.
    #[inline(always)]
    pub fn approach(&self, enemy: &mut Enemy) {
        enemy.facing = heading(self.waypoint - enemy.at, enemy.facing);
        enemy.at += enemy.facing * self.stats.speed;
    }

    /// A blow on the side that the enemy faces. It can land on the player and on ghosts, never on an enemy.
    pub fn strike(&mut self, enemy: &Enemy) -> Vec2 {
        let at = enemy.at + enemy.facing * self.stats.blow_offset;
        player::strike(self.world, at, self.stats.blow_radius, self.stats.damage);
        ghost::strike(self.world, at, self.stats.blow_radius);
        at
    }

    /// A fan of bullets, `spread` degrees across. Nobody shoots at what it can't see.
    pub fn shoot(&mut self, enemy: &Enemy, direction: Vec2, pellets: u16, spread: f32) {
        if self.sees_target(enemy) {
            let Stats { damage, shot_speed: speed, shot_range: range, shot_radius: bullet_radius, .. } = *self.stats;
            let gun = WeaponTuning { speed, range, damage, pellets, spread, bullet_radius, ..WeaponTuning::default() };
            bullet::launch(self.world, enemy.at, direction, &gun, Side::Enemy);
            self.world.events.push(Event::EnemyFired { at: enemy.at, direction });
        }
    }

    /// True on the first tick of an attack, and every `shot_gap` ticks after it.
    pub fn shot_is_due(&self, enemy: &Enemy) -> bool {
        (enemy.timer - 1).is_multiple_of(self.stats.shot_gap.max(1))
    }
}
