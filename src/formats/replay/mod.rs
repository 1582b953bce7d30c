//! `*.replay.json`. One with checksums was recorded, and carries all that it needs. One without is a playtest, which a
//! person wrote: it may lean on the shipped rooms and tuning, or on a room file.

mod commands;
mod expect;
mod input;
mod knobs;

use std::sync::Arc;

use nanoserde::{DeJson, SerJson};

use super::{
    Fault, MAX_BYTES, compat,
    json::{self, Document, Lines, Parsed, REPLAY, Value},
    room, shipped, tuning,
};
use crate::{
    replay::Tape,
    run::{CHECK_EVERY, Expectation, MAX_TICKS, Replay},
    sim::{
        Command, Start,
        ghost::{MAX_GHOSTS, Take},
        room::Room,
        tuning::Tuning,
    },
};
use commands::Stamped;
use input::{Clip, Row};
use knobs::Knobs;

#[derive(DeJson, SerJson)]
struct Fields {
    room: Option<Value>,
    seed: Option<Value>,
    ticks: Option<Value>,
    practice: Option<Value>,
    panic: Option<Value>,
    room_text: Option<Lines<Value>>,
    tuning: Option<Knobs>,
    ghosts: Option<Lines<Take>>,
    clips: Option<Lines<Clip>>,
    commands: Option<Lines<Stamped>>,
    input: Lines<Row>,
    checksums: Option<Lines<Value>>,
    expect: Option<Lines<Expectation>>,
}

fn base_tuning(is_recorded: bool) -> Tuning {
    if is_recorded { compat::base_tuning() } else { Tuning::clone(&tuning::shipped()) }
}

pub fn write(replay: &Replay) -> String {
    let Start { seed, room, tuning, ghosts, clips } = &replay.start;
    let is_recorded = checksums_fit(replay, replay.checksums.len());
    let stamp =
        |(tick, command): &(u32, Command)| Stamped { tick: *tick, command: command.clone(), place: <_>::default() };
    let fields = Fields {
        room: Some(Value::of_text(&room.name)),
        seed: Some(Value::of_text(&seed.to_string())),
        ticks: Some(Value::of_number(replay.ticks)),
        practice: replay.practice.then(|| Value::of_flag(true)),
        panic: replay.panic.as_deref().map(Value::of_text),
        room_text: Some(Lines::of(room.text.lines().map(Value::of_text))),
        tuning: Some(Knobs::between(base_tuning(is_recorded), tuning)),
        ghosts: Lines::of(ghosts.iter().map(|take| Take::clone(take))).if_any(),
        clips: Lines::of(clips.iter().map(|clip| Clip::of(clip))).if_any(),
        commands: Lines::of(replay.commands.iter().map(stamp)).if_any(),
        input: input::rows(&replay.changes),
        checksums: is_recorded.then(|| Lines::of(replay.checksums.iter().map(|&hash| Value::of_hash(hash)))),
        expect: Lines::of(replay.expectations.clone()).if_any(),
    };
    json::write(&REPLAY, &fields)
}

/// Whether `write` is sure to stay within the limits. It counts lines at their longest and looks into none, so it is
/// cheap; and it leaves room for some more seconds of input, so a run can ask once a second and stop at the first no.
pub fn fits(replay: &Replay) -> bool {
    const LINE: u64 = 56;
    const TUNING_AND_SPARE: u64 = 200_000;
    let Start { room, ghosts, clips, .. } = &replay.start;
    let lines = |take: &Take| take.frames.len() as u64 + 2;
    let clip_lines: u64 = clips.iter().map(|clip| clip.len() as u64 + 1).sum();
    let mut total = clip_lines + (replay.changes.len() + replay.checksums.len() + 3 * replay.expectations.len()) as u64;
    total += ghosts.iter().map(|take| lines(take)).sum::<u64>();
    for (_, command) in &replay.commands {
        total += if let Command::Add(take) = command { lines(take) } else { 2 };
    }
    // An escape makes six bytes of one.
    let text = 6 * (room.name.len() + room.text.len() + replay.panic.as_ref().map_or(0, String::len)) as u64;
    total * LINE + text + TUNING_AND_SPARE <= MAX_BYTES as u64
        && ghosts.len() <= MAX_GHOSTS
        && clip_lines <= MAX_TICKS.into()
}

/// A tick that panicked has no checksum.
fn checksums_fit(replay: &Replay, count: usize) -> bool {
    let all = replay.ticks.div_ceil(CHECK_EVERY) as usize;
    count == all || (replay.panic.is_some() && count + 1 == all)
}

/// Loads the room file that a playtest names. The error is a line that starts with the file's name.
type RoomFiles<'a> = &'a dyn Fn(&str) -> Result<Room, String>;

/// For a replay that came alone, with no folder round it.
pub(super) fn read(document: &Document) -> Result<Replay, Fault> {
    read_document(document, &|_| Err("only the command line can open a playtest's room file".into()))
}

pub fn read_with_rooms(bytes: &[u8], room_files: RoomFiles) -> Result<Replay, Fault> {
    read_document(&Document::open(bytes)?, room_files)
}

fn read_document(document: &Document, room_files: RoomFiles) -> Result<Replay, Fault> {
    document.require(&REPLAY)?;
    expect::refuse_strays(document)?;
    let has = |key: &str| document.value(key).is_some_and(|value| value != "null");
    let missing = match has("checksums") {
        true => ["seed", "ticks", "room_text", "tuning"].into_iter().find(|key| !has(key)),
        false => Some("room").filter(|key| !has(key) && !has("room_text")),
    };
    if let Some(key) = missing {
        return Err(document.fault(key, format!("\"{key}\" is missing")));
    }
    document.read(|text| Fields::deserialize_json(text)?.replay(room_files))
}

fn items<T>(lines: Option<Lines<T>>) -> Vec<T> {
    lines.map_or(Vec::new(), |lines| lines.items)
}

impl Fields {
    fn replay(mut self, room_files: RoomFiles) -> Parsed<Replay> {
        let ticks = self.ticks.as_ref().map_or(Ok(MAX_TICKS), |ticks| ticks.count(MAX_TICKS))?;
        let mut replay = Replay {
            start: self.start(room_files)?,
            tape: Tape { ticks, changes: input::changes(&self.input, ticks)?, checksums: Vec::new() },
            expectations: items(self.expect),
            practice: self.practice.as_ref().map_or(Ok(false), Value::flag)?,
            panic: self.panic.as_ref().map(Value::text).transpose()?.map(String::from),
            ..Replay::default()
        };
        for Stamped { tick, command, place } in items(self.commands) {
            if tick >= ticks {
                return Err(place.fault(&format!("a command at tick {tick} is past the end: {}", input::length(ticks))));
            }
            if replay.commands.last().is_some_and(|last| last.0 > tick) {
                return Err(place.fault("commands go in the order of their ticks"));
            }
            replay.commands.push((tick, command));
        }
        if self.ticks.is_none() {
            // Just long enough for all that it mentions.
            let ends = [replay.changes.last().map(|last| last.0 + 1), replay.commands.last().map(|last| last.0 + 1)];
            let expected = replay.expectations.iter().map(|expectation| expectation.tick);
            replay.ticks = expected.chain(ends).max().flatten().unwrap_or(0);
        }
        if let Some(Lines { items, place }) = &self.checksums {
            if !checksums_fit(&replay, items.len()) {
                let (wanted, found) = (replay.ticks.div_ceil(CHECK_EVERY), items.len());
                return Err(place.fault(&format!("expected {wanted} for {} ticks, found {found}", replay.ticks)));
            }
            for checksum in items {
                replay.checksums.push(checksum.hash()?);
            }
        }
        Ok(replay)
    }

    fn start(&mut self, room_files: RoomFiles) -> Parsed<Start> {
        if let Some(ghosts) = self.ghosts.as_ref().filter(|ghosts| ghosts.items.len() > MAX_GHOSTS) {
            return Err(ghosts.place.fault(&format!("over the limit of {MAX_GHOSTS} ghosts")));
        }
        let (mut clips, mut budget) = (Vec::new(), MAX_TICKS);
        for clip in items(self.clips.take()) {
            clips.push(clip.inputs(&mut budget)?);
        }
        Ok(Start {
            seed: self.seed.as_ref().map_or(Ok(0), Value::big)?,
            room: Arc::new(self.room(room_files)?),
            tuning: Arc::new(self.tuning.take().unwrap_or_default().over(base_tuning(self.checksums.is_some()))),
            ghosts: items(self.ghosts.take()).into_iter().map(Arc::new).collect(),
            clips: Arc::new(clips),
        })
    }

    fn room(&self, room_files: RoomFiles) -> Parsed<Room> {
        let name = self.room.as_ref().map_or(Ok("playtest"), Value::text)?;
        let Some(lines) = &self.room_text else {
            let place = self.room.as_ref().map_or(self.input.place, |name| name.place);
            if super::names::base(name).contains('.') {
                return room_files(name).map_err(|cause| place.fault(&cause));
            }
            let wanted = "the name of a shipped room or a room file, or a \"room_text\"";
            return shipped::room(name).ok_or_else(|| place.expected(wanted));
        };
        let mut text = String::new();
        for line in &lines.items {
            text.extend([line.text()?, "\n"]);
        }
        room::read(name, &text).map_err(|fault| {
            let line = lines.items.get(fault.line.saturating_sub(1));
            line.map_or(lines.place, |line| line.place).fault(&format!("in the room, {}", fault.cause))
        })
    }
}
