//! A playtest's expectations. Unknown keys are passed over elsewhere, but here that would make a test that checks
//! nothing and passes.

use std::str::Chars;

use nanoserde::{DeJson, DeJsonState, SerJson, SerJsonState};

use crate::{
    formats::{
        Fault,
        json::{self, Document, Parsed, Place, Value},
        text::quote,
    },
    run::{Expectation, MAX_TICKS},
    sim::Outcome,
};

const KEYS: [&str; 6] = ["tick", "outcome", "health", "kills", "position", "within"];
/// How far from its `position`, in pixels, the player may be unless `within` says otherwise.
const WITHIN: f32 = 1.0;

/// Refuses outermost keys that were surely meant to check something.
pub fn refuse_strays(document: &Document) -> Result<(), Fault> {
    for key in document.keys() {
        let advice = match ["expect", "checksums"].into_iter().find(|word| is_near(key, word)) {
            Some(word) => format!("should be spelled \"{word}\""),
            None if KEYS.contains(&key) => "belongs in an item of \"expect\"".into(),
            // nanoserde would take it for a missing key.
            None if key == "expect" && document.value(key) == Some("null") => "is null: expected a list".into(),
            None => continue,
        };
        return Err(document.fault(key, format!("{} {advice}", quote(key))));
    }
    Ok(())
}

/// Whether `key` is `word` with more to it, or has its letters, in any order, give or take one.
fn is_near(key: &str, word: &str) -> bool {
    let mut missing = word.as_bytes().to_vec();
    let mut take = |letter: &u8| missing.iter().position(|other| other == letter).map(|at| missing.swap_remove(at));
    let extra = key.bytes().filter(|letter| take(letter).is_none()).count();
    key != word && (key.starts_with(word) || (extra <= 1 && missing.len() <= 1))
}

impl DeJson for Expectation {
    fn de_json(s: &mut DeJsonState, i: &mut Chars) -> Parsed<Expectation> {
        let place = Place::of(s);
        let (mut expectation, mut position, mut within) = (Expectation::default(), None, None);
        json::members(s, i, &mut |key, s, i| {
            if key.text()? == "position" {
                position = Some(json::point(s, i)?);
                return Ok(());
            }
            let value = Value::de_json(s, i)?;
            match key.text()? {
                "tick" => expectation.tick = Some(value.count(MAX_TICKS)?),
                "outcome" => expectation.outcome = Some(outcome(&value)?),
                "health" => expectation.health = Some(value.count(u16::MAX.into())?),
                "kills" => expectation.kills = Some(value.count(u32::MAX)?),
                "within" => within = Some(value.real(0.0, 1e6)?),
                _ => return Err(key.place.expected("tick, outcome, health, kills, position or within")),
            }
            Ok(())
        })?;
        if within.is_some() && position.is_none() {
            return Err(place.fault("\"within\" needs a \"position\""));
        }
        expectation.position = position.map(|point| (point, within.unwrap_or(WITHIN)));
        if expectation == Expectation::default() { Err(place.fault("an empty expectation")) } else { Ok(expectation) }
    }
}

fn outcome(value: &Value) -> Parsed<Outcome> {
    let outcomes = [Outcome::Won, Outcome::Died, Outcome::Unfinished];
    let outcome =
        outcomes.into_iter().find(|outcome| value.text().is_ok_and(|name| name.eq_ignore_ascii_case(outcome.name())));
    outcome.ok_or_else(|| value.place.expected("\"won\", \"died\" or \"unfinished\""))
}

impl SerJson for Expectation {
    fn ser_json(&self, d: usize, s: &mut SerJsonState) {
        let mut opening = '{';
        let mut key = |name: &str, s: &mut SerJsonState| {
            s.out.push(std::mem::replace(&mut opening, ','));
            s.field(d, name);
        };
        for (name, count) in [("tick", self.tick), ("health", self.health), ("kills", self.kills)] {
            if let Some(count) = count {
                key(name, s);
                count.ser_json(d, s);
            }
        }
        if let Some(outcome) = self.outcome {
            key("outcome", s);
            s.label(outcome.name());
        }
        if let Some((point, within)) = self.position {
            key("position", s);
            json::write_numbers(&point.to_array(), s);
            key("within", s);
            Value::of_number(within).ser_json(d, s);
        }
        s.st_post(d);
    }
}
