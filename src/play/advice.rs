//! What to try after a loss.

use crate::sim::{
    World,
    enemy::State,
    room::{Goal, Trigger},
};

/// The first thing that the run left untried. `{record}` stands for its key, and `{dash}` for the verb.
pub fn advice(world: &World) -> &'static str {
    let acting = world.ghosts.iter().filter(|ghost| ghost.acts()).count();
    let has_a_loop = world.ghosts.iter().any(|ghost| ghost.shape.is_some());
    // A loop is no answer to a few enemies that shoot from afar.
    let mut awake = world.enemies.iter().filter(|enemy| enemy.mind.state() != State::Idle).peekable();
    let is_a_gunfight = awake.peek().is_some() && awake.all(|enemy| world.tuning.stats(enemy.kind).shot_speed > 0.0);
    // Nor to a room that asks only for plates to be held, as the first does, before loops have been taught.
    let room = &world.room;
    let is_all_plates = !room.switches.is_empty() && room.switches.iter().all(|it| it.trigger == Trigger::Plate);
    if is_all_plates && room.goal == Goal::Reach && room.beams.is_empty() {
        "Back away and shoot what wakes. Once it is quiet, press {record} on a plate and leave a ghost there."
    } else if is_a_gunfight && !world.recorder.is_on() && world.enemies.iter().all(|enemy| enemy.phase == 0) {
        "Step sideways when a red line finds you, or {dash} through the shots. Ghosts draw fire too."
    } else if world.recorder.is_on() {
        "You fell while recording. A smaller loop closes sooner, and you can {dash} out of danger."
    } else if acting == 0 && world.ghost_limit() > 0 {
        "You fought alone. Press {record} and walk a ring: your ghost strikes all inside it on every lap."
    } else if acting > 0 && !has_a_loop {
        "None of your ghosts walks a loop. Bring a take back to its own path, and it strikes all inside."
    } else if acting < world.ghost_limit() {
        "There is room for another ghost ({record}). Enemies chase ghosts too, so each takes some off you."
    } else {
        "Lead enemies into your loops, and {dash} through danger: nothing hurts you during a dash."
    }
}
