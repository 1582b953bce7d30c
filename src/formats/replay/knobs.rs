//! Tuning inside a replay: `{"group": {"name": number}}`.

use std::str::Chars;

use nanoserde::{DeJson, DeJsonState, SerJson, SerJsonState};

use crate::{
    formats::{
        json::{self, Parsed, Value},
        tuning::find,
    },
    sim::tuning::Tuning,
};

/// Group, name and value, with each group's together.
#[derive(Default)]
pub struct Knobs(pub Vec<(&'static str, &'static str, f32)>);

impl Knobs {
    /// What turns `base` into `tuning`.
    pub fn between(mut base: Tuning, tuning: &Tuning) -> Knobs {
        let mut tuning = tuning.clone();
        let changed = tuning.knobs().into_iter().zip(base.knobs()).filter(|(new, old)| new.get() != old.get());
        Knobs(changed.map(|(knob, _)| (knob.group, knob.name, knob.get())).collect())
    }

    pub fn over(&self, mut base: Tuning) -> Tuning {
        for mut knob in base.knobs() {
            if let Some(&(.., value)) = self.0.iter().find(|given| (given.0, given.1) == (knob.group, knob.name)) {
                knob.set(value);
            }
        }
        base
    }

    /// With `exact`, a fraction is refused where the knob is whole.
    pub fn read(s: &mut DeJsonState, i: &mut Chars, exact: bool) -> Parsed<Knobs> {
        let (mut tuning, mut given) = (Tuning::default(), Vec::new());
        let knobs = tuning.knobs();
        json::members(s, i, &mut |group, s, i| {
            find(&knobs, group.text()?, None).map_err(|cause| group.place.fault(&cause))?;
            json::members(s, i, &mut |name, s, i| {
                let index =
                    find(&knobs, group.text()?, Some(name.text()?)).map_err(|cause| name.place.fault(&cause))?;
                let (knob, value) = (&knobs[index], Value::de_json(s, i)?);
                let number = value.real(knob.min.into(), knob.max.into())?;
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
    fn de_json(s: &mut DeJsonState, i: &mut Chars) -> Parsed<Knobs> {
        Knobs::read(s, i, true)
    }
}

impl SerJson for Knobs {
    fn ser_json(&self, d: usize, s: &mut SerJsonState) {
        let line_break = if self.0.len() > 1 { "\n" } else { "" };
        s.st_pre();
        for (index, group) in self.0.chunk_by(|a, b| a.0 == b.0).enumerate() {
            s.out.extend([if index == 0 { "" } else { "," }, line_break]);
            s.field(d, group[0].0);
            for (index, &(_, name, value)) in group.iter().enumerate() {
                s.out.push(if index == 0 { '{' } else { ',' });
                s.field(d, name);
                Value::of_number(value).ser_json(d, s);
            }
            s.st_post(d);
        }
        s.out.push_str(line_break);
        s.st_post(d);
    }
}
