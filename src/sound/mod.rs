//! Sound with no sample files: everything is synthesised after the game has started, a little each frame.

mod effects;
mod music;
mod synth;
#[cfg(test)]
mod tests;

pub use effects::Sfx;

use crate::platform;
use effects::RECIPES;
use macroquad::audio::{PlaySoundParams, Sound, load_sound_from_bytes, play_sound, set_sound_volume};
use macroquad::window::next_frame;
use std::pin::Pin;
use std::task::{Context, Poll, Waker};
use synth::Wav;

/// About a millisecond of work.
const SAMPLES_A_FRAME: usize = 60_000;
/// One effect is not started twice within this time: fifty hits in a tick sound like one.
const REPEAT_SECONDS: f64 = 0.06;

type Loading = Pin<Box<dyn Future<Output = Option<Sound>>>>;

#[derive(Default)]
pub struct Mixer {
    /// The effects in the order of `Sfx`, then the music, as far as they are ready.
    sounds: Vec<Option<Sound>>,
    loading: Option<Loading>,
    volume: f32,
    /// `None` until the music has started.
    music_gain: Option<f32>,
    limiter: Limiter,
}

impl Mixer {
    pub fn new() -> Mixer {
        Mixer::default()
    }

    /// Call once a frame. Both run from 0 to 1: `volume` scales everything, and `music` the music as well.
    pub fn update(&mut self, volume: f32, music: f32) {
        self.volume = volume.clamp(0.0, 1.0);
        if !platform::has_sound() {
            return;
        }
        self.load_a_little();
        let Some(Some(sound)) = self.sounds.get(RECIPES.len()) else { return };
        let gain = self.volume * music.clamp(0.0, 1.0);
        match self.music_gain.replace(gain) {
            None => play_sound(sound, PlaySoundParams { looped: true, volume: gain }),
            Some(before) if before != gain => set_sound_volume(sound, gain),
            Some(_) => {}
        }
    }

    /// `loudness` runs from 0 to 1. An effect that is not ready yet is skipped.
    pub fn play(&mut self, sfx: Sfx, loudness: f32) {
        if let Some(Some(sound)) = self.sounds.get(sfx as usize)
            && self.volume * loudness > 0.0
            && platform::has_sound()
            && let Some(gain) = self.limiter.admit(sfx as usize, loudness.min(1.0), platform::now())
        {
            play_sound(sound, PlaySoundParams { looped: false, volume: gain * self.volume });
        }
    }

    /// Awaiting the load would hold up the game. Polled once a frame, it runs beside it.
    fn load_a_little(&mut self) {
        let index = self.sounds.len();
        if index <= RECIPES.len() {
            let loading = self.loading.get_or_insert_with(|| Box::pin(load(index)));
            if let Poll::Ready(sound) = loading.as_mut().poll(&mut Context::from_waker(Waker::noop())) {
                self.sounds.push(sound);
                self.loading = None;
            }
        }
    }
}

async fn load(index: usize) -> Option<Sound> {
    let wav = match RECIPES.get(index) {
        Some(tones) => Wav::of(tones),
        None => compose(next_frame).await,
    };
    // Natively this decodes on the spot, which for the music is the one step that cannot be split: about 25 ms.
    load_sound_from_bytes(&wav.0).await.ok()
}

async fn compose(mut pause: impl AsyncFnMut()) -> Wav {
    let mut wav = Wav::silence(music::SECONDS);
    let mut samples = 0;
    for (tone, echoes) in music::score() {
        samples += wav.mix(tone, echoes);
        if samples > SAMPLES_A_FRAME {
            samples = 0;
            pause().await;
        }
    }
    wav
}

/// The backends just add sounds up, so a swarm would clip. Here each one gets less room while others still ring.
#[derive(Default)]
struct Limiter {
    free_at: [f64; RECIPES.len()],
    /// The gains of recent sounds, fading with time.
    ringing: f32,
    last_at: f64,
}

impl Limiter {
    fn admit(&mut self, index: usize, loudness: f32, now: f64) -> Option<f32> {
        if now < self.free_at[index] {
            return None;
        }
        self.free_at[index] = now + REPEAT_SECONDS;
        self.ringing /= 1.0 + 6.0 * (now - self.last_at) as f32;
        self.last_at = now;
        let gain = loudness * (1.0 - self.ringing / 2.5).clamp(0.1, 1.0);
        self.ringing += gain;
        Some(gain)
    }
}
