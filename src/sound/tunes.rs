//! A tune for each act, written as lines of steps.
//!
//! In a line, `C` to `B` are the white keys upward from the voice's own pitch, `c` to `b` are the octave above, and
//! a dot starts no note. Spaces are only for the eye, and a short line repeats. Having no black keys keeps every tune
//! in key with the effects.

use super::synth::Shape::{Noise, Saw, Sine, Square, Triangle};
use super::synth::{Tone, note, slide};

/// What plays, and its line.
pub type Voice = (Tone, &'static str);

pub struct Tune {
    pub step_seconds: f32,
    /// The bass and the chords, which never stop.
    pub bed: &'static [Voice],
    pub beat: &'static [Voice],
    /// What plays the melody.
    pub lead: Tone,
    /// The melody. Its phrases are all as long as the first, and all fit the same bed.
    pub phrases: [&'static str; 4],
}

pub const TUNES: [Tune; 3] = [COURTYARD, WATERWORKS, CLOCK_TOWER];

const C2: f32 = 65.41;
const C3: f32 = 2.0 * C2;
const C4: f32 = 2.0 * C3;
const C5: f32 = 2.0 * C4;

const PAD: Tone = note(Saw, C4, 1.7, 0.04).swell(0.5).muffle(700.0);
const BASS: Tone = note(Square, C2, 0.45, 0.07).swell(0.01).muffle(400.0);
const KICK: Tone = slide(Sine, 120.0, 40.0, 0.2, 0.12);
const SNARE: Tone = slide(Noise, 6000.0, 3000.0, 0.14, 0.04).muffle(2500.0);
const HAT: Tone = note(Noise, 16e3, 0.04, 0.014).muffle(9000.0);

/// A stroll in C major, on a flute.
const COURTYARD: Tune = Tune {
    step_seconds: 0.125,
    bed: &[
        (BASS, "C..C..G. G..G..D. A..A..E. F..F..G."),
        (PAD, "E....... D....... E....... C......."),
        (PAD, "G....... B....... A....... A......."),
    ],
    beat: &[
        (KICK, "C....... ..C....."),
        (SNARE, "........ C......."),
        (HAT, "..C."),
        (note(Square, C3, 0.2, 0.03).muffle(1600.0), "c.G.e.G. d.G.B.G. c.A.e.A. c.A.f.A."),
    ],
    lead: note(Triangle, C4, 0.6, 0.085).swell(0.03),
    phrases: [
        "e..g..e. d...B.d. c..e..a. a.g.f...",
        "e..g..e. d...g.b. a..e..c. d.c.A...",
        "g.g.e.g. b...g.d. e.e.c.e. a...f...",
        "g..e..c. d..B..G. A.c.e.d. c.......",
    ],
};

/// A slow waltz in A minor, on glass, with water dripping.
const WATERWORKS: Tune = Tune {
    step_seconds: 0.165,
    bed: &[
        (note(Triangle, C2, 1.4, 0.13).swell(0.05), "A..... F..... D..... E....."),
        (PAD, "E..... F..... F..... E....."),
        (PAD, "c..... A..... A..... B....."),
    ],
    beat: &[
        (note(Triangle, C4, 0.5, 0.04), "A.e.c. F.c.A. D.A.F. E.B.G."),
        (slide(Sine, C5, 3.0 * C5, 0.07, 0.04), "...c.. ...... .....G ..e..."),
    ],
    lead: note(Sine, C5, 1.1, 0.06),
    phrases: [
        "e..... c...A. d..... B.....",
        "e...a. a..... f.e.d. e.....",
        "c.B.A. A...c. F...A. G.....",
        "A...E. F...A. d...c. B.....",
    ],
};

/// A march down A minor, on brass, over a tick and a tock.
const CLOCK_TOWER: Tune = Tune {
    step_seconds: 0.11,
    bed: &[
        (note(Saw, C2, 0.22, 0.13).muffle(600.0), "A.AaA.A. G.GgG.G. F.FfF.F. E.EeE.G."),
        (PAD, "E....... D....... C....... E......."),
        (note(Triangle, 2.0 * C5, 0.035, 0.07), "e...A..."),
    ],
    beat: &[
        (KICK, "C..."),
        (SNARE, "....C... ....C... ....C... ....C.CC"),
        (HAT, ".CC."),
        (note(Sine, C5, 1.7, 0.035), "A....... ........ c....... ........"),
    ],
    lead: note(Saw, C4, 0.4, 0.085).swell(0.02).muffle(1900.0),
    phrases: [
        "A..A..c. B..B..d. c..c..f. e...B...",
        "a..e..c. g..d..B. f.e.d.c. B.c.B...",
        "e.e.a.e. d.d.g.d. c.c.f.a. g...e...",
        "a.g.e.c. d.B.G.B. A.c.f.d. e.......",
    ],
};
