//! Turns recipes into sounds that the backend can play, a little each frame.

use std::{
    pin::{Pin, pin},
    task::{Context, Poll, Waker},
};

use macroquad::window::next_frame;

use super::synth::{HEADER_BYTES, Tone, Wav};
use crate::platform::Clip;

/// Under a millisecond of work.
pub const SAMPLES_A_FRAME: usize = 60_000;

#[derive(Clone)]
pub struct Recipe {
    pub tones: Vec<Tone>,
    pub seconds: f32,
}

impl Recipe {
    /// Just long enough for its tones.
    pub fn of(tones: &[Tone]) -> Recipe {
        Recipe { tones: tones.to_vec(), seconds: tones.iter().map(Tone::end_seconds).fold(0.0, f32::max) }
    }

    /// Calls `pause` after each frame's worth of work.
    pub async fn render(&self, mut pause: impl AsyncFnMut()) -> Wav {
        let mut wav = Wav::silence(self.seconds);
        let mut samples = 0;
        for &tone in &self.tones {
            samples += wav.mix(tone);
            if samples > SAMPLES_A_FRAME {
                samples = 0;
                pause().await;
            }
        }
        wav
    }

    pub fn render_now(&self, pause: &mut dyn FnMut()) -> Wav {
        let rendered = pin!(self.render(async || pause())).poll(&mut Context::from_waker(Waker::noop()));
        let Poll::Ready(wav) = rendered else { unreachable!("nothing here waits") };
        wav
    }
}

type Loading = Pin<Box<dyn Future<Output = Option<Clip>>>>;

pub struct Bank {
    /// One for each recipe, as far as they are ready. `None` if the backend refused it.
    pub sounds: Vec<Option<Clip>>,
    recipes: Vec<Recipe>,
    loading: Option<Loading>,
}

impl Bank {
    pub fn new(recipes: Vec<Recipe>) -> Bank {
        Bank { sounds: Vec::new(), recipes, loading: None }
    }

    /// Awaiting a load would hold up the game. Polled once a frame, it runs beside it. Returns whether all was ready.
    pub fn load_a_little(&mut self) -> bool {
        let Some(recipe) = self.recipes.get(self.sounds.len()) else { return true };
        let loading = self.loading.get_or_insert_with(|| Box::pin(load(recipe.clone())));
        if let Poll::Ready(sound) = loading.as_mut().poll(&mut Context::from_waker(Waker::noop())) {
            self.sounds.push(sound);
            self.loading = None;
        }
        false
    }
}

async fn load(recipe: Recipe) -> Option<Clip> {
    let wav = recipe.render(next_frame).await;
    // Natively, decoding is the one step that cannot be split, so it gets a frame to itself.
    next_frame().await;
    Clip::load(&wav.0, HEADER_BYTES).await
}
