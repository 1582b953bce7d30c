//! The techniques as a reader takes them: single files, with the reader's own types.

use std::{fs, path::Path, process::Command};

/// Compiles a program that has only `states.rs` and one table. Returns what the compiler complains of.
fn errors_in_table(name: &str, rows: &str) -> String {
    let states = Path::new(env!("CARGO_MANIFEST_DIR")).join("src/states.rs");
    let program = format!(
        "#[path = {states:?}] mod states;
        use {{Cue::*, State::*, states::*}};
        states! {{ enum State {{ Sleep, Hunt, Flee }} }}
        #[derive(Clone, Copy, PartialEq)] enum Cue {{ Heard, Tired }}
        const OWL: Table<State, Cue, fn()> = table! {{ {rows} }};
        fn main() {{ OWL[Sleep].run; }}"
    );
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR"));
    let source = folder.join(format!("{name}.rs"));
    fs::write(&source, program).unwrap();
    let mut rustc = Command::new("rustc");
    rustc.args(["--edition=2024", "--emit=metadata", "--allow=warnings", "--out-dir"]).arg(folder).arg(source);
    String::from_utf8(rustc.output().unwrap().stderr).unwrap()
}

#[test]
fn a_sound_table_compiles() {
    assert_eq!(errors_in_table("sound", "Sleep: main, [Heard => Hunt]; Hunt: main, [Tired => Sleep];"), "");
}

#[test]
fn a_wrong_table_fails_to_compile() {
    for (rows, error) in [
        ("Sleep: main, [Heard => Hunt];", "an exit leads to a state that has no row"),
        ("Sleep: main, []; Flee: main, [Tired => Sleep];", "no exit leads to one of the rows"),
        ("Sleep: main, []; Flee: main, [Tired => Flee];", "no exit leads to one of the rows"),
        ("Sleep: main, []; Sleep: main, [];", "a state has two rows"),
        ("Sleep: main, [Heard => Sleep, Heard => Sleep];", "a row has two exits for one cue"),
    ] {
        let errors = errors_in_table("wrong", rows);
        assert!(errors.contains(&format!("panicked: {error}")), "{rows}\n{errors}");
    }
}
