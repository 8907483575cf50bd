fn main() -> std::process::ExitCode {
    treasured::cli::main()
}
