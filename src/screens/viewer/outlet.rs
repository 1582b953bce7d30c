//! What the viewer finds of a run, and the ways to take it further: race it, share it, keep it, or film it.

use macroquad::{
    input::KeyCode,
    math::{Rect, vec2},
};

use crate::{
    controls::{Device, Key, PadButton},
    files::{link, names},
    game::{Game, medal::Medal, standing::Standing},
    platform::{self, Deed},
    replay::{Playback, TOO_MUCH_WORK},
    screens::{
        go::{Go, Next},
        sharing,
        ui::Ui,
    },
    sim::{Outcome, room::Goal},
    view::{
        ink,
        overlay::SMALL,
        text::{Pen, clock},
    },
};

/// A line of findings, and a row of buttons.
pub const HEIGHT: f32 = 46.0;

#[derive(Clone, Copy, PartialEq)]
enum Offer {
    Race,
    Share,
    Keep,
    Video,
}

/// Each with its label, its key and its gamepad's button.
const OFFERS: [(Offer, &str, KeyCode, PadButton); 4] = [
    (Offer::Race, "Race it", KeyCode::B, PadButton::RT),
    (Offer::Share, "Share", KeyCode::C, PadButton::LT),
    (Offer::Keep, "Keep", KeyCode::K, PadButton::L3),
    (Offer::Video, "Video", KeyCode::V, PadButton::Back),
];

#[derive(Default)]
pub struct Outlet {
    /// Found once, when the run has been played to its end. With whether it is stock.
    findings: Option<(String, bool)>,
    is_kept: bool,
}

impl Outlet {
    /// `scout` is the playback that runs ahead. The outlet fills `area`, which is `HEIGHT` high.
    pub fn frame(&mut self, ui: &mut Ui, game: &mut Game, scout: &Playback, area: Rect) -> Next {
        if self.findings.is_none() && scout.is_over() {
            self.findings = Some(findings(scout));
        }
        if let Some((words, is_stock)) = &self.findings {
            let pen = Pen::left(if *is_stock { ink::WHITE } else { ink::YELLOW }).sized(SMALL);
            ui.canvas.text(ui.canvas.wrap(words, SMALL, area.w)[0], vec2(area.x + 2.0, area.y + 10.0), pen);
            ui.status.extend([", ", words]);
        }

        let run = &scout.replay;
        let can_keep = run.checksums.is_empty() && !self.is_kept;
        match buttons(ui, can_keep, Rect { y: area.y + 19.0, h: area.h - 19.0, ..area })? {
            Offer::Race => {
                game.race(run.clone());
                return Some(Go::Play);
            }
            Offer::Share => sharing::share(game, run),
            Offer::Keep => {
                game.collection.keep_linked_run(run);
                game.tell("Kept, in Recordings.");
                self.is_kept = true;
            }
            Offer::Video => {
                platform::have_done(Deed::StartVideo, &format!("ghostloop-{}", names::slug(&run.start.room.name)));
            }
        }
        None
    }
}

fn buttons(ui: &mut Ui, can_keep: bool, row: Rect) -> Option<Offer> {
    let mut offers = OFFERS.to_vec();
    offers.retain(|&(offer, ..)| (offer != Offer::Keep || can_keep) && (offer != Offer::Video || platform::WEB));
    let mut button = Rect { w: row.w / offers.len() as f32, ..row };
    let mut chosen = None;
    for (offer, label, key, pad) in offers {
        let note = match ui.controls.device {
            Device::Mouse => Key::Board(key).name(),
            Device::Pad => Key::Pad(pad).name(),
            Device::Touch => String::new(),
        };
        let is_pressed = ui.controls.keys.hit(&[Key::Board(key), Key::Pad(pad)]) && !sharing::is_pasting(ui);
        if ui.small_button(button, label, &note) || is_pressed {
            chosen = Some(offer);
        }
        button.x += button.w;
    }
    chosen
}

/// Such as `Won in 19.5, Gold, stock`.
fn findings(scout: &Playback) -> (String, bool) {
    let Playback { replay, world, first_bad_tick } = scout;
    if world.is_overworked() {
        return (format!("Refused: {TOO_MUCH_WORK}"), false);
    }
    if first_bad_tick.is_some() || link::ends_as_told(replay, world) == Some(false) {
        return ("It does not play as it was recorded, so it has no time".into(), false);
    }
    let standing = Standing::of(replay, world.outcome, world.time_ticks());
    let mut words = match world.outcome {
        _ if world.room.goal == Goal::Endless => format!("Score {} in {}", world.kills, clock(world.tick)),
        Outcome::Won => format!("Won in {}", clock(standing.time_ticks)),
        Outcome::Died => format!("Died at {}", clock(standing.time_ticks)),
        Outcome::Unfinished => format!("Unfinished at {}", clock(standing.time_ticks)),
    };
    if standing.medal != Medal::None {
        words.extend([", ", standing.medal.name()]);
    }
    (format!("{words}, {}", standing.stock_in_words()), standing.doubts.is_empty())
}
