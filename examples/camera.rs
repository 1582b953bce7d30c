//! A camera that leans toward the mouse and stays inside the room: `cargo run --example camera`.

// In your own project, put `camera.rs` beside `main.rs`, and leave out the `#[path]` line.
#[allow(dead_code, reason = "this uses only part of it")]
#[path = "../src/camera.rs"]
mod camera;

use camera::{Camera, Rig};
use macroquad::prelude::*;

/// The game moves in steps of this many seconds, whatever the screen's rate.
const TICK: f32 = 1.0 / 60.0;
const ROOM: Vec2 = vec2(1600.0, 960.0);
const GATE: Vec2 = vec2(1380.0, 120.0);
/// The height of the row of buttons.
const BAR: f32 = 60.0;
/// While the mouse is on the buttons, the cursor rests here, a little to the right of the view's centre.
const RESTING_CURSOR: Vec2 = vec2(20.0, 0.0);
const BUTTON: Color = Color::from_hex(0x514a8c);
const DARK: Color = Color::from_hex(0x16132b);

/// The steps of a cutscene. It never guesses how long the view's journey takes: it asks the camera.
#[derive(Clone, Copy, PartialEq)]
enum Cutscene {
    Off,
    Going,
    /// How far the gate has opened, from 0 to 1.
    Opening(f32),
    Returning,
}

impl Cutscene {
    fn tick(self, camera: &mut Camera) -> Cutscene {
        match self {
            Cutscene::Going if camera.has_arrived() => {
                camera.shake(8.0);
                Cutscene::Opening(0.0)
            }
            Cutscene::Opening(open) if open < 1.0 => Cutscene::Opening(open + 0.015),
            Cutscene::Opening(_) => {
                camera.end_focus();
                Cutscene::Returning
            }
            Cutscene::Returning if camera.has_arrived() => Cutscene::Off,
            _ => self,
        }
    }
}

#[macroquad::main("Camera")]
async fn main() {
    // Without this, letters lose strokes in a small window.
    get_default_font().set_filter(FilterMode::Linear);
    let mut rig = Rig { view: vec2(640.0, 480.0), room: ROOM, lean: 96.0, easing: 25.0, clamp: true };
    let mut player = ROOM / 2.0;
    let mut player_was = player;
    let mut cursor = RESTING_CURSOR;
    let mut camera = Camera::snapped(&rig, player, cursor);
    let mut cutscene = Cutscene::Off;
    let mut mistake = false;
    let mut pointer_was = Vec2::from(mouse_position());
    let mut unspent_seconds = 0.0;

    loop {
        let window = vec2(screen_width(), screen_height());
        rig.view = camera::view_size(window);
        let pointer = Vec2::from(mouse_position());
        let from_centre = camera::from_centre(pointer, window);
        let is_on_buttons = from_centre.y > rig.view.y / 2.0 - BAR;
        if pointer != pointer_was {
            pointer_was = pointer;
            cursor = if is_on_buttons { RESTING_CURSOR } else { from_centre };
        }
        let mut walk = walk_keys();
        if is_mouse_button_down(MouseButton::Left) && !is_on_buttons {
            walk = (camera.centre + cursor - player).normalize_or_zero();
        }

        // After a long pause, don't try to catch up.
        unspent_seconds += get_frame_time().clamp(0.0, 0.1);
        while unspent_seconds >= TICK {
            unspent_seconds -= TICK;
            player_was = player;
            if cutscene == Cutscene::Off {
                player = (player + walk * 4.0).clamp(Vec2::splat(16.0), ROOM - 16.0);
            }

            let mut lean = cursor;
            // THE MISTAKE: the lean is measured from the player, so the camera's own movement changes it.
            if mistake {
                let cursor_in_world = camera.centre + cursor;
                lean = cursor_in_world - player;
            }

            camera.tick(&rig, player, lean);
            cutscene = cutscene.tick(&mut camera);
        }

        // Draw between the last two ticks, so that a fast screen is smoother but not faster.
        let blend = unspent_seconds / TICK;
        set_camera(&Camera2D { target: camera.shaken(blend), zoom: 2.0 / rig.view, ..Camera2D::default() });
        draw_room(cutscene);
        let shown = player_was.lerp(player, blend);
        draw_circle(shown.x, shown.y, 11.0, WHITE);
        draw_poly_lines(shown.x, shown.y, 48, rig.lean, 0.0, 2.0, GRAY);
        // Aim from the steady centre, so that a shake never moves the aim.
        let centre = camera.steady(blend);
        let aim = centre + cursor;
        draw_line(shown.x, shown.y, centre.x, centre.y, 3.0, ORANGE);
        draw_circle(centre.x, centre.y, 5.0, ORANGE);
        draw_circle_lines(aim.x, aim.y, 7.0, 3.0, SKYBLUE);

        // The text and the buttons don't move with the world.
        set_camera(&Camera2D { target: rig.view / 2.0, zoom: 2.0 / rig.view, ..Camera2D::default() });
        draw_rectangle(0.0, 0.0, rig.view.x, 104.0, DARK.with_alpha(0.85));
        text(advice(cutscene, mistake), vec2(rig.view.x / 2.0, 20.0), WHITE);
        draw_meter("Cursor", cursor.length(), vec2(rig.view.x / 2.0, 54.0), SKYBLUE);
        draw_meter("  Lean", camera.centre.distance(player), vec2(rig.view.x / 2.0, 82.0), ORANGE);

        let mouse = from_centre + rig.view / 2.0;
        let area = |left: f32, width: f32| Rect::new(left * rig.view.x, rig.view.y - BAR, width * rig.view.x, BAR);
        if mistake_button(&mut mistake, area(0.0, 0.4), mouse) {
            cursor = RESTING_CURSOR;
        }
        if button("Cutscene (F)", KeyCode::F, area(0.4, 0.32), BUTTON, mouse) {
            camera.focus(GATE, u32::MAX);
            cutscene = Cutscene::Going;
        }
        if button("Clamp (C)", KeyCode::C, area(0.72, 0.28), if rig.clamp { DARKGREEN } else { BUTTON }, mouse) {
            rig.clamp = !rig.clamp;
        }
        next_frame().await;
    }
}

fn advice(cutscene: Cutscene, mistake: bool) -> &'static str {
    match cutscene {
        Cutscene::Off if mistake => "The cursor is still, but the view creeps.",
        Cutscene::Off => "Point to lean. Hold, or WASD, to walk.",
        Cutscene::Going => "The gate waits for the view to arrive.",
        Cutscene::Opening(_) => "The view has arrived. The gate opens.",
        Cutscene::Returning => "The player waits for the view to return.",
    }
}

/// The floor has squares, so that the camera's movement shows.
fn draw_room(cutscene: Cutscene) {
    const SQUARE: f32 = 80.0;
    clear_background(DARK);
    for row in 0..(ROOM.y / SQUARE) as i32 {
        for column in 0..(ROOM.x / SQUARE) as i32 {
            let colour = Color::from_hex(if (row + column) % 2 == 0 { 0x2c2852 } else { 0x383367 });
            draw_rectangle(column as f32 * SQUARE, row as f32 * SQUARE, SQUARE, SQUARE, colour);
        }
    }
    draw_rectangle_lines(0.0, 0.0, ROOM.x, ROOM.y, 12.0, LIGHTGRAY);

    let open = match cutscene {
        Cutscene::Off | Cutscene::Going => 0.0,
        Cutscene::Opening(open) => open.min(1.0),
        Cutscene::Returning => 1.0,
    };
    draw_rectangle(GATE.x - 60.0, GATE.y, 120.0, 120.0, DARK);
    draw_poly(GATE.x, GATE.y + 70.0, 4, 28.0, 0.0, GOLD);
    for bar in -2..=2 {
        draw_rectangle(GATE.x + bar as f32 * 20.0 - 5.0, GATE.y, 10.0, 120.0 * (1.0 - open), GRAY);
    }
    draw_rectangle_lines(GATE.x - 60.0, GATE.y, 120.0, 120.0, 12.0, LIGHTGRAY);
}

fn draw_meter(name: &str, pixels: f32, at: Vec2, colour: Color) {
    text(&format!("{name} {pixels:3.0} px"), at - vec2(130.0, 0.0), colour);
    draw_rectangle(at.x - 40.0, at.y - 8.0, pixels.min(120.0) * 2.0, 16.0, colour);
}

/// The direction of WASD or the arrows.
fn walk_keys() -> Vec2 {
    let held = |letter, arrow| f32::from(is_key_down(letter) || is_key_down(arrow));
    let across = held(KeyCode::D, KeyCode::Right) - held(KeyCode::A, KeyCode::Left);
    let down = held(KeyCode::S, KeyCode::Down) - held(KeyCode::W, KeyCode::Up);
    vec2(across, down).normalize_or_zero()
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
