//! Cargo does not know that `include_dir!` reads these folders, and would miss a new file.

fn main() {
    println!("cargo::rerun-if-changed=page");
    println!("cargo::rerun-if-changed=module");
}
