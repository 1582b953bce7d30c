//! The whole synthesiser: a tone is one oscillator that slides in pitch, goes through a filter and fades.

use std::f32::consts::TAU;

/// Samples a second. quad-snd resamples any other rate crudely.
pub const RATE: f32 = 44_100.0;

#[derive(Clone, Copy)]
pub enum Shape {
    Sine,
    Triangle,
    Square,
    Saw,
    /// A new random level each cycle, so noise has a pitch too: low rumbles and high hisses.
    Noise,
}

#[derive(Clone, Copy)]
pub struct Tone {
    shape: Shape,
    from_hz: f32,
    to_hz: f32,
    seconds: f32,
    gain: f32,
    start_seconds: f32,
    attack_seconds: f32,
    cutoff_hz: f32,
    is_crescendo: bool,
}

pub const fn slide(shape: Shape, from_hz: f32, to_hz: f32, seconds: f32, gain: f32) -> Tone {
    // Even a sharp attack takes 2 ms: an instant one clicks.
    Tone {
        shape,
        from_hz,
        to_hz,
        seconds,
        gain,
        start_seconds: 0.0,
        attack_seconds: 0.002,
        cutoff_hz: 6000.0,
        is_crescendo: false,
    }
}

pub const fn note(shape: Shape, hz: f32, seconds: f32, gain: f32) -> Tone {
    slide(shape, hz, hz, seconds, gain)
}

impl Tone {
    pub const fn at(self, start_seconds: f32) -> Tone {
        Tone { start_seconds, ..self }
    }

    pub const fn swell(self, attack_seconds: f32) -> Tone {
        Tone { attack_seconds, ..self }
    }

    pub const fn muffle(self, cutoff_hz: f32) -> Tone {
        Tone { cutoff_hz, ..self }
    }

    /// Its loudness runs backward: it grows, and stops short.
    pub const fn crescendo(self) -> Tone {
        Tone { is_crescendo: true, attack_seconds: 0.03, ..self }
    }

    pub fn raised(self, semitones: f32) -> Tone {
        let ratio = 2f32.powf(semitones / 12.0);
        Tone { from_hz: self.from_hz * ratio, to_hz: self.to_hz * ratio, ..self }
    }

    /// The same again, later and with a `share` of the gain.
    pub fn echo(self, delay_seconds: f32, share: f32) -> Tone {
        Tone { start_seconds: self.start_seconds + delay_seconds, gain: self.gain * share, ..self }
    }

    pub fn end_seconds(&self) -> f32 {
        self.start_seconds + self.seconds
    }

    pub fn sample_count(&self) -> usize {
        (self.seconds * RATE) as usize
    }

    fn samples(self) -> Vec<f32> {
        let count = self.seconds * RATE;
        let glide = (self.to_hz / self.from_hz).powf(1.0 / count);
        let follow = (TAU * self.cutoff_hz / RATE).min(1.0);
        // How far through its cycle the wave is, and how much further each sample takes it.
        let mut phase = 0.0;
        let mut step = self.from_hz / RATE;
        let mut random = 0x9e37_79b9_u32;
        // A low-pass filter of two stages. Each follows its input slowly, which removes high frequencies.
        let mut filter = [0.0; 2];
        let sample = |index| {
            step *= glide;
            phase += step;
            if phase >= 1.0 {
                phase -= 1.0;
                random = random.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
            }
            let ramp: f32 = 2.0 * phase - 1.0;
            let wave = match self.shape {
                Shape::Sine => 4.0 * ramp * (1.0 - ramp.abs()), // Two parabolas: close enough, and cheap.
                Shape::Triangle => 2.0 * ramp.abs() - 1.0,
                Shape::Square => ramp.signum(),
                Shape::Saw => ramp,
                Shape::Noise => random as i32 as f32 / i32::MAX as f32,
            };
            filter[0] += (wave - filter[0]) * follow;
            filter[1] += (filter[0] - filter[1]) * follow;
            let age = if self.is_crescendo { count - index as f32 } else { index as f32 };
            let rise = (age / (self.attack_seconds * RATE)).min(1.0);
            let fall = 1.0 - age / count;
            filter[1] * rise * fall * fall * self.gain
        };
        (0..self.sample_count()).map(sample).collect()
    }
}

/// A mono, 16-bit WAV file, which is what the backends take. Tones are mixed straight into its bytes.
pub struct Wav(pub Vec<u8>);

pub const HEADER_BYTES: usize = 44;

impl Wav {
    pub fn silence(seconds: f32) -> Wav {
        let size = (seconds * RATE) as u32 * 2;
        let header = [
            *b"RIFF",
            (36 + size).to_le_bytes(), // The bytes that follow.
            *b"WAVE",
            *b"fmt ",
            [16, 0, 0, 0], // The bytes of format that follow.
            [1, 0, 1, 0],  // Not compressed; one channel.
            (RATE as u32).to_le_bytes(),
            (RATE as u32 * 2).to_le_bytes(), // Bytes a second.
            [2, 0, 16, 0],                   // Bytes and bits in a sample.
            *b"data",
            size.to_le_bytes(),
        ];
        let mut bytes = vec![0; HEADER_BYTES + size as usize];
        bytes[..HEADER_BYTES].copy_from_slice(header.as_flattened());
        Wav(bytes)
    }

    /// Adds tones. What runs past the end is added at the start, so that music repeats with no click.
    pub fn mix(&mut self, tones: &[Tone]) {
        let (slots, _) = self.0[HEADER_BYTES..].as_chunks_mut::<2>();
        for tone in tones {
            let mut at = (tone.start_seconds * RATE) as usize % slots.len();
            for sample in tone.samples() {
                let sum = i16::from_le_bytes(slots[at]).saturating_add((sample * 32767.0) as i16);
                slots[at] = sum.to_le_bytes();
                at = if at + 1 == slots.len() { 0 } else { at + 1 };
            }
        }
    }
}
