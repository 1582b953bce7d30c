//! Input in a link, for the run and for its rivals' clips: all the keys exactly, and then the aim.

use super::{
    aim::{self, LONG_WAIT, Moment},
    coder::{Coder, Topic},
};
use crate::sim::input::Input;

const STICK: i32 = Input::STICK as i32;

/// `is_aim_read` has an item for each of the `given` ticks.
pub fn inputs(coder: &mut Coder, given: &[Input], is_aim_read: &[bool]) -> Vec<Input> {
    let mut inputs = Vec::new();
    let mut moments = Vec::new();
    let mut held = Input::default();
    let mut changed_at = 0;
    for tick in 0..coder.length(Topic::Length, &[], given.len()) {
        let input = given.get(tick).copied().unwrap_or_default();
        let wait = (tick - changed_at).min(LONG_WAIT) as i32;
        // A dash or a press of record is soon over, whereas fire is held.
        let clues = [wait << 1 | i32::from(buttons(held) > 1)];
        if coder.flag(Topic::KeysChange, &clues, Input { aim: held.aim, ..input } != held) {
            held = keys(coder, input, held, wait);
            changed_at = tick;
        }
        inputs.push(held);
        let hint = i32::from(held.fire) | i32::from(held.dash && held.walk == [0, 0]) << 1;
        moments.push(Moment { aim: input.aim, is_read: is_aim_read.get(tick) == Some(&true), hint });
    }
    for (input, aim) in inputs.iter_mut().zip(aim::track(coder, &moments)) {
        input.aim = aim;
    }
    inputs
}

/// A button that is added later takes the next bit, and old links never press it.
fn buttons(input: Input) -> u32 {
    let Input { fire, dash, record, undo, walk: _, aim: _ } = input;
    u32::from(fire) | u32::from(dash) << 1 | u32::from(record) << 2 | u32::from(undo) << 3
}

fn keys(coder: &mut Coder, input: Input, was: Input, wait: i32) -> Input {
    let pressed = coder.number(Topic::Buttons, &[buttons(was) as i32, wait], buttons(input));
    coder.require(pressed < 1 << 4);
    let is_down = |bit: u32| pressed >> bit & 1 == 1;

    // Something has changed, so the more that has not, the likelier it is to be the rest.
    let mut is_all_the_same = pressed == buttons(was);
    let mut walk = was.walk;
    for axis in 0..2 {
        let push = i32::from(was.walk[axis]);
        let clues = [i32::from(is_all_the_same) << axis, push, walk[1 - axis].into()];
        let change = coder.signed(Topic::Walk, &clues, i32::from(input.walk[axis]) - push);
        walk[axis] = push.saturating_add(change).clamp(-STICK, STICK) as i8;
        is_all_the_same &= change == 0;
    }
    Input { walk, aim: [0, 0], fire: is_down(0), dash: is_down(1), record: is_down(2), undo: is_down(3) }
}
