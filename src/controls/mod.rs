//! Keyboard, mouse, gamepad and touch, made into menu moves and one `Input` a tick.

mod bindings;
mod keys;
mod pad;
mod pointer;
mod touch;

use macroquad::{
    input::utils,
    math::{Rect, Vec2, vec2},
    miniquad::{EventHandler, KeyCode, KeyMods, MouseButton, TouchPhase, window},
};

pub use bindings::{Action, Bindings, Device};
pub use keys::{Key, Keys, PadButton, TapButton};
pub use pointer::{Pointer, Stroke};
pub use touch::{Stick, Touches};

use crate::{camera, platform, sim::input::Input};

/// How far from the player a stick puts the crosshair, in world pixels.
const STICK_REACH: f32 = 130.0;
/// How far a notch of a mouse's wheel scrolls, in view units.
const NOTCH: f32 = 40.0;

pub struct Controls {
    pub keys: Keys,
    pub device: Device,
    pub touches: Touches,
    /// In view units.
    pub pointer: Pointer,
    /// Whether there is a touch screen, in use or not.
    pub has_touch: bool,
    /// Whether, in this frame, the window lost the focus or the gamepad in use was unplugged.
    pub lost_focus: bool,
    /// When anything was last pressed or moved.
    pub last_used: f64,
    /// Whether any key has been pressed yet.
    has_been_pressed: bool,
    /// In real pixels.
    mouse: Option<Vec2>,
    /// The finger that points in a menu: the first that came down.
    finger: Option<u64>,
    /// The whole window, in view units.
    window: Rect,
    is_playing: bool,
    pad: Option<platform::Pad>,
    /// The direction in which a stick last aimed.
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
            pointer: Pointer::default(),
            has_touch: platform::is_touch_screen(),
            lost_focus: false,
            last_used: platform::now(),
            has_been_pressed: false,
            mouse: None,
            finger: None,
            window: Rect::default(),
            is_playing: false,
            pad: None,
            stick_aim: Vec2::X,
            subscriber: utils::register_input_subscriber(),
        }
    }

    /// Call once a frame, with the `window` and the `size` of its safe part in view units. In play fingers move the
    /// sticks; otherwise they point.
    pub fn poll(&mut self, is_playing: bool, window: Rect, size: Vec2, frame_seconds: f64) {
        self.keys.begin_frame(is_playing);
        if !is_playing {
            self.touches.forget(&mut self.keys);
        }
        self.is_playing = is_playing;
        self.window = window;
        self.touches.size = size;
        self.lost_focus = false;
        self.pointer.now = platform::now();
        // Events, not macroquad's key states: those can't count two presses in a frame, and don't report focus.
        utils::repeat_all_miniquad_input(self, self.subscriber);
        platform::more_input(self);
        // Nothing reads macroquad's own queue of characters, which would grow for ever.
        macroquad::input::clear_input_queue();
        self.pointer.begin_frame();
        self.touches.wait(frame_seconds as f32, &mut self.keys);

        let pad = platform::gamepad();
        if pad::read(&self.pad.unwrap_or_default(), &pad.unwrap_or_default(), &mut self.keys) {
            self.device = Device::Pad;
        }
        if self.device == Device::Pad && pad.is_none() {
            self.lost_focus = true;
            self.device = if self.has_touch { Device::Touch } else { Device::Mouse };
        }
        self.pad = pad;
        if self.keys.is_busy() {
            self.has_been_pressed = true;
        }
        let (walk, aim) = self.sticks();
        // With the aiming thumb lifted, aim in the direction of walking.
        self.stick_aim = aim.try_normalize().or(walk.try_normalize()).unwrap_or(self.stick_aim);
        if self.pointer.has_moved || self.pointer.pull != 0.0 || self.keys.is_busy() || walk + aim != Vec2::ZERO {
            self.last_used = platform::now();
        }
    }

    /// The walking stick and the aiming stick.
    fn sticks(&self) -> (Vec2, Vec2) {
        match (self.device, self.pad) {
            (Device::Pad, Some(pad)) => (pad::deflection(pad.left), pad::deflection(pad.right)),
            (Device::Touch, _) => (self.touches.push(Stick::Walk), self.touches.push(Stick::Aim)),
            _ => (Vec2::ZERO, Vec2::ZERO),
        }
    }

    /// What the camera leans toward, in world pixels from the view's centre.
    pub fn cursor(&self) -> Vec2 {
        match self.device {
            // Events come in real pixels, as `screen_size` does, at any display scale.
            Device::Mouse => self.mouse.map_or(Vec2::ZERO, |at| camera::from_centre(at, window::screen_size().into())),
            _ => self.sticks().1 * STICK_REACH,
        }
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
        if self.device == Device::Touch && aim != Vec2::ZERO {
            input.fire = true;
        }
        Input { aim: Input::round_aim(self.aim(player)), ..input }
    }

    /// What to print on a key cap.
    pub fn label(&self, action: Action) -> String {
        self.keys.bindings.label(action, self.device)
    }

    fn in_view(&self, x: f32, y: f32) -> Vec2 {
        self.window.point() + vec2(x, y) / Vec2::from(window::screen_size()) * self.window.size()
    }

    fn point_with_finger(&mut self, phase: TouchPhase, id: u64, at: Vec2) {
        match phase {
            TouchPhase::Started if self.finger.is_none() => {
                self.finger = Some(id);
                self.pointer.push(Stroke::Down(at));
                self.keys.press(Key::Click);
            }
            _ if self.finger != Some(id) => {}
            TouchPhase::Started | TouchPhase::Moved => self.pointer.push(Stroke::Move(at)),
            TouchPhase::Ended | TouchPhase::Cancelled => {
                self.finger = None;
                self.pointer.push(if phase == TouchPhase::Ended { Stroke::Up } else { Stroke::Cancel });
                self.keys.release(Key::Click);
            }
        }
    }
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

    fn key_down_event(&mut self, key: KeyCode, modifiers: KeyMods, _: bool) {
        if key == KeyCode::V && (modifiers.ctrl || modifiers.logo) {
            self.keys.is_pasting = true;
        }
        self.device = Device::Mouse;
        self.keys.press(Key::Board(key));
    }

    fn key_up_event(&mut self, key: KeyCode, _: KeyMods) {
        self.keys.release(Key::Board(key));
    }

    fn mouse_motion_event(&mut self, x: f32, y: f32) {
        self.device = Device::Mouse;
        self.mouse = Some(vec2(x, y));
        self.pointer.push(Stroke::Move(self.in_view(x, y)));
    }

    fn mouse_button_down_event(&mut self, button: MouseButton, x: f32, y: f32) {
        self.mouse_motion_event(x, y);
        self.keys.press(mouse_key(button));
        if button == MouseButton::Left {
            self.pointer.push(Stroke::Down(self.in_view(x, y)));
        }
    }

    fn mouse_button_up_event(&mut self, button: MouseButton, _: f32, _: f32) {
        self.keys.release(mouse_key(button));
        if button == MouseButton::Left {
            self.pointer.push(Stroke::Up);
        }
    }

    /// A browser counts in pixels. Each other system has a unit of its own.
    fn mouse_wheel_event(&mut self, _: f32, y: f32) {
        self.pointer.push(Stroke::Wheel(if platform::WEB { y } else { y.clamp(-1.0, 1.0) * NOTCH }));
    }

    fn touch_event(&mut self, phase: TouchPhase, id: u64, x: f32, y: f32) {
        self.device = Device::Touch;
        self.has_touch = true;
        let at = self.in_view(x, y);
        if self.is_playing && self.finger != Some(id) {
            self.touches.event(phase, id, at, &mut self.keys);
        } else {
            self.point_with_finger(phase, id, at);
        }
    }

    /// X11 reports a loss and a return of focus when it first hands a window the keyboard, which must not pause. It can
    /// report just the same when the window is minimised, which must.
    fn window_restored_event(&mut self) {
        if !self.has_been_pressed {
            self.lost_focus = false;
        }
    }

    /// miniquad's name for any loss of focus.
    fn window_minimized_event(&mut self) {
        self.lost_focus = true;
        self.keys.release_all();
        self.touches.forget(&mut self.keys);
        self.pointer.push(Stroke::Cancel);
        self.finger = None;
    }
}
