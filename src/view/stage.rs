//! A world on show: its camera and effects, moved on by each tick's events, and the order in which it is drawn.

use std::collections::VecDeque;

use macroquad::math::Vec2;

use super::{
    bodies::{self, SpriteTables},
    canvas::Canvas,
    effects::Effects,
    ink, loops, room, sounds,
    speech::Speech,
    style::{Rank, style},
    tiles,
};
use crate::{
    formats::settings::Settings,
    game::driver::Driver,
    run::Playback,
    sim::{
        Event, Outcome, Transition, World,
        bullet::Side,
        enemy::State,
        room::{CHANNELS, Goal},
        weapon::Weapon,
    },
    sound::Sfx,
};

const REMEMBERED_TRANSITIONS: usize = 1024;
const DOOR_FOCUS_TICKS: u32 = 70;

pub struct Stage {
    pub driver: Driver,
    /// Sounds that the ticks have called for, with their loudness, until someone plays them.
    pub sounds: Vec<(Sfx, f32)>,
    /// Seconds for which a blow should hold the game still, until someone does.
    pub hit_stop: f32,
    /// Words across the view, and their age in ticks.
    pub banner: (String, u32),
    /// The latest transitions, each with its tick, for the overlay.
    pub history: VecDeque<(u32, Transition)>,
    /// Unlike the world's, this clock goes on after the run has ended.
    pub ticks: u32,
    pub flashes: f32,
    effects: Effects,
    speech: Speech,
    pub sprites: SpriteTables,
    doors: [f32; CHANNELS],
    door_places: [Option<Vec2>; CHANNELS],
    doors_seen: [bool; CHANNELS],
}

impl Stage {
    /// `cursor`, here and in `tick`, is measured from the view's centre.
    pub fn new(canvas: &Canvas, settings: &Settings, world: &World, cursor: Vec2) -> Stage {
        let open = std::array::from_fn(|channel| world.switches.is_open(channel));
        Stage {
            driver: Driver::new(world, canvas.view, settings.lean, cursor),
            sounds: Vec::new(),
            hit_stop: 0.0,
            banner: (if world.tick == 0 { world.room.title.clone() } else { String::new() }, 0),
            history: VecDeque::new(),
            ticks: world.tick,
            flashes: settings.flashes,
            effects: Effects::new(),
            speech: Speech::default(),
            sprites: bodies::sprite_tables(&canvas.atlas),
            doors: open.map(f32::from),
            door_places: room::door_places(&world.room),
            doors_seen: open,
        }
    }

    /// After a seek: the camera is on its target at once, and nothing that was passed over is heard.
    pub fn snap(&mut self, world: &World) {
        self.driver.snap(world);
        self.sounds.clear();
    }

    /// Runs the next tick of a replay, and shows it. Returns false if there was none.
    pub fn step(&mut self, canvas: &Canvas, settings: &Settings, playback: &mut Playback) -> bool {
        self.fit(canvas, settings);
        let has_stepped = self.driver.step(playback);
        if has_stepped {
            self.show(canvas, settings, &playback.world);
        }
        has_stepped
    }

    /// Call after each tick of a live world.
    pub fn tick(&mut self, canvas: &Canvas, settings: &Settings, world: &World, cursor: Vec2) {
        self.fit(canvas, settings);
        self.driver.follow(world, cursor);
        self.show(canvas, settings, world);
    }

    fn fit(&mut self, canvas: &Canvas, settings: &Settings) {
        self.driver.rig.view = canvas.view;
        self.driver.lean_share = settings.lean;
        self.flashes = settings.flashes;
    }

    fn show(&mut self, canvas: &Canvas, settings: &Settings, world: &World) {
        self.ticks += 1;
        self.banner.1 += 1;
        self.effects.tick();
        self.speech.tick();
        if world.outcome == Outcome::Unfinished {
            self.effects.trail(&canvas.atlas, world);
        }
        for event in &world.events {
            self.effects.show(&canvas.atlas, world, event, settings.flashes);
            self.react(world, event, settings.shake);
        }
        sounds::of_tick(world, &mut self.sounds);
        for (channel, sunk) in self.doors.iter_mut().enumerate() {
            *sunk = (*sunk + if world.switches.is_open(channel) { 0.15 } else { -0.25 }).clamp(0.0, 1.0);
        }
    }

    fn react(&mut self, world: &World, event: &Event, shake_setting: f32) {
        let (shake, stop) = match *event {
            Event::Fired { side: Side::Player, weapon, .. } => match weapon {
                Weapon::Blaster => (1.2, 0.0),
                Weapon::Scatter => (3.5, 0.0),
                Weapon::Rail => (5.0, 0.0),
            },
            Event::Killed { kind, side, .. } => match style(kind).rank {
                Rank::Boss => (14.0, 0.4),
                Rank::Fighter if side == Side::Player => (4.0, 0.045),
                _ => (1.5, 0.0),
            },
            Event::Recorded { .. } if loops::has_snapped(world) => (5.0, 0.09),
            Event::Struck { kills: kills @ 1.., .. } => (2.0 + (kills as f32).sqrt().min(9.0), 0.0),
            Event::Zapped { .. } => (7.0, 0.12),
            Event::Hurt => (9.0, 0.1),
            Event::Died => (14.0, 0.2),
            Event::Entered(Transition { to: State::Roar, .. }) => (12.0, 0.0),
            _ => (0.0, 0.0),
        };
        self.driver.camera.shake(shake * shake_setting);
        self.hit_stop = self.hit_stop.max(stop);

        // As far toward a point as the view can go and still hold the player.
        let margin = self.driver.rig.view / 2.0 - 40.0;
        let toward = |point: Vec2| point.clamp(world.player.at - margin, world.player.at + margin);
        match *event {
            Event::Entered(change) => {
                if self.history.len() == REMEMBERED_TRANSITIONS {
                    self.history.pop_front();
                }
                self.history.push_back((world.tick, change));
                if ((change.at - self.driver.camera.centre).abs() - self.driver.rig.view / 2.0).max_element() < 0.0 {
                    self.speech.hear(&change, &mut self.effects.rng);
                }
                if (change.from, change.to) == (State::Idle, State::Roar) {
                    self.driver.show(change.at, change.at, world.tuning.stats(change.kind).roar_ticks.into());
                }
            }
            // A door that a ghost holds from the start needs no introduction.
            Event::Door { channel, open: true } if !std::mem::replace(&mut self.doors_seen[channel], true) => {
                if let Some(door) = self.door_places[channel].filter(|_| world.tick > 1) {
                    self.driver.show(door, toward(door), DOOR_FOCUS_TICKS);
                }
            }
            Event::Wave(number) if matches!(world.room.goal, Goal::Clear | Goal::Endless) && world.tick > 1 => {
                self.banner = (format!("Wave {number}"), 0)
            }
            Event::GoalMet if world.room.exit.is_some() => self.banner = ("The exit is open".into(), 0),
            _ => {}
        }
    }

    /// The floor and all that lies on it. Leaves the canvas in the world's space.
    pub fn draw_ground(&self, canvas: &mut Canvas, world: &World, blend: f32) {
        canvas.use_world(self.driver.camera.shaken(blend), 1.0);
        tiles::draw(canvas, &world.room);
        self.effects.draw_marks(canvas);
        room::wires(canvas, world, &self.door_places, self.ticks);
        room::fixtures(canvas, world, self.doors, self.ticks);
        loops::draw_areas(canvas, world, ink::TEAL);
        for ghost in world.ghosts.iter().filter(|ghost| ghost.acts() && ghost.shape.is_none()).take(16) {
            bodies::path(canvas, &ghost.take.frames, 400, 3.0, ink::TEAL.with_alpha(0.8));
        }
    }

    /// All that stands or flies.
    pub fn draw_action(&self, canvas: &mut Canvas, world: &World, blend: f32) {
        let still = if world.outcome == Outcome::Unfinished { blend } else { 1.0 };
        // Those further down the screen stand in front.
        let mut order: Vec<_> = world.enemies.iter().filter(|enemy| canvas.sees(enemy.at)).collect();
        order.sort_unstable_by_key(|enemy| (enemy.at.y as u32, enemy.id));
        let enemies = || order.iter().copied();
        for enemy in enemies().filter(|enemy| style(enemy.kind).rank != Rank::Swarm) {
            bodies::shadow(canvas, enemy.was.lerp(enemy.at, still), world.tuning.stats(enemy.kind).radius);
            bodies::telegraph(canvas, world, enemy);
        }
        let player = world.player.was.lerp(world.player.at, still);
        for enemy in enemies() {
            bodies::enemy(canvas, world, enemy, &self.sprites, still, self.flashes);
        }
        loops::draw_outlines(canvas, world, ink::TEAL);
        self.effects.draw_particles(canvas, blend, self.flashes);
        // Ghosts and the player go on top of any crowd, and the bullets that hurt on top of everything.
        for ghost in &world.ghosts {
            if canvas.sees(ghost.frame.at) {
                bodies::ghost(canvas, world, ghost, still);
            }
        }
        if world.outcome != Outcome::Won {
            bodies::shadow(canvas, player, 9.0);
            if order.len() > 30 {
                bodies::halo(canvas, player);
            }
            bodies::player(canvas, world, still, self.flashes);
        }
        for hostile in [false, true] {
            for bullet in world.bullets.iter().filter(|bullet| (bullet.side == Side::Enemy) == hostile) {
                bodies::bullet(canvas, bullet, still, 1.0);
            }
        }
        self.speech.draw(canvas, world, still);
        self.effects.draw_note(canvas);
    }
}
