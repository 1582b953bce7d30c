//! Which keys are down, and the presses that no tick has had yet.
//!
//! Frames and ticks don't line up: a frame may run no tick, or three. So a press is kept until a tick takes it, and
//! then counts once.

use macroquad::miniquad::KeyCode;

use super::{
    actions::{Action, Bindings},
    key::{Key, PadButton},
};
use crate::sim::input::Input;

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

#[derive(Default)]
pub struct Keys {
    pub bindings: Bindings,
    /// In this frame: the keys that went down, and those with the ones that repeated.
    pub pressed: Vec<Key>,
    pub typed: Vec<Key>,
    /// Whether V went down in this frame with Ctrl or Cmd held.
    pub is_pasting: bool,
    /// Each key that is down, and whether it still counts.
    held: Vec<(Key, bool)>,
    /// For each action, the presses that wait for a tick.
    waiting: [u8; Action::ALL.len()],
    /// For each action that `single_press` reads, whether the last tick had it.
    was_pressed: [bool; Action::ALL.len()],
    playing: bool,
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
        self.playing = playing;
        if !playing {
            self.waiting.fill(0);
        }
    }

    /// A repeat is known by its key being down already: X11's own flag is wrong after a loss of focus.
    pub fn press(&mut self, key: Key) {
        self.typed.push(key);
        if self.held.iter().all(|held| held.0 != key) {
            self.held.push((key, true));
            self.pressed.push(key);
            for action in Action::ALL.into_iter().filter(|&action| self.bindings.does(key, action)) {
                self.waiting[action as usize] = self.waiting[action as usize].saturating_add(1);
            }
        }
    }

    pub fn release(&mut self, key: Key) {
        self.held.retain(|held| held.0 != key);
    }

    pub fn release_all(&mut self) {
        self.held.clear();
    }

    /// For a change of screen: the press that caused it must do nothing on the next one. Walking may go on.
    pub fn spend(&mut self) {
        self.begin_frame(false);
        for (key, counts) in &mut self.held {
            *counts &= Action::WALKS.into_iter().any(|action| self.bindings.does(*key, action));
        }
    }

    pub fn is_down(&self, key: Key) -> bool {
        self.held.iter().any(|held| held.0 == key && held.1)
    }

    pub fn is_busy(&self) -> bool {
        !self.held.is_empty() || !self.pressed.is_empty()
    }

    /// Whether one of these keys went down in this frame.
    pub fn hit(&self, keys: &[Key]) -> bool {
        self.pressed.iter().any(|key| keys.contains(key))
    }

    pub fn did(&self, action: Action) -> bool {
        self.pressed.iter().any(|&key| self.does(key, action))
    }

    fn does(&self, key: Key, action: Action) -> bool {
        self.bindings.does(key, action) && (self.playing || !MENU_KEYS.contains(&key))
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

    /// A menu's move between two directions, in this frame. It repeats.
    pub fn nudge(&self, less: Action, more: Action) -> i32 {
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
        was_tapped || self.held.iter().any(|&(key, counts)| counts && self.bindings.does(key, action))
    }

    /// Each press is true for one tick, and false for the next, so that two in a frame are still two.
    fn single_press(&mut self, action: Action) -> bool {
        let is_pressed = !self.was_pressed[action as usize] && self.waiting[action as usize] > 0;
        self.waiting[action as usize] -= u8::from(is_pressed);
        self.was_pressed[action as usize] = is_pressed;
        is_pressed
    }
}
