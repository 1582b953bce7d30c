//! What a race adds to play and to the results.

use std::cmp::Ordering;

use macroquad::{
    color::Color,
    math::{Rect, Vec2, vec2},
};

use super::ui::Ui;
use crate::{
    game::{live::Live, race},
    view::clock::for_a_moment,
    view::{
        canvas::centred,
        ink,
        text::{Pen, SMALL},
    },
};

fn colour(sign: Ordering) -> Color {
    match sign {
        Ordering::Greater => ink::GREEN,
        Ordering::Equal => ink::LIGHT,
        Ordering::Less => ink::RED,
    }
}

/// Nothing, unless the run is a race.
pub fn draw_lead(ui: &mut Ui, live: &Live, at: Vec2) {
    let Some(lead) = live.race.as_ref().map(|race| race.lead) else { return };
    let words = lead.in_words();
    ui.canvas.fill(centred(at, vec2(ui.canvas.width(&words, 2.0) + 14.0, 22.0)), ink::BLACK.with_alpha(0.6));
    ui.canvas.text(&words, at, Pen::centre(colour(lead.sign())));
    ui.status.push_str(", racing");
}

/// Who won, once that is known: the opponent's time is found by playing its run to the end.
pub fn draw_result(ui: &mut Ui, live: &mut Live, within: Rect) {
    let Some(guide) = live.guide.as_mut().filter(|_| live.race.is_some()) else { return };
    for_a_moment(|| guide.playback.step());
    if guide.playback.is_over() {
        let (sign, words) = race::result(&live.run.world, &guide.playback.world);
        let size = if ui.canvas.width(&words, 2.0) <= within.w { 2.0 } else { SMALL };
        ui.paragraph(&words, within, Pen::centre(colour(sign)).sized(size));
        ui.status.extend([", ", &words]);
    }
}
