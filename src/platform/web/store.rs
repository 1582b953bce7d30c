//! The store in a browser. assets/web/store.js keeps it, and has loaded it before the wasm starts.

use super::host;
use crate::platform::{BAD_NAME, is_store_name, within};
use std::cell::RefCell;

thread_local!(static REFUSED: RefCell<Vec<(String, String)>> = const { RefCell::new(Vec::new()) });

pub fn open(_folder: Option<&str>) {}

pub fn open_scratch() {}

pub fn close_scratch() {}

pub fn may_not_last() -> bool {
    host::store_may_not_last()
}

pub fn seconds_east_of_utc(moment: u64) -> i64 {
    host::seconds_east_of_utc(moment as f64).into()
}

pub fn save_outside(_path: &str, _text: &str) -> Result<(), String> {
    Err("a browser cannot save files by path".into())
}

pub fn place() -> String {
    "this browser".into()
}

pub fn list(folder: &str) -> Vec<String> {
    (0..host::store_list(folder.as_ptr(), folder.len())).map(|_| host::reply_text()).collect()
}

pub fn is_unwritten(name: &str) -> bool {
    host::store_is_unwritten(name.as_ptr(), name.len())
}

pub fn read(name: &str, limit: usize) -> Result<Vec<u8>, String> {
    if host::store_read(name.as_ptr(), name.len()) { within(limit, host::reply()) } else { Err("no such file".into()) }
}

pub fn save(name: &str, replaces: Vec<String>, text: impl FnOnce() -> String + Send + 'static) {
    write(name, &replaces, &text());
}

pub fn remove(name: &str) -> Result<(), String> {
    host::store_remove(name.as_ptr(), name.len());
    Ok(())
}

pub fn save_now(name: &str, text: &str) -> bool {
    write(name, &[], text)
}

pub fn failures() -> Vec<(String, String)> {
    let mut failures = REFUSED.take();
    while host::store_next_failure() {
        failures.push((host::reply_text(), host::reply_text()));
    }
    failures
}

pub fn flush() {}

fn write(name: &str, replaces: &[String], text: &str) -> bool {
    if !is_store_name(name) {
        REFUSED.with_borrow_mut(|refused| refused.push((name.into(), BAD_NAME.into())));
        return false;
    }
    let names = replaces.iter().filter(|old| is_store_name(old)).fold(name.to_owned(), |all, old| all + "\n" + old);
    host::store_save(names.as_ptr(), names.len(), text.as_ptr(), text.len());
    true
}
