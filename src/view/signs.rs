//! A room's signs. Only those near the player are shown, so that they never overlap.

use macroquad::math::{Rect, Vec2, vec2};

use super::{
    canvas::{Canvas, centred},
    ink,
    text::Pen,
};
use crate::sim::World;

/// A sign is solid within the first distance of the player, in pixels, and invisible beyond the second.
const NEAR: f32 = 330.0;
const FAR: f32 = 400.0;

struct Board<'a> {
    sign: &'a str,
    place: Rect,
    /// From the player to where the room puts it.
    distance: f32,
}

/// `key_for` gives the key that does an action, such as `record`. Of two signs that overlap, the nearer is drawn.
pub fn draw(canvas: &mut Canvas, world: &World, key_for: &impl Fn(&str) -> Option<String>) {
    if would_distract(world) {
        return;
    }
    let mut boards = Vec::new();
    for (at, sign) in &world.room.signs {
        let distance = at.distance(world.player.at);
        if distance < FAR {
            // It slides to stay in view on a narrow screen.
            let width = canvas.hint_width(sign, 2.0, key_for);
            let slack = ((canvas.view.x - width) / 2.0 - 8.0).max(0.0);
            let middle = canvas.shown.center().x;
            let place = centred(vec2(at.x.clamp(middle - slack, middle + slack), at.y), vec2(width, 26.0));
            boards.push(Board { sign, place, distance });
        }
    }
    for board in &boards {
        if !boards.iter().any(|other| other.distance < board.distance && other.place.overlaps(&board.place)) {
            let alpha = ((FAR - board.distance) / (FAR - NEAR)).min(1.0);
            canvas.hint(board.sign, board.place.center(), Pen::centre(ink::WHITE.with_alpha(alpha)), key_for);
        }
    }
}

/// A player who is fighting a crowd with a loop needs no more signs.
pub fn would_distract(world: &World) -> bool {
    let is_fighting = world.kills >= 30 && !world.enemies.is_empty();
    is_fighting && world.ghosts.iter().any(|ghost| ghost.shape.is_some())
}

/// Whether words at this point would overlap a sign.
pub fn is_in_the_way(world: &World, point: Vec2) -> bool {
    let area = |at: Vec2, sign: &str| -> Rect { centred(at, vec2(sign.len() as f32 * 10.0 + 120.0, 44.0)) };
    world.room.signs.iter().any(|(at, sign)| at.distance(world.player.at) < FAR && area(*at, sign).contains(point))
}
