fn main() -> std::process::ExitCode {
    contest_io::main(hdu1195_lock::run)
}
