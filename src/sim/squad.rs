//! Recording takes, and the ghosts that they become.

use std::sync::Arc;

use super::{
    bullet::Side,
    event::Event,
    ghost::{Ghost, MAX_GHOSTS, Take},
    harm,
    loops::Trail,
    shots,
    world::World,
};

/// Adds the player's frame to the take. A press starts one or ends it; it also ends by itself when it is as long as
/// the room allows, or when its path closes.
pub fn record(world: &mut World, is_pressed: bool) {
    let was_on = world.recorder.is_on();
    let full = was_on && world.recorder.frames().len() as u32 >= world.room.ghost_ticks;
    let stops_itself = full || world.trail.is_closed;
    // The press that was meant to stop it comes a moment late, and must not start another.
    let toggle = stops_itself || (is_pressed && world.grace == 0);
    world.grace = if stops_itself { world.tuning.ghost.grace_ticks } else { world.grace.saturating_sub(1) };

    let frame = world.player.frame;
    match world.recorder.tick(frame, toggle, world.tick) {
        Some(take) => {
            world.trail = Trail::default();
            if !stops_itself && take.frames.len() < world.tuning.ghost.slip_ticks.into() {
                return world.events.push(Event::Dropped);
            }
            let take = Arc::new(take);
            world.events.push(Event::Recorded { take: take.clone(), full });
            enlist(world, Ghost::new(take, &world.room, &world.tuning));
        }
        None if world.recorder.is_on() => {
            world.trail.extend(frame.at, &world.tuning.loops);
            if !was_on {
                world.events.push(Event::TakeBegan);
            }
        }
        None => {}
    }
}

pub fn drop_take(world: &mut World) {
    if world.recorder.is_on() {
        world.recorder.cancel();
        world.trail = Trail::default();
        world.events.push(Event::Dropped);
    }
}

/// Takes back the take in progress, or else the newest ghost.
pub fn undo(world: &mut World) {
    if world.recorder.is_on() {
        return drop_take(world);
    }
    let Some(newest) = world.ghosts.iter().rposition(Ghost::acts) else { return };
    let displaced = world.ghosts[newest].displaced.take();
    bench(world, newest);
    world.grace = 0;
    world.events.push(Event::Undone);

    let displaced = displaced.map(|take| Ghost::new(take, &world.room, &world.tuning));
    // The player may have brought it back already.
    if let Some(ghost) = displaced.filter(|ghost| world.ghosts.iter().all(|other| other.id != ghost.id)) {
        world.events.push(Event::Returned(ghost.take.clone()));
        enlist(world, ghost);
        // It is the oldest again.
        world.ghosts.rotate_right(1);
    }
}

pub fn play(world: &mut World) {
    for index in 0..world.ghosts.len() {
        let ghost = &mut world.ghosts[index];
        ghost.follow_clock(world.tick, &world.tuning);
        ghost.dazed = ghost.dazed.saturating_sub(1);
        // A dazed ghost strikes too: in a crowd it is dazed nearly all the time.
        let striking = ghost.shape.as_ref().filter(|_| ghost.phase == 0).cloned();
        if ghost.lures() {
            let frame = ghost.frame;
            shots::fire(world, frame, Side::Ghost);
        }
        if let Some(shape) = striking.filter(|_| !world.is_overworked()) {
            harm::strike(world, shape);
        }
    }
    world.work += 2 * world.ghosts.len() as u64;
}

/// Adds a take from outside this run, for a fee.
pub fn bring(world: &mut World, take: Arc<Take>) {
    let ghost = Ghost::new(take, &world.room, &world.tuning);
    world.borrowed_ticks = world.borrowed_ticks.saturating_add(world.fee(&ghost.take, ghost.id));
    enlist(world, ghost);
}

/// One more than the room allows benches the oldest.
fn enlist(world: &mut World, mut ghost: Ghost) {
    let acting = world.ghosts.iter().filter(|ghost| ghost.acts()).count();
    if world.ghosts.len() >= MAX_GHOSTS {
        bench(world, 0);
    } else if let Some(oldest) = world.ghosts.iter().position(Ghost::acts)
        && ghost.acts()
        && acting >= world.ghost_limit()
    {
        ghost.displaced = Some(world.ghosts[oldest].take.clone());
        bench(world, oldest);
    }
    if ghost.acts() {
        ghost.number = free_number(&world.ghosts);
        if world.tuning.ghost.fee_ticks > 0 && !world.paid.contains(&ghost.id) {
            world.paid.push(ghost.id);
        }
        world.work += world.paid.len() as u64 / 4;
    }
    ghost.follow_clock(world.tick, &world.tuning);
    world.ghosts.push(ghost);
}

fn free_number(ghosts: &[Ghost]) -> u16 {
    let mut is_taken = [false; MAX_GHOSTS + 1];
    for ghost in ghosts {
        is_taken[usize::from(ghost.number)] = true;
    }
    1 + is_taken[1..].iter().take_while(|&&is_taken| is_taken).count() as u16
}

pub fn bench(world: &mut World, index: usize) {
    if index < world.ghosts.len() {
        world.events.push(Event::Benched(world.ghosts.remove(index).take));
    }
}
