//! What any command-line tool needs. Nothing here knows a problem or a judge.

#[macro_use]
pub mod terminal;

pub mod cli;
pub mod dice;
pub mod error;
pub mod files;
pub mod json;
pub mod scratch;
pub mod tool;
pub mod workspace;
