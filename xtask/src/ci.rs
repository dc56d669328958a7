//! All that a change must pass.

use anyhow::Result;
use xshell::{Shell, cmd};

/// Packages that are kept out of the workspace.
const OUTSIDERS: &[&str] = &["benches/peer/Cargo.toml"];

pub(crate) fn run(shell: &Shell) -> Result<()> {
    let target = crate::target_directory(shell)?;
    for manifest in ["Cargo.toml"].iter().chain(OUTSIDERS) {
        cmd!(shell, "cargo fmt --check --all --manifest-path {manifest}").run()?;
    }
    for manifest in ["Cargo.toml"].iter().chain(OUTSIDERS) {
        let scope = ["--workspace", "--all-targets", "--all-features", "--locked"];
        cmd!(shell, "cargo clippy {scope...} --manifest-path {manifest} --target-dir {target} -- -D warnings").run()?;
    }
    // One at a time, so that no crate leans on a feature that another turns on.
    for library in crate::libraries(shell)? {
        cmd!(shell, "cargo check --locked --package {library}").run()?;
        cmd!(shell, "cargo check --locked --package {library} --all-features").run()?;
    }
    let scope = &["--workspace", "--exclude", "xtask", "--all-features", "--locked"];
    cmd!(shell, "cargo doc {scope...} --lib --no-deps").env("RUSTDOCFLAGS", "-D warnings").run()?;
    cmd!(shell, "cargo build {scope...} --all-targets").run()?;
    cmd!(shell, "cargo test {scope...}").run()?;
    Ok(())
}
