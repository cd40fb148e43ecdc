//! The archive that a release offers for this machine.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result};
use serde_json::Value;
use sha2::{Digest, Sha256};

use crate::shell::{self, command};

const DOCUMENTS: [&str; 4] = ["README.md", "README.zh-CN.md", "LICENSE-APACHE", "LICENSE-MIT"];

/// Each shell, and the name under which it looks for completions.
const COMPLETIONS: [[&str; 2]; 5] = [
    ["bash", "minesweeper.bash"],
    ["elvish", "minesweeper.elv"],
    ["fish", "minesweeper.fish"],
    ["powershell", "_minesweeper.ps1"],
    ["zsh", "_minesweeper"],
];

pub fn run() -> Result<()> {
    let host = shell::read(&mut command("rustc --print host-tuple"))?;
    let name = format!("minesweeper-{}-{}", env!("CARGO_PKG_VERSION"), host.trim());
    let dist = shell::fresh_folder("dist")?;
    let folder = dist.join(&name);
    fill(&folder)?;

    // Windows has a tar too, which picks the format by the extension.
    let archive = format!("{name}.{}", if cfg!(windows) { "zip" } else { "tar.gz" });
    shell::run(command("tar -a -cf").args([&archive, &name]).current_dir(&dist))?;
    fs::remove_dir_all(folder)?;
    let digest = Sha256::digest(fs::read(dist.join(&archive))?);
    let hex: String = digest.iter().map(|byte| format!("{byte:02x}")).collect();
    fs::write(dist.join(format!("{archive}.sha256")), format!("{hex}  {archive}\n"))?;
    println!("{}", dist.join(archive).display());
    Ok(())
}

fn fill(folder: &Path) -> Result<()> {
    let (man, completions) = (folder.join("man"), folder.join("completions"));
    fs::create_dir_all(&man)?;
    fs::create_dir_all(&completions)?;

    let metadata = shell::read(&mut command("cargo metadata --locked --format-version 1"))?;
    let metadata: Value = serde_json::from_str(&metadata)?;
    let target = metadata["target_directory"].as_str().context("no target directory")?;
    let binary = format!("minesweeper{}", std::env::consts::EXE_SUFFIX);
    shell::run(&mut command("cargo build --release --locked -p minesweeper-cli"))?;
    fs::copy(Path::new(target).join("release").join(&binary), folder.join(&binary))?;

    let pages = "cargo run --release --locked -p minesweeper-cli --example man_pages";
    shell::run(command(pages).arg(man))?;
    for [shell, file] in COMPLETIONS {
        let mut print = Command::new(folder.join(&binary));
        fs::write(
            completions.join(file),
            shell::read(print.args(["completions", shell, "--lang", "en"]))?,
        )?;
    }
    for document in DOCUMENTS {
        fs::copy(shell::root().join(document), folder.join(document))?;
    }
    fs::create_dir(folder.join("docs"))?;
    for page in fs::read_dir(shell::root().join("docs"))? {
        let page = page?;
        fs::copy(page.path(), folder.join("docs").join(page.file_name()))?;
    }
    Ok(fs::write(folder.join("LICENSES-OF-LIBRARIES"), licences_of_libraries(&metadata)?)?)
}

/// Most of those licences ask that their text goes wherever the binary does.
fn licences_of_libraries(metadata: &Value) -> Result<String> {
    let tree = "cargo tree --locked -p minesweeper-cli --edges normal,no-proc-macro --prefix none";
    let tree = shell::read(&mut command(tree))?;
    let linked: BTreeSet<&str> = tree.lines().map(|it| it.trim_end_matches(" (*)")).collect();
    let mut text = String::new();
    for package in metadata["packages"].as_array().context("no packages")? {
        let field = |name: &str| package[name].as_str().unwrap_or_default();
        let name = format!("{} v{}", field("name"), field("version"));
        if !linked.contains(&*name) {
            continue;
        }
        text += &format!("==== {name}: {} ({})\n\n", field("license"), field("repository"));
        let source = Path::new(field("manifest_path")).with_file_name("");
        for file in
            fs::read_dir(source)?.map(|it| Ok(it?.path())).collect::<Result<BTreeSet<_>>>()?
        {
            let file_name = file.file_name().unwrap_or_default().to_string_lossy().to_uppercase();
            if file.is_file()
                && ["LICEN", "COPYING", "NOTICE"].iter().any(|it| file_name.starts_with(it))
            {
                text += &(String::from_utf8_lossy(&fs::read(file)?) + "\n");
            }
        }
    }
    Ok(text)
}
