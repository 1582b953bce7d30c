//! Immediate-mode menus for mouse, finger, keyboard and gamepad, and notices.

use macroquad::{
    input::KeyCode,
    math::{Rect, Vec2, vec2},
};

use crate::{
    controls::{Action, Bindings, Controls, Key, PadButton},
    files::settings::Settings,
    platform,
    sound::{Mixer, Sfx},
    view::{
        Sprite,
        canvas::{Canvas, Look, centred, grown},
        ink,
        overlay::SMALL,
        text::Pen,
    },
};

const MOST_NOTICES: usize = 4;
const CHOOSE: [Key; 4] =
    [Key::Board(KeyCode::Enter), Key::Board(KeyCode::KpEnter), Key::Board(KeyCode::Space), Key::Pad(PadButton::A)];
const CANCEL: [Key; 2] = [Key::Board(KeyCode::Escape), Key::Pad(PadButton::B)];

pub struct Ui {
    pub canvas: Canvas,
    pub controls: Controls,
    pub mixer: Mixer,
    /// The length of the last frame, and the time on this screen.
    pub seconds: f64,
    pub age: f64,
    /// What a screen reader is told.
    pub status: String,
    /// Items are numbered in the order in which a screen declares them.
    pub selected: usize,
    items: usize,
    counted: i32,
    /// The place of the next item of a column.
    pub row: Rect,
    /// How far above the bottom notices start, to clear what a screen has there.
    pub notice_margin: f32,
    /// Each with its seconds left.
    notices: Vec<(String, f64)>,
    announced: String,
    shows_mouse: bool,
    last_frame: f64,
}

impl Ui {
    pub fn open(settings: &Settings) -> Ui {
        Ui {
            canvas: Canvas::open(),
            controls: Controls::listen(Bindings(settings.keys.clone())),
            mixer: Mixer::new(),
            seconds: 0.0,
            age: 0.0,
            status: String::new(),
            selected: 0,
            items: 0,
            counted: 0,
            row: Rect::default(),
            notice_margin: 0.0,
            notices: Vec::new(),
            announced: String::new(),
            shows_mouse: true,
            last_frame: platform::now(),
        }
    }

    pub fn begin(&mut self, playing: bool) {
        let now = platform::now();
        self.seconds = (now - self.last_frame).clamp(0.0, 0.25);
        self.last_frame = now;
        self.age += self.seconds;
        self.notice_margin = if playing { 66.0 } else { 12.0 };
        self.canvas.begin();
        self.controls.poll(playing);
    }

    pub fn end(&mut self, settings: &Settings, notices: Vec<String>, shows_mouse: bool) {
        self.canvas.use_view();
        self.show_notices(notices);
        self.canvas.flush();
        self.mixer.update(settings.volume, settings.music);
        if std::mem::replace(&mut self.shows_mouse, shows_mouse) != shows_mouse {
            macroquad::input::show_mouse(shows_mouse);
        }
        if self.status != self.announced {
            platform::announce(&self.status);
            self.announced.clone_from(&self.status);
        }
    }

    fn show_notices(&mut self, new: Vec<String>) {
        for notice in new {
            self.notices.retain(|old| old.0 != notice);
            let seconds = 3.0 + notice.len().min(200) as f64 / 20.0;
            self.notices.push((notice, seconds));
        }
        // The rest wait their turn.
        let mut y = self.canvas.size.y - self.notice_margin;
        for (notice, seconds) in self.notices.iter_mut().take(MOST_NOTICES) {
            *seconds -= self.seconds;
            self.status.extend([". ", notice.as_str()]);
            for line in self.canvas.wrap(notice, SMALL, self.canvas.size.x - 48.0).iter().take(4).rev() {
                let at = vec2(self.canvas.size.x / 2.0, y);
                self.canvas
                    .fill(centred(at, vec2(self.canvas.width(line, SMALL) + 16.0, 18.0)), ink::BLACK.with_alpha(0.9));
                self.canvas.text(line, at, Pen::centre(ink::YELLOW).sized(SMALL));
                y -= 18.0;
            }
            y -= 4.0;
        }
        self.notices.retain(|notice| notice.1 > 0.0);
    }

    pub fn clear_notices(&mut self) {
        self.notices.clear();
    }

    pub fn change_screen(&mut self, selected: usize) {
        self.selected = selected;
        self.age = 0.0;
        self.controls.keys.spend();
        self.controls.pointer_moved = false;
    }

    pub fn hint(&mut self, text: &str, at: Vec2, pen: Pen) {
        self.canvas.hint(text, at, pen, &|word| self.controls.keys.bindings.label_for_word(word, self.controls.device));
    }

    pub fn wants_back(&self) -> bool {
        self.controls.keys.hit(&CANCEL)
            || (self.controls.keys.did(Action::Pause) && !self.controls.keys.hit(&[Key::Click]))
    }

    /// Starts a screen's items, which lie `columns` to a row, and moves the selection among them.
    pub fn navigate(&mut self, columns: i32) {
        let (keys, count) = (&self.controls.keys, std::mem::take(&mut self.items).max(1) as i32);
        let sideways = if columns > 1 { keys.nudge(Action::Left, Action::Right) } else { 0 };
        let step = keys.nudge(Action::Up, Action::Down) * columns + sideways;
        if step != 0 {
            let to = self.selected as i32 + step;
            self.selected = if columns > 1 { to.clamp(0, count - 1) } else { to.rem_euclid(count) } as usize;
            self.mixer.play(Sfx::MenuMove, 1.0);
        } else if self.age > self.seconds && count == self.counted {
            // Only once the count has settled: a new page has other items than the last frame's.
            self.selected = self.selected.min(count as usize - 1);
        }
        self.counted = count;
    }

    /// Starts a column of `rows` items under a title, with `extra` room between the two. Returns the middle of that.
    pub fn panel(&mut self, title: &str, width: f32, rows: usize, extra: f32) -> Vec2 {
        let size = self.canvas.size;
        let row_height = ((size.y - 84.0 - extra) / rows as f32).min(if size.y > 700.0 { 46.0 } else { 34.0 }).floor();
        let panel = centred(size / 2.0, vec2(width.min(size.x - 16.0), 68.0 + extra + row_height * rows as f32));
        self.canvas.fill(grown(panel, 2.0), ink::BLACK);
        self.canvas.fill(panel, ink::NIGHT.with_alpha(0.96));
        self.canvas.frame(panel, 2.0, ink::DIM);
        self.canvas.text(title, vec2(size.x / 2.0, panel.y + 30.0), Pen::centre(ink::MINT).sized(4.0));
        self.row = Rect::new(panel.x + 12.0, panel.y + 56.0 + extra, panel.w - 24.0, row_height);
        self.navigate(1);
        vec2(size.x / 2.0, panel.y + 54.0 + extra / 2.0)
    }

    /// Declares an item. Returns whether it is selected, and whether it was chosen.
    pub fn item(&mut self, rect: Rect) -> (bool, bool) {
        let (index, is_over) = (self.items, rect.contains(self.controls.pointer));
        self.items += 1;
        if is_over && self.controls.pointer_moved && self.selected != index {
            self.selected = index;
            self.mixer.play(Sfx::MenuMove, 1.0);
        }
        let is_chosen = self.clicked(rect) || (self.selected == index && self.controls.keys.hit(&CHOOSE));
        if is_chosen {
            self.mixer.play(Sfx::MenuPick, 1.0);
        }
        (self.selected == index, is_chosen)
    }

    /// On release, which is when a browser allows fullscreen and the file picker to a finger.
    pub fn clicked(&self, rect: Rect) -> bool {
        rect.contains(self.controls.pointer) && self.controls.keys.released.contains(&Key::Click)
    }

    /// How far along `rect` the pointer is, while it is held down near it.
    pub fn dragged(&self, rect: Rect, margin: f32) -> Option<f32> {
        let is_held = self.controls.keys.is_down(Key::Click) || self.controls.keys.hit(&[Key::Click]);
        (is_held && grown(rect, margin).contains(self.controls.pointer))
            .then(|| ((self.controls.pointer.x - rect.x) / rect.w).clamp(0.0, 1.0))
    }

    /// The next item of the column, with `label` on its left and `value` on its right, or `label` alone in the middle.
    pub fn entry(&mut self, label: &str, value: &str) -> Entry {
        let rect = self.row;
        self.row.y += rect.h;
        let (is_selected, is_chosen) = self.item(rect);
        if is_selected {
            self.canvas.fill(grown(rect, -1.0), ink::DIM.with_alpha(0.75));
            self.canvas.stamp(Sprite::Arrow, 0, vec2(rect.x + 14.0, rect.center().y), Look::tinted(ink::MINT));
            self.status.extend([": ", label, " ", value]);
            self.status.truncate(self.status.trim_end().len());
        }
        let colour = if is_selected { ink::WHITE } else { ink::LIGHT };
        if value.is_empty() {
            self.canvas.text(label, rect.center(), Pen::centre(colour));
        } else {
            let label = self.canvas.wrap(label, 2.0, rect.w - 52.0 - self.canvas.width(value, 2.0))[0];
            self.canvas.text(label, vec2(rect.x + 30.0, rect.center().y), Pen::left(colour));
            self.canvas.text(
                value,
                vec2(rect.right() - 10.0, rect.center().y),
                Pen::right(if is_selected { ink::MINT } else { ink::SLATE }),
            );
        }
        Entry {
            index: self.items - 1,
            rect,
            is_chosen,
            step: if is_selected { self.controls.keys.nudge(Action::Left, Action::Right) } else { 0 },
        }
    }

    pub fn button(&mut self, label: &str) -> bool {
        self.entry(label, "").is_chosen
    }

    /// A button for the pointer alone, with a note after its label: a key, or its state.
    pub fn small_button(&mut self, rect: Rect, label: &str, note: &str) -> bool {
        self.canvas.fill(grown(rect, -2.0), if rect.contains(self.controls.pointer) { ink::DIM } else { ink::STONE });
        let half = self.canvas.width(format!("{label} {note}").trim_end(), SMALL) / 2.0;
        self.canvas.text(label, rect.center() - vec2(half, 0.0), Pen::left(ink::WHITE).sized(SMALL));
        self.canvas.text(note, rect.center() + vec2(half, 0.0), Pen::right(ink::TEAL).sized(SMALL));
        if rect.contains(self.controls.pointer) {
            self.status.extend([": ", label, if note.is_empty() { "" } else { " " }, note]);
        }
        self.clicked(rect)
    }

    /// The last item of most columns.
    pub fn back(&mut self) -> bool {
        self.button("Back") || self.wants_back()
    }
}

pub struct Entry {
    pub index: usize,
    pub rect: Rect,
    pub is_chosen: bool,
    /// How far it was nudged: negative to the left.
    pub step: i32,
}

/// A long list, shown a page at a time.
#[derive(Default)]
pub struct Pages {
    page: usize,
}

impl Pages {
    pub const ROWS: usize = 6;

    /// The items on the present page.
    pub fn of<'a, T>(&mut self, items: &'a [T]) -> &'a [T] {
        self.page = self.page.min(items.len().saturating_sub(1) / Pages::ROWS);
        &items[self.page * Pages::ROWS..][..self.rows(items.len())]
    }

    fn rows(&self, count: usize) -> usize {
        count.saturating_sub(self.page * Pages::ROWS).min(Pages::ROWS)
    }

    /// Comes after a page's rows. Fills the rest of the page, and offers the others.
    pub fn turner(&mut self, ui: &mut Ui, count: usize) {
        if count == 0 {
            ui.canvas.text("None yet", ui.row.center() + vec2(0.0, ui.row.h * 2.5), Pen::centre(ink::SLATE));
        }
        let shown = self.rows(count);
        ui.row.y += ui.row.h * (Pages::ROWS - shown) as f32;
        let pages = count.div_ceil(Pages::ROWS);
        if pages <= 1 {
            ui.row.y += ui.row.h;
            return;
        }
        let entry = ui.entry(&format!("< Page {} of {pages} >", self.page + 1), "");
        let is_on_the_left = ui.clicked(entry.rect) && ui.controls.pointer.x < entry.rect.center().x - 40.0;
        if entry.is_chosen || entry.step != 0 {
            let turns = if entry.step < 0 || is_on_the_left { pages - 1 } else { 1 };
            self.page = (self.page + turns) % pages;
            // The new page may have another number of rows above this one.
            let first_row = entry.index - shown;
            ui.selected = first_row + self.rows(count);
        }
    }
}
