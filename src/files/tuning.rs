//! Tuning as RON: `(group: (name: number, ..), ..)`.

use std::sync::{Arc, LazyLock};

use nanoserde::{DeRonErr, DeRonState, DeRonTok};

use super::Fault;
use crate::sim::tuning::Tuning;

pub fn shipped() -> Arc<Tuning> {
    static SHIPPED: LazyLock<Arc<Tuning>> = LazyLock::new(|| {
        Arc::new(read(include_str!("../../assets/tuning.ron"), &Tuning::default()).expect("assets/tuning.ron is valid"))
    });
    SHIPPED.clone()
}

/// `base`, with the numbers that the text changes.
pub fn read(text: &str, base: &Tuning) -> Result<Tuning, Fault> {
    let mut tuning = base.clone();
    let (mut s, mut chars) = (DeRonState::default(), text.chars());
    let i = &mut chars;
    s.next(i);
    (|| -> Result<(), DeRonErr> {
        s.next_tok(i)?;
        s.paren_open(i)?;
        while s.tok == DeRonTok::Ident {
            let group = s.identbuf.clone();
            s.next_colon(i)?;
            s.paren_open(i)?;
            while s.tok == DeRonTok::Ident {
                let name = s.identbuf.clone();
                s.next_colon(i)?;
                let value = s.as_f64()?;
                tuning.knob(&group, &name).ok_or_else(|| s.err_exp(&name))?.set(value as f32);
                s.next_tok(i)?;
                s.eat_comma_paren(i)?;
            }
            s.paren_close(i)?;
            s.eat_comma_paren(i)?;
        }
        s.paren_close(i)
    })()
    .map_err(|error| Fault::on_line(error.line + 1, error.to_string()))?;
    Ok(tuning)
}
