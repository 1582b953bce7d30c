//! A replay's commands, one a line: a `tick`, and one of `add`, `bench`, `tune` and `spawn`. Also its tuning, which is
//! written in the same way as a `tune`.

use std::{str::Chars, sync::Arc};

use nanoserde::{DeJson, DeJsonState, SerJson, SerJsonState};

use crate::{
    formats::{
        json::{self, JsonResult, Number, Place, Point, Text},
        tuning::find,
    },
    run::MAX_TICKS,
    sim::{
        Command,
        ghost::Take,
        kind::Kind,
        tuning::{Setting, Tuning},
    },
};

pub struct TimedCommand {
    pub tick: u32,
    pub command: Command,
    pub place: Place,
}

#[derive(Default, DeJson, SerJson)]
struct Fields {
    tick: Option<Number>,
    add: Option<Take>,
    bench: Option<Number>,
    tune: Option<Tune>,
    spawn: Option<Text>,
    at: Option<Point>,
}

impl SerJson for TimedCommand {
    fn ser_json(&self, d: usize, s: &mut SerJsonState) {
        let mut fields = Fields { tick: Some(Number::of(self.tick)), ..Fields::default() };
        match self.command {
            Command::Add(ref take) => fields.add = Some(Take::clone(take)),
            Command::Bench(index) => fields.bench = Some(Number::of(index as u32)),
            Command::Tune { group, name, value } => fields.tune = Some(Tune(Knobs(vec![(group, name, value)]))),
            Command::Spawn { kind, at } => {
                fields.spawn = Some(Text::of(kind.name()));
                fields.at = Some(Point(at));
            }
        }
        fields.ser_json(d, s);
    }
}

impl DeJson for TimedCommand {
    fn de_json(s: &mut DeJsonState, i: &mut Chars) -> JsonResult<TimedCommand> {
        let place = Place::of(s);
        let fields = Fields::de_json(s, i)?;
        let mut commands = Vec::new();
        if let Some(take) = fields.add {
            commands.push(Command::Add(Arc::new(take)));
        }
        if let Some(index) = fields.bench {
            commands.push(Command::Bench(index.count(u32::MAX)? as usize));
        }
        if let Some(Tune(knobs)) = fields.tune {
            for (group, name, value) in knobs.0 {
                commands.push(Command::Tune { group, name, value });
            }
        }
        if let Some(name) = fields.spawn {
            let Some(kind) = Kind::named(name.text()?) else { return Err(name.place.expected("a kind of enemy")) };
            let Some(Point(at)) = fields.at else { return Err(place.fault("\"at\" is missing")) };
            commands.push(Command::Spawn { kind, at });
        }
        if commands.len() != 1 {
            return Err(place.fault("a command does one thing: add, bench, tune or spawn"));
        }
        let Some(tick) = fields.tick else { return Err(place.fault("\"tick\" is missing")) };
        Ok(TimedCommand { tick: tick.count(MAX_TICKS)?, command: commands.remove(0), place })
    }
}

/// Knobs that may be fractions: a slider may ask for a fraction of a whole knob, and the checksum covers what it asked.
struct Tune(Knobs);

impl DeJson for Tune {
    fn de_json(s: &mut DeJsonState, i: &mut Chars) -> JsonResult<Tune> {
        Knobs::read(s, i, false).map(Tune)
    }
}

impl SerJson for Tune {
    fn ser_json(&self, d: usize, s: &mut SerJsonState) {
        self.0.ser_json(d, s);
    }
}

/// `{"group": {"name": number}}`, as a list of group, name and value. The knobs of a group are next to each other.
#[derive(Default)]
pub struct Knobs(pub Vec<Setting>);

impl Knobs {
    /// `base`, with these knobs changed.
    pub fn over(&self, mut base: Tuning) -> Tuning {
        for &(group, name, value) in &self.0 {
            base.set(group, name, value);
        }
        base
    }

    /// With `exact`, a fraction is refused where the knob is whole.
    fn read(s: &mut DeJsonState, i: &mut Chars, exact: bool) -> JsonResult<Knobs> {
        let mut given = Vec::new();
        let mut tuning = Tuning::default();
        let knobs = tuning.knobs();
        json::members(s, i, &mut |group, s, i| {
            find(&knobs, group.text()?, None).map_err(|cause| group.place.fault(&cause))?;
            json::members(s, i, &mut |name, s, i| {
                let index =
                    find(&knobs, group.text()?, Some(name.text()?)).map_err(|cause| name.place.fault(&cause))?;
                let knob = &knobs[index];
                let value = Number::de_json(s, i)?;
                let number = value.real(knob.min, knob.max)?;
                if exact {
                    knob.check(number.into()).map_err(|wanted| value.place.expected(&wanted))?;
                }
                given.push((knob.group, knob.name, number));
                Ok(())
            })
        })?;
        Ok(Knobs(given))
    }
}

impl DeJson for Knobs {
    fn de_json(s: &mut DeJsonState, i: &mut Chars) -> JsonResult<Knobs> {
        Knobs::read(s, i, true)
    }
}

impl SerJson for Knobs {
    fn ser_json(&self, d: usize, s: &mut SerJsonState) {
        let line_break = if self.0.len() > 1 { "\n" } else { "" };
        s.out.push('{');
        for (index, group) in self.0.chunk_by(|a, b| a.0 == b.0).enumerate() {
            if index > 0 {
                s.out.push(',');
            }
            s.out.push_str(line_break);
            s.field(d, group[0].0);
            for (index, &(_, name, value)) in group.iter().enumerate() {
                s.out.push(if index == 0 { '{' } else { ',' });
                s.field(d, name);
                Number::of(value).ser_json(d, s);
            }
            s.out.push('}');
        }
        s.out.push_str(line_break);
        s.out.push('}');
    }
}
