fn main() -> std::process::ExitCode {
    contest_io::main(zoj3467_knight::run)
}
