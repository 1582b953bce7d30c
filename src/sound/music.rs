//! Eight bars in A minor: pad, bass, an arpeggio and a tune that echo, and soft drums.

use super::synth::Shape::{Noise, Saw, Sine, Square, Triangle};
use super::synth::{Tone, note, slide};

/// A sixteenth note at 96 beats a minute.
const STEP_SECONDS: f32 = 60.0 / 96.0 / 4.0;
pub const SECONDS: f32 = (CHORDS.len() * 16) as f32 * STEP_SECONDS;

/// (delay in seconds, gain) of each time that a tone is heard.
pub type Echoes = &'static [(f32, f32)];
const DRY: Echoes = &[(0.0, 1.0)];
/// Three steps apart, the echoes fall between the notes and fill in the rhythm.
const ECHO: Echoes = &[(0.0, 1.0), (3.0 * STEP_SECONDS, 0.42), (6.0 * STEP_SECONDS, 0.18)];

/// A bar each, as MIDI notes: the bass, then four for the arpeggio.
const CHORDS: [(u8, [u8; 4]); 8] = [
    (45, [57, 60, 64, 71]), // Am add9
    (45, [57, 60, 64, 67]), // Am7
    (41, [57, 60, 64, 65]), // Fmaj7
    (41, [57, 60, 65, 67]), // F add9
    (38, [57, 62, 65, 69]), // Dm
    (41, [57, 60, 65, 69]), // F
    (40, [57, 59, 64, 69]), // Esus4
    (40, [56, 59, 64, 68]), // E, which leads back
];

/// (bar, step, MIDI note)
#[rustfmt::skip]
const TUNE: [(usize, usize, u8); 13] = [
    (0, 0, 76), (1, 8, 74), (1, 12, 72), (2, 0, 76), (3, 8, 79), (3, 12, 76),
    (4, 0, 77), (4, 12, 76), (5, 0, 72), (5, 12, 74), (6, 0, 71), (7, 0, 68), (7, 8, 71),
];

pub fn score() -> Vec<(Tone, Echoes)> {
    let hz = |midi: u8| 440.0 * 2f32.powf((f32::from(midi) - 69.0) / 12.0);
    let mut score = Vec::new();
    let mut put = |bar: usize, step: usize, tone: Tone, echoes| {
        score.push((tone.at((bar * 16 + step) as f32 * STEP_SECONDS), echoes));
    };
    for (bar, (bass, chord)) in CHORDS.into_iter().enumerate() {
        for &midi in &chord[..3] {
            put(bar, 0, note(Saw, hz(midi), 3.6, 0.04).swell(1.2).muffle(650.0), DRY);
        }
        for (step, octave, seconds) in [(0, 0, 1.1), (6, 0, 0.5), (10, 0, 0.6), (14, 12, 0.3)] {
            put(bar, step, note(Square, hz(bass + octave), seconds, 0.075).swell(0.01).muffle(320.0), DRY);
        }
        // The filter opens toward the middle of the loop and closes again.
        let cutoff_hz = 2300.0 - 350.0 * bar.abs_diff(4) as f32;
        for (eighth, which) in [0, 2, 1, 3, 2, 1, 3, 2].into_iter().enumerate() {
            put(bar, eighth * 2, note(Square, hz(chord[which]), 0.24, 0.03).muffle(cutoff_hz), ECHO);
            put(bar, eighth * 2, note(Noise, 16e3, 0.04, [0.007, 0.016][eighth % 2]).muffle(9000.0), DRY);
        }
        for step in [0, 10] {
            put(bar, step, slide(Sine, 120.0, 40.0, 0.2, 0.13), DRY);
        }
        put(bar, 8, slide(Noise, 6000.0, 3000.0, 0.16, 0.04).muffle(2500.0), DRY);
    }
    for (bar, step, midi) in TUNE {
        put(bar, step, note(Triangle, hz(midi), 1.3, 0.055).swell(0.04), ECHO);
    }
    score
}
