use std::process::ExitCode;

fn main() -> ExitCode {
    contest_io::main(noip_string_transform::run)
}
