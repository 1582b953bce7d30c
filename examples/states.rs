//! Enemies run by tables of state functions: `cargo run --example states`. Their target is the mouse.
//!
//! One number, the state, picks three things: the function that runs, the sprite, and the line that the enemy says.

// In your own project, put `states.rs` beside `main.rs`, and leave out the `#[path]` line.
#[allow(dead_code, reason = "this uses only part of it")]
#[path = "../src/states.rs"]
mod states;

use Cue::*;
use State::*;
use macroquad::prelude::*;
use states::{Mind, Table, states, table};

/// The game moves in steps of this many seconds, whatever the screen's rate.
const TICK: f32 = 1.0 / 60.0;
const STAGE: Vec2 = vec2(640.0, 480.0);
const FLOOR: Rect = Rect { x: 0.0, y: 100.0, w: 640.0, h: 320.0 };
const SIGHT: f32 = 140.0;
const REACH: f32 = 56.0;
const BUTTON: Color = Color::from_hex(0x514a8c);
const DARK: Color = Color::from_hex(0x16132b);

states! {
    enum State { Idle, Wander, Chase, Windup, Attack, Rest }
}

/// What a state's function can report.
#[derive(Clone, Copy, PartialEq)]
enum Cue {
    Noticed,
    Lost,
    InReach,
    Done,
}

struct Enemy {
    at: Vec2,
    facing: Vec2,
    mind: Mind<State>,
    table: &'static Table<State, Cue, StateFn>,
    colour: Color,
}

// 1. The state picks the function.

/// You choose what a function gets. Here it is the enemy, and where its target is.
type StateFn = fn(&mut Enemy, Vec2) -> Option<Cue>;

const SLASHER: Table<State, Cue, StateFn> = table! {
    Idle: idle, [Noticed => Chase, Done => Wander];
    Wander: wander, [Noticed => Chase, Done => Idle];
    Chase: chase, [Lost => Idle, InReach => Windup];
    Windup: wait, [Done => Attack];
    Attack: slash, [Done => Rest];
    Rest: wait, [Done => Chase];
};

/// A second kind needs only one more function. Take a row out, and the table no longer compiles.
const CHARGER: Table<State, Cue, StateFn> = table! {
    Idle: idle, [Noticed => Windup];
    Windup: wait, [Done => Attack];
    Attack: rush, [Done => Rest];
    Rest: wait, [Done => Idle];
};

fn idle(enemy: &mut Enemy, target: Vec2) -> Option<Cue> {
    if enemy.at.distance(target) < SIGHT {
        enemy.facing = (target - enemy.at).normalize_or(Vec2::X);
        return Some(Noticed);
    }
    done_after(enemy, 100)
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
    let distance = enemy.at.distance(target);
    if distance > SIGHT {
        return Some(Lost);
    }
    if distance < REACH {
        return Some(InReach);
    }
    enemy.at += enemy.facing * 1.4;
    None
}

fn wait(enemy: &mut Enemy, _target: Vec2) -> Option<Cue> {
    done_after(enemy, 50)
}

/// A jump forward, and back again.
fn slash(enemy: &mut Enemy, _target: Vec2) -> Option<Cue> {
    let speed = if enemy.mind.timer() <= 10 { 4.0 } else { -2.0 };
    enemy.at += enemy.facing * speed;
    done_after(enemy, 30)
}

fn rush(enemy: &mut Enemy, _target: Vec2) -> Option<Cue> {
    enemy.at += enemy.facing * 7.0;
    done_after(enemy, 36)
}

fn done_after(enemy: &Enemy, ticks: u16) -> Option<Cue> {
    if enemy.mind.timer() >= ticks { Some(Done) } else { None }
}

// 2. The state picks the sprite.

const SPRITES: [&str; 8] = [
    // Idle   Wander   Chase    Windup   Attack   Rest
    "........ ........ #......# ........ #..##..# ........",
    "..####.. ..####.. .######. ........ .######. ........",
    ".######. .######. #oo##oo# #......# ##o##o## ........",
    "######## ###o##o# #o-##-o# ##....## ######## .o....o.",
    "#--##--# ###-##-# ######## ######## #o-oo-o# ..####..",
    "######## ######## ##----## #oo##oo# #------# .######.",
    "######## .######. .######. ######## #o-oo-o# #-####-#",
    ".##..##. ##....#. #......# ##oooo## .######. ###--###",
];

// 3. The state picks the line. Add a state, and this doesn't compile until it has a line.

const LINES: [&str; State::ALL.len()] = ["Zzz", "La la la", "There you are!", "Ready...", "RAAH!", "Phew."];

fn tick(enemy: &mut Enemy, target: Vec2, mistake: bool) {
    enemy.mind.tick();
    let run = enemy.table[enemy.mind.state()].run;
    if let Some(cue) = run(enemy, target) {
        let old_timer = enemy.mind.timer();
        enemy.mind.follow(enemy.table, cue);

        // THE MISTAKE: the new state starts with the old state's timer. A `Mind` can't forget to reset it, so to show
        // the mistake we have to put the old ticks back.
        if mistake {
            while enemy.mind.timer() < old_timer {
                enemy.mind.tick();
            }
        }
    }
    enemy.at = enemy.at.clamp(FLOOR.point() + 60.0, FLOOR.point() + FLOOR.size() - vec2(60.0, 44.0));
}

#[macroquad::main("Enemy states")]
async fn main() {
    // Without this, letters lose strokes in a small window.
    get_default_font().set_filter(FilterMode::Linear);
    let new_enemy = |at, table, colour| Enemy { at, facing: Vec2::X, mind: Mind::new(table, Idle), table, colour };
    let mut enemies = [new_enemy(vec2(150.0, 220.0), &SLASHER, PINK), new_enemy(vec2(520.0, 300.0), &CHARGER, GOLD)];
    let mut target = vec2(270.0, 280.0);
    let mut mistake = false;
    let mut unspent_seconds = 0.0;

    loop {
        let mouse = fit_stage();
        if FLOOR.contains(mouse) {
            target = mouse;
        }
        unspent_seconds += get_frame_time().clamp(0.0, 0.1);
        while unspent_seconds >= TICK {
            unspent_seconds -= TICK;
            for enemy in &mut enemies {
                tick(enemy, target, mistake);
            }
        }

        clear_background(DARK);
        draw_rectangle(FLOOR.x, FLOOR.y, FLOOR.w, FLOOR.h, Color::from_hex(0x2c2852));
        draw_circle(target.x, target.y, 9.0, WHITE);
        for enemy in &enemies {
            draw_enemy(enemy, mistake);
        }
        draw_states(&enemies);
        let advice =
            if mistake { "No reset: every wait ends at once." } else { "Point near an enemy, then move away." };
        text(advice, vec2(420.0, 450.0), WHITE);
        mistake_button(&mut mistake, Rect::new(0.0, 420.0, 200.0, 60.0), mouse);
        next_frame().await;
    }
}

fn draw_enemy(enemy: &Enemy, mistake: bool) {
    let state = enemy.mind.state();
    draw_sprite(state as usize, enemy.at, enemy.colour);
    text(LINES[state as usize], enemy.at - vec2(0.0, 38.0), WHITE);
    let timer = format!("timer {}", enemy.mind.timer());
    text(&timer, enemy.at + vec2(0.0, 34.0), if mistake { ORANGE } else { LIGHTGRAY });
}

/// Every state, with a mark under the one that each enemy is in.
fn draw_states(enemies: &[Enemy]) {
    let x_of = |state: State| 70.0 + 100.0 * state as usize as f32;
    for state in State::ALL {
        draw_sprite(state as usize, vec2(x_of(state), 28.0), GRAY);
        text(state.name(), vec2(x_of(state), 64.0), WHITE);
    }
    for (index, enemy) in enemies.iter().enumerate() {
        draw_rectangle(x_of(enemy.mind.state()) - 36.0, 79.0 + 9.0 * index as f32, 72.0, 6.0, enemy.colour);
    }
}

fn draw_sprite(number: usize, middle: Vec2, body: Color) {
    const PIXEL: f32 = 5.0;
    for (y, row) in SPRITES.iter().enumerate() {
        for (x, letter) in row[number * 9..][..8].chars().enumerate() {
            let colour = match letter {
                '#' => body,
                'o' => WHITE,
                '-' => BLACK,
                _ => continue,
            };
            let corner = middle + (vec2(x as f32, y as f32) - 4.0) * PIXEL;
            draw_rectangle(corner.x, corner.y, PIXEL, PIXEL, colour);
        }
    }
}

/// Fits the stage into a window of any size. Returns where the mouse is on the stage.
fn fit_stage() -> Vec2 {
    let window = vec2(screen_width(), screen_height());
    let scale = (window / STAGE).min_element();
    let view = Camera2D { target: STAGE / 2.0, zoom: 2.0 * scale / window, ..Camera2D::default() };
    set_camera(&view);
    view.screen_to_world(mouse_position().into())
}

/// The button that switches the mistake on and off. Returns whether it has just done so.
fn mistake_button(mistake: &mut bool, area: Rect, mouse: Vec2) -> bool {
    let (label, colour) = if *mistake { ("Mistake: on (M)", MAROON) } else { ("Mistake: off (M)", BUTTON) };
    let is_pressed = button(label, KeyCode::M, area, colour, mouse);
    if is_pressed {
        *mistake = !*mistake;
        info!("mistake: {}", if *mistake { "on" } else { "off" });
    }
    is_pressed
}

/// Draws a button. Returns whether it was clicked or tapped, or its key was pressed.
fn button(label: &str, key: KeyCode, area: Rect, colour: Color, mouse: Vec2) -> bool {
    draw_rectangle(area.x + 3.0, area.y + 3.0, area.w - 6.0, area.h - 6.0, colour);
    text(label, area.center(), WHITE);
    is_key_pressed(key) || (is_mouse_button_pressed(MouseButton::Left) && area.contains(mouse))
}

/// One line of text, with its middle at a point.
fn text(words: &str, middle: Vec2, color: Color) {
    let width = measure_text(words, None, 32, 0.8).width;
    let style = TextParams { font_size: 32, font_scale: 0.8, color, ..TextParams::default() };
    draw_text_ex(words, middle.x - width / 2.0, middle.y + 6.0, style);
}
