//! The page in a real browser. The tests themselves are in `tests/page`, and `cargo xtask test` runs
//! them where it can.

mod real_browser {
    use std::process::Command;

    use c4_tests::{c4_path, root};

    #[test]
    #[ignore = "needs Chromium, openssl, Node.js and `npm ci` in tests/page"]
    fn the_page_passes_its_tests() {
        let mut npm = Command::new("npm");
        npm.arg("test").current_dir(root().join("tests/page")).env("C4_PROGRAM", c4_path());
        assert!(npm.status().expect("npm is installed").success());
    }
}
