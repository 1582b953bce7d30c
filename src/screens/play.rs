//! The game itself.

use macroquad::{input::KeyCode, math::vec2};

use super::{
    go::{Go, Next},
    guide,
    lab::Lab,
    race,
    scenery::{Scenery, Set},
    thumbs,
    ui::Ui,
};
use crate::{
    controls::{Action, Device, Key},
    formats::Recording,
    game::{Game, live::Live},
    platform,
    sim::World,
    view::{
        Sprite,
        canvas::{Look, centred},
        hud, ink,
        overlay::Overlay,
        signs,
        text::{Pen, SMALL, format_seconds},
    },
};

pub struct Play {
    pub lab: Lab,
    /// The tick of `--panic-at`.
    panic_at: Option<u32>,
}

impl Play {
    pub fn new(panic_at: Option<u32>) -> Play {
        Play { lab: Lab::default(), panic_at }
    }

    pub fn frame(&mut self, ui: &mut Ui, game: &mut Game, scenery: &mut Scenery, overlay: &mut Overlay) -> Next {
        let Some(set) = scenery.set(&ui.canvas, game) else { return Some(Go::Title) };
        overlay.is_on ^= ui.controls.keys.did(Action::Overlay);
        self.run_ticks(ui, game, set, overlay);

        let began = platform::now();
        let live = game.live.as_mut()?;
        ui.mixer.play_act(live.run.world.room.act);
        draw(ui, live, set);
        let world = &live.run.world;
        let blend = set.clock.blend();
        overlay.draw(&mut ui.canvas, world, &set.stage, blend, ui.controls.cursor(), ui.controls.cursor());
        ui.status.extend([" ", &world.room.title]);
        // Not said of a take that is still short enough to be a slip.
        if world.recorder.is_on() && world.recorder.frames().len() >= world.tuning.ghost.slip_ticks.into() {
            ui.status.push_str(", recording");
        }
        if live.is_waiting() {
            draw_fee(ui, world);
        }
        race::draw_lead(ui, live, vec2(ui.canvas.size.x / 2.0, if world.recorder.is_on() { 114.0 } else { 64.0 }));
        let aim = ui.controls.aim(set.stage.driver.player_for_aim(world, blend));
        let crosshair = world.player.was.lerp(world.player.at, blend) + aim;
        self.lab.panel(ui, &mut game.collection.folder, live, &mut set.stage.driver, overlay.is_on);
        if !self.lab.has_pointer {
            ui.canvas.use_world(set.stage.driver.camera.steady(blend), 1.0);
            ui.canvas.stamp(Sprite::Crosshair, 0, crosshair, Look::PLAIN);
        }
        ui.canvas.flush();
        overlay.timings.draw.note(began);

        let keys = &ui.controls.keys;
        if keys.did(Action::Restart) {
            game.restart();
            Some(Go::Play)
        } else if live.run.is_over() {
            Some(Go::Results)
        } else if keys.did(Action::Replay) {
            Some(Go::Watch(Recording::Replay(live.run.replay())))
        } else if keys.did(Action::Pause) || keys.hit(&[Key::Board(KeyCode::Escape)]) || ui.controls.lost_focus {
            Some(Go::Pause)
        } else {
            None
        }
    }

    pub fn lab_menu(&mut self, ui: &mut Ui, game: &mut Game, scenery: &mut Scenery) -> Next {
        let set = scenery.set(&ui.canvas, game);
        let (Some(set), Some(live)) = (set, &mut game.live) else { return Some(Go::Title) };
        self.lab.menu(ui, &mut game.collection.folder, live, &mut set.stage.driver)
    }

    fn run_ticks(&self, ui: &mut Ui, game: &mut Game, set: &mut Set, overlay: &mut Overlay) {
        let speed = game.live.as_ref().map_or(1.0, |live| self.lab.speed(live));
        set.clock.advance(if ui.controls.lost_focus { 0.0 } else { ui.seconds }, speed);
        while let Some(live) = game.live.as_ref().filter(|live| !live.run.is_over() && set.clock.tick()) {
            let began = platform::now();
            let mut input = ui.controls.input(set.stage.driver.player_for_aim(&live.run.world, 1.0));
            input.fire &= !self.lab.has_pointer;
            game.tick(input);
            if let Some(live) = &game.live {
                set.stage.tick(&ui.canvas, &game.collection.settings, &live.run.world, ui.controls.cursor());
                assert!(self.panic_at != Some(live.run.world.tick), "a drill, asked for by --panic-at");
            }
            overlay.timings.tick.note(began);
        }
        set.clock.hold(std::mem::take(&mut set.stage.hit_stop));
        set.stage.sounds.drain(..).for_each(|(sfx, loudness)| ui.mixer.play(sfx, loudness));
    }
}

fn draw(ui: &mut Ui, live: &Live, set: &Set) {
    let world = &live.run.world;
    let blend = set.clock.blend();
    set.stage.draw_ground(&mut ui.canvas, world, blend);
    let (bindings, device) = (&ui.controls.keys.bindings, ui.controls.device);
    signs::draw(&mut ui.canvas, world, &|word| bindings.label_for_word(word, device));
    if let Some(guide) = &live.guide {
        guide::draw(ui, guide, world, &set.stage, blend);
    }
    set.stage.draw_action(&mut ui.canvas, world, blend);
    let player_share = (world.player.at - ui.canvas.shown.point()) / ui.canvas.shown.size();

    let size = ui.canvas.size;
    let has_thumbs = ui.controls.device == Device::Touch;
    hud::draw(&mut ui.canvas, world, &set.stage, size.y, has_thumbs);
    if has_thumbs {
        // Above the buttons where they fill the width, and else between the sticks.
        ui.notice_margin = Some(if size.x < size.y { 230.0 } else { 12.0 });
        return thumbs::draw(ui, world.recorder.is_on(), player_share);
    }
    let hint = match size.x {
        _ if world.recorder.is_on() => "{record} stop  {undo} drop",
        600.0.. => "{dash} dash  {record} record  {undo} undo  {restart} restart  {pause} menu",
        _ => "{record} record  {undo} undo  {pause} menu",
    };
    ui.hint(hint, size - vec2(10.0, 18.0), Pen::right(ink::WHITE).sized(SMALL));
}

/// While the run waits for the first move: what its ghosts will cost, and how not to pay.
fn draw_fee(ui: &mut Ui, world: &World) {
    let size = ui.canvas.size;
    let ghosts = match world.ghosts.iter().filter(|ghost| ghost.acts()).count() {
        1 => "Your ghost adds".into(),
        count => format!("Your {count} ghosts add"),
    };
    let fee = format!("{ghosts} {}", format_seconds(world.time_ticks()));
    let middle = vec2(size.x / 2.0, size.y - if size.x < size.y { 248.0 } else { 70.0 });
    ui.notice_margin = Some(size.y - middle.y + 42.0);
    ui.canvas.fill(centred(middle, vec2(260.0, 56.0)), ink::BLACK.with_alpha(0.85));
    ui.canvas.text(&fee, middle - vec2(0.0, 13.0), Pen::centre(ink::YELLOW));
    ui.hint("Move to begin. {undo} leaves one out.", middle + vec2(0.0, 12.0), Pen::centre(ink::WHITE).sized(SMALL));
    ui.status.extend([", waiting, ", &fee]);
}
