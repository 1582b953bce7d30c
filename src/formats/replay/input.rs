//! Input as rows: `[ticks since the last change, aim x, aim y, "right up fire"]`.

use std::str::Chars;

use nanoserde::{DeJson, DeJsonState, SerJson, SerJsonState};

use crate::{
    formats::{
        ghost,
        json::{self, Lines, Parsed, Place, Value},
        text::quote,
    },
    run::MAX_TICKS,
    sim::input::Input,
};

/// Each axis's two directions, the negative one first.
const DIRECTIONS: [[&str; 2]; 2] = [["left", "right"], ["up", "down"]];
const BUTTONS: [&str; 4] = ["fire", "dash", "record", "undo"];

pub struct Row {
    wait: u32,
    input: Input,
    /// Most changes only move the aim, and leave the words out.
    has_words: bool,
    place: Place,
}

pub fn rows(changes: &[(u32, Input)]) -> Lines<Row> {
    let mut last = (0, Input::default());
    Lines::of(changes.iter().map(|&(tick, input)| {
        let (since, was) = std::mem::replace(&mut last, (tick, input));
        Row { wait: tick - since, input, has_words: input != Input { aim: input.aim, ..was }, place: Place::default() }
    }))
}

/// The changes that `rows` make in a run of `ticks` ticks.
pub fn changes(rows: &Lines<Row>, ticks: u32) -> Parsed<Vec<(u32, Input)>> {
    let (mut tick, mut input) = (0, Input::default());
    let mut changes = Vec::with_capacity(rows.items.len());
    for row in &rows.items {
        if row.wait == 0 && !changes.is_empty() {
            return Err(row.place.fault("only the first change of input can come after 0 ticks"));
        }
        tick += row.wait;
        if tick >= ticks {
            return Err(row.place.fault(&format!("input at tick {tick} is past the end: {}", length(ticks))));
        }
        input = if row.has_words { row.input } else { Input { aim: row.input.aim, ..input } };
        changes.push((tick, input));
    }
    Ok(changes)
}

pub fn length(ticks: u32) -> String {
    let limit = if ticks == MAX_TICKS { "the limit is four hours, or" } else { "there are" };
    format!("{limit} {ticks} ticks, counted from 0")
}

impl SerJson for Row {
    fn ser_json(&self, _: usize, s: &mut SerJsonState) {
        let [x, y] = self.input.aim;
        json::write_numbers(&[self.wait as f32, x.into(), y.into()], s);
        if self.has_words {
            s.out.pop();
            s.out.extend([",\"", &words(self.input), "\"]"]);
        }
    }
}

impl DeJson for Row {
    fn de_json(s: &mut DeJsonState, i: &mut Chars) -> Parsed<Row> {
        let (place, mut values) = (Place::of(s), <[Value; 4]>::default());
        json::row(s, i, &mut values, 3, "a change of input: [ticks since the last, aim x, aim y, \"keys\"]")?;
        let [wait, x, y, words] = &values;
        let mut input = Input { aim: ghost::aim(x, y)?, ..Input::default() };
        let has_words = !words.is_absent();
        if has_words {
            for word in words.text()?.split_ascii_whitespace() {
                press(&mut input, word).map_err(|cause| words.place.fault(&format!("{} {cause}", quote(word))))?;
            }
        }
        Ok(Row { wait: wait.count(MAX_TICKS)?, input, has_words, place })
    }
}

fn words(input: Input) -> String {
    let mut words = String::new();
    for (push, names) in input.walk.into_iter().zip(DIRECTIONS) {
        let name = names[usize::from(push > 0)];
        match push.unsigned_abs() {
            0 => {}
            1 => words.extend([name, " "]),
            strength => words += &format!("{name}*{strength} "),
        }
    }
    for (is_down, name) in [input.fire, input.dash, input.record, input.undo].into_iter().zip(BUTTONS) {
        if is_down {
            words.extend([name, " "]);
        }
    }
    words.pop();
    words
}

fn press(input: &mut Input, word: &str) -> Result<(), &'static str> {
    if let Some(button) = BUTTONS.iter().position(|name| word.eq_ignore_ascii_case(name)) {
        *[&mut input.fire, &mut input.dash, &mut input.record, &mut input.undo][button] = true;
        return Ok(());
    }
    let (direction, strength) = word.split_once('*').unwrap_or((word, "1"));
    let index = DIRECTIONS.as_flattened().iter().position(|name| direction.eq_ignore_ascii_case(name));
    let index = index.ok_or("is not one of left, right, up, down, fire, dash, record and undo")?;
    let strength = strength.parse().ok().filter(|strength| (1..=Input::STICK as u64).contains(strength));
    let strength = strength.ok_or("needs a strength from 1 to 8")? as i8;
    let push = &mut input.walk[index / 2];
    if *push != 0 {
        return Err("is a second direction on the same axis");
    }
    *push = if index % 2 == 0 { -strength } else { strength };
    Ok(())
}

/// A stretch of input for a rival to play.
#[derive(DeJson, SerJson)]
pub struct Clip {
    ticks: Value,
    input: Lines<Row>,
}

impl Clip {
    pub fn of(inputs: &[Input]) -> Clip {
        let mut changes: Vec<(u32, Input)> = (0..).zip(inputs.iter().copied()).collect();
        changes.dedup_by_key(|change| change.1);
        Clip { ticks: Value::of_number(inputs.len() as u32), input: rows(&changes) }
    }

    /// One input a tick. A short line could ask for much memory, so all of a file's clips draw on one `budget`.
    pub fn inputs(&self, budget: &mut u32) -> Parsed<Vec<Input>> {
        let ticks = self.ticks.count(*budget)?;
        *budget -= ticks;
        let (mut inputs, mut held) = (Vec::new(), Input::default());
        for (tick, input) in changes(&self.input, ticks)? {
            inputs.resize(tick as usize, held);
            held = input;
        }
        inputs.resize(ticks as usize, held);
        Ok(inputs)
    }
}
