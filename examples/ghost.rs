//! F2 records the player as a ghost that loops, and is there again next time: `cargo run --example ghost`.

// In your own project, put `ghost.rs` beside `main.rs`, and leave out the `#[path]` line.
#[allow(dead_code, reason = "this uses only part of it")]
#[path = "../src/ghost.rs"]
mod ghost;

use std::{error::Error, fs, path::Path};

use ghost::{Recorder, Take};
use macroquad::prelude::*;
use nanoserde::{DeJson, SerJson};

/// The game moves in steps of this many seconds, whatever the screen's rate.
const TICK: f32 = 1.0 / 60.0;
const FADE_TICKS: u16 = 45;
const FILE: &str = "example-ghost.json";
const STAGE: Vec2 = vec2(640.0, 480.0);
const FLOOR: Rect = Rect { x: 0.0, y: 70.0, w: 640.0, h: 350.0 };
const PLATES: [Vec2; 2] = [vec2(110.0, 160.0), vec2(530.0, 160.0)];
/// On a 60 Hz screen the mistake doesn't show, which is why it gets shipped. So we pretend to have other screens.
const SCREEN_RATES: [f32; 3] = [144.0, 30.0, 60.0];
const GHOST: Color = Color::from_hex(0x2fd3bb);
const BUTTON: Color = Color::from_hex(0x514a8c);
const DARK: Color = Color::from_hex(0x16132b);

/// All that a ghost needs to look like the player. In whole numbers, so what plays now is what loads later.
#[derive(Clone, Copy, SerJson, DeJson)]
struct Frame {
    x: i32,
    y: i32,
    faces_left: bool,
}

impl Frame {
    fn new(at: Vec2, faces_left: bool) -> Frame {
        Frame { x: at.x.round() as i32, y: at.y.round() as i32, faces_left }
    }

    fn at(self) -> Vec2 {
        vec2(self.x as f32, self.y as f32)
    }
}

#[derive(SerJson, DeJson)]
struct GhostFile {
    anchor: u32,
    frames: Vec<Frame>,
}

fn save(take: &Take<Frame>) -> std::io::Result<()> {
    let json = GhostFile { anchor: take.anchor, frames: take.frames.clone() }.serialize_json();
    // One frame a line, and through a second file, so that a crash can't leave half a ghost.
    let draft = format!("{FILE}.tmp");
    fs::write(&draft, json.replace("{\"x\"", "\n{\"x\""))?;
    fs::rename(draft, FILE)
}

fn load() -> Result<Take<Frame>, Box<dyn Error>> {
    let file = GhostFile::deserialize_json(&fs::read_to_string(FILE)?)?;
    let take = Take::new(file.frames, file.anchor).ok_or("it has no frames")?;
    Ok(take)
}

/// Something to watch until you record your own: it walks to the left plate, and waits there.
fn first_ghost() -> Take<Frame> {
    let mut frames = Vec::new();
    for tick in 0..220 {
        frames.push(Frame::new(vec2(520.0, 340.0).move_towards(PLATES[0], 3.0 * tick as f32), true));
    }
    Take { frames, anchor: 0, harmless: false }
}

#[macroquad::main("Ghost")]
async fn main() {
    // Without this, letters lose strokes in a small window.
    get_default_font().set_filter(FilterMode::Linear);
    let mut ghost = first_ghost();
    let mut message = String::from("Hold, or WASD, to walk. The lamp needs both plates.");
    if Path::new(FILE).exists() {
        match load() {
            Ok(take) => ghost = take,
            Err(error) => {
                error!("Can't read {}: {}", FILE, error);
                message = format!("Can't read {FILE}. Record a new ghost.");
            }
        }
    }
    let mut recorder = Recorder::default();
    let mut player = vec2(400.0, 370.0);
    let mut faces_left = false;
    let mut tick = 0;
    let mut unspent_seconds = 0.0;
    let mut record_is_waiting = false;
    let mut mistake = false;
    let mut screen_rates = SCREEN_RATES;
    let mut times_drawn = 0.0;

    loop {
        let mouse = fit_stage();
        let seconds = get_frame_time().clamp(0.0, 0.1);
        unspent_seconds += seconds;
        while unspent_seconds >= TICK {
            unspent_seconds -= TICK;
            tick += 1;
            let mut step = walk_keys() * 3.0;
            if is_mouse_button_down(MouseButton::Left) && FLOOR.contains(mouse) {
                step = (mouse - player).clamp_length_max(3.0);
            }
            player = (player + step).clamp(FLOOR.point() + 16.0, FLOOR.point() + FLOOR.size() - 16.0);
            if step.x != 0.0 {
                faces_left = step.x < 0.0;
            }

            // Between two drawings there may be no tick, or three. So a press waits until one tick uses it.
            let toggle = std::mem::take(&mut record_is_waiting);
            if let Some(take) = recorder.tick(Frame::new(player, faces_left), toggle, tick) {
                message = match save(&take) {
                    Ok(()) => format!("Saved in {FILE}"),
                    Err(error) => format!("Can't save here: {}.", error.kind()),
                };
                ghost = take;
                times_drawn = tick as f32;
            }
        }

        let mut clock = tick;
        // THE MISTAKE: the ghost moves on by one frame each time that the screen is drawn.
        if mistake {
            times_drawn += seconds * screen_rates[0];
            clock = times_drawn as u32;
        }
        let phase = ghost.phase(clock, FADE_TICKS);
        let frame = ghost.frame(phase);

        draw_room([player, frame.at()]);
        draw_path(&ghost.frames, GHOST.with_alpha(0.4));
        draw_path(recorder.frames(), RED);
        draw_figure(frame, GHOST.with_alpha(ghost.opacity(phase, FADE_TICKS)));
        draw_figure(Frame::new(player, faces_left), WHITE);
        text(
            if recorder.is_on() { "Recording. Walk, and then press Stop." } else { &message },
            vec2(320.0, 20.0),
            WHITE,
        );
        if mistake {
            let right_place = ghost.frame(ghost.phase(tick, FADE_TICKS)).at();
            draw_circle_lines(right_place.x, right_place.y, 20.0, 3.0, ORANGE);
            let speed = screen_rates[0] * TICK;
            text(&format!("Ghost speed x{speed:.1}. The ring is where it should be."), vec2(320.0, 50.0), ORANGE);
        } else {
            let words = format!("Frame {:3} of {}: the same on every screen.", phase + 1, ghost.lap_ticks(FADE_TICKS));
            text(&words, vec2(320.0, 50.0), GHOST);
        }

        if mistake_button(&mut mistake, Rect::new(0.0, 420.0, 200.0, 60.0), mouse) {
            // Start a new lap, so that the difference is easy to see.
            ghost.anchor = tick;
            times_drawn = tick as f32;
        }
        let (label, colour) = if recorder.is_on() { ("Stop (F2)", MAROON) } else { ("Record (F2)", BUTTON) };
        record_is_waiting |= button(label, KeyCode::F2, Rect::new(200.0, 420.0, 200.0, 60.0), colour, mouse);
        let label = format!("Screen: {} Hz (H)", screen_rates[0]);
        if button(&label, KeyCode::H, Rect::new(400.0, 420.0, 240.0, 60.0), BUTTON, mouse) {
            screen_rates.rotate_left(1);
        }
        next_frame().await;
    }
}

/// A plate doesn't care whether the player or a ghost stands on it.
fn draw_room(bodies: [Vec2; 2]) {
    clear_background(DARK);
    draw_rectangle(FLOOR.x, FLOOR.y, FLOOR.w, FLOOR.h, Color::from_hex(0x2c2852));
    let lamp = PLATES[0].midpoint(PLATES[1]);
    let mut is_lit = true;
    for plate in PLATES {
        let is_held = bodies.iter().any(|body| body.distance(plate) < 36.0);
        let colour = if is_held { GOLD } else { BUTTON };
        draw_line(plate.x, plate.y, lamp.x, lamp.y, 4.0, colour);
        draw_rectangle(plate.x - 28.0, plate.y - 28.0, 56.0, 56.0, colour);
        is_lit &= is_held;
    }
    if is_lit {
        draw_poly(lamp.x, lamp.y, 40, 70.0, 0.0, YELLOW.with_alpha(0.25));
    }
    draw_circle(lamp.x, lamp.y, 24.0, if is_lit { YELLOW } else { DARK });
}

fn draw_path(frames: &[Frame], colour: Color) {
    for frame in frames.iter().step_by(4) {
        draw_rectangle(frame.x as f32 - 2.0, frame.y as f32 - 2.0, 4.0, 4.0, colour);
    }
}

/// One function draws both the player and the ghost, so they always look alike.
fn draw_figure(frame: Frame, colour: Color) {
    let at = frame.at();
    let side = if frame.faces_left { -1.0 } else { 1.0 };
    draw_circle(at.x, at.y, 16.0, colour);
    for eye in [1.0, 9.0] {
        draw_rectangle(at.x + side * eye - 2.0, at.y - 7.0, 4.0, 9.0, DARK.with_alpha(colour.a));
    }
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
