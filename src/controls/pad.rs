//! A gamepad in the browser's standard mapping.

use macroquad::math::Vec2;

use super::keys::{Key, Keys, PadButton};
use crate::platform::Pad;

const DEAD_ZONE: f32 = 0.25;
/// How far the walking stick must be pushed to move in a menu.
const MENU_PUSH: f32 = 0.6;
/// In a menu a held direction repeats, as a key does: a long wait first, and then short ones.
const FIRST_REPEAT_SECONDS: f32 = 0.4;
const REPEAT_SECONDS: f32 = 0.12;
const BUTTONS: [PadButton; 12] = {
    use PadButton::*;
    [A, B, X, Y, LB, RB, LT, RT, Back, Start, L3, R3]
};
const DIRECTIONS: [PadButton; 8] = {
    use PadButton::*;
    [Left, Right, StickLeft, StickRight, Up, Down, StickUp, StickDown]
};

#[derive(Default)]
pub struct Gamepad {
    /// The last reading.
    pad: Pad,
    /// The direction that was last pressed in a menu, and the seconds until it repeats.
    repeating: Option<(PadButton, f32)>,
}

impl Gamepad {
    /// The walking stick and the aiming stick.
    pub fn sticks(&self) -> (Vec2, Vec2) {
        (deflection(self.pad.left), deflection(self.pad.right))
    }

    /// Call once a frame. Presses and releases what has changed, and returns whether the pad is in use.
    pub fn read(&mut self, now: Pad, frame_seconds: f32, keys: &mut Keys) -> bool {
        let before = std::mem::replace(&mut self.pad, now);
        // A slow frame must not turn a short press into two.
        self.repeat(frame_seconds.min(0.05), keys);
        let mut was_pressed = false;
        for button in BUTTONS.into_iter().chain(DIRECTIONS) {
            match (is_down(&before, button), is_down(&now, button)) {
                (false, true) => {
                    keys.press(Key::Pad(button));
                    was_pressed = true;
                    let repeats = DIRECTIONS.contains(&button) && !keys.is_playing;
                    self.repeating = if repeats { Some((button, FIRST_REPEAT_SECONDS)) } else { None };
                }
                (true, false) => keys.release(Key::Pad(button)),
                _ => {}
            }
        }
        was_pressed || (before != now && self.sticks() != (Vec2::ZERO, Vec2::ZERO))
    }

    fn repeat(&mut self, seconds: f32, keys: &mut Keys) {
        let Some((button, wait)) = &mut self.repeating else { return };
        *wait -= seconds;
        if !is_down(&self.pad, *button) {
            self.repeating = None;
        } else if *wait <= 0.0 {
            *wait = REPEAT_SECONDS;
            keys.press(Key::Pad(*button));
        }
    }
}

pub fn deflection(stick: Vec2) -> Vec2 {
    if stick.length() > DEAD_ZONE { stick.clamp_length_max(1.0) } else { Vec2::ZERO }
}

fn is_down(pad: &Pad, button: PadButton) -> bool {
    // Sideways changes a setting, so a push must be clearly sideways to count as that.
    let is_sideways = pad.left.x.abs() > 2.0 * pad.left.y.abs();
    match button {
        PadButton::StickUp => pad.left.y < -MENU_PUSH,
        PadButton::StickDown => pad.left.y > MENU_PUSH,
        PadButton::StickLeft => is_sideways && pad.left.x < -MENU_PUSH,
        PadButton::StickRight => is_sideways && pad.left.x > MENU_PUSH,
        _ => pad.buttons & (1 << button as u32) != 0,
    }
}
