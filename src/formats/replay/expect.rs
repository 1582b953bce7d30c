//! A playtest's expectations. Unknown keys are ignored elsewhere, but here that would make a test that checks
//! nothing and passes.

use std::str::Chars;

use nanoserde::{DeJson, DeJsonState, SerJson, SerJsonState};

use crate::{
    formats::{
        Fault,
        json::{self, Document, JsonResult, Number, Place, Point, Text},
        text::quote,
    },
    run::{Expectation, MAX_TICKS},
    sim::Outcome,
};

const KEYS: [&str; 6] = ["tick", "outcome", "health", "kills", "position", "within"];
/// How far from its `position`, in pixels, the player may be unless `within` says otherwise.
const WITHIN: f32 = 1.0;

/// Refuses outermost keys that were surely meant to check something.
pub fn refuse_mistyped_keys(document: &Document) -> Result<(), Fault> {
    for key in document.keys() {
        let advice = match ["expect", "checksums"].into_iter().find(|word| is_near(key, word)) {
            Some(word) => format!("should be spelled \"{word}\""),
            None if KEYS.contains(&key) => "belongs in an item of \"expect\"".into(),
            // nanoserde would treat it as a missing key.
            None if key == "expect" && document.value(key) == Some("null") => "is null: expected a list".into(),
            None => continue,
        };
        return Err(document.fault(key, format!("{} {advice}", quote(key))));
    }
    Ok(())
}

/// Whether `key` looks like a mistyped `word`: it starts with it, or has its letters in any order, with at most one
/// missing and one extra.
fn is_near(key: &str, word: &str) -> bool {
    let mut missing = word.as_bytes().to_vec();
    let mut extra = 0;
    for letter in key.bytes() {
        if let Some(at) = missing.iter().position(|&other| other == letter) {
            missing.remove(at);
        } else {
            extra += 1;
        }
    }
    key != word && (key.starts_with(word) || (extra <= 1 && missing.len() <= 1))
}

impl DeJson for Expectation {
    fn de_json(s: &mut DeJsonState, i: &mut Chars) -> JsonResult<Expectation> {
        let place = Place::of(s);
        let mut expectation = Expectation::default();
        let mut position = None;
        let mut within = None;
        json::members(s, i, &mut |key, s, i| {
            match key.text()? {
                "tick" => expectation.tick = Some(Number::de_json(s, i)?.count(MAX_TICKS)?),
                "outcome" => expectation.outcome = Some(outcome(&Text::de_json(s, i)?)?),
                "health" => expectation.health = Some(Number::de_json(s, i)?.count(u16::MAX.into())?),
                "kills" => expectation.kills = Some(Number::de_json(s, i)?.count(u32::MAX)?),
                "position" => position = Some(Point::de_json(s, i)?.0),
                "within" => within = Some(Number::de_json(s, i)?.real(0.0, 1e6)?),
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

fn outcome(value: &Text) -> JsonResult<Outcome> {
    for outcome in [Outcome::Won, Outcome::Died, Outcome::Unfinished] {
        if value.text().is_ok_and(|name| name.eq_ignore_ascii_case(outcome.name())) {
            return Ok(outcome);
        }
    }
    Err(value.place.expected("\"won\", \"died\" or \"unfinished\""))
}

#[derive(SerJson)]
struct Fields {
    tick: Option<u32>,
    health: Option<u32>,
    kills: Option<u32>,
    outcome: Option<String>,
    position: Option<Point>,
    within: Option<Number>,
}

impl SerJson for Expectation {
    fn ser_json(&self, d: usize, s: &mut SerJsonState) {
        let fields = Fields {
            tick: self.tick,
            health: self.health,
            kills: self.kills,
            outcome: self.outcome.map(|outcome| outcome.name().into()),
            position: self.position.map(|(point, _)| Point(point)),
            within: self.position.map(|(_, within)| Number::of(within)),
        };
        fields.ser_json(d, s);
    }
}
