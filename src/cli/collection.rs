//! `export` and `import`: the player's collection, with no window.

use super::load::complaint;
use crate::{
    formats::{export::MAX_BYTES, settings::Settings, text::printable},
    game::{collection::Collection, import::Arrival, store::Machine},
    platform::{self, store},
};

fn open(folder: Option<&str>) -> Collection {
    store::open(folder);
    Collection::open(Box::<Machine>::default(), Settings::new(false))
}

/// Never writes over a file.
pub fn export(path: &str, folder: Option<&str>) -> Result<(), String> {
    let text = open(folder).export()?;
    if platform::modified(path).is_some() {
        return Err(complaint(path, "there is such a file already"));
    }
    store::save_outside(path, &text).map_err(|cause| complaint(path, &cause))?;
    platform::print(&complaint(path, &format!("holds everything in {}", store::place())));
    Ok(())
}

/// Returns whether all went in. One bad file does not stop the others.
pub fn import(paths: &[&str], folder: Option<&str>) -> bool {
    let mut collection = open(folder);
    let mut all_went_in = true;
    for path in paths {
        let file = path.rsplit(['/', '\\']).next().unwrap_or(path);
        let imported = platform::read_file(path, MAX_BYTES).and_then(|bytes| collection.import(file, &bytes));
        let result = imported.and_then(|imported| match imported.arrival {
            Arrival::Tuning(_) => Err("a tuning is not kept: give it to --tuning".into()),
            Arrival::Link(_) => Err("a link is not kept: watch it, and choose Keep".into()),
            _ => Ok(imported.in_words()),
        });
        store::flush();
        let result = match store::failures().pop() {
            Some((name, cause)) if store::is_unwritten(&name) => {
                Err(format!("could not save in {}: {cause}", store::place()))
            }
            _ => result,
        };
        all_went_in &= result.is_ok();
        match result {
            Ok(words) => platform::print(&printable(&format!("{path}: {words}"))),
            Err(cause) => platform::print_error(&complaint(path, &cause)),
        }
    }
    all_went_in
}
