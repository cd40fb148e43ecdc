//! Writes the man pages into the folder that is named. `cargo xtask dist` runs it, so that the
//! game itself is built without clap_mangen.

use minesweeper_view::Language;

fn main() -> std::io::Result<()> {
    let folder = std::env::args_os().nth(1).ok_or(std::io::Error::other("name a folder"))?;
    let mut program = minesweeper_cli::front::described(Language::English);
    program = program.mut_subcommands(|it| match it.get_name() {
        "help" => it.hide(true),
        _ => it,
    });
    clap_mangen::generate_to(program, folder)
}
