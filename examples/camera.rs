//! A camera that leans toward the mouse and stays inside the room: `cargo run --example camera`.

#[allow(dead_code, reason = "this uses only part of it")]
#[path = "../src/camera.rs"]
mod camera;

use camera::{Camera, Rig};
use macroquad::prelude::*;

/// The game moves in steps of this many seconds, whatever the screen's rate.
const TICK: f32 = 1.0 / 60.0;
const ROOM: Vec2 = vec2(1600.0, 960.0);
const STATUE: Vec2 = vec2(1250.0, 250.0);

#[macroquad::main("Camera")]
async fn main() {
    let mut rig = Rig { view: camera::view_size(window()), room: ROOM, lean: 96.0, easing: 25.0, clamp: true };
    let mut player = ROOM / 2.0;
    let mut player_was = player;
    let mut camera = Camera::snapped(&rig, player, Vec2::ZERO);
    let mut unspent_seconds = 0.0;

    loop {
        rig.view = camera::view_size(window());
        // From the middle of the view, not from the player: see the usual mistake in camera.rs.
        let cursor = camera::from_centre(mouse_position().into(), window());
        if is_mouse_button_pressed(MouseButton::Left) {
            camera.shake(10.0);
        }
        if is_key_pressed(KeyCode::F) {
            camera.focus(STATUE, 90);
        }
        if is_key_pressed(KeyCode::C) {
            rig.clamp = !rig.clamp;
        }

        // A long frame was a stall, and is not made up for.
        unspent_seconds += get_frame_time().clamp(0.0, 0.1);
        while unspent_seconds >= TICK {
            unspent_seconds -= TICK;
            player_was = player;
            player = (player + walk() * 4.0).clamp(Vec2::ZERO, ROOM);
            camera.tick(&rig, player, cursor);
        }

        // Draw between the last two ticks, so that a fast screen is smoother and no faster.
        let blend = unspent_seconds / TICK;
        clear_background(BLACK);
        set_camera(&Camera2D { target: camera.shaken(blend), zoom: 2.0 / rig.view, ..Camera2D::default() });
        draw_room();
        let shown = player_was.lerp(player, blend);
        draw_circle(shown.x, shown.y, 10.0, WHITE);
        draw_circle_lines(shown.x, shown.y, rig.lean, 1.0, YELLOW);
        draw_circle_lines(camera.target.x, camera.target.y, 5.0, 2.0, ORANGE);
        // Aim from the steady centre, so that a shake never moves it.
        let aim = camera.steady(blend) + cursor;
        draw_line(shown.x, shown.y, aim.x, aim.y, 1.0, GRAY);

        set_default_camera();
        draw_text("WASD walks, and the view leans toward the mouse.", 16.0, 30.0, 32.0, WHITE);
        draw_text("Click: shake   F: see the statue   C: clamp", 16.0, 60.0, 32.0, WHITE);
        next_frame().await;
    }
}

fn window() -> Vec2 {
    vec2(screen_width(), screen_height())
}

fn walk() -> Vec2 {
    let held = |letter, arrow| f32::from(is_key_down(letter) || is_key_down(arrow));
    let across = held(KeyCode::D, KeyCode::Right) - held(KeyCode::A, KeyCode::Left);
    let down = held(KeyCode::S, KeyCode::Down) - held(KeyCode::W, KeyCode::Up);
    vec2(across, down).normalize_or_zero()
}

/// A chequered floor, so that the camera's movement shows.
fn draw_room() {
    const SQUARE: f32 = 80.0;
    for row in 0..(ROOM.y / SQUARE) as i32 {
        for column in 0..(ROOM.x / SQUARE) as i32 {
            let colour = Color::from_hex(if (row + column) % 2 == 0 { 0x363162 } else { 0x433d74 });
            draw_rectangle(column as f32 * SQUARE, row as f32 * SQUARE, SQUARE, SQUARE, colour);
        }
    }
    draw_rectangle_lines(0.0, 0.0, ROOM.x, ROOM.y, 12.0, LIGHTGRAY);
    draw_poly(STATUE.x, STATUE.y, 5, 24.0, -90.0, GOLD);
}
