//! Weapons and what they fire.

use macroquad::math::Vec2;

use super::{
    Event, World,
    enemy::{self, Enemy},
    ghost::{self, Frame},
    maths::{heading, turned},
    player, switches,
    tuning::WeaponTuning,
};

/// A shot past this many is lost, so that no tuning can fill the memory.
const MAX_BULLETS: usize = 20_000;

/// Files store these numbers.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Weapon {
    #[default]
    Blaster = 0,
    Scatter = 1,
    Rail = 2,
}

impl Weapon {
    pub const ALL: [Weapon; 3] = [Weapon::Blaster, Weapon::Scatter, Weapon::Rail];

    pub fn name(self) -> &'static str {
        ["blaster", "scatter", "rail"][self as usize]
    }
}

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
    pierced: [u32; 4],
    pub side: Side,
}

/// Fires the shot in a frame, if it has one.
pub(super) fn fire(world: &mut World, frame: &Frame, side: Side) {
    if frame.shot {
        let (direction, gun) = (heading(frame.aim_offset(), Vec2::X), world.tuning.weapons[frame.weapon as usize]);
        launch(world, frame.at, direction, &gun, side);
        world.events.push(Event::Fired { at: frame.at, direction, weapon: frame.weapon, side });
    }
}

/// Pellets fan out evenly, never by chance, so each loop of a ghost is the same. They start from the shooter's centre,
/// where a muzzle could poke through a wall.
pub(super) fn launch(world: &mut World, at: Vec2, direction: Vec2, gun: &WeaponTuning, side: Side) {
    let WeaponTuning { damage, pierce, knockback, bullet_radius: radius, .. } = *gun;
    let (life, pierced) = ((gun.range / gun.speed.max(0.1)) as u16, [u32::MAX; 4]);
    for pellet in (0..gun.pellets).take(MAX_BULLETS - world.bullets.len()) {
        let degrees = gun.spread * ((f32::from(pellet) + 0.5) / f32::from(gun.pellets) - 0.5);
        let velocity = turned(direction, degrees) * gun.speed;
        world.bullets.push(Bullet { at, velocity, radius, knockback, age: 0, life, damage, pierce, pierced, side });
    }
}

pub(super) fn fly(world: &mut World) {
    let mut bullets = std::mem::take(&mut world.bullets);
    let kills = world.kills;
    bullets.retain_mut(|bullet| {
        let wall = world.walls().ray(bullet.at, bullet.at + bullet.velocity);
        let line = Line { from: bullet.at, along: bullet.velocity * wall.unwrap_or(1.0) };
        let spent = match bullet.side {
            Side::Enemy => hit_friends(world, bullet, line),
            Side::Player | Side::Ghost => hit_enemies(world, bullet, line) || switches::shoot(world, line),
        };
        bullet.at += line.along;
        (bullet.age, bullet.life) = (bullet.age.saturating_add(1), bullet.life.saturating_sub(1));
        if wall.is_some() && !spent {
            world.events.push(Event::HitWall { at: bullet.at, direction: heading(bullet.velocity, Vec2::X) });
        }
        wall.is_none() && !spent && bullet.life > 0
    });
    world.bullets = bullets;
    // The dead leave only now, because the grid refers to enemies by their places in the list.
    if world.kills != kills {
        world.enemies.retain(|enemy| enemy.health > 0);
    }
}

/// A bullet's path in one tick. All of it is tested, not only its end, so a fast bullet skips nobody.
#[derive(Clone, Copy)]
pub(super) struct Line {
    from: Vec2,
    along: Vec2,
}

impl Line {
    /// The share of the way at which the line, drawn on without end, passes nearest to `point`.
    fn share(&self, point: Vec2) -> f32 {
        (point - self.from).dot(self.along) / self.along.length_squared().max(0.0001)
    }

    pub fn nearest(&self, point: Vec2) -> Vec2 {
        self.from + self.along * self.share(point).clamp(0.0, 1.0)
    }
}

/// Returns whether the bullet is spent.
fn hit_friends(world: &mut World, bullet: &Bullet, line: Line) -> bool {
    let steps = (line.along.length() / world.tuning.ghost.radius.max(4.0)) as u32 + 1;
    player::strike(world, line.nearest(world.player.at), bullet.radius, bullet.damage)
        || (1..=steps)
            .any(|step| ghost::strike(world, line.from + line.along * (step as f32 / steps as f32), bullet.radius))
}

/// Hits the enemies along the line, nearest first. Returns whether the bullet is spent.
fn hit_enemies(world: &mut World, bullet: &mut Bullet, line: Line) -> bool {
    let mut passed = (f32::MIN, 0);
    while let Some((share, index)) = next_enemy(world, bullet, line, passed) {
        if !enemy::hurt(world, index, bullet) || bullet.pierce == 0 {
            return true;
        }
        bullet.pierce -= 1;
        bullet.pierced[usize::from(bullet.pierce) % 4] = world.enemies[index].id;
        passed = (share, index);
    }
    false
}

fn next_enemy(world: &World, bullet: &Bullet, line: Line, passed: (f32, usize)) -> Option<(f32, usize)> {
    let widest = world.tuning.enemies.iter().fold(0.0, |widest, stats| stats.radius.max(widest));
    let (ends, margin) = ([line.from, line.from + line.along], widest + bullet.radius + super::crowd::SLACK);
    let touches = |enemy: &Enemy| {
        line.nearest(enemy.at).distance(enemy.at) <= world.tuning.stats(enemy.kind).radius + bullet.radius
    };
    let mut first = None;
    for index in world.grid.0.near(ends[0].min(ends[1]) - margin, ends[0].max(ends[1]) + margin).flatten() {
        let enemy = &world.enemies[index];
        if touches(enemy) && enemy.health > 0 && !bullet.pierced.contains(&enemy.id) {
            let place = (line.share(enemy.at), index);
            if place > passed && first.is_none_or(|first| place < first) {
                first = Some(place);
            }
        }
    }
    first
}
