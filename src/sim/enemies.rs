//! Brings enemies into the world, and runs their states. The technique is in `src/states.rs`.

use macroquad::math::Vec2;

use super::{
    bullet::{self, Side},
    enemy::{Behaviour, Enemy, EnemyAction, Scene, State},
    event::{Event, Transition},
    harm::{self, Blow},
    kind::{Kind, MAX_ENEMIES},
    maths::heading,
    room::cell_of,
    tuning::{Stats, WeaponTuning},
    walls::Walls,
    world::{ENEMY_WORK, World},
};
use crate::states::Mind;

pub fn think(world: &mut World) {
    if world.enemies.is_empty() {
        return;
    }
    let body_walls = Walls::for_bodies(&world.room, world.switches.shut);
    let searched = world.scratch.paths.refresh(body_walls, world.player.at, &world.ghosts);
    world.work += 4 * searched as u64 + ENEMY_WORK * world.enemies.len() as u64;
    world.work += 2 * world.puppets.list.len() as u64;
    world.puppets.begin_tick();
    let mut scene = Scene {
        stats: world.tuning.stats(Kind::Slasher),
        target: Vec2::ZERO,
        distance: 0.0,
        waypoint: Vec2::ZERO,
        player: world.player.at,
        body_walls,
        shot_walls: Walls::for_shots(&world.room, world.switches.shut),
        tuning: &world.tuning,
        tick: world.tick,
        clips: &world.clips,
        puppets: &mut world.puppets,
        rng: &mut world.rng,
        actions: &mut world.scratch.actions,
        work: &mut world.work,
    };

    for enemy in &mut world.enemies {
        enemy.was = enemy.at;
        enemy.since_hit = enemy.since_hit.saturating_add(1);
        scene.choose_target(enemy, &world.ghosts, &world.scratch.paths);

        let table = &Behaviour::of(enemy.kind).states;
        let state = enemy.mind.state();
        enemy.mind.tick();
        if let Some(why) = (table[state].run)(enemy, &mut scene)
            && let Some(to) = enemy.mind.follow(table, why)
        {
            let Enemy { id, kind, at, .. } = *enemy;
            world.events.push(Event::Entered(Transition { id, kind, at, from: state, to, why }));
        }
    }

    world.puppets.end_tick(world.tick);
    let mut actions = std::mem::take(&mut world.scratch.actions);
    for action in actions.drain(..) {
        carry_out(world, action);
    }
    world.scratch.actions = actions;
    world.enemies.truncate(MAX_ENEMIES);
}

fn carry_out(world: &mut World, action: EnemyAction) {
    match action {
        EnemyAction::Blow { from, at, radius, damage } => {
            harm::hit_player(world, Blow { from, at, radius }, damage);
            harm::hit_ghosts(world, Blow { from, at, radius });
        }
        EnemyAction::Shot { kind, at, direction, pellets, spread } => {
            let Stats { damage, shot_speed, shot_range, shot_radius, .. } = *world.tuning.stats(kind);
            let gun = WeaponTuning {
                speed: shot_speed,
                range: shot_range,
                bullet_radius: shot_radius,
                damage,
                pellets,
                spread,
                ..WeaponTuning::default()
            };
            bullet::launch(&mut world.bullets, at, direction, &gun, Side::Enemy);
            world.events.push(Event::EnemyFired { at, direction });
        }
        EnemyAction::Summons { kind, at } => place(world, kind, at, State::Alert),
        EnemyAction::Show(event) => world.events.push(event),
    }
}

pub fn spawn(world: &mut World, kind: Kind, at: Vec2, state: State) {
    if world.enemies.len() < MAX_ENEMIES {
        place(world, kind, at, state);
    }
}

/// Nothing comes of it inside a wall.
fn place(world: &mut World, kind: Kind, at: Vec2, state: State) {
    if world.body_walls().blocks(cell_of(at)) {
        return;
    }
    world.enemies.push(Enemy {
        at,
        was: at,
        facing: heading(world.player.at - at, Vec2::X),
        id: world.enemies_made,
        health: world.tuning.stats(kind).health.max(1),
        since_hit: u16::MAX,
        target: 0,
        mind: Mind::new(&Behaviour::of(kind).states, state),
        kind,
        phase: 0,
    });
    world.enemies_made = world.enemies_made.wrapping_add(1);
    world.events.push(Event::Spawned { at });
}
