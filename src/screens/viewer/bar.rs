//! What lies below the viewer's picture: what is known of the run, the timeline and the buttons.

use macroquad::{
    color::Color,
    math::{Rect, vec2},
};

use super::{
    outlet::Offer,
    timeline::{inputs, timeline},
    transport::{Order, SPEEDS, Viewer},
};
use crate::{
    controls::{Device, Key},
    formats::link,
    run::Seeker,
    screens::ui::Ui,
    view::{
        canvas::grown,
        ink,
        text::{Pen, SMALL, format_time},
    },
};

const MARGIN: f32 = 8.0;
const LINE_HEIGHT: f32 = 15.0;
const MOST_LINES: usize = 3;
const RACE: Order = Order::Accept(Offer::Race);

struct Button {
    order: Order,
    label: &'static str,
    key: String,
    /// The least that it needs. A row shares out what is left over.
    width: f32,
}

pub struct Bar {
    pub top: f32,
    findings: Rect,
    timeline: Rect,
    rows: Vec<Vec<Button>>,
    row_height: f32,
}

impl Bar {
    pub fn lay_out(ui: &Ui, viewer: &Viewer) -> Bar {
        let width = ui.canvas.size.x - 2.0 * MARGIN;
        let (mut transport, outlet) = buttons(ui, viewer);
        let rows = if needed(&transport) + needed(&outlet) > width && !outlet.is_empty() {
            vec![transport, outlet]
        } else {
            transport.extend(outlet);
            vec![transport]
        };
        let row_height = ui.reachable(27.0);
        let buttons_top = ui.canvas.size.y - 2.0 - row_height * rows.len() as f32;
        let timeline = Rect::new(MARGIN, buttons_top - ui.reachable(38.0), width, ui.reachable(38.0));

        let lines = match &viewer.outlet.findings {
            Some((words, _)) => ui.canvas.wrap(words, SMALL, width - 8.0).len().min(MOST_LINES),
            None => usize::from(viewer.subject.seeker().is_some()),
        };
        let height = LINE_HEIGHT * lines as f32;
        let findings = Rect::new(MARGIN + 4.0, timeline.y - height, width - 8.0, height);
        Bar { top: findings.y - 4.0, findings, timeline, rows, row_height }
    }

    pub fn draw(&self, ui: &mut Ui, viewer: &mut Viewer) -> Option<Order> {
        let size = ui.canvas.size;
        ui.notice_margin = Some(size.y - self.top + 60.0);
        ui.canvas.fill(Rect { y: self.top, ..ui.canvas.shown }, ink::BLACK.with_alpha(0.88));
        let line = Rect::new(self.findings.x + 2.0, self.timeline.bottom() - 14.0, self.findings.w - 4.0, 6.0);
        let mut order = timeline(ui, viewer, self.timeline, line).map(Order::Seek);

        let tick = viewer.subject.tick();
        let (verdict, colour) = verdict(viewer.subject.seeker());
        let is_roomy = size.x >= 480.0 && size.y >= 400.0;
        let mut place = format!("{} / {}", format_time(tick), format_time(viewer.subject.length()));
        if is_roomy || (viewer.is_paused && colour != ink::RED) {
            place += &format!("  tick {tick}");
        }
        place += &format!("  x{}", SPEEDS[viewer.speed].1);
        let y = self.timeline.y + 9.0;
        ui.canvas.text(&place, vec2(self.findings.x, y), Pen::left(ink::LIGHT).sized(SMALL));
        ui.canvas.text(&verdict, vec2(self.findings.right(), y), Pen::right(colour).sized(SMALL));
        ui.status.extend([": ", &verdict]);
        if viewer.is_paused {
            ui.status += &format!(", paused at tick {tick}");
        }
        if let Some(seeker) = viewer.subject.seeker().filter(|_| is_roomy) {
            inputs(&mut ui.canvas, seeker.playback.world.input, vec2(size.x - 190.0, self.top - 24.0));
        }
        if let Some((words, is_stock)) = &viewer.outlet.findings {
            ui.paragraph(
                words,
                self.findings,
                Pen::left(if *is_stock { ink::WHITE } else { ink::YELLOW }).sized(SMALL),
            );
            ui.status.extend([", ", words]);
        }

        let mut rect = Rect { y: self.timeline.bottom(), h: self.row_height, ..self.timeline };
        for row in &self.rows {
            rect.x = self.timeline.x;
            for button in row {
                rect.w = button.width * self.timeline.w / needed(row);
                if ui.small_button(rect, button.label, &button.key) {
                    order = Some(button.order);
                }
                if button.order == RACE {
                    ui.canvas.frame(grown(rect, -1.0), 2.0, ink::YELLOW);
                }
                rect.x += rect.w;
            }
            rect.y += rect.h;
        }
        order
    }
}

fn needed(row: &[Button]) -> f32 {
    row.iter().map(|button| button.width).sum()
}

/// Those that work the playback, and those that take the run further.
fn buttons(ui: &Ui, viewer: &Viewer) -> (Vec<Button>, Vec<Button>) {
    let button = |order: Order, label: &'static str, key: &str, pad: &str| {
        let key = match ui.controls.device {
            Device::Mouse if ui.canvas.size.x > 600.0 => key,
            Device::Pad => pad,
            _ => "",
        };
        // Play is as wide as Pause, so that nothing moves under the pointer.
        let widest = if order == Order::TogglePause { "Pause" } else { label };
        let width = ui.reachable(ui.canvas.width(&format!("{widest} {key}"), SMALL) + 8.0);
        Button { order, label, key: key.into(), width: if order == RACE { 2.0 * width } else { width } }
    };
    let transport = vec![
        button(Order::Leave, "Leave", "Esc", "B"),
        button(Order::Back, "-1", "Left", "Left"),
        button(Order::TogglePause, if viewer.is_paused { "Play" } else { "Pause" }, "Space", "A"),
        button(Order::On, "+1", "Right", "Right"),
        button(Order::Slower, "Slower", "Down", "Down"),
        button(Order::Faster, "Faster", "Up", "Up"),
    ];
    let mut outlet = Vec::new();
    if viewer.subject.seeker().is_some() {
        outlet.push(button(Order::TakeOver, "Take over", "T", "X"));
    }
    for (offer, label, key, pad) in viewer.offers().into_iter().rev() {
        outlet.push(button(Order::Accept(offer), label, &Key::Board(key).name(), &Key::Pad(pad).name()));
    }
    (transport, outlet)
}

fn verdict(seeker: Option<&Seeker>) -> (String, Color) {
    let Some(Seeker { scout, .. }) = seeker else { return ("ghost".into(), ink::TEAL) };
    match scout.first_bad_tick {
        Some(tick) => (format!("out of sync at tick {tick}"), ink::RED),
        None if !scout.is_over() => ("checking".into(), ink::LIGHT),
        None if link::ends_as_told(&scout.replay, &scout.world) == Some(true) => ("verified".into(), ink::GREEN),
        None if scout.replay.checksums.is_empty() => ("playtest".into(), ink::LIGHT),
        None => ("verified".into(), ink::GREEN),
    }
}
