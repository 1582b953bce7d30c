//! Rivals: enemies driven by recorded *input*. Where a ghost repeats what happened, a rival repeats what was meant, so
//! walls stop it and it can be turned on a new target.

use macroquad::math::vec2;

use super::{body::Enemy, scene::Scene, state::Cue};
use crate::sim::input::Input;

/// The most clips that a run carries, and the length of one.
pub const MAX_CLIPS: usize = 12;
pub const CLIP_TICKS: usize = 90;

/// Cuts a run's input into clips, and keeps those in which the player both moved and fired.
pub fn clips(inputs: &[Input]) -> impl Iterator<Item = Vec<Input>> {
    let share =
        |clip: &[Input], test: fn(&Input) -> bool| clip.iter().filter(|input| test(input)).count() * 3 >= CLIP_TICKS;
    let lively = move |clip: &&[Input]| share(clip, |input| input.fire) && share(clip, |input| input.walk != [0, 0]);
    inputs
        .chunks_exact(CLIP_TICKS)
        .filter(lively)
        .map(|clip| clip.iter().map(|&input| Input { record: false, undo: false, ..input }).collect())
}

/// Plays one clip, chosen by chance, through the player's own legs.
pub(super) fn perform(enemy: &mut Enemy, scene: &mut Scene) -> Option<Cue> {
    scene.face_target(enemy);
    let step = usize::from(enemy.mind.timer()) - 1;
    let puppet = match step {
        0 => scene.puppets.add(enemy.id, scene.rng.below(scene.clips.len()))?,
        _ => scene.puppets.find(enemy.id)?,
    };
    let Some(&input) = scene.clips.get(puppet.clip).and_then(|clip| clip.get(step)) else {
        return Some(Cue::Done);
    };

    // Turned so that the recorded aim points at the target: a circle round some old enemy becomes one round you.
    let aim = input.aim_direction();
    let turn = enemy.facing.rotate(vec2(aim.x, -aim.y));
    enemy.at += turn.rotate(puppet.legs.stride(input, &scene.tuning.player));
    puppet.used = scene.tick;
    puppet.reload = puppet.reload.saturating_sub(1);
    if input.fire && puppet.reload == 0 {
        puppet.reload = scene.stats.shot_gap;
        scene.shoot(enemy, enemy.facing, scene.stats.pellets, scene.stats.spread);
    }
    None
}
