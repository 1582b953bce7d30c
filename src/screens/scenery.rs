//! What the screens play on and lie over: the live run's stage, or else a shipped run on a loop.

use std::rc::Rc;

use macroquad::math::{Vec2, Vec3, Vec4};

use super::ui::Ui;
use crate::{
    clock::Clock,
    files::settings::Settings,
    game::{Game, runs::shipped_run},
    replay::{Playback, Replay},
    view::{canvas::Canvas, stage::Stage},
};

/// The live run on show.
pub struct Set {
    pub stage: Stage,
    pub clock: Clock,
    /// For how many ticks its effects have played on since it ended.
    pub lingered: u32,
    /// As in `Game::runs_begun`.
    run_number: u32,
}

#[derive(Default)]
pub struct Scenery {
    set: Option<Set>,
    attract: Option<Attract>,
}

impl Scenery {
    /// `None` if there is no live run.
    pub fn set(&mut self, canvas: &Canvas, game: &Game) -> Option<&mut Set> {
        let live = game.live.as_ref()?;
        self.set.take_if(|set| set.run_number != game.runs_begun);
        let set = self.set.get_or_insert_with(|| Set {
            stage: Stage::new(canvas, &game.collection.settings, &live.run.world, Vec2::ZERO),
            clock: Clock::default(),
            lingered: 0,
            run_number: game.runs_begun,
        });
        set.stage.driver.fit(&live.run.world, canvas.view);
        Some(set)
    }

    /// Draws what a menu lies over, darkened by `shade`. A live run holds still, unless it has ended.
    pub fn backdrop(&mut self, ui: &mut Ui, game: &mut Game, shade: f32) {
        let canvas = &mut ui.canvas;
        canvas.filter = Vec3::splat(1.0 - shade).extend(1.0);
        if let Some(set) = self.set(canvas, game)
            && let Some(live) = &mut game.live
        {
            if live.run.is_over() {
                live.run.world.events.clear();
                set.clock.advance(ui.seconds, 1.0);
                while set.clock.tick() {
                    set.stage.tick(canvas, &game.collection.settings, &live.run.world, Vec2::ZERO);
                    set.lingered += 1;
                }
            }
            set.stage.draw_ground(canvas, &live.run.world, set.clock.blend());
            set.stage.draw_action(canvas, &live.run.world, set.clock.blend());
        } else {
            let settings = &game.collection.settings;
            if self.attract.is_none() {
                self.attract = shipped_run("siege").map(|run| Attract::new(canvas, settings, Rc::new(run)));
            }
            if let Some(attract) = &mut self.attract {
                attract.frame(canvas, settings, ui.seconds);
            }
        }
        canvas.use_view();
        canvas.filter = Vec4::ONE;
    }
}

/// A shipped run with a stage of its own, silent, on a loop.
struct Attract {
    playback: Playback,
    stage: Stage,
    clock: Clock,
}

impl Attract {
    fn new(canvas: &Canvas, settings: &Settings, run: Rc<Replay>) -> Attract {
        let mut playback = Playback::new(run);
        // The opening is preparation; the title wants the fight.
        while playback.world.tick < playback.replay.ticks * 2 / 5 && playback.step() {}
        Attract { stage: Stage::new(canvas, settings, &playback.world, Vec2::ZERO), playback, clock: Clock::default() }
    }

    fn frame(&mut self, canvas: &mut Canvas, settings: &Settings, seconds: f64) {
        self.clock.advance(seconds, 1.0);
        while self.clock.tick() {
            if !self.stage.step(canvas, settings, &mut self.playback) {
                *self = Attract::new(canvas, settings, self.playback.replay.clone());
            }
            self.stage.sounds.clear();
        }
        self.stage.draw_ground(canvas, &self.playback.world, self.clock.blend());
        self.stage.draw_action(canvas, &self.playback.world, self.clock.blend());
    }
}
