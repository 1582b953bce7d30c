//! A gamepad in the browser's standard mapping.

use macroquad::math::Vec2;

use super::Keys;
use crate::platform::Pad;

const DEAD_ZONE: f32 = 0.25;
/// In the order of the mapping. The last four are the left stick, pushed far enough to move in a menu.
const NAMES: &str = "PadA PadB PadX PadY PadLB PadRB PadLT PadRT PadBack PadStart PadL3 PadR3 \
                     PadUp PadDown PadLeft PadRight StickUp StickDown StickLeft StickRight";

pub fn deflection(stick: Vec2) -> Vec2 {
    if stick.length() > DEAD_ZONE { stick.clamp_length_max(1.0) } else { Vec2::ZERO }
}

/// Presses and releases what changed between two readings. Returns whether the pad is in use.
pub fn read(before: &Pad, now: &Pad, keys: &mut Keys) -> bool {
    let bits = |pad: &Pad| {
        let pushes = [-pad.left.y, pad.left.y, -pad.left.x, pad.left.x];
        pushes.iter().zip(16..).fold(pad.buttons & 0xffff, |bits, (&push, bit)| bits | u32::from(push > 0.6) << bit)
    };
    let (before_bits, now_bits) = (bits(before), bits(now));
    for (name, bit) in NAMES.split(' ').zip(0..) {
        match (before_bits >> bit & 1, now_bits >> bit & 1) {
            (0, 1) => keys.press(name),
            (1, 0) => keys.release(name),
            _ => {}
        }
    }
    now_bits & !before_bits != 0
        || (before != now && (deflection(now.left), deflection(now.right)) != (Vec2::ZERO, Vec2::ZERO))
}
