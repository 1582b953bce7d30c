//! The screens. Each is a function that draws one frame, takes input, and says where to go next. The rules that they
//! act on are in `game`, and `app` runs them.

mod app;
mod chosen;
mod daily;
mod ending;
mod ghosts;
mod go;
mod guide;
mod import;
mod lab;
mod menus;
mod play;
mod race;
mod recordings;
mod results;
mod rooms;
mod scenery;
mod settings;
mod sharing;
mod summary;
mod thumbs;
mod ui;
mod viewer;

pub use app::open;
