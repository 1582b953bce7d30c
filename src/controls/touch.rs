//! Thumbs in play: twin sticks that appear under them, and the buttons. Lengths are in the units of menus.

use macroquad::{
    math::{Vec2, vec2},
    miniquad::TouchPhase,
};

use super::{
    keys::{Key, Keys, TapButton},
    pad::deflection,
};

/// How long Restart must be held, so that a slip can't end a run.
const HOLD_SECONDS: f32 = 0.5;
/// A finger this near to a button has hit it.
const NEAR_MISS: f32 = 4.0;

#[derive(Clone, Copy, PartialEq)]
pub enum Stick {
    Walk,
    Aim,
}

#[derive(Clone, Copy, PartialEq)]
pub struct Button {
    pub name: TapButton,
    pub centre: Vec2,
    pub radius: f32,
}

impl Button {
    fn is_under(&self, finger: Vec2) -> bool {
        finger.distance(self.centre) < self.radius + NEAR_MISS
    }

    /// Buttons that need timing act on the touch. The rest act on release, in case the finger was meant for a stick.
    fn acts_at_once(&self) -> bool {
        matches!(self.name, TapButton::Record | TapButton::Dash)
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Role {
    Stick(Stick),
    Button(Button),
}

struct Finger {
    id: u64,
    role: Role,
    origin: Vec2,
    at: Vec2,
    held_seconds: f32,
}

#[derive(Default)]
pub struct Touches {
    /// The size of the part of the screen that is clear of any notch.
    pub size: Vec2,
    fingers: Vec<Finger>,
}

impl Touches {
    pub const STICK_RADIUS: f32 = 44.0;

    /// The left thumb stays on its stick while recording, so Record and Dash are above the right thumb.
    pub fn buttons(&self) -> [Button; 7] {
        let Vec2 { x: right, y: bottom } = self.size;
        let button = |name, x, y, radius| Button { name, centre: vec2(x, y), radius };
        [
            button(TapButton::Record, right - 48.0, bottom - 172.0, 38.0),
            button(TapButton::Dash, right - 130.0, bottom - 168.0, 30.0),
            button(TapButton::Undo, 36.0, bottom - 180.0, 26.0),
            button(TapButton::Restart, 28.0, 70.0, 22.0),
            button(TapButton::Replay, 82.0, 70.0, 22.0),
            button(TapButton::Overlay, right - 82.0, 70.0, 22.0),
            button(TapButton::Pause, right - 28.0, 70.0, 22.0),
        ]
    }

    /// Where a stick's base and knob are. With no finger on it, both are in a corner.
    pub fn stick(&self, stick: Stick) -> (Vec2, Vec2) {
        let rest = vec2(if stick == Stick::Walk { 84.0 } else { self.size.x - 84.0 }, self.size.y - 70.0);
        let finger = self.fingers.iter().find(|finger| finger.role == Role::Stick(stick));
        finger.map_or((rest, rest), |finger| (finger.origin, finger.at))
    }

    pub fn push(&self, stick: Stick) -> Vec2 {
        let (base, knob) = self.stick(stick);
        deflection((knob - base) / Touches::STICK_RADIUS)
    }

    /// How long a finger has been on a button, as a share of `HOLD_SECONDS`. `None` if there is no finger on it.
    pub fn held(&self, button: Button) -> Option<f32> {
        let finger = self.fingers.iter().find(|finger| finger.role == Role::Button(button))?;
        Some((finger.held_seconds / HOLD_SECONDS).min(1.0))
    }

    /// Call once a frame, after its events.
    pub fn wait(&mut self, frame_seconds: f32, keys: &mut Keys) {
        for finger in &mut self.fingers {
            finger.held_seconds += frame_seconds;
            if let Role::Button(Button { name: TapButton::Restart, .. }) = finger.role
                && finger.held_seconds >= HOLD_SECONDS
            {
                keys.press(Key::Tap(TapButton::Restart));
            }
        }
    }

    pub fn event(&mut self, phase: TouchPhase, id: u64, at: Vec2, keys: &mut Keys) {
        let side = Role::Stick(if at.x < self.size.x / 2.0 { Stick::Walk } else { Stick::Aim });
        if phase == TouchPhase::Started {
            let button = self.buttons().into_iter().find(|button| button.is_under(at));
            if let Some(button) = button.filter(Button::acts_at_once) {
                keys.press(Key::Tap(button.name));
            }
            self.fingers.push(Finger {
                id,
                role: button.map_or(side, Role::Button),
                origin: at,
                at,
                held_seconds: 0.0,
            });
        }
        let Some(index) = self.fingers.iter().position(|finger| finger.id == id) else { return };
        let finger = &mut self.fingers[index];
        // The base follows a thumb that moves far, so that turning round is always a short move.
        finger.origin = at + (finger.origin - at).clamp_length_max(Touches::STICK_RADIUS);
        finger.at = at;

        let is_lifted = matches!(phase, TouchPhase::Ended | TouchPhase::Cancelled);
        if let Role::Button(button) = finger.role {
            let key = Key::Tap(button.name);
            if !button.is_under(at) {
                // So one thumb can press Record and slide straight into aiming.
                finger.role = side;
                keys.release(key);
            } else if is_lifted {
                if phase == TouchPhase::Ended && !button.acts_at_once() && button.name != TapButton::Restart {
                    keys.press(key);
                }
                keys.release(key);
            }
        }
        if is_lifted {
            self.fingers.remove(index);
        }
    }

    /// Releases every finger. Call when play stops.
    pub fn forget(&mut self, keys: &mut Keys) {
        for finger in self.fingers.drain(..) {
            if let Role::Button(button) = finger.role {
                keys.release(Key::Tap(button.name));
            }
        }
    }
}
