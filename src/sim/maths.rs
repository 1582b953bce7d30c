//! Chance and angles that come out the same on every platform.

use macroquad::math::{Vec2, vec2};

/// SplitMix64. The world owns one; effects that only decorate must draw on another.
#[derive(Clone, Debug, Default)]
pub struct Rng(pub u64);

impl Rng {
    pub fn bits(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let z = (self.0 ^ (self.0 >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let z = (z ^ (z >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        z ^ (z >> 31)
    }

    /// From 0 up to, but never, 1.
    pub fn unit(&mut self) -> f32 {
        (self.bits() >> 40) as f32 / (1 << 24) as f32
    }

    pub fn between(&mut self, low: f32, high: f32) -> f32 {
        low + (high - low) * self.unit()
    }

    /// From 0 up to, but never, `count`. Worked in 64 bits, because `usize` has 32 in a browser.
    pub fn below(&mut self, count: usize) -> usize {
        (((self.bits() >> 32) * count as u64) >> 32) as usize
    }

    pub fn direction(&mut self) -> Vec2 {
        turned(Vec2::X, self.between(-180.0, 180.0))
    }
}

/// `vector`, turned clockwise on the screen. `sin` and `cos` differ between native and wasm, so this takes a 64th of
/// the angle, where a short series is exact enough, and doubles it six times.
pub fn turned(vector: Vec2, degrees: f32) -> Vec2 {
    let x = degrees * (std::f32::consts::PI / 180.0 / 64.0);
    let mut turn = vec2(1.0 - x * x / 2.0, x - x * x * x / 6.0);
    for _ in 0..6 {
        turn = turn.rotate(turn);
    }
    turn.normalize().rotate(vector)
}

/// The direction of `vector`, or `fallback` if it is too short to have one.
#[inline]
pub fn heading(vector: Vec2, fallback: Vec2) -> Vec2 {
    let length = vector.length();
    if length > 0.001 { vector / length } else { fallback }
}

/// A running hash. Every step can be undone, so one changed word always changes the result.
#[derive(Clone, Copy, Debug, Default)]
pub struct Hash(pub u64);

impl Hash {
    pub fn word(&mut self, word: u64) {
        self.0 = (self.0.rotate_left(23) ^ word).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    }

    pub fn shorts(&mut self, shorts: [u16; 4]) {
        self.word(shorts.iter().fold(0, |word, &short| word << 16 | u64::from(short)));
    }

    /// Adding zero turns -0 into 0: platforms disagree about which of them `min` and `max` return.
    pub fn point(&mut self, point: Vec2) {
        self.word(u64::from((point.x + 0.0).to_bits()) << 32 | u64::from((point.y + 0.0).to_bits()));
    }

    pub fn text(&mut self, text: &str) {
        text.bytes().for_each(|byte| self.word(byte.into()));
    }
}

/// A straight stretch, such as a bullet's path in one tick.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Line {
    pub from: Vec2,
    pub along: Vec2,
}

impl Line {
    pub fn between(from: Vec2, to: Vec2) -> Line {
        Line { from, along: to - from }
    }

    pub fn end(&self) -> Vec2 {
        self.from + self.along
    }

    /// The share of the way at which the line, drawn on without end, passes nearest to `point`.
    pub fn share(&self, point: Vec2) -> f32 {
        (point - self.from).dot(self.along) / self.along.length_squared().max(0.0001)
    }

    pub fn nearest(&self, point: Vec2) -> Vec2 {
        self.from + self.along * self.share(point).clamp(0.0, 1.0)
    }

    pub fn distance(&self, point: Vec2) -> f32 {
        self.nearest(point).distance(point)
    }
}
