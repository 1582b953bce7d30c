//! The choice of room: a card for each, with its map and its medal, under the name of its act.

use macroquad::math::{Rect, vec2};

use super::{Go, Next, Screen, go_to, ui::Ui};
use crate::{
    play::{Game, campaign::Card},
    sim::medal::Medal,
    view::{
        Sprite,
        canvas::{Look, grown},
        ink, minimap,
        text::{Pen, SMALL, format_time},
    },
};

const ACTS: [&str; 4] = ["I  The Courtyard", "II  The Waterworks", "III  The Clock Tower", "IV  The Night Garden"];
const HEADING_HEIGHT: f32 = 24.0;

pub fn rooms(ui: &mut Ui, game: &mut Game) -> Next {
    ui.status = "Rooms".into();
    let cards = game.campaign.cards(&mut game.collection);
    let acts: Vec<&[Card]> = cards.chunk_by(|one, next| one.room.act == next.room.act).collect();
    let size = ui.canvas.size;
    let columns = if size.x > 600.0 { 4 } else { 2 };
    let rows = acts.iter().map(|act| act.len().div_ceil(columns)).sum::<usize>() as f32;
    let back_height = ui.reachable(34.0);
    let fixed_height = HEADING_HEIGHT * acts.len() as f32 + back_height;
    let width = ((size.x - 16.0) / columns as f32).min(220.0);
    let cell = vec2(width, ((size.y - 16.0 - fixed_height) / rows).clamp(76.0, 130.0)).floor();
    let left = ((size.x - cell.x * columns as f32) / 2.0).round();
    let mut y = ui.scroll(fixed_height + cell.y * rows);
    ui.navigate(columns as i32);

    let mut next = None;
    for act in acts {
        let name = ACTS.get(act[0].room.act).unwrap_or(&"");
        ui.canvas.text(name, vec2(left + 4.0, y + 13.0), Pen::left(ink::MINT));
        y += HEADING_HEIGHT;
        for row in act.chunks(columns) {
            for (column, card) in row.iter().enumerate() {
                if !card_item(ui, card, Rect::new(left + cell.x * column as f32, y, cell.x, cell.y)) {
                    continue;
                }
                if card.is_open() {
                    game.enter(card.room.clone());
                    next = go_to(Screen::Play);
                } else {
                    game.tell(&format!("{} to open {}.", card_words(card), card.room.title));
                }
            }
            y += cell.y;
        }
    }
    let back = ui.entry_in(Rect::new(size.x / 2.0 - 80.0, y, 160.0, back_height), "Back", "");
    if back.is_chosen || ui.wants_back() { Some(Go::Back) } else { next }
}

fn card_words(card: &Card) -> String {
    match &card.best {
        Some(best) if card.is_earlier => format!("{} earlier", format_time(best.ticks)),
        Some(best) if card.has_beaten_record => format!("{} record!", format_time(best.ticks)),
        Some(best) if card.brought_ghosts => format!("{} with ghosts", format_time(best.ticks)),
        Some(best) => format_time(best.ticks),
        None => card.lock.clone().unwrap_or("Not won".into()),
    }
}

/// Returns whether it was chosen.
fn card_item(ui: &mut Ui, card: &Card, cell: Rect) -> bool {
    let words = card_words(card);
    let medal = if card.medal == Medal::None { String::new() } else { format!(", {}", card.medal.name()) };
    let entry = ui.item(cell, &format!("{}, {words}{medal}", card.room.title));
    let face = grown(cell, -3.0);
    let edge = if card.has_beaten_record { ink::YELLOW } else { ink::DIM };
    let canvas = &mut ui.canvas;
    canvas.fill(face, if entry.is_selected { ink::STONE } else { ink::NIGHT });
    canvas.frame(face, 2.0, if entry.is_selected { ink::MINT } else { edge });
    let size = if canvas.width(&card.room.title, 2.0) < face.w - 14.0 { 2.0 } else { SMALL };
    let pen = Pen::left(if card.is_open() { ink::WHITE } else { ink::LIGHT }).sized(size);
    canvas.text(&card.room.title, face.point() + vec2(8.0, 14.0), pen);

    let map = Rect::new(face.x + 6.0, face.y + 26.0, face.w - 90.0, face.h - 32.0);
    minimap::draw(canvas, &card.room, &[], map, if card.is_open() { 1.0 } else { 0.4 });
    let mut side = Rect::new(map.right() + 2.0, map.y - 4.0, 80.0, map.h + 8.0);
    if !card.is_open() {
        canvas.stamp(Sprite::Lock, 0, map.center(), Look::PLAIN);
    } else {
        canvas.stamp(Sprite::Medal, card.medal as usize, side.center() - vec2(0.0, 10.0), Look::PLAIN);
        side = Rect { y: side.center().y + 1.0, h: 24.0, ..side };
    }
    ui.paragraph(&words, side, Pen::centre(if card.has_beaten_record { ink::YELLOW } else { ink::LIGHT }).sized(SMALL));
    entry.is_chosen
}
