// With musl's own allocator, the solver takes up to four times as long on two cores.
#[cfg(target_env = "musl")]
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> std::process::ExitCode {
    minesweeper_cli::front::main()
}
