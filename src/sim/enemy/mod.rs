//! Enemies as tables of function pointers, indexed by an enum.
//!
//! **The idea.** An enemy is plain data with a `State`. Its kind has one function for each state, and a tick is
//! `table[state](enemy)`. The function does the state's work and names the next state, if it is time to leave.
//!
//! **The reason.** A new kind is a new table that borrows most of its rows, and the tick never learns of it. The same
//! index picks the sprite and the dialogue. And as the state is one byte, an enemy can be copied, hashed and sorted,
//! a hundred thousand to a frame.
//!
//! **The usual mistake** is to store the pointer as the state, where it can't be saved, named or used as an index; or
//! to set the state from wherever is handy, until one of those places forgets the timer. Here `think` alone sets it.

mod kinds;
pub mod rival;
mod scene;
mod states;
mod warden;

use macroquad::math::Vec2;

pub use kinds::{Guard, Kind};
use scene::Scene;

use super::{
    Event, World,
    bullet::{Bullet, Side},
    maths::{heading, turned},
    room::cell_of,
};

pub const MAX_ENEMIES: usize = 200_000;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum State {
    #[default]
    Idle,
    Wander,
    Alert,
    Windup,
    Attack,
    Recover,
    Roar,
}

impl State {
    pub const ALL: [State; 7] =
        [State::Idle, State::Wander, State::Alert, State::Windup, State::Attack, State::Recover, State::Roar];

    pub fn name(self) -> &'static str {
        use State::*;
        const NAMES: Table<&str> = table([
            (Idle, "Idle"),
            (Wander, "Wander"),
            (Alert, "Alert"),
            (Windup, "Windup"),
            (Attack, "Attack"),
            (Recover, "Recover"),
            (Roar, "Roar"),
        ]);
        NAMES[self as usize]
    }
}

/// Something for each state, indexed by `state as usize`.
pub type Table<T> = [T; State::ALL.len()];

/// Makes a table from rows that name their states. A missing row is the wrong length and a misplaced one fails the
/// assertion, so as a constant neither compiles:
///
/// ```compile_fail,E0308
/// use ghostloop::sim::enemy::{State::*, Table, table};
/// const SHORT: Table<u8> = table([(Idle, 0), (Wander, 0), (Alert, 0), (Windup, 0), (Attack, 0), (Recover, 0)]);
/// ```
pub const fn table<T: Copy>(rows: Table<(State, T)>) -> Table<T> {
    let mut table = [rows[0].1; State::ALL.len()];
    let mut index = 0;
    while index < rows.len() {
        assert!(rows[index].0 as usize == index, "a table's rows go in the order of `State`");
        table[index] = rows[index].1;
        index += 1;
    }
    table
}

/// The state to go to and why, or `None` to stay.
type Next = Option<(State, &'static str)>;
type StateFn = fn(&mut Enemy, &mut Scene) -> Next;

#[derive(Clone, Copy, Debug, Default)]
pub struct Enemy {
    pub at: Vec2,
    /// Where it was a tick ago.
    pub was: Vec2,
    /// The direction in which it walks or attacks.
    pub facing: Vec2,
    pub id: u32,
    pub health: u16,
    /// Ticks in this state, the present one included.
    pub timer: u16,
    pub since_hit: u16,
    /// 0 for the player, or 1 more than a ghost's place in `World::ghosts`.
    pub target: u16,
    pub kind: Kind,
    pub state: State,
    /// How far a boss has got.
    pub phase: u8,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Transition {
    pub id: u32,
    pub kind: Kind,
    pub at: Vec2,
    pub from: State,
    pub to: State,
    pub why: &'static str,
}

/// Runs every enemy's state.
pub(super) fn think(world: &mut World) {
    if world.enemies.is_empty() {
        return;
    }
    // Taken out, so that a state function can hold its enemy and the rest of the world at once.
    let (mut enemies, mut paths) = (std::mem::take(&mut world.enemies), std::mem::take(&mut world.paths.0));
    let tuning = world.tuning.clone();
    paths.refresh(world);

    for enemy in &mut enemies {
        enemy.was = enemy.at;
        enemy.timer = enemy.timer.saturating_add(1);
        enemy.since_hit = enemy.since_hit.saturating_add(1);

        let mut scene = Scene::around(enemy, world, &paths, tuning.stats(enemy.kind));
        let table = &enemy.kind.behaviour().states;
        if let Some((state, why)) = table[enemy.state as usize](enemy, &mut scene) {
            enter(enemy, state, why, &mut world.events);
        }
    }

    // Any that were summoned meanwhile went into the empty list.
    world.enemies.truncate(MAX_ENEMIES - enemies.len());
    enemies.append(&mut world.enemies);
    (world.enemies, world.paths.0) = (enemies, paths);
}

/// Makes every transition.
fn enter(enemy: &mut Enemy, to: State, why: &'static str, events: &mut Vec<Event>) {
    let Enemy { id, kind, at, state: from, .. } = *enemy;
    debug_assert!(kind.behaviour().diagram.contains(&(from, to)), "{kind:?}'s diagram lacks {from:?} to {to:?}");
    events.push(Event::Entered(Transition { id, kind, at, from, to, why }));
    (enemy.state, enemy.timer) = (to, 0);
}

pub(super) fn spawn(world: &mut World, kind: Kind, at: Vec2, state: State) {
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
pub(super) fn hurt(world: &mut World, index: usize, bullet: &Bullet) -> bool {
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
