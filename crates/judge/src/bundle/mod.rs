//! Makes one source file of a problem's crate and its libraries.

pub mod c;
pub mod rust;

use std::path::PathBuf;

/// Which file is wanted.
pub struct Request {
    /// The name of the package, and of the binary that is the solution.
    pub name: String,
    /// Where its `Cargo.toml` is.
    pub folder: PathBuf,
    /// For the file's header: where the problem is judged, and the command that makes the file.
    pub judges: Vec<String>,
    pub command: String,
    /// The largest [`size`] that the judge is thought to take.
    pub room: Option<usize>,
}

/// The bytes that reach a judge. A browser sends each line end of a form as CRLF.
pub fn size(text: &str) -> usize {
    text.len() + text.matches('\n').count()
}
