//! The pieces that the formats are built from. Each keeps its place, so a check made later can still name the line.

use std::{fmt::Write, ops::RangeInclusive, str::Chars};

use macroquad::math::{Vec2, vec2};
use nanoserde::{DeJson, DeJsonErr, DeJsonErrReason, DeJsonState, DeJsonTok, SerJson, SerJsonState};

pub type JsonResult<T> = Result<T, DeJsonErr>;

/// How far from the origin, in pixels, a position may be. GameMaker's rooms can be much larger than ours.
pub const FURTHEST: f32 = 1e6;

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

/// A number that is checked later. nanoserde's own integers refuse `12.0`, and its floats accept infinity.
#[derive(Clone, Copy, Default)]
pub struct Number {
    /// NaN if the file has something else here, so that the error can say what was wanted instead.
    value: f64,
    pub place: Place,
}

impl Number {
    pub fn of(value: impl Into<f64>) -> Number {
        Number { value: value.into(), place: Place::default() }
    }

    pub fn real(&self, min: f32, max: f32) -> JsonResult<f32> {
        if !(min.into()..=max.into()).contains(&self.value) {
            return Err(self.place.expected(&format!("a number from {min} to {max}")));
        }
        Ok(self.value as f32)
    }

    pub fn whole(&self, min: i64, max: i64) -> JsonResult<i64> {
        let whole = self.value as i64;
        if whole as f64 != self.value || !(min..=max).contains(&whole) {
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
}

impl DeJson for Number {
    fn de_json(s: &mut DeJsonState, i: &mut Chars) -> JsonResult<Number> {
        let number = Number { value: s.as_f64().unwrap_or(f64::NAN), place: Place::of(s) };
        s.whole_field(i)?;
        Ok(number)
    }
}

impl SerJson for Number {
    /// A whole number has no `.0`.
    fn ser_json(&self, d: usize, s: &mut SerJsonState) {
        let whole = self.value as i64;
        // Writing to a string can't fail.
        if whole as f64 == self.value { _ = write!(s.out, "{whole}") } else { (self.value as f32).ser_json(d, s) }
    }
}

/// Any 64-bit number. It is written as a string, because JavaScript would round it. A plain number is read too.
pub struct BigNumber(pub u64);

impl DeJson for BigNumber {
    fn de_json(s: &mut DeJsonState, i: &mut Chars) -> JsonResult<BigNumber> {
        let place = Place::of(s);
        let exact = match s.tok {
            DeJsonTok::U64(number) => Some(number),
            DeJsonTok::Str => s.strbuf.parse().ok(),
            _ => None,
        };
        // Past this, a float may already have been rounded.
        let small = Number::de_json(s, i)?.whole(0, (1 << 53) - 1);
        match (exact, small) {
            (Some(number), _) => Ok(BigNumber(number)),
            (None, Ok(number)) => Ok(BigNumber(number as u64)),
            (None, Err(_)) => Err(place.expected(&format!("a whole number from 0 to {}", u64::MAX))),
        }
    }
}

impl SerJson for BigNumber {
    fn ser_json(&self, d: usize, s: &mut SerJsonState) {
        self.0.to_string().ser_json(d, s);
    }
}

/// A string that is checked later.
#[derive(Default)]
pub struct Text {
    /// `None` if the file has something else here.
    value: Option<String>,
    pub place: Place,
}

impl Text {
    pub fn of(text: &str) -> Text {
        Text { value: Some(text.into()), place: Place::default() }
    }

    /// A string, because JavaScript would round a number of 64 bits.
    pub fn of_hash(hash: u64) -> Text {
        Text::of(&format!("{hash:016x}"))
    }

    pub fn text(&self) -> JsonResult<&str> {
        self.value.as_deref().ok_or_else(|| self.place.expected("a string"))
    }

    pub fn hash(&self) -> JsonResult<u64> {
        let text = self.value.as_deref().unwrap_or("");
        match u64::from_str_radix(text, 16) {
            Ok(hash) if text.len() == 16 => Ok(hash),
            _ => Err(self.place.expected("a string of 16 hexadecimal digits")),
        }
    }
}

impl DeJson for Text {
    fn de_json(s: &mut DeJsonState, i: &mut Chars) -> JsonResult<Text> {
        let text = Text { value: s.as_string().ok(), place: Place::of(s) };
        s.whole_field(i)?;
        Ok(text)
    }
}

impl SerJson for Text {
    fn ser_json(&self, d: usize, s: &mut SerJsonState) {
        self.value.ser_json(d, s);
    }
}

/// `[x, y]`.
pub struct Point(pub Vec2);

impl DeJson for Point {
    fn de_json(s: &mut DeJsonState, i: &mut Chars) -> JsonResult<Point> {
        let [x, y] = numbers(s, i, "a position: [x, y]")?;
        Ok(Point(vec2(x.coordinate()?, y.coordinate()?)))
    }
}

impl SerJson for Point {
    fn ser_json(&self, d: usize, s: &mut SerJsonState) {
        [Number::of(self.0.x), Number::of(self.0.y)].ser_json(d, s);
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
        let mut lines = Lines { place: Place::of(s), items: Vec::new() };
        list(s, i, &mut |_, s, i| {
            lines.items.push(T::de_json(s, i)?);
            Ok(())
        })?;
        Ok(lines)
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

/// Reads one item of a list or an object. It is given the item's index, or its key.
type ReadItem<'a, Key> = &'a mut dyn FnMut(Key, &mut DeJsonState, &mut Chars) -> JsonResult<()>;

/// Returns the list's length.
fn list(s: &mut DeJsonState, i: &mut Chars, read: ReadItem<usize>) -> JsonResult<usize> {
    s.block_open(i)?;
    let mut length = 0;
    while s.tok != DeJsonTok::BlockClose {
        read(length, s, i)?;
        s.eat_comma_block(i)?;
        length += 1;
    }
    s.block_close(i)?;
    Ok(length)
}

/// A short list, with one of these `lengths`. `shape` describes it for an error.
pub fn row(
    s: &mut DeJsonState,
    i: &mut Chars,
    lengths: RangeInclusive<usize>,
    shape: &str,
    read: ReadItem<usize>,
) -> JsonResult<()> {
    let place = Place::of(s);
    if s.tok != DeJsonTok::BlockOpen {
        return Err(place.expected(shape));
    }
    let length =
        list(s, i, &mut |index, s, i| if index < *lengths.end() { read(index, s, i) } else { s.whole_field(i) })?;
    if lengths.contains(&length) { Ok(()) } else { Err(place.fault(&format!("expected {shape}"))) }
}

/// A row of exactly `N` numbers.
pub fn numbers<const N: usize>(s: &mut DeJsonState, i: &mut Chars, shape: &str) -> JsonResult<[Number; N]> {
    let mut numbers = [Number::default(); N];
    row(s, i, N..=N, shape, &mut |index, s, i| {
        numbers[index] = Number::de_json(s, i)?;
        Ok(())
    })?;
    Ok(numbers)
}

/// For objects in which a mistyped key must be an error: a derive would ignore it.
pub fn members(s: &mut DeJsonState, i: &mut Chars, read: ReadItem<Text>) -> JsonResult<()> {
    s.curly_open(i)?;
    while s.tok == DeJsonTok::Str {
        let key = Text::de_json(s, i)?;
        s.colon(i)?;
        read(key, s, i)?;
        s.eat_comma_curly(i)?;
    }
    s.curly_close(i)
}
