//! The pieces that the formats are built from. Each keeps its place, so a check made later can still name the line.

use std::{fmt::Write, str::Chars};

use macroquad::math::{Vec2, vec2};
use nanoserde::{DeJson, DeJsonErr, DeJsonErrReason, DeJsonState, DeJsonTok, SerJson, SerJsonState};

pub type JsonResult<T> = Result<T, DeJsonErr>;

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

/// A number, or a string that is checked later. nanoserde's own integers refuse `12.0`, and its floats accept infinity.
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

    /// A string, because JavaScript would round a number of 64 bits.
    pub fn of_hash(hash: u64) -> Value {
        Value::of_text(&format!("{hash:016x}"))
    }

    /// A string, for the same reason.
    pub fn of_big(number: u64) -> Value {
        Value::of_text(&number.to_string())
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

    pub fn real(&self, min: f64, max: f64) -> JsonResult<f32> {
        if !(min..=max).contains(&self.number()) {
            return Err(self.place.expected(&format!("a number from {min} to {max}")));
        }
        Ok(self.number() as f32)
    }

    pub fn whole(&self, min: i64, max: i64) -> JsonResult<i64> {
        let whole = self.number() as i64;
        if whole as f64 != self.number() || !(min..=max).contains(&whole) {
            return Err(self.place.expected(&format!("a whole number from {min} to {max}")));
        }
        Ok(whole)
    }

    pub fn count(&self, max: u32) -> JsonResult<u32> {
        Ok(self.whole(0, max.into())? as u32)
    }

    pub fn coordinate(&self) -> JsonResult<f32> {
        self.real(-FURTHEST, FURTHEST)
    }

    pub fn text(&self) -> JsonResult<&str> {
        if self.token == DeJsonTok::Str { Ok(&self.text) } else { Err(self.place.expected("a string")) }
    }

    /// Any 64-bit number, in a string or not.
    pub fn big(&self) -> JsonResult<u64> {
        let number = match self.token {
            DeJsonTok::U64(number) => Some(number),
            DeJsonTok::Str => self.text.parse().ok(),
            // Past this, a float may already have been rounded.
            _ => self.whole(0, (1 << 53) - 1).ok().map(|number| number as u64),
        };
        number.ok_or_else(|| self.place.expected(&format!("a whole number from 0 to {}", u64::MAX)))
    }

    pub fn hash(&self) -> JsonResult<u64> {
        match u64::from_str_radix(&self.text, 16) {
            Ok(hash) if self.text.len() == 16 => Ok(hash),
            _ => Err(self.place.expected("a string of 16 hexadecimal digits")),
        }
    }
}

impl DeJson for Value {
    /// Takes a list or an object too, so that the error can say what was wanted instead.
    fn de_json(s: &mut DeJsonState, i: &mut Chars) -> JsonResult<Value> {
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
            _ => write_number(self.number(), s),
        }
    }
}

/// A whole number has no `.0`.
fn write_number(number: f64, s: &mut SerJsonState) {
    let whole = number as i64;
    // Writing to a string can't fail.
    let _ = if whole as f64 == number { write!(s.out, "{whole}") } else { write!(s.out, "{:?}", number as f32) };
}

/// A short list, such as `[3,-40,7]`.
pub fn write_numbers(numbers: &[f32], s: &mut SerJsonState) {
    s.out.push('[');
    for (index, &number) in numbers.iter().enumerate() {
        if index > 0 {
            s.out.push(',');
        }
        write_number(number.into(), s);
    }
    s.out.push(']');
}

/// `[x, y]`.
pub struct Point(pub Vec2);

impl DeJson for Point {
    fn de_json(s: &mut DeJsonState, i: &mut Chars) -> JsonResult<Point> {
        let [x, y] = row(s, i, 2, "a position: [x, y]")?;
        Ok(Point(vec2(x.coordinate()?, y.coordinate()?)))
    }
}

impl SerJson for Point {
    fn ser_json(&self, _: usize, s: &mut SerJsonState) {
        write_numbers(&self.0.to_array(), s);
    }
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
        if self.items.is_empty() { None } else { Some(self) }
    }
}

/// The items of a list that may be left out.
pub fn items<T>(lines: Option<Lines<T>>) -> Vec<T> {
    lines.map_or(Vec::new(), |lines| lines.items)
}

impl<T: DeJson> DeJson for Lines<T> {
    fn de_json(s: &mut DeJsonState, i: &mut Chars) -> JsonResult<Lines<T>> {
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

/// A short list of `least` to `N` items. Those that it lacks are absent. `shape` describes it for an error.
pub fn row<const N: usize>(s: &mut DeJsonState, i: &mut Chars, least: usize, shape: &str) -> JsonResult<[Value; N]> {
    let place = Place::of(s);
    let wrong_length = || place.fault(&format!("expected {shape}"));
    s.block_open(i).map_err(|_| place.expected(shape))?;
    let mut values = std::array::from_fn(|_| Value::default());
    let mut count = 0;
    while s.tok != DeJsonTok::BlockClose {
        if count == N {
            return Err(wrong_length());
        }
        values[count] = Value::de_json(s, i)?;
        s.eat_comma_block(i)?;
        count += 1;
    }
    if count < least {
        return Err(wrong_length());
    }
    s.block_close(i)?;
    Ok(values)
}

/// Gives each key of an object to `read`, which reads its value. It is for objects in which a mistyped key must be an
/// error: a derive would ignore it.
pub fn members(
    s: &mut DeJsonState,
    i: &mut Chars,
    mut read: impl FnMut(&Value, &mut DeJsonState, &mut Chars) -> JsonResult<()>,
) -> JsonResult<()> {
    s.curly_open(i)?;
    while s.tok == DeJsonTok::Str {
        let key = Value::de_json(s, i)?;
        s.colon(i)?;
        read(&key, s, i)?;
        s.eat_comma_curly(i)?;
    }
    s.curly_close(i)
}
