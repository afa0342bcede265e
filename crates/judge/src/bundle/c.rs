//! One C file from a problem's Rust source.

use super::Request;
use crate::error::Result;

pub(super) fn file(request: &Request) -> Result<String> {
    Err(format!("{} cannot be bundled as C yet", request.problem.name).into())
}
