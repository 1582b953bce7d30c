//! The viewer's timeline, its buttons, and the display of the recorded input.

use macroquad::math::{Rect, Vec2, vec2};

use super::transport::{BAR_HEIGHT, Order, SPEEDS, Viewer};
use crate::{
    controls::{Device, Key},
    files::link,
    replay::Mark,
    screens::ui::Ui,
    sim::input::Input,
    view::{
        Sprite,
        canvas::{Canvas, Look, centred, grown},
        ink,
        overlay::SMALL,
        text::{Pen, clock},
    },
};

pub fn draw(ui: &mut Ui, viewer: &mut Viewer) -> Option<Order> {
    let size = ui.canvas.size;
    let top = size.y - BAR_HEIGHT;
    let height = viewer.bar_height();
    ui.notice_margin = height + 60.0;
    ui.canvas.fill(Rect::new(0.0, size.y - height, size.x, height), ink::BLACK.with_alpha(0.88));
    let seek = timeline(ui, viewer, Rect::new(14.0, top + 12.0, size.x - 28.0, 6.0));

    let (tick, length, seeker) = (viewer.subject.tick(), viewer.subject.length(), viewer.subject.seeker());
    let (verdict, colour) = match seeker.map(|seeker| &seeker.scout) {
        None => ("ghost".into(), ink::TEAL),
        Some(scout) => match scout.first_bad_tick {
            Some(tick) => (format!("out of sync at tick {tick}"), ink::RED),
            None if !scout.is_over() => ("checking".into(), ink::LIGHT),
            None if link::ends_as_told(&scout.replay, &scout.world) == Some(true) => ("verified".into(), ink::GREEN),
            None if scout.replay.checksums.is_empty() => ("playtest".into(), ink::LIGHT),
            None => ("verified".into(), ink::GREEN),
        },
    };
    let place = format!("{} / {}   tick {tick}   speed {}", clock(tick), clock(length), SPEEDS[viewer.speed].1);
    ui.canvas.text(&place, vec2(14.0, top + 29.0), Pen::left(ink::LIGHT).sized(SMALL));
    ui.canvas.text(&verdict, vec2(size.x - 14.0, top + 29.0), Pen::right(colour).sized(SMALL));
    ui.status.extend([": ", &verdict]);
    if viewer.is_paused {
        ui.status += &format!(", paused at tick {tick}");
    }
    if let Some(seeker) = seeker {
        inputs(&mut ui.canvas, seeker.playback.world.input, vec2(size.x - 190.0, size.y - height - 24.0));
    }

    buttons(ui, viewer, Rect::new(12.0, top + 37.0, size.x - 24.0, 27.0)).or(seek.map(Order::Seek))
}

fn buttons(ui: &mut Ui, viewer: &Viewer, row: Rect) -> Option<Order> {
    // Each with its key on a keyboard and on a gamepad, and its share of the row.
    let buttons = [
        (Order::Back, "-1", "Left", "Left", 3.0),
        (Order::TogglePause, if viewer.is_paused { "Play" } else { "Pause" }, "Space", "A", 4.0),
        (Order::On, "+1", "Right", "Right", 3.0),
        (Order::Slower, "Slower", "Down", "Down", 4.0),
        (Order::Faster, "Faster", "Up", "Up", 4.0),
        (Order::TakeOver, "Take over", "T", "X", 4.0),
        (Order::Leave, "Leave", "Esc", "B", 3.0),
    ];
    let (unit, mut x, mut chosen) = (row.w / buttons.iter().map(|button| button.4).sum::<f32>(), row.x, None);
    for (order, name, key, pad, share) in buttons {
        let key = match ui.controls.device {
            Device::Mouse if row.w > 600.0 => key,
            Device::Pad if row.w > 600.0 => pad,
            _ => "",
        };
        let is_offered = !matches!(order, Order::TakeOver) || viewer.subject.seeker().is_some();
        if is_offered && ui.small_button(Rect { x, w: unit * share, ..row }, name, key) {
            chosen = Some(order);
        }
        x += unit * share;
    }
    chosen
}

/// Returns the tick that it is being dragged to.
fn timeline(ui: &mut Ui, viewer: &mut Viewer, line: Rect) -> Option<u32> {
    let length = viewer.subject.length().max(1) as f32;
    viewer.is_scrubbing |= ui.controls.keys.hit(&[Key::Click]) && grown(line, 12.0).contains(ui.controls.pointer);
    let dragged = ui.dragged(line, 9999.0).filter(|_| viewer.is_scrubbing);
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
fn inputs(canvas: &mut Canvas, input: Input, at: Vec2) {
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
