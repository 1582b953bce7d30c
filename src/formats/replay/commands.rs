//! Commands, one a line: a `tick`, and one of `add`, `bench`, `tune` and `spawn`.

use std::{str::Chars, sync::Arc};

use nanoserde::{DeJson, DeJsonState, SerJson, SerJsonState};

use super::knobs::Knobs;
use crate::{
    formats::json::{self, Parsed, Place, Value},
    run::MAX_TICKS,
    sim::{Command, ghost::Take, kind::Kind},
};

pub struct Stamped {
    pub tick: u32,
    pub command: Command,
    pub place: Place,
}

impl SerJson for Stamped {
    fn ser_json(&self, d: usize, s: &mut SerJsonState) {
        s.out += &format!("{{\"tick\":{},", self.tick);
        match self.command {
            Command::Add(ref take) => {
                s.field(d, "add");
                take.ser_json(d, s);
            }
            Command::Bench(index) => s.out += &format!("\"bench\":{index}"),
            Command::Tune { group, name, value } => {
                s.field(d, "tune");
                Knobs(vec![(group, name, value)]).ser_json(d, s);
            }
            Command::Spawn { kind, at } => {
                s.out += &format!("\"spawn\":\"{}\",\"at\":", kind.name());
                json::write_numbers(&at.to_array(), s);
            }
        }
        s.st_post(d);
    }
}

impl DeJson for Stamped {
    fn de_json(s: &mut DeJsonState, i: &mut Chars) -> Parsed<Stamped> {
        let place = Place::of(s);
        let (mut tick, mut kind, mut at, mut commands) = (None, None, None, Vec::new());
        json::members(s, i, &mut |key, s, i| {
            match key.text()? {
                "tick" => tick = Some(Value::de_json(s, i)?.count(MAX_TICKS)?),
                "add" => commands.push(Command::Add(Arc::new(Take::de_json(s, i)?))),
                "bench" => commands.push(Command::Bench(Value::de_json(s, i)?.count(u32::MAX)? as usize)),
                // A slider may ask for a fraction of a whole knob, and the checksum covers what was asked.
                "tune" => {
                    for (group, name, value) in Knobs::read(s, i, false)?.0 {
                        commands.push(Command::Tune { group, name, value });
                    }
                }
                "spawn" => {
                    let name = Value::de_json(s, i)?;
                    kind = Some(Kind::named(name.text()?).ok_or_else(|| name.place.expected("a kind of enemy"))?);
                }
                "at" => at = Some(json::point(s, i)?),
                _ => s.whole_field(i)?,
            }
            Ok(())
        })?;
        if let Some(kind) = kind {
            commands.push(Command::Spawn { kind, at: at.ok_or_else(|| place.fault("\"at\" is missing"))? });
        }
        let command = commands.pop().filter(|_| commands.is_empty());
        let command = command.ok_or_else(|| place.fault("a command does one thing: add, bench, tune or spawn"))?;
        Ok(Stamped { tick: tick.ok_or_else(|| place.fault("\"tick\" is missing"))?, command, place })
    }
}
