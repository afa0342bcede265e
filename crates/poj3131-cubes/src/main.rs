fn main() -> std::process::ExitCode {
    contest_io::main(poj3131_cubes::run)
}
