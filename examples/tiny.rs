//! All four techniques in one small game: `cargo run --example tiny`. Stay alive for two minutes.
//!
//! WASD walks, and the mouse aims and fires. F2 records a ghost that shoots for you. R shows the replay.

// In your own project, put the four files beside `main.rs`, and leave out the `#[path]` lines.
#![allow(dead_code, reason = "this uses only part of each technique's file")]
#[path = "../src/camera.rs"]
mod camera;
#[path = "../src/ghost.rs"]
mod ghost;
#[path = "../src/replay.rs"]
mod replay;
#[path = "../src/states.rs"]
mod states;

use Cue::*;
use State::*;
use camera::{Camera, Rig};
use ghost::{Recorder, Take};
use macroquad::prelude::*;
use replay::{Simulation, Tape, checksum_of};
use states::{Mind, Table, states, table};

/// The game moves in steps of this many seconds. Speeds are in pixels a tick.
const TICK: f32 = 1.0 / 60.0;
const TICKS_TO_WIN: u32 = 120 * 60;
const FULL_HEALTH: u32 = 5;
/// After a hit, the player can't be hurt for this long.
const SAFE_TICKS: u32 = 70;
/// The size of every body.
const RADIUS: f32 = 12.0;
const ROOM: Vec2 = vec2(960.0, 720.0);
const WALLS: [Rect; 4] = [
    Rect::new(240.0, 192.0, 96.0, 48.0),
    Rect::new(672.0, 192.0, 48.0, 96.0),
    Rect::new(240.0, 432.0, 48.0, 96.0),
    Rect::new(624.0, 480.0, 96.0, 48.0),
];

// 1. Enemies: a table for each kind. The state picks the function, the sprite and the line.

states! {
    enum State { Appear, Chase, Windup, Attack, Rest }
}

#[derive(Clone, Copy, PartialEq)]
enum Cue {
    InReach,
    Done,
}

type StateFn = fn(&mut Enemy, Vec2, &mut Vec<Bullet>) -> Option<Cue>;

struct Kind {
    table: Table<State, Cue, StateFn>,
    speed: f32,
    reach: f32,
    colour: Color,
}

const BITER: Kind = Kind {
    table: table! {
        Appear: wait, [Done => Chase];
        Chase: chase, [InReach => Windup];
        Windup: wait, [Done => Attack];
        Attack: leap, [Done => Rest];
        Rest: wait, [Done => Chase];
    },
    speed: 1.7,
    reach: 90.0,
    colour: PINK,
};

const SPITTER: Kind = Kind {
    table: table! {
        Appear: wait, [Done => Chase];
        Chase: chase, [InReach => Windup];
        Windup: wait, [Done => Attack];
        Attack: spit, [Done => Chase];
    },
    speed: 1.0,
    reach: 210.0,
    colour: ORANGE,
};

const LINES: [&str; State::ALL.len()] = ["", "Lunch!", "Hold still...", "RAAH!", "Phew."];

#[derive(Clone)]
struct Enemy {
    kind: &'static Kind,
    mind: Mind<State>,
    at: Vec2,
    was: Vec2,
    facing: Vec2,
    health: u32,
    is_talkative: bool,
}

fn wait(enemy: &mut Enemy, _: Vec2, _: &mut Vec<Bullet>) -> Option<Cue> {
    if enemy.mind.timer() >= 32 { Some(Done) } else { None }
}

fn chase(enemy: &mut Enemy, player: Vec2, _: &mut Vec<Bullet>) -> Option<Cue> {
    enemy.facing = (player - enemy.at).normalize_or(Vec2::X);
    let mut step = enemy.facing;
    // With a wall in the way, it also steps sideways, away from the wall's middle.
    let ahead = [8.0, 40.0, 80.0].map(|pixels| enemy.at.move_towards(player, pixels));
    if let Some(wall) = WALLS.iter().find(|wall| ahead.iter().any(|&at| overlap(wall, at).min_element() > 0.5)) {
        let side = (enemy.at - wall.center()).reject_from(enemy.facing).normalize_or(enemy.facing.perp());
        step = side * 0.9 + enemy.facing * 0.4;
    } else if enemy.at.distance(player) < enemy.kind.reach {
        return Some(InReach);
    }
    enemy.at += step * enemy.kind.speed;
    None
}

fn leap(enemy: &mut Enemy, _: Vec2, _: &mut Vec<Bullet>) -> Option<Cue> {
    enemy.at += enemy.facing * 7.0;
    if enemy.mind.timer() >= 20 { Some(Done) } else { None }
}

fn spit(enemy: &mut Enemy, player: Vec2, bullets: &mut Vec<Bullet>) -> Option<Cue> {
    if enemy.mind.timer() == 1 {
        bullets.push(Bullet { at: enemy.at, velocity: enemy.facing * 4.0, is_ours: false });
    }
    wait(enemy, player, bullets)
}

// 2. The ghost: one frame of the player for each tick.

const GHOST_TICKS: usize = 6 * 60;
const FADE_TICKS: u16 = 45;

#[derive(Clone, Copy, Default)]
struct Frame {
    at: [i16; 2],
    aim: [i16; 2],
    fires: bool,
}

fn rounded(point: Vec2) -> [i16; 2] {
    [point.x.round() as i16, point.y.round() as i16]
}

fn point([x, y]: [i16; 2]) -> Vec2 {
    vec2(x.into(), y.into())
}

// 3. The world. It sees nothing but its start and one `Input` a tick, so the input is enough for a replay.

#[derive(Clone, Copy, Default, PartialEq)]
struct Input {
    walk: [i16; 2],
    /// From the player.
    aim: [i16; 2],
    fire: bool,
    record: bool,
}

#[derive(Clone)]
struct Bullet {
    at: Vec2,
    velocity: Vec2,
    is_ours: bool,
}

#[derive(Clone, Default)]
struct World {
    ticks: u32,
    random: u32,
    player: Vec2,
    player_was: Vec2,
    frame: Frame,
    health: u32,
    safe_ticks: u32,
    reload_ticks: u32,
    spawn_ticks: u32,
    kills: u32,
    enemies: Vec<Enemy>,
    bullets: Vec<Bullet>,
    hearts: Vec<Vec2>,
    /// Where an enemy died, and on which tick.
    bursts: Vec<(Vec2, u32)>,
    recorder: Recorder<Frame>,
    ghost: Option<Take<Frame>>,
}

impl World {
    fn new(seed: u32, ghost: Option<Take<Frame>>) -> World {
        let player = ROOM / 2.0;
        World { random: seed, player, player_was: player, health: FULL_HEALTH, ghost, ..World::default() }
    }

    fn is_over(&self) -> bool {
        self.health == 0 || self.ticks >= TICKS_TO_WIN
    }

    fn tick(&mut self, input: Input) {
        self.move_player(input);
        self.run_ghost(input.record);
        self.spawn();
        self.move_enemies();
        self.move_bullets();
        self.remove_the_dead();
        self.ticks += 1;
    }

    fn move_player(&mut self, input: Input) {
        self.player_was = self.player;
        self.player = outside_walls(self.player + point(input.walk).normalize_or_zero() * 3.0);
        self.safe_ticks = self.safe_ticks.saturating_sub(1);
        self.reload_ticks = self.reload_ticks.saturating_sub(1);
        self.frame = Frame { at: rounded(self.player), aim: input.aim, fires: input.fire && self.reload_ticks == 0 };
        if self.frame.fires {
            self.reload_ticks = 11;
            self.shoot(self.frame);
        }
        if let Some(index) = self.hearts.iter().position(|heart| heart.distance(self.player) < 2.0 * RADIUS) {
            self.hearts.remove(index);
            self.health = FULL_HEALTH.min(self.health + 1);
        }
    }

    /// The player and the ghost both shoot from a frame, so their shots go the same way.
    fn shoot(&mut self, frame: Frame) {
        let velocity = point(frame.aim).normalize_or(Vec2::X) * 9.0;
        self.bullets.push(Bullet { at: point(frame.at), velocity, is_ours: true });
    }

    fn run_ghost(&mut self, pressed_record: bool) {
        let is_full = self.recorder.frames().len() >= GHOST_TICKS;
        if let Some(take) = self.recorder.tick(self.frame, pressed_record || is_full, self.ticks) {
            self.ghost = Some(take);
        }
        let Some(take) = &self.ghost else { return };
        let phase = take.phase(self.ticks, FADE_TICKS);
        if take.frame(phase).fires && !take.is_fading(phase) {
            self.shoot(take.frame(phase));
        }
    }

    /// Enemies come in larger and larger packs, but never right beside the player.
    fn spawn(&mut self) {
        self.spawn_ticks = self.spawn_ticks.saturating_sub(1);
        let at = outside_walls(vec2(self.random(), self.random()) * ROOM);
        if self.spawn_ticks > 0 || at.distance(self.player) < 240.0 {
            return;
        }
        self.spawn_ticks = 160;
        for number in 0..2 + self.ticks / 1100 {
            let kind = if self.ticks > 600 && self.random() < 0.2 { &SPITTER } else { &BITER };
            let mind = Mind::new(&kind.table, Appear);
            let at = at + vec2(self.random(), self.random());
            self.enemies.push(Enemy { kind, mind, at, was: at, facing: Vec2::X, health: 2, is_talkative: number == 0 });
        }
    }

    /// From 0 to 1. The world has its own random numbers: the global ones would differ in a replay.
    fn random(&mut self) -> f32 {
        self.random = self.random.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
        (self.random >> 16) as f32 / 65_536.0
    }

    fn move_enemies(&mut self) {
        let places: Vec<Vec2> = self.enemies.iter().map(|enemy| enemy.at).collect();
        for enemy in &mut self.enemies {
            enemy.was = enemy.at;
            enemy.mind.tick();
            let run = enemy.kind.table[enemy.mind.state()].run;
            if let Some(cue) = run(enemy, self.player, &mut self.bullets) {
                enemy.mind.follow(&enemy.kind.table, cue);
            }
            // Neighbours push each other apart, so that they don't stack.
            for &other in &places {
                let depth = 2.4 * RADIUS - enemy.was.distance(other);
                enemy.at += (enemy.was - other).normalize_or_zero() * depth.max(0.0) / 2.0;
            }
            enemy.at = outside_walls(enemy.at);
        }
        let bites = |enemy: &Enemy| enemy.mind.state() == Attack && enemy.at.distance(self.player) < 1.7 * RADIUS;
        if self.enemies.iter().any(bites) {
            self.hurt_player();
        }
    }

    fn move_bullets(&mut self) {
        for mut bullet in std::mem::take(&mut self.bullets) {
            bullet.at += bullet.velocity;
            let is_in_room = Rect::new(0.0, 0.0, ROOM.x, ROOM.y).contains(bullet.at);
            let is_hit = |enemy: &&mut Enemy| enemy.health > 0 && enemy.at.distance(bullet.at) < 1.5 * RADIUS;
            if bullet.is_ours
                && let Some(enemy) = self.enemies.iter_mut().find(is_hit)
            {
                enemy.health -= 1;
                enemy.at = outside_walls(enemy.at + bullet.velocity);
            } else if !bullet.is_ours && bullet.at.distance(self.player) < RADIUS {
                self.hurt_player();
            } else if is_in_room && !WALLS.iter().any(|wall| wall.contains(bullet.at)) {
                self.bullets.push(bullet);
            }
        }
    }

    fn hurt_player(&mut self) {
        if self.safe_ticks == 0 {
            self.health -= 1;
            self.safe_ticks = SAFE_TICKS;
        }
    }

    fn remove_the_dead(&mut self) {
        for enemy in self.enemies.iter().filter(|enemy| enemy.health == 0) {
            self.kills += 1;
            self.bursts.push((enemy.at, self.ticks));
            if self.kills.is_multiple_of(12) {
                self.hearts.push(enemy.at);
            }
        }
        self.enemies.retain(|enemy| enemy.health > 0);
        self.bursts.retain(|&(_, tick)| self.ticks - tick < 20);
    }
}

/// How far a body is inside a wall, on each axis. It touches the wall only if both are above zero.
fn overlap(wall: &Rect, body: Vec2) -> Vec2 {
    wall.size() / 2.0 + RADIUS - (body - wall.center()).abs()
}

/// The nearest place where a body fits.
fn outside_walls(mut at: Vec2) -> Vec2 {
    for wall in &WALLS {
        let depth = overlap(wall, at);
        if depth.min_element() > 0.0 {
            let push = if depth.x < depth.y { vec2(depth.x, 0.0) } else { vec2(0.0, depth.y) };
            at += push * (at - wall.center()).signum();
        }
    }
    at.clamp(Vec2::splat(RADIUS), ROOM - RADIUS)
}

// 4. The replay: the first world, and a tape of the input.

impl Simulation for World {
    fn ticks(&self) -> u32 {
        self.ticks
    }

    /// It leaves out the bullets and the ghost, to stay short. A fault in those is found late, when it reaches one of
    /// these numbers. A larger game should add them all.
    fn checksum(&self) -> u64 {
        let mut numbers = vec![self.random, self.health, self.kills, self.player.x.to_bits(), self.player.y.to_bits()];
        for enemy in &self.enemies {
            numbers.extend([enemy.at.x.to_bits(), enemy.at.y.to_bits(), enemy.mind.state() as u32]);
        }
        checksum_of(&numbers)
    }
}

struct Playback {
    world: World,
    tape: Tape<Input>,
    first_bad_tick: Option<u32>,
}

impl Playback {
    /// Returns false at the end of the tape.
    fn tick(&mut self) -> bool {
        if self.world.ticks == self.tape.ticks {
            return false;
        }
        self.world.tick(self.tape.input_at(self.world.ticks));
        self.first_bad_tick = self.first_bad_tick.or(self.tape.bad_tick(&self.world));
        true
    }

    fn status(&self) -> String {
        match self.first_bad_tick {
            Some(tick) => format!("Out of sync at tick {tick}"),
            None if self.world.ticks < self.tape.ticks => "Replay".into(),
            None => "The replay matched your run.".into(),
        }
    }
}

// 5. The loop: read the devices, run the ticks, move the camera, draw.

/// The height of the row of buttons.
const BAR: f32 = 52.0;

#[macroquad::main("Tiny")]
async fn main() {
    // Without this, letters lose strokes in a small window.
    get_default_font().set_filter(FilterMode::Linear);
    let mut ghost = None;
    loop {
        let seed = miniquad::date::now() as u32;
        ghost = play(World::new(seed, ghost)).await;
    }
}

/// One game, until the player restarts. Returns the ghost, to bring into the next game.
async fn play(start: World) -> Option<Take<Frame>> {
    let mut world = start.clone();
    let mut tape = Tape::default();
    let mut playback: Option<Playback> = None;
    // The view may go a little below the room, so that the buttons never hide the player.
    let room = ROOM + vec2(0.0, BAR);
    let mut rig = Rig { view: vec2(640.0, 480.0), room, lean: 96.0, easing: 25.0, clamp: true };
    let mut camera = Camera::snapped(&rig, world.player, Vec2::ZERO);
    let mut input = Input::default();
    let mut uses_keys = false;
    let mut is_moving = false;
    let mut unspent_seconds = 0.0;

    loop {
        let window = vec2(screen_width(), screen_height());
        rig.view = camera::view_size(window);
        let cursor = camera::from_centre(mouse_position().into(), window);
        let is_held = is_mouse_button_down(MouseButton::Left) && cursor.y < rig.view.y / 2.0 - BAR;
        uses_keys |= walk_keys() != Vec2::ZERO;

        unspent_seconds += get_frame_time().clamp(0.0, 0.1);
        while unspent_seconds >= TICK {
            unspent_seconds -= TICK;
            let has_begun = world.ticks > 0 || uses_keys || is_held || input.record;
            is_moving = has_begun && !world.is_over();
            if let Some(playback) = &mut playback {
                is_moving = playback.tick();
            } else if is_moving {
                read_input(&mut input, &world, camera.centre + cursor - world.player, is_held, uses_keys);
                tape.record(input);
                world.tick(input);
                tape.record_checksum(&world);
            }
            input.record = false;

            let shown = playback.as_ref().map_or(&world, |playback| &playback.world);
            let follows_mouse = playback.is_none() && (uses_keys || is_held);
            camera.tick(&rig, shown.player, if follows_mouse { cursor } else { Vec2::ZERO });
            if is_moving && shown.safe_ticks == SAFE_TICKS {
                camera.shake(10.0);
            }
        }

        // A world that has stopped is drawn where it is, not between two ticks.
        let blend = unspent_seconds / TICK;
        let shown = playback.as_ref().map_or(&world, |playback| &playback.world);
        set_camera(&Camera2D { target: camera.shaken(blend), zoom: 2.0 / rig.view, ..Camera2D::default() });
        draw_room();
        draw_bodies(shown, if is_moving { blend } else { 1.0 });

        set_camera(&Camera2D { target: rig.view / 2.0, zoom: 2.0 / rig.view, ..Camera2D::default() });
        let message = match &playback {
            Some(playback) => playback.status(),
            None => advice(&world, uses_keys).into(),
        };
        draw_hud(shown, &message, rig.view);
        let mouse = cursor + rig.view / 2.0;
        let area = |place: f32| Rect::new(place * rig.view.x / 3.0, rig.view.y - BAR, rig.view.x / 3.0, BAR);
        let (label, colour) = if world.recorder.is_on() { ("Stop (F2)", MAROON) } else { ("Ghost (F2)", BUTTON) };
        // The press is kept until a tick uses it: the next frame may run no tick, or three.
        input.record |= button(label, KeyCode::F2, area(0.0), colour, mouse);
        if button(if playback.is_some() { "Back (R)" } else { "Replay (R)" }, KeyCode::R, area(1.0), BUTTON, mouse) {
            playback = match playback {
                Some(_) => None,
                None => Some(Playback { world: start.clone(), tape: tape.finished(&world), first_bad_tick: None }),
            };
        }
        let wants_new_game = button("New game (N)", KeyCode::N, area(2.0), BUTTON, mouse);
        next_frame().await;
        if wants_new_game {
            return world.ghost;
        }
    }
}

/// Without keys, the player walks to the mouse or finger, and aims at the nearest enemy.
fn read_input(input: &mut Input, world: &World, to_mouse: Vec2, is_held: bool, uses_keys: bool) {
    if uses_keys {
        *input = Input { walk: rounded(walk_keys()), aim: rounded(to_mouse), fire: is_held, record: input.record };
        return;
    }
    input.walk = if is_held && to_mouse.length() > RADIUS { rounded(to_mouse) } else { [0, 0] };
    input.fire = false;
    let mut nearest = 200.0;
    for enemy in &world.enemies {
        if enemy.at.distance(world.player) < nearest {
            nearest = enemy.at.distance(world.player);
            input.aim = rounded(enemy.at - world.player);
            input.fire = true;
        }
    }
}

/// The direction of WASD or the arrows.
fn walk_keys() -> Vec2 {
    let held = |letter, arrow| f32::from(is_key_down(letter) || is_key_down(arrow));
    let across = held(KeyCode::D, KeyCode::Right) - held(KeyCode::A, KeyCode::Left);
    let down = held(KeyCode::S, KeyCode::Down) - held(KeyCode::W, KeyCode::Up);
    vec2(across, down).normalize_or_zero()
}

fn advice(world: &World, uses_keys: bool) -> &'static str {
    match world.ticks {
        _ if world.health == 0 => "You died. See the replay, or try again.",
        TICKS_TO_WIN => "You made it! See the replay.",
        _ if world.recorder.is_on() => "Recording: walk and shoot.",
        0 => "Stay alive! Hold, or WASD, to start.",
        1..300 if uses_keys => "Aim with the mouse. Hold to fire.",
        1..300 => "Hold to walk. The gun aims by itself.",
        600..900 if world.ghost.is_none() => "Record a ghost. It will shoot for you.",
        _ => "",
    }
}

// 6. Drawing. It reads the world, and never changes it.

const BUTTON: Color = Color::new(0.32, 0.29, 0.55, 0.7);
const DARK: Color = Color::from_hex(0x16132b);
const GHOST: Color = Color::from_hex(0x2fd3bb);
const HERO: usize = State::ALL.len();
const HEART: usize = HERO + 1;
const SPRITES: [&str; 8] = [
    // Appear Chase    Windup   Attack   Rest     Hero     Heart
    "........ #......# ........ #..##..# ........ ..####.. ........",
    "...##... .######. ........ .######. ........ .######. .##..##.",
    "........ #oo##oo# #......# ##o##o## ........ .##----. #o######",
    ".#.oo.#. #o-##o-# ##....## ######## .o....o. .##-o-o. ########",
    ".#.oo.#. ######## ######## #o-oo-o# ..####.. .######. ########",
    "........ ##----## #oo##oo# #------# .######. ######## .######.",
    "...##... .######. ######## #o-oo-o# #-####-# .######. ..####..",
    "........ #......# ##oooo## .######. ###--### .##..##. ...##...",
];

fn draw_sprite(number: usize, middle: Vec2, faces_left: bool, body: Color) {
    let side = if faces_left { -1.0 } else { 1.0 };
    for (y, row) in SPRITES.iter().enumerate() {
        for (x, letter) in row[number * 9..][..8].chars().enumerate() {
            let colour = match letter {
                '#' => body,
                'o' => WHITE,
                '-' => DARK,
                _ => continue,
            };
            let at = middle + vec2((x as f32 - 3.5) * side, y as f32 - 3.5) * 3.0;
            draw_rectangle(at.x - 1.5, at.y - 1.5, 3.0, 3.0, colour.with_alpha(body.a));
        }
    }
}

fn draw_room() {
    clear_background(DARK);
    for row in 0..ROOM.y as u32 / 48 {
        for column in 0..ROOM.x as u32 / 48 {
            let colour = Color::from_hex([0x2c2852, 0x2f2b58, 0x29254d][(row * row + column * 5) as usize % 3]);
            draw_rectangle(column as f32 * 48.0, row as f32 * 48.0, 46.0, 46.0, colour);
        }
    }
    draw_rectangle_lines(0.0, 0.0, ROOM.x, ROOM.y, 8.0, Color::from_hex(0x7d75c4));
    for wall in WALLS {
        draw_rectangle(wall.x, wall.y, wall.w, wall.h, Color::from_hex(0x4a4388));
        draw_rectangle(wall.x, wall.y, wall.w, wall.h - 12.0, Color::from_hex(0x7d75c4));
    }
}

/// Draws each body `blend` of the way from its last place to its present one, so that any screen is smooth.
fn draw_bodies(world: &World, blend: f32) {
    for frame in world.recorder.frames().iter().step_by(5) {
        draw_circle(frame.at[0].into(), frame.at[1].into(), 2.0, GHOST);
    }
    for &heart in &world.hearts {
        draw_sprite(HEART, heart, false, RED);
    }
    for &(middle, tick) in &world.bursts {
        let age = (world.ticks - tick) as f32 + blend;
        for spark in 0..9 {
            let at = middle + Vec2::from_angle(spark as f32 * 0.7 + tick as f32) * (4.0 + age * 1.8);
            draw_poly(at.x, at.y, 4, 5.0 - age / 4.5, 0.0, YELLOW);
        }
    }
    if let Some(take) = &world.ghost {
        let phase = take.phase(world.ticks.saturating_sub(1), FADE_TICKS);
        let at = point(take.frame(phase.saturating_sub(1)).at).lerp(point(take.frame(phase).at), blend);
        draw_hero(at, take.frame(phase), GHOST.with_alpha(take.opacity(phase, FADE_TICKS)));
    }
    for enemy in &world.enemies {
        let at = enemy.was.lerp(enemy.at, blend);
        if enemy.mind.state() == Windup {
            let end = at + enemy.facing * 70.0;
            draw_line(at.x, at.y, end.x, end.y, 6.0, RED.with_alpha(0.4));
        }
        let colour = enemy.kind.colour.with_alpha(if enemy.health > 1 { 1.0 } else { 0.6 });
        draw_sprite(enemy.mind.state() as usize, at, enemy.facing.x < 0.0, colour);
    }
    let is_hurt = world.safe_ticks % 10 > 4 || world.health == 0;
    draw_hero(world.player_was.lerp(world.player, blend), world.frame, if is_hurt { RED } else { WHITE });
    for bullet in &world.bullets {
        let at = bullet.at - bullet.velocity * (1.0 - blend);
        let (radius, colour) = if bullet.is_ours { (3.5, YELLOW) } else { (6.0, ORANGE) };
        draw_circle(at.x, at.y, radius, colour);
    }
    for enemy in world.enemies.iter().filter(|enemy| enemy.is_talkative && enemy.mind.timer() < 150) {
        text(LINES[enemy.mind.state() as usize], enemy.was.lerp(enemy.at, blend) - vec2(0.0, 26.0), LIGHTGRAY);
    }
}

/// One function draws both the player and the ghost.
fn draw_hero(at: Vec2, frame: Frame, colour: Color) {
    let muzzle = at + point(frame.aim).normalize_or(Vec2::X) * 22.0;
    draw_line(at.x, at.y + 4.0, muzzle.x, muzzle.y + 4.0, 5.0, LIGHTGRAY.with_alpha(colour.a));
    draw_sprite(HERO, at, frame.aim[0] < 0, colour);
}

fn draw_hud(world: &World, message: &str, view: Vec2) {
    for heart in 0..FULL_HEALTH {
        draw_sprite(
            HEART,
            vec2(24.0 + 30.0 * heart as f32, 24.0),
            false,
            if heart < world.health { RED } else { DARK },
        );
    }
    let seconds_left = (TICKS_TO_WIN - world.ticks).div_ceil(60);
    text(&format!("{}:{:02}", seconds_left / 60, seconds_left % 60), vec2(view.x / 2.0, 24.0), WHITE);
    text(&format!("Kills {}", world.kills), vec2(view.x - 64.0, 24.0), GOLD);
    if !message.is_empty() {
        draw_rectangle(0.0, 48.0, view.x, 36.0, DARK.with_alpha(0.7));
        text(message, vec2(view.x / 2.0, 66.0), WHITE);
    }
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
