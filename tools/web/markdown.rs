//! Turns a page of the manual into HTML.

use crate::Result;
use crate::code::Colours;
use pulldown_cmark::{CodeBlockKind, Event, HeadingLevel, Options, Parser, Tag, TagEnd};

pub struct Article {
    pub title: String,
    /// All that follows the title.
    pub html: String,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Pictures {
    Keep,
    LeaveOut,
}

/// `address_of` is given each link and picture as the Markdown has it, and returns its address in the site.
pub fn render(
    markdown: &str,
    pictures: Pictures,
    colours: &Colours,
    mut address_of: impl FnMut(&str) -> String,
) -> Result<Article> {
    let mut title = String::new();
    let mut output = Vec::new();
    let mut events = Parser::new_ext(markdown, Options::ENABLE_TABLES);
    while let Some(event) = events.next() {
        match event {
            Event::Start(Tag::Heading { level: HeadingLevel::H1, .. }) => {
                title = text_of(&take_until(&mut events, TagEnd::Heading(HeadingLevel::H1)));
            }
            Event::Start(Tag::Heading { level, classes, attrs, .. }) => {
                let words = take_until(&mut events, TagEnd::Heading(level));
                let id = Some(anchor(&text_of(&words)).into());
                output.push(Event::Start(Tag::Heading { level, id, classes, attrs }));
                output.extend(words);
                output.push(Event::End(TagEnd::Heading(level)));
            }
            Event::Start(Tag::CodeBlock(kind)) => {
                let code = text_of(&take_until(&mut events, TagEnd::CodeBlock));
                let language = match &kind {
                    CodeBlockKind::Fenced(label) => label.split(',').next().unwrap_or_default(),
                    CodeBlockKind::Indented => "",
                };
                output.push(Event::Html(colours.block(language, &code)?.into()));
            }
            Event::Start(Tag::Image { .. }) if pictures == Pictures::LeaveOut => {
                take_until(&mut events, TagEnd::Image);
            }
            // HTML that was written by hand may hold addresses, which would lead nowhere in the site.
            Event::Html(_) => {}
            other => output.push(other),
        }
    }
    for event in &mut output {
        if let Event::Start(Tag::Link { dest_url, .. } | Tag::Image { dest_url, .. }) = event {
            *dest_url = address_of(dest_url).into();
        }
    }

    let mut html = String::new();
    pulldown_cmark::html::push_html(&mut html, output.into_iter());
    Ok(Article { title, html })
}

fn take_until<'a>(events: &mut Parser<'a>, end: TagEnd) -> Vec<Event<'a>> {
    events.take_while(|event| *event != Event::End(end)).collect()
}

fn text_of(events: &[Event]) -> String {
    let mut all = String::new();
    for event in events {
        if let Event::Text(text) | Event::Code(text) = event {
            all += text;
        }
    }
    all
}

/// The name that GitHub gives a heading, so that a link such as `formats.md#limits` works in both places.
fn anchor(heading: &str) -> String {
    let is_kept = |letter: &char| letter.is_alphanumeric() || matches!(letter, '-' | '_');
    heading.to_lowercase().replace(' ', "-").chars().filter(is_kept).collect()
}

#[test]
fn a_lesson_loses_its_picture_and_gets_links_and_anchors() {
    let markdown = "# The `Camera`\n\n![A view](view.png)\n\n## Don't ease `dt`\n\nSee [ghosts](ghost.md).";
    let article = render(markdown, Pictures::LeaveOut, &Colours::new().unwrap(), str::to_uppercase).unwrap();
    assert_eq!(article.title, "The Camera");
    assert!(!article.html.contains("view"), "{}", article.html);
    assert!(article.html.contains(r#"<h2 id="dont-ease-dt">"#), "{}", article.html);
    assert!(article.html.contains(r#"<a href="GHOST.MD">ghosts</a>"#), "{}", article.html);
}
