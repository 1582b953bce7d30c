//! One coder for all that a link holds. It learns as it goes how often each answer follows each set of clues, so what
//! is usual for this run costs next to nothing.
//!
//! Reading is the same code as writing. Each function takes a value and returns one: a writer's is the value that it
//! was given, and a reader ignores that and returns what the digits say. So the two can't drift apart.

use super::digits::{CERTAIN, Digits};
use crate::sim::maths::Hash;

/// What a question is about. Each topic is learned apart, under its number, so a new one goes at the end.
#[derive(Clone, Copy)]
pub enum Topic {
    Plain,
    Length,
    Text,
    Tile,
    RowLength,
    KeysChange,
    Buttons,
    Walk,
    Mark,
    AimChange,
    Aim,
    Glance,
    Pose,
    Weapon,
    Shot,
    Fraction,
    Step,
}

const TABLE_BITS: u32 = 19;
const MOST_CLUES: usize = 6;
/// How many answers' worth of trust a guess from fewer clues gets, beside the answers seen with one more.
const TRUST: u64 = 3;
/// An answer that has followed some clues this often is no news to fewer of them, which are for the unfamiliar.
const FAMILIAR: u8 = 6;
/// The most ticks, frames and letters in one link. A short code can ask for many, and this bounds the work.
const MOST_ITEMS: usize = 1_200_000;

pub struct Coder {
    pub digits: Digits,
    /// The noes and yeses so far, by a hash of the question and its clues.
    tallies: Vec<[u8; 2]>,
    items_left: usize,
    is_over_a_limit: bool,
}

impl Coder {
    pub fn new(digits: Digits) -> Coder {
        Coder { digits, tallies: vec![[0; 2]; 1 << TABLE_BITS], items_left: MOST_ITEMS, is_over_a_limit: false }
    }

    /// Whether all so far has been within the limits. If not, the values are safe to use but mean nothing.
    pub fn is_sound(&self) -> bool {
        !self.is_over_a_limit && !self.digits.has_run_out()
    }

    /// `question` tells apart the several that make up one value. The most telling clue goes first.
    fn ask(&mut self, topic: Topic, question: u64, clues: &[i32], answer: bool) -> bool {
        let mut hash = Hash::default();
        hash.word(question << 8 | topic as u64);
        let mut places = [0; MOST_CLUES + 1];
        let places = &mut places[..=clues.len()];
        let mut chance = CERTAIN / 2;
        for (place, &clue) in places.iter_mut().zip([0].iter().chain(clues)) {
            hash.word(u64::from(clue as u32) + 1);
            *place = (hash.0 >> (64 - TABLE_BITS)) as usize;
            let [noes, yeses] = self.tallies[*place].map(u64::from);
            chance = (yeses * CERTAIN + TRUST * chance) / (noes + yeses + TRUST);
        }

        let answer = self.digits.answer(chance.clamp(8, CERTAIN - 8), answer);
        for &place in places.iter().rev() {
            let tally = &mut self.tallies[place];
            if tally[usize::from(answer)] == u8::MAX {
                *tally = tally.map(|count| count / 2);
            }
            tally[usize::from(answer)] += 1;
            if tally[usize::from(answer)] > FAMILIAR {
                break;
            }
        }
        answer
    }

    pub fn flag(&mut self, topic: Topic, clues: &[i32], value: bool) -> bool {
        self.ask(topic, 0, clues, value)
    }

    /// The lowest `count` bits, highest first.
    pub fn bits(&mut self, topic: Topic, clues: &[i32], value: u64, count: u32) -> u64 {
        let mut bits = 1;
        for place in (0..count).rev() {
            let bit = self.ask(topic, bits << 7 | u64::from(count), clues, value >> place & 1 == 1);
            bits = bits << 1 | u64::from(bit);
        }
        bits - (1 << count)
    }

    /// Small numbers are cheap: first comes how many bits it has, and then those.
    pub fn number(&mut self, topic: Topic, clues: &[i32], value: u32) -> u32 {
        let value = u64::from(value) + 1;
        let mut length = 0;
        while length < 32 && self.ask(topic, u64::from(length) + 1, clues, value >> length > 1) {
            length += 1;
        }
        ((1 << length) + self.bits(topic, clues, value, length) - 1) as u32
    }

    pub fn signed(&mut self, topic: Topic, clues: &[i32], value: i32) -> i32 {
        let size = self.number(topic, clues, value.unsigned_abs()) as i32;
        if size != 0 && self.flag(topic, clues, value < 0) { size.wrapping_neg() } else { size }
    }

    /// A number that has nothing to learn from, such as a seed.
    pub fn plain(&mut self, value: u32) -> u32 {
        self.number(Topic::Plain, &[], value)
    }

    /// Turned round, the bits of a round number make a small one.
    pub fn real(&mut self, value: f32, min: f32, max: f32) -> f32 {
        let value = f32::from_bits(self.plain(value.to_bits().reverse_bits()).reverse_bits());
        if self.require((min..=max).contains(&value)) { value } else { min }
    }

    /// One of a few things, by its place among them.
    pub fn choice<T: Copy>(&mut self, topic: Topic, clues: &[i32], place: usize, all: &[T]) -> T {
        let place = self.number(topic, clues, place as u32) as usize;
        if self.require(place < all.len()) { all[place] } else { all[0] }
    }

    /// How many items follow.
    pub fn length(&mut self, topic: Topic, clues: &[i32], length: usize) -> usize {
        let length = self.number(topic, clues, length as u32) as usize;
        if self.spend(length) { length } else { 0 }
    }

    /// All of a link's lists draw on one allowance. Returns whether to go on.
    pub fn spend(&mut self, items: usize) -> bool {
        if self.require(items <= self.items_left) {
            self.items_left -= items;
        }
        self.is_sound()
    }

    pub fn require(&mut self, is_met: bool) -> bool {
        self.is_over_a_limit |= !is_met;
        is_met
    }
}
