//! Turns the files of one crate into one text that can stand in a bundle.
//!
//! The text is edited, never printed anew, so comments and layout stay as they were written.

use std::collections::BTreeMap;
use std::ops::Range;
use std::path::Path;

use super::lexer::Kind;
use super::read;
use super::source::{Heading, Source};
use crate::support::error::{Error, Result};

/// Macros that read what is only there when Cargo builds the crate.
const NEED_CARGO: [&str; 5] = ["include", "include_str", "include_bytes", "env", "option_env"];

/// Maps the first word of a path to its place in the bundle: `bibfs` to `crate::bibfs`.
pub type Places = BTreeMap<String, String>;

pub struct Expanded {
    pub text: String,
    /// The macros marked `#[macro_export]`.
    pub macros: Vec<String>,
}

/// Expands the crate whose root file is `root`.
pub fn expand(root: &Path, places: &Places) -> Result<Expanded> {
    expand_file(root, root.parent().unwrap_or(root), places)
}

fn expand_file(path: &Path, directory: &Path, places: &Places) -> Result<Expanded> {
    let text = read(path)?;
    let source = &Source::new(&text);
    let mut file = File { path, source, places, edits: Vec::new(), macros: Vec::new() };
    file.walk_module(0..source.code.len(), directory)?;
    Ok(file.finish())
}

struct File<'a> {
    path: &'a Path,
    source: &'a Source<'a>,
    places: &'a Places,
    /// Ranges of bytes, which never overlap, and what replaces them.
    edits: Vec<(Range<usize>, String)>,
    macros: Vec<String>,
}

struct Module<'a> {
    /// Where the files of its submodules are.
    directory: &'a Path,
    /// The modules and enums that it declares.
    declared: Vec<&'a str>,
    /// The byte at which it ends.
    end: usize,
}

impl File<'_> {
    fn walk_module(&mut self, body: Range<usize>, directory: &Path) -> Result<()> {
        let source = self.source;
        let names = source.outermost(body.clone());
        let names = names.filter(|&at| matches!(source.before(at), "mod" | "enum"));
        let module = Module {
            directory,
            declared: names.map(|at| source.token(at)).collect(),
            end: source.code.get(body.end).map_or(source.text.len(), |brace| brace.start),
        };
        let mut at = body.start;
        while at < body.end {
            at = self.visit(at, &module)?;
        }
        Ok(())
    }

    /// Deals with whatever starts at `at`, and returns the position to go on from.
    fn visit(&mut self, at: usize, module: &Module) -> Result<usize> {
        let source = self.source;
        let heading = source.heading(at);
        let word = |offset| source.token(heading.keyword + offset);

        if let Some(end) = unwanted(source, at, &heading) {
            self.edits.push((source.whole_lines(source.with_comments(at..end)), String::new()));
            return Ok(end);
        }
        if let Some(cause) = unsupported(source, at, &heading) {
            return Err(self.error(at, &format!("cannot bundle {cause}")));
        }
        match (word(0), word(2)) {
            ("mod", ";") => {
                self.inline(at, &heading, module)?;
                return Ok(heading.keyword + 3);
            }
            ("mod", "{") => {
                let end = source.skip(heading.keyword + 2);
                let directory = module.directory.join(file_stem(word(1)));
                self.walk_module(heading.keyword + 3..end - 1, &directory)?;
                return Ok(end);
            }
            // In `use a::{b::c}`, no path starts at `b`.
            ("::", _) if word(1) == "{" => return Ok(source.skip(at + 1)),
            ("macro_rules", name) if heading.has("macro_export") => {
                self.macros.push(name.into());
                return Ok(heading.keyword);
            }
            _ => self.relocate(at, module),
        }
        Ok(at + 1)
    }

    /// Replaces the `mod name;` that starts at `at` with the module's text.
    fn inline(&mut self, at: usize, heading: &Heading, parent: &Module) -> Result<()> {
        let source = self.source;
        let name = file_stem(source.token(heading.keyword + 1));
        let directory = parent.directory.join(name);
        let files = [directory.with_extension("rs"), directory.join("mod.rs")];
        let Some(file) = files.iter().find(|file| file.is_file()) else {
            return Err(self.error(at, &format!("found neither {name}.rs nor {name}/mod.rs")));
        };
        let body = expand_file(file, &directory, self.places)?;
        self.macros.extend(body.macros);

        let bytes = source.with_comments(at..heading.keyword + 3);
        let semicolon = source.code[heading.keyword + 2];
        let opening = &source.text[bytes.start..semicolon.start];
        let remark = &source.text[semicolon.end()..bytes.end];
        let text = format!("{opening} {{{remark}\n{}\n}} // mod {name}\n", body.text);
        if heading.has("macro_use") {
            // Its macros exist only from here on.
            self.edits.push((source.whole_lines(bytes), text));
        } else {
            // A reader wants the main text first and its helpers after it.
            self.edits.push((source.whole_lines(bytes), String::new()));
            self.edits.push((parent.end..parent.end, format!("\n\n{text}")));
        }
        Ok(())
    }

    /// If a path starts at `at`, makes it lead to the same item in the bundle, in every edition.
    fn relocate(&mut self, at: usize, module: &Module) {
        let source = self.source;
        let Some(start) = path_start(source, at) else { return };
        let word = source.token(at);
        let place = if start == at && module.declared.contains(&word) {
            // Edition 2015 reads an import from the root unless told otherwise.
            (source.before(at) == "use").then(|| format!("self::{word}"))
        } else {
            self.places.get(word).cloned()
        };
        let bytes = source.code[start].start..source.code[at].end();
        self.edits.extend(place.map(|place| (bytes, place)));
    }

    fn error(&self, at: usize, cause: &str) -> Error {
        format!("{}:{}: {cause}", self.path.display(), self.source.line(at)).into()
    }

    fn finish(mut self) -> Expanded {
        self.edits.sort_by_key(|(bytes, _)| bytes.start);
        let mut text = self.source.text.to_owned();
        for (bytes, replacement) in self.edits.into_iter().rev() {
            text.replace_range(bytes, &replacement);
        }
        Expanded { text, macros: self.macros }
    }
}

fn file_stem(module: &str) -> &str {
    module.trim_start_matches("r#")
}

/// The end of the test, or of the line that only a crate of its own needs, that starts at `at`.
fn unwanted(source: &Source, at: usize, heading: &Heading) -> Option<usize> {
    if source.joined(at..at + 3) == "#![" {
        let end = source.skip(at + 2);
        return (at..end).any(|at| matches!(source.token(at), "no_std" | "doc")).then_some(end);
    }
    let is_test = |attribute: &String| {
        attribute.starts_with("cfg(all(test,")
            || matches!(&attribute[..], "test" | "cfg(test)" | "cfg(doctest)")
    };
    let keyword = heading.keyword;
    // The root of the bundle names the crates for everyone, but `self::std` needs its own line.
    let names_crate = source.joined(keyword..keyword + 2) == "externcrate"
        && source.token(keyword + 2) != "std"
        && source.token(keyword + 3) == ";";
    if names_crate || heading.attributes.iter().any(is_test) {
        return source.item_end(keyword);
    }
    None
}

/// Names what starts at `at` if it would mean something else in a bundle.
fn unsupported(source: &Source, at: usize, heading: &Heading) -> Option<String> {
    let word = source.token(at);
    if NEED_CARGO.contains(&word) && source.joined(at + 1..at + 3) == "!(" {
        Some(format!("`{word}!`: write the value into the source"))
    } else if heading.attributes.iter().any(|attribute| attribute.starts_with("path=")) {
        Some("`#[path]`: name the file after its module".into())
    } else if (at..=heading.keyword).any(|at| tests_feature(source, at)) {
        Some("a Cargo feature: a judge sets none".into())
    } else {
        None
    }
}

fn tests_feature(source: &Source, at: usize) -> bool {
    let open = if source.token(at + 1) == "!" { at + 2 } else { at + 1 };
    matches!(source.token(at), "cfg" | "cfg_attr")
        && (open..source.skip(open)).any(|at| source.joined(at..at + 2) == "feature=")
}

/// If the word at `at` is the first of a path, the position of the path: of its `::`, if it opens
/// with one. A variable, a field or a function that is named like a crate starts no such path.
fn path_start(source: &Source, at: usize) -> Option<usize> {
    let goes_on = source.token(at + 1) == "::" && source.token(at + 2) != "<";
    match source.before(at) {
        "use" => Some(at),
        _ if !goes_on => None,
        "$" => (source.token(at) == "crate").then_some(at),
        "::" => {
            let before = source.code[at.saturating_sub(2)];
            let opens = before.text == "use" || before.kind == Kind::Symbol && before.text != ">";
            opens.then_some(at - 1)
        }
        _ => Some(at),
    }
}
