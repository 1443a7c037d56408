//! The `.deb`, unpacked as dpkg would install it.

use std::fs;
use std::process::Command;

use c4_tests::{Display, Sandbox, run};

use crate::package;

#[test]
#[ignore = "needs the package, lintian, desktop-file-utils, Xvfb and xdotool"]
fn the_package_installs_a_launcher_that_opens_the_window() {
    let (deb, sandbox) = (package("c4_{}_amd64.deb"), Sandbox::new());
    run(Command::new("lintian").args(["--fail-on", "error"]).arg(&deb));
    let depends = run(Command::new("dpkg-deb").arg("--field").arg(&deb).arg("Depends"));
    assert!(depends.contains("libc6 (>= ") && depends.contains("libx11-6"), "{depends}");
    run(Command::new("dpkg-deb").arg("--extract").arg(&deb).arg(sandbox.path("root")));
    let usr = sandbox.path("root/usr");

    let launcher = usr.join("share/applications/c4-pixel.desktop");
    assert_eq!(run(Command::new("desktop-file-validate").arg(&launcher)), "");
    let launcher = fs::read_to_string(launcher).unwrap();
    let field = |name| launcher.lines().find_map(|line| line.strip_prefix(name)).unwrap();
    assert!(usr.join(format!("share/icons/hicolor/scalable/apps/{}.svg", field("Icon="))).exists());
    let display = Display::start();
    let window = display.open(&mut sandbox.command(&usr.join("games").join(field("Exec="))));
    assert_eq!(window.quit(), Some(0));
}
