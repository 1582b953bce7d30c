//! A gamepad in a menu.

use ghostloop::{
    controls::{Action, Gamepad, Keys, PadButton},
    platform::Pad,
};
use macroquad::math::{Vec2, vec2};

/// How far a menu moves across and down, when the pad is in each of these states for one frame.
fn moves(frames: &[Pad]) -> (i32, i32) {
    let (mut gamepad, mut keys) = (Gamepad::default(), Keys::default());
    let (mut across, mut down) = (0, 0);
    for &pad in frames {
        keys.begin_frame(false);
        gamepad.read(pad, 1.0 / 60.0, &mut keys);
        across += keys.nudge(Action::Left, Action::Right);
        down += keys.nudge(Action::Up, Action::Down);
    }
    (across, down)
}

fn stick(left: Vec2) -> Pad {
    Pad { left, ..Pad::default() }
}

#[test]
fn a_diagonal_push_only_moves_up_or_down() {
    assert_eq!(moves(&[stick(vec2(0.65, 0.5)), stick(vec2(0.7, 0.7))]), (0, 1));
    let buttons = 1 << PadButton::Down as u32 | 1 << PadButton::Right as u32;
    assert_eq!(moves(&[Pad { buttons, ..Pad::default() }]), (0, 1));
    assert_eq!(moves(&[stick(vec2(0.9, 0.3))]), (1, 0));
}

#[test]
fn a_held_direction_repeats_after_a_wait() {
    assert_eq!(moves(&[stick(Vec2::Y); 20]), (0, 1));
    assert_eq!(moves(&[stick(Vec2::Y); 60]), (0, 6));
    assert_eq!(moves(&[[stick(Vec2::NEG_X); 30], [Pad::default(); 30]].concat()), (-2, 0));
}
