fn main() -> std::process::ExitCode {
    glasshouse::cli::main()
}
