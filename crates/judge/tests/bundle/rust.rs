//! The Rust files.

use crate::*;

#[test]
fn every_rust_file_is_small_and_passes_its_cases() {
    for_each_problem(|problem| {
        let text =
            passing_bundle(problem, "rust", rustc().args(["-O", "-Dwarnings", "--edition=2021"]));
        let size = text.len() + text.lines().count();
        assert!(size <= 50_000, "{problem} has {size} bytes with CRLF");
        assert!(!text.contains("#[test]") && !text.contains("#[cfg(test)]"), "{problem} has tests");

        let (solution, libraries) = text.split_once("\nmod bibfs {").unwrap();
        assert!(solution.contains("///") && !libraries.contains("///"), "{problem}'s comments");
        // Only `explain` searches from one end.
        assert!(!libraries.contains("fn one_way"), "{problem} has unused code");
    });
}

#[test]
fn the_oldest_and_the_newest_edition_refuse_no_problem_of_theirs() {
    for judge_name in ["vijos", "luogu"] {
        expect(0, &mut judge(&format!("bundle noip-string-transform --for {judge_name}")));
    }
}
