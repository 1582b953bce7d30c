//! The browser's sine, cosine and power, under the names by which `f32` calls them. Rust's own would add 4 kB to the
//! download. Only shake and sound use them: the rules must give the same bits everywhere, and never do.

#[link(wasm_import_module = "host")]
unsafe extern "C" {
    safe fn sine(angle: f32) -> f32;
    safe fn cosine(angle: f32) -> f32;
    safe fn power(base: f32, exponent: f32) -> f32;
}

#[unsafe(no_mangle)]
extern "C" fn sinf(angle: f32) -> f32 {
    sine(angle)
}

#[unsafe(no_mangle)]
extern "C" fn cosf(angle: f32) -> f32 {
    cosine(angle)
}

#[unsafe(no_mangle)]
extern "C" fn powf(base: f32, exponent: f32) -> f32 {
    power(base, exponent)
}
