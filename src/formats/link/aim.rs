//! Aim, which is most of a replay's file. The rules read it on few ticks, so a link keeps it exactly only on those.
//! Between them it keeps an occasional rough glance, and slides from one to the next, for the viewer's eye alone.

use super::coder::{Coder, Topic};
use crate::sim::input::Input;

/// A glance comes no sooner than this many ticks after the last mark, and is right to within this many pixels.
const GLANCE_TICKS: usize = 20;
const GLANCE_PIXELS: i32 = 40;
/// The aim slides to a mark over this many ticks at most.
const SLIDE_TICKS: usize = 12;
/// Waits longer than this are all the same to the coder.
pub const LONG_WAIT: usize = 48;

/// One tick's aim, and what is known of that tick before it.
#[derive(Clone, Copy, Default)]
pub struct Moment {
    pub aim: [i16; 2],
    /// Whether the rules read it. Only a writer knows.
    pub is_read: bool,
    /// Any number that hints at `is_read`, such as the buttons held.
    pub hint: i32,
}

/// The aim on each tick.
pub fn track(coder: &mut Coder, moments: &[Moment]) -> Vec<[i16; 2]> {
    let mut aims: Vec<[i16; 2]> = Vec::new();
    let mut hand = Hand::default();
    let mut last_read = 0;
    let mut last_wait = 0;
    for (tick, moment) in moments.iter().enumerate() {
        let wait = (tick - last_read).min(LONG_WAIT) as i32;
        let is_read = coder.flag(Topic::Mark, &[moment.hint, wait, last_wait], moment.is_read);
        let from = hand.aim;
        if is_read {
            hand.exact(coder, tick, moment.aim);
            last_read = tick;
            last_wait = wait;
        } else if tick == 0 || tick + 1 >= aims.len() + GLANCE_TICKS {
            hand.glance(coder, moment.aim);
        } else {
            continue;
        }
        slide(&mut aims, from, hand.aim, tick);
    }
    aims.resize(moments.len(), hand.aim.map(|along| along as i16));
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

/// The aim as it was last told, and how it has been moving.
#[derive(Default)]
struct Hand {
    aim: [i32; 2],
    moved_at: usize,
    /// The last move along each axis.
    moves: [i32; 2],
    was_exact: bool,
}

impl Hand {
    fn exact(&mut self, coder: &mut Coder, tick: usize, aim: [i16; 2]) {
        let aim = aim.map(i32::from);
        let wait = (tick - self.moved_at).min(LONG_WAIT) as i32;
        let was_exact = std::mem::replace(&mut self.was_exact, true);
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

    fn glance(&mut self, coder: &mut Coder, aim: [i16; 2]) {
        for (axis, along) in aim.into_iter().enumerate() {
            let steps = coder.signed(Topic::Glance, &[], (i32::from(along) - self.aim[axis]) / GLANCE_PIXELS);
            self.shift(coder, axis, steps.saturating_mul(GLANCE_PIXELS));
            self.was_exact &= steps == 0;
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
