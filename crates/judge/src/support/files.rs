//! Reading the files that a user names.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use contest_io::MAX_INPUT;

use crate::support::error::{Context, Result};

/// Refuses a file that is larger than any solution would take.
pub fn read(path: impl AsRef<Path>) -> Result<Vec<u8>> {
    read_from(File::open(&path).cannot("read", &path)?, path)
}

/// `path` is what errors call the source.
pub fn read_from(source: impl Read, path: impl AsRef<Path>) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    let read = source.take(MAX_INPUT as u64 + 1).read_to_end(&mut bytes);
    if read.cannot("read", &path)? > MAX_INPUT {
        return Err(format!("it is over {} MiB", MAX_INPUT >> 20)).cannot("read", &path);
    }
    Ok(bytes)
}
