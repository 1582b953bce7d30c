//! What the screens play on and lie over: the live run's stage, or else a shipped run on a loop.

use std::rc::Rc;

use macroquad::math::{Vec2, Vec3, Vec4};

use super::ui::Ui;
use crate::{
    formats::settings::Settings,
    game::{Game, runs::shipped_run},
    run::{Playback, Replay},
    sim::World,
    view::clock::{Clock, for_a_moment},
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
                self.attract = shipped_run("siege").map(Attract::new);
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
    stage: Option<Stage>,
    /// Where the loop begins, once the run has been wound on to there. Its opening is only preparation.
    fight: Option<World>,
    clock: Clock,
    /// It fades in, having been black while it was wound on.
    light: f32,
}

impl Attract {
    fn new(run: Replay) -> Attract {
        Attract { playback: Playback::new(Rc::new(run)), stage: None, fight: None, clock: Clock::default(), light: 0.0 }
    }

    fn frame(&mut self, canvas: &mut Canvas, settings: &Settings, seconds: f64) {
        let Attract { playback, stage, fight, clock, light } = self;
        let Some(fight) = fight else {
            let is_early = |playback: &Playback| playback.world.tick < playback.replay.ticks * 2 / 5;
            for_a_moment(|| is_early(playback) && playback.step());
            *fight = (!is_early(playback)).then(|| playback.world.clone());
            return;
        };
        let stage = stage.get_or_insert_with(|| Stage::new(canvas, settings, fight, Vec2::ZERO));
        *light = (*light + 2.0 * seconds as f32).min(1.0);
        canvas.filter *= Vec3::splat(*light).extend(1.0);
        clock.advance(seconds, 1.0);
        while clock.tick() {
            if !stage.step(canvas, settings, playback) {
                playback.world = fight.clone();
                *stage = Stage::new(canvas, settings, fight, Vec2::ZERO);
            }
            stage.sounds.clear();
        }
        stage.draw_ground(canvas, &playback.world, clock.blend());
        stage.draw_action(canvas, &playback.world, clock.blend());
    }
}
