//! Enemies run by tables of state functions: `cargo run --example states`. They take the mouse for their target.

#[allow(dead_code, reason = "this uses only part of it")]
#[path = "../src/states.rs"]
mod states;

use macroquad::prelude::*;
use states::{Mind, Table, states, table};
use {Cue::*, State::*};

states! { enum State { Idle, Wander, Alert, Windup, Attack, Recover } }

#[derive(Clone, Copy, PartialEq)]
enum Cue {
    Noticed,
    Lost,
    InReach,
    Bored,
    Done,
}

/// The game moves in steps of this many seconds, whatever the screen's rate.
const TICK: f32 = 1.0 / 60.0;
const SIGHT: f32 = 130.0;
const REACH: f32 = 40.0;

struct Enemy {
    at: Vec2,
    facing: Vec2,
    mind: Mind<State>,
    table: &'static Table<State, Cue, StateFn>,
}

/// What a state function gets is up to the game. Here it is the enemy, and where its target is.
type StateFn = fn(&mut Enemy, Vec2) -> Option<Cue>;

const SLASHER: Table<State, Cue, StateFn> = table! {
    Idle: idle, [Noticed => Alert, Bored => Wander];
    Wander: wander, [Noticed => Alert, Bored => Idle];
    Alert: chase, [Lost => Idle, InReach => Attack];
    Attack: wait, [Done => Alert];
};

/// Another kind, for one more function. Take a row out, and it no longer compiles.
const CHARGER: Table<State, Cue, StateFn> = table! {
    Idle: idle, [Noticed => Windup];
    Windup: wait, [Done => Attack];
    Attack: rush, [Done => Recover];
    Recover: wait, [Done => Idle];
};

fn idle(enemy: &mut Enemy, target: Vec2) -> Option<Cue> {
    if enemy.at.distance(target) < SIGHT {
        enemy.facing = (target - enemy.at).normalize_or(Vec2::X);
        return Some(Noticed);
    }
    (enemy.mind.timer() >= 120).then_some(Bored)
}

fn wander(enemy: &mut Enemy, target: Vec2) -> Option<Cue> {
    if enemy.mind.timer() == 1 {
        enemy.facing = Vec2::from_angle(rand::gen_range(0.0, std::f32::consts::TAU));
    }
    enemy.at += enemy.facing * 0.7;
    idle(enemy, target)
}

fn chase(enemy: &mut Enemy, target: Vec2) -> Option<Cue> {
    enemy.facing = (target - enemy.at).normalize_or(Vec2::X);
    match enemy.at.distance(target) {
        SIGHT.. => return Some(Lost),
        ..REACH => return Some(InReach),
        _ => enemy.at += enemy.facing * 1.6,
    }
    None
}

fn wait(enemy: &mut Enemy, _: Vec2) -> Option<Cue> {
    (enemy.mind.timer() >= 36).then_some(Done)
}

fn rush(enemy: &mut Enemy, target: Vec2) -> Option<Cue> {
    enemy.at += enemy.facing * 7.0;
    wait(enemy, target)
}

#[macroquad::main("Enemy states")]
async fn main() {
    let enemy = |x, y, table| Enemy { at: vec2(x, y), facing: Vec2::X, mind: Mind::new(table, Idle), table };
    let mut enemies = [enemy(180.0, 200.0, &SLASHER), enemy(260.0, 400.0, &SLASHER), enemy(540.0, 280.0, &CHARGER)];
    let mut unspent_seconds = 0.0;

    loop {
        let target = Vec2::from(mouse_position());
        unspent_seconds += get_frame_time().clamp(0.0, 0.1);
        while unspent_seconds >= TICK {
            unspent_seconds -= TICK;
            for enemy in &mut enemies {
                // The whole of an enemy's tick, for every kind.
                enemy.mind.tick();
                if let Some(cue) = (enemy.table[enemy.mind.state()].run)(enemy, target) {
                    enemy.mind.follow(enemy.table, cue);
                }
                enemy.at = enemy.at.clamp(Vec2::ZERO, vec2(screen_width(), screen_height()));
            }
        }

        clear_background(Color::from_hex(0x363162));
        for Enemy { at, facing, mind, .. } in &enemies {
            // The state indexes its looks too.
            let colours = [GRAY, GREEN, YELLOW, ORANGE, RED, BLUE];
            let colour = colours[mind.state() as usize % colours.len()];
            draw_circle_lines(at.x, at.y, SIGHT, 1.0, GRAY);
            draw_circle(at.x, at.y, 14.0, colour);
            draw_line(at.x, at.y, at.x + facing.x * REACH, at.y + facing.y * REACH, 3.0, colour);
            draw_text(mind.state().name(), at.x - 34.0, at.y - 22.0, 32.0, WHITE);
        }
        draw_text("Bring the mouse near: two slashers and a charger.", 16.0, 30.0, 32.0, WHITE);
        next_frame().await;
    }
}
