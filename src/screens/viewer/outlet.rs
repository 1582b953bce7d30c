//! What the viewer finds of a run, and the ways to take it further: race it, share it, keep it, or film it.

use macroquad::input::KeyCode;

use crate::{
    controls::PadButton,
    formats::{link, names},
    game::{Game, medal::Medal, standing::Standing},
    platform::{self, HostCommand},
    run::{Playback, Replay, Seeker, TOO_MUCH_WORK},
    screens::go::{Go, Next},
    sim::{Outcome, room::Goal},
    view::text::format_time,
};

#[derive(Clone, Copy, PartialEq)]
pub enum Offer {
    Race,
    Share,
    Keep,
    Video,
}

/// An offer with its label, its key and its gamepad's button.
pub type Terms = (Offer, &'static str, KeyCode, PadButton);

const OFFERS: [Terms; 4] = [
    (Offer::Race, "Race it", KeyCode::B, PadButton::RT),
    (Offer::Share, "Share", KeyCode::C, PadButton::LT),
    (Offer::Keep, "Keep", KeyCode::K, PadButton::L3),
    (Offer::Video, "Video", KeyCode::V, PadButton::Back),
];

#[derive(Default)]
pub struct Outlet {
    /// Found once, when the run has been played to its end. With whether it is stock.
    pub findings: Option<(String, bool)>,
    /// Whether Keep has been chosen, and whether it still waits for the run to be played to its end.
    is_kept: bool,
    pub is_keep_due: bool,
}

impl Outlet {
    /// Call once a frame.
    pub fn study(&mut self, game: &mut Game, seeker: &Seeker) {
        let scout = &seeker.scout;
        if !scout.is_over() {
            return;
        }
        self.findings.get_or_insert_with(|| findings(scout));
        if !std::mem::take(&mut self.is_keep_due) {
            return;
        }
        if scout.world.is_overworked() {
            game.tell(&format!("Not kept: {TOO_MUCH_WORK}"));
        } else {
            game.collection.keep_linked_run(seeker);
            game.tell("Kept, in Recordings.");
        }
    }

    pub fn offers(&self, run: &Replay) -> Vec<Terms> {
        let can_keep = run.checksums.is_empty() && !self.is_kept;
        let mut offers = OFFERS.to_vec();
        offers.retain(|&(offer, ..)| (offer != Offer::Keep || can_keep) && (offer != Offer::Video || platform::WEB));
        offers
    }

    pub fn accept(&mut self, game: &mut Game, seeker: &Seeker, offer: Offer) -> Next {
        let run = &seeker.scout.replay;
        match offer {
            Offer::Race => {
                game.race(run.clone());
                return Some(Go::Play);
            }
            Offer::Share => game.share_run(run.clone()),
            Offer::Keep => (self.is_kept, self.is_keep_due) = (true, true),
            Offer::Video => {
                platform::have_done(
                    HostCommand::StartVideo,
                    &format!("ghostloop-{}", names::slug(&run.start.room.name)),
                );
            }
        }
        None
    }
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
        _ if world.room.goal == Goal::Endless => format!("Score {} in {}", world.kills, format_time(world.tick)),
        Outcome::Won => format!("Won in {}", format_time(standing.time_ticks)),
        Outcome::Died => format!("Died at {}", format_time(standing.time_ticks)),
        Outcome::Unfinished => format!("Unfinished at {}", format_time(standing.time_ticks)),
    };
    if standing.medal != Medal::None {
        words.extend([", ", standing.medal.name()]);
    }
    (format!("{words}, {}", standing.stock_in_words()), standing.doubts.is_empty())
}
