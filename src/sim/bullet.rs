//! What weapons fire.

use macroquad::math::Vec2;

use super::{maths::turned, tuning::WeaponTuning};

/// A shot past this many is lost, so that no tuning can fill the memory.
const MAX_BULLETS: usize = 20_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    Player,
    Ghost,
    Enemy,
}

#[derive(Clone, Copy, Debug)]
pub struct Bullet {
    pub at: Vec2,
    pub velocity: Vec2,
    pub radius: f32,
    pub knockback: f32,
    /// Ticks flown, and ticks left.
    pub age: u16,
    pub life: u16,
    pub damage: u16,
    /// How many more enemies it can pass through.
    pub pierce: u16,
    /// The ids of the last few, which it is still inside or has knocked ahead of itself.
    pub(super) pierced: [u32; 4],
    pub side: Side,
}

/// Pellets fan out evenly, never by chance, so each lap of a ghost is the same. They start from the shooter's centre,
/// where a muzzle could poke through a wall.
pub(super) fn launch(bullets: &mut Vec<Bullet>, at: Vec2, direction: Vec2, gun: &WeaponTuning, side: Side) {
    let WeaponTuning { damage, pierce, knockback, bullet_radius: radius, .. } = *gun;
    let life = (gun.range / gun.speed.max(0.1)) as u16;
    let pierced = [u32::MAX; 4];
    for pellet in (0..gun.pellets).take(MAX_BULLETS - bullets.len()) {
        let degrees = gun.spread * ((f32::from(pellet) + 0.5) / f32::from(gun.pellets) - 0.5);
        let velocity = turned(direction, degrees) * gun.speed;
        bullets.push(Bullet { at, velocity, radius, knockback, age: 0, life, damage, pierce, pierced, side });
    }
}
