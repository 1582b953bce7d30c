//! The sticks and buttons of a touch screen.

use ghostloop::controls::{Action, Keys, Stick, TapButton, Touches};
use macroquad::{
    math::{Vec2, vec2},
    miniquad::TouchPhase::{self, Cancelled, Ended, Moved, Started},
};

struct Phone {
    touches: Touches,
    keys: Keys,
}

impl Phone {
    fn new() -> Phone {
        let mut touches = Touches::default();
        touches.size = vec2(750.0, 369.0);
        Phone { touches, keys: Keys::default() }
    }

    /// Does these things with one finger, each at an offset from a button.
    fn finger(&mut self, name: TapButton, steps: &[(TouchPhase, Vec2)]) {
        let button = self.touches.buttons().into_iter().find(|button| button.name == name).unwrap();
        for &(phase, offset) in steps {
            self.touches.event(phase, 7, button.centre + offset, &mut self.keys);
        }
    }

    fn wait(&mut self, seconds: f32) {
        self.touches.wait(seconds, &mut self.keys);
    }
}

const DOWN: (TouchPhase, Vec2) = (Started, Vec2::ZERO);
const UP: (TouchPhase, Vec2) = (Ended, Vec2::ZERO);
const AWAY: (TouchPhase, Vec2) = (Moved, vec2(0.0, 60.0));

#[test]
fn restart_must_be_held_and_then_acts_once() {
    let mut phone = Phone::new();
    for slip in [UP, AWAY] {
        phone.finger(TapButton::Restart, &[DOWN]);
        phone.wait(0.3);
        phone.finger(TapButton::Restart, &[slip]);
        phone.wait(1.0);
        phone.finger(TapButton::Restart, &[UP]);
        assert!(!phone.keys.did(Action::Restart));
    }
    phone.finger(TapButton::Restart, &[DOWN]);
    phone.wait(0.6);
    assert!(phone.keys.did(Action::Restart));
    phone.keys.spend();
    phone.wait(0.6);
    assert!(!phone.keys.did(Action::Restart));
}

#[test]
fn a_thumb_that_lands_on_undo_and_moves_on_walks_and_undoes_nothing() {
    let mut phone = Phone::new();
    phone.finger(TapButton::Undo, &[DOWN, AWAY]);
    assert_eq!(phone.touches.push(Stick::Walk), Vec2::Y);
    phone.finger(TapButton::Undo, &[UP, DOWN, (Cancelled, Vec2::ZERO)]);
    assert!(!phone.keys.input().undo);
    phone.finger(TapButton::Undo, &[DOWN, UP]);
    assert!(phone.keys.input().undo);
}

#[test]
fn record_acts_as_the_thumb_lands_and_leaves_the_walk_alone() {
    let mut phone = Phone::new();
    phone.touches.event(Started, 1, vec2(100.0, 300.0), &mut phone.keys);
    phone.touches.event(Moved, 1, vec2(200.0, 300.0), &mut phone.keys);
    phone.finger(TapButton::Record, &[DOWN]);
    assert!(phone.keys.input().record);
    phone.finger(TapButton::Record, &[AWAY]);
    assert_eq!([Stick::Walk, Stick::Aim].map(|stick| phone.touches.push(stick)), [Vec2::X, Vec2::Y]);
}
