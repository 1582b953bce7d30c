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
//! to set the state from wherever is handy, until one of those places forgets the timer. Here `enter` alone sets it.
//!
//! Read `slasher.rs` next: one whole kind.

mod kinds;
mod life;
pub mod rival;
mod scene;
mod slasher;
mod states;
mod warden;

use macroquad::math::Vec2;

pub use kinds::{Guard, Kind};
pub(super) use life::{hurt, spawn};
use scene::Scene;

use super::{Event, World};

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

impl Enemy {
    /// Its target's place in `World::ghosts`, if that is a ghost.
    #[inline]
    pub fn ghost(&self) -> Option<usize> {
        usize::from(self.target).checked_sub(1)
    }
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

/// The row for a state that a kind never enters.
fn unused(enemy: &mut Enemy, _: &mut Scene) -> Next {
    unreachable!("a {} has no {} state", enemy.kind.name(), enemy.state.name())
}
