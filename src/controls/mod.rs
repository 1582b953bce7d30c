//! Keyboard, mouse, gamepad and touch, made into menu moves and one `Input` a tick.

mod actions;
mod key;
mod keys;
mod pad;
mod touch;

use macroquad::{
    input::utils,
    math::{Vec2, vec2},
    miniquad::{EventHandler, KeyCode, KeyMods, MouseButton, TouchPhase, window},
};

pub use actions::{Action, Bindings, Device};
pub use key::{Key, PadButton, TapButton};
pub use keys::Keys;
pub use touch::Touches;

use crate::{camera, platform, sim::input::Input};

/// How far from the player a stick puts the crosshair, in world pixels.
const STICK_REACH: f32 = 130.0;

pub struct Controls {
    pub keys: Keys,
    pub device: Device,
    pub touches: Touches,
    /// The mouse or a finger, in view units from the top left, and whether it moved in this frame.
    pub pointer: Vec2,
    pub pointer_moved: bool,
    pub lost_focus: bool,
    /// When anything was last pressed or moved.
    pub last_used: f64,
    /// Whether any key has yet gone down.
    has_been_pressed: bool,
    /// In real pixels.
    mouse: Option<Vec2>,
    pad: platform::Pad,
    /// The way that a stick last aimed.
    stick_aim: Vec2,
    subscriber: usize,
}

impl Controls {
    pub fn listen(bindings: Bindings) -> Controls {
        macroquad::input::simulate_mouse_with_touch(false);
        Controls {
            keys: Keys::new(bindings),
            device: if platform::is_touch_screen() { Device::Touch } else { Device::Mouse },
            touches: Touches::default(),
            pointer: Vec2::ZERO,
            pointer_moved: false,
            lost_focus: false,
            last_used: platform::now(),
            has_been_pressed: false,
            mouse: None,
            pad: platform::Pad::default(),
            stick_aim: Vec2::X,
            subscriber: utils::register_input_subscriber(),
        }
    }

    /// Call once a frame. While `playing`, fingers work the sticks; otherwise they point.
    pub fn poll(&mut self, playing: bool) {
        self.keys.begin_frame(playing);
        self.touches.begin_frame(playing, &mut self.keys);
        self.pointer_moved = false;
        self.lost_focus = false;
        // Events, not macroquad's key states: those can't count two presses in a frame, and don't report focus.
        utils::repeat_all_miniquad_input(self, self.subscriber);
        platform::more_input(self);
        // Nothing reads macroquad's own queue of characters, which would grow for ever.
        macroquad::input::clear_input_queue();

        let pad = platform::gamepad().unwrap_or_default();
        if pad::read(&self.pad, &pad, &mut self.keys) {
            self.device = Device::Pad;
        }
        self.pad = pad;
        self.has_been_pressed |= self.keys.is_busy();
        self.pointer = self.mouse.map_or(view() / 2.0, in_view);
        let (walk, aim) = self.sticks();
        // With the aiming thumb lifted, look where the other one leads.
        self.stick_aim = aim.try_normalize().or(walk.try_normalize()).unwrap_or(self.stick_aim);
        if self.pointer_moved || self.keys.is_busy() || walk + aim != Vec2::ZERO {
            self.last_used = platform::now();
        }
    }

    fn sticks(&self) -> (Vec2, Vec2) {
        match self.device {
            Device::Mouse => (Vec2::ZERO, Vec2::ZERO),
            Device::Pad => (pad::deflection(self.pad.left), pad::deflection(self.pad.right)),
            Device::Touch => self.touches.sticks(),
        }
    }

    /// What the camera leans toward, from the view's centre.
    pub fn cursor(&self) -> Vec2 {
        if self.device == Device::Mouse { self.pointer - view() / 2.0 } else { self.sticks().1 * STICK_REACH }
    }

    /// The crosshair from the player, who is at `player` from the view's centre.
    pub fn aim(&self, player: Vec2) -> Vec2 {
        if self.device == Device::Mouse { self.cursor() - player } else { self.stick_aim * STICK_REACH }
    }

    /// The input for the next tick.
    pub fn input(&mut self, player: Vec2) -> Input {
        let mut input = self.keys.input();
        let (walk, aim) = self.sticks();
        if walk != Vec2::ZERO {
            input.walk = Input::round_walk(walk);
        }
        input.fire |= self.device == Device::Touch && aim != Vec2::ZERO;
        Input { aim: Input::round_aim(self.aim(player)), ..input }
    }

    /// What to print on a key cap.
    pub fn label(&self, action: Action) -> String {
        self.keys.bindings.label(action, self.device)
    }

    fn point(&mut self, x: f32, y: f32, device: Device) {
        self.mouse = Some(vec2(x, y));
        self.pointer_moved = true;
        self.device = device;
    }
}

fn view() -> Vec2 {
    camera::view_size(window::screen_size().into())
}

/// Events come in real pixels, as `screen_size` does, at any display scale.
fn in_view(point: Vec2) -> Vec2 {
    camera::from_centre(point, window::screen_size().into()) + view() / 2.0
}

fn mouse_key(button: MouseButton) -> Key {
    match button {
        MouseButton::Left => Key::Click,
        MouseButton::Right => Key::RightClick,
        _ => Key::MiddleClick,
    }
}

impl EventHandler for Controls {
    fn update(&mut self) {}

    fn draw(&mut self) {}

    fn key_down_event(&mut self, key: KeyCode, _: KeyMods, _: bool) {
        self.device = Device::Mouse;
        self.keys.press(Key::Board(key));
    }

    fn key_up_event(&mut self, key: KeyCode, _: KeyMods) {
        self.keys.release(Key::Board(key));
    }

    fn mouse_motion_event(&mut self, x: f32, y: f32) {
        self.point(x, y, Device::Mouse);
    }

    fn mouse_button_down_event(&mut self, button: MouseButton, x: f32, y: f32) {
        self.point(x, y, Device::Mouse);
        self.keys.press(mouse_key(button));
    }

    fn mouse_button_up_event(&mut self, button: MouseButton, _: f32, _: f32) {
        self.keys.release(mouse_key(button));
    }

    fn touch_event(&mut self, phase: TouchPhase, id: u64, x: f32, y: f32) {
        self.point(x, y, Device::Touch);
        self.touches.event(phase, id, in_view(vec2(x, y)), view(), &mut self.keys);
    }

    /// X11 reports a loss and a return of focus when it first hands a window the keyboard, which must not pause. It can
    /// report just the same when the window is minimised, which must.
    fn window_restored_event(&mut self) {
        self.lost_focus &= self.has_been_pressed;
    }

    /// miniquad's name for any loss of focus.
    fn window_minimized_event(&mut self) {
        self.lost_focus = true;
        self.keys.release_all();
        self.touches.begin_frame(false, &mut self.keys);
    }
}
