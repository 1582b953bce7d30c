//! Writes a zip: each file deflated behind a header, then a directory that repeats the headers.

use flate2::{Compression, Crc, write::DeflateEncoder};
use std::collections::BTreeMap;
use std::io::{self, Write};

pub fn archive(files: &BTreeMap<String, Vec<u8>>) -> io::Result<Vec<u8>> {
    let short = |value: usize| (value as u16).to_le_bytes();
    let long = |value: usize| (value as u32).to_le_bytes();
    let (mut body, mut directory) = (Vec::new(), Vec::new());
    for (name, bytes) in files {
        let mut encoder = DeflateEncoder::new(Vec::new(), Compression::best());
        encoder.write_all(bytes)?;
        let packed = encoder.finish()?;
        let mut crc = Crc::new();
        crc.update(bytes);

        // Version 2.0, UTF-8 names, deflate, and midnight on 1 January 1980, so that builds can be compared.
        let fixed = [20, 0x800, 8, 0, 0x21].map(short);
        let sizes = [crc.sum().to_le_bytes(), long(packed.len()), long(bytes.len())];
        let header = [fixed.as_flattened(), sizes.as_flattened(), &short(name.len()), &short(0)].concat();
        let name = name.as_bytes();
        directory.extend([&b"PK\x01\x02"[..], &short(20), &header, &[0; 10], &long(body.len()), name].concat());
        body.extend([&b"PK\x03\x04"[..], &header, name, &packed].concat());
    }
    let count = short(files.len());
    let end = [&b"PK\x05\x06"[..], &[0; 4], &count, &count, &long(directory.len()), &long(body.len()), &[0; 2]];
    Ok([body, directory, end.concat()].concat())
}
