//! Small workspaces that trip bundlers up. Each is bundled, compiled and run.

use std::fs;
use std::process::Command;

use super::{bundle, check, rustc};
use crate::support::scratch::Scratch;

/// The problem `app`, whose `main` prints `app::answer()`, and the library `tools`.
const DEFAULT_FILES: &[(&str, &str)] = &[
    (
        "app/Cargo.toml",
        "[package]\nname = \"app\"\n[dependencies]\ntools = { path = \"../tools\" }",
    ),
    ("app/src/main.rs", "fn main() {\n    print!(\"{}\", app::answer());\n}\n"),
    ("tools/Cargo.toml", "[package]\nname = \"tools\""),
    ("tools/src/lib.rs", "pub fn two() -> u32 { 2 }\npub fn unused() {}\n"),
];

fn try_bundle(files: &[(&str, &str)]) -> Result<String, String> {
    let scratch = Scratch::new().unwrap();
    for (name, text) in DEFAULT_FILES.iter().chain(files) {
        fs::create_dir_all(scratch.path().join(name).parent().unwrap()).unwrap();
        scratch.write(name, text).unwrap();
    }
    bundle(&scratch.path().join("app")).map_err(|error| error.to_string())
}

/// Returns the bundle, once it has printed `expected` under the oldest and the newest edition.
#[track_caller]
fn assert_prints(expected: &str, files: &[(&str, &str)]) -> String {
    let text = try_bundle(files).unwrap();
    let scratch = Scratch::new().unwrap();
    let (source, program) = (scratch.write("a.rs", &text).unwrap(), scratch.path().join("a"));
    for edition in ["2015", "2024"] {
        let mut command = Command::new(rustc());
        command.args(["-Dwarnings", "--edition", edition, "-o"]).args([&program, &source]);
        let built = command.output().unwrap();
        assert!(built.status.success(), "{text}\n{}", String::from_utf8_lossy(&built.stderr));
        let printed = Command::new(&program).output().unwrap().stdout;
        assert_eq!(String::from_utf8_lossy(&printed), expected);
    }
    text
}

#[test]
fn crlf_and_byte_order_marks() {
    let manifest = "\u{feff}[package]\r\nname = \"tools\"\r\n";
    let library = "\u{feff}//! Tools.\r\nmod text;\r\npub use self::text::LINES;\r\n";
    let module = "\u{feff}/// Two.\r\npub const LINES: &str = \"a\r\n\r\n\r\nb\\\r\n  c\";\r\n";
    let files = [
        ("app/src/lib.rs", "pub fn answer() -> &'static str { tools::LINES }"),
        ("tools/Cargo.toml", manifest),
        ("tools/src/lib.rs", library),
        ("tools/src/text.rs", module),
    ];
    assert!(!assert_prints("a\n\n\nbc", &files).contains(['\r', '\u{feff}']));
}

#[test]
fn other_things_named_like_a_crate() {
    let app = "
        struct Kit { tools: u32 }
        fn tools<T: Default>() -> T { T::default() }
        mod inner {
            pub mod tools { pub fn two() -> u32 { 20 } }
            pub fn shadowed() -> u32 { tools::two() + ::tools::two() }
        }
        use self::inner::{shadowed, tools::two as twenty};
        pub fn answer() -> u32 {
            let tools = tools::two() + tools::<u32>();
            Kit { tools }.tools + shadowed() + twenty() + inner::tools::two()
        }";
    assert_prints("64", &[("app/src/lib.rs", app)]);
}

#[test]
fn code_inside_strings_and_comments() {
    let app = r####"
        // mod missing; crate::a "
        /* mod missing; /* tools::b */ #[cfg(test)] ' */
        pub fn answer<'a>() -> String {
            let (quote, escaped): (char, &'a u8) = ('"', &b'\'');
            let raw = r##"mod x; "# crate::y \"##;
            let bytes = br"\".len();
            let plain = "\" tools::z // \\";
            format!("{}{} {} {} {}", quote, escaped, raw, plain, bytes as u32 + tools::two())
        }"####;
    let expected = r##""39 mod x; "# crate::y \ " tools::z // \ 3"##;
    let text = assert_prints(expected, &[("app/src/lib.rs", app)]);
    assert!(text.contains("// mod missing; crate::a \""));
    assert!(text.contains("/* mod missing; /* tools::b */ #[cfg(test)] ' */"));
}

#[test]
fn macros_and_dollar_crate() {
    let macros = "
        #[macro_export]
        macro_rules! twice { ($tools:expr) => { $crate::two() * $tools }; }
        #[macro_export]
        macro_rules! unused { () => {}; }
        macro_rules! default { ($tools:ident) => { $tools::default() }; }
        #[macro_export]
        macro_rules! four_times { ($n:expr) => { $crate::twice!($crate::twice!($n)) }; }";
    let library = "#[macro_use] mod macros; pub fn two() -> u32 { 2 + default!(u32) }";
    let app = "use tools::twice; pub fn answer() -> u32 { twice!(1) + tools::four_times!(10) }";
    let files =
        [("app/src/lib.rs", app), ("tools/src/lib.rs", library), ("tools/src/macros.rs", macros)];
    assert_prints("42", &files);
}

#[test]
fn nested_modules() {
    let app = "
        /// The outer one.
        pub(crate) mod a; // A remark.
        mod inline { pub mod r#type; }
        const ONE: u32 = 1;
        pub fn answer() -> u32 { a::b::c::sum() }";
    let sum = "
        pub(in crate) fn sum() -> u32 { crate::ONE + super::TEN + crate::inline::r#type::HUNDRED }
        // No newline follows.";
    let files = [
        ("app/src/lib.rs", app),
        ("app/src/a.rs", "pub mod b;"),
        ("app/src/a/b/mod.rs", "pub(in crate::a) const TEN: u32 = 10; pub mod c;"),
        ("app/src/a/b/c.rs", sum),
        ("app/src/inline/type.rs", "pub const HUNDRED: u32 = 50 * tools::TWO;"),
        ("tools/src/lib.rs", "pub const TWO: u32 = 2;"),
    ];
    let text = assert_prints("111", &files);
    assert!(text.contains("/// The outer one.\n\t\tpub(crate) mod a { // A remark."));
    let order =
        ["fn main", "fn answer", "fn sum", "mod tools"].map(|item| text.find(item).unwrap());
    assert!(order.is_sorted());
}

#[test]
fn text_that_is_not_ascii() {
    let app = "
        //! 字串变换 → crate::路
        pub fn answer() -> String {
            let (größe, 字) = (tools::two(), ['字', '🦀']);
            format!(\"{}{}é{}\", 字[0], 字[1], größe * tools::two())
        }";
    assert!(assert_prints("字🦀é4", &[("app/src/lib.rs", app)]).contains("字串变换 → crate::路"));
}

#[test]
fn tests_go_and_comments_stay() {
    let app = r#"//! Stays.
//!
//! # Examples
//!
//! ```
//! # gone();
//! ```
//!
//! ```text
//! a drawing
//! ```
#![cfg_attr(not(test), no_std)]
#![doc = include_str!("gone.md")]
#[macro_use]
extern crate alloc;
#[cfg(test)]
use gone::{a, b};

/// Gone, with its item.

#[cfg(all(test, unix))]
mod gone; // Gone.

/// One.
///
/// ```no_run
/// gone();
/// ```
pub fn answer() -> usize { vec![1].len() } // Stays too.
// Gone.
#[test]
#[should_panic]
fn gone() -> [u8; 1] { include!("}") }

#[cfg(test)]
pub(crate) mod tests { mod gone; }
"#;
    let text = assert_prints("1", &[("app/src/lib.rs", app)]);
    let expected = "pub mod app {
//! Stays.
//!
//! ```text
//! a drawing
//! ```

/// One.
pub fn answer() -> usize { vec![1].len() } // Stays too.
} // mod app";
    assert!(text.contains(expected), "{text}");
}

#[test]
fn a_problem_in_the_plainest_style() {
    let main = "//! No library, and imports as edition 2021 allows them.
        mod moves;
        use moves::Turn;
        use std::collections::HashMap;
        use tools::two;
        fn main() { print!(\"{}\", HashMap::from([(two(), moves::angle(Turn::Left))])[&2]); }";
    let moves = "
        mod angles { pub const RIGHT: u32 = 90; }
        use angles::RIGHT;
        use tools as t;
        pub enum Turn { Left }
        pub fn angle(turn: Turn) -> u32 { use Turn::*; match turn { Left => RIGHT * t::two() } }";
    assert_prints("180", &[("app/src/main.rs", main), ("app/src/moves.rs", moves)]);
}

#[test]
fn manifests_are_followed() {
    let app = "
        [package]
        name = 'my-app' # A remark.
        [lib]
        name = 'app'
        path = 'solution.rs'
        [dependencies]
        tools.path = '../tools'
        tools-extra = { version = '0.1.0', path = '../extra', features = ['a', 'b'] }
        [dev-dependencies]
        oracle = '1'";
    let extra = "
        [package]
        name = 'tools-extra'
        [dependencies.renamed]
        package = 'tools'
        path = '../tools'";
    let files = [
        ("app/Cargo.toml", app),
        ("app/solution.rs", "pub fn answer() -> u32 { tools::two() + tools_extra::four() }"),
        ("extra/Cargo.toml", extra),
        ("extra/src/lib.rs", "pub fn four() -> u32 { 2 * renamed::two() }"),
    ];
    assert_prints("6", &files);
}

#[test]
fn what_cannot_be_bundled_is_named() {
    for (line, message) in [
        ("mod missing;", "found neither missing.rs nor missing/mod.rs"),
        ("#[path = \"x.rs\"] mod y;", "cannot bundle `#[path]`"),
        ("const A: &str = include_str!(\"a\");", "cannot bundle `include_str!`"),
        ("const A: &str = env!(\"HOME\");", "cannot bundle `env!`"),
        ("#[cfg(not(feature = \"a\"))] mod b {}", "cannot bundle a Cargo feature"),
        ("const A: bool = cfg!(feature = \"a\");", "cannot bundle a Cargo feature"),
    ] {
        let error = try_bundle(&[("app/src/lib.rs", &format!("\n{line}"))]).unwrap_err();
        assert!(error.contains(&format!("app/src/lib.rs:2: {message}")), "{error}");
    }
    let manifest = "[package]\nname = \"tools\"\n[dependencies]\nrand = \"0.8\"";
    let error = try_bundle(&[("tools/Cargo.toml", manifest)]).unwrap_err();
    assert!(error.contains("tools/Cargo.toml: cannot bundle `rand`"), "{error}");
}

#[test]
fn rustc_refuses_what_the_judge_would() {
    let app = "pub fn answer() -> u8 { u8::try_from(tools::two()).unwrap() }";
    let text = try_bundle(&[("app/src/lib.rs", app)]).unwrap();
    check(&text, "2021").unwrap();
    let error = check(&text, "2018").unwrap_err().to_string();
    assert!(error.contains("edition 2018") && error.contains("try_from"), "{error}");
}

#[test]
fn a_source_cut_short_never_panics() {
    let app = "//! ```\n#![no_std] #[cfg(test)] mod t { 'é' } /* /* */ */ #[a] pub(crate) mod m { \
               use ::tools::{a}; r#\"\"# \"\\\"\" } #[macro_export] macro_rules! m { $crate::x }";
    assert!(try_bundle(&[("app/src/lib.rs", app)]).is_ok());
    for (cut, _) in app.char_indices() {
        for part in [&app[..cut], &app[cut..]] {
            let _ = try_bundle(&[("app/src/lib.rs", part)]);
        }
    }
}
