//! The list of every replay, ghost and room, and the ways in and out of the collection.

use macroquad::math::{Rect, vec2};

use super::{
    Next,
    file_menu::{self, draw_card, state_and_time},
    go_to,
    ui::{Entry, Pages, Ui},
};
use crate::{
    formats::{
        names,
        text::{excerpt, printable},
    },
    platform,
    play::{
        Game,
        file_info::{FileInfo, replays_to_list},
    },
    save::Export,
    sim::medal::Medal,
    view::{
        Sprite,
        canvas::Look,
        clock::for_a_moment,
        ink,
        text::{Pen, SMALL},
    },
};

/// What a row leaves blank after its date.
const MEDAL_ROOM: &str = "     ";
/// Another copy of the game may save or remove a run while the list is open.
const REFRESH_SECONDS: f64 = 2.0;

#[derive(Clone, Copy, Default, PartialEq)]
enum Tab {
    #[default]
    Replays,
    Ghosts,
    Rooms,
}

const TABS: [(Tab, &str); 3] =
    [(Tab::Replays, "< Replays >"), (Tab::Ghosts, "< Ghosts >"), (Tab::Rooms, "< Your rooms >")];

#[derive(Default)]
pub struct Recordings {
    tab: Tab,
    names: Vec<String>,
    pages: Pages,
    /// Of the rows on this page. One is added on each frame, so that no frame is long.
    infos: Vec<FileInfo>,
    listed_at: f64,
}

impl Recordings {
    /// Call when it is shown, or shown again.
    pub fn refresh(&mut self, game: &mut Game) {
        self.infos.clear();
        self.list(game);
    }

    fn list(&mut self, game: &mut Game) {
        self.listed_at = platform::now();
        self.names = match self.tab {
            Tab::Replays => replays_to_list(&mut game.collection),
            Tab::Ghosts => game.finished_ghosts(),
            Tab::Rooms => game.collection.rooms().names(),
        };
    }

    pub fn frame(&mut self, ui: &mut Ui, game: &mut Game) -> Next {
        if platform::now() - self.listed_at > REFRESH_SECONDS {
            self.list(game);
        }
        let figure = ui.panel("Recordings", 560.0, 84.0);
        let tabs = ui.entry("Showing", TABS[self.tab as usize].1);
        if tabs.is_chosen || tabs.step != 0 {
            let turns = if tabs.step < 0 { TABS.len() - 1 } else { 1 };
            let (tab, _) = TABS[(self.tab as usize + turns) % TABS.len()];
            *self = Recordings { tab, ..Recordings::default() };
            self.list(game);
        }

        let page = self.pages.of(&self.names);
        self.infos.retain(|info| page.contains(&info.name));
        match page.iter().find(|name| self.infos.iter().all(|info| info.name != **name)) {
            Some(name) => self.infos.push(FileInfo::of(&mut game.collection, name)),
            None => for_a_moment(|| self.infos.iter_mut().any(FileInfo::work)),
        }
        let mut next = None;
        let mut selected = None;
        for name in page {
            let info = self.infos.iter().find(|info| info.name == *name);
            let entry = row(ui, name, info);
            selected = selected.or(info.filter(|_| entry.index == ui.selected));
            if entry.is_chosen {
                next = go_to(file_menu::screen(game, name));
            }
        }
        match selected {
            Some(info) => draw_card(&mut ui.canvas, info, figure),
            None => where_they_are(ui, game, figure),
        }
        self.pages.page_buttons(ui, self.names.len());

        if ui.button("Import a file") {
            if platform::WEB {
                platform::pick_file();
            } else {
                game.tell("Drop a file on this window, or quit and run: ghostloop import FILE");
            }
        }
        if ui.button("Export everything") {
            export(ui, game);
        }
        ui.back_or(next)
    }
}

fn where_they_are(ui: &mut Ui, game: &Game, within: Rect) {
    let place = printable(&format!("Kept in {}", game.collection.place()));
    ui.paragraph(&place, within, Pen::centre(ink::TEAL).sized(SMALL));
}

/// Until its info has been read, a row has only the label in its name.
fn row(ui: &mut Ui, name: &str, info: Option<&FileInfo>) -> Entry {
    let Some(info) = info else {
        return ui.entry(&excerpt(names::parts(name).map_or(names::stem(name), |(_, label)| label)), " ");
    };
    let note = if info.note.is_empty() { String::new() } else { format!(" ({})", info.note) };
    let date = info.date.map_or(" ".into(), |date| date.short());
    let entry = ui.entry(&format!("{}  {}{note}", info.title, state_and_time(info)), &format!("{date}{MEDAL_ROOM}"));
    if info.medal != Medal::None {
        let at = vec2(entry.rect.right() - 15.0, entry.rect.center().y);
        ui.canvas.stamp(Sprite::Medal, info.medal as usize, at, Look::PLAIN.scaled(0.75));
        if entry.is_selected {
            ui.status.extend([", ", info.medal.name()]);
        }
    }
    entry
}

fn export(ui: &mut Ui, game: &mut Game) {
    game.save();
    let export = match Export::of(&game.collection) {
        Ok(export) => export,
        Err(cause) => return ui.show_failure(&cause),
    };
    for line in &export.left_out {
        ui.show_failure(line);
    }
    if platform::WEB {
        let name = game.collection.fresh_name("", "ghostloop", names::EXPORT);
        platform::download(&name, export.text.as_bytes());
        game.tell(&format!("Exported {}. Look for {name} in your downloads.", export.in_words()));
    } else {
        let name = game.collection.fresh_name(names::EXPORTS, "ghostloop", names::EXPORT);
        game.collection.save_new_file(&name, &export.text);
        game.collection.tell_when_saved(&format!("Exported {}.", export.in_words()));
    }
}
