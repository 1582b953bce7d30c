//! Draws the sticks and buttons of a touch screen.

use macroquad::{color::Color, math::Vec2};

use super::ui::Ui;
use crate::{
    controls::{Key, Stick, TapButton, Touches},
    view::{
        canvas::{Canvas, centred},
        ink,
        text::{Pen, SMALL},
    },
};

/// `player_share` is where the player is in the window, from 0 to 1 each way.
pub fn draw(ui: &mut Ui, is_recording: bool, player_share: Vec2) {
    let canvas = &mut ui.canvas;
    canvas.use_view();
    let player = canvas.shown.point() + player_share * canvas.shown.size();
    let touches = &ui.controls.touches;
    for stick in [Stick::Walk, Stick::Aim] {
        let (base, knob) = touches.stick(stick);
        ring(canvas, base, Touches::STICK_RADIUS, ink::WHITE.with_alpha(0.35));
        canvas.disc(knob, 18.0, ink::NIGHT.with_alpha(0.3));
        ring(canvas, knob, 18.0, ink::WHITE.with_alpha(0.6));
    }
    for button in touches.buttons() {
        // At a room's edge the view can't follow, so the player may walk under a button.
        canvas.filter.w = ((button.centre.distance(player) - button.radius) / 50.0).clamp(0.25, 1.0);
        let is_record = button.name == TapButton::Record;
        let colour = if is_record { ink::RED } else { ink::LIGHT.with_alpha(0.6) };
        let is_lit = touches.is_pressing(button.name) || (is_record && is_recording);
        let ground = if is_lit { colour.with_alpha(0.6) } else { ink::NIGHT.with_alpha(0.45) };
        canvas.disc(button.centre, button.radius, ground);
        ring(canvas, button.centre, button.radius, colour);

        let label = if is_record && is_recording { "STOP".into() } else { Key::Tap(button.name).name() };
        let size = if canvas.width(&label, 2.0) < 1.7 * button.radius { 2.0 } else { SMALL };
        canvas.text(&label, button.centre, Pen::centre(ink::WHITE).sized(size));
        canvas.note("target", &label, centred(button.centre, Vec2::splat(2.0 * button.radius)));
    }
    canvas.filter.w = 1.0;
}

/// With a dark edge, so that it shows on any floor.
fn ring(canvas: &mut Canvas, centre: Vec2, radius: f32, colour: Color) {
    canvas.arc(centre, radius + 1.5, 1.0, 1.5, ink::BLACK.with_alpha(colour.a));
    canvas.arc(centre, radius, 1.0, 2.0, colour);
}
