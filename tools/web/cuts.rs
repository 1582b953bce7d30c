//! What the site leaves out of its libraries. The cuts are made in copies, and Cargo.toml pins the versions.

use crate::Result;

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

const GL_JS: Cuts = &[
    // In another site's frame this would take the keyboard from that site.
    ("canvas.focus();", ""),
    // WebKit may lack this extension, and the game has no use for it.
    (r#"alert("Cant initialize WEBGL_depth_texture extension");"#, ""),
];

/// `file` is the crate's name and the path within it.
pub fn apply(file: &str, bytes: Vec<u8>) -> Result<Vec<u8>> {
    let cuts = match file {
        "macroquad/src/lib.rs" => MACROQUAD,
        "macroquad/src/texture.rs" => &[("context.fonts_storage =", "*context.fonts_storage =")],
        // As a copy it counts as our own code, which cargo would warn about.
        "macroquad/Cargo.toml" => &[("[lib]", "[lints.rust]\nwarnings = 'allow'\n[lib]")],
        "miniquad/js/gl.js" => GL_JS,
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

#[test]
fn a_cut_that_no_longer_fits_is_an_error() {
    let error = apply("miniquad/js/gl.js", b"canvas.focus();".to_vec()).unwrap_err().to_string();
    assert!(error.contains("gl.js") && error.contains("WEBGL_depth_texture"), "{error}");
}
