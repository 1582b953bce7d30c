//! Recording takes, and the ghosts that they become.

use std::sync::Arc;

use super::{
    bullet::{self, Side},
    event::Event,
    ghost::{Ghost, MAX_GHOSTS, Take},
    harm,
    loops::Trail,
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
                world.events.push(Event::Dropped);
                return;
            }
            let take = Arc::new(take);
            world.events.push(Event::Recorded { take: take.clone(), full });
            let ghost = new_ghost(world, take);
            add(world, ghost);
        }
        None if world.recorder.is_on() => {
            world.work += world.trail.extend(frame.at, &world.tuning.loops);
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
        drop_take(world);
        return;
    }
    let Some(newest) = world.ghosts.iter().rposition(Ghost::acts) else { return };
    let displaced = world.ghosts[newest].displaced.take();
    bench(world, newest);
    world.grace = 0;
    world.events.push(Event::Undone);

    if let Some(ghost) = displaced {
        bring_back(world, *ghost);
    }
}

fn bring_back(world: &mut World, mut ghost: Ghost) {
    // The player may have brought it back already.
    if world.ghosts.iter().any(|other| other.id == ghost.id) {
        return;
    }
    if ghost.loop_tuning != world.tuning.loops {
        ghost = new_ghost(world, ghost.take);
    }
    ghost.dazed = 0;
    world.events.push(Event::Returned(ghost.take.clone()));
    add(world, ghost);
    // It is the oldest again.
    world.ghosts.rotate_right(1);
}

fn new_ghost(world: &mut World, take: Arc<Take>) -> Ghost {
    Ghost::counting_work(take, &world.room, &world.tuning, &mut world.work)
}

pub fn play(world: &mut World) {
    for index in 0..world.ghosts.len() {
        let ghost = &mut world.ghosts[index];
        ghost.follow_clock(world.tick, &world.tuning);
        ghost.dazed = ghost.dazed.saturating_sub(1);
        // A dazed ghost strikes too: in a crowd it is dazed nearly all the time.
        let striking = if ghost.phase == 0 { ghost.shape.clone() } else { None };
        if ghost.lures() {
            let frame = ghost.frame;
            bullet::fire(world, frame, Side::Ghost);
        }
        if let Some(shape) = striking
            && !world.is_overworked()
        {
            harm::strike(world, shape);
        }
    }
    world.work += 2 * world.ghosts.len() as u64;
}

/// Adds a take from outside this run, for a fee.
pub fn bring(world: &mut World, take: Arc<Take>) {
    let ghost = new_ghost(world, take);
    world.has_brought_a_ghost_twice |= ghost.acts() && world.ghosts.iter().any(|other| other.id == ghost.id);
    world.borrowed_ticks = world.borrowed_ticks.saturating_add(world.fee(&ghost.take, ghost.id));
    add(world, ghost);
}

/// One more than the room allows benches the oldest.
fn add(world: &mut World, mut ghost: Ghost) {
    world.work += 2 * world.ghosts.len() as u64;
    let acting = world.ghosts.iter().filter(|ghost| ghost.acts()).count();
    if world.ghosts.len() >= MAX_GHOSTS {
        bench(world, 0);
    } else if let Some(oldest) = world.ghosts.iter().position(Ghost::acts)
        && ghost.acts()
        && acting >= world.ghost_limit()
    {
        world.ghosts[oldest].displaced = None;
        ghost.displaced = Some(Box::new(world.ghosts[oldest].clone()));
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
    let mut number = 1;
    while number < MAX_GHOSTS && is_taken[number] {
        number += 1;
    }
    number as u16
}

pub fn bench(world: &mut World, index: usize) {
    if index < world.ghosts.len() {
        world.work += (world.ghosts.len() - index) as u64;
        world.events.push(Event::Benched(world.ghosts.remove(index).take));
    }
}
