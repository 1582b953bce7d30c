//! What lies below the viewer's picture: what is known of the run, the timeline and the buttons.

use macroquad::{
    color::Color,
    math::{Rect, Vec2, vec2},
};

use super::{Order, SPEEDS, Viewer, is_rebound};
use crate::{
    controls::{Device, Key},
    formats::link,
    judge::RunResult,
    run::{Mark, Seeker},
    screens::ui::Ui,
    sim::{Outcome, input::Input, medal::Medal},
    view::{
        Sprite,
        canvas::{Canvas, Look, centred, grown},
        ink,
        text::{Pen, SMALL, format_time},
    },
};

const MARGIN: f32 = 8.0;
const LINE_HEIGHT: f32 = 15.0;
const MOST_LINES: usize = 3;
const WARNING: &str = "Race it and Take over end your run";

struct Button {
    order: Order,
    label: &'static str,
    key: String,
    /// The least that it needs. A row shares out what is left over.
    width: f32,
}

pub struct Bar {
    pub top: f32,
    /// It has no height unless a live run is waiting.
    warning_line: Rect,
    result_line: Rect,
    timeline: Rect,
    rows: Vec<Vec<Button>>,
    row_height: f32,
}

impl Bar {
    pub fn lay_out(ui: &Ui, viewer: &Viewer, is_mid_run: bool) -> Bar {
        let width = ui.canvas.size.x - 2.0 * MARGIN;
        let (mut controls, offers) = buttons(ui, viewer);
        let rows = if needed(&controls) + needed(&offers) > width && !offers.is_empty() {
            vec![controls, offers]
        } else {
            controls.extend(offers);
            vec![controls]
        };
        let row_height = ui.reachable(27.0);
        let buttons_top = ui.canvas.size.y - 2.0 - row_height * rows.len() as f32;
        let timeline = Rect::new(MARGIN, buttons_top - ui.reachable(38.0), width, ui.reachable(38.0));

        let lines = match &viewer.result {
            Some(result) => ui.canvas.wrap(&result_in_words(result), SMALL, width - 8.0).len().min(MOST_LINES),
            None => usize::from(viewer.subject.seeker().is_some()),
        };
        let height = LINE_HEIGHT * lines as f32;
        let result_line = Rect::new(MARGIN + 4.0, timeline.y - height, width - 8.0, height);
        let height = if is_mid_run && viewer.subject.seeker().is_some() { LINE_HEIGHT } else { 0.0 };
        let warning_line = Rect { y: result_line.y - height, h: height, ..result_line };
        Bar { top: warning_line.y - 4.0, warning_line, result_line, timeline, rows, row_height }
    }

    pub(super) fn draw(&self, ui: &mut Ui, viewer: &mut Viewer) -> Option<Order> {
        let size = ui.canvas.size;
        ui.notice_margin = Some(size.y - self.top + 60.0);
        ui.canvas.fill(Rect { y: self.top, ..ui.canvas.shown }, ink::BLACK.with_alpha(0.88));
        let line = Rect::new(self.result_line.x + 2.0, self.timeline.bottom() - 14.0, self.result_line.w - 4.0, 6.0);
        let mut order = timeline(ui, viewer, self.timeline, line).map(Order::Seek);

        let tick = viewer.subject.tick();
        let (verdict, colour) = verdict(viewer);
        let is_roomy = size.x >= 480.0 && size.y >= 400.0;
        let mut place = format!("{} / {}", format_time(tick), format_time(viewer.subject.length()));
        if is_roomy || (viewer.is_paused && colour != ink::RED) {
            place += &format!("  tick {tick}");
        }
        place += &format!("  x{}", SPEEDS[viewer.speed].1);
        let y = self.timeline.y + 9.0;
        ui.canvas.text(&place, vec2(self.result_line.x, y), Pen::left(ink::LIGHT).sized(SMALL));
        ui.canvas.text(&verdict, vec2(self.result_line.right(), y), Pen::right(colour).sized(SMALL));
        ui.status.extend([": ", &verdict]);
        if viewer.is_paused {
            ui.status += &format!(", paused at tick {tick}");
        }
        if let Some(seeker) = viewer.subject.seeker().filter(|_| is_roomy) {
            inputs(&mut ui.canvas, seeker.playback.world.input, vec2(size.x - 190.0, self.top - 24.0));
        }
        if let Some(result) = &viewer.result {
            let words = result_in_words(result);
            let colour = if result.as_ref().is_ok_and(|result| result.counts) { ink::WHITE } else { ink::YELLOW };
            ui.paragraph(&words, self.result_line, Pen::left(colour).sized(SMALL));
            ui.status.extend([", ", &words]);
        }
        if self.warning_line.h > 0.0 {
            ui.paragraph(WARNING, self.warning_line, Pen::left(ink::ORANGE).sized(SMALL));
            ui.status.extend([", ", WARNING]);
        }

        let mut rect = Rect { y: self.timeline.bottom(), h: self.row_height, ..self.timeline };
        for row in &self.rows {
            rect.x = self.timeline.x;
            for button in row {
                rect.w = button.width * self.timeline.w / needed(row);
                if ui.small_button(rect, button.label, &button.key) {
                    order = Some(button.order);
                }
                if button.order == Order::Race {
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
        Button { order, label, key: key.into(), width: if order == Order::Race { 2.0 * width } else { width } }
    };
    let controls = vec![
        button(Order::Leave, "Leave", "Esc", "B"),
        button(Order::StepBack, "-1", "Left", "Left"),
        button(Order::TogglePause, if viewer.is_paused { "Play" } else { "Pause" }, "Space", "A"),
        button(Order::StepOn, "+1", "Right", "Right"),
        button(Order::Slower, "Slower", "Down", "Down"),
        button(Order::Faster, "Faster", "Up", "Up"),
    ];
    let mut offers = Vec::new();
    for (order, label, key, pad) in viewer.offers() {
        let key = if is_rebound(ui, Key::Board(key)) { String::new() } else { Key::Board(key).name() };
        offers.push(button(order, label, &key, &Key::Pad(pad).name()));
    }
    (controls, offers)
}

fn verdict(viewer: &Viewer) -> (String, Color) {
    let Some(Seeker { scout, .. }) = viewer.subject.seeker() else { return ("ghost".into(), ink::TEAL) };
    if let Some(tick) = scout.first_bad_tick {
        return (format!("out of sync at tick {tick}"), ink::RED);
    }
    let is_playtest = scout.replay.checksums.is_empty() && link::ends_as_told(&scout.replay, &scout.world).is_none();
    match viewer.result {
        None => ("checking".into(), ink::LIGHT),
        Some(Err(_)) if scout.world.is_overworked() => ("not verified".into(), ink::RED),
        Some(Err(_)) => ("out of sync".into(), ink::RED),
        Some(Ok(_)) if is_playtest => ("playtest".into(), ink::LIGHT),
        Some(Ok(_)) => ("verified".into(), ink::GREEN),
    }
}

/// Such as `Won in 0:19.5, Gold, stock`.
fn result_in_words(result: &Result<RunResult, String>) -> String {
    let result = match result {
        Ok(result) => result,
        Err(cause) => return format!("No time: {cause}"),
    };
    let time = format_time(result.ticks);
    let mut words = match (result.score, result.outcome) {
        (Some(score), _) => format!("Score {score}"),
        (None, Outcome::Won) => format!("Won in {time}"),
        (None, Outcome::Died) => format!("Died at {time}"),
        (None, Outcome::Unfinished) => format!("Unfinished at {time}"),
    };
    if result.medal != Medal::None {
        words.extend([", ", result.medal.name()]);
    }
    if result.counts && !result.is_stock() {
        return format!("{words}, in a home-made room");
    }
    format!("{words}, {}", result.stock_in_words())
}

/// Returns the tick that it is being dragged to, by a press that began anywhere in `place`.
fn timeline(ui: &mut Ui, viewer: &mut Viewer, place: Rect, line: Rect) -> Option<u32> {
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
fn inputs(canvas: &mut Canvas, input: Input, at: Vec2) {
    canvas.fill(Rect::new(at.x - 24.0, at.y - 22.0, 208.0, 44.0), ink::BLACK.with_alpha(0.6));
    for turn in [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y] {
        let colour = if input.walk_direction().dot(turn) > 0.3 { ink::YELLOW } else { ink::DIM };
        canvas.stamp(Sprite::Arrow, 0, at + turn * 12.0, Look { turn, ..Look::tinted(colour) }.scaled(0.75));
    }
    for (name, is_down, x) in [("fire", input.fire, 50.0), ("dash", input.dash, 94.0), ("record", input.record, 148.0)]
    {
        canvas.key_cap(name, at + vec2(x, 0.0), SMALL, if is_down { ink::YELLOW } else { ink::SLATE });
    }
}
