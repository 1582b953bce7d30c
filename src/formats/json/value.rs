//! The pieces that the formats are built from. Each keeps its place, so a check made later can still name the line.

use std::str::Chars;

use macroquad::math::{Vec2, vec2};
use nanoserde::{DeJson, DeJsonErr, DeJsonErrReason, DeJsonState, DeJsonTok, SerJson, SerJsonState};

pub type Parsed<T> = Result<T, DeJsonErr>;

/// How far from the origin, in pixels, a position may be. GameMaker's rooms can be much larger than ours.
const FURTHEST: f64 = 1e6;

#[derive(Clone, Copy, Default)]
pub struct Place {
    line: usize,
    col: usize,
}

impl Place {
    pub fn of(s: &DeJsonState) -> Place {
        Place { line: s.line, col: s.col }
    }

    pub fn fault(self, cause: &str) -> DeJsonErr {
        DeJsonErr { line: self.line, col: self.col, msg: DeJsonErrReason::WrongType(cause.into()) }
    }

    /// Becomes "expected `what`, found ..".
    pub fn expected(self, what: &str) -> DeJsonErr {
        DeJsonErr { line: self.line, col: self.col, msg: DeJsonErrReason::OutOfRange(what.into()) }
    }
}

/// A number, a string or a flag. nanoserde's own integers refuse `12.0`, and its floats let infinity in.
#[derive(Clone, Default)]
pub struct Value {
    token: DeJsonTok,
    text: String,
    pub place: Place,
}

impl Value {
    pub fn of_text(text: &str) -> Value {
        Value { token: DeJsonTok::Str, text: text.into(), ..Value::default() }
    }

    pub fn of_number(number: impl Into<f64>) -> Value {
        Value { token: DeJsonTok::F64(number.into()), ..Value::default() }
    }

    pub fn of_flag(flag: bool) -> Value {
        Value { token: DeJsonTok::Bool(flag), ..Value::default() }
    }

    /// A string, because JavaScript would round a number of 64 bits.
    pub fn of_hash(hash: u64) -> Value {
        Value::of_text(&format!("{hash:016x}"))
    }

    pub fn is_absent(&self) -> bool {
        self.token == DeJsonTok::Bof
    }

    fn number(&self) -> f64 {
        match self.token {
            DeJsonTok::U64(number) => number as f64,
            DeJsonTok::I64(number) => number as f64,
            DeJsonTok::F64(number) => number,
            _ => f64::NAN,
        }
    }

    pub fn real(&self, min: f64, max: f64) -> Parsed<f32> {
        let number = Some(self.number()).filter(|number| (min..=max).contains(number));
        Ok(number.ok_or_else(|| self.place.expected(&format!("a number from {min} to {max}")))? as f32)
    }

    pub fn whole(&self, min: i64, max: i64) -> Parsed<i64> {
        let whole = self.number() as i64;
        let whole = Some(whole).filter(|_| whole as f64 == self.number() && (min..=max).contains(&whole));
        whole.ok_or_else(|| self.place.expected(&format!("a whole number from {min} to {max}")))
    }

    pub fn count(&self, max: u32) -> Parsed<u32> {
        Ok(self.whole(0, max.into())? as u32)
    }

    pub fn coordinate(&self) -> Parsed<f32> {
        self.real(-FURTHEST, FURTHEST)
    }

    pub fn text(&self) -> Parsed<&str> {
        if self.token == DeJsonTok::Str { Ok(&self.text) } else { Err(self.place.expected("a string")) }
    }

    pub fn flag(&self) -> Parsed<bool> {
        if let DeJsonTok::Bool(flag) = self.token { Ok(flag) } else { Err(self.place.expected("true or false")) }
    }

    /// Any 64-bit number, in a string or not.
    pub fn big(&self) -> Parsed<u64> {
        let number = match self.token {
            DeJsonTok::U64(number) => Some(number),
            DeJsonTok::Str => self.text.parse().ok(),
            // Past this, a float may already have been rounded.
            _ => self.whole(0, (1 << 53) - 1).ok().map(|number| number as u64),
        };
        number.ok_or_else(|| self.place.expected(&format!("a whole number from 0 to {}", u64::MAX)))
    }

    pub fn hash(&self) -> Parsed<u64> {
        let hash = u64::from_str_radix(&self.text, 16).ok().filter(|_| self.text.len() == 16);
        hash.ok_or_else(|| self.place.expected("a string of 16 hexadecimal digits"))
    }
}

impl DeJson for Value {
    /// Takes a list or an object too, so that the refusal can say what was wanted instead.
    fn de_json(s: &mut DeJsonState, i: &mut Chars) -> Parsed<Value> {
        let value = Value { token: s.tok.clone(), text: String::new(), place: Place::of(s) };
        let text = if s.tok == DeJsonTok::Str { s.as_string()? } else { String::new() };
        s.whole_field(i)?;
        Ok(Value { text, ..value })
    }
}

impl SerJson for Value {
    fn ser_json(&self, d: usize, s: &mut SerJsonState) {
        match self.token {
            DeJsonTok::Str => self.text.ser_json(d, s),
            DeJsonTok::Bool(flag) => flag.ser_json(d, s),
            _ if self.number() as i64 as f64 == self.number() => (self.number() as i64).ser_json(d, s),
            _ => (self.number() as f32).ser_json(d, s),
        }
    }
}

/// A short list, such as `[3,-40,7]`. nanoserde makes a string for each number, and a save writes tens of thousands
/// within one frame of a browser, so whole numbers are spelled here, from the line's end backward.
pub fn write_numbers(numbers: &[f32], s: &mut SerJsonState) {
    let mut line = [b']'; 96];
    let mut start = line.len() - 1;
    let mut put = |byte| {
        start -= 1;
        line[start] = byte;
    };
    for &number in numbers.iter().rev() {
        if number as i32 as f32 != number {
            return numbers.iter().copied().map(Value::of_number).collect::<Vec<_>>().ser_json(0, s);
        }
        let mut size = (number as i32).unsigned_abs();
        while size >= 10 {
            put(b'0' + (size % 10) as u8);
            size /= 10;
        }
        put(b'0' + size as u8);
        if number < 0.0 {
            put(b'-');
        }
        put(b',');
    }
    line[start] = b'[';
    s.out.push_str(str::from_utf8(&line[start..]).expect("it is all ASCII"));
}

/// A list that is written one item a line.
pub struct Lines<T> {
    pub items: Vec<T>,
    pub place: Place,
}

impl<T> Lines<T> {
    pub fn of(items: impl IntoIterator<Item = T>) -> Lines<T> {
        Lines { items: items.into_iter().collect(), place: Place::default() }
    }

    /// An empty list is left out of the file.
    pub fn if_any(self) -> Option<Lines<T>> {
        (!self.items.is_empty()).then_some(self)
    }
}

impl<T: DeJson> DeJson for Lines<T> {
    fn de_json(s: &mut DeJsonState, i: &mut Chars) -> Parsed<Lines<T>> {
        Ok(Lines { place: Place::of(s), items: Vec::de_json(s, i)? })
    }
}

impl<T: SerJson> SerJson for Lines<T> {
    fn ser_json(&self, d: usize, s: &mut SerJsonState) {
        s.out.push('[');
        for (index, item) in self.items.iter().enumerate() {
            s.out.push_str(if index == 0 { "\n" } else { ",\n" });
            item.ser_json(d, s);
        }
        s.out.push_str("\n]");
    }
}

/// Fills `values` from a short list of at least `least` items. `shape` describes it for an error.
pub fn row(s: &mut DeJsonState, i: &mut Chars, values: &mut [Value], least: usize, shape: &str) -> Parsed<()> {
    let place = Place::of(s);
    let misshapen = || place.fault(&format!("expected {shape}"));
    s.block_open(i).map_err(|_| place.expected(shape))?;
    let mut count = 0;
    while s.tok != DeJsonTok::BlockClose {
        *values.get_mut(count).ok_or_else(misshapen)? = Value::de_json(s, i)?;
        s.eat_comma_block(i)?;
        count += 1;
    }
    if count < least { Err(misshapen()) } else { s.block_close(i) }
}

pub fn point(s: &mut DeJsonState, i: &mut Chars) -> Parsed<Vec2> {
    let mut values: [Value; 2] = Default::default();
    row(s, i, &mut values, 2, "a position: [x, y]")?;
    Ok(vec2(values[0].coordinate()?, values[1].coordinate()?))
}

type ReadMember<'a> = &'a mut dyn FnMut(&Value, &mut DeJsonState, &mut Chars) -> Parsed<()>;

/// Hands each key of an object to `read`, which reads its value. A derive would pass over a mistyped key.
pub fn members(s: &mut DeJsonState, i: &mut Chars, read: ReadMember) -> Parsed<()> {
    s.curly_open(i)?;
    while s.tok == DeJsonTok::Str {
        let key = Value::de_json(s, i)?;
        s.colon(i)?;
        read(&key, s, i)?;
        s.eat_comma_curly(i)?;
    }
    s.curly_close(i)
}
