use super::synth::{HEADER_BYTES, RATE};
use super::*;

fn samples(wav: &Wav) -> Vec<f32> {
    wav.0[HEADER_BYTES..].as_chunks().0.iter().map(|&pair| f32::from(i16::from_le_bytes(pair)) / 32768.0).collect()
}

fn peak(samples: &[f32]) -> f32 {
    samples.iter().fold(0.0, |peak, sample| sample.abs().max(peak))
}

#[test]
fn every_effect_is_audible_unclipped_and_ends_in_silence() {
    for (index, tones) in RECIPES.iter().enumerate() {
        let sound = samples(&Wav::of(tones));
        assert!((0.05..0.5).contains(&peak(&sound)), "effect {index} peaks at {}", peak(&sound));
        assert!(sound[0].abs() < 0.002, "effect {index} starts with a click");
        assert!(peak(&sound[sound.len() - 44..]) < 0.002, "effect {index} ends with a click");
    }
}

#[test]
fn the_music_comes_in_small_pieces_and_is_a_quiet_loop_with_no_seam() {
    let mut frames = 0;
    let composed = Box::pin(compose(async || frames += 1)).as_mut().poll(&mut Context::from_waker(Waker::noop()));
    let Poll::Ready(sound) = composed.map(|wav| samples(&wav)) else { panic!("nothing here waits") };
    assert!((60..240).contains(&frames), "{frames} frames");
    assert!((16.0..30.0).contains(&(sound.len() as f32 / RATE)));
    for second in sound.chunks_exact(RATE as usize) {
        assert!((0.05..0.35).contains(&peak(second)), "a second peaks at {}", peak(second));
    }
    assert!((sound[0] - sound[sound.len() - 1]).abs() < 0.01);
}

#[test]
fn a_swarm_does_not_clip() {
    let sounds: Vec<_> = RECIPES.iter().map(|tones| samples(&Wav::of(tones))).collect();
    let mut limiter = Limiter::default();
    let mut mix = vec![0.0; 5 * RATE as usize];
    for tick in 0..180 {
        for sfx in [Sfx::Scatter, Sfx::Hit, Sfx::Kill, Sfx::EnemyShot, Sfx::Slash, Sfx::Windup, Sfx::Hurt].repeat(50) {
            let Some(gain) = limiter.admit(sfx as usize, 1.0, tick as f64 / 60.0) else { continue };
            for (sum, sample) in mix[tick * RATE as usize / 60..].iter_mut().zip(&sounds[sfx as usize]) {
                *sum += sample * gain;
            }
        }
    }
    assert!((0.2..0.75).contains(&peak(&mix)), "peaks at {}", peak(&mix));
}
