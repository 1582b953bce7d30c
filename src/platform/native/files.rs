//! Reading and writing files, with errors in plain words.

use crate::platform::{too_large, unique, within};
use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};
use std::time::UNIX_EPOCH;

/// Ends the name of a file that is still being written.
pub const TEMPORARY: &str = ".tmp";

/// A whole file of at most `limit` bytes.
pub fn read_file(path: &str, limit: usize) -> Result<Vec<u8>, String> {
    read(Path::new(path), limit)
}

/// When the file last changed, in nanoseconds since 1970.
pub fn modified(path: &str) -> Option<u128> {
    Some(fs::metadata(path).ok()?.modified().ok()?.duration_since(UNIX_EPOCH).ok()?.as_nanos())
}

/// Every file in a folder and its sub-folders, sorted, each starting with `path`. `None` if it is not a folder.
pub fn files_under(path: &str) -> Option<Vec<String>> {
    let folder = Some(Path::new(path)).filter(|path| path.is_dir())?;
    let mut paths: Vec<String> = walk(folder).iter().map(|path| path.to_string_lossy().into_owned()).collect();
    paths.sort();
    Some(paths)
}

pub fn walk(folder: &Path) -> Vec<PathBuf> {
    let mut found = Vec::new();
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        // `file_type` does not follow links, so a link to a folder is never entered and cannot make a loop.
        if entry.file_type().is_ok_and(|kind| kind.is_dir()) {
            found.extend(walk(&entry.path()));
        } else if entry.path().is_file() {
            found.push(entry.path());
        }
    }
    found
}

pub fn read(path: &Path, limit: usize) -> Result<Vec<u8>, String> {
    let about = fs::metadata(path).map_err(cause)?;
    if about.is_dir() {
        return Err("a folder, not a file".into());
    }
    if about.len() > limit as u64 {
        return Err(too_large(limit));
    }
    // A device or a pipe claims a length of 0 and may never end.
    let mut source = File::open(path).map_err(cause)?.take((limit as u64).saturating_add(1));
    let mut bytes = Vec::with_capacity(about.len() as usize);
    source.read_to_end(&mut bytes).map_err(cause)?;
    within(limit, bytes)
}

/// Whenever the game or the machine dies, `path` holds either all of its old text or all of the new.
pub fn write_atomically(path: &Path, text: &str) -> Result<(), String> {
    let folder = path.parent().unwrap_or(Path::new("."));
    let temporary = folder.join(format!(".{:016x}{TEMPORARY}", unique()));
    let write = || {
        fs::create_dir_all(folder)?;
        let mut file = File::create_new(&temporary)?;
        // Held until the file has its name, which tells `remove_abandoned` that its writer is alive.
        let _ = file.try_lock();
        file.write_all(text.as_bytes())?;
        file.sync_all()?;
        fs::rename(&temporary, path)
    };
    if let Err(error) = write() {
        let _ = fs::remove_file(&temporary);
        return Err(cause(error));
    }
    // The new name should be on disk before older files are removed. Windows cannot sync a folder.
    let _ = File::open(folder).and_then(|folder| folder.sync_all());
    Ok(())
}

/// Removes the half-written files of copies of the game that were killed.
pub fn remove_abandoned(folder: &Path) {
    let is_ours = |name: &str| name.len() == 17 + TEMPORARY.len() && name.starts_with('.') && name.ends_with(TEMPORARY);
    for path in walk(folder).into_iter().filter(|path| path.file_name().and_then(|it| it.to_str()).is_some_and(is_ours))
    {
        if File::open(&path).is_ok_and(|file| file.try_lock().is_ok()) {
            let _ = fs::remove_file(path);
        }
    }
}

fn cause(error: io::Error) -> String {
    match error.kind() {
        ErrorKind::NotFound => "no such file".into(),
        ErrorKind::PermissionDenied => "permission denied".into(),
        ErrorKind::ReadOnlyFilesystem => "the disk is read-only".into(),
        ErrorKind::StorageFull | ErrorKind::QuotaExceeded => "the disk is full".into(),
        ErrorKind::IsADirectory => "a folder, not a file".into(),
        ErrorKind::NotADirectory | ErrorKind::AlreadyExists => "a file is where a folder should be".into(),
        _ => error.to_string().split(" (os error").next().unwrap_or_default().to_lowercase(),
    }
}
