//! Links: a room, or a run in it, as a code that fits in a chat message. `docs/link-format.md` has the layout.
//!
//! A link is stored data. Every question that the coder asks, and every clue that it is given, is part of the format:
//! to change one, add a version.

mod aim;
mod coder;
mod digits;
pub mod envelope;
mod input;
mod run;
mod take;
mod text;
pub mod tuning;

use std::{rc::Rc, sync::Arc};

pub use envelope::is_code;
pub use run::ends_as_told;

use super::{Fault, replay, room};
use crate::{run::Replay, sim::room::Room};
use coder::Coder;
use digits::Digits;
use run::{Findings, Study};

/// The characters in one Discord message. A longer link works, but a file would travel better.
pub const MESSAGE_LENGTH: usize = 2000;

#[derive(Clone, Debug, PartialEq)]
pub struct Link {
    pub room: Arc<Room>,
    /// In that room. It has no checksums, but expects the end that the original came to.
    pub run: Option<Replay>,
}

/// Makes a code a step at a time, because it must play the run, to find the ticks on which its aim matters.
pub struct Writer {
    room: Arc<Room>,
    run: Option<Study>,
    coder: Coder,
    pub is_ready: bool,
}

impl Writer {
    pub fn of_room(room: Arc<Room>) -> Writer {
        Writer { room, run: None, coder: primed(Digits::writer()), is_ready: true }
    }

    pub fn of_run(run: Rc<Replay>) -> Writer {
        let room = run.start.room.clone();
        Writer { run: Some(Study::of(run)), is_ready: false, ..Writer::of_room(room) }
    }

    /// Returns whether there is more to do.
    pub fn step(&mut self) -> bool {
        self.is_ready = !self.run.as_mut().is_some_and(Study::step);
        !self.is_ready
    }

    pub fn percent_done(&self) -> u32 {
        self.run.as_ref().map_or(100, Study::percent_done)
    }

    /// A run that is out of sync gets no link.
    pub fn finish(mut self) -> Result<String, String> {
        while self.step() {}
        let findings = self.run.map(Study::finish).transpose()?;
        let mut coder = self.coder;
        let link = contents(&mut coder, &self.room, findings.as_ref());
        if !coder.is_sound() {
            return Err("too large for a link: send the file".into());
        }
        link.map(|_| envelope::seal(&coder.digits.finish()))
    }
}

pub fn of_room(room: &Room) -> Result<String, String> {
    Writer::of_room(Arc::new(room.clone())).finish()
}

pub fn of_run(run: &Replay) -> Result<String, String> {
    Writer::of_run(Rc::new(run.clone())).finish()
}

/// `URL#code`, in place of any code that the address has.
pub fn at_site(site: &str, code: &str) -> String {
    format!("{}#{code}", site.split('#').next().unwrap_or(site))
}

/// Takes a link or a bare code. It runs no tick, and its time and memory are bounded.
pub fn read(text: &str) -> Result<Link, Fault> {
    let link = envelope::open(text).and_then(|digits| {
        let mut coder = primed(Digits::reader(digits));
        let link = contents(&mut coder, &Room::default(), None);
        if coder.is_sound() { link } else { Err("the link is over a limit, or needs a newer Ghostloop".into()) }
    });
    link.map_err(|cause| Fault::on_line(0, cause))
}

/// What a file or a paste holds, if it is meant as a link.
pub fn read_if_code(bytes: &[u8]) -> Option<Result<Link, Fault>> {
    super::text::decode(bytes).ok().filter(|text| is_code(text)).map(|text| read(&text))
}

fn primed(digits: Digits) -> Coder {
    let mut coder = Coder::new(Digits::writer());
    text::prime(&mut coder);
    coder.digits = digits;
    coder
}

fn contents(coder: &mut Coder, given_room: &Room, given_run: Option<&Findings>) -> Result<Link, String> {
    let name = text::words(coder, &given_room.name);
    let room = room::read(&name, &text::room(coder, &given_room.text));
    let room = Arc::new(room.map_err(|fault| format!("in the link's room, {fault}"))?);
    let has_run = coder.plain(given_run.is_some().into()) == 1;
    let run = has_run.then(|| run::run(coder, given_run.unwrap_or(&Findings::default()), room.clone()));
    // Whoever gets it may keep it, as a file.
    coder.require(run.as_ref().is_none_or(replay::fits));
    Ok(Link { room, run })
}
