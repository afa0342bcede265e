fn main() -> std::process::ExitCode {
    contest_io::main(zoj1505_solitaire::run)
}
