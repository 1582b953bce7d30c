//! The room editor. The game draws the room and takes the painting. The text, the legend and the buttons are a panel
//! of the page, assets/web/editor.js, which only shows what it is sent and says what the player did.

use std::sync::Arc;

use macroquad::math::{IVec2, Rect, Vec2, vec2};
use nanoserde::SerJson;

use super::{Go, Next, Screen, go_to, picture::Picture, ui::Ui};
use crate::{
    formats::{names, shipped},
    judge::check::check,
    platform::{self, HostCommand},
    play::{
        Game,
        draft::{Draft, NEW_ROOM, NEW_SIGN},
    },
    sim::{
        kind::Kind,
        room::{Room, TILE, cell_of, centre_of},
    },
    view::{
        canvas::{centred, grown},
        ink,
        text::{Pen, SMALL},
    },
};

/// How many tiles past the right and the bottom edge can be painted.
const SPARE_TILES: i32 = 1;
const CAPTION_HEIGHT: f32 = 24.0;

#[derive(Default)]
pub struct Editor {
    /// Of the last text that could be read.
    picture: Option<Picture>,
    /// The tiles in sight. It stays the same through a stroke, so that the map does not move under the pointer.
    area: IVec2,
    /// Where the pointer was in the last frame of a stroke, in the world.
    stroke: Option<Vec2>,
}

impl Editor {
    pub fn frame(&mut self, ui: &mut Ui, game: &mut Game) -> Next {
        let Some(draft) = &game.draft else { return Some(Go::Back) };
        ui.status = format!("Editing {}", draft.source().title());
        if let Some(room) = &draft.room {
            self.picture.take_if(|picture| !Arc::ptr_eq(picture.room(), room));
            self.picture.get_or_insert_with(|| Picture::new(&ui.canvas, game.collection.settings(), room.clone()));
            if self.stroke.is_none() {
                self.area = room.size + SPARE_TILES;
            }
        }
        let caption = match (&draft.room, draft.tile) {
            (None, _) => "Fix the mistake in the text, or Undo.",
            (_, None) => "Choose a place for the sign.",
            (_, Some(_)) => "Pick a tile, and paint it here.",
        };
        let can_paint = draft.room.is_some();
        let size = ui.canvas.size;
        let place = Rect::new(0.0, 0.0, size.x, size.y - CAPTION_HEIGHT);
        if let Some(picture) = &self.picture {
            let map = picture.draw(&mut ui.canvas, grown(place, -8.0), self.area.as_vec2() * TILE);
            let in_world = |at: Vec2| (at - map.point()) / map.w * self.area.x as f32 * TILE;
            let pointer = in_world(ui.controls.pointer.at);
            let origin = ui.controls.pointer.origin().map(in_world);
            self.draw_grid(ui, pointer);
            draw_signs(ui, picture.room());
            ui.canvas.use_view();
            ui.canvas.note("target", "map", map);
            if can_paint {
                self.paint(ui, game, place, origin.unwrap_or(pointer), pointer);
            } else {
                ui.canvas.fill(ui.canvas.shown, ink::BLACK.with_alpha(0.7));
            }
        }
        let below = Rect { y: place.bottom(), h: CAPTION_HEIGHT, ..place };
        ui.canvas.fill(below, ink::BLACK);
        ui.paragraph(caption, below, Pen::centre(ink::LIGHT).sized(SMALL));
        ui.notice_margin = Some(CAPTION_HEIGHT + 12.0);
        if ui.wants_back() { close(game) } else { None }
    }

    fn draw_grid(&self, ui: &mut Ui, pointer: Vec2) {
        let corner = self.area.as_vec2() * TILE;
        // A frame so wide that it darkens all that can't be painted.
        let margin = ui.canvas.shown.size().max_element();
        ui.canvas.frame(grown(centred(corner / 2.0, corner), margin), margin, ink::BLACK.with_alpha(0.6));
        let colour = ink::WHITE.with_alpha(0.25);
        for x in (0..=self.area.x).map(|column| column as f32 * TILE) {
            ui.canvas.line(vec2(x, 0.0), vec2(x, corner.y), 1.0, colour);
        }
        for y in (0..=self.area.y).map(|row| row as f32 * TILE) {
            ui.canvas.line(vec2(0.0, y), vec2(corner.x, y), 1.0, colour);
        }
        if let Some(cell) = self.cell_at(pointer).filter(|_| !ui.controls.has_touch) {
            ui.canvas.frame(centred(centre_of(cell), Vec2::splat(TILE)), 2.0, ink::WHITE);
        }
    }

    fn cell_at(&self, at: Vec2) -> Option<IVec2> {
        let is_inside = at.min_element() >= 0.0 && cell_of(at).cmplt(self.area).all();
        if is_inside { Some(cell_of(at)) } else { None }
    }

    /// The press began at `origin` in the world, and has come to `to`.
    fn paint(&mut self, ui: &mut Ui, game: &mut Game, place: Rect, origin: Vec2, to: Vec2) {
        let Some(draft) = &mut game.draft else { return };
        let from = self.stroke.take();
        if !ui.controls.pointer.claim(place) {
            return;
        }
        if !ui.controls.pointer.clicked(place) {
            self.stroke = Some(to);
        }
        if from.is_none() {
            draft.begin_step();
        }
        let before = draft.source().text.clone();
        if let Some(tile) = draft.tile {
            // A fast hand crosses several tiles in one frame.
            let from = from.unwrap_or(origin);
            let steps = (4.0 * from.distance(to) / TILE).ceil().max(1.0);
            let points = (0..=steps as u32).map(|step| from.lerp(to, step as f32 / steps));
            let cells: Vec<IVec2> = points.filter_map(|at| self.cell_at(at)).collect();
            draft.paint(&mut game.collection, &cells, tile);
        } else if let Some(cell) = self.cell_at(to).filter(|_| ui.controls.pointer.clicked(place)) {
            draft.add_sign(&mut game.collection, cell);
        }
        if draft.source().text != before {
            show_panel(game);
        }
    }
}

/// Play shows only the signs that are near.
fn draw_signs(ui: &mut Ui, room: &Room) {
    for (at, words) in &room.signs {
        ui.hint(words, *at, Pen::centre(ink::WHITE));
    }
}

pub fn open(game: &mut Game, draft: Draft) -> Next {
    game.draft = Some(draft);
    go_to(Screen::Editor(Box::default()))
}

/// With the room that was saved last, or else a new one.
pub fn open_newest(game: &mut Game) -> Next {
    let newest = game.collection.rooms().names().into_iter().next();
    let draft = newest.and_then(|file| Draft::open(&mut game.collection, &file).ok());
    open(game, draft.unwrap_or_else(|| Draft::new(NEW_ROOM)))
}

/// If the live run is a try of the editor's room, this ends it.
pub fn return_from_play(game: &mut Game) -> Next {
    if game.live.as_ref()?.run.world.room.name != game.draft.as_ref()?.room.as_ref()?.name {
        return None;
    }
    game.leave();
    Some(Go::Through(Screen::Title, Screen::Editor(Box::default())))
}

fn close(game: &mut Game) -> Next {
    game.draft = None;
    Some(Go::Back)
}

/// Does what the player has asked for in the panel.
pub fn handle(ui: &mut Ui, game: &mut Game, action: &str, text: String) -> Next {
    let draft = game.draft.as_mut()?;
    match action {
        "type" => {
            draft.begin_step();
            draft.set_text(&mut game.collection, text);
            // The text is not sent back, because the player may have typed more by the time that it arrives.
            send_panel(game, None);
        }
        "pick" => draft.tile = text.chars().next(),
        "undo" => {
            draft.undo(&mut game.collection);
            show_panel(game);
        }
        "play" => {
            let room = draft.saved_room(&mut game.collection)?;
            game.enter(room);
            return go_to(Screen::Play);
        }
        "share" => {
            let room = draft.saved_room(&mut game.collection)?;
            let has_run = game.share_room(room);
            game.tell(if has_run { "Your best run goes with it." } else { "Win it, and your run will go with it." });
        }
        "download" => {
            let source = draft.source();
            platform::download(&(names::slug(&source.title()) + names::ROOM), source.file_text().as_bytes());
        }
        "start from" => return open(game, Draft::new(&shipped::room(&text).map_or(NEW_ROOM.into(), |room| room.text))),
        "open" => match Draft::open(&mut game.collection, &text) {
            Ok(draft) => return open(game, draft),
            Err(_) => {
                ui.show_failure("That room has been changed or deleted in another tab. Choose again.");
                show_panel(game);
            }
        },
        "close" => return close(game),
        _ => {}
    }
    None
}

/// As `Panel` in assets/web/editor.js.
#[derive(SerJson)]
struct Panel {
    text: Option<String>,
    findings: Vec<String>,
    can_play: bool,
    can_share: bool,
    can_undo: bool,
    is_mid_run: bool,
    /// Empty for signs.
    tile: String,
    new_sign: String,
    /// Each is a value and its label.
    enemies: Vec<(String, String)>,
    own_rooms: Vec<(String, String)>,
    shipped_rooms: Vec<(String, String)>,
}

pub fn show_panel(game: &mut Game) {
    send_panel(game, game.draft.as_ref().map(|draft| draft.source().text.clone()));
}

pub fn hide_panel() {
    platform::send_to_host(HostCommand::HideEditor, "");
}

fn send_panel(game: &mut Game, text: Option<String>) {
    let Some(draft) = &game.draft else { return };
    let findings = check(&draft.source().text);
    let rooms = game.collection.rooms();
    let other_files = rooms.names().into_iter().filter(|file| Some(file) != draft.file.as_ref());
    let own_rooms = other_files.filter_map(|file| Some((file.clone(), rooms.source(&file).ok()?.title()))).collect();
    let shipped_rooms = game.campaign.rooms.iter().chain([&game.campaign.swarm, &game.campaign.lab]);
    let panel = Panel {
        text,
        findings: findings.iter().map(ToString::to_string).collect(),
        can_play: draft.room.is_some(),
        can_share: findings.iter().all(|finding| !finding.is_error),
        can_undo: draft.can_undo(),
        is_mid_run: game.is_mid_run(),
        tile: draft.tile.map_or(String::new(), String::from),
        new_sign: NEW_SIGN.into(),
        enemies: Kind::ALL.iter().map(|kind| (kind.letter().into(), kind.name().into())).collect(),
        own_rooms,
        shipped_rooms: shipped_rooms.map(|room| (room.name.clone(), room.title.clone())).collect(),
    };
    platform::send_to_host(HostCommand::ShowEditor, &panel.serialize_json());
}
