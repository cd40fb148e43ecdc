fn main() -> std::process::ExitCode {
    minesweeper_cli::front::main()
}
