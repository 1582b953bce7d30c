//! The player: input in, a frame out.

use macroquad::math::Vec2;

use super::{
    Event, World,
    bullet::{self, Side, Weapon},
    ghost::{Frame, Pose},
    input::Input,
    maths::heading,
    tuning::PlayerTuning,
};

#[derive(Clone, Debug, Default)]
pub struct Player {
    pub at: Vec2,
    /// Where it was a tick ago.
    pub was: Vec2,
    pub legs: Legs,
    pub health: u16,
    /// Ticks left in which nothing hurts.
    pub mercy: u16,
    pub reload: u16,
    pub weapon: Weapon,
    /// The last tick, as a ghost would keep it.
    pub frame: Frame,
}

impl Player {
    pub fn new(at: Vec2, tuning: &PlayerTuning) -> Player {
        Player { at, was: at, health: tuning.health, frame: Frame { at, ..Frame::default() }, ..Player::default() }
    }
}

/// Walking and dashing. Rivals have a pair too.
#[derive(Clone, Debug, Default)]
pub struct Legs {
    /// Ticks left of the dash, and until the next one.
    pub dash: u16,
    pub cooldown: u16,
    pub dash_direction: Vec2,
}

impl Legs {
    /// The step that `input` asks for, before walls have their say.
    pub fn stride(&mut self, input: Input, tuning: &PlayerTuning) -> Vec2 {
        self.dash = self.dash.saturating_sub(1);
        self.cooldown = self.cooldown.saturating_sub(1);
        if input.dash && self.cooldown == 0 {
            let dash_direction = heading(input.walk_direction(), input.aim_direction());
            *self = Legs { dash: tuning.dash_ticks, cooldown: tuning.dash_cooldown, dash_direction };
        }
        if self.dash > 0 { self.dash_direction * tuning.dash_speed } else { input.walk_direction() * tuning.speed }
    }
}

pub(super) fn act(world: &mut World, input: Input) -> Frame {
    let tuning = world.tuning.player;
    let stride = world.player.legs.stride(input, &tuning);
    let at = world.obstacles().slide(world.player.at, world.player.at + stride, tuning.radius);
    let pad = world.room.pads.iter().find(|pad| world.within_touch(at, pad.1)).map(|pad| pad.0);

    let player = &mut world.player;
    (player.was, player.at) = (player.at, at);
    player.mercy = player.mercy.saturating_sub(1);
    player.reload = player.reload.saturating_sub(1);
    if player.legs.dash > 0 && player.legs.dash == tuning.dash_ticks {
        world.events.push(Event::Dashed);
    }
    if let Some(weapon) = pad.filter(|&weapon| weapon != player.weapon) {
        player.weapon = weapon;
        world.events.push(Event::PickedUp);
    }
    let shot = input.fire && player.reload == 0;
    if shot {
        player.reload = world.tuning.weapons[player.weapon as usize].reload;
    }

    let pose = match player.legs.dash {
        0 if stride == Vec2::ZERO => Pose::Idle,
        0 => Pose::Run,
        _ => Pose::Dash,
    };
    let frame =
        Frame { at: at.round(), aim: input.aim, pose, image: pose.image(world.tick), weapon: player.weapon, shot };
    player.frame = frame;
    // Fired from the rounded frame, so a ghost's shots go exactly where these went.
    bullet::fire(world, &frame, Side::Player);
    frame
}

/// Whether a blow or a bullet of this radius found the player open to it.
pub(super) fn strike(world: &mut World, at: Vec2, radius: f32, damage: u16) -> bool {
    let player = &mut world.player;
    let hit =
        player.mercy == 0 && player.legs.dash == 0 && player.at.distance(at) <= radius + world.tuning.player.radius;
    if hit {
        player.health = player.health.saturating_sub(damage);
        player.mercy = world.tuning.player.mercy_ticks;
        world.events.push(Event::Hurt);
    }
    hit
}
