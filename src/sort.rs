//! The game sorts by two types of key only. std's sort is compiled again for each type, at about 2 kB of the page's
//! download each. Both sorts keep items with equal keys in their order.

pub fn by_number<T>(items: &mut [T], key: impl FnMut(&T) -> u64) {
    items.sort_by_cached_key(key);
}

pub fn by_text<T>(items: &mut [T], key: impl FnMut(&T) -> String) {
    items.sort_by_cached_key(key);
}

/// A float's bits, changed so that they sort as the floats do.
pub fn float_key(number: f32) -> u32 {
    const SIGN: u32 = 1 << 31;
    if number < 0.0 { !number.to_bits() } else { number.to_bits() | SIGN }
}
