//! The sticks and buttons of a touch screen.

use ghostloop::controls::{Action, Keys, Stick, TapButton, Touches};
use macroquad::{
    math::{Vec2, vec2},
    miniquad::TouchPhase::{self, Cancelled, Ended, Moved, Started},
};

const THUMB: u64 = 1;
const PALM: u64 = 2;
const LEFT: Vec2 = vec2(100.0, 250.0);
const CORNER: Vec2 = vec2(20.0, 350.0);

struct Phone {
    touches: Touches,
    keys: Keys,
}

impl Phone {
    fn new() -> Phone {
        let mut phone = Phone { touches: Touches::default(), keys: Keys::default() };
        phone.touches.size = vec2(750.0, 369.0);
        phone.frame(true, 0.0);
        phone
    }

    fn frame(&mut self, is_playing: bool, seconds: f32) {
        self.keys.begin_frame(is_playing);
        self.touches.wait(seconds, &mut self.keys);
    }

    fn touch(&mut self, phase: TouchPhase, id: u64, at: Vec2) {
        self.touches.event(phase, id, at, &mut self.keys);
    }

    fn drag(&mut self, id: u64, from: Vec2, by: Vec2) {
        self.touch(Started, id, from);
        self.touch(Moved, id, from + by);
    }

    /// Does these things with one finger, each at an offset from a button.
    fn finger(&mut self, name: TapButton, steps: &[(TouchPhase, Vec2)]) {
        let button = self.touches.buttons().into_iter().find(|button| button.name == name).unwrap();
        for &(phase, offset) in steps {
            self.touch(phase, 7, button.centre + offset);
        }
    }

    fn walk(&self) -> Vec2 {
        self.touches.push(Stick::Walk)
    }
}

const DOWN: (TouchPhase, Vec2) = (Started, Vec2::ZERO);
const UP: (TouchPhase, Vec2) = (Ended, Vec2::ZERO);
const AWAY: (TouchPhase, Vec2) = (Moved, vec2(0.0, 60.0));

#[test]
fn only_a_tap_undoes() {
    let mut phone = Phone::new();
    phone.finger(TapButton::Undo, &[DOWN, (Moved, vec2(0.0, 20.0)), UP]);
    phone.finger(TapButton::Undo, &[DOWN, (Cancelled, Vec2::ZERO)]);
    phone.finger(TapButton::Undo, &[DOWN]);
    phone.frame(true, 1.0);
    phone.finger(TapButton::Undo, &[UP]);
    assert!(!phone.keys.input().undo);
    phone.finger(TapButton::Undo, &[DOWN, (Moved, vec2(5.0, 5.0)), UP]);
    assert!(phone.keys.input().undo);
}

#[test]
fn a_palm_on_dash_lets_go_of_it_and_a_slow_tap_still_pauses() {
    let mut phone = Phone::new();
    phone.finger(TapButton::Dash, &[DOWN]);
    assert!(phone.keys.input().dash);
    phone.frame(true, 1.0);
    assert!(!phone.keys.input().dash);

    phone.finger(TapButton::Dash, &[UP]);
    phone.finger(TapButton::Pause, &[DOWN]);
    phone.frame(true, 3.0);
    phone.finger(TapButton::Pause, &[UP]);
    assert!(phone.keys.did(Action::Pause));
}

#[test]
fn record_acts_as_the_thumb_lands_and_leaves_the_walk_alone() {
    let mut phone = Phone::new();
    phone.drag(THUMB, LEFT, vec2(100.0, 0.0));
    phone.finger(TapButton::Record, &[DOWN]);
    assert!(phone.keys.input().record);
    phone.finger(TapButton::Record, &[AWAY]);
    assert_eq!([phone.walk(), phone.touches.push(Stick::Aim)], [Vec2::X, Vec2::Y]);
}

#[test]
fn the_thumb_steers_whether_a_palm_lands_before_it_or_after() {
    let mut phone = Phone::new();
    phone.drag(PALM, CORNER, vec2(0.0, -15.0));
    phone.drag(THUMB, LEFT, vec2(60.0, 0.0));
    assert_eq!(phone.walk(), Vec2::X);
    phone.touch(Ended, PALM, CORNER);
    assert_eq!(phone.walk(), Vec2::X);
    phone.drag(PALM, CORNER, vec2(0.0, -15.0));
    assert_eq!(phone.walk(), Vec2::X);
    phone.touch(Ended, THUMB, LEFT + vec2(60.0, 0.0));
    assert_eq!(phone.walk(), Vec2::ZERO);
}

#[test]
fn a_thumb_that_is_held_through_a_pause_goes_on_steering() {
    let mut phone = Phone::new();
    phone.drag(THUMB, LEFT, vec2(44.0, 0.0));
    phone.frame(false, 5.0);
    phone.finger(TapButton::Record, &[DOWN]);
    phone.frame(true, 0.0);
    assert_eq!(phone.walk(), Vec2::X);
    assert!(!phone.keys.input().record, "there are no buttons under a menu");

    phone.touches.forget();
    phone.touch(Moved, THUMB, LEFT);
    phone.touch(Moved, THUMB, LEFT + vec2(0.0, 44.0));
    assert_eq!(phone.walk(), Vec2::Y);
}

#[test]
fn swapping_sides_mirrors_the_sticks_and_the_buttons() {
    let mut phone = Phone::new();
    let usual = phone.touches.buttons();
    phone.touches.swaps_sides = true;
    for (usual, swapped) in usual.iter().zip(phone.touches.buttons()) {
        assert_eq!(swapped.centre, vec2(750.0 - usual.centre.x, usual.centre.y));
    }
    phone.drag(THUMB, LEFT, vec2(60.0, 0.0));
    assert_eq!([phone.walk(), phone.touches.push(Stick::Aim)], [Vec2::ZERO, Vec2::X]);
}
