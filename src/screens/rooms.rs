//! The choice of room: a card for each, with its map and its medal.

use macroquad::math::{Rect, vec2};

use super::{
    go::{Go, Next},
    ui::Ui,
};
use crate::{
    game::Game,
    view::{
        Sprite,
        canvas::{Look, centred, grown},
        ink, minimap,
        overlay::SMALL,
        text::{Pen, clock},
    },
};

pub fn rooms(ui: &mut Ui, game: &mut Game) -> Next {
    let cards = game.campaign.cards(&game.collection);
    let size = ui.canvas.size;
    let columns = if size.x > 600.0 {
        4
    } else if size.y > 760.0 {
        2
    } else {
        3
    };
    let rows = cards.len().div_ceil(columns as usize);
    let cell = vec2(((size.x - 24.0) / columns as f32).min(200.0), ((size.y - 130.0) / rows as f32).min(160.0)).floor();
    let grid = centred(size / 2.0, cell * vec2(columns as f32, rows as f32));
    ui.canvas.text("Rooms", vec2(size.x / 2.0, grid.y - 30.0), Pen::centre(ink::MINT).sized(4.0));
    ui.navigate(columns);

    let mut next = None;
    for (standing, index) in cards.into_iter().zip(0..) {
        let room = &standing.room;
        let corner = grid.point() + cell * vec2((index % columns) as f32, (index / columns) as f32);
        let card = grown(Rect::new(corner.x, corner.y, cell.x, cell.y), -5.0);
        let is_open = standing.is_open();
        let (is_selected, is_chosen) = ui.item(card);

        let canvas = &mut ui.canvas;
        canvas.fill(card, if is_selected { ink::STONE } else { ink::NIGHT });
        canvas.frame(card, 2.0, if is_selected { ink::MINT } else { ink::DIM });
        let pen = Pen::left(if is_open { ink::WHITE } else { ink::SLATE });
        canvas.text(&format!("{} {}", index + 1, room.title), card.point() + vec2(9.0, 17.0), pen);
        let picture = Rect::new(card.x + 8.0, card.y + 32.0, card.w - 16.0, card.h - 66.0);
        minimap::draw(canvas, room, &[], picture, if is_open { 1.0 } else { 0.4 });
        let foot = vec2(card.x + 9.0, card.bottom() - 18.0);
        if is_open {
            let (words, text_size) = match &standing.best {
                None => ("Not won".into(), SMALL),
                Some(best) if standing.is_earlier => (format!("{} earlier", clock(best.ticks)), SMALL),
                Some(best) => (clock(best.ticks), 2.0),
            };
            canvas.text(&words, foot, Pen::left(ink::LIGHT).sized(text_size));
            canvas.stamp(Sprite::Medal, standing.medal as usize, vec2(card.right() - 19.0, foot.y), Look::PLAIN);
        } else {
            canvas.stamp(Sprite::Lock, 0, picture.center(), Look::PLAIN);
        }
        if is_selected {
            ui.status.extend([": ", &room.title]);
        }
        if is_chosen && is_open {
            game.enter(room.clone());
            next = Some(Go::Play);
        }
    }
    ui.row = centred(vec2(size.x / 2.0, grid.bottom() + 28.0), vec2(160.0, 34.0));
    next.or(ui.back().then_some(Go::Back))
}
