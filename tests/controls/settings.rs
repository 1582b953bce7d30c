//! Shake, lean and flashes follow the system's wish for reduced motion until the player sets them.

use ghostloop::formats::settings::{self, Settings};

fn launch(reduced_motion: bool, file: &str) -> Settings {
    let mut settings = Settings::new(reduced_motion);
    settings.merge(&settings::read(file.as_bytes()).unwrap());
    settings
}

#[test]
fn changing_one_setting_leaves_the_others_to_follow_the_system() {
    for was_reduced in [false, true] {
        let mut chosen = Settings { volume: 0.2, lean: 0.0, flashes: 1.0, ..Settings::new(was_reduced) };
        for name in ["volume", "lean", "flashes"] {
            chosen.set_changed_at(name, 1000);
        }
        for (is_reduced, shake) in [(false, 1.0), (true, 0.0)] {
            assert_eq!(launch(is_reduced, &settings::write(&chosen)), Settings { shake, ..chosen.clone() });
        }
    }
}

#[test]
fn levels_from_a_release_that_saved_no_times_stay_through_later_saves() {
    let old = r#"{"format":"ghostloop-settings","version":1,"shake":0,"lean":1,"flashes":0.5}"#;
    for is_reduced in [false, true] {
        let mut opened = launch(is_reduced, old);
        opened.set_changed_at("volume", 1000);
        let again = launch(is_reduced, &settings::write(&opened));
        assert_eq!([again.shake, again.lean, again.flashes], [0.0, 1.0, 0.5]);
    }
}
