//! The solver and the networks on a processor that has none of x86's vector instructions.

use c4_tests::cargo_for;

use crate::pass_tests;

#[test]
#[ignore = "needs qemu and the aarch64 target"]
fn the_engine_passes_its_tests_on_aarch64() {
    let mut cargo = cargo_for(
        "aarch64-unknown-linux-gnu",
        "test --package c4-ai --lib -- solver:: cpu:: network::",
    );
    let setting = |name| format!("CARGO_TARGET_AARCH64_UNKNOWN_LINUX_GNU_{name}");
    cargo.env(setting("LINKER"), "aarch64-linux-gnu-gcc");
    pass_tests(cargo.env(setting("RUNNER"), "qemu-aarch64 -L /usr/aarch64-linux-gnu"));
}
