//! The Rust files.

use crate::*;

#[test]
fn every_rust_file_is_small_and_passes_its_cases() {
    for_each_problem(|problem| {
        let text =
            passing_bundle(problem, "rust", rustc().args(["-O", "-Dwarnings", "--edition=2021"]));
        assert!(text.len() < 50_000, "{problem} has {} bytes", text.len());
        assert!(!text.contains("#[test]") && !text.contains("#[cfg(test)]"), "{problem} has tests");
    });
}
