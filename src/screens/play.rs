//! The game itself.

use macroquad::{
    input::KeyCode,
    math::{Vec2, vec2},
};

use super::{
    Next, Screen,
    backdrop::{Backdrop, LiveView},
    go_to, guide,
    lab::Lab,
    menus, results, thumbs,
    ui::Ui,
};
use crate::{
    controls::{Action, Device, Key},
    formats::shipped::CAMPAIGN,
    platform,
    play::{Game, Live, Mode},
    view::{
        Sprite,
        canvas::{Look, centred},
        hud, ink,
        overlay::Overlay,
        signs,
        text::{Pen, SMALL},
    },
};

/// After this long in a run they would only be in the way.
const FIRST_STEPS_TICKS: u32 = 900;
const FIRST_STEPS: [&str; 3] = ["{move} move", "{fire} shoot", "{record} record a ghost"];

/// It lasts as long as the window, because menus show the live run too.
pub struct Play {
    pub backdrop: Backdrop,
    pub overlay: Overlay,
    pub lab: Lab,
    /// The tick of `--panic-at`.
    panic_at: Option<u32>,
    /// Those of `FIRST_STEPS` that a new player has yet to try.
    first_steps: Vec<&'static str>,
}

impl Play {
    pub fn new(panic_at: Option<u32>, is_new_player: bool) -> Play {
        let first_steps = if is_new_player { FIRST_STEPS.to_vec() } else { Vec::new() };
        Play { backdrop: Backdrop::default(), overlay: Overlay::default(), lab: Lab::default(), panic_at, first_steps }
    }

    pub fn frame(&mut self, ui: &mut Ui, game: &mut Game) -> Next {
        let Play { backdrop, overlay, lab, panic_at, first_steps } = self;
        let Some(view) = backdrop.live_view(&ui.canvas, game) else { return go_to(Screen::Title) };
        overlay.is_on ^= ui.controls.keys.did(Action::Overlay);
        run_ticks(ui, game, view, overlay, lab, *panic_at);

        let began = platform::now();
        let live = game.live.as_mut()?;
        ui.mixer.play_act(live.run.world.room.act);
        let player_share = draw(ui, live, view);
        let world = &live.run.world;
        let blend = view.clock.blend();
        overlay.draw(&mut ui.canvas, world, &view.stage, blend, ui.controls.lean(), ui.controls.cursor());
        if ui.controls.device == Device::Touch {
            // After the overlay, which must not hide them.
            thumbs::draw(ui, world.recorder.is_on(), player_share);
        }
        ui.status = format!("Playing {}", world.room.title);
        // Not said of a take that is still short enough to be a slip.
        if world.recorder.is_on() && world.recorder.frames().len() >= world.tuning.ghost.slip_ticks.into() {
            ui.status.push_str(", recording");
        }
        if live.is_waiting() {
            draw_waiting(ui, live);
        }
        // These hints would cover the overlay's drawings, and run under the lab's panel.
        if !overlay.is_on {
            draw_first_steps(ui, live, first_steps);
        }
        draw_lead(ui, live, vec2(ui.canvas.size.x / 2.0, if world.recorder.is_on() { 114.0 } else { 64.0 }));
        let aim = ui.controls.aim(view.stage.driver.player_for_aim(world, blend));
        let crosshair = world.player.was.lerp(world.player.at, blend) + aim;
        lab.panel(ui, &mut game.collection, live, &mut view.stage.driver, overlay.is_on);
        if !lab.has_pointer {
            ui.canvas.use_world(view.stage.driver.camera.steady(blend), 1.0);
            ui.canvas.stamp(Sprite::Crosshair, 0, crosshair, Look::PLAIN);
        }
        ui.canvas.flush();
        overlay.draw_time.note(began);

        let keys = &ui.controls.keys;
        if keys.did(Action::Restart) {
            game.restart();
            go_to(Screen::Play)
        } else if live.run.is_over() {
            go_to(Screen::Results)
        } else if keys.did(Action::Replay) {
            menus::watch_live_run(ui, game)
        } else if keys.did(Action::Pause) || keys.hit(&[Key::Board(KeyCode::Escape)]) || ui.controls.lost_focus {
            go_to(Screen::Pause)
        } else {
            None
        }
    }

    pub fn lab_menu(&mut self, ui: &mut Ui, game: &mut Game) -> Next {
        let view = self.backdrop.live_view(&ui.canvas, game);
        let (Some(view), Some(live)) = (view, &mut game.live) else { return go_to(Screen::Title) };
        self.lab.menu(ui, &mut game.collection, live, &mut view.stage.driver)
    }
}

fn run_ticks(
    ui: &mut Ui,
    game: &mut Game,
    view: &mut LiveView,
    overlay: &mut Overlay,
    lab: &Lab,
    panic_at: Option<u32>,
) {
    let speed = game.live.as_ref().map_or(1.0, |live| lab.speed(live)) * f64::from(game.collection.settings().speed);
    view.clock.advance(if ui.controls.lost_focus { 0.0 } else { ui.frame_seconds }, speed);
    while let Some(live) = &game.live
        && !live.run.is_over()
        && view.clock.tick()
    {
        let began = platform::now();
        let player = view.stage.driver.player_for_aim(&live.run.world, 1.0);
        let mut input = ui.controls.input(&live.run.world, player, game.collection.settings());
        // A click on the lab's panel is no shot.
        input.fire &= !lab.has_pointer;
        game.tick(input);
        if let Some(live) = &game.live {
            view.stage.tick(&ui.canvas, game.collection.settings(), &live.run.world, ui.controls.lean());
            assert!(panic_at != Some(live.run.world.tick), "a drill, asked for by --panic-at");
        }
        overlay.tick_time.note(began);
    }
    view.clock.hold(std::mem::take(&mut view.stage.hit_stop));
    for (sfx, loudness) in view.stage.sounds.drain(..) {
        ui.mixer.play(sfx, loudness);
    }
}

/// Returns where the player is in the window, from 0 to 1 each way.
fn draw(ui: &mut Ui, live: &Live, view: &LiveView) -> Vec2 {
    let world = &live.run.world;
    let blend = view.clock.blend();
    view.stage.draw_ground(&mut ui.canvas, world, blend);
    signs::draw(&mut ui.canvas, world, &|word| ui.controls.label_for_word(word));
    if let Some(guide) = &live.guide {
        guide::draw(ui, guide, world, &view.stage, blend);
    }
    view.stage.draw_action(&mut ui.canvas, world, blend);
    let player_share = (world.player.at - ui.canvas.shown.point()) / ui.canvas.shown.size();

    let size = ui.canvas.size;
    let has_thumbs = ui.controls.device == Device::Touch;
    hud::draw(&mut ui.canvas, world, &view.stage, size.y, has_thumbs);
    if live.counts {
        hud::draw_medal(&mut ui.canvas, world);
    }
    if has_thumbs {
        // Above the buttons where they fill the width, and else between the sticks.
        ui.notice_margin = Some(if size.x < size.y { 230.0 } else { 12.0 });
        return player_share;
    }
    let hint = match size.x {
        _ if world.recorder.is_on() => "{record} stop  {undo} drop",
        600.0.. => "{dash} dash  {record} record  {undo} undo  {restart} restart  {pause} menu",
        _ => "{record} record  {undo} undo  {pause} menu",
    };
    ui.hint(hint, size - vec2(10.0, 18.0), Pen::right(ink::WHITE).sized(SMALL));
    player_share
}

/// While the run waits for the first move: what kind of try it is.
fn draw_waiting(ui: &mut Ui, live: &Live) {
    let world = &live.run.world;
    let ghosts = |count: usize| if count == 1 { "your ghost".into() } else { format!("your {count} ghosts") };
    let has_medals = world.room.medals.is_some();
    let (kind, hint) = if let Mode::Race(_) = live.mode {
        ("Ready to race".into(), "The race starts with your first move.".into())
    } else if world.has_brought_ghosts {
        let brought = ghosts(world.ghosts.iter().filter(|ghost| ghost.acts()).count());
        let terms = if has_medals { "bronze at most" } else { "a best of its own" };
        (format!("With {brought}: {terms}"), "Move to begin. {undo} for a fresh try.".into())
    } else {
        let kind = if has_medals { "A fresh try, for any medal" } else { "A fresh try" };
        (kind.to_string(), format!("Move to begin. {{undo}} brings {}.", ghosts(live.left_out.len())))
    };
    let size = ui.canvas.size;
    let middle = message_place(size);
    ui.notice_margin = Some(size.y - middle.y + 42.0);
    let width = (ui.canvas.width(&kind, 2.0) + 24.0).max(280.0);
    ui.canvas.fill(centred(middle, vec2(width, 56.0)), ink::BLACK.with_alpha(0.85));
    ui.canvas.text(&kind, middle - vec2(0.0, 13.0), Pen::centre(ink::YELLOW));
    ui.hint(&hint, middle + vec2(0.0, 12.0), Pen::centre(ink::WHITE).sized(SMALL));
    ui.status.extend([", waiting, ", &kind]);
}

/// Shows the controls that a new player has not used yet, and crosses off each as it is used.
fn draw_first_steps(ui: &mut Ui, live: &Live, first_steps: &mut Vec<&str>) {
    let world = &live.run.world;
    let has_done = [world.input.walk != [0, 0], world.input.fire, world.recorder.is_on()];
    for (step, is_done) in FIRST_STEPS.into_iter().zip(has_done) {
        first_steps.retain(|other| *other != step || !is_done);
    }
    // The first room's own signs teach them.
    if first_steps.is_empty() || world.room.name == CAMPAIGN[0] || world.tick > FIRST_STEPS_TICKS {
        return;
    }
    let size = ui.canvas.size;
    let is_upright = size.x < size.y;
    let text_size = if is_upright || size.x >= 640.0 { 2.0 } else { SMALL };
    // In a wide window they share a line, because three lines would hide the player.
    let steps_a_line = if is_upright { 1 } else { FIRST_STEPS.len() };
    let mut at = message_place(size) + vec2(0.0, if live.is_waiting() { -44.0 } else { 14.0 });
    for steps in first_steps.chunks(steps_a_line).rev() {
        let line = &steps.join("   ");
        let width = ui.hint_width(line, text_size) + 20.0;
        ui.canvas.fill(centred(at, vec2(width, 30.0)), ink::BLACK.with_alpha(0.85));
        ui.hint(line, at, Pen::centre(ink::WHITE).sized(text_size));
        ui.notice_margin = Some(size.y - at.y + 28.0);
        at.y -= 30.0;
    }
}

/// Low in the view, and on an upright phone above the buttons.
fn message_place(size: Vec2) -> Vec2 {
    vec2(size.x / 2.0, size.y - if size.x < size.y { 248.0 } else { 70.0 })
}

/// Nothing, unless the run is a race.
fn draw_lead(ui: &mut Ui, live: &Live, at: Vec2) {
    let Some(lead) = live.race.as_ref().map(|race| race.lead) else { return };
    ui.status.push_str(", racing");
    if live.is_waiting() {
        return;
    }
    let words = lead.in_words();
    ui.canvas.fill(centred(at, vec2(ui.canvas.width(&words, 2.0) + 14.0, 22.0)), ink::BLACK.with_alpha(0.6));
    ui.canvas.text(&words, at, Pen::centre(results::lead_colour(lead.sign())));
}
