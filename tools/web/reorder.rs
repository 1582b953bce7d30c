//! Puts functions that are alike side by side. gzip looks back only 32 kB, so this spares the download 8 kB.

use crate::Result;
use std::convert::Infallible;
use wasm_encoder::reencode::{self, Reencode};
use wasm_encoder::{CodeSection, FunctionSection, Module};
use wasmparser::{CodeSectionReader, FunctionSectionReader, Parser, Payload};

/// Two functions are alike by how many phrases of this many bytes they share.
const PHRASE_BYTES: usize = 6;
/// A phrase that is in more functions than this is always near at hand.
const COMMON: usize = 40;

pub fn reorder(wasm: &[u8]) -> Result<Vec<u8>> {
    let mut imported = 0;
    let mut bodies = Vec::new();
    for payload in Parser::new(0).parse_all(wasm) {
        match payload? {
            // The game imports nothing but functions.
            Payload::ImportSection(imports) => imported = imports.count() as usize,
            Payload::CodeSectionEntry(body) => bodies.push(body.as_bytes()),
            _ => {}
        }
    }
    let order = chain(&bodies);
    let mut new_numbers: Vec<usize> = (0..imported + order.len()).collect();
    for (new, old) in order.iter().enumerate() {
        new_numbers[imported + old] = imported + new;
    }
    let mut module = Module::new();
    Reordering { order, new_numbers }.parse_core_module(&mut module, Parser::new(0), wasm)?;
    Ok(module.finish())
}

/// An order in which each body is followed by the one most like it, of those that are left.
fn chain(bodies: &[&[u8]]) -> Vec<usize> {
    let mut phrases = Vec::new();
    for (index, body) in bodies.iter().enumerate() {
        phrases.extend(body.windows(PHRASE_BYTES).map(|phrase| (phrase, index)));
    }
    phrases.sort_unstable();
    phrases.dedup();
    let mut shared = vec![vec![0.0_f32; bodies.len()]; bodies.len()];
    for group in phrases.chunk_by(|a, b| a.0 == b.0).filter(|group| group.len() <= COMMON) {
        for &(_, one) in group {
            group.iter().for_each(|&(_, other)| shared[one][other] += 1.0);
        }
    }

    let mut left: Vec<usize> = (0..bodies.len()).collect();
    let mut order = Vec::new();
    let mut last = 0;
    // A long body shares something with everything.
    let likeness = |one: usize, other: usize| shared[one][other] / (bodies[other].len() as f32).sqrt();
    while let Some(&next) = left.iter().max_by(|&&a, &&b| likeness(last, a).total_cmp(&likeness(last, b))) {
        left.retain(|&index| index != next);
        order.push(next);
        last = next;
    }
    order
}

struct Reordering {
    /// The old place of each function that has a body.
    order: Vec<usize>,
    /// By old number. Imported functions come first, and keep theirs.
    new_numbers: Vec<usize>,
}

type Reencoded<T> = std::result::Result<T, reencode::Error>;

impl Reencode for Reordering {
    type Error = Infallible;

    fn function_index(&mut self, old: u32) -> Reencoded<u32> {
        Ok(self.new_numbers[old as usize] as u32)
    }

    fn parse_function_section(&mut self, new: &mut FunctionSection, old: FunctionSectionReader) -> Reencoded<()> {
        let types = old.into_iter().collect::<wasmparser::Result<Vec<_>>>()?;
        for &index in &self.order {
            new.function(types[index]);
        }
        Ok(())
    }

    fn parse_code_section(&mut self, new: &mut CodeSection, old: CodeSectionReader) -> Reencoded<()> {
        let bodies = old.into_iter().collect::<wasmparser::Result<Vec<_>>>()?;
        for index in self.order.clone() {
            self.parse_function_body(new, bodies[index].clone())?;
        }
        Ok(())
    }
}

#[test]
fn bodies_that_are_alike_end_up_together() {
    assert_eq!(chain(&[b"the quick brown fox", b"0123456789", b"a quick brown dog"]), [0, 2, 1]);
}
