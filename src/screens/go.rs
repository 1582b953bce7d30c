//! What a screen answers with when it has drawn its frame: where to go next.

use std::sync::Arc;

use crate::{controls::Action, formats::Recording, sim::room::Room};

/// `None` to stay.
pub type Next = Option<Go>;

pub enum Go {
    /// To the screen under this one.
    Back,
    Quit,

    // These have nothing under them.
    Title,
    /// The game's live run.
    Play,
    Results,
    Ending,
    /// Ends the live run, and goes to where the next is chosen.
    LeaveRoom,
    /// The live run, under the menu of its ghosts.
    PlayAfterGhosts,

    // These lie over the present screen.
    Rooms,
    Pause,
    Ghosts,
    Lab,
    Recordings,
    /// By its name in the store.
    Recording(String),
    Watch(Recording),
    Daily,
    /// A room that has come by link.
    LinkedRoom(Arc<Room>),
    Settings,
    Keys,
    Rebind(Action),
}
