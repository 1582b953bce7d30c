//! `export` and `import` on real folders, and a medal that the command line must not give.

use std::{fs, time::Duration};

use super::{Folder, ghost, replay};

#[test]
fn a_run_marked_as_practice_has_no_medal() {
    let run = fs::read_to_string("ghosts/shipped/hold.replay.json").unwrap();
    let marked = run.replacen("\"version\":1,", "\"version\":1,\"practice\":true,", 1);
    let folder = Folder::with("practice", &[("fair", &run), ("marked", &marked)]);
    let link = folder.run("link marked").out;
    for command in ["inspect", "verify"] {
        assert!(folder.run(&format!("{command} fair --json")).out.contains(r#""medal":"gold","stock":true"#));
        for marked in ["marked", link.trim()] {
            assert!(folder.run(&format!("{command} {marked} --json")).out.contains(r#""medal":null,"stock":true"#));
        }
    }
    assert!(folder.run("verify marked").out.contains("no medal, stock, practice"));
}

#[test]
fn an_export_holds_renamed_files_and_names_a_stranger() {
    let files = [
        ("mine/replays/run.replay (1).json", &replay()[..]),
        ("mine/walk", &ghost("lab", 0)),
        ("mine/notes.txt", "hi"),
    ];
    let folder = Folder::with("export-renamed", &files);
    let export = folder.run("export all.json --ghosts mine");
    assert_eq!((export.status, export.errors.trim()), (0, "Left out notes.txt: not a Ghostloop file"));
    assert_eq!(folder.run("import all.json --ghosts new").out.trim(), "all.json: added 1 ghost, 1 replay");
}

#[cfg(unix)]
#[test]
fn an_export_follows_a_link_and_fails_on_a_folder_that_it_cannot_open() {
    let folder = Folder::with("export-link", &[("disk/a.replay.json", &replay()), ("mine/a.json", &ghost("lab", 0))]);
    std::os::unix::fs::symlink("../disk", folder.0.join("mine/replays")).unwrap();
    assert!(folder.run("export all.json --ghosts mine").out.contains("holds everything in"));
    assert_eq!(folder.run("import all.json --ghosts new").out.trim(), "all.json: added 1 ghost, 1 replay");

    fs::rename(folder.0.join("disk"), folder.0.join("unplugged")).unwrap();
    let export = folder.run("export part.json --ghosts mine");
    assert_eq!((export.status, export.out.as_str()), (1, ""));
    assert!(export.errors.contains("Left out replays: no such file") && export.errors.contains("only part"));
}

#[test]
fn verifying_a_folder_ignores_an_export_in_it() {
    let folder = Folder::with("verify-export", &[("mine/replays/a.replay.json", &replay())]);
    assert_eq!(folder.run("export mine/backup.json --ghosts mine").status, 0);
    assert_eq!(folder.run("verify mine").status, 0);
}

#[test]
fn an_export_of_no_folder_is_refused() {
    let folder = Folder::with("export-nothing", &[("file", "")]);
    for mistake in ["mistyped", "file"] {
        assert!(folder.refuses(&format!("export b.json --ghosts {mistake}"), 1).contains("no such folder"));
    }
    assert!(!folder.0.join("b.json").exists());
}

#[test]
fn an_export_writes_over_no_file_however_old() {
    let folder = Folder::with("export-over", &[("old.json", "precious"), ("mine/a.json", &ghost("lab", 0))]);
    let file = fs::File::options().write(true).open(folder.0.join("old.json")).unwrap();
    file.set_modified(std::time::UNIX_EPOCH - Duration::from_secs(86_400)).unwrap();
    assert!(folder.refuses("export old.json --ghosts mine", 1).contains("there is such a file already"));
    assert_eq!(fs::read_to_string(folder.0.join("old.json")).unwrap(), "precious");
}

#[test]
fn an_import_that_cannot_be_saved_fails() {
    let folder = Folder::with("import-blocked", &[("run", &replay()), ("mine/replays", "a file")]);
    assert!(folder.refuses("import run --ghosts mine", 1).contains("a file is where a folder should be"));
}
