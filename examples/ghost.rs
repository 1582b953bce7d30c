//! F2 records the player as a ghost that loops, and is there again next time: `cargo run --example ghost`.

#[allow(dead_code, reason = "this uses only part of it")]
#[path = "../src/ghost.rs"]
mod ghost;

use std::{error::Error, fs, io::ErrorKind};

use ghost::{Recorder, Take};
use macroquad::prelude::*;
use nanoserde::{DeJson, SerJson};

/// The game moves in steps of this many seconds, whatever the screen's rate.
const TICK: f32 = 1.0 / 60.0;
const FADE_TICKS: u16 = 45;
const FILE: &str = "example-ghost.json";

/// All that a ghost needs to look like the player. In whole numbers, so what plays now is what loads later.
#[derive(Clone, Copy, Default, SerJson, DeJson)]
struct Frame {
    x: i32,
    y: i32,
    faces_left: bool,
}

#[macroquad::main("Ghost")]
async fn main() {
    let mut message = String::from("WASD walks. F2 starts a recording, and F2 ends it.");
    let mut ghost = load().unwrap_or_else(|error| {
        message = format!("{FILE}: {error}");
        None
    });
    let mut recorder = Recorder::default();
    let mut player = vec2(400.0, 300.0);
    let mut frame = Frame::default();
    let mut tick = 0;
    let mut unspent_seconds = 0.0;
    let mut f2_is_waiting = false;

    loop {
        // A frame may run no tick, or three. So the press waits for one tick to take it.
        f2_is_waiting |= is_key_pressed(KeyCode::F2);
        unspent_seconds += get_frame_time().clamp(0.0, 0.1);
        while unspent_seconds >= TICK {
            unspent_seconds -= TICK;
            tick += 1;
            let step = walk() * 3.0;
            player += step;
            let faces_left = if step.x == 0.0 { frame.faces_left } else { step.x < 0.0 };
            frame = Frame { x: player.x.round() as i32, y: player.y.round() as i32, faces_left };

            if let Some(take) = recorder.tick(frame, std::mem::take(&mut f2_is_waiting), tick) {
                message = save(&take).map_or_else(|error| format!("{FILE}: {error}"), |()| format!("Saved in {FILE}"));
                ghost = Some(take);
            }
        }

        clear_background(Color::from_hex(0x363162));
        if let Some(take) = &ghost {
            let phase = take.phase(tick, FADE_TICKS);
            draw_figure(take.frame(phase), Color::from_hex(0x2fd3bb).with_alpha(take.opacity(phase, FADE_TICKS)));
        }
        for earlier in recorder.frames().iter().step_by(4) {
            draw_circle(earlier.x as f32, earlier.y as f32, 2.0, RED);
        }
        draw_figure(frame, WHITE);
        draw_text(if recorder.is_on() { "Recording. F2 ends it." } else { &message }, 16.0, 30.0, 32.0, WHITE);
        next_frame().await;
    }
}

fn walk() -> Vec2 {
    let held = |letter, arrow| f32::from(is_key_down(letter) || is_key_down(arrow));
    let across = held(KeyCode::D, KeyCode::Right) - held(KeyCode::A, KeyCode::Left);
    let down = held(KeyCode::S, KeyCode::Down) - held(KeyCode::W, KeyCode::Up);
    vec2(across, down).normalize_or_zero()
}

/// One function draws the player and the ghost, so they can't come to differ.
fn draw_figure(frame: Frame, colour: Color) {
    let (x, y) = (frame.x as f32, frame.y as f32);
    draw_circle(x, y, 14.0, colour);
    draw_line(x, y, x + if frame.faces_left { -24.0 } else { 24.0 }, y, 5.0, colour);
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
