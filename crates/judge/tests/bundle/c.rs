//! The C files.

use crate::*;

const TARGET: &str = "wasm32-unknown-unknown";

/// Whether C files can be made and compiled. If not, says that they are skipped.
fn has_c_tools() -> bool {
    let [libraries, _] = expect(0, rustc().args(["--print=target-libdir", "--target", TARGET]));
    let remedy = if !Path::new(libraries.trim_end()).is_dir() {
        format!("run `rustup target add {TARGET}`")
    } else if Command::new("cc").arg("--version").output().is_err() {
        "install a C compiler as `cc`".into()
    } else {
        return true;
    };
    assert!(env::var("REQUIRE_ALL_TOOLS").as_deref() != Ok("1"), "for the C checks, {remedy}");
    eprintln!("skipped the C checks: {remedy}");
    false
}

#[test]
fn every_c_file_is_small_and_passes_its_cases() {
    if !has_c_tools() {
        return;
    }
    for_each_problem(|problem| {
        let text = passing_bundle(problem, "c", Command::new("cc").arg("-O2"));
        assert!(text.len() <= 65_536, "{problem} has {} bytes", text.len());
        assert!(text.is_ascii() && text.lines().all(|line| line.len() <= 100), "{problem}");
        let (header, code) = text.split_once("*/").unwrap();
        assert!(header.contains(&format!("Generated from the Rust source in crates/{problem}")));
        assert!(header.ends_with(&format!("cargo judge bundle {problem} --lang c ")), "{header}");
        for unwanted in ["stdint", "__builtin", "%ll"] {
            assert!(!code.contains(unwanted), "{problem} contains {unwanted}");
        }
    });

    let [text, advice] = expect(0, &mut judge("bundle hdu1195-lock --for hdu"));
    let size =
        format!("The file has {} bytes, of the 65536 allowed.", text.len() + text.lines().count());
    assert_eq!(advice, format!("Submit to HDU 1195 and choose GCC. {size}\n"));
    let earlier = fs::read_to_string(scratch("hdu1195-lock-c.c")).unwrap();
    assert_eq!(text, earlier.replacen("--lang c", "--for hdu", 1));
}

#[test]
fn the_files_for_zoj_fit_its_likely_limit() {
    if !has_c_tools() {
        return;
    }
    for problem in ["eight-puzzle", "hdu1195-lock", "zoj1505-solitaire", "zoj3467-knight"] {
        let [text, _] = expect(0, &mut judge(&format!("bundle {problem} --for zoj")));
        let size = text.len() + text.lines().count();
        assert!(size <= 32_768, "{problem} has {size} bytes");
    }
}

#[test]
fn a_missing_target_is_named_with_its_remedy() {
    // Asked for the target's libraries, `echo` names a folder that does not exist.
    let [text, error] = expect(2, judge("bundle eight-puzzle --for poj").env("RUSTC", "echo"));
    let remedies = format!(
        "rustup target add {TARGET}\n\
         The plain C++ needs no target: cargo judge bundle eight-puzzle --plain\n"
    );
    assert!(text.is_empty() && error.ends_with(&remedies), "{error}");
}
