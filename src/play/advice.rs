//! What to try after a loss.

use crate::sim::{
    World,
    enemy::{Enemy, State},
    kind::Kind,
    room::{Goal, Trigger},
};

/// It fits the room and the enemies that were awake. `{record}` stands for its key, and `{dash}` for the verb.
pub fn advice(world: &World) -> &'static str {
    let awake: Vec<&Enemy> = world.enemies.iter().filter(|enemy| enemy.mind.state() != State::Idle).collect();
    let is_awake = |kind: Kind| awake.iter().any(|enemy| enemy.kind == kind);
    if let Some(warden) = awake.iter().find(|enemy| enemy.kind == Kind::Warden) {
        return match warden.phase {
            0 => "Shoot it between its rings. Walk through the gaps, or {dash} through the shots.",
            1 => "Its shield faces its target. Leave a ghost on one side ({record}), and shoot it from the other.",
            _ => "Only a strike cracks its shell. Press {record} and walk a ring round it.",
        };
    }
    if is_awake(Kind::Sentry) {
        return "A sentry needs two strikes at once. Ring it twice, and close both loops at the same place in the beat.";
    }

    // Where ghosts hold plates or sensors, a new take may replace one and shut a door. So suggest no loop there.
    let room = &world.room;
    let has_coils = room.switches.iter().any(|switch| matches!(switch.trigger, Trigger::Coil | Trigger::TwinCoil));
    let is_a_door_puzzle = !room.switches.is_empty() && !has_coils;
    let has_no_ghost_to_spare = world.ghosts.iter().filter(|ghost| ghost.acts()).count() >= world.ghost_limit();
    let only_shields = !awake.is_empty() && awake.iter().all(|enemy| enemy.kind == Kind::Bearer);
    let only_guns = !awake.is_empty() && awake.iter().all(|enemy| world.tuning.stats(enemy.kind).shot_speed > 0.0);
    if is_a_door_puzzle && room.goal == Goal::Reach && room.beams.is_empty() {
        "Back away and shoot what wakes. Record your ghosts ({record}) once it is quiet."
    } else if only_shields {
        "A shield faces its target. Leave a ghost as a decoy ({record}), and shoot from behind."
    } else if only_guns {
        "Step sideways when a red line finds you, or {dash} through the shots. Keep shooting back."
    } else if is_awake(Kind::Hunter) {
        "No ghost fools a hunter, and no loop hurts it. Shoot it first, and {dash} when it jumps."
    } else if is_a_door_puzzle && (has_no_ghost_to_spare || world.ghost_limit() == 1) {
        "Your ghosts are busy with the doors, so this fight is yours. Keep moving and shooting, and {dash} out of danger."
    } else {
        advice_on_loops(world)
    }
}

/// The first thing that the run left untried.
fn advice_on_loops(world: &World) -> &'static str {
    let acting = world.ghosts.iter().filter(|ghost| ghost.acts()).count();
    let has_a_loop = world.ghosts.iter().any(|ghost| ghost.shape.is_some());
    if world.recorder.is_on() {
        "You fell while recording. A smaller loop closes sooner, and you can {dash} out of danger."
    } else if acting == 0 {
        "You fought alone. Press {record} and walk a ring: your ghost strikes all inside it on every lap."
    } else if !has_a_loop {
        "None of your ghosts walks a loop. Bring a take back to its own path, and it strikes all inside."
    } else if acting < world.ghost_limit() {
        "There is room for another ghost ({record}). Enemies chase ghosts too, so each takes some off you."
    } else {
        "Lead enemies into your loops, and {dash} through danger: nothing hurts you during a dash."
    }
}
