//! Replays that play by themselves: beside the player as a tutorial or a pace ghost, and behind the title.

use std::rc::Rc;

use macroquad::{
    color::Color,
    math::{Vec2, Vec4, vec2},
};

use super::ui::Ui;
use crate::{
    clock::Clock,
    files::{
        library::{Library, shipped_run},
        settings::Settings,
        shipped,
    },
    replay::Playback,
    sim::{
        Event, World,
        bullet::Side,
        enemy::{Kind, State},
        room::{Goal, Room},
    },
    view::{bodies, canvas::Canvas, ink, overlay::label, stage::Stage},
};

/// How long a tutorial rests before it starts again, and shows a key that it has pressed.
const REST_TICKS: u32 = 50;
const KEY_TICKS: u32 = 60;
const TUTORIAL: Color = Color::from_hex(0xc9a6ff);

/// Another run of the same room, in a world of its own, so that it touches nothing.
pub struct Guide {
    playback: Playback,
    /// A tutorial loops this many ticks. A pace ghost runs once.
    tutorial: Option<u32>,
    rested: u32,
    /// The action last shown, and when.
    key: (&'static str, u32),
}

impl Guide {
    /// The tutorial until the room has been won, and then the best run.
    pub fn for_room(library: &mut Library, room: &Room) -> Option<Guide> {
        let (run, tutorial) = match library.best(room) {
            None if room.tutorial_ticks > 0 && shipped::has(room) => {
                (shipped_run(&room.name)?, Some(room.tutorial_ticks))
            }
            Some(_) if room.goal != Goal::Endless => (library.best_run(room)?, None),
            _ => return None,
        };
        (run.start.room.layout == room.layout).then(|| Guide {
            playback: Playback::new(Rc::new(run)),
            tutorial,
            rested: 0,
            key: ("", 0),
        })
    }

    pub fn tick(&mut self) {
        let fired = self.playback.world.input.fire;
        if self.tutorial.is_none_or(|ticks| self.playback.world.tick < ticks) && self.playback.step() {
            let world = &self.playback.world;
            if world.input.fire && !fired && self.key.0.is_empty() {
                self.key = ("fire", world.tick);
            }
            for event in &world.events {
                match event {
                    Event::TakeBegan | Event::Recorded { .. } => self.key = ("record", world.tick),
                    Event::Dashed => self.key = ("dash", world.tick),
                    _ => {}
                }
            }
            return;
        }
        self.rested += 1;
        if self.tutorial.is_some() && self.rested >= REST_TICKS {
            (self.playback, self.rested, self.key) = (Playback::new(self.playback.replay.clone()), 0, ("", 0));
        }
    }

    /// `live` is the player's world, which the canvas is showing.
    pub fn draw(&self, ui: &mut Ui, live: &World, stage: &Stage, blend: f32) {
        let (world, canvas) = (&self.playback.world, &mut ui.canvas);
        let blend = if self.rested > 0 { 1.0 } else { blend };
        let at = world.player.was.lerp(world.player.at, blend);
        // It gives way to the player: faint while on top of them, and while they are recording.
        let is_busy = self.tutorial.is_some() && live.recorder.is_on();
        let alpha = (1.0 - self.rested as f32 / 30.0).clamp(0.0, 1.0)
            * (at.distance(live.player.at) / 40.0).min(if is_busy { 0.4 } else { 1.0 });
        let (name, colour) = if self.tutorial.is_some() { ("like this", TUTORIAL) } else { ("best", ink::YELLOW) };
        bodies::guide(canvas, world, blend, colour.with_alpha(0.7 * alpha));
        label(canvas, name, at + vec2(0.0, 26.0), colour.with_alpha(alpha));
        if self.tutorial.is_none() || is_busy {
            return;
        }

        for (switch, _) in world.room.switches.iter().zip(&world.switches.held).filter(|(_, held)| **held > 0) {
            canvas.glow(switch.at, 60.0, ink::TEAL.with_alpha(0.4 * alpha));
        }
        // A decoy makes no sense without the enemy that falls for it.
        canvas.filter = TUTORIAL.with_alpha(0.4 * alpha).to_vec();
        for enemy in
            world.enemies.iter().filter(|enemy| enemy.kind == Kind::Bearer && enemy.mind.state() != State::Idle)
        {
            bodies::enemy(canvas, world, enemy, &stage.sprites, blend, stage.flashes);
        }
        canvas.filter = Vec4::ONE;
        for ghost in &world.ghosts {
            bodies::figure(
                canvas,
                &ghost.frame,
                bodies::place_on(&ghost.take, ghost.phase, blend),
                0.0,
                bodies::GHOSTLY.faded(0.5 * alpha),
            );
        }
        for bullet in world.bullets.iter().filter(|bullet| bullet.side != Side::Enemy && self.rested == 0) {
            bodies::bullet(canvas, bullet, blend, 0.25);
        }
        if world.recorder.is_on() {
            let frames = world.recorder.frames();
            bodies::path(canvas, frames, 300, 3.0, ink::RED.with_alpha(0.4 * alpha));
            label(canvas, "REC", at - vec2(0.0, 25.0), ink::RED.with_alpha(alpha));
        }
        let age = world.tick - self.key.1;
        if let Some(key) = ui.controls.label(self.key.0).filter(|_| age < KEY_TICKS) {
            canvas.key_cap(&key, at - vec2(0.0, if age < 8 { 44.0 } else { 48.0 }), 2.0, ink::YELLOW.with_alpha(alpha));
        }
    }
}

/// A shipped run with a stage of its own, silent, on a loop.
pub struct Show {
    playback: Playback,
    stage: Stage,
    clock: Clock,
}

impl Show {
    pub fn attract(canvas: &Canvas, settings: &Settings) -> Option<Show> {
        Some(Show::new(canvas, settings, Playback::new(Rc::new(shipped_run("siege")?))))
    }

    fn new(canvas: &Canvas, settings: &Settings, mut playback: Playback) -> Show {
        // The opening is preparation; the title wants the fight.
        while playback.world.tick < playback.replay.ticks * 2 / 5 && playback.step() {}
        Show { stage: Stage::new(canvas, settings, &playback.world, Vec2::ZERO), playback, clock: Clock::default() }
    }

    pub fn frame(&mut self, canvas: &mut Canvas, settings: &Settings, seconds: f64) {
        self.clock.advance(seconds, 1.0);
        while self.clock.tick() {
            if !self.playback.step() {
                *self = Show::new(canvas, settings, Playback::new(self.playback.replay.clone()));
            }
            self.stage.tick(canvas, settings, &self.playback.world, self.stage.cursor_for(&self.playback.world));
            self.stage.sounds.clear();
        }
        self.stage.draw_ground(canvas, &self.playback.world, self.clock.blend());
        self.stage.draw_action(canvas, &self.playback.world, self.clock.blend());
    }
}
