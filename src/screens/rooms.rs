//! The choice of room: a card for each, with its map and its medal.

use macroquad::math::{Rect, vec2};

use super::App;
use crate::{
    files::shipped::CAMPAIGN,
    view::{
        canvas::{Look, centred, grown},
        hud, ink, minimap,
        overlay::SMALL,
        text::{Pen, clock},
    },
};

/// How many rooms past the won ones are open, so that one hard room never ends the game.
const OPEN_AHEAD: usize = 2;

pub fn rooms(app: &mut App) {
    app.backdrop(0.75);
    let size = app.ui.canvas.size;
    let (columns, rows) = if size.x > 600.0 {
        (4, 2)
    } else if size.y > 760.0 {
        (2, 4)
    } else {
        (3, 3)
    };
    let cell = vec2(((size.x - 24.0) / columns as f32).min(200.0), ((size.y - 130.0) / rows as f32).min(160.0)).floor();
    let grid = centred(size / 2.0, cell * vec2(columns as f32, rows as f32));
    app.ui.canvas.text("Rooms", vec2(size.x / 2.0, grid.y - 30.0), Pen::centre(ink::MINT).sized(4.0));
    app.ui.navigate(columns);

    let wins = CAMPAIGN.iter().filter(|name| app.library.progress.best(name).is_some()).count();
    for (room, index) in app.rooms.clone().into_iter().take(CAMPAIGN.len()).zip(0..) {
        let corner = grid.point() + cell * vec2((index % columns) as f32, (index / columns) as f32);
        let card = grown(Rect::new(corner.x, corner.y, cell.x, cell.y), -5.0);
        let best = app.library.progress.best(&room.name).map(|best| best.ticks);
        let is_open = (index as usize) < wins + OPEN_AHEAD || best.is_some();
        let (is_selected, is_chosen) = app.ui.item(card);

        let canvas = &mut app.ui.canvas;
        canvas.fill(card, if is_selected { ink::STONE } else { ink::NIGHT });
        canvas.frame(card, 2.0, if is_selected { ink::MINT } else { ink::DIM });
        let pen = Pen::left(if is_open { ink::WHITE } else { ink::SLATE });
        canvas.text(&format!("{} {}", index + 1, room.title), card.point() + vec2(9.0, 17.0), pen);
        let picture = Rect::new(card.x + 8.0, card.y + 32.0, card.w - 16.0, card.h - 66.0);
        minimap::draw(canvas, &room, &[], picture, if is_open { 1.0 } else { 0.4 });
        let foot = vec2(card.x + 9.0, card.bottom() - 18.0);
        if is_open {
            canvas.text(
                &best.map_or("Not won".into(), clock),
                foot,
                Pen::left(ink::LIGHT).sized(if best.is_some() { 2.0 } else { SMALL }),
            );
            let medal = best.map_or(0, |ticks| hud::medal(&room, ticks));
            canvas.stamp("medal", medal, vec2(card.right() - 19.0, foot.y), Look::PLAIN);
        } else {
            canvas.stamp("lock", 0, picture.center(), Look::PLAIN);
        }
        if is_selected {
            app.ui.status.extend([": ", &room.title]);
        }
        if is_chosen && is_open {
            app.enter_room(room);
        }
    }
    app.ui.row = centred(vec2(size.x / 2.0, grid.bottom() + 28.0), vec2(160.0, 34.0));
    if app.ui.back() {
        app.pop();
    }
}
