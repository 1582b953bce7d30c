//! Every run is recorded. R saves it and plays it back, and the timeline scrubs it: `cargo run --example replay`.

// In your own project, put `replay.rs` beside `main.rs`, and leave out the `#[path]` line.
#[allow(dead_code, reason = "this uses only part of it")]
#[path = "../src/replay.rs"]
mod replay;

use std::{error::Error, fs, path::Path};

use macroquad::prelude::*;
use nanoserde::{DeJson, SerJson};
use replay::{CHECK_EVERY, Simulation, Snapshots, Tape, checksum_of};

/// The game moves in steps of this many seconds, whatever the screen's rate.
const TICK: f32 = 1.0 / 60.0;
/// The longest run: one minute.
const MAX_TICKS: u32 = 3600;
const FILE: &str = "example-replay.json";
const STAGE: Vec2 = vec2(640.0, 480.0);
const FLOOR: Rect = Rect { x: 0.0, y: 70.0, w: 640.0, h: 300.0 };
const TIMELINE: Rect = Rect { x: 20.0, y: 372.0, w: 600.0, h: 46.0 };
const BUTTON: Color = Color::from_hex(0x514a8c);
const DARK: Color = Color::from_hex(0x16132b);

// 1. The game: collect coins, while balls knock you about. It sees nothing but its seed and its input.

/// All that the player does on one tick. In whole numbers, so that what is played is exactly what is saved.
#[derive(Clone, Copy, Default, PartialEq, SerJson, DeJson)]
struct Input {
    x: i8,
    y: i8,
}

#[derive(Clone, Default)]
struct World {
    ticks: u32,
    /// The world has its own random numbers, so that a snapshot holds them too.
    random: u32,
    player: Vec2,
    velocity: Vec2,
    coin: Vec2,
    score: u32,
    balls: Vec<Vec2>,
    mistake: bool,
}

impl World {
    fn new(seed: u32) -> World {
        World { random: seed, player: FLOOR.center(), coin: vec2(480.0, 150.0), ..World::default() }
    }

    fn tick(&mut self, input: Input) {
        if self.ticks.is_multiple_of(30) {
            let height = self.random_place().y;
            self.balls.push(vec2(FLOOR.right(), height));
        }
        self.velocity = self.velocity * 0.85 + vec2(input.x.into(), input.y.into()).normalize_or_zero() * 0.6;
        for ball in &mut self.balls {
            ball.x -= 3.0;
            if ball.distance(self.player) < 32.0 {
                self.velocity = (self.player - *ball).normalize_or_zero() * 9.0;
            }
        }
        self.balls.retain(|ball| ball.x > FLOOR.left());
        self.player = (self.player + self.velocity).clamp(FLOOR.point() + 14.0, FLOOR.point() + FLOOR.size() - 14.0);
        if self.player.distance(self.coin) < 26.0 {
            self.score += 1;
            self.coin = self.random_place();
        }
        self.ticks += 1;
    }

    fn random_place(&mut self) -> Vec2 {
        let share = vec2(self.random(), self.random());
        FLOOR.point() + 20.0 + share * (FLOOR.size() - 40.0)
    }

    /// From 0 to 1.
    fn random(&mut self) -> f32 {
        // THE MISTAKE: the global generator is not part of the world, so a replay gets other numbers from it.
        if self.mistake {
            return rand::gen_range(0.0, 1.0);
        }
        self.random = self.random.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
        (self.random >> 16) as f32 / 65_536.0
    }
}

impl Simulation for World {
    fn ticks(&self) -> u32 {
        self.ticks
    }

    fn checksum(&self) -> u64 {
        let mut numbers = vec![self.random, self.score];
        for point in [self.player, self.velocity, self.coin].iter().chain(&self.balls) {
            numbers.extend([point.x.to_bits(), point.y.to_bits()]);
        }
        checksum_of(&numbers)
    }
}

// 2. Watching: a new world, with the tape as its controller.

struct Viewer {
    tape: Tape<Input>,
    world: World,
    snapshots: Snapshots<World>,
    first_bad_tick: Option<u32>,
}

impl Viewer {
    fn new(seed: u32, tape: &Tape<Input>, mistake: bool) -> Viewer {
        let world = World { mistake, ..World::new(seed) };
        Viewer { tape: tape.clone(), snapshots: Snapshots::new(&world), world, first_bad_tick: None }
    }

    /// This both plays and seeks. To play, go to the next tick.
    fn go_to(&mut self, goal: u32) {
        self.snapshots.jump_toward(goal, &mut self.world);
        while self.world.ticks < goal.min(self.tape.ticks) {
            self.world.tick(self.tape.input_at(self.world.ticks));
            self.first_bad_tick = self.first_bad_tick.or(self.tape.bad_tick(&self.world));
            self.snapshots.keep(&self.world);
        }
    }
}

// 3. Saving: the seed and the tape. The file holds no position and no score.

#[derive(SerJson, DeJson)]
struct ReplayFile {
    seed: u32,
    ticks: u32,
    changes: Vec<(u32, Input)>,
    checksums: Vec<u64>,
}

fn save(seed: u32, tape: Tape<Input>) -> std::io::Result<()> {
    let file = ReplayFile { seed, ticks: tape.ticks, changes: tape.changes, checksums: tape.checksums };
    // Through a second file, so that a crash can't leave half a replay.
    let draft = format!("{FILE}.tmp");
    fs::write(&draft, file.serialize_json())?;
    fs::rename(draft, FILE)
}

fn load() -> Result<(u32, Tape<Input>), Box<dyn Error>> {
    let file = ReplayFile::deserialize_json(&fs::read_to_string(FILE)?)?;
    let tape = Tape { ticks: file.ticks, changes: file.changes, checksums: file.checksums };
    if tape.ticks > MAX_TICKS || !tape.is_whole() {
        return Err("its length, changes and checksums don't fit together".into());
    }
    Ok((file.seed, tape))
}

// 4. The two screens.

#[macroquad::main("Replay")]
async fn main() {
    // Without this, letters lose strokes in a small window.
    get_default_font().set_filter(FilterMode::Linear);
    let mut mistake = false;
    let mut advice = "Hold, or WASD, to walk. Get some coins, then Watch.";
    if Path::new(FILE).exists() {
        match load() {
            Ok((seed, tape)) => watch(seed, &tape, &format!("Loaded from {FILE}"), &mut mistake).await,
            Err(error) => {
                error!("Can't read {}: {}", FILE, error);
                advice = "Can't read the saved replay. Play a new run.";
            }
        }
    }
    loop {
        let seed = miniquad::date::now() as u32;
        let tape = play(seed, advice, &mut mistake).await;
        let message = match save(seed, tape.clone()) {
            Ok(()) => format!("Saved in {FILE}"),
            Err(error) => format!("Can't save here: {}.", error.kind()),
        };
        watch(seed, &tape, &message, &mut mistake).await;
    }
}

/// Records a run, until the player wants to watch it.
async fn play(seed: u32, advice: &str, mistake: &mut bool) -> Tape<Input> {
    let mut world = World::new(seed);
    let mut tape = Tape::default();
    let mut unspent_seconds = 0.0;
    loop {
        // The devices are read here, outside the tick.
        let mouse = fit_stage();
        let mut walk = walk_keys();
        if is_mouse_button_down(MouseButton::Left) && FLOOR.contains(mouse) {
            walk = (mouse - world.player).normalize_or_zero();
        }
        let input = Input { x: (walk.x * 4.0).round() as i8, y: (walk.y * 4.0).round() as i8 };

        unspent_seconds += get_frame_time().clamp(0.0, 0.1);
        while unspent_seconds >= TICK && world.ticks < MAX_TICKS {
            unspent_seconds -= TICK;
            tape.record(input);
            world.tick(input);
            tape.record_checksum(&world);
        }

        draw_world(&world);
        draw_timeline(&tape, tape.ticks, None);
        text(advice, vec2(320.0, 20.0), WHITE);
        let (changes, checksums) = (tape.changes.len(), tape.checksums.len());
        let status = format!("Recording. Changes of input: {changes}. Checksums: {checksums}.");
        text(if world.ticks < MAX_TICKS { &status } else { "The minute is over." }, vec2(320.0, 50.0), PINK);
        // The mistake only shows in a replay, so switching it also starts one.
        let switched = mistake_button(mistake, Rect::new(0.0, 420.0, 200.0, 60.0), mouse);
        let wants_to_watch = button("Watch (R)", KeyCode::R, Rect::new(200.0, 420.0, 220.0, 60.0), BUTTON, mouse);
        next_frame().await;
        if switched || wants_to_watch {
            return tape.finished(&world);
        }
    }
}

/// Plays a replay again and again, until the player wants a new run.
async fn watch(seed: u32, tape: &Tape<Input>, message: &str, mistake: &mut bool) {
    let mut viewer = Viewer::new(seed, tape, *mistake);
    // A second viewer, which never has the mistake, shows what should have happened.
    let mut original = Viewer::new(seed, tape, false);
    let mut position = 0.0;
    let mut is_paused = false;
    loop {
        let mouse = fit_stage();
        // A quick tap can be over within one frame, and is then only "pressed".
        let is_held = is_mouse_button_down(MouseButton::Left) || is_mouse_button_pressed(MouseButton::Left);
        if is_held && (TIMELINE.top()..TIMELINE.bottom()).contains(&mouse.y) {
            position = ((mouse.x - TIMELINE.x) / TIMELINE.w).clamp(0.0, 1.0) * tape.ticks as f32;
        } else if !is_paused {
            // It rests for a second at the end.
            position = (position + get_frame_time().clamp(0.0, 0.1) / TICK) % (tape.ticks + 60) as f32;
        }
        viewer.go_to(position as u32);

        draw_world(&viewer.world);
        if *mistake {
            original.go_to(position as u32);
            draw_outlines(&original.world);
        }
        draw_timeline(tape, viewer.world.ticks, viewer.first_bad_tick);
        text(if *mistake { "The rings show what was recorded." } else { message }, vec2(320.0, 20.0), WHITE);
        let (status, colour) = match viewer.first_bad_tick {
            Some(tick) => (format!("OUT OF SYNC at tick {tick}"), RED),
            None => (format!("Tick {} of {}, in sync. Drag the timeline.", viewer.world.ticks, tape.ticks), GREEN),
        };
        text(&status, vec2(320.0, 50.0), colour);

        if mistake_button(mistake, Rect::new(0.0, 420.0, 200.0, 60.0), mouse) {
            viewer = Viewer::new(seed, tape, *mistake);
            position = 0.0;
            is_paused = false;
        }
        let wants_to_play = button("New run (R)", KeyCode::R, Rect::new(200.0, 420.0, 220.0, 60.0), BUTTON, mouse);
        let label = if is_paused { "Play (Space)" } else { "Pause (Space)" };
        if button(label, KeyCode::Space, Rect::new(420.0, 420.0, 220.0, 60.0), BUTTON, mouse) {
            is_paused = !is_paused;
        }
        next_frame().await;
        if wants_to_play {
            return;
        }
    }
}

fn draw_world(world: &World) {
    clear_background(DARK);
    draw_rectangle(FLOOR.x, FLOOR.y, FLOOR.w, FLOOR.h, Color::from_hex(0x2c2852));
    text(&format!("Coins: {}", world.score), FLOOR.point() + vec2(64.0, 18.0), GOLD);
    draw_poly(world.coin.x, world.coin.y, 6, 12.0, 30.0, GOLD);
    for ball in &world.balls {
        draw_circle(ball.x, ball.y, 18.0, PURPLE);
    }
    draw_circle(world.player.x, world.player.y, 14.0, WHITE);
}

fn draw_outlines(world: &World) {
    draw_circle_lines(world.coin.x, world.coin.y, 12.0, 2.0, GOLD);
    for ball in &world.balls {
        draw_circle_lines(ball.x, ball.y, 18.0, 2.0, PURPLE);
    }
    draw_circle_lines(world.player.x, world.player.y, 14.0, 2.0, WHITE);
}

/// A blue line for each change of input, and a dot for each checksum.
fn draw_timeline(tape: &Tape<Input>, now: u32, first_bad_tick: Option<u32>) {
    let x_of = |tick: u32| TIMELINE.x + TIMELINE.w * tick as f32 / tape.ticks.max(1) as f32;
    let y = TIMELINE.center().y;
    draw_rectangle(TIMELINE.x, y - 2.0, TIMELINE.w, 4.0, BUTTON);
    for &(tick, _) in &tape.changes {
        draw_rectangle(x_of(tick), y - 16.0, 2.0, 10.0, SKYBLUE);
    }
    for number in 1..=tape.checksums.len() as u32 {
        let tick = tape.ticks.min(number * CHECK_EVERY);
        let colour = match first_bad_tick {
            Some(bad_tick) if tick >= bad_tick => RED,
            _ if tick <= now => GREEN,
            _ => GRAY,
        };
        draw_circle(x_of(tick), y, 5.0, colour);
    }
    draw_rectangle(x_of(now) - 2.0, y - 18.0, 4.0, 36.0, WHITE);
}

/// The direction of WASD or the arrows.
fn walk_keys() -> Vec2 {
    let held = |letter, arrow| f32::from(is_key_down(letter) || is_key_down(arrow));
    let across = held(KeyCode::D, KeyCode::Right) - held(KeyCode::A, KeyCode::Left);
    let down = held(KeyCode::S, KeyCode::Down) - held(KeyCode::W, KeyCode::Up);
    vec2(across, down).normalize_or_zero()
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
