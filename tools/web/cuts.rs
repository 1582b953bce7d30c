//! What the site leaves out of its libraries and assets. The cuts are made in copies, and Cargo.toml pins the versions.

use crate::Result;
use serde_json::{Map, Value};

/// In a file, each piece of text and what takes its place.
type Cuts = &'static [(&'static str, &'static str)];

/// macroquad sets up its fonts, widgets, scenes and profiler in every program, which keeps them in the wasm: a sixth of
/// the download. The game draws text from its atlas and uses none of them. `draw_text` would panic on the site.
const MACROQUAD: Cuts = &[
    ("fonts_storage: text::FontsStorage,", "fonts_storage: std::cell::LazyCell<text::FontsStorage>,"),
    ("text::FontsStorage::new(&mut *ctx)", r#"std::cell::LazyCell::new(|| panic!("fonts are cut from the site"))"#),
    ("ui_context: UiContext,", "ui_context: std::cell::LazyCell<UiContext>,"),
    (
        "UiContext::new(&mut *ctx, screen_width, screen_height)",
        r#"std::cell::LazyCell::new(|| panic!("widgets are cut from the site"))"#,
    ),
    ("self.ui_context.process_input();", ""),
    ("self.ui_context.draw(get_quad_context(), &mut self.gl);", ""),
    ("crate::experimental::scene::update();", ""),
    ("get_context().coroutines_context.update();", ""),
    (r#"telemetry::begin_gpu_query("GPU");"#, ""),
    ("telemetry::end_gpu_query();", ""),
    ("telemetry::reset();", ""),
    ("telemetry::ZoneGuard::new", ""),
];

/// Rust's parser for fractions comes with a table of 10 kB that won't compress. The browser's gives the same bits.
const NANOSERDE_RON: Cuts = &[(
    "if is_float {\n                        if let Ok(num) = self.numbuf.parse() {",
    "if is_float { if let Some(num) = crate::parse_number(&self.numbuf) {",
)];
const NANOSERDE_JSON: Cuts =
    &[("if is_float {\n                    if let Ok(num) = self.numbuf.parse() {", NANOSERDE_RON[0].1)];
const NANOSERDE_LIB: Cuts = &[(
    "extern crate alloc;",
    r#"extern crate alloc;
    fn parse_number(text: &str) -> Option<f64> {
        #[link(wasm_import_module = "host")]
        extern "C" { fn parse_number(text: *const u8, length: usize) -> f64; }
        Some(unsafe { parse_number(text.as_ptr(), text.len()) }).filter(|number| !number.is_nan())
    }"#,
)];

const GL_JS: Cuts = &[
    // In another site's frame this would take the keyboard from that site.
    ("canvas.focus();", ""),
    // WebKit may lack this extension, and the game has no use for it.
    (r#"alert("Cant initialize WEBGL_depth_texture extension");"#, ""),
];

/// `file` is a path in the project, or a crate's name and a path within that.
pub fn apply(file: &str, bytes: Vec<u8>) -> Result<Vec<u8>> {
    let cuts = match file {
        "macroquad/src/lib.rs" => MACROQUAD,
        "macroquad/src/texture.rs" => &[("context.fonts_storage =", "*context.fonts_storage =")],
        // As a copy it counts as our own code, which cargo would warn about.
        "macroquad/Cargo.toml" | "nanoserde/Cargo.toml" => &[("[lib]", "[lints.rust]\nwarnings = 'allow'\n[lib]")],
        "miniquad/js/gl.js" => GL_JS,
        "nanoserde/src/lib.rs" => NANOSERDE_LIB,
        "nanoserde/src/serde_json.rs" => NANOSERDE_JSON,
        "nanoserde/src/serde_ron.rs" => NANOSERDE_RON,
        _ if file.ends_with(".replay.json") => return as_playtest(&bytes),
        // Not rooms, whose whole text goes into replays.
        _ if file.ends_with(".ron") => return Ok(bare_tuning(&String::from_utf8(bytes)?).into_bytes()),
        _ if file.starts_with("assets/atlas/") => return Ok(bare_sheet(&String::from_utf8(bytes)?).into_bytes()),
        _ => return Ok(bytes),
    };
    let mut text = String::from_utf8(bytes)?;
    for (old, new) in cuts {
        if !text.contains(old) {
            return Err(format!("{file} no longer has `{old}`: bring tools/web/cuts.rs up to date").into());
        }
        text = text.replace(old, new);
    }
    Ok(text.into_bytes())
}

/// A shipped run has the shipped room and tuning, which is what a playtest gets if it leaves them out.
fn as_playtest(replay: &[u8]) -> Result<Vec<u8>> {
    let mut fields: Map<String, Value> = serde_json::from_slice(replay)?;
    for key in ["room_text", "tuning", "checksums"] {
        fields.remove(key);
    }
    Ok(serde_json::to_vec(&fields)?)
}

fn bare_tuning(text: &str) -> String {
    let lines = text.lines().map(|line| line.split("//").next().unwrap_or_default());
    lines.flat_map(str::split_whitespace).collect()
}

/// A sheet still starts with a line break, before its first drawing.
fn bare_sheet(text: &str) -> String {
    text.lines().filter(|line| !line.is_empty() && !line.starts_with("//")).flat_map(|line| ["\n", line]).collect()
}

#[test]
fn comments_go_and_values_stay() {
    assert_eq!(bare_tuning("// All\n(\n  speed: 2.5, // px\n)\n"), "(speed:2.5,)");
    assert_eq!(bare_sheet("// Dots\n\n: dot 1\n.w w.\n"), "\n: dot 1\n.w w.");
}

#[test]
fn a_cut_that_no_longer_fits_is_an_error() {
    let error = apply("miniquad/js/gl.js", b"canvas.focus();".to_vec()).unwrap_err().to_string();
    assert!(error.contains("gl.js") && error.contains("WEBGL_depth_texture"), "{error}");
}
