//! A JSON object of plain values and of lists of such objects, for the small formats. A derive for each of their
//! structs would add several kilobytes to the download.

use std::str::Chars;

use nanoserde::{DeJson, DeJsonState, DeJsonTok, SerJson, SerJsonState};

use super::{
    JsonResult,
    value::{Lines, Place, Value, members},
};

#[derive(Default)]
pub struct Record {
    values: Vec<(String, Value)>,
    lists: Vec<(String, Lines<Record>)>,
    place: Place,
}

impl Record {
    /// `lists` are the keys that hold lists of records. Keys that nobody asks for are passed over.
    pub fn parse(text: &str, lists: &[&str]) -> JsonResult<Record> {
        let mut state = DeJsonState::default();
        let mut letters = text.chars();
        state.next(&mut letters);
        state.next_tok(&mut letters)?;
        Record::read(&mut state, &mut letters, lists)
    }

    fn read(s: &mut DeJsonState, i: &mut Chars, lists: &[&str]) -> JsonResult<Record> {
        let mut record = Record { place: Place::of(s), ..Record::default() };
        members(s, i, |key, s, i| {
            let key = key.text()?;
            if s.tok == DeJsonTok::Null {
                s.next_tok(i)?;
            } else if lists.contains(&key) {
                record.lists.push((key.into(), Lines::de_json(s, i)?));
            } else {
                record.set(key, Value::de_json(s, i)?);
            }
            Ok(())
        })?;
        Ok(record)
    }

    pub fn get(&self, key: &str) -> Option<&Value> {
        self.values.iter().find(|(other, _)| other == key).map(|(_, value)| value)
    }

    pub fn need(&self, key: &str) -> JsonResult<&Value> {
        self.get(key).ok_or_else(|| self.lacks(key))
    }

    pub fn list(&self, key: &str) -> JsonResult<&[Record]> {
        let list = self.lists.iter().find(|(other, _)| other == key);
        list.map(|(_, lines)| &lines.items[..]).ok_or_else(|| self.lacks(key))
    }

    fn lacks(&self, key: &str) -> nanoserde::DeJsonErr {
        self.place.fault(&format!("\"{key}\" is missing"))
    }

    pub fn set(&mut self, key: &str, value: Value) {
        self.values.push((key.into(), value));
    }

    pub fn set_text(&mut self, key: &str, text: &str) {
        self.set(key, Value::of_text(text));
    }

    pub fn set_list(&mut self, key: &str, items: Vec<Record>) {
        self.lists.push((key.into(), Lines { items, place: Place::default() }));
    }
}

impl DeJson for Record {
    fn de_json(s: &mut DeJsonState, i: &mut Chars) -> JsonResult<Record> {
        Record::read(s, i, &[])
    }
}

impl SerJson for Record {
    fn ser_json(&self, d: usize, s: &mut SerJsonState) {
        let values = self.values.iter().map(|(key, value)| (key, value as &dyn SerJson));
        let lists = self.lists.iter().map(|(key, lines)| (key, lines as &dyn SerJson));
        s.out.push('{');
        for (index, (key, member)) in values.chain(lists).enumerate() {
            if index > 0 {
                s.out.push(',');
            }
            s.field(d, key);
            member.ser_json(d, s);
        }
        s.out.push('}');
    }
}
