//! Links going out and coming in, the editor's requests, and the screen for a room that has come by link.

use std::sync::Arc;

use super::{
    go::{Go, Next},
    ui::Ui,
};
use crate::{
    formats::{
        Recording,
        link::{self, Link},
        shipped,
    },
    game::{Game, sharing::draft_room},
    judge::check::check,
    platform::{self, HostCommand, HostRequest},
    sim::{kind::Kind, room::Room},
    view::clock::for_a_moment,
    view::{canvas::grown, minimap},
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
pub fn open(link: Link) -> Go {
    match link.run {
        Some(run) => Go::Watch(Recording::Replay(run)),
        None => Go::LinkedRoom(link.room),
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
        match obey(game, request) {
            Ok(go) => next = go.or(next),
            Err(notice) => game.tell(&notice),
        }
    }
    next
}

fn obey(game: &mut Game, request: HostRequest) -> Result<Next, String> {
    match request {
        HostRequest::Link(text) => {
            return Ok(Some(open(link::read(&text).map_err(|fault| format!("Not opened: {fault}"))?)));
        }
        HostRequest::Notice(notice) => game.tell(&notice),
        HostRequest::Check(draft) => {
            let lines: String = check(&draft).iter().map(|finding| format!("{finding}\n")).collect();
            platform::have_done(HostCommand::ReportFindings, &lines);
        }
        HostRequest::Play(draft) => {
            game.enter(Arc::new(draft_room(&draft)?));
            return Ok(Some(Go::Play));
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
    let figure = ui.panel(&room.title, 400.0, 3 + usize::from(platform::WEB), 130.0);
    minimap::draw(&mut ui.canvas, room, &[], grown(figure, -5.0), 1.0);
    let mut next = None;
    if ui.button(if game.is_mid_run() { "Play, and end your run" } else { "Play" }) {
        game.enter(room.clone());
        next = Some(Go::Play);
    }
    if ui.button("Keep") {
        game.collection.keep_room(room);
        game.tell("Kept, in Recordings.");
    }
    if platform::WEB && ui.button("Edit") {
        edit(room);
    }
    next.or(ui.back().then_some(Go::Back))
}
