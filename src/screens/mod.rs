//! The screens: an enum and a table of functions, like an enemy's states. Each function runs and draws one frame.

mod app;
mod guide;
mod import;
mod lab;
mod menus;
mod play;
mod results;
mod rooms;
mod session;
mod settings;
mod shelf;
mod ui;
mod viewer;

pub use app::open;

use app::App;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Screen {
    Title,
    Rooms,
    Play,
    Pause,
    Results,
    Ending,
    Ghosts,
    Recordings,
    Recording,
    Viewer,
    Settings,
    Keys,
}

type ScreenFn = fn(&mut App);

/// In the order of `Screen`, each with the name that a screen reader is told.
const SCREENS: [(Screen, &str, ScreenFn); 12] = [
    (Screen::Title, "Title", menus::title),
    (Screen::Rooms, "Rooms", rooms::rooms),
    (Screen::Play, "Playing", play::play),
    (Screen::Pause, "Paused", menus::pause),
    (Screen::Results, "Results", results::results),
    (Screen::Ending, "Ending", results::ending),
    (Screen::Ghosts, "Ghosts", shelf::ghosts),
    (Screen::Recordings, "Recordings", shelf::recordings),
    (Screen::Recording, "Recording", shelf::recording),
    (Screen::Viewer, "Watching", viewer::viewer),
    (Screen::Settings, "Settings", settings::settings),
    (Screen::Keys, "Keys", settings::keys),
];

const _: () = {
    let mut index = 0;
    while index < SCREENS.len() {
        assert!(SCREENS[index].0 as usize == index, "SCREENS goes in the order of `Screen`");
        index += 1;
    }
};
