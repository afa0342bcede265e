//! One file per command: flags in, text out.

pub mod bench;
pub mod bundle;
pub mod check;
pub mod list;
pub mod run;
pub mod stress;
