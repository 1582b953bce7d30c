//! Rivals: enemies driven by recorded *input*. Where a ghost repeats what happened, a rival repeats what was meant, so
//! walls stop it and it can be turned on a new target.

use macroquad::math::vec2;

use super::{Enemy, Next, Scene, State::Recover};
use crate::sim::{input::Input, player::Legs};

/// The most clips that a run carries, and the length of one.
pub const MAX_CLIPS: usize = 12;
pub const CLIP_TICKS: usize = 90;

/// What a rival needs while it plays a clip. It is kept beside the enemies so that each of those stays small.
#[derive(Clone, Debug, Default)]
pub struct Puppet {
    pub id: u32,
    pub clip: usize,
    pub legs: Legs,
    pub reload: u16,
    /// The tick on which it was last used.
    used: u32,
}

/// Cuts a run's input into clips, and keeps those in which the player both moved and fired.
pub fn clips(inputs: &[Input]) -> impl Iterator<Item = Vec<Input>> {
    let share =
        |clip: &[Input], test: fn(&Input) -> bool| clip.iter().filter(|input| test(input)).count() * 3 >= CLIP_TICKS;
    let lively = move |clip: &&[Input]| share(clip, |input| input.fire) && share(clip, |input| input.walk != [0, 0]);
    inputs
        .chunks_exact(CLIP_TICKS)
        .filter(lively)
        .map(|clip| clip.iter().map(|&input| Input { record: false, ..input }).collect())
}

/// Plays one clip, chosen by chance, through the player's own legs.
pub(super) fn perform(enemy: &mut Enemy, scene: &mut Scene) -> Next {
    scene.face_target(enemy);
    let world = &mut *scene.world;
    if enemy.timer == 1 {
        world.puppets.retain(|puppet| puppet.id != enemy.id && puppet.used + 1 >= world.tick);
        world.puppets.push(Puppet { id: enemy.id, clip: world.rng.below(world.clips.len()), ..Puppet::default() });
    }
    let puppet = world.puppets.iter_mut().find(|puppet| puppet.id == enemy.id)?;
    let Some(&input) = world.clips.get(puppet.clip).and_then(|clip| clip.get(usize::from(enemy.timer) - 1)) else {
        return Some((Recover, "clip ended"));
    };

    // Turned so that the recorded aim points at the target: a circle round some old enemy becomes one round you.
    let aim = input.aim_direction();
    let turn = enemy.facing.rotate(vec2(aim.x, -aim.y));
    enemy.at += turn.rotate(puppet.legs.stride(input, &world.tuning.player));
    puppet.used = world.tick;
    puppet.reload = puppet.reload.saturating_sub(1);
    if input.fire && puppet.reload == 0 {
        puppet.reload = scene.stats.shot_gap;
        scene.shoot(enemy, enemy.facing, scene.stats.pellets, scene.stats.spread);
    }
    None
}
