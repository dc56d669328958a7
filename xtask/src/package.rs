//! Installs and uses the project as a user would, away from the checkout.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use xshell::{Shell, cmd};

use crate::python;

const LICENCES: [&str; 2] = ["LICENSE-APACHE", "LICENSE-MIT"];

/// Checks the last commit. Nothing is built with optimisation, and all builds share one cache.
pub(crate) fn run(shell: &Shell) -> Result<()> {
    let root = shell.current_dir();
    // Cargo takes a package that it has seen in one place to be unchanged, if its version is.
    let caches = crate::target_directory(shell)?.join("package-check");
    let target = caches.join(cmd!(shell, "git rev-parse --short HEAD").read()?);
    if !target.exists() {
        shell.remove_path(caches)?;
    }
    let _target = shell.push_env("CARGO_TARGET_DIR", &target);
    let _debug = shell.push_env("CARGO_PROFILE_DEV_DEBUG", "false");
    let _speed = shell.push_env("CARGO_PROFILE_DEV_OPT_LEVEL", "0");
    let metadata = crate::metadata(shell)?;
    let version =
        metadata["packages"][0]["version"].as_str().context("no package has a version")?;
    let libraries = crate::libraries(shell)?;
    let packages = libraries.iter().map(|library| format!("--package={library}"));
    cmd!(shell, "cargo package --locked --package=cgt-cli {packages...}").run()?;

    let scratch = shell.create_temp_dir()?;
    let _away = shell.push_dir(scratch.path());
    let url = format!("file://{}", root.display());
    cmd!(shell, "cargo install --locked --debug --root from-git --git {url} cgt-cli").run()?;
    try_calculator(shell, &scratch.path().join("from-git/bin/cgt"))?;
    try_python(shell, &root, &url)?;

    // The packages stand in for the registry, for every project in the scratch folder.
    let mut patches = String::from("[patch.crates-io]\n");
    for library in &libraries {
        let folder = unpack(shell, &root, &target, &format!("{library}-{version}"))?;
        patches += &format!("{library} = {{ path = '{}' }}\n", folder.display());
    }
    shell.write_file(".cargo/config.toml", patches)?;
    let calculator = unpack(shell, &root, &target, &format!("cgt-cli-{version}"))?;
    cmd!(shell, "cargo build --quiet --manifest-path {calculator}/Cargo.toml").run()?;
    try_calculator(shell, &target.join("debug/cgt"))?;

    libraries.iter().try_for_each(|library| try_readme(shell, library, &libraries, version))
}

fn unpack(shell: &Shell, root: &Path, target: &Path, package: &str) -> Result<PathBuf> {
    cmd!(shell, "tar -xzf {target}/package/{package}.crate").run()?;
    let folder = shell.current_dir().join(package);
    for licence in LICENCES {
        let is_whole =
            shell.read_file(folder.join(licence))? == shell.read_file(root.join(licence))?;
        ensure!(is_whole, "{licence} in {package} is not that of the repository");
    }
    Ok(folder)
}

fn try_calculator(shell: &Shell, cgt: &Path) -> Result<()> {
    let expressions = ["domineering(2, 3)", "on + off", "adjoint(1)"];
    let results = cmd!(shell, "{cgt} eval {expressions...}").read()?;
    ensure!(results == "{2|-1/2}\ndud\n{0|*}", "{} printed {results}", cgt.display());
    let thermograph = "thermograph({4|3||0})";
    cmd!(shell, "{cgt} draw {thermograph} -o picture.svg").run()?;
    ensure!(shell.read_file("picture.svg")?.contains("7/4"), "the thermograph lacks its mean");
    Ok(shell.remove_path("picture.svg")?)
}

/// Installs the Python package in each of four ways, in an environment that has nothing else, and
/// runs the examples of its README there.
fn try_python(shell: &Shell, root: &Path, url: &str) -> Result<()> {
    let _profile = shell.push_env("MATURIN_PEP517_ARGS", "--profile dev");
    let source = root.join(python::CRATE);
    let builder = python::new_environment(shell, &shell.current_dir().join("builder"))?;
    cmd!(shell, "{builder} -m pip wheel --quiet --no-cache-dir --wheel-dir wheels {source}")
        .run()?;
    let wheels = shell.read_dir("wheels")?;
    let is_one_for_all =
        matches!(&wheels[..], [wheel] if wheel.to_string_lossy().contains("-abi3-"));
    ensure!(is_one_for_all, "expected one abi3 wheel, but found {wheels:?}");
    cmd!(shell, "{builder} -m pip install --quiet build").run()?;
    cmd!(shell, "{builder} -m build --sdist --outdir sdists {source}").run()?;
    let sdist = shell.read_dir("sdists")?.pop().context("no sdist was made")?;
    let from_git = format!("git+{url}#subdirectory={}", python::CRATE);
    for origin in [source.as_os_str(), wheels[0].as_os_str(), sdist.as_os_str(), from_git.as_ref()]
    {
        let python = python::new_environment(shell, &shell.current_dir().join("user"))?;
        cmd!(shell, "{python} -m pip install --quiet --no-cache-dir {origin}").run()?;
        cmd!(shell, "{python} -m doctest {source}/README.md").run()?;
        let files = cmd!(shell, "{python} -m pip show --files cgt-games").read()?;
        for file in ["__init__.pyi", "py.typed"].iter().chain(&LICENCES) {
            ensure!(files.contains(file), "the package from {} lacks {file}", origin.display());
        }
    }
    Ok(())
}

/// Runs the first example of a library's README in a new project that depends only on those of
/// the `libraries` that the example names.
fn try_readme(shell: &Shell, library: &str, libraries: &[String], version: &str) -> Result<()> {
    let readme = shell.read_file(format!("{library}-{version}/README.md"))?;
    let block = readme.split("```rust\n").nth(1).and_then(|rest| rest.split("```").next());
    let block = block.with_context(|| format!("the README of {library} has no example"))?;
    let name = format!("uses-{library}");
    let _project = shell.push_dir(shell.create_dir(&name)?);
    let package = format!("[package]\nname = '{name}'\nedition = '2024'\n");
    let named =
        libraries.iter().filter(|it| block.contains(&format!("{}::", it.replace('-', "_"))));
    let dependencies: String = named.map(|library| format!("{library} = '{version}'\n")).collect();
    shell.write_file("Cargo.toml", format!("{package}[dependencies]\n{dependencies}"))?;
    shell.write_file("src/main.rs", as_program(block))?;
    cmd!(shell, "cargo run --quiet --bin {name}").run()?;
    Ok(())
}

/// The program that rustdoc makes of a block.
fn as_program(block: &str) -> String {
    let lines: Vec<_> = block.lines().map(|line| line.strip_prefix("# ").unwrap_or(line)).collect();
    let code = lines.join("\n");
    if code.contains("fn main()") {
        code
    } else if code.ends_with("(())") {
        format!("fn main() -> Result<(), impl std::fmt::Debug> {{\n{code}\n}}\n")
    } else {
        format!("fn main() {{\n{code}\n}}\n")
    }
}
