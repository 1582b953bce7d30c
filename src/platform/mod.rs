//! The only place that knows native from web. `native` and `web` offer the same functions, and one is compiled.
//!
//! Each function is described once, in `native`. Errors are a cause in plain words: the caller names the file.

use macroquad::math::Vec2;

#[cfg(target_os = "linux")]
mod alsa;
mod clip;
#[cfg(not(target_arch = "wasm32"))]
mod native;
mod sharing;
#[cfg(target_arch = "wasm32")]
mod web;

pub use clip::Clip;
#[cfg(not(target_arch = "wasm32"))]
pub use native::*;
pub use sharing::{Deed, Request, Video};
#[cfg(target_arch = "wasm32")]
pub use web::*;

pub const WEB: bool = cfg!(target_arch = "wasm32");

/// A gamepad in the browser's standard mapping. Sticks run from -1 to 1, y down, with no dead zone.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Pad {
    pub left: Vec2,
    pub right: Vec2,
    /// Bit n is button n.
    pub buttons: u32,
}

const BAD_NAME: &str = "not a name that can be saved";

/// Whether a name stays inside the store on every system: `\` and `:` would lead out of it on Windows.
fn is_store_name(name: &str) -> bool {
    !name.contains(['\\', ':', '\0', '\n']) && name.split('/').all(|part| !matches!(part, "" | "." | ".."))
}

fn too_large(limit: usize) -> String {
    match limit {
        1.. if limit.is_multiple_of(1_000_000) => format!("larger than the limit of {} MB", limit / 1_000_000),
        _ => format!("larger than the limit of {limit} bytes"),
    }
}

fn within(limit: usize, bytes: Vec<u8>) -> Result<Vec<u8>, String> {
    if bytes.len() > limit { Err(too_large(limit)) } else { Ok(bytes) }
}

fn describe_panic(info: &std::panic::PanicHookInfo) -> String {
    let payload = info.payload();
    let text = payload.downcast_ref::<&str>().copied().or(payload.downcast_ref::<String>().map(String::as_str));
    let text = text.unwrap_or("unknown cause");
    match info.location() {
        Some(at) => format!("{text} ({}:{})", at.file(), at.line()),
        None => text.to_owned(),
    }
}
