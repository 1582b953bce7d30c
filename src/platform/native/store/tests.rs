use super::*;
use crate::platform::{files_under, read_file, unique};
use std::sync::mpsc;

/// A store in a folder that does not exist yet, and is removed afterward.
struct Scratch(Arc<Store>);

impl Scratch {
    fn new() -> Scratch {
        Scratch(Store::new(env::temp_dir().join(format!("ghostloop-store-{:x}", unique()))))
    }

    fn save(&self, name: &str, replaces: &[&str], text: &str) {
        let (replaces, text) = (replaces.iter().map(|old| old.to_string()).collect(), text.to_owned());
        self.0.clone().save(name, replaces, Box::new(|| text));
    }

    /// Holds up the queue until the result is dropped.
    fn stall(&self) -> mpsc::Sender<()> {
        let (release, wait) = mpsc::channel::<()>();
        self.0.clone().save("stall", vec![], Box::new(move || format!("{:?}", wait.recv())));
        release
    }

    fn text(&self, name: &str) -> String {
        String::from_utf8(self.0.read(name, 1000).unwrap()).unwrap()
    }

    fn on_disk(&self) -> Vec<String> {
        self.0.wait(Duration::MAX);
        let folder = self.0.folder.to_str().unwrap();
        files_under(folder).unwrap_or_default().iter().map(|path| path[folder.len() + 1..].replace('\\', "/")).collect()
    }
}

impl Drop for Scratch {
    fn drop(&mut self) {
        let _ = fs::remove_dir_all(&self.0.folder);
    }
}

#[test]
fn the_folder_is_made_by_the_first_write() {
    let store = Scratch::new();
    assert!(store.0.list("").is_empty() && !store.0.folder.exists());
    store.save("replays/best/a", &[], "fantôme");
    assert_eq!(store.on_disk(), ["replays/best/a"]);
    assert_eq!(store.text("replays/best/a"), "fantôme");
}

#[test]
fn queued_writes_can_be_read_and_land_in_order() {
    let store = Scratch::new();
    let stall = store.stall();
    store.save("a", &[], "first");
    store.save("a", &["a"], "second");
    assert_eq!(store.0.list(""), ["a", "stall"]);
    assert_eq!(store.text("a"), "second");
    assert!(store.0.write("crash", "past the queue").is_ok());
    drop(stall);
    assert_eq!(store.on_disk(), ["a", "crash", "stall"]);
    assert_eq!(store.text("a"), "second");
}

#[test]
fn a_reader_never_sees_half_a_file() {
    let store = Scratch::new();
    let texts = ["a".repeat(500_000), "b".repeat(300_000)];
    store.0.write("file", &texts[0]).unwrap();
    for text in texts.iter().cycle().take(20) {
        store.save("file", &[], text);
    }
    while !lock(&store.0.state).queue.is_empty() {
        assert!(texts.contains(&fs::read_to_string(store.0.folder.join("file")).unwrap()));
    }
    assert_eq!(store.on_disk(), ["file"]);
}

#[test]
fn a_failed_write_replaces_nothing_and_stays_readable() {
    let store = Scratch::new();
    store.save("old", &[], "old text");
    store.save("old/new", &["old"], "new text"); // `old` is no folder, so this fails even for root.
    assert_eq!(store.on_disk(), ["old"]);
    assert_eq!(lock(&store.0.state).failures, [("old/new".into(), "a file is where a folder should be".into())]);
    assert_eq!(store.0.list(""), ["old", "old/new"]);
    assert_eq!(store.text("old/new"), "new text");

    store.save("newest", &["old", "old/new"], "");
    assert_eq!(store.on_disk(), ["newest"]);
    assert_eq!(store.0.list(""), ["newest"]);
}

#[test]
fn names_cannot_leave_the_folder() {
    let store = Scratch::new();
    let inner = Store::new(store.0.folder.join("inner"));
    let outside = store.0.folder.join("outside");
    store.0.write("outside", "kept").unwrap();
    for name in ["../outside", "a/../../outside", outside.to_str().unwrap(), "..\\outside", "C:x", ""] {
        assert_eq!(inner.read(name, 100), Err(BAD_NAME.into()));
        assert_eq!(inner.write(name, "lost"), Err(BAD_NAME.into()));
        inner.clone().save("a", vec![name.into()], Box::new(String::new));
    }
    inner.wait(Duration::MAX);
    assert_eq!(store.text("outside"), "kept");
}

#[test]
fn the_list_leaves_out_shipped_and_temporary_files() {
    let store = Scratch::new();
    for name in ["b", "a/c", "shipped/d", ".123.tmp"] {
        store.0.write(name, "").unwrap();
    }
    #[cfg(unix)]
    std::os::unix::fs::symlink(&store.0.folder, store.0.folder.join("loop")).unwrap();
    assert_eq!(store.0.list(""), ["a/c", "b"]);
}

#[test]
fn folders_and_files_over_the_limit_are_refused() {
    let store = Scratch::new();
    store.0.write("a/b", "12345").unwrap();
    assert!(store.0.read("a/b", 5).is_ok());
    assert_eq!(store.0.read("a/b", 4), Err("larger than the limit of 4 bytes".into()));
    assert_eq!(store.0.read("a", 5), Err("a folder, not a file".into()));
    assert_eq!(store.0.read("c", 5), Err("no such file".into()));
    if cfg!(unix) {
        assert_eq!(read_file("/dev/zero", 1_000_000), Err("larger than the limit of 1 MB".into()));
    }
}

#[test]
fn a_failed_write_lands_once_the_disk_recovers() {
    for by_quitting in [false, true] {
        let store = Scratch::new();
        store.save("obstacle", &[], "");
        store.save("obstacle/ghost", &[], "frames");
        assert_eq!(store.on_disk(), ["obstacle"]);
        fs::remove_file(store.0.folder.join("obstacle")).unwrap();
        if by_quitting {
            store.0.flush()
        } else {
            store.save("other", &[], "")
        }
        assert_eq!(store.on_disk()[0], "obstacle/ghost");
        assert_eq!(store.text("obstacle/ghost"), "frames");
    }
}

#[test]
fn only_the_temporary_files_of_dead_writers_are_removed() {
    let store = Scratch::new();
    let [dead, alive, foreign] = ["replays/.00000000000000aa.tmp", ".00000000000000bb.tmp", "notes.tmp"];
    for name in [dead, alive, foreign] {
        store.0.write(name, "half").unwrap();
    }
    let writer = fs::File::open(store.0.folder.join(alive)).unwrap();
    writer.lock().unwrap();
    files::remove_abandoned(&store.0.folder);
    assert_eq!(store.on_disk(), [alive, foreign]);
}
