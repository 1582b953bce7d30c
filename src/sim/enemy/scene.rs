//! All that a state function can see and do. It moves its own enemy, and queues whatever touches anyone else.

use macroquad::math::Vec2;

use super::{Enemy, rival::Puppets, state::Cue};
use crate::sim::{
    event::Event,
    ghost::Ghost,
    input::Input,
    kind::Kind,
    maths::{Rng, heading},
    paths::Paths,
    room::{TILE, cell_of},
    tuning::{Stats, Tuning},
    walls::Walls,
};

pub type StateFn = fn(&mut Enemy, &mut Scene) -> Option<Cue>;

/// Carried out, in order, when every enemy has had its turn.
pub enum EnemyAction {
    Blow { from: Vec2, at: Vec2, radius: f32, damage: u16 },
    Shot { kind: Kind, at: Vec2, direction: Vec2, pellets: u16, spread: f32 },
    Summons { kind: Kind, at: Vec2 },
    Show(Event),
}

pub struct Scene<'a> {
    /// The present enemy's numbers; where its target is and how far; and the next point on the way there.
    pub stats: &'a Stats,
    pub target: Vec2,
    pub distance: f32,
    pub waypoint: Vec2,

    pub player: Vec2,
    pub body_walls: Walls<'a>,
    pub shot_walls: Walls<'a>,
    pub tuning: &'a Tuning,
    pub tick: u32,
    /// For rivals.
    pub clips: &'a [Vec<Input>],
    pub puppets: &'a mut Puppets,
    pub rng: &'a mut Rng,
    pub actions: &'a mut Vec<EnemyAction>,
    pub work: &'a mut u64,
}

impl Scene<'_> {
    /// Turns the scene to an enemy, whose target is the player, or the nearest ghost if that is the stronger draw.
    #[inline(always)]
    pub fn choose_target(&mut self, enemy: &mut Enemy, ghosts: &[Ghost], paths: &Paths) {
        let tile = self.body_walls.room.index(cell_of(enemy.at)).unwrap_or(0);
        let mut field = &paths.to_player;
        self.stats = self.tuning.stats(enemy.kind);
        self.target = self.player;
        self.distance = enemy.at.distance(self.player);

        enemy.target = paths.to_ghosts.post(tile).target;
        if let Some(ghost) = enemy.ghost().map(|index| ghosts[index].frame.at) {
            let to_ghost = enemy.at.distance(ghost);
            // As the crow flies, a step round a wall toward one target can make the other the nearer, for ever.
            let prefers_ghost = if self.tuning.rules.walking_distance > 0 {
                paths.to_ghosts.walk(tile, to_ghost) < paths.to_player.walk(tile, self.distance) * self.stats.lure
            } else {
                to_ghost < self.distance * self.stats.lure
            };
            if prefers_ghost {
                field = &paths.to_ghosts;
                self.target = ghost;
                self.distance = to_ghost;
            } else {
                enemy.target = 0;
            }
        }
        self.waypoint = field.waypoint(tile, enemy.at, self.target);
    }

    pub fn sees_target(&mut self, enemy: &Enemy) -> bool {
        let wall = self.shot_walls.ray(enemy.at, self.target);
        *self.work += (self.distance * wall.unwrap_or(1.0) / TILE) as u64;
        wall.is_none()
    }

    /// Whether a blow could land: near enough, with no wall between.
    #[inline]
    pub fn can_reach_target(&mut self, enemy: &Enemy) -> bool {
        self.distance <= self.stats.reach && (self.tuning.rules.solid_corners == 0 || self.sees_target(enemy))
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
    pub fn hit(&mut self, enemy: &Enemy) -> Vec2 {
        let at = enemy.at + enemy.facing * self.stats.blow_offset;
        self.actions.push(EnemyAction::Blow {
            from: enemy.was,
            at,
            radius: self.stats.blow_radius,
            damage: self.stats.damage,
        });
        at
    }

    /// A fan of bullets, `spread` degrees across. Nobody shoots at what it can't see.
    pub fn shoot(&mut self, enemy: &Enemy, direction: Vec2, pellets: u16, spread: f32) {
        if self.sees_target(enemy) {
            self.actions.push(EnemyAction::Shot { kind: enemy.kind, at: enemy.at, direction, pellets, spread });
        }
    }

    /// A mite a tick, at the enemy's edge, for the state's first `summons` ticks.
    pub fn summon(&mut self, enemy: &Enemy) {
        if enemy.mind.timer() <= self.stats.summons {
            let at = enemy.at + self.rng.direction() * self.stats.radius;
            self.actions.push(EnemyAction::Summons { kind: Kind::SUMMONED, at });
        }
    }

    /// For the eye and the ear alone.
    pub fn show(&mut self, event: Event) {
        self.actions.push(EnemyAction::Show(event));
    }

    /// True on the first tick of an attack, and every `shot_gap` ticks after it.
    pub fn shot_is_due(&self, enemy: &Enemy) -> bool {
        (enemy.mind.timer() - 1).is_multiple_of(self.stats.shot_gap.max(1))
    }
}

/// `Done`, once the enemy has been in its state for this long.
pub fn done_after(enemy: &Enemy, ticks: u16) -> Option<Cue> {
    (enemy.mind.timer() >= ticks).then_some(Cue::Done)
}
