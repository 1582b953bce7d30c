//! A room's ghosts and its bench.

use macroquad::math::Rect;

use super::{
    Go, Next,
    ui::{Pages, Ui},
};
use crate::{
    play::{Game, squad::Candidate},
    view::{
        ink, minimap,
        text::{Pen, SMALL, format_time},
    },
};

pub struct GhostsMenu {
    /// The order is fixed when the list opens, so that its rows stay under the pointer.
    candidates: Vec<Candidate>,
    pages: Pages,
}

impl GhostsMenu {
    pub fn open(game: &mut Game) -> GhostsMenu {
        let candidates = game.squad().map_or(Vec::new(), |mut squad| squad.candidates());
        GhostsMenu { candidates, pages: Pages::default() }
    }

    pub fn frame(&mut self, ui: &mut Ui, game: &mut Game) -> Next {
        let Some(mut squad) = game.squad() else { return Some(Go::Back) };
        let picture = ui.panel("Ghosts", 440.0, 150.0);
        let world = &squad.live.run.world;
        let mut note = format!("{} can play here.", world.ghost_limit());
        if world.room.medals.is_some() {
            note += " A run that brings any, even from the bench, earns bronze at most.";
        }
        let map = Rect { h: picture.h - 50.0, ..picture };
        ui.paragraph(&note, Rect { y: map.bottom(), h: 48.0, ..picture }, Pen::centre(ink::TEAL).sized(SMALL));

        let page = self.pages.of(&self.candidates);
        let rows: Vec<_> = page.iter().map(|candidate| squad.row(candidate)).collect();
        let path = rows.get(ui.selected).and_then(Option::as_ref).map_or(&[][..], |row| &row.take.frames);
        minimap::draw(&mut ui.canvas, &squad.live.run.world.room, path, map, 1.0);
        for row in &rows {
            let Some(row) = row else {
                ui.button("Damaged");
                continue;
            };
            let label = format!("{}  {}", format_time(row.take.frames.len() as u32), row.label);
            let offer = if row.plays { "Bench" } else { "Bring back" };
            if ui.entry(&label, offer).is_chosen {
                if row.plays {
                    squad.bench(&row.take);
                } else {
                    squad.bring(&row.take);
                }
            }
        }
        self.pages.page_buttons(ui, self.candidates.len());
        if ui.button("Bench all") {
            squad.bench_all();
        }
        ui.back_or(None)
    }
}
