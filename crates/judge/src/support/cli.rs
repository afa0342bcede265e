//! The command line. Parsing and `--help` both come from each command's one description.

use std::ffi::{OsStr, OsString};
use std::os::unix::ffi::OsStrExt;
use std::process::ExitCode;

use crate::support::error::{Error, Result};

pub struct Command {
    pub name: &'static str,
    /// As in a usage line, such as `PROBLEM [FILE]` or `[PROBLEM...]`. Their number is enforced.
    pub operands: &'static str,
    /// The first line also stands in the list of commands.
    pub about: &'static str,
    pub flags: &'static [Flag],
    pub run: fn(&Args) -> Result<ExitCode>,
}

/// An option that takes a value.
pub struct Flag {
    pub name: &'static str,
    pub value: &'static str,
    pub help: &'static str,
}

#[derive(Default)]
pub struct Args {
    pub operands: Vec<OsString>,
    flags: Vec<(&'static str, OsString)>,
}

impl Args {
    pub fn value(&self, flag: &str) -> Option<&OsStr> {
        let (_, value) = self.flags.iter().find(|(name, _)| *name == flag)?;
        Some(value)
    }

    pub fn number(&self, flag: &str) -> Result<Option<u64>> {
        let parse = |value: &OsStr| {
            let number = value.to_string_lossy().parse();
            number.map_err(|_| format!("{flag} needs a whole number, not {value:?}").into())
        };
        self.value(flag).map(parse).transpose()
    }
}

/// Runs the command that `words` name.
pub fn dispatch(commands: &[Command], words: &[OsString]) -> Result<ExitCode> {
    let (name, words) = match words {
        [name, words @ ..] if !asks_for_help(name) && name != "help" => (name, words),
        _ => return say!("{}", overview(commands)).map(|()| ExitCode::SUCCESS),
    };
    let Some(command) = commands.iter().find(|command| name == command.name) else {
        let names = commands.iter().map(|command| command.name);
        return Err(Error::unknown("command", &name.to_string_lossy(), names));
    };
    let mut options = words.iter().take_while(|&word| word != "--");
    if options.any(|word| asks_for_help(word)) {
        return say!("{}", command.help()).map(|()| ExitCode::SUCCESS);
    }
    (command.run)(&command.parse(words)?)
}

fn asks_for_help(word: &OsStr) -> bool {
    word == "--help" || word == "-h"
}

fn overview(commands: &[Command]) -> String {
    let mut text = String::from("usage: cargo judge COMMAND [ARGUMENTS]\n\n");
    for command in commands {
        let summary = command.about.lines().next().unwrap_or_default();
        text += &format!("  {:9}{summary}\n", command.name);
    }
    text + "\nEach command has its own --help."
}

impl Command {
    fn usage(&self) -> String {
        let options = if self.flags.is_empty() { "" } else { " [OPTIONS]" };
        format!("usage: cargo judge {} {}{options}", self.name, self.operands)
    }

    fn help(&self) -> String {
        let mut text = format!("{}\n\n{}\n", self.usage(), self.about);
        for Flag { name, value, help } in self.flags {
            text += &format!("\n  {:17}{help}", format!("{name} {value}"));
        }
        text.trim_end().to_owned()
    }

    fn parse(&self, words: &[OsString]) -> Result<Args> {
        let mut args = Args::default();
        let mut words = words.iter().map(OsString::as_os_str);
        while let Some(word) = words.next() {
            if word == "--" {
                args.operands.extend(words.by_ref().map(OsStr::to_owned));
            } else if word == "-" || !word.as_bytes().starts_with(b"-") {
                args.operands.push(word.to_owned());
            } else {
                let mut parts = word.as_bytes().splitn(2, |&byte| byte == b'=');
                let flag = self.flag(&String::from_utf8_lossy(parts.next().unwrap_or_default()))?;
                let Some(value) = parts.next().map(OsStr::from_bytes).or_else(|| words.next())
                else {
                    return Err(format!("{} needs a value: {}", flag.name, flag.value).into());
                };
                if args.value(flag.name).is_some() {
                    return Err(format!("{} is given twice", flag.name).into());
                }
                args.flags.push((flag.name, value.to_owned()));
            }
        }
        self.count_operands(&args.operands)?;
        Ok(args)
    }

    fn flag(&self, name: &str) -> Result<&Flag> {
        let names = self.flags.iter().map(|flag| flag.name).chain(["--help"]);
        let flag = self.flags.iter().find(|flag| flag.name == name);
        flag.ok_or_else(|| Error::unknown("option", name, names))
    }

    fn count_operands(&self, given: &[OsString]) -> Result<()> {
        let wanted: Vec<_> = self.operands.split_whitespace().collect();
        let complaint = match (wanted.get(given.len()), given.get(wanted.len())) {
            (Some(name), _) if !name.starts_with('[') => format!("{name} is missing"),
            (_, Some(extra)) if !self.operands.contains("...") => format!("unexpected {extra:?}"),
            _ => return Ok(()),
        };
        Err(format!("{complaint}\n{}", self.usage()).into())
    }
}
