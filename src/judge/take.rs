//! Could a player have recorded this take, in this room, by the shipped rules? Only its frames are asked.

use crate::{
    formats::tuning,
    judge::reach::Reach,
    sim::{
        ghost::{Frame, Pose, Take},
        room::{Room, Tile},
        tuning::{PlayerTuning, Tuning},
        walls::Walls,
        weapon::Weapon,
    },
};

/// Pixels. Frames are rounded, so two can be a pixel's diagonal further apart than the player went; and a corner
/// that the player slides round adds a little.
const SLACK: f32 = 2.0;
/// Speed is judged over every stretch up to this many frames, since in one step the slack would hide too much.
const LONGEST_STRETCH: usize = 30;

/// The error completes "a ghost that ...". A harmless take passes, as it changes nothing.
pub fn judge_take(take: &Take, room: &Room) -> Result<(), &'static str> {
    let tuning = tuning::shipped();
    let frames = &take.frames;
    if take.harmless {
        Ok(())
    } else if frames.len() > room.ghost_ticks as usize {
        Err("is longer than the room allows")
    } else if !keeps_to_the_floor(frames, room, &tuning.player) {
        Err("goes where no player can")
    } else if !keeps_to_speed(frames, &tuning.player) {
        Err("moves faster than a player")
    } else if !waits_between_dashes(frames, &tuning.player) {
        Err("dashes more than a player can")
    } else if !waits_between_shots(frames, &tuning) {
        Err("fires faster than its weapon")
    } else if !finds_its_weapons(frames, room, &tuning) {
        Err("has a weapon that it could not have picked up")
    } else {
        Ok(())
    }
}

/// Any door may have been open.
fn keeps_to_the_floor(frames: &[Frame], room: &Room, player: &PlayerTuning) -> bool {
    let walls = Walls { room, solid: Tile::Wall as u8 | Tile::Gap as u8 };
    // `touches` tests a square, and this one fits inside the round body however it was rounded.
    let core = player.radius * 0.6;
    Reach::from(room.start, walls).includes(frames[0].at)
        && frames.iter().all(|frame| frame.at == frame.at.round() && !walls.touches(frame.at, core))
}

fn keeps_to_speed(frames: &[Frame], player: &PlayerTuning) -> bool {
    for (index, from) in frames.iter().enumerate() {
        let mut furthest = SLACK;
        for to in frames[index + 1..].iter().take(LONGEST_STRETCH) {
            furthest += if to.pose == Pose::Dash { player.dash_speed } else { player.speed };
            if from.at.distance(to.at) > furthest {
                return false;
            }
        }
    }
    true
}

fn waits_between_dashes(frames: &[Frame], player: &PlayerTuning) -> bool {
    let dash_ticks = i32::from(player.dash_ticks);
    let mut tick = 0;
    let mut ready = i32::MIN;
    for stretch in frames.chunk_by(|a, b| a.pose == b.pose) {
        let length = stretch.len() as i32;
        if stretch[0].pose == Pose::Dash {
            // The take may have begun in the middle of a dash.
            let began = if tick == 0 { length - dash_ticks } else { tick };
            if length > dash_ticks || began < ready {
                return false;
            }
            ready = began + i32::from(player.dash_cooldown);
        }
        tick += length;
    }
    true
}

fn waits_between_shots(frames: &[Frame], tuning: &Tuning) -> bool {
    let mut ready = 0;
    for (tick, frame) in frames.iter().enumerate().filter(|(_, frame)| frame.shot) {
        if tick < ready {
            return false;
        }
        ready = tick + usize::from(tuning.weapons[frame.weapon as usize].reload);
    }
    true
}

/// It starts with a weapon that the room offers, and changes it only on a pad.
fn finds_its_weapons(frames: &[Frame], room: &Room, tuning: &Tuning) -> bool {
    let is_on_its_pad = |frame: &Frame| {
        let reach = tuning.room.touch_radius + SLACK;
        room.pads.iter().any(|&(weapon, at)| weapon == frame.weapon && at.distance(frame.at) <= reach)
    };
    let first = frames[0].weapon;
    let is_offered = first == Weapon::default() || room.pads.iter().any(|pad| pad.0 == first);
    is_offered && frames.windows(2).all(|pair| pair[0].weapon == pair[1].weapon || is_on_its_pad(&pair[1]))
}
