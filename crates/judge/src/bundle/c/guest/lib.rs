//! What `contest_io::main` is to the native binary, this is to the C file. It is compiled for
//! WebAssembly only, with the problem's crate under the name `solution`.
#![no_std]

extern crate alloc;

mod heap;

use alloc::string::String;
use alloc::vec::Vec;
use contest_io::MAX_INPUT;

// Defined in host.c.
#[link(wasm_import_module = "host")]
extern "C" {
    fn read(buffer: *mut u8, size: usize) -> usize;
    fn print(text: *const u8, size: usize);
    fn complain(text: *const u8, size: usize);
}

/// Returns the exit code.
#[no_mangle]
extern "C" fn solve() -> u32 {
    heap::start();
    let mut output = String::new();
    let result = contest_io::answer(read_input().leak(), solution::run, &mut output);
    // SAFETY: the host only reads these bytes.
    unsafe { print(output.as_ptr(), output.len()) };
    let Err(error) = result else { return 0 };
    // SAFETY: as above.
    unsafe { complain(error.message().as_ptr(), error.message().len()) };
    error.exit_code().into()
}

fn read_input() -> Vec<u8> {
    const STEP: usize = 1 << 16;
    let mut input = Vec::<u8>::new();
    while input.len() <= MAX_INPUT {
        // The only block on the heap grows in place, so doubling would gain nothing.
        input.reserve_exact(STEP);
        // SAFETY: there is room for `STEP` bytes, and the host fills `count` of them.
        let count = unsafe { read(input.as_mut_ptr().add(input.len()), STEP) };
        unsafe { input.set_len(input.len() + count) };
        if count < STEP {
            break;
        }
    }
    input
}

#[panic_handler]
fn trap(_: &core::panic::PanicInfo) -> ! {
    core::arch::wasm32::unreachable()
}
