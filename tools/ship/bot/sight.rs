//! What the scripted player knows of its enemies: a picture that may be out of date.

use ghostloop::sim::{
    World,
    bullet::{Bullet, Side},
    enemy::{Enemy, Shield, State},
    kind::Kind,
};
use macroquad::math::Vec2;

#[derive(Clone, Copy)]
pub struct Foe {
    pub enemy: Enemy,
    pub velocity: Vec2,
    pub shield: Shield,
}

pub struct Sight {
    tick: u32,
    pub foes: Vec<Foe>,
    pub bullets: Vec<Bullet>,
}

impl Sight {
    pub fn of(world: &World) -> Sight {
        let foe = |enemy: &Enemy| {
            // A knock back is no guide to where it goes next.
            let velocity = if enemy.since_hit == 0 { Vec2::ZERO } else { enemy.at - enemy.was };
            Foe { enemy: *enemy, velocity, shield: world.shield(enemy) }
        };
        let bullets = world.bullets.iter().filter(|bullet| bullet.side == Side::Enemy).copied().collect();
        Sight { tick: world.tick, foes: world.enemies.iter().map(foe).collect(), bullets }
    }

    /// A guess at the present: that everything has kept going as it was.
    pub fn carried_to(&self, tick: u32) -> Sight {
        let ticks = (tick - self.tick) as f32;
        let foe = |foe: &Foe| Foe { enemy: Enemy { at: foe.enemy.at + foe.velocity * ticks, ..foe.enemy }, ..*foe };
        let mut bullets = self.bullets.clone();
        bullets.iter_mut().for_each(|bullet| bullet.at += bullet.velocity * ticks);
        Sight { tick, foes: self.foes.iter().map(foe).collect(), bullets }
    }

    /// The enemy to go after: the boss, or else the nearest. A sentry needs a plan.
    pub fn quarry(&self, from: Vec2) -> Option<&Foe> {
        self.foes
            .iter()
            .filter(|foe| foe.enemy.kind != Kind::Sentry)
            .min_by_key(|foe| (foe.enemy.kind != Kind::Warden, foe.is_following(), foe.enemy.at.distance(from) as u32))
    }
}

impl Foe {
    /// A husk that is awake comes by itself.
    pub fn is_following(&self) -> bool {
        self.shield == Shield::Mist && self.enemy.mind.state() != State::Idle
    }

    /// Whether a shot from a point would get past its shield.
    pub fn is_open_to(&self, from: Vec2) -> bool {
        match self.shield {
            Shield::None => true,
            Shield::Front => {
                self.enemy.target != 0 && self.enemy.facing.dot((from - self.enemy.at).normalize_or_zero()) < -0.15
            }
            Shield::Mist | Shield::Shell | Shield::Sealed => false,
        }
    }
}
