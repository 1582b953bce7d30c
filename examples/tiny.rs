//! All three techniques in one small game: `cargo run --example tiny`.
//!
//! Slashers keep coming. Shoot them, or press F2, shoot, and press F2 again to leave a ghost that does it for you.

#![allow(dead_code, reason = "this uses only part of each technique's file")]

#[path = "../src/camera.rs"]
mod camera;
#[path = "../src/ghost.rs"]
mod ghost;
#[path = "../src/states.rs"]
mod states;

use std::{error::Error, fs, io::ErrorKind};

use camera::{Camera, Rig};
use ghost::{Recorder, Take};
use macroquad::prelude::*;
use nanoserde::{DeJson, SerJson};
use states::{Mind, Table, states, table};
use {Cue::*, State::*};

states! { enum State { Idle, Wander, Alert, Attack } }

#[derive(Clone, Copy, PartialEq)]
enum Cue {
    Noticed,
    Lost,
    InReach,
    Bored,
    Done,
}

/// The game moves in steps of this many seconds. Speeds are in pixels a tick.
const TICK: f32 = 1.0 / 60.0;
const ROOM: Rect = Rect { x: 0.0, y: 0.0, w: 1280.0, h: 800.0 };
const RADIUS: f32 = 10.0;
const FADE_TICKS: u16 = 45;
const FILE: &str = "tiny-ghost.json";

// Ghosts: what one tick of the player looks like, and the file that keeps a take.

/// In whole numbers, so what plays now is what loads later.
#[derive(Clone, Copy, Default, SerJson, DeJson)]
struct Frame {
    at: [i32; 2],
    /// The crosshair, from `at`.
    aim: [i32; 2],
    fires: bool,
}

impl Frame {
    fn place(self) -> Vec2 {
        IVec2::from(self.at).as_vec2()
    }

    fn direction(self) -> Vec2 {
        IVec2::from(self.aim).as_vec2().normalize_or(Vec2::X)
    }
}

/// By way of a second file, so that a crash can't leave half a ghost.
fn save(take: &Take<Frame>) -> std::io::Result<()> {
    let draft = format!("{FILE}.tmp");
    fs::write(&draft, (take.anchor, take.frames.clone()).serialize_json())?;
    fs::rename(draft, FILE)
}

fn load() -> Result<Option<Take<Frame>>, Box<dyn Error>> {
    let text = match fs::read_to_string(FILE) {
        Err(error) if error.kind() == ErrorKind::NotFound => return Ok(None),
        text => text?,
    };
    let (anchor, frames) = DeJson::deserialize_json(&text)?;
    Ok(Some(Take::new(frames, anchor).ok_or("it has no frames")?))
}

// Enemy states: a table, and a function for each row.

struct Slasher {
    at: Vec2,
    facing: Vec2,
    mind: Mind<State>,
}

/// All that a state function can see, and the one thing that it can do to others.
struct Scene {
    target: Vec2,
    blow: Option<Vec2>,
}

type StateFn = fn(&mut Slasher, &mut Scene) -> Option<Cue>;

const SLASHER: Table<State, Cue, StateFn> = table! {
    Idle: idle, [Noticed => Alert, Bored => Wander];
    Wander: wander, [Noticed => Alert, Bored => Idle];
    Alert: chase, [Lost => Idle, InReach => Attack];
    Attack: slash, [Done => Alert];
};
const SIGHT: f32 = 220.0;
const REACH: f32 = 24.0;

fn idle(slasher: &mut Slasher, scene: &mut Scene) -> Option<Cue> {
    if slasher.at.distance(scene.target) < SIGHT {
        return Some(Noticed);
    }
    (slasher.mind.timer() >= 120).then_some(Bored)
}

fn wander(slasher: &mut Slasher, scene: &mut Scene) -> Option<Cue> {
    if slasher.mind.timer() == 1 {
        slasher.facing = (anywhere() - slasher.at).normalize_or(Vec2::X);
    }
    slasher.at += slasher.facing * 0.8;
    idle(slasher, scene)
}

fn chase(slasher: &mut Slasher, scene: &mut Scene) -> Option<Cue> {
    slasher.facing = (scene.target - slasher.at).normalize_or(Vec2::X);
    match slasher.at.distance(scene.target) {
        SIGHT.. => return Some(Lost),
        ..REACH => return Some(InReach),
        _ => slasher.at += slasher.facing * 1.5,
    }
    None
}

fn slash(slasher: &mut Slasher, scene: &mut Scene) -> Option<Cue> {
    if slasher.mind.timer() == 18 {
        scene.blow = Some(slasher.at + slasher.facing * REACH / 2.0);
    }
    (slasher.mind.timer() >= 36).then_some(Done)
}

fn anywhere() -> Vec2 {
    vec2(rand::gen_range(0.0, ROOM.w), rand::gen_range(0.0, ROOM.h))
}

// The game.

struct Bullet {
    at: Vec2,
    velocity: Vec2,
}

#[derive(Default)]
struct Game {
    tick: u32,
    player: Vec2,
    frame: Frame,
    reload: u32,
    score: u32,
    recorder: Recorder<Frame>,
    ghost: Option<Take<Frame>>,
    slashers: Vec<Slasher>,
    bullets: Vec<Bullet>,
    camera: Camera,
    message: String,
}

impl Game {
    /// `cursor` is measured from the middle of the view.
    fn tick(&mut self, rig: &Rig, cursor: Vec2, toggles_recording: bool) {
        self.tick += 1;
        self.move_player(cursor);
        if let Some(take) = self.recorder.tick(self.frame, toggles_recording, self.tick) {
            self.message = save(&take).map_or_else(|error| format!("{FILE}: {error}"), |()| format!("Saved in {FILE}"));
            self.ghost = Some(take);
        }
        // The ghost's shots are as real as the player's, because the same lines fire both.
        for frame in self.bodies().into_iter().filter(|frame| frame.fires) {
            self.bullets.push(Bullet { at: frame.place(), velocity: frame.direction() * 10.0 });
        }
        self.move_slashers();
        self.move_bullets();
        self.camera.tick(rig, self.player, cursor);
    }

    fn move_player(&mut self, cursor: Vec2) {
        let held = |letter, arrow| f32::from(is_key_down(letter) || is_key_down(arrow));
        let across = held(KeyCode::D, KeyCode::Right) - held(KeyCode::A, KeyCode::Left);
        let down = held(KeyCode::S, KeyCode::Down) - held(KeyCode::W, KeyCode::Up);
        self.player = (self.player + vec2(across, down).normalize_or_zero() * 3.0).clamp(Vec2::ZERO, ROOM.size());

        let fires = is_mouse_button_down(MouseButton::Left) && self.reload == 0;
        self.reload = if fires { 9 } else { self.reload.saturating_sub(1) };
        let aim = self.camera.centre + cursor - self.player;
        self.frame = Frame { at: self.player.round().as_ivec2().into(), aim: aim.round().as_ivec2().into(), fires };
    }

    /// This tick's frame of the player, and of the ghost unless it is fading.
    fn bodies(&self) -> Vec<Frame> {
        let mut frames = vec![self.frame];
        if let Some(take) = &self.ghost {
            let phase = take.phase(self.tick, FADE_TICKS);
            if !take.is_fading(phase) {
                frames.push(take.frame(phase));
            }
        }
        frames
    }

    fn move_slashers(&mut self) {
        let spot = anywhere();
        if self.slashers.len() < 12 && spot.distance(self.player) > SIGHT {
            self.slashers.push(Slasher { at: spot, facing: Vec2::X, mind: Mind::new(&SLASHER, Idle) });
        }
        let bodies = self.bodies();
        for slasher in &mut self.slashers {
            let nearest = bodies.iter().map(|frame| frame.place()).min_by_key(|at| at.distance(slasher.at) as u32);
            let mut scene = Scene { target: nearest.unwrap_or(self.player), blow: None };
            slasher.mind.tick();
            if let Some(cue) = (SLASHER[slasher.mind.state()].run)(slasher, &mut scene) {
                slasher.mind.follow(&SLASHER, cue);
            }
            if scene.blow.is_some_and(|blow| blow.distance(self.player) < REACH) {
                self.score = 0;
                self.camera.shake(10.0);
            }
        }
    }

    fn move_bullets(&mut self) {
        self.bullets.retain_mut(|bullet| {
            bullet.at += bullet.velocity;
            let hit = self.slashers.iter().position(|slasher| slasher.at.distance(bullet.at) < RADIUS + 3.0);
            if let Some(index) = hit {
                self.slashers.swap_remove(index);
                self.score += 1;
            }
            hit.is_none() && ROOM.contains(bullet.at)
        });
    }

    fn draw(&self, rig: &Rig) {
        clear_background(BLACK);
        set_camera(&Camera2D { target: self.camera.shaken(1.0), zoom: 2.0 / rig.view, ..Camera2D::default() });
        for square in 0..16 * 10 {
            let (column, row) = (square % 16, square / 16);
            let colour = Color::from_hex(if (row + column) % 2 == 0 { 0x363162 } else { 0x433d74 });
            draw_rectangle(column as f32 * 80.0, row as f32 * 80.0, 80.0, 80.0, colour);
        }
        draw_rectangle_lines(ROOM.x, ROOM.y, ROOM.w, ROOM.h, 12.0, LIGHTGRAY);
        for earlier in self.recorder.frames().iter().step_by(4) {
            draw_circle(earlier.place().x, earlier.place().y, 2.0, RED);
        }
        for slasher in &self.slashers {
            // The index that picks its function picks its colour too.
            let colour = [GRAY, GREEN, ORANGE, ORANGE, RED, GRAY, GRAY][slasher.mind.state() as usize];
            draw_figure(slasher.at, slasher.facing, colour);
        }
        if let Some(take) = &self.ghost {
            let phase = take.phase(self.tick, FADE_TICKS);
            let colour = Color::from_hex(0x2fd3bb).with_alpha(take.opacity(phase, FADE_TICKS));
            draw_figure(take.frame(phase).place(), take.frame(phase).direction(), colour);
        }
        draw_figure(self.player, self.frame.direction(), WHITE);
        for bullet in &self.bullets {
            draw_circle(bullet.at.x, bullet.at.y, 3.0, YELLOW);
        }

        set_default_camera();
        draw_text(format!("{} down since you were last hit", self.score), 16.0, 30.0, 32.0, WHITE);
        let line = if self.recorder.is_on() { "Recording. F2 ends it." } else { &self.message };
        draw_text(line, 16.0, 60.0, 32.0, WHITE);
    }
}

fn draw_figure(at: Vec2, facing: Vec2, colour: Color) {
    let tip = at + facing * 2.0 * RADIUS;
    draw_circle(at.x, at.y, RADIUS, colour);
    draw_line(at.x, at.y, tip.x, tip.y, 4.0, colour);
}

#[macroquad::main("Tiny")]
async fn main() {
    let window = || vec2(screen_width(), screen_height());
    let mut rig = Rig { view: camera::view_size(window()), room: ROOM.size(), lean: 96.0, easing: 25.0, clamp: true };
    let camera = Camera::snapped(&rig, ROOM.center(), Vec2::ZERO);
    let message = "WASD walks, the mouse shoots, F2 records a ghost.".into();
    let mut game = Game { player: ROOM.center(), camera, message, ..Game::default() };
    match load() {
        Ok(take) => game.ghost = take,
        Err(error) => game.message = format!("{FILE}: {error}"),
    }

    let mut unspent_seconds = 0.0;
    let mut f2_is_waiting = false;
    loop {
        rig.view = camera::view_size(window());
        let cursor = camera::from_centre(mouse_position().into(), window());
        // A frame may run no tick, or three. So the press waits for one tick to take it.
        f2_is_waiting |= is_key_pressed(KeyCode::F2);
        unspent_seconds += get_frame_time().clamp(0.0, 0.1);
        while unspent_seconds >= TICK {
            unspent_seconds -= TICK;
            game.tick(&rig, cursor, std::mem::take(&mut f2_is_waiting));
        }
        game.draw(&rig);
        next_frame().await;
    }
}
