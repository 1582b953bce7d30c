//! The viewer's timeline, and the display of the recorded input.

use macroquad::math::{Rect, Vec2, vec2};

use super::transport::Viewer;
use crate::{
    run::Mark,
    screens::ui::Ui,
    sim::input::Input,
    view::{
        Sprite,
        canvas::{Canvas, Look, centred},
        ink,
        text::SMALL,
    },
};

/// Returns the tick that it is being dragged to, by a press that began anywhere in `place`.
pub fn timeline(ui: &mut Ui, viewer: &mut Viewer, place: Rect, line: Rect) -> Option<u32> {
    let length = viewer.subject.length().max(1) as f32;
    ui.canvas.note("target", "timeline", place);
    let dragged = ui.controls.pointer.dragged(place, line);
    viewer.is_scrubbing = dragged.is_some();

    let (canvas, seeker) = (&mut ui.canvas, viewer.subject.seeker());
    let at = |tick: u32| vec2(line.x + line.w * tick as f32 / length, line.center().y);
    canvas.bar(line, seeker.map_or(1.0, |seeker| seeker.scout.world.tick as f32 / length), ink::DIM);
    canvas.fill(Rect { w: at(viewer.subject.tick()).x - line.x, ..line }, ink::SLATE);
    // Told apart by place too: kills below the line, hits above it, new ghosts across it.
    for &(tick, mark) in seeker.map_or(&[][..], |seeker| &seeker.marks) {
        let (offset, size, colour) = match mark {
            Mark::Kill => (4.0, vec2(1.5, 6.0), ink::YELLOW),
            Mark::Hurt => (-5.0, vec2(4.0, 8.0), ink::RED),
            Mark::Ghost => (0.0, vec2(3.0, 12.0), ink::TEAL),
        };
        canvas.fill(centred(at(tick) + vec2(0.0, offset), size), colour);
    }
    canvas.bar(centred(at(viewer.subject.tick()), vec2(4.0, 14.0)), 1.0, ink::WHITE);
    dragged.map(|share| (share * length).round() as u32)
}

/// The virtual controller.
pub fn inputs(canvas: &mut Canvas, input: Input, at: Vec2) {
    canvas.fill(Rect::new(at.x - 24.0, at.y - 22.0, 208.0, 44.0), ink::BLACK.with_alpha(0.6));
    for turn in [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y] {
        let colour = if input.walk_direction().dot(turn) > 0.3 { ink::YELLOW } else { ink::DIM };
        canvas.stamp(Sprite::Arrow, 0, at + turn * 12.0, Look { turn, ..Look::tinted(colour) }.scaled(0.75));
    }
    for ((name, is_down), index) in
        [("fire", input.fire), ("dash", input.dash), ("record", input.record)].into_iter().zip(0..)
    {
        canvas.key_cap(
            name,
            at + vec2([50.0, 94.0, 148.0][index], 0.0),
            SMALL,
            if is_down { ink::YELLOW } else { ink::SLATE },
        );
    }
}
