//! Every button of every device is a `Key`. `Keys` knows which are down, and keeps presses for the next tick.
//!
//! Frames and ticks don't line up: a frame may run no tick, or three. So a press is kept until a tick takes it, and
//! then counts once.

use macroquad::miniquad::KeyCode;

use super::bindings::{Action, Bindings};
use crate::sim::input::Input;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    Board(KeyCode),
    /// The left mouse button, or a finger on a menu.
    Click,
    RightClick,
    MiddleClick,
    Pad(PadButton),
    Tap(TapButton),
}

/// In the order of the browser's standard mapping. The last four are the walking stick, pushed far enough to move in a
/// menu.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PadButton {
    A,
    B,
    X,
    Y,
    LB,
    RB,
    LT,
    RT,
    Back,
    Start,
    L3,
    R3,
    Up,
    Down,
    Left,
    Right,
    StickUp,
    StickDown,
    StickLeft,
    StickRight,
}

/// A button on a touch screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TapButton {
    Record,
    Dash,
    Undo,
    Pause,
}

impl Key {
    /// As settings spell it, such as `F2`, `Key1` or `RightClick`.
    pub fn name(self) -> String {
        match self {
            Key::Board(code) => format!("{code:?}"),
            Key::Click => "Click".into(),
            Key::RightClick => "RightClick".into(),
            Key::MiddleClick => "MiddleClick".into(),
            Key::Pad(button) => format!("{button:?}"),
            Key::Tap(TapButton::Record) => "REC".into(),
            Key::Tap(TapButton::Dash) => "DASH".into(),
            Key::Tap(TapButton::Undo) => "UNDO".into(),
            Key::Tap(TapButton::Pause) => "II".into(),
        }
    }

    /// A `name` as the player reads it: `Kp0` is "Numpad 0".
    pub fn readable(name: &str) -> String {
        let name = match name {
            "Escape" => "Esc",
            "GraveAccent" => "Backtick",
            "Equal" => "Equals",
            "KpAdd" => "KpPlus",
            "KpSubtract" => "KpMinus",
            "World1" | "World2" => "ExtraKey",
            _ => name.trim_start_matches("Key"),
        };
        let (mut words, name) = match name.strip_prefix("Kp") {
            Some(rest) => (String::from("Numpad "), rest),
            None => (String::new(), name),
        };
        for letter in name.replace("Control", "Ctrl").chars() {
            if letter.is_ascii_uppercase() && words.ends_with(|last: char| last.is_ascii_lowercase()) {
                words.push(' ');
            }
            words.push(letter);
        }
        words
    }

    /// Keyboard and mouse buttons can be rebound. Gamepad and touch buttons always keep their actions.
    pub fn can_be_bound(self) -> bool {
        !matches!(self, Key::Pad(_) | Key::Tap(_) | Key::Board(KeyCode::Unknown))
    }
}

/// In a menu these keep their own meaning whatever they are bound to, so no binding can lock the player out.
const MENU_KEYS: [Key; 8] = [
    Key::Board(KeyCode::Enter),
    Key::Board(KeyCode::KpEnter),
    Key::Board(KeyCode::Space),
    Key::Click,
    Key::Board(KeyCode::Up),
    Key::Board(KeyCode::Down),
    Key::Board(KeyCode::Left),
    Key::Board(KeyCode::Right),
];

struct Held {
    key: Key,
    /// It was already down when the screen changed, so until it is pressed again it can only walk.
    is_ignored: bool,
}

#[derive(Default)]
pub struct Keys {
    pub bindings: Bindings,
    /// The keys that went down in this frame.
    pub pressed: Vec<Key>,
    /// The same, and also the keys that repeated.
    pub typed: Vec<Key>,
    /// Whether V went down in this frame with Ctrl or Cmd held.
    pub is_pasting: bool,
    held: Vec<Held>,
    /// For each action, the presses that wait for a tick.
    waiting: [u8; Action::ALL.len()],
    /// For each action that `single_press` reads, whether the last tick had it.
    was_pressed: [bool; Action::ALL.len()],
    pub(super) is_playing: bool,
}

impl Keys {
    pub fn new(bindings: Bindings) -> Keys {
        Keys { bindings, ..Keys::default() }
    }

    /// What was pressed in a menu is not kept for the game.
    pub fn begin_frame(&mut self, playing: bool) {
        self.pressed.clear();
        self.typed.clear();
        self.is_pasting = false;
        self.is_playing = playing;
        if !playing {
            self.waiting.fill(0);
        }
    }

    /// A press of a key that is already down is a repeat. X11's own flag is wrong after a loss of focus.
    pub fn press(&mut self, key: Key) {
        if self.held.iter().any(|held| held.key == key && held.is_ignored) {
            return;
        }
        self.typed.push(key);
        if self.held.iter().all(|held| held.key != key) {
            self.held.push(Held { key, is_ignored: false });
            self.pressed.push(key);
            for action in Action::ALL.into_iter().filter(|&action| self.bindings.does(key, action)) {
                self.waiting[action as usize] = self.waiting[action as usize].saturating_add(1);
            }
        }
    }

    pub fn release(&mut self, key: Key) {
        self.held.retain(|held| held.key != key);
    }

    pub fn release_all(&mut self) {
        self.held.clear();
    }

    /// For a change of screen: the press that caused it must do nothing on the next one. Walking may continue.
    pub fn spend(&mut self) {
        self.begin_frame(false);
        for held in &mut self.held {
            held.is_ignored = true;
        }
    }

    pub fn is_busy(&self) -> bool {
        !self.held.is_empty() || !self.pressed.is_empty()
    }

    /// Whether one of these keys went down in this frame.
    pub fn hit(&self, keys: &[Key]) -> bool {
        self.pressed.iter().any(|key| keys.contains(key))
    }

    /// Whether one of an action's keys went down in this frame.
    pub fn did(&self, action: Action) -> bool {
        self.pressed.iter().any(|&key| self.does(key, action))
    }

    fn does(&self, key: Key, action: Action) -> bool {
        self.bindings.does(key, action) && (self.is_playing || !MENU_KEYS.contains(&key))
    }

    /// Whether a key goes in a direction in a menu. The arrows do, whatever is bound.
    pub fn means(&self, key: Key, direction: Action) -> bool {
        let fixed = match key {
            Key::Board(KeyCode::Up) | Key::Pad(PadButton::StickUp) => Some(Action::Up),
            Key::Board(KeyCode::Down) | Key::Pad(PadButton::StickDown) => Some(Action::Down),
            Key::Board(KeyCode::Left) | Key::Pad(PadButton::StickLeft) => Some(Action::Left),
            Key::Board(KeyCode::Right) | Key::Pad(PadButton::StickRight) => Some(Action::Right),
            _ => None,
        };
        fixed == Some(direction) || self.does(key, direction)
    }

    /// A menu's move between two directions, in this frame. It repeats. A diagonal only moves up or down, or it would
    /// change each slider that it passes.
    pub fn nudge(&self, less: Action, more: Action) -> i32 {
        let is_upright = |held: &Held| self.means(held.key, Action::Up) || self.means(held.key, Action::Down);
        if less == Action::Left && self.held.iter().any(is_upright) {
            return 0;
        }
        self.typed.iter().map(|&key| i32::from(self.means(key, more)) - i32::from(self.means(key, less))).sum()
    }

    /// All of a tick's input but the aim.
    pub fn input(&mut self) -> Input {
        Input {
            walk: [self.axis(Action::Left, Action::Right), self.axis(Action::Up, Action::Down)],
            fire: self.held_or_tapped(Action::Fire),
            dash: self.held_or_tapped(Action::Dash),
            record: self.single_press(Action::Record),
            undo: self.single_press(Action::Undo),
            aim: [0, 0],
        }
    }

    fn axis(&mut self, less: Action, more: Action) -> i8 {
        i8::from(self.held_or_tapped(more)) - i8::from(self.held_or_tapped(less))
    }

    fn held_or_tapped(&mut self, action: Action) -> bool {
        let was_tapped = std::mem::take(&mut self.waiting[action as usize]) > 0;
        let is_walk = Action::WALKS.contains(&action);
        was_tapped || self.held.iter().any(|held| (is_walk || !held.is_ignored) && self.bindings.does(held.key, action))
    }

    /// Each press is true for one tick, and false for the next, so that two in a frame are still two.
    fn single_press(&mut self, action: Action) -> bool {
        let is_pressed = !self.was_pressed[action as usize] && self.waiting[action as usize] > 0;
        if is_pressed {
            self.waiting[action as usize] -= 1;
        }
        self.was_pressed[action as usize] = is_pressed;
        is_pressed
    }
}
