//! What to try after a loss.

use crate::sim::{World, enemy::State};

/// The first thing that the run left untried. Words in braces stand for keys, as on a sign.
pub fn advice(world: &World) -> &'static str {
    let acting = world.ghosts.iter().filter(|ghost| ghost.acts()).count();
    let has_a_loop = world.ghosts.iter().any(|ghost| ghost.shape.is_some());
    // A loop is no answer to a few enemies that shoot from afar.
    let mut awake = world.enemies.iter().filter(|enemy| enemy.mind.state() != State::Idle).peekable();
    let is_a_gunfight = awake.peek().is_some() && awake.all(|enemy| world.tuning.stats(enemy.kind).shot_speed > 0.0);
    if is_a_gunfight && !world.recorder.is_on() && world.enemies.iter().all(|enemy| enemy.phase == 0) {
        "Step sideways when a red line finds you, or dash ({dash}) through the shots. Ghosts draw fire too."
    } else if world.recorder.is_on() {
        "You fell while recording. A smaller loop closes sooner, and nothing hurts you during a dash ({dash})."
    } else if acting == 0 && world.ghost_limit() > 0 {
        "You fought alone. Press {record} and walk a ring: your ghost strikes all inside it on every lap."
    } else if acting > 0 && !has_a_loop {
        "None of your ghosts walks a loop. Bring a take back to its own path, and it strikes all inside."
    } else if acting < world.ghost_limit() {
        "There is room for another ghost ({record}). Enemies chase ghosts too, so each takes some off you."
    } else {
        "Lead enemies into your loops, and dash ({dash}) through danger: nothing hurts you during a dash."
    }
}
