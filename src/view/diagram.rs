//! One enemy's state diagram, with the live state lit and its last transitions.

use std::collections::VecDeque;

use macroquad::math::{Vec2, vec2};

use super::{
    Sprite,
    canvas::{Canvas, Look, centred},
    ink,
    text::{Pen, SMALL, label},
};
use crate::sim::{
    Transition,
    enemy::{Enemy, State},
    maths::turned,
};

const NODE: Vec2 = vec2(56.0, 18.0);

pub fn draw(canvas: &mut Canvas, enemy: &Enemy, history: &VecDeque<(u32, Transition)>, corner: Vec2) {
    let pen = Pen::left(ink::WHITE).sized(SMALL);
    canvas.text(&format!("{} {}, health {}", enemy.kind.name(), enemy.id, enemy.health), corner + vec2(6.0, 4.0), pen);

    let rows = enemy.kind.behaviour().states.rows;
    let edges = rows.iter().flat_map(|row| row.exits.iter().map(|exit| (row.state, exit.1)));
    let states: Vec<State> = rows.iter().map(|row| row.state).collect();
    let place = |state: State| {
        let share = states.iter().position(|&other| other == state).unwrap_or(0) as f32 / states.len() as f32;
        corner + vec2(118.0, 80.0) + turned(Vec2::NEG_Y, 360.0 * share) * vec2(84.0, 54.0)
    };
    let recent: Vec<_> = history.iter().rev().filter(|entry| entry.1.id == enemy.id).take(4).collect();
    for (from, to) in edges {
        let is_latest = recent.first().is_some_and(|entry| (entry.1.from, entry.1.to) == (from, to));
        let (colour, direction) =
            (if is_latest { ink::YELLOW } else { ink::SLATE }, (place(to) - place(from)).normalize());
        // Each arrow keeps to its own side, so that a pair of them shows as two.
        let (side, inset) = (direction.perp() * 4.0, direction / (direction.abs() / (NODE / 2.0 + 5.0)).max_element());
        canvas.line(place(from) + side, place(to) + side - inset, 1.0, colour);
        canvas.stamp(
            Sprite::Arrow,
            0,
            place(to) + side - inset,
            Look { turn: direction, ..Look::tinted(colour) }.scaled(0.6),
        );
    }
    for &state in &states {
        let (node, is_live) = (centred(place(state), NODE), state == enemy.mind.state());
        canvas.fill(node, if is_live { ink::ORANGE } else { ink::STONE });
        canvas.frame(node, 1.0, if is_live { ink::YELLOW } else { ink::SLATE });
        label(canvas, state.name(), node.center(), if is_live { ink::WHITE } else { ink::LIGHT });
    }
    for ((tick, change), row) in recent.into_iter().zip(0..) {
        let line = format!("{tick} {}: {}", change.to.name(), change.why.name());
        canvas.text(
            &line,
            corner + vec2(6.0, 160.0 + 14.0 * row as f32),
            Pen { colour: if row == 0 { ink::YELLOW } else { ink::LIGHT }, ..pen },
        );
    }
}
