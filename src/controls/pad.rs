//! A gamepad in the browser's standard mapping.

use macroquad::math::Vec2;

use super::keys::{Key, Keys, PadButton};
use crate::platform::Pad;

const DEAD_ZONE: f32 = 0.25;
/// How far the left stick must be pushed to move in a menu.
const MENU_PUSH: f32 = 0.6;
const BUTTONS: [PadButton; 20] = {
    use PadButton::*;
    [A, B, X, Y, LB, RB, LT, RT, Back, Start, L3, R3, Up, Down, Left, Right, StickUp, StickDown, StickLeft, StickRight]
};

pub fn deflection(stick: Vec2) -> Vec2 {
    if stick.length() > DEAD_ZONE { stick.clamp_length_max(1.0) } else { Vec2::ZERO }
}

fn is_down(pad: &Pad, button: PadButton) -> bool {
    match button {
        PadButton::StickUp => pad.left.y < -MENU_PUSH,
        PadButton::StickDown => pad.left.y > MENU_PUSH,
        PadButton::StickLeft => pad.left.x < -MENU_PUSH,
        PadButton::StickRight => pad.left.x > MENU_PUSH,
        _ => pad.buttons & (1 << button as u32) != 0,
    }
}

/// Presses and releases what changed between two readings. Returns whether the pad is in use.
pub fn read(before: &Pad, now: &Pad, keys: &mut Keys) -> bool {
    let mut was_pressed = false;
    for button in BUTTONS {
        match (is_down(before, button), is_down(now, button)) {
            (false, true) => {
                keys.press(Key::Pad(button));
                was_pressed = true;
            }
            (true, false) => keys.release(Key::Pad(button)),
            _ => {}
        }
    }
    let is_pushed = deflection(now.left) != Vec2::ZERO || deflection(now.right) != Vec2::ZERO;
    was_pressed || (before != now && is_pushed)
}
