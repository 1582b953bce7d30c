//! One coder for all that a link holds. It learns as it goes how often each answer follows each set of clues, so what
//! is usual for this run takes very little space.
//!
//! Reading is the same code as writing. Each function takes a value and returns one: a writer's is the value that it
//! was given, and a reader ignores that and returns what the digits say. So the two always agree.

use crate::sim::maths::Hash;

/// What a question is about. Each topic is learned separately, under its number, so a new one goes at the end.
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
    IsAimRead,
    AimChange,
    Aim,
    RoughAim,
    Pose,
    Weapon,
    Shot,
    Fraction,
    Step,
}

const TABLE_BITS: u32 = 19;
const MOST_CLUES: usize = 6;
/// A guess from fewer clues counts as this many answers, when it is mixed with the answers seen with one more clue.
const TRUST: u64 = 3;
/// Once an answer has followed some clues this often, it is no longer counted for shorter lists of those clues.
const FAMILIAR: u8 = 6;
/// The most ticks, frames and letters in one link. A short code can ask for many, and this bounds the work.
const MOST_ITEMS: usize = 1_200_000;

pub struct Coder {
    pub range: RangeCoder,
    /// How often the answer was no and yes, by a hash of the question and its clues.
    counts: Vec<[u8; 2]>,
    items_left: usize,
    is_over_a_limit: bool,
}

impl Coder {
    pub fn new(range: RangeCoder) -> Coder {
        Coder { range, counts: vec![[0; 2]; 1 << TABLE_BITS], items_left: MOST_ITEMS, is_over_a_limit: false }
    }

    /// Whether all so far has been within the limits. If not, the values are safe to use but mean nothing.
    pub fn is_valid(&self) -> bool {
        !self.is_over_a_limit && !self.range.has_run_out()
    }

    /// `question` numbers the questions that make up one value. The most useful clue goes first.
    fn ask(&mut self, topic: Topic, question: u64, clues: &[i32], answer: bool) -> bool {
        let mut hash = Hash::default();
        hash.word(question << 8 | topic as u64);
        // One place in `counts` for no clues, one for the first clue, one for the first two, and so on.
        let mut places = [0; MOST_CLUES + 1];
        let places = &mut places[..=clues.len()];
        let mut chance = CERTAIN / 2;
        for (index, place) in places.iter_mut().enumerate() {
            let clue = if index == 0 { 0 } else { clues[index - 1] };
            hash.word(u64::from(clue as u32) + 1);
            *place = (hash.0 >> (64 - TABLE_BITS)) as usize;
            let [noes, yeses] = self.counts[*place].map(u64::from);
            chance = (yeses * CERTAIN + TRUST * chance) / (noes + yeses + TRUST);
        }

        let answer = self.range.answer(chance.clamp(8, CERTAIN - 8), answer);
        for &place in places.iter().rev() {
            let counts = &mut self.counts[place];
            let index = usize::from(answer);
            if counts[index] == u8::MAX {
                counts[0] /= 2;
                counts[1] /= 2;
            }
            counts[index] += 1;
            if counts[index] > FAMILIAR {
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
        // The leading 1 makes `0`, `00` and `000` different questions.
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

    /// The bits are reversed, because a round number ends in zeros, and so becomes a small one.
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

    /// All of a link's lists share the limit of `MOST_ITEMS`. Returns whether to continue.
    pub fn spend(&mut self, items: usize) -> bool {
        if self.require(items <= self.items_left) {
            self.items_left -= items;
        }
        self.is_valid()
    }

    /// Marks the link as invalid unless `is_met`, which it returns.
    pub fn require(&mut self, is_met: bool) -> bool {
        if !is_met {
            self.is_over_a_limit = true;
        }
        is_met
    }
}

/// The digits are in base 62, so that they can be written with `0`-`9`, `A`-`Z` and `a`-`z`.
pub const BASE: u64 = 62;
/// Chances are out of this many.
const CERTAIN: u64 = 1 << 16;
/// How many of the number's digits are being worked on.
const WINDOW: usize = 8;
const FULL: u64 = BASE.pow(WINDOW as u32);
/// What one step of the window's first digit is worth.
const STEP: u64 = FULL / BASE;

/// Stores yes-or-no answers as one long number, in which a likely answer takes less of a digit than an unlikely one.
pub struct RangeCoder {
    digits: Vec<u8>,
    /// How many digits have been read, or `None` while writing.
    read: Option<usize>,
    /// Writing: where the span of numbers that fit the answers so far starts. Reading: how far into it the number is.
    offset: u64,
    span: u64,
}

impl RangeCoder {
    pub fn writer() -> RangeCoder {
        RangeCoder { digits: Vec::new(), read: None, offset: 0, span: FULL }
    }

    pub fn reader(digits: Vec<u8>) -> RangeCoder {
        RangeCoder { digits, read: Some(0), offset: 0, span: 1 }
    }

    /// Writes `answer`, or reads one and ignores it. A yes takes the first part of the span, and a no the rest.
    fn answer(&mut self, chance_of_yes: u64, answer: bool) -> bool {
        self.widen();
        let split = self.span / CERTAIN * chance_of_yes;
        let answer = if self.read.is_some() { self.offset < split } else { answer };
        if answer {
            self.span = split;
        } else {
            self.span -= split;
            self.offset = if self.read.is_some() { self.offset - split } else { self.offset + split };
        }
        answer
    }

    /// Moves the window on, a digit at a time, until the span is wide enough to be split finely.
    fn widen(&mut self) {
        while self.span <= STEP {
            self.span *= BASE;
            match &mut self.read {
                Some(read) => {
                    self.offset = self.offset * BASE + u64::from(self.digits.get(*read).copied().unwrap_or(0));
                    *read += 1;
                }
                None => self.write_a_digit(),
            }
        }
    }

    fn write_a_digit(&mut self) {
        if self.offset >= FULL {
            self.offset -= FULL;
            self.carry();
        }
        self.digits.push((self.offset / STEP) as u8);
        self.offset = self.offset % STEP * BASE;
    }

    fn carry(&mut self) {
        for digit in self.digits.iter_mut().rev() {
            *digit = (*digit + 1) % BASE as u8;
            if *digit != 0 {
                break;
            }
        }
    }

    /// A reader looks a window ahead, and reads missing digits as zeros. If it reads further, there were too few.
    fn has_run_out(&self) -> bool {
        self.read.is_some_and(|read| read >= self.digits.len() + WINDOW)
    }

    /// Ends the number at the roundest place in its span.
    pub fn finish(mut self) -> Vec<u8> {
        self.widen();
        self.offset = self.offset.next_multiple_of(STEP);
        self.write_a_digit();
        self.digits
    }
}
