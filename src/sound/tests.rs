use super::music::{FORM, TRACKS, TUNES, recipes};
use super::synth::{HEADER_BYTES, RATE};
use super::*;

fn samples(recipe: &Recipe) -> Vec<f32> {
    let mut wav = Wav::silence(recipe.seconds);
    for tones in recipe.batches() {
        wav.mix(tones);
    }
    wav.0[HEADER_BYTES..].as_chunks().0.iter().map(|&pair| f32::from(i16::from_le_bytes(pair)) / 32768.0).collect()
}

fn peak(samples: &[f32]) -> f32 {
    samples.iter().fold(0.0, |peak, sample| sample.abs().max(peak))
}

#[test]
fn every_effect_is_audible_unclipped_and_ends_in_silence() {
    for (index, tones) in EFFECTS.iter().enumerate() {
        let sound = samples(&Recipe::of(tones));
        assert!((0.05..0.5).contains(&peak(&sound)), "effect {index} peaks at {}", peak(&sound));
        assert!(sound[0].abs() < 0.002, "effect {index} starts with a click");
        assert!(peak(&sound[sound.len() - 44..]) < 0.002, "effect {index} ends with a click");
    }
}

#[test]
fn the_strike_is_the_fullest_effect_and_the_charge_grows_toward_it() {
    let sound = |sfx: Sfx| samples(&Recipe::of(EFFECTS[sfx as usize]));
    let energy = |samples: &[f32]| samples.iter().map(|sample| sample * sample).sum::<f32>();
    for tones in EFFECTS {
        assert!(energy(&samples(&Recipe::of(tones))) <= energy(&sound(Sfx::Strike)));
    }
    let charge = sound(Sfx::Charge);
    let quarters: Vec<f32> = charge.chunks_exact(charge.len() / 4).map(energy).collect();
    assert!(quarters.is_sorted(), "{quarters:?}");
}

#[test]
fn every_line_of_a_tune_has_only_notes_and_fits_its_track() {
    for tune in &TUNES {
        let length = |line: &str| line.replace(' ', "").len();
        for line in tune.backing.iter().chain(tune.beat).map(|voice| voice.1).chain(tune.phrases) {
            assert!(line.chars().all(|step| "CDEFGABcdefgab. ".contains(step)), "{line}");
            assert!(length(tune.phrases[0]).is_multiple_of(length(line)), "{line}");
        }
    }
}

#[test]
fn every_pass_of_every_tune_is_quiet_music_with_no_seam() {
    for tune in &TUNES {
        let tracks: Vec<Vec<f32>> = recipes(tune).iter().map(samples).collect();
        assert_eq!(tracks.len(), TRACKS);
        for sound in &tracks {
            assert_eq!(sound.len(), tracks[0].len(), "the tracks would drift apart");
            assert!((sound[0] - sound[sound.len() - 1]).abs() < 0.01);
        }
        for heard in FORM {
            let mix: Vec<f32> =
                (0..tracks[0].len()).map(|at| heard.iter().map(|&index| tracks[index][at]).sum()).collect();
            for second in mix.chunks_exact(RATE as usize) {
                assert!((0.05..0.35).contains(&peak(second)), "a second peaks at {}", peak(second));
            }
        }
    }
}

/// A frame either decodes one sound, or mixes tones until it has done its share.
#[test]
fn no_sound_or_tone_is_too_long_for_a_frame() {
    let effects = EFFECTS.iter().map(|tones| Recipe::of(tones));
    for recipe in TUNES.iter().flat_map(recipes).chain(effects) {
        assert!(recipe.seconds <= 4.0);
        assert!(recipe.tones.iter().all(|tone| tone.at(0.0).end_seconds() <= 2.0));
    }
}

#[test]
fn a_swarm_does_not_clip() {
    let sounds: Vec<_> = EFFECTS.iter().map(|tones| samples(&Recipe::of(tones))).collect();
    let mut limiter = Limiter::new();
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

#[test]
fn a_strike_is_heard_over_a_swarm_and_many_strikes_do_not_clip() {
    let strike = samples(&Recipe::of(EFFECTS[Sfx::Strike as usize]));
    let mut limiter = Limiter::new();
    let mut mix = vec![0.0; 5 * RATE as usize];
    for tick in 0..180 {
        let now = tick as f64 / 60.0;
        for sfx in [Sfx::Hit, Sfx::Kill, Sfx::Slash] {
            limiter.admit(sfx as usize, 1.0, now);
        }
        let Some(gain) = limiter.admit(Sfx::Strike as usize, 1.0, now) else { continue };
        assert!(gain >= 0.7);
        for (sum, sample) in mix[tick * RATE as usize / 60..].iter_mut().zip(&strike) {
            *sum += sample * gain;
        }
    }
    assert!((0.3..0.6).contains(&peak(&mix)), "peaks at {}", peak(&mix));
}
