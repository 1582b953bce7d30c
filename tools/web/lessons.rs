//! Adds `learn/` to the site: the lessons, and a page for each doc and source file that they lead to.

use crate::code::{Colours, escape};
use crate::links::{self, LESSONS, Links};
use crate::markdown::{self, Article, Pictures};
use crate::project::Project;
use crate::site::Site;
use crate::{Result, library_scripts, wasm};
use std::fs;

struct Lessons<'a> {
    site: &'a mut Site,
    project: &'a Project,
    /// What surrounds every page, with the places `{title}` and `{content}` still to fill.
    frame: String,
    colours: Colours,
    links: Links,
}

/// `preview` is the tags that give a link to the site its picture in a chat.
pub fn add(site: &mut Site, project: &Project, preview: &str) -> Result<()> {
    let frame = project.read("assets/web/learn/frame.html")?.replace("{preview}", preview);
    let mut lessons = Lessons { site, project, frame, colours: Colours::new()?, links: Links::default() };
    for name in ["learn.css", "copy.js"] {
        let hashed = lessons.add_hashed(name, project.read(&format!("assets/web/learn/{name}"))?);
        lessons.frame = lessons.frame.replace(name, &hashed);
    }

    let example = project
        .read("assets/web/learn/example.html")?
        .replace("gl.js", &lessons.add_hashed("gl.js", library_scripts::gl(project)?))
        .replace("audio.js", &lessons.add_hashed("audio.js", library_scripts::audio(project)?))
        .replace("example.js", &lessons.add_hashed("example.js", project.read("assets/web/learn/example.js")?));
    for (name, wasm) in LESSONS.into_iter().zip(wasm::examples(project, &LESSONS)?) {
        let example = example.replace("{wasm}", &lessons.add_hashed(&format!("{name}.wasm"), wasm));
        lessons.add_lesson(name, &example)?;
    }

    let index = project.read("assets/web/learn/index.html")?.replace("{web}", &lessons.links.address("docs/web.md"));
    lessons.add_page("index.html", "Four techniques for your own game", &index);
    while let Some(path) = lessons.links.waiting.pop() {
        lessons.add_linked(&path)?;
    }
    Ok(())
}

impl Lessons<'_> {
    /// Returns the file's name within `learn/`.
    fn add_hashed(&mut self, name: &str, contents: impl Into<Vec<u8>>) -> String {
        self.site.add_hashed(&format!("learn/{name}"), contents).replace("learn/", "")
    }

    fn add_page(&mut self, name: &str, title: &str, content: &str) {
        let link = format!("<a href=\"{name}\"");
        let frame = self.frame.replace(&link, &format!("{link} aria-current=\"page\""));
        // The content goes in last, as code may hold any word in braces.
        let page = frame.replace("{title}", &escape(title)).replace("{content}", content);
        self.site.add(&format!("learn/{name}"), page);
    }

    fn add_lesson(&mut self, name: &str, example: &str) -> Result<()> {
        let Article { title, html } = self.article(&format!("docs/{name}.md"), Pictures::LeaveOut)?;
        let mut content = format!("{example}<article>{html}</article>\n<h2 id=\"code\">The code</h2>\n");
        // `tiny` has no technique of its own.
        if name != "tiny" {
            content += &self.source(&format!("src/{name}.rs"))?;
        }
        content += &self.source(&format!("examples/{name}.rs"))?;
        self.add_page(&format!("{name}.html"), &title, &content);
        Ok(())
    }

    fn add_linked(&mut self, path: &str) -> Result<()> {
        let (file, name) = (self.project.root.join(path), links::file_name(path));
        if !file.exists() {
            eprintln!("warning: the manual links to {path}, which does not exist");
        } else if links::is_picture(path) {
            self.site.add(&format!("learn/{name}"), self.project.read_bytes(path)?);
        } else if path.ends_with(".md") {
            let Article { title, html } = self.article(path, Pictures::Keep)?;
            self.add_page(&name, &title, &format!("<article>{html}</article>"));
        } else {
            let content = if file.is_dir() { self.folder(path)? } else { self.source(path)? };
            self.add_page(&name, path, &content);
        }
        Ok(())
    }

    fn article(&mut self, path: &str, pictures: Pictures) -> Result<Article> {
        markdown::render(&self.project.read(path)?, pictures, &self.colours, |link| self.links.follow(path, link))
    }

    /// A whole file, with a button that copies it.
    fn source(&self, path: &str) -> Result<String> {
        let text = self.project.read(path)?;
        let code = self.colours.block(path.rsplit('.').next().unwrap_or_default(), &text)?;
        let label = format!("<b>{}</b> <span>{} lines</span>", escape(path), text.lines().count());
        Ok(format!("<section class=\"file\"><header>{label} <button>Copy</button></header>{code}</section>\n"))
    }

    /// A list of what a folder holds. Only Rust files and folders are links, which keeps data out of the site.
    fn folder(&mut self, path: &str) -> Result<String> {
        let mut items = Vec::new();
        for entry in fs::read_dir(self.project.root.join(path))? {
            let entry = entry?;
            let name = entry.file_name().to_string_lossy().into_owned();
            let mut item = escape(&name);
            if name.ends_with(".rs") || entry.path().is_dir() {
                item = format!("<a href=\"{}\">{item}</a>", escape(&self.links.address(&format!("{path}/{name}"))));
            }
            items.push((name, format!("<li>{item}</li>")));
        }
        items.sort();
        let list: String = items.into_iter().map(|(_, item)| item).collect();
        Ok(format!("<article><ul>{list}</ul></article>"))
    }
}
