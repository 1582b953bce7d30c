//! A room's ghosts and its bench.

use macroquad::math::vec2;

use super::{
    go::{Go, Next},
    ui::{Pages, Ui},
};
use crate::{
    game::{Game, roster::Candidate},
    view::{
        canvas::centred,
        ink, minimap,
        overlay::SMALL,
        text::{Pen, clock},
    },
};

pub struct Ghosts {
    /// The order is fixed when the list opens, so that its rows stay under the pointer.
    roster: Vec<Candidate>,
    pages: Pages,
}

impl Ghosts {
    pub fn open(game: &mut Game) -> Ghosts {
        let roster = game.live.as_ref().map_or(Vec::new(), |live| live.roster(&mut game.collection));
        Ghosts { roster, pages: Pages::default() }
    }

    pub fn frame(&mut self, ui: &mut Ui, game: &mut Game) -> Next {
        let Some(live) = &mut game.live else { return Some(Go::Back) };
        let collection = &mut game.collection;
        let middle = ui.panel("Ghosts", 440.0, Pages::ROWS + 3, 150.0);
        let note = format!("{} can play here. One from the bench adds to your time.", live.run.world.ghost_limit());
        ui.canvas.text(&note, middle + vec2(0.0, 64.0), Pen::centre(ink::TEAL).sized(SMALL));

        let page = self.pages.of(&self.roster);
        let rows: Vec<_> = page.iter().map(|candidate| live.roster_row(collection, candidate)).collect();
        let path = rows.get(ui.selected).and_then(Option::as_ref).map_or(&[][..], |row| &row.take.frames);
        let map = centred(middle - vec2(0.0, 10.0), vec2(400.0, 126.0));
        minimap::draw(&mut ui.canvas, &live.run.world.room, path, map, 1.0);
        for row in &rows {
            let Some(row) = row else {
                ui.button("Damaged");
                continue;
            };
            let label = format!("{}  {}", clock(row.take.frames.len() as u32), row.label);
            if ui.entry(&label, if row.plays { "Bench" } else { "Bring back" }).is_chosen {
                if row.plays {
                    live.bench(collection, &row.take);
                } else {
                    live.bring(collection, &row.take);
                }
            }
        }
        self.pages.turner(ui, self.roster.len());
        if ui.button("Bench all") {
            live.bench_all(collection);
        }
        ui.back().then_some(Go::Back)
    }
}
