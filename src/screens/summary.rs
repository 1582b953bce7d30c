//! A file's summary: as a row of a list, and as a card with its map.

use macroquad::math::{Rect, Vec2, vec2};

use super::ui::{Entry, Ui};
use crate::{
    formats::{names, text::excerpt},
    game::{medal::Medal, summary::Summary},
    sim::ghost::Frame,
    view::clock::for_a_moment,
    view::{
        Sprite,
        canvas::{Canvas, Look, centred},
        ink, minimap,
        text::{Pen, SMALL, format_time},
    },
};

/// What a row leaves blank after its date.
const MEDAL_ROOM: &str = "     ";

pub fn work_on(summaries: &mut [Summary]) {
    for_a_moment(|| summaries.iter_mut().any(Summary::work));
}

/// Such as `won 0:25.0`.
fn result(summary: &Summary) -> String {
    summary.ticks.map_or(summary.result.clone(), |ticks| format!("{} {}", summary.result, format_time(ticks)))
}

/// Until its summary has been read, a row has only the label in its name.
pub fn row(ui: &mut Ui, name: &str, summary: Option<&Summary>) -> Entry {
    let Some(summary) = summary else {
        return ui.entry(&excerpt(names::parts(name).map_or(names::stem(name), |(_, label)| label)), " ");
    };
    let note = if summary.note.is_empty() { String::new() } else { format!(" ({})", summary.note) };
    let date = summary.date.map_or(" ".into(), |date| date.short());
    let entry = ui.entry(&format!("{}  {}{note}", summary.room_name, result(summary)), &format!("{date}{MEDAL_ROOM}"));
    if summary.medal != Medal::None {
        let at = vec2(entry.rect.right() - 15.0, entry.rect.center().y);
        ui.canvas.stamp(Sprite::Medal, summary.medal as usize, at, Look::PLAIN.scaled(0.75));
        if entry.is_selected {
            ui.status.extend([", ", summary.medal.name()]);
        }
    }
    entry
}

/// The map with the path, and the facts: to its right, or in a tall place below it.
pub fn card(canvas: &mut Canvas, summary: &Summary, within: Rect) {
    let is_tall = within.h > 200.0;
    let map = if is_tall { Rect { h: within.h - 84.0, ..within } } else { Rect { w: within.w * 0.45, ..within } };
    match &summary.room {
        Some(room) => minimap::draw(canvas, room, &summary.path, map, 1.0),
        None => path_alone(canvas, &summary.path, map),
    }
    let medal = if summary.medal == Medal::None { "" } else { summary.medal.name() };
    let date = summary.date.map_or(String::new(), |date| format!("{}, {}", date.short(), date.year));
    let title = summary.room.as_ref().map_or(&summary.room_name, |room| &room.title);
    let lines = [title.clone(), format!("{}  {medal}", result(summary)), summary.note.clone(), date];
    let mut at = if is_tall { vec2(map.x + 8.0, map.bottom() + 16.0) } else { vec2(map.right() + 16.0, map.y + 14.0) };
    for line in lines.iter().filter(|line| !line.is_empty()) {
        canvas.text(canvas.wrap(line, SMALL, within.right() - at.x)[0], at, Pen::left(ink::MINT).sized(SMALL));
        at.y += 17.0;
    }
}

/// For a ghost whose room is not at hand.
fn path_alone(canvas: &mut Canvas, path: &[Frame], within: Rect) {
    let places = || path.iter().step_by(path.len() / 200 + 1).map(|frame| frame.at);
    let low = places().fold(Vec2::MAX, Vec2::min);
    let high = places().fold(Vec2::MIN, Vec2::max);
    let scale = ((within.size() - 12.0) / (high - low).max(Vec2::splat(200.0))).min_element();
    canvas.fill(within, ink::STONE);
    for at in places() {
        canvas.fill(centred(within.center() + (at - low.midpoint(high)) * scale, Vec2::splat(3.0)), ink::MINT);
    }
}
