//! Runs a program under limits, and leaves none of its processes behind.
//!
//! The limits are there to catch mistakes. This is no sandbox against malice.

mod census;
#[allow(unsafe_code)]
pub mod os;
pub mod supervisor;

use std::fs::File;
use std::io::{Read, Seek, SeekFrom};
use std::os::unix::process::CommandExt;
use std::path::Path;
use std::process::{Command, ExitStatus, Stdio};
use std::time::Duration;
use std::{env, thread};

use crate::judging::judges::Limits;
use crate::support::error::{Context, Error, Result};
use crate::support::scratch::Scratch;

/// No file that the program writes grows past this many bytes.
const MAX_FILE: u64 = 64 << 20;
const MAX_PROCESSES: usize = 64;
/// How often a waiting process looks whether its child has ended.
const TICK: Duration = Duration::from_millis(1);

/// What a program, with all the processes it started, has used.
#[derive(Clone, Copy, Default)]
pub struct Usage {
    /// CPU time, which unlike wall time does not grow when the machine is busy.
    pub time: Duration,
    /// Peak resident bytes.
    pub memory: u64,
}

/// A limit that a program broke.
#[derive(Clone, Copy)]
pub enum Excess {
    Output,
    Memory,
    Time,
    Waiting,
    Processes,
}

pub struct Report {
    pub status: ExitStatus,
    pub excess: Option<Excess>,
    pub usage: Usage,
}

pub struct Run {
    pub report: Report,
    /// At most `max_output` bytes.
    pub stdout: Vec<u8>,
    /// Only its end.
    pub stderr: Vec<u8>,
}

/// Runs `program`, an absolute path, in an empty folder of its own.
pub fn run(program: &Path, input: &[u8], limits: Limits, max_output: u64) -> Result<Run> {
    let folder = Scratch::new()?;
    folder.write("stdin", input)?;
    let mut supervisor = Command::new(env::current_exe().cannot("find", "judge")?)
        .args(supervisor::arguments(program, limits, max_output))
        .current_dir(folder.path())
        .process_group(0) // Whatever kills our group, the supervisor lives to clean up.
        .stdin(Stdio::null())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .cannot("start", "judge")?;
    while let Ok(None) = supervisor.try_wait() {
        if os::interrupted() {
            os::terminate(supervisor.id());
        }
        thread::sleep(TICK);
    }
    let said = supervisor.wait_with_output().cannot("run", program)?;
    if os::interrupted() {
        return Err(Error::Interrupted);
    }
    let cause = String::from_utf8_lossy(&said.stderr);
    let report = Report::decode(&String::from_utf8_lossy(&said.stdout));
    Ok(Run {
        report: report.ok_or(cause.trim()).cannot("run", program)?,
        stdout: read_part(&folder.path().join("stdout"), |_| 0, max_output)?,
        stderr: read_part(&folder.path().join("stderr"), |size| size.saturating_sub(2000), 2000)?,
    })
}

/// Reads up to `length` bytes, from the offset that `start` gives for the file's size.
fn read_part(path: &Path, start: fn(u64) -> u64, length: u64) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    let read = File::open(path).and_then(|mut file| {
        file.seek(SeekFrom::Start(start(file.metadata()?.len())))?;
        file.take(length).read_to_end(&mut bytes)
    });
    read.cannot("read", path).map(|_| bytes)
}
