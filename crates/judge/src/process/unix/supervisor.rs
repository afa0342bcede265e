//! The process that stands between the tool and a program: a fresh copy of the tool itself.
//!
//! A child's peak memory starts at the size of the process it was forked from, so that one must
//! be tiny. And as the supervisor has no other children, all that descends from it is the
//! program's: to be measured, and killed at the end even if the tool is dead by then.

use std::error::Error;
use std::ffi::OsString;
use std::fs::{self, File};
use std::os::unix::process::{parent_id, CommandExt, ExitStatusExt};
use std::process::{Child, Command, ExitCode, ExitStatus};
use std::thread;
use std::time::{Duration, Instant};

use super::{census, os, MAX_FILE, MAX_PROCESSES, TICK};
use crate::process::{Excess, Limits, Report, Usage};

/// The first argument, by which the tool knows that it is the supervisor.
const ROLE: &str = "--supervise";
const CENSUS_INTERVAL: Duration = Duration::from_millis(10);
/// A program that keeps making slow progress is stopped after this many time limits of wall time.
const WALL_FACTOR: u32 = 20;

pub fn arguments(words: &[OsString], limits: Limits, max_output: u64) -> Vec<OsString> {
    let numbers = format!("{} {} {max_output}", limits.time.as_millis(), limits.memory);
    [&[ROLE.into(), numbers.into()], words].concat()
}

/// If the tool was started with [`arguments`], runs that program on the file `stdin` of the
/// current folder, and prints a [`Report`].
pub fn supervise(words: &[OsString]) -> Option<ExitCode> {
    let arguments = words.strip_prefix(&[ROLE.into()])?;
    Some(match run(arguments).map(|report| say!("{}", report.encode())) {
        Ok(_) => ExitCode::SUCCESS,
        Err(error) => {
            note!("{error}");
            ExitCode::FAILURE
        }
    })
}

fn run(arguments: &[OsString]) -> Result<Report, Box<dyn Error>> {
    let [numbers, program, arguments @ ..] = arguments else {
        return Err("wrong arguments".into());
    };
    let [time, memory, max_output] = parse(&numbers.to_string_lossy()).ok_or("wrong limits")?;
    let limits = Limits { time: Duration::from_millis(time), memory };
    let watch = Watch { limits, max_output, tool: parent_id() };

    os::defer_interrupts();
    os::adopt_orphans();
    let mut command = Command::new(program);
    command
        .args(arguments)
        .env_remove("RUST_BACKTRACE") // Printing one takes enough memory to turn RE into MLE.
        .process_group(0)
        .stdin(File::open("stdin")?)
        .stdout(File::create("stdout")?)
        .stderr(File::create("stderr")?);
    os::set_limits(&mut command, MAX_FILE, memory);
    let mut child = command.spawn()?;

    let (excess, seen) = watch.until_end(&mut child);
    // A program that is still running has broken a limit, so its status does not matter.
    let status = child.try_wait().ok().flatten().unwrap_or_default();
    kill_all(&child);
    let mut usage = os::usage_of_reaped();
    usage.time = usage.time.max(seen.time);
    usage.memory = usage.memory.max(seen.memory);
    Ok(Report { status, excess: watch.excess(usage).or(excess), usage })
}

struct Watch {
    limits: Limits,
    max_output: u64,
    tool: u32,
}

impl Watch {
    /// Waits until the program ends or must be stopped. Also returns the most it was seen to use.
    fn until_end(&self, child: &mut Child) -> (Option<Excess>, Usage) {
        let started = Instant::now();
        let mut last_census = started;
        let mut seen = Usage::default();
        let mut idle = Duration::ZERO;
        let mut excess = None;
        // Under a tiny limit, a busy machine must not look like a waiting program.
        let patience = self.limits.time.max(Duration::from_secs(1));
        while excess.is_none() && matches!(child.try_wait(), Ok(None)) && !self.abandoned() {
            thread::sleep(TICK);
            if last_census.elapsed() < CENSUS_INTERVAL {
                continue;
            }
            last_census = Instant::now();
            let processes = census::descendants();
            let now = census::usage(&processes);
            // Counted in censuses, so that a pause of the whole machine is not the program's.
            idle = if now.time > seen.time { Duration::ZERO } else { idle + CENSUS_INTERVAL };
            seen.time = seen.time.max(now.time);
            seen.memory = seen.memory.max(now.memory);

            excess = if processes.len() > MAX_PROCESSES {
                Some(Excess::Processes)
            } else if idle > patience || started.elapsed() > patience * WALL_FACTOR {
                Some(Excess::Waiting)
            } else {
                self.excess(seen)
            };
        }
        (excess, seen)
    }

    fn abandoned(&self) -> bool {
        os::interrupted() || parent_id() != self.tool
    }

    fn excess(&self, usage: Usage) -> Option<Excess> {
        let size = |name| fs::metadata(name).map_or(0, |file| file.len());
        if size("stdout") > self.max_output || size("stderr") >= MAX_FILE {
            Some(Excess::Output)
        } else if usage.memory > self.limits.memory {
            Some(Excess::Memory)
        } else if usage.time > self.limits.time {
            Some(Excess::Time)
        } else {
            None
        }
    }
}

/// The group dies at one stroke. Processes that left it are hunted until none remains.
fn kill_all(child: &Child) {
    let mut left = census::descendants();
    os::kill_group(child.id());
    while !left.is_empty() {
        left.iter().copied().for_each(os::kill);
        left.iter().copied().for_each(os::reap);
        left = census::descendants();
    }
}

impl Report {
    const EXCESSES: [Excess; 5] =
        [Excess::Output, Excess::Memory, Excess::Time, Excess::Waiting, Excess::Processes];

    fn encode(&self) -> String {
        let excess = self.excess.map_or(Self::EXCESSES.len(), |excess| excess as usize);
        let Usage { time, memory } = self.usage;
        format!("{} {excess} {} {memory}", self.status.into_raw(), time.as_micros())
    }

    pub(super) fn decode(text: &str) -> Option<Report> {
        let [status, excess, time, memory] = parse(text)?;
        Some(Report {
            status: ExitStatus::from_raw(status as i32),
            excess: Self::EXCESSES.into_iter().find(|&known| known as u64 == excess),
            usage: Usage { time: Duration::from_micros(time), memory },
        })
    }
}

fn parse<const N: usize>(numbers: &str) -> Option<[u64; N]> {
    let numbers = numbers.split_whitespace().map(|word| word.parse().ok());
    numbers.collect::<Option<Vec<_>>>()?.try_into().ok()
}
