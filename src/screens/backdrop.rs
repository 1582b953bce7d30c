//! What shows behind a menu: the live run, or else a shipped run that plays as a demo.

use std::rc::Rc;

use macroquad::math::{Vec2, Vec3, Vec4};

use super::ui::Ui;
use crate::{
    formats::settings::Settings,
    platform,
    play::{Game, shipped_run},
    run::{Playback, Replay},
    sim::World,
    view::{
        canvas::Canvas,
        clock::{Clock, for_a_moment},
        stage::Stage,
    },
};

/// What is needed to show the live run.
pub struct LiveView {
    pub stage: Stage,
    pub clock: Clock,
    /// For how many ticks its effects have played on since it ended.
    pub ticks_since_end: u32,
    /// The value of `ticks_since_end` from which a click is meant for the menu, and no longer as a shot.
    pub clicks_count_from: u32,
    /// As in `Game::runs_begun`.
    run_number: u32,
}

#[derive(Default)]
pub struct Backdrop {
    live_view: Option<LiveView>,
    demo: Option<Demo>,
}

impl Backdrop {
    /// `None` if there is no live run.
    pub fn live_view(&mut self, canvas: &Canvas, game: &Game) -> Option<&mut LiveView> {
        let live = game.live.as_ref()?;
        self.live_view.take_if(|view| view.run_number != game.runs_begun);
        let view = self.live_view.get_or_insert_with(|| LiveView {
            stage: Stage::new(canvas, game.collection.settings(), &live.run.world, Vec2::ZERO),
            clock: Clock::default(),
            ticks_since_end: 0,
            clicks_count_from: 0,
            run_number: game.runs_begun,
        });
        view.stage.driver.fit(&live.run.world, canvas.view);
        Some(view)
    }

    /// Draws what a menu lies over, darkened by `shade`. A live run holds still, unless it has ended.
    pub fn draw(&mut self, ui: &mut Ui, game: &mut Game, shade: f32) {
        let canvas = &mut ui.canvas;
        canvas.filter = Vec3::splat(1.0 - shade).extend(1.0);
        if let Some(view) = self.live_view(canvas, game)
            && let Some(live) = &mut game.live
        {
            if live.run.is_over() {
                live.run.world.events.clear();
                view.clock.advance(ui.frame_seconds, 1.0);
                while view.clock.tick() {
                    view.stage.tick(canvas, game.collection.settings(), &live.run.world, Vec2::ZERO);
                    view.ticks_since_end += 1;
                }
            }
            view.stage.draw_ground(canvas, &live.run.world, view.clock.blend());
            view.stage.draw_action(canvas, &live.run.world, view.clock.blend());
        } else {
            let settings = game.collection.settings();
            if self.demo.is_none() {
                self.demo = shipped_run("siege").map(Demo::new);
            }
            if let Some(demo) = &mut self.demo {
                demo.frame(canvas, settings, ui.frame_seconds);
            }
        }
        canvas.use_view();
        canvas.filter = Vec4::ONE;
    }
}

/// A shipped run with a stage of its own, silent, on a loop.
struct Demo {
    playback: Playback,
    stage: Option<Stage>,
    /// Where the loop begins, once the run has been played up to there. Its opening is dull.
    fight: Option<World>,
    clock: Clock,
    /// It fades in from black.
    light: f32,
}

impl Demo {
    fn new(run: Replay) -> Demo {
        Demo { playback: Playback::new(Rc::new(run)), stage: None, fight: None, clock: Clock::default(), light: 0.0 }
    }

    fn frame(&mut self, canvas: &mut Canvas, settings: &Settings, seconds: f64) {
        let Demo { playback, stage, fight, clock, light } = self;
        let Some(fight) = fight else {
            let is_early = |playback: &Playback| playback.world.tick < playback.replay.ticks * 2 / 5;
            for_a_moment(|| is_early(playback) && playback.step());
            if !is_early(playback) {
                *fight = Some(playback.world.clone());
            }
            return;
        };
        let stage = stage.get_or_insert_with(|| Stage::new(canvas, settings, fight, Vec2::ZERO));
        *light = (*light + 2.0 * seconds as f32).min(1.0);
        canvas.filter *= Vec3::splat(*light).extend(1.0);
        // For someone who has asked their system for less motion, it is a still picture.
        clock.advance(seconds, if platform::prefers_reduced_motion() { 0.0 } else { 1.0 });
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
