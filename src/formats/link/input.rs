//! Input in a link, for the run and for its rivals' clips: all the keys exactly, and then the aim.
//!
//! Aim is most of a replay's file. The rules read it on few ticks, so a link keeps it exactly only on those. Between
//! them it keeps a rough aim now and then, and slides from one aim to the next, which only the viewer shows.

use super::coder::{Coder, Topic};
use crate::sim::input::Input;

const STICK: i32 = Input::STICK as i32;

/// `is_aim_read` has an item for each of the `given` ticks.
pub fn inputs(coder: &mut Coder, given: &[Input], is_aim_read: &[bool]) -> Vec<Input> {
    let mut inputs = Vec::new();
    let mut aim_ticks = Vec::new();
    let mut held = Input::default();
    let mut changed_at = 0;
    for tick in 0..coder.length(Topic::Length, &[], given.len()) {
        let input = given.get(tick).copied().unwrap_or_default();
        let wait = (tick - changed_at).min(LONG_WAIT) as i32;
        // A press of dash or record is short, but fire is held.
        let clues = [wait << 1 | i32::from(buttons(held) > 1)];
        if coder.flag(Topic::KeysChange, &clues, Input { aim: held.aim, ..input } != held) {
            held = keys(coder, input, held, wait);
            changed_at = tick;
        }
        inputs.push(held);
        let hint = i32::from(held.fire) | i32::from(held.dash && held.walk == [0, 0]) << 1;
        aim_ticks.push(AimTick { aim: input.aim, is_read: is_aim_read.get(tick) == Some(&true), hint });
    }
    for (input, aim) in inputs.iter_mut().zip(aims(coder, &aim_ticks)) {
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

    // Something has changed, so if everything so far is the same, the change is in what is left.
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

/// A rough aim is kept no sooner than this many ticks after the last kept aim, and is right to within this many pixels.
const ROUGH_TICKS: usize = 20;
const ROUGH_PIXELS: i32 = 40;
/// The aim slides to a kept aim over this many ticks at most.
const SLIDE_TICKS: usize = 12;
/// Waits longer than this are all the same to the coder.
pub const LONG_WAIT: usize = 48;

/// One tick's aim, and what is known of that tick before it.
#[derive(Clone, Copy, Default)]
pub struct AimTick {
    pub aim: [i16; 2],
    /// Whether the rules read it. Only a writer knows.
    pub is_read: bool,
    /// Any number that hints at `is_read`, such as the buttons held.
    pub hint: i32,
}

/// The aim on each tick.
pub fn aims(coder: &mut Coder, aim_ticks: &[AimTick]) -> Vec<[i16; 2]> {
    let mut aims: Vec<[i16; 2]> = Vec::new();
    let mut state = AimState::default();
    let mut last_read = 0;
    let mut last_wait = 0;
    for (tick, given) in aim_ticks.iter().enumerate() {
        let wait = (tick - last_read).min(LONG_WAIT) as i32;
        let is_read = coder.flag(Topic::IsAimRead, &[given.hint, wait, last_wait], given.is_read);
        let from = state.aim;
        if is_read {
            state.exact(coder, tick, given.aim);
            last_read = tick;
            last_wait = wait;
        } else if tick == 0 || tick + 1 >= aims.len() + ROUGH_TICKS {
            state.rough(coder, given.aim);
        } else {
            continue;
        }
        slide(&mut aims, from, state.aim, tick);
    }
    aims.resize(aim_ticks.len(), state.aim.map(|along| along as i16));
    aims
}

/// Fills `aims` up to `tick`, on which it arrives at `to`.
fn slide(aims: &mut Vec<[i16; 2]>, from: [i32; 2], to: [i32; 2], tick: usize) {
    let ticks = (tick + 1 - aims.len()).min(SLIDE_TICKS) as i32;
    while aims.len() <= tick {
        let left = ((tick - aims.len()) as i32).min(ticks);
        aims.push([0, 1].map(|axis| (to[axis] + (from[axis] - to[axis]) * left / ticks) as i16));
    }
}

/// The aim as it was last kept, and how it has been moving.
#[derive(Default)]
struct AimState {
    aim: [i32; 2],
    moved_at: usize,
    /// The last move along each axis.
    moves: [i32; 2],
    was_exact: bool,
}

impl AimState {
    fn exact(&mut self, coder: &mut Coder, tick: usize, aim: [i16; 2]) {
        let aim = aim.map(i32::from);
        let wait = (tick - self.moved_at).min(LONG_WAIT) as i32;
        let was_exact = self.was_exact;
        self.was_exact = true;
        if !coder.flag(Topic::AimChange, &[was_exact.into(), wait], aim != self.aim) {
            return;
        }
        self.moved_at = tick;
        for (axis, along) in aim.into_iter().enumerate() {
            let clues = [scale(self.moves[1 - axis]), scale(self.moves[axis]) * self.moves[axis].signum()];
            let distance = coder.signed(Topic::Aim, &clues, along - self.aim[axis]);
            self.shift(coder, axis, distance);
            self.moves[axis] = distance;
        }
    }

    fn rough(&mut self, coder: &mut Coder, aim: [i16; 2]) {
        for (axis, along) in aim.into_iter().enumerate() {
            let steps = coder.signed(Topic::RoughAim, &[], (i32::from(along) - self.aim[axis]) / ROUGH_PIXELS);
            self.shift(coder, axis, steps.saturating_mul(ROUGH_PIXELS));
            if steps != 0 {
                self.was_exact = false;
            }
        }
    }

    fn shift(&mut self, coder: &mut Coder, axis: usize, distance: i32) {
        let moved = self.aim[axis].saturating_add(distance);
        if coder.require(moved.unsigned_abs() <= Input::REACH as u32) {
            self.aim[axis] = moved;
        }
    }
}

/// How large a move is, in powers of four.
fn scale(distance: i32) -> i32 {
    (distance.unsigned_abs() + 1).ilog2() as i32 / 2
}
