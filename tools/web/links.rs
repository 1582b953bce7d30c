//! Gives each file of the checkout that a page links to an address in `learn/`, and remembers to make its page.

use std::collections::BTreeSet;

pub const LESSONS: [&str; 5] = ["camera", "states", "ghost", "replay", "tiny"];

#[derive(Default)]
pub struct Links {
    seen: BTreeSet<String>,
    /// Paths in the checkout that have no page yet.
    pub waiting: Vec<String>,
}

impl Links {
    /// The address for `link`, which stands in the file `from`.
    pub fn follow(&mut self, from: &str, link: &str) -> String {
        if link.starts_with('#') || link.contains(':') {
            return link.to_owned();
        }
        let (relative, fragment) = link.split_at(link.find('#').unwrap_or(link.len()));
        self.address(&resolve(from, relative)) + fragment
    }

    /// The address for a path in the checkout.
    pub fn address(&mut self, path: &str) -> String {
        if let Some(lesson) = LESSONS.iter().find(|lesson| path == format!("docs/{lesson}.md")) {
            return format!("{lesson}.html");
        }
        if self.seen.insert(path.to_owned()) {
            self.waiting.push(path.to_owned());
        }
        file_name(path)
    }
}

pub fn is_picture(path: &str) -> bool {
    path.ends_with(".png") || path.ends_with(".gif")
}

/// `src/sim/world.rs` becomes `src-sim-world-rs.html`. With all pages in one folder, they link to each other by name.
pub fn file_name(path: &str) -> String {
    if is_picture(path) {
        return path.replace('/', "-");
    }
    path.trim_end_matches(".md").replace(['/', '.'], "-") + ".html"
}

/// From `docs/camera.md`, `../src/camera.rs` is `src/camera.rs`.
fn resolve(from: &str, relative: &str) -> String {
    let mut parts: Vec<&str> = from.split('/').collect();
    parts.pop();
    for part in relative.split('/') {
        if part == ".." {
            parts.pop();
        } else if !matches!(part, "" | ".") {
            parts.push(part);
        }
    }
    parts.join("/")
}

#[test]
fn a_link_leads_to_a_lesson_or_to_a_page_that_is_made_once() {
    let mut links = Links::default();
    let mut follow = |link| links.follow("docs/camera.md", link);
    assert_eq!(follow("ghost.md#the-idea"), "ghost.html#the-idea");
    assert_eq!(follow("formats.md#limits"), "docs-formats.html#limits");
    assert_eq!(follow("./formats.md"), "docs-formats.html");
    assert_eq!(follow("../src/sim/world.rs"), "src-sim-world-rs.html");
    assert_eq!(follow("https://example.com/a.md"), "https://example.com/a.md");
    assert_eq!(links.waiting, ["docs/formats.md", "src/sim/world.rs"]);
}
