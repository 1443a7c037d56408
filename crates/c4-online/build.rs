//! Cargo does not know that `include_dir!` reads the page's folder, and would miss a new file.

fn main() {
    println!("cargo::rerun-if-changed=page");
}
