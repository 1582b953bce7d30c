//! Today's swarm: one seed for everyone, and a best to share.

use macroquad::math::{Rect, vec2};

use super::{
    go::{Go, Next},
    ui::Ui,
};
use crate::{
    game::{Game, bests::Contest},
    view::{
        ink,
        text::{Pen, SMALL},
    },
};

pub fn daily(ui: &mut Ui, game: &mut Game) -> Next {
    let day = game.today();
    let contest = Contest::daily(&game.campaign.swarm, day);
    let best = game.collection.best(&contest).map(|best| best.score);
    let figure = ui.panel("Today's swarm", 400.0, if best.is_some() { 3 } else { 2 }, 80.0);
    let score = best.map_or("No score yet today".into(), |score| format!("Today's best: {score}"));
    let middle = figure.center();
    ui.canvas.text(&score, middle - vec2(0.0, 26.0), Pen::centre(ink::WHITE));
    let rules = "Everyone meets the same swarm, and brings no ghosts. It changes at midnight UTC.";
    ui.paragraph(rules, Rect { y: middle.y - 14.0, h: 48.0, ..figure }, Pen::centre(ink::TEAL).sized(SMALL));

    let mut next = None;
    if ui.button("Play") {
        game.enter_daily(day);
        next = Some(Go::Play);
    }
    if best.is_some() && ui.button("Share today's best") {
        match game.collection.best_run(&contest) {
            Some(run) => game.share_run(run),
            None => game.tell("That run has been deleted."),
        }
    }
    next.or(ui.back().then_some(Go::Back))
}
