//! Plays a tune as short tracks that all repeat in step, and are faded in and out.
//!
//! One long track would be simpler, but natively a sound is decoded in one go, and twenty seconds of it stall a frame.
//! Starting each phrase at its time would tie the rhythm to the frame rate. Here the backend keeps time, and a late
//! frame only makes a fade late.

use macroquad::audio::{PlaySoundParams, play_sound, set_sound_volume};

use super::{
    bank::{Bank, Recipe},
    tunes::{TUNES, Tune, Voice},
};

/// The tracks are the bed, the beat, and then the phrases.
pub const TRACKS: usize = 6;
/// The tracks that are heard on each pass.
pub const FORM: [&[usize]; 12] = [
    &[0],
    &[0, 1],
    &[0, 1, 2],
    &[0, 1, 3],
    &[0, 1, 4],
    &[0, 1, 5],
    &[0, 1],
    &[0, 2],
    &[0, 3],
    &[0, 1, 4],
    &[0, 1, 5],
    &[0, 1],
];
const FADE_SECONDS: f32 = 0.2;

/// The white keys, as semitones above C.
const SCALE: [(char, f32); 7] = [('C', 0.0), ('D', 2.0), ('E', 4.0), ('F', 5.0), ('G', 7.0), ('A', 9.0), ('B', 11.0)];

fn steps(line: &str) -> impl Iterator<Item = char> + Clone {
    line.chars().filter(|&step| step != ' ')
}

fn semitones(step: char) -> Option<f32> {
    let (_, semitones) = SCALE.iter().find(|(key, _)| key.eq_ignore_ascii_case(&step))?;
    Some(if step.is_ascii_lowercase() { semitones + 12.0 } else { *semitones })
}

fn recipe(tune: &Tune, voices: &[Voice]) -> Recipe {
    let length = steps(tune.phrases[0]).count();
    let mut tones = Vec::new();
    for (tone, line) in voices {
        for (index, step) in steps(line).cycle().take(length).enumerate() {
            if let Some(semitones) = semitones(step) {
                tones.push(tone.raised(semitones).at(index as f32 * tune.step_seconds));
            }
        }
    }
    Recipe { tones, seconds: length as f32 * tune.step_seconds }
}

/// A recipe for each track.
pub fn recipes(tune: &Tune) -> Vec<Recipe> {
    let mut recipes = vec![recipe(tune, tune.bed), recipe(tune, tune.beat)];
    for phrase in tune.phrases {
        let mut melody = recipe(tune, &[(tune.lead, phrase)]);
        // Three steps late, an echo falls between the notes and fills in the rhythm.
        for tone in melody.tones.clone() {
            melody.tones.push(tone.echo(3.0 * tune.step_seconds, 0.35));
        }
        recipes.push(melody);
    }
    recipes
}

pub struct Music {
    act: usize,
    tracks: Bank,
    track_seconds: f32,
    /// `None` until the tracks have started.
    played_seconds: Option<f32>,
    /// For each track, how far it is faded in, and the volume that the backend has for it.
    fades: [f32; TRACKS],
    volumes: [f32; TRACKS],
}

impl Music {
    pub fn new(act: usize) -> Music {
        let recipes = recipes(&TUNES[act]);
        let track_seconds = recipes[0].seconds;
        let tracks = Bank::new(recipes);
        Music { act, tracks, track_seconds, played_seconds: None, fades: [0.0; TRACKS], volumes: [0.0; TRACKS] }
    }

    /// Call once a frame. For another `act` than its own, it fades out and then becomes that act's music.
    pub fn update(&mut self, act: usize, volume: f32, frame_seconds: f32) {
        if act != self.act && self.fades == [0.0; TRACKS] {
            // Dropping a sound stops it.
            *self = Music::new(act);
        }
        if !self.tracks.load_a_little() {
            return;
        }
        let played = match self.played_seconds {
            Some(seconds) => seconds + frame_seconds,
            None => {
                for clip in self.tracks.sounds.iter().flatten() {
                    play_sound(&clip.sound, PlaySoundParams { looped: true, volume: 0.0 });
                }
                0.0
            }
        };
        self.played_seconds = Some(played);

        // A fade starts early, so as to be over by the first note of a pass.
        let pass = ((played + FADE_SECONDS) / self.track_seconds) as usize;
        for (index, clip) in self.tracks.sounds.iter().enumerate() {
            let is_heard = act == self.act && FORM[pass % FORM.len()].contains(&index);
            let change = if is_heard { frame_seconds } else { -frame_seconds } / FADE_SECONDS;
            self.fades[index] = (self.fades[index] + change).clamp(0.0, 1.0);
            let wanted = self.fades[index] * volume;
            if let Some(clip) = clip
                && wanted != self.volumes[index]
            {
                set_sound_volume(&clip.sound, wanted);
                self.volumes[index] = wanted;
            }
        }
    }
}
