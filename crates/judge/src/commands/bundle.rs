//! `cargo judge bundle`

use std::ffi::OsStr;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use crate::bundle;
use crate::judging::judges::{Language, Listing};
use crate::problems::{self, Problem};
use crate::support::cli::{Args, Command, Flag};
use crate::support::error::{Context, Error, Result};
use crate::support::terminal;
use crate::support::workspace;

pub const COMMAND: Command = Command {
    name: "bundle",
    operands: "PROBLEM",
    about: "Print a solution as one source file, ready to submit",
    flags: &[
        Flag {
            name: "--for",
            value: "JUDGE",
            help: "poj, hdu, zoj, luogu, aoj, acwing or vijos: use its language",
        },
        Flag {
            name: "--lang",
            value: "rust|c",
            help: "the language; Rust unless the judge needs C",
        },
        Flag { name: "-o", value: "FILE", help: "write the file there, not to stdout" },
    ],
    run,
};

/// Rust as the workspace is written in it, for when no judge is named.
const OWN_RUST: Language = Language::Rust { edition: "2021" };

/// Which file is wanted.
struct Request {
    problem: &'static Problem,
    listing: Option<&'static Listing>,
    language: Language,
}

fn run(args: &Args) -> Result<ExitCode> {
    let problem = problems::find(&args.operands[0])?;
    let listing = args.value("--for").map(|judge| problem.listing(judge));
    let listing = listing.transpose()?;
    let language = language(args.value("--lang"), listing)?;
    let request = Request { problem, listing, language };

    let request = bundle::Request {
        name: problem.name.into(),
        folder: request.directory(),
        judges: problem.listings.iter().map(Listing::to_string).collect(),
        command: request.command(),
        room: listing.and_then(|listing| listing.judge.source_limit),
    };
    let text = match language {
        Language::Rust { edition } => bundle::rust::file(&request, edition)?,
        Language::C => bundle::c::file(&request)?,
    };
    let advice = listing.map(|listing| advice(listing, language, bundle::size(&text)));
    let advice = advice.transpose()?;
    match args.value("-o").filter(|&path| path != "-") {
        Some(path) => fs::write(path, text).cannot("write", Path::new(path))?,
        None => terminal::print(text)?,
    }
    if let Some(advice) = advice {
        note!("{advice}");
    }
    Ok(ExitCode::SUCCESS)
}

/// The language named by `--lang`, or else the judge's. Every judge takes C.
fn language(name: Option<&OsStr>, listing: Option<&Listing>) -> Result<Language> {
    let usual = listing.map_or(OWN_RUST, |listing| listing.judge.language);
    let Some(name) = name else { return Ok(usual) };
    match (name.to_string_lossy().to_lowercase().as_str(), listing) {
        ("c", _) => Ok(Language::C),
        ("rust", Some(listing)) if usual == Language::C => {
            let judge = listing.judge.title;
            Err(format!("{judge} is not known to take Rust; leave out --lang or --for").into())
        }
        ("rust", _) => Ok(usual),
        (other, _) => Err(Error::unknown("language", other, ["rust", "c"])),
    }
}

/// What to choose on the judge's form. An error if the judge would refuse a file of this size.
fn advice(listing: &Listing, language: Language, size: usize) -> Result<String> {
    let judge = listing.judge;
    let compiler = if language == judge.language { judge.compiler } else { "C" };
    let size = match judge.source_limit {
        Some(limit) if size > limit => {
            return Err(format!("the file has {size} bytes, and {listing} takes {limit}").into());
        }
        Some(limit) => format!("{size} bytes, of the {limit} allowed"),
        None => format!("{size} bytes; the judge's limit is unknown"),
    };
    Ok(format!("Submit to {listing} and choose {compiler}. The file has {size}."))
}

impl Request {
    /// The folder of the problem's crate.
    fn directory(&self) -> PathBuf {
        workspace::root().join("crates").join(self.problem.name)
    }

    /// The shortest command that makes this file. It leaves out `-o`, whose path is private.
    fn command(&self) -> String {
        let mut command = format!("cargo judge bundle {}", self.problem.name);
        let judge = self.listing.map(|listing| listing.judge);
        if let Some(judge) = judge {
            command += &format!(" --for {}", judge.name);
        }
        if self.language != judge.map_or(OWN_RUST, |judge| judge.language) {
            command += " --lang c";
        }
        command
    }
}
