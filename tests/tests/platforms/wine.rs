//! The programs of the Windows zip, and the libraries, under Wine.

use std::ffi::OsStr;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::{LazyLock, Mutex, MutexGuard, PoisonError};

use c4_tests::{Display, Output, Sandbox, Window, cargo_for, run};

use crate::input::{self, TWO_PLAYERS};
use crate::{package, pass_tests};

const TARGET: &str = "x86_64-pc-windows-gnu";

/// The folder that a user has after unzipping the package.
static UNZIPPED: LazyLock<PathBuf> = LazyLock::new(|| {
    let zip = package("c4-{}-x86_64-windows.zip");
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("unzipped");
    _ = fs::remove_dir_all(&folder);
    run(Command::new("unzip").arg("-q").arg(&zip).arg("-d").arg(&folder));
    folder.join(zip.file_stem().unwrap())
});

/// The tests' own Windows, on a new display. A prefix serves one display, so tests take turns.
struct Wine {
    display: Display,
    prefix: PathBuf,
    _turn: MutexGuard<'static, ()>,
}

impl Wine {
    fn start() -> Self {
        static TURN: Mutex<()> = Mutex::new(());
        let _turn = TURN.lock().unwrap_or_else(PoisonError::into_inner);
        let prefix = Path::new(env!("CARGO_TARGET_TMPDIR")).join("wine");
        let wine = Self { display: Display::start(), prefix, _turn };
        let library = wine.prefix.join("drive_c/windows/system32/bcryptprimitives.dll");
        if !library.exists() {
            run(wine.enter(&mut Command::new("wine")).args(["wineboot", "--init"]));
            let mut gcc = Command::new("x86_64-w64-mingw32-gcc");
            run(gcc.args(["-shared", "tests/tests/platforms/process_prng.c", "-o"]).arg(library));
        }
        wine
    }

    fn enter<'a>(&self, command: &'a mut Command) -> &'a mut Command {
        command.env("WINEPREFIX", &self.prefix).env("DISPLAY", self.display.name());
        // Wine would offer to download .NET and a browser, add to the tester's menus, and play aloud.
        let disabled = "mscoree,mshtml,winemenubuilder.exe,winealsa.drv,winepulse.drv=";
        command.env("WINEDLLOVERRIDES", disabled);
        command.env("WINEDEBUG", "-all").env("LC_ALL", "C.UTF-8")
    }

    fn command(&self, sandbox: &Sandbox, program: impl AsRef<OsStr>) -> Command {
        let mut command = sandbox.command(Path::new("wine"));
        self.enter(&mut command).arg(program);
        command
    }

    /// The window, on a game for two players.
    fn game(&self, sandbox: &Sandbox) -> Command {
        let mut command = self.command(sandbox, UNZIPPED.join("c4-pixel.exe"));
        command.args(TWO_PLAYERS);
        command
    }

    fn open(&self, sandbox: &Sandbox) -> Window<'_> {
        self.display.open(&mut self.game(sandbox))
    }

    /// Sets the density of the screen, for the programs that start after the next restart.
    fn set_dpi(&self, dpi: u32) {
        let sandbox = Sandbox::new();
        let mut reg = self.command(&sandbox, "reg");
        reg.args(["add", r"HKCU\Control Panel\Desktop", "/v", "LogPixels", "/t", "REG_DWORD"]);
        run(reg.args(["/f", "/d", &dpi.to_string()]));
    }

    /// Ends every program of this prefix.
    fn stop(&self) {
        for flag in ["--kill", "--wait"] {
            _ = self.enter(&mut Command::new("wineserver")).arg(flag).status();
        }
    }
}

impl Drop for Wine {
    fn drop(&mut self) {
        self.stop();
    }
}

#[test]
#[ignore = "needs Wine and the Windows target"]
fn the_mouse_and_the_modifiers_work() {
    let (wine, clicked, typed) = (Wine::start(), Sandbox::new(), Sandbox::new());
    let window = wine.open(&clicked);
    input::clicks_and_the_wheel(&window);
    assert_eq!(window.quit(), Some(0));
    input::modifiers(wine.open(&typed), &typed, "alt+F4");
}

#[test]
#[ignore = "needs Wine and the Windows target"]
fn the_keys_work_on_other_layouts() {
    let (wine, russian, french) = (Wine::start(), Sandbox::new(), Sandbox::new());
    wine.display.set_layout("ru");
    // Wine knows a Russian keyboard's keys only in a locale with this encoding.
    let locale = "ru_RU.KOI8-R";
    run(Command::new("localedef").args(["-i", "ru_RU", "-f", "KOI8-R"]).arg(russian.path(locale)));
    let mut command = wine.game(&russian);
    command.env("LOCPATH", russian.path("")).env("LC_ALL", locale);
    input::russian_layout(wine.display.open(&mut command), &russian);
    wine.stop();
    wine.display.set_layout("fr");
    input::french_layout(wine.open(&french), &french);
}

#[test]
#[ignore = "needs Wine and the Windows target"]
fn the_window_has_the_desktops_scale() {
    let (wine, sandbox) = (Wine::start(), Sandbox::new());
    wine.set_dpi(108);
    wine.stop();
    let size = wine.open(&sandbox).size();
    wine.set_dpi(96);
    assert_eq!(size, "1058x765");
}

#[test]
#[ignore = "needs Wine and the Windows target"]
fn the_window_opens_no_console_and_both_programs_print() {
    const WINDOWS_GUI: u8 = 2;
    let image = fs::read(UNZIPPED.join("c4-pixel.exe")).unwrap();
    let header = u32::from_le_bytes(image[0x3c..0x40].try_into().unwrap()) as usize;
    assert_eq!(image[header + 92], WINDOWS_GUI, "the subsystem in the PE header");

    let (wine, sandbox) = (Wine::start(), Sandbox::new());
    let output = |program, args: &[&str], input| {
        Output::of(wine.command(&sandbox, UNZIPPED.join(program)).args(args), input)
    };
    assert!(output("c4-pixel.exe", &["--help"], "").success().contains("--scale"));
    assert!(output("c4-pixel.exe", &["--scale", "9"], "").failure(2).contains("from 0.5 to 4"));
    let game = output("c4.exe", &TWO_PLAYERS, "1\r\n2\r\n1\r\n2\r\n1\r\n2\r\n1\r\n").success();
    assert!(game.contains("Red wins"), "{game}");
}

#[test]
#[ignore = "needs MinGW and the Windows target"]
fn both_programs_have_an_icon() {
    let icon = fs::read(c4_tests::root().join("crates/c4-pixel/icon.ico")).unwrap();
    let last_picture = &icon[icon.len() - 1000..];
    for program in ["c4.exe", "c4-pixel.exe"] {
        let image = fs::read(UNZIPPED.join(program)).unwrap();
        assert!(image.windows(last_picture.len()).any(|bytes| bytes == last_picture), "{program}");
    }
}

#[test]
#[ignore = "needs Wine and the Windows target"]
fn the_libraries_and_the_store_pass_their_tests() {
    let wine = Wine::start();
    for tests in
        ["--package c4-core --package c4-ai --lib --test api", "--package c4-play --lib store::"]
    {
        let mut cargo = cargo_for(TARGET, &format!("test {tests}"));
        pass_tests(wine.enter(&mut cargo).env("CARGO_TARGET_X86_64_PC_WINDOWS_GNU_RUNNER", "wine"));
    }
}
