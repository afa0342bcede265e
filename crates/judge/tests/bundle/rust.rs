//! The Rust files.

use crate::*;

const STRINGS: &str = "noip-string-transform";

#[test]
fn every_rust_file_is_small_and_passes_its_cases() {
    for_each_problem(|problem| {
        let text =
            passing_bundle(problem, "rust", rustc().args(["-O", "-Dwarnings", "--edition=2021"]));
        let size = text.len() + text.lines().count();
        // The strings' file has to fit Luogu, which the next test sees to.
        assert!(size <= 50_000 || problem == STRINGS, "{problem} has {size} bytes with CRLF");
        assert!(!text.contains("#[test]") && !text.contains("#[cfg(test)]"), "{problem} has tests");

        let (solution, libraries) = text.split_once("\nmod bibfs {").unwrap();
        assert!(solution.contains("///") && !libraries.contains("///"), "{problem}'s comments");
        // Only `explain` searches from one end.
        assert!(!libraries.contains("fn one_way"), "{problem} has unused code");
    });
}

#[test]
fn the_strings_suit_the_oldest_edition_and_luogu() {
    expect(0, &mut judge(&format!("bundle {STRINGS} --for vijos")));
    let text = passing_bundle(
        STRINGS,
        "rust --for luogu",
        rustc().args(["-O", "-Dwarnings", "--edition=2024", "--crate-name=luogu"]),
    );
    let size = text.len() + text.lines().count();
    assert!(size <= 50_000, "it has {size} bytes with CRLF");
}
