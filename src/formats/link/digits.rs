//! A range coder: a string of yes-or-no answers as one long number, in which a likely answer takes up less of a digit
//! than an unlikely one. The digits are in base 62, so that they can be written as letters and figures.

pub const BASE: u64 = 62;
/// Chances are out of this many.
pub const CERTAIN: u64 = 1 << 16;
/// How many of the number's digits are being worked on.
const WINDOW: usize = 8;
const FULL: u64 = BASE.pow(WINDOW as u32);
/// What one step of the window's first digit is worth.
const STEP: u64 = FULL / BASE;

pub struct Digits {
    digits: Vec<u8>,
    /// How many digits have been read, or `None` while writing.
    read: Option<usize>,
    /// Writing: where the span of numbers that fit the answers so far starts. Reading: how far into it the number is.
    offset: u64,
    span: u64,
}

impl Digits {
    pub fn writer() -> Digits {
        Digits { digits: Vec::new(), read: None, offset: 0, span: FULL }
    }

    pub fn reader(digits: Vec<u8>) -> Digits {
        Digits { digits, read: Some(0), offset: 0, span: 1 }
    }

    /// Writes `answer`, or reads one and ignores it. A yes takes the first part of the span, and a no the rest.
    pub fn answer(&mut self, chance_of_yes: u64, answer: bool) -> bool {
        self.widen();
        let split = self.span / CERTAIN * chance_of_yes;
        let answer = if self.read.is_some() { self.offset < split } else { answer };
        if answer {
            self.span = split;
        } else {
            self.span -= split;
            self.offset = if self.read.is_some() { self.offset - split } else { self.offset + split };
        }
        answer
    }

    /// Moves the window on, a digit at a time, until the span is wide enough to be split finely.
    fn widen(&mut self) {
        while self.span <= STEP {
            self.span *= BASE;
            match &mut self.read {
                Some(read) => {
                    self.offset = self.offset * BASE + u64::from(self.digits.get(*read).copied().unwrap_or(0));
                    *read += 1;
                }
                None => self.write_a_digit(),
            }
        }
    }

    fn write_a_digit(&mut self) {
        if self.offset >= FULL {
            self.offset -= FULL;
            self.carry();
        }
        self.digits.push((self.offset / STEP) as u8);
        self.offset = self.offset % STEP * BASE;
    }

    fn carry(&mut self) {
        for digit in self.digits.iter_mut().rev() {
            *digit = (*digit + 1) % BASE as u8;
            if *digit != 0 {
                break;
            }
        }
    }

    /// A reader looks a window ahead, and takes what is missing for zeros. Any further, and the digits were too few.
    pub fn has_run_out(&self) -> bool {
        self.read.is_some_and(|read| read >= self.digits.len() + WINDOW)
    }

    /// Ends the number at the roundest place in its span.
    pub fn finish(mut self) -> Vec<u8> {
        self.widen();
        self.offset = self.offset.next_multiple_of(STEP);
        self.write_a_digit();
        self.digits
    }
}
