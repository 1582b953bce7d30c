//! Just enough HTTP to try the site on this machine.

use crate::Result;
use std::io::{self, BufRead, BufReader, Read, Write};
use std::net::{Ipv4Addr, TcpListener, TcpStream};
use std::path::Path;
use std::{fs, thread};

pub fn serve(folder: &Path, port: u16) -> Result<()> {
    let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, port))
        .map_err(|error| format!("cannot listen on port {port}: {error}. Choose another with --port"))?;
    println!("Play at http://{}/ (Ctrl+C stops)", listener.local_addr()?);
    // A thread each, because browsers open connections that they never use.
    thread::scope(|scope| {
        for stream in listener.incoming().flatten() {
            scope.spawn(move || respond(folder, &stream));
        }
    });
    Ok(())
}

fn respond(folder: &Path, mut stream: &TcpStream) -> io::Result<()> {
    let mut lines = BufReader::new(stream.take(64 * 1024)).lines().map_while(io::Result::ok);
    let request = lines.next().unwrap_or_default();
    // Closing with the headers unread would reset the connection.
    lines.find(String::is_empty);

    let name = request.split(' ').nth(1).and_then(file_name);
    let (status, kind, body) = match name.and_then(|name| Some((name, fs::read(folder.join(name)).ok()?))) {
        Some((name, body)) => ("200 OK", media_type(name), body),
        None => ("404 Not Found", "text/plain", b"Not found\n".to_vec()),
    };
    let headers = format!("Content-Type: {kind}\r\nContent-Length: {}\r\nCache-Control: no-cache", body.len());
    stream.write_all(format!("HTTP/1.1 {status}\r\n{headers}\r\nConnection: close\r\n\r\n").as_bytes())?;
    if request.starts_with("HEAD ") { Ok(()) } else { stream.write_all(&body) }
}

/// The site is flat, so a name with anything that could make it a path is not one of its files.
fn file_name(target: &str) -> Option<&str> {
    match target.split('?').next()?.strip_prefix('/')? {
        "" => Some("index.html"),
        name if name.starts_with('.') => None,
        name => name.chars().all(|c| c.is_ascii_alphanumeric() || "._-".contains(c)).then_some(name),
    }
}

fn media_type(name: &str) -> &'static str {
    match name.rsplit('.').next() {
        Some("html") => "text/html; charset=utf-8",
        Some("js") => "text/javascript; charset=utf-8",
        Some("wasm") => "application/wasm",
        Some("txt") => "text/plain; charset=utf-8",
        _ => "application/octet-stream",
    }
}

#[test]
fn only_plain_names_are_served() {
    assert_eq!(file_name("/?room=lab"), Some("index.html"));
    assert_eq!(file_name("/gl.js?v=../1"), Some("gl.js"));
    for target in ["/..", "/../x", "//x", "/a/../../x", "/..%2fx", "/a\\..\\x", "/C:x", "x"] {
        assert_eq!(file_name(target), None, "{target}");
    }
}
