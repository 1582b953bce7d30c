//! What passes between the game and the world outside it when something is shared. In a browser the other end is
//! assets/web/share.js; natively there is only the clipboard.

/// What the game can have done. Each goes with a text.
#[derive(Clone, Copy)]
pub enum Deed {
    /// A code, to be copied or handed to a share sheet.
    Share,
    /// Get a link from the player. It comes back as a `Request::Link`.
    Paste,
    /// Two lines: the shipped rooms' names, and the enemies' letters. It closes too, since a gamepad can't reach the page.
    ToggleEditor,
    /// A room's text, to take the draft's place. It opens the editor.
    LoadDraft,
    /// What is wrong with the draft, a finding a line.
    ReportFindings,
    /// A name for the file.
    StartVideo,
    StopVideo,
}

/// What the game is asked for.
pub enum Request {
    /// Text that was pasted, or the page's address.
    Link(String),
    Notice(String),
    // The editor's, each with the draft.
    Check(String),
    Play(String),
    Share(String),
    /// The text of the shipped room with this name.
    Template(String),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Video {
    Off,
    Starting,
    Rolling,
}
