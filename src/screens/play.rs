//! The game itself.

use macroquad::math::{Vec2, vec2};

use super::{App, Screen, session::Session, ui::Ui};
use crate::{
    controls::{Action, Device, Touches},
    files::Recording,
    platform,
    view::{canvas::Look, hud, ink, overlay::SMALL, text::Pen},
};

pub fn play(app: &mut App) {
    let Some(session) = &mut app.session else { return app.go(Screen::Title) };
    let (ui, overlay) = (&mut app.ui, &mut app.overlay);
    overlay.is_on ^= ui.controls.keys.did(Action::Overlay);

    session.clock.advance(if ui.controls.lost_focus { 0.0 } else { ui.seconds }, app.lab.speed(session));
    while !session.run.is_over() && session.clock.tick() {
        let began = platform::now();
        let mut input = ui.controls.input(session.run.world.player.at - session.stage.camera.centre);
        input.fire &= !app.lab.has_pointer;
        session.tick(ui, &mut app.library, input);
        overlay.timings.tick.note(began);
        assert!(app.launch.panic_at != Some(session.run.world.tick), "a drill, asked for by --panic-at");
    }
    session.clock.hold(std::mem::take(&mut session.stage.hit_stop));
    session.stage.sounds.drain(..).for_each(|(sfx, loudness)| ui.mixer.play(sfx, loudness));

    let began = platform::now();
    draw(ui, session);
    let (world, blend) = (&session.run.world, session.clock.blend());
    overlay.draw(&mut ui.canvas, world, &session.stage, blend, ui.controls.cursor(), ui.controls.cursor());
    ui.status.extend([" ", &world.room.title, if world.recorder.is_on() { ", recording" } else { "" }]);
    app.lab.panel(ui, &mut app.library, session, overlay.is_on);
    if !app.lab.has_pointer {
        let player =
            session.run.world.player.was.lerp(session.run.world.player.at, blend) - session.stage.camera.steady(blend);
        ui.canvas.stamp("crosshair", 0, ui.canvas.size / 2.0 + player + ui.controls.aim(player), Look::PLAIN);
    }
    ui.canvas.flush();
    overlay.timings.draw.note(began);

    let keys = &ui.controls.keys;
    if keys.did(Action::Restart) {
        app.restart();
    } else if session.run.is_over() {
        app.go(Screen::Results);
    } else if keys.did(Action::Replay) {
        let replay = session.run.replay();
        app.watch(Recording::Replay(replay));
    } else if keys.did(Action::Pause) || keys.hit("Escape") || ui.controls.lost_focus {
        app.push(Screen::Pause);
    }
}

fn draw(ui: &mut Ui, session: &Session) {
    let (world, blend) = (&session.run.world, session.clock.blend());
    session.stage.draw_ground(&mut ui.canvas, world, blend);
    for (at, sign) in &world.room.signs {
        ui.hint(sign, *at, Pen::centre(ink::LIGHT.with_alpha(0.9)));
    }
    if let Some(guide) = &session.guide {
        guide.draw(ui, world, &session.stage, blend);
    }
    session.stage.draw_action(&mut ui.canvas, world, blend);

    let size = ui.canvas.size;
    hud::draw(&mut ui.canvas, world, &session.stage, size.y);
    if ui.controls.device == Device::Touch {
        return thumbs(ui, world.recorder.is_on());
    }
    let hint = if world.recorder.is_on() {
        "{record} stop"
    } else {
        "{dash} dash  {record} record  {restart} restart  {pause} menu"
    };
    ui.hint(hint, size - vec2(10.0, 18.0), Pen::right(ink::LIGHT).sized(SMALL));
}

/// The sticks and buttons of a touch screen.
fn thumbs(ui: &mut Ui, is_recording: bool) {
    let (size, canvas) = (ui.canvas.size, &mut ui.canvas);
    for side in 0..2 {
        let (base, knob): (Vec2, Vec2) = ui.controls.touches.stick(side, size);
        canvas.arc(base, Touches::STICK_RADIUS, 1.0, 2.0, ink::LIGHT.with_alpha(0.35));
        canvas.arc(knob, 20.0, 1.0, 4.0, ink::WHITE.with_alpha(0.45));
        canvas.glow(knob, 30.0, ink::LIGHT.with_alpha(0.4));
    }
    for (key, centre, radius) in Touches::buttons(size) {
        let is_record = key == "TapREC";
        let colour = if is_record { ink::RED } else { ink::LIGHT };
        canvas.glow(centre, radius * 1.5, colour.with_alpha(if ui.controls.keys.is_down(key) { 0.9 } else { 0.25 }));
        canvas.arc(centre, radius, 1.0, 3.0, colour.with_alpha(0.7));
        canvas.text(
            if is_record && is_recording { "STOP" } else { &key["Tap".len()..] },
            centre,
            Pen::centre(ink::WHITE),
        );
    }
}
