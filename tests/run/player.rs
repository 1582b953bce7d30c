//! A seeded player who does everything at random.

use ghostloop::{
    formats::{shipped, tuning},
    run::Run,
    sim::{
        Command, Start, World,
        ghost::{Frame, Take},
        input::Input,
        kind::Kind,
        maths::Rng,
        tuning::Tuning,
    },
};
use macroquad::math::{Vec2, vec2};

pub fn start(room: &str, seed: u64) -> Start {
    Start { seed, room: shipped::room(room).unwrap().into(), tuning: tuning::shipped(), ..Start::default() }
}

pub struct Player {
    pub rng: Rng,
    held: Input,
}

impl Player {
    pub fn new(seed: u64) -> Player {
        Player { rng: Rng(!seed), held: Input::default() }
    }

    /// Keys are held for a while, as a person would hold them, so that it gets somewhere.
    pub fn input(&mut self) -> Input {
        let Player { rng, held } = self;
        if rng.below(30) == 0 {
            let keys = [0; 2].map(|_| rng.below(3) as i8 - 1);
            held.walk = if rng.below(2) == 0 { keys } else { Input::round_walk(rng.direction()) };
        }
        if rng.below(3) == 0 {
            held.aim = Input::round_aim(rng.direction() * rng.between(0.0, 1200.0));
        }
        held.fire ^= rng.below(20) == 0;
        (held.dash, held.record) = (rng.below(40) == 0, rng.below(90) == 0);
        held.undo = rng.below(200) == 0;
        *held
    }

    /// `kind` is from 0 to 3.
    pub fn command(&mut self, kind: usize, world: &World) -> Command {
        let rng = &mut self.rng;
        match kind {
            0 => Command::Bench(rng.below(3)),
            1 => {
                let frames = vec![Frame { at: vec2(-3.25, 0.1), ..Frame::default() }, world.player.frame];
                Command::Add(Take { frames, anchor: world.tick, harmless: rng.below(2) == 0 }.into())
            }
            2 => {
                let mut tuning = Tuning::default();
                let knobs = tuning.knobs();
                let knob = &knobs[rng.below(knobs.len())];
                Command::Tune { group: knob.group, name: knob.name, value: rng.between(knob.min, knob.max) }
            }
            _ => {
                let at: Vec2 = world.player.at + rng.direction() * 90.0;
                Command::Spawn { kind: Kind::ALL[rng.below(Kind::ALL.len())], at }
            }
        }
    }

    pub fn play(&mut self, run: &mut Run, ticks: u32) {
        (0..ticks).for_each(|_| run.tick(self.input(), &[]));
    }
}
