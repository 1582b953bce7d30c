//! The window's loop, and what the screens share.

use std::sync::Arc;

use macroquad::{miniquad, prelude::*};

use super::{
    SCREENS, Screen,
    guide::Show,
    import::Watcher,
    lab::Lab,
    session::{self, Session},
    shelf::Shelf,
    ui::Ui,
    viewer::Viewer,
};
use crate::{
    cli::Launch,
    controls::{Action, Device},
    files::{library::Library, shipped},
    platform::{self, store},
    sim::{room::Room, tuning::Tuning},
    view::{Atlas, canvas::Canvas, overlay::Overlay},
};

pub struct App {
    pub ui: Ui,
    pub library: Library,
    pub launch: Launch,
    /// The live run, which waits unchanged under any menu or viewer.
    pub session: Option<Session>,
    pub viewer: Option<Viewer>,
    /// What plays behind the menus when there is no live run.
    pub attract: Option<Show>,
    pub overlay: Overlay,
    pub lab: Lab,
    pub shelf: Shelf,
    /// The action that waits for its new key.
    pub rebinding: Option<Action>,
    pub watcher: Watcher,
    /// The campaign, then swarm and lab.
    pub rooms: Vec<Arc<Room>>,
    /// The screens under the present one, each with the item that was selected on it.
    under: Vec<(Screen, usize)>,
    screen: Screen,
    draws_in_software: bool,
    pub is_quitting: bool,
}

/// Opens the window, and returns when it has closed.
pub fn open(launch: Launch) {
    store::open(launch.ghosts.as_deref());
    let library = Library::open();
    let conf = Conf {
        window_title: "Ghostloop".into(),
        window_width: 1280,
        window_height: 720,
        high_dpi: true,
        fullscreen: library.settings.fullscreen && !platform::WEB,
        icon: if platform::WEB { None } else { Some(icon()) },
        ..Default::default()
    };
    platform::open_window(Canvas::window(conf), async {
        platform::on_panic(session::rescue);
        prevent_quit();
        let mut app = App::new(launch, library);
        while !app.is_quitting && !is_quit_requested() {
            app.frame();
            next_frame().await;
        }
        app.leave_room();
        app.ui.save_settings(&mut app.library);
        store::flush();
    });
}

fn icon() -> miniquad::conf::Icon {
    fn scaled<const BYTES: usize>(atlas: &Atlas) -> [u8; BYTES] {
        let (rect, side) = (atlas.rect(atlas.sprite("icon").image(0)), (BYTES / 4).isqrt());
        let pixel =
            |n: usize| (rect.y as usize + n / side * 16 / side) * Atlas::SIDE + rect.x as usize + n % side * 16 / side;
        std::array::from_fn(|byte| atlas.pixels[pixel(byte / 4)][byte % 4])
    }
    let atlas = Atlas::pack();
    miniquad::conf::Icon { small: scaled(&atlas), medium: scaled(&atlas), big: scaled(&atlas) }
}

impl App {
    fn new(mut launch: Launch, library: Library) -> App {
        let (room, watch) = (launch.room.take(), launch.watch.take());
        let mut app = App {
            ui: Ui::open(&library.settings),
            watcher: Watcher::new(&launch),
            library,
            launch,
            session: None,
            viewer: None,
            attract: None,
            overlay: Overlay::default(),
            lab: Lab::default(),
            shelf: Shelf::default(),
            rebinding: None,
            rooms: shipped::CAMPAIGN
                .into_iter()
                .chain(["swarm", "lab"])
                .filter_map(shipped::room)
                .map(Arc::new)
                .collect(),
            under: Vec::new(),
            screen: Screen::Title,
            draws_in_software: platform::draws_in_software(),
            is_quitting: false,
        };
        if let Some(room) = room {
            app.enter_room(Arc::new(room));
        }
        if let Some(recording) = watch {
            app.watch(recording);
        }
        app
    }

    fn frame(&mut self) {
        let screen = self.screen;
        self.ui.begin(screen == Screen::Play);
        if self.ui.controls.lost_focus {
            // A browser gives no other warning before a tab closes.
            if let Some(session) = &mut self.session {
                session.save(&mut self.library);
            }
            self.ui.save_settings(&mut self.library);
        }
        let (_, name, run) = SCREENS[screen as usize];
        self.ui.status = name.into();
        run(self);
        self.take_imports();
        self.reload_files();
        self.library.check_saves();
        self.ui.end(
            &mut self.library,
            screen != Screen::Play || self.lab.has_pointer || self.ui.controls.device != Device::Mouse,
        );

        // Without vsync, nothing else keeps the loop from spinning a core.
        let is_moving = screen == Screen::Play || self.viewer.as_ref().is_some_and(|viewer| !viewer.is_paused);
        let is_attended = platform::now() - self.ui.controls.last_used < 3.0;
        let unattended = |gpu: f64, software: f64| if self.draws_in_software { software } else { gpu };
        platform::rest(match (is_moving, is_attended) {
            (true, true) => 250.0,
            (false, true) => 62.0,
            (true, false) => unattended(62.0, 15.0),
            (false, false) if self.session.is_none() && self.viewer.is_none() => unattended(62.0, 10.0),
            (false, false) => unattended(15.0, 5.0),
        });
    }

    pub(super) fn push(&mut self, screen: Screen) {
        self.under.push((self.screen, self.ui.selected));
        self.show(screen, 0);
    }

    pub(super) fn pop(&mut self) {
        let (screen, selected) = self.under.pop().unwrap_or((Screen::Title, 0));
        self.show(screen, selected);
    }

    /// Goes to a screen with nothing under it.
    pub(super) fn go(&mut self, screen: Screen) {
        self.under.clear();
        self.viewer = None;
        self.show(screen, 0);
    }

    fn show(&mut self, screen: Screen, selected: usize) {
        self.screen = screen;
        self.ui.change_screen(selected);
        self.ui.save_settings(&mut self.library);
    }

    pub(super) fn is_showing(&self, screen: Screen) -> bool {
        self.screen == screen
    }

    pub fn enter_room(&mut self, room: Arc<Room>) {
        self.start(room, self.launch.tuning.clone());
    }

    /// The same room again, with what the lab's sliders have set.
    pub fn restart(&mut self) {
        if let Some(session) = &self.session {
            let tuning = if session.is_lab { session.tuning() } else { self.launch.tuning.clone() };
            self.start(session.run.world.room.clone(), tuning);
        }
    }

    fn start(&mut self, room: Arc<Room>, tuning: Arc<Tuning>) {
        self.leave_room();
        let seed = self.launch.seed.unwrap_or_else(|| platform::unique() % 1_000_000_000);
        self.session = Some(Session::start(&self.ui, &mut self.library, room, tuning, seed));
        self.go(Screen::Play);
    }

    /// Saves the live run and any take in progress.
    pub fn leave_room(&mut self) {
        if let Some(mut session) = self.session.take() {
            session.finish(&mut self.library);
        }
    }

    /// What a menu lies over: the live run, held still, or else a shipped run.
    pub fn backdrop(&mut self, shade: f32) {
        let (canvas, settings) = (&mut self.ui.canvas, &self.library.settings);
        canvas.filter = Vec3::splat(1.0 - shade).extend(1.0);
        if let Some(session) = &mut self.session {
            session.linger(canvas, settings, self.ui.seconds);
        } else {
            self.attract = self.attract.take().or_else(|| Show::attract(canvas, settings));
            if let Some(show) = &mut self.attract {
                show.frame(canvas, settings, self.ui.seconds);
            }
        }
        canvas.use_view();
        canvas.filter = Vec4::ONE;
    }
}
