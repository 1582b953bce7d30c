//! Which keys are down, and the presses that no tick has had yet.
//!
//! Frames and ticks don't line up: a frame may run no tick, or three. So a press is kept until a tick takes it, and
//! then counts once.

use super::{Action, Bindings};
use crate::sim::input::Input;

/// In a menu these keep their own meaning whatever they are bound to, so no binding can lock the player out.
const MENU_KEYS: [&str; 8] = ["Enter", "KpEnter", "Space", "Click", "Up", "Down", "Left", "Right"];

#[derive(Default)]
pub struct Keys {
    pub bindings: Bindings,
    /// In this frame: the keys that went down; those and the ones that repeated; and those that came up.
    pub pressed: Vec<String>,
    pub typed: Vec<String>,
    pub released: Vec<String>,
    /// Each key that is down, and whether it still counts.
    held: Vec<(String, bool)>,
    /// For each action, the presses that wait for a tick.
    waiting: [u8; Action::COUNT],
    was_recording: bool,
    playing: bool,
}

impl Keys {
    pub fn new(bindings: Bindings) -> Keys {
        Keys { bindings, ..Keys::default() }
    }

    /// What was pressed in a menu is not kept for the game.
    pub fn begin_frame(&mut self, playing: bool) {
        [&mut self.pressed, &mut self.typed, &mut self.released].into_iter().for_each(Vec::clear);
        self.playing = playing;
        if !playing {
            self.waiting.fill(0);
        }
    }

    /// A repeat is known by its key being down already: X11's own flag is wrong after a loss of focus.
    pub fn press(&mut self, key: &str) {
        self.typed.push(key.into());
        if self.held.iter().all(|held| held.0 != key) {
            self.held.push((key.into(), true));
            self.pressed.push(key.into());
            for action in Action::all().filter(|&action| self.bindings.does(key, action)) {
                self.waiting[action as usize] = self.waiting[action as usize].saturating_add(1);
            }
        }
    }

    pub fn release(&mut self, key: &str) {
        if self.is_down(key) {
            self.released.push(key.into());
        }
        self.held.retain(|held| held.0 != key);
    }

    pub fn release_all(&mut self) {
        self.held.clear();
    }

    /// For a change of screen: the press that caused it must do nothing on the next one. Walking may go on.
    pub fn spend(&mut self) {
        self.begin_frame(false);
        for (key, counts) in &mut self.held {
            *counts &= Action::all().take(4).any(|action| self.bindings.does(key, action));
        }
    }

    pub fn is_down(&self, key: &str) -> bool {
        self.held.iter().any(|held| held.0 == key && held.1)
    }

    pub fn is_busy(&self) -> bool {
        !self.held.is_empty() || !self.pressed.is_empty()
    }

    /// Whether one of some keys, with spaces between their names, went down in this frame.
    pub fn hit(&self, keys: &str) -> bool {
        self.pressed.iter().any(|key| keys.split(' ').any(|wanted| wanted == key))
    }

    pub fn did(&self, action: Action) -> bool {
        self.pressed.iter().any(|key| self.does(key, action))
    }

    fn does(&self, key: &str, action: Action) -> bool {
        self.bindings.does(key, action) && (self.playing || !MENU_KEYS.contains(&key))
    }

    /// Whether a key goes in a direction in a menu. The arrows do, whatever is bound.
    pub fn means(&self, key: &str, direction: Action) -> bool {
        self.does(key, direction) || key.trim_start_matches("Stick").eq_ignore_ascii_case(direction.name())
    }

    /// A menu's move between two directions, in this frame. It repeats.
    pub fn nudge(&self, less: Action, more: Action) -> i32 {
        self.typed.iter().map(|key| i32::from(self.means(key, more)) - i32::from(self.means(key, less))).sum()
    }

    /// All of a tick's input but the aim.
    pub fn input(&mut self) -> Input {
        let [up, left, down, right, fire, dash] =
            [Action::Up, Action::Left, Action::Down, Action::Right, Action::Fire, Action::Dash].map(|action| {
                let was_tapped = std::mem::take(&mut self.waiting[action as usize]) > 0;
                was_tapped || self.held.iter().any(|(key, counts)| *counts && self.bindings.does(key, action))
            });
        // Each press is true for one tick, and false for the next, so that two in a frame are still two.
        let record = !self.was_recording && self.waiting[Action::Record as usize] > 0;
        self.waiting[Action::Record as usize] -= u8::from(record);
        self.was_recording = record;
        Input {
            walk: [i8::from(right) - i8::from(left), i8::from(down) - i8::from(up)],
            aim: [0, 0],
            fire,
            dash,
            record,
            undo: false,
        }
    }
}
