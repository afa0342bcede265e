//! A seventh problem, in a copy of the workspace.

use std::fs;
use std::process::Command;

use crate::desk::{lacks, Desk, Expect, ROOT};
use crate::LOCK;

struct Checkout(Desk);

impl Checkout {
    fn new() -> Checkout {
        let desk = Desk::new();
        let parts = ["Cargo.toml", "Cargo.lock", "run_tests.sh", "crates", "inputs", "expected"];
        let paths = parts.map(|part| format!("{ROOT}/{part}"));
        desk.command("cp").arg("-R").args(paths).arg(".").expect(0, &[]);
        // A user may have followed the recipe already.
        desk.command("bash")
            .args(["-c", "rm -rf {crates,inputs,expected}/{doubling,echo,mine}"])
            .expect(0, &[]);
        Checkout(desk)
    }

    /// A line as it is typed in the top folder.
    fn typed(&self, line: &str) -> Command {
        let mut shell = self.0.command("bash");
        shell.args(["-c", &line.replace("cargo judge", "\"$JUDGE\"")]);
        shell.env("CARGO_PKG_NAME", "judge").env("CARGO_MANIFEST_DIR", self.0.path("crates/judge"));
        shell
    }
}

fn lacks_wasm() -> bool {
    let flags = ["--print=target-libdir", "--target", "wasm32-unknown-unknown"];
    let folder = Command::new("rustc").args(flags).expect(0, &[]);
    fs::metadata(folder.trim_end()).is_err() && lacks("the target wasm32-unknown-unknown")
}

#[test]
fn the_recipe_leads_to_a_rust_file_and_a_c_file() {
    let page = fs::read_to_string(format!("{ROOT}/crates/bibfs/README.md")).unwrap();
    let recipe = page.lines().skip_while(|line| !line.starts_with("cargo judge new"));
    let recipe = Vec::from_iter(recipe.take_while(|&line| line != "```"));
    assert_eq!(recipe.len(), 4);
    let checkout = Checkout::new();
    let makes_c = !lacks_wasm() && !lacks("cc");
    for line in recipe.iter().filter(|line| makes_c || !line.ends_with(".c")) {
        checkout.typed(line).expect(0, &[]);
    }
    for file in
        ["submit.rs --for luogu", "submit.c --for poj"].iter().take(1 + usize::from(makes_c))
    {
        checkout
            .typed(&format!("./run_tests.sh doubling --solution {file}"))
            .expect(0, &["1 passed"]);
    }
    checkout.typed("cargo judge list").expect(0, &["doubling"]);
    checkout.typed("cargo judge explain doubling").expect(2, &["has no drawing; that needs"]);
    checkout.typed("cargo judge bench doubling").expect(0, &["has no workloads; that needs"]);

    checkout.0.script("generator", "#!/bin/sh\necho 1 $1");
    checkout.0.script("always-one", "#!/bin/sh\necho 1");
    let stress = "cargo judge stress doubling --rounds 9 --solution";
    checkout.typed(&format!("{stress} submit.rs")).expect(2, &["needs --generator FILE"]);
    checkout.typed(&format!("{stress} submit.rs --generator generator")).expect(0, &["AC "]);
    let wrong = format!("{stress} always-one --generator generator --seed");
    let said = checkout
        .typed(&format!("{wrong} 2"))
        .expect(1, &["round 2", "input:\n1 3\n\nexpected:\n2\n"]);
    checkout.typed(said.lines().last().unwrap()).expect(1, &["0 passed, 1 failed"]);
    checkout.typed(&format!("{wrong} 0")).expect(2, &["has no answer", "line 1: a pair"]);
}

#[test]
fn new_overwrites_nothing_and_refuses_what_cargo_would() {
    let checkout = Checkout::new();
    checkout.0.write("inputs/mine/a.in", "");
    let listing = || checkout.typed("ls -R . | grep -v tmp; cat Cargo.toml").expect(0, &[]);
    let before = listing();
    for (name, cause) in [
        ("Eight_Puzzle", "the crate eight-puzzle exists"),
        ("mine", "inputs/mine exists"),
        ("hdu1043", "another name of eight-puzzle"),
        ("1379", "cargo refuses"),
        ("fn", "cargo refuses"),
        ("deps", "cargo refuses"),
        ("'a b'", "cargo refuses"),
        ("../up", "cargo refuses"),
    ] {
        checkout.typed(&format!("cargo judge new {name}")).expect(2, &[cause]);
    }
    assert_eq!(listing(), before);
}

#[test]
fn any_crate_is_a_problem_and_breaks_only_itself() {
    let checkout = Checkout::new();
    let desk = &checkout.0;
    desk.write("crates/echo/Cargo.toml", "[package]\nname = \"echo\"\nedition = \"2024\"");
    desk.write("crates/echo/src/main.rs", "fn main() { print!(\"a \\n\\n\") }");
    desk.case("echo", "ends-in-a-blank-line", "", "a \n\n");
    desk.case(LOCK, "case", "1\n1111\n1112\n", "1\n");
    let host = Command::new("rustc").arg("--print=host-tuple").expect(0, &[]);
    let run = |words: &str| {
        let mut runner = checkout.typed(&format!("./run_tests.sh --cases cases {words}"));
        runner.env("CARGO_BUILD_TARGET", host.trim_end());
        runner
    };
    run("").expect(0, &["2 passed"]);
    run("ECHO --for hdu").expect(0, &["1 passed"]);

    desk.write("crates/echo/src/main.rs", "fn main() { oops");
    run("").expect(1, &["CE   echo", "oops", "1 passed, 1 failed"]);
    run(LOCK).expect(0, &["1 passed"]);
    checkout.typed("cargo judge list").expect(0, &[LOCK]);
}
