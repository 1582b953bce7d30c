//! Links going out and coming in, the editor's requests, and the screen for a room that has come by link.

use std::sync::Arc;

use super::{Next, Screen, go_to, ui::Ui, viewer};
use crate::{
    formats::{
        Recording,
        link::{self, Link},
        shipped,
    },
    judge::check::check,
    platform::{self, HostCommand, HostRequest},
    play::{Game, draft_room},
    save::Import,
    sim::{kind::Kind, room::Room},
    view::{canvas::grown, clock::for_a_moment, minimap},
};

/// The coding gets a frame to itself.
fn work_on_link(game: &mut Game) {
    if let Some(writer) = game.link_due.take_if(|writer| writer.is_ready) {
        match writer.finish() {
            Ok(code) => platform::have_done(HostCommand::Share, &code),
            Err(cause) => game.tell(&format!("No link: {cause}")),
        }
    } else if let Some(writer) = &mut game.link_due {
        for_a_moment(|| writer.step());
    }
}

pub fn toggle_editor() {
    let enemies = Kind::ALL.map(|kind| format!("{} {}", kind.letter(), kind.name()));
    let about = format!("{} swarm lab\n{}", shipped::CAMPAIGN.join(" "), enemies.join(", "));
    platform::have_done(HostCommand::ToggleEditor, &about);
}

pub fn edit(room: &Room) {
    toggle_editor();
    platform::have_done(HostCommand::LoadDraft, &room.text);
}

/// Shows what a link holds. It saves nothing, and leaves the live run waiting.
pub fn open(ui: &Ui, game: &mut Game, link: Link) -> Next {
    match link.run {
        Some(run) => go_to(viewer::screen(ui, game, Recording::Replay(run))),
        None => go_to(Screen::LinkedRoom(link.room)),
    }
}

/// Call once a frame.
pub fn take_requests(ui: &mut Ui, game: &mut Game) -> Next {
    // A browser reports a paste by itself.
    if !platform::WEB && ui.controls.keys.is_pasting {
        platform::have_done(HostCommand::Paste, "");
    }
    work_on_link(game);
    if let Some(writer) = &game.link_due {
        // In tens, because a screen reader speaks each change.
        ui.task = Some(format!("Making the link: {}%", writer.percent_done() / 10 * 10));
    }
    let mut next = None;
    while let Some(request) = platform::next_request() {
        match handle(ui, game, request) {
            Ok(go) => next = go.or(next),
            Err(notice) => game.tell(&notice),
        }
    }
    next
}

fn handle(ui: &Ui, game: &mut Game, request: HostRequest) -> Result<Next, String> {
    match request {
        HostRequest::Link(text) => {
            let link = link::read(&text).map_err(|fault| format!("Not opened: {fault}"))?;
            return Ok(open(ui, game, link));
        }
        HostRequest::Notice(notice) => game.tell(&notice),
        HostRequest::Check(draft) => {
            let lines: String = check(&draft).iter().map(|finding| format!("{finding}\n")).collect();
            platform::have_done(HostCommand::ReportFindings, &lines);
        }
        HostRequest::Play(draft) => {
            game.enter(Arc::new(draft_room(&draft)?));
            return Ok(go_to(Screen::Play));
        }
        HostRequest::Share(draft) => {
            let has_run = game.share_room(Arc::new(draft_room(&draft)?));
            game.tell(if has_run { "Your best run goes with it." } else { "Win it, and your run will go with it." });
        }
        HostRequest::Template(name) => {
            platform::have_done(HostCommand::LoadDraft, &shipped::room(&name).unwrap_or_default().text)
        }
    }
    Ok(None)
}

pub fn linked_room(ui: &mut Ui, game: &mut Game, room: &Arc<Room>) -> Next {
    let figure = ui.panel(&room.title, 400.0, 130.0);
    ui.status = "Shared room".into();
    minimap::draw(&mut ui.canvas, room, &[], grown(figure, -5.0), 1.0);
    let mut next = None;
    if ui.button(if game.is_mid_run() { "Play, and end your run" } else { "Play" }) {
        game.enter(room.clone());
        next = go_to(Screen::Play);
    }
    if ui.button("Keep") {
        Import::begin(&mut game.collection).room(room);
        game.collection.tell_when_saved("Kept, in Recordings.");
    }
    if platform::WEB && ui.button("Edit") {
        edit(room);
    }
    ui.back_or(next)
}
