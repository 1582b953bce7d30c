//! The player: input in, a frame out.

use macroquad::math::Vec2;

use super::{
    event::Event,
    ghost::{Frame, Pose},
    input::Input,
    maths::heading,
    tuning::{PlayerTuning, Tuning},
    walls::Walls,
    weapon::Weapon,
};

#[derive(Clone, Debug, Default)]
pub struct Player {
    pub at: Vec2,
    /// Where it was a tick ago.
    pub was: Vec2,
    /// The last place where it stood well clear of every beam.
    pub refuge: Vec2,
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
        let frame = Frame { at, ..Frame::default() };
        Player { at, was: at, refuge: at, health: tuning.health, frame, ..Player::default() }
    }

    /// Moves, picks up and pulls the trigger. All of that ends up in `frame`.
    pub(super) fn act(&mut self, input: Input, walls: Walls, tuning: &Tuning, tick: u32, events: &mut Vec<Event>) {
        let stride = self.legs.stride(input, &tuning.player);
        self.was = self.at;
        self.at = walls.slide(self.at, self.at + stride, tuning.player.radius);
        self.mercy = self.mercy.saturating_sub(1);
        self.reload = self.reload.saturating_sub(1);
        if self.legs.dash > 0 && self.legs.dash == tuning.player.dash_ticks {
            events.push(Event::Dashed);
        }

        let pad = walls.room.pads.iter().find(|pad| self.at.distance(pad.1) <= tuning.room.touch_radius);
        if let Some(&(weapon, _)) = pad.filter(|pad| pad.0 != self.weapon) {
            self.weapon = weapon;
            events.push(Event::PickedUp);
        }
        let shot = input.fire && self.reload == 0;
        if shot {
            self.reload = tuning.weapons[self.weapon as usize].reload;
        }

        let pose = match self.legs.dash {
            0 if stride == Vec2::ZERO => Pose::Idle,
            0 => Pose::Run,
            _ => Pose::Dash,
        };
        self.frame =
            Frame { at: self.at.round(), aim: input.aim, pose, image: pose.image(tick), weapon: self.weapon, shot };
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
    /// The step that `input` asks for, before walls stop it.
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
