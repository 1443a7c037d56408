//! The Python package, installed as its users install it. Its own tests are in its folder.

use std::process::Command;

use c4_tests::run;

#[test]
#[ignore = "needs Python with crates/c4-py/requirements-dev.txt"]
fn the_installed_package_passes_its_tests_and_matches_its_stubs() {
    let site = tempfile::tempdir().unwrap();
    let python = |args: &str| {
        let mut command = Command::new("python3");
        command.args(args.split(' ')).env("PYTHONPATH", site.path());
        command
    };
    let mut install = python("-m pip install ./crates/c4-py --no-deps --no-build-isolation");
    install.args(["--no-cache-dir", "--target"]).arg(site.path());
    run(install.env("MATURIN_PEP517_ARGS", "--profile dev"));
    run(&mut python("-B -m pytest -p no:cacheprovider crates/c4-py/tests"));
    run(&mut python("-m mypy.stubtest c4._native"));
}
