fn main() -> std::process::ExitCode {
    contest_io::main(noip_string_transform::run)
}
