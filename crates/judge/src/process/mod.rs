//! Runs a program under limits, and leaves none of its processes behind.
//!
//! The limits are there to catch mistakes. This is no sandbox against malice.

// The first condition lists the systems whose structures `unix/os.rs` describes.
#[cfg_attr(
    any(
        all(target_pointer_width = "64", any(target_os = "linux", target_os = "macos")),
        all(
            target_os = "linux",
            target_env = "gnu",
            any(target_arch = "x86", target_arch = "arm")
        )
    ),
    path = "unix/mod.rs"
)]
mod system;

use std::fmt::{self, Display};
use std::process::ExitStatus;
use std::time::Duration;

pub use system::{
    defer_interrupts, heed_interrupt, is_executable, largest_stack, make_executable,
    obey_interrupt, prepare, run, supervise,
};

pub const MB: u64 = 1_000_000;
pub const MIB: u64 = 1 << 20;
/// The most output that [`run`] can be asked to allow: a little under the cap on any file.
pub const MOST_OUTPUT: u64 = 63 * MIB;

#[derive(Clone, Copy, PartialEq)]
pub struct Limits {
    pub time: Duration,
    /// In bytes. The stack may take all of it.
    pub memory: u64,
}

impl Limits {
    /// Far beyond any judge's, for programs that are not being judged.
    pub const GENEROUS: Limits = Limits::new(30, 1024 * MIB);

    pub const fn new(seconds: u64, memory: u64) -> Self {
        Limits { time: Duration::from_secs(seconds), memory }
    }
}

/// What a program, with all the processes it started, has used.
#[derive(Clone, Copy, Default)]
pub struct Usage {
    /// CPU time, which unlike wall time does not grow when the machine is busy.
    pub time: Duration,
    /// Peak resident bytes.
    pub memory: u64,
}

impl Usage {
    pub fn milliseconds(&self) -> f64 {
        self.time.as_secs_f64() * 1000.0
    }

    pub fn mebibytes(&self) -> f64 {
        self.memory as f64 / MIB as f64
    }
}

/// A limit that a program broke.
#[derive(Clone, Copy)]
#[allow(dead_code, reason = "not every system can run a program")]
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

impl Display for Limits {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let seconds = self.time.as_secs_f64();
        match self.memory % MIB {
            0 => write!(f, "{seconds} s, {} MiB", self.memory / MIB),
            _ => write!(f, "{seconds} s, {} MB", self.memory / MB),
        }
    }
}

impl Display for Usage {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{:7.1} ms {:6.1} MiB", self.milliseconds(), self.mebibytes())
    }
}
