fn main() -> std::process::ExitCode {
    contest_io::main(eight_puzzle::run)
}
