//! Today's swarm: one seed for everyone, and a best to share.

use macroquad::math::vec2;

use super::{
    go::{Go, Next},
    sharing,
    ui::Ui,
};
use crate::{
    game::{Game, bests::Contest},
    view::{ink, overlay::SMALL, text::Pen},
};

pub fn daily(ui: &mut Ui, game: &mut Game) -> Next {
    let day = game.today();
    let contest = Contest::daily(&game.campaign.swarm, day);
    let best = game.collection.best(&contest).map(|best| best.score);
    let middle = ui.panel("Today's swarm", 400.0, if best.is_some() { 3 } else { 2 }, 70.0);
    let score = best.map_or("No score yet today".into(), |score| format!("Today's best: {score}"));
    ui.canvas.text(&score, middle - vec2(0.0, 18.0), Pen::centre(ink::WHITE));
    for (line, y) in
        [("Everyone meets the same swarm, and brings no ghosts.", 6.0), ("It changes at midnight UTC.", 22.0)]
    {
        ui.canvas.text(line, middle + vec2(0.0, y), Pen::centre(ink::TEAL).sized(SMALL));
    }

    let mut next = None;
    if ui.button("Play") {
        game.enter_daily(day);
        next = Some(Go::Play);
    }
    if best.is_some() && ui.button("Share today's best") {
        match game.collection.best_run(&contest) {
            Some(run) => sharing::share(game, &run),
            None => game.tell("That run has been deleted."),
        }
    }
    next.or(ui.back().then_some(Go::Back))
}
