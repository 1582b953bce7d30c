//! Recording takes, and the ghosts that they become.

use std::sync::Arc;

use super::{
    bullet::{self, Side},
    event::Event,
    ghost::{Ghost, MAX_GHOSTS, Take},
    harm,
    loops::Trail,
    tuning::GhostTuning,
    world::World,
};

/// After a take stops by itself, a press of the record button may be a late try to stop it, or the start of the next.
#[derive(Clone, Debug, Default)]
pub struct LatePress {
    /// Ticks left in which a press is taken to be late.
    pub grace: u16,
    /// Ticks left in which a press starts a take that may not be wanted.
    doubt: u16,
    /// The take in progress began that way. It is kept only if it closes, or is stopped by hand.
    take_is_doubtful: bool,
}

/// Before version 0.3, each ghost that was brought in added to the run's time. Runs from then keep their times.
#[derive(Clone, Debug, Default)]
pub(super) struct Fees {
    pub ticks: u32,
    /// The identities of the takes that were recorded in this run or have paid.
    paid: Vec<u64>,
}

/// Adds the player's frame to the take. A press starts one or ends it; it also ends by itself when it is as long as
/// the room allows, or when its path closes.
pub fn record(world: &mut World, is_pressed: bool) {
    let was_on = world.recorder.is_on();
    let full = was_on && world.recorder.frames().len() as u32 >= world.room.ghost_ticks;
    let stops_itself = full || world.trail.is_closed;
    let is_unwanted = world.late_press.take_is_doubtful && full && !world.trail.is_closed;
    if stops_itself {
        expect_late_press(world);
    }
    let toggle = stops_itself || is_press_meant(world, is_pressed);

    let frame = world.player.frame;
    match world.recorder.tick(frame, toggle, world.tick) {
        Some(mut take) => {
            world.trail = Trail::default();
            let is_slip = !stops_itself && take.frames.len() < world.tuning.ghost.slip_ticks.into();
            if is_slip || is_unwanted {
                world.events.push(Event::Dropped);
                return;
            }
            take.anchor = world.anchor_of(take.frames.len());
            let take = Arc::new(take);
            world.events.push(Event::Recorded { take: take.clone(), full });
            let ghost = new_ghost(world, take);
            add(world, ghost);
        }
        None if world.recorder.is_on() => {
            world.work += world.trail.extend(frame.at, &world.tuning.loops);
            if !was_on {
                world.late_press.take_is_doubtful = world.late_press.doubt > 0;
                world.late_press.doubt = 0;
                world.events.push(Event::TakeBegan);
            }
        }
        None => {}
    }
}

/// The player sees a loop close, and may want the next at once. A take that runs out comes as a surprise.
fn expect_late_press(world: &mut World) {
    let GhostTuning { grace_ticks, late_ticks, .. } = world.tuning.ghost;
    world.late_press = if world.trail.is_closed {
        LatePress { grace: grace_ticks, doubt: late_ticks, take_is_doubtful: false }
    } else {
        LatePress { grace: grace_ticks.max(late_ticks), ..LatePress::default() }
    };
}

fn is_press_meant(world: &mut World, is_pressed: bool) -> bool {
    let late = &mut world.late_press;
    let is_late = is_pressed && late.grace > 0;
    late.grace = late.grace.saturating_sub(1);
    late.doubt = late.doubt.saturating_sub(1);
    if is_late {
        world.events.push(Event::AlreadyStopped);
        // Nobody is late twice, so the next press counts.
        if world.tuning.ghost.late_ticks > 0 {
            *late = LatePress::default();
        }
    }
    is_pressed && !is_late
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
    let mut displaced = std::mem::take(&mut world.ghosts[newest].displaced);
    bench(world, newest);
    world.late_press = LatePress::default();
    world.events.push(Event::Undone);

    if let Some(ghost) = displaced.pop() {
        bring_back(world, ghost, displaced);
    }
}

fn bring_back(world: &mut World, mut ghost: Ghost, displaced: Vec<Ghost>) {
    // The player may have brought it back already.
    if world.ghosts.iter().any(|other| other.id == ghost.id) {
        return;
    }
    if ghost.loop_tuning != world.tuning.loops {
        ghost = new_ghost(world, ghost.take);
    }
    ghost.dazed = 0;
    ghost.displaced = displaced;
    world.events.push(Event::Returned(ghost.take.clone()));
    add(world, ghost);
    // It is the oldest again.
    world.ghosts.rotate_right(1);
}

/// From now on, no undo brings back a ghost that has been replaced so far.
pub fn forget_displaced(world: &mut World) {
    for ghost in &mut world.ghosts {
        ghost.displaced.clear();
    }
}

fn new_ghost(world: &mut World, take: Arc<Take>) -> Ghost {
    Ghost::counting_work(take, &world.room, &world.tuning, &mut world.work)
}

pub fn play(world: &mut World) {
    for ghost in &mut world.ghosts {
        ghost.follow_clock(world.tick, &world.tuning);
        ghost.dazed = ghost.dazed.saturating_sub(1);
    }
    for index in 0..world.ghosts.len() {
        if world.ghosts[index].lures() {
            bullet::fire(world, world.ghosts[index].frame, Side::Ghost);
        }
        // A dazed ghost strikes too: in a crowd it is dazed nearly all the time.
        if world.ghosts[index].ticks_since_strike(&world.tuning) == Some(0) && !world.is_overworked() {
            harm::strike(world, index);
        }
    }
    world.work += 2 * world.ghosts.len() as u64;
}

/// Adds a take from outside this run.
pub fn bring(world: &mut World, take: Arc<Take>) {
    let ghost = new_ghost(world, take);
    world.has_brought_ghosts |= ghost.acts();
    world.has_brought_a_ghost_twice |= ghost.acts() && world.ghosts.iter().any(|other| other.id == ghost.id);
    if ghost.acts() && world.tuning.rules.free_ghosts == 0 {
        let fee = match world.tuning.ghost.fee_ticks {
            0 => ghost.take.frames.len() as u32,
            _ if world.fees.paid.contains(&ghost.id) => 0,
            fee => fee.into(),
        };
        world.fees.ticks = world.fees.ticks.saturating_add(fee);
    }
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
        ghost.displaced = std::mem::take(&mut world.ghosts[oldest].displaced);
        let too_many = ghost.displaced.len().saturating_sub(world.tuning.ghost.extra_undos.into());
        ghost.displaced.drain(..too_many);
        ghost.displaced.push(world.ghosts[oldest].clone());
        bench(world, oldest);
    }
    if ghost.acts() {
        ghost.number = free_number(&world.ghosts);
        if world.tuning.ghost.fee_ticks > 0 && !world.fees.paid.contains(&ghost.id) {
            world.fees.paid.push(ghost.id);
        }
        world.work += world.fees.paid.len() as u64 / 4;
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
