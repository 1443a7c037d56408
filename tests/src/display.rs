//! A display of our own, and a window on it that xdotool can work.

use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};
use std::thread;
use std::time::{Duration, Instant};

use crate::sandbox::PATIENCE;
use crate::tools::run;

/// A process that ends when it is dropped.
#[derive(Debug)]
struct Process(Child);

impl Drop for Process {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

/// An Xvfb server with no window manager, so the keyboard follows the pointer.
#[derive(Debug)]
pub struct Display {
    name: String,
    _server: Process,
}

impl Display {
    /// Whether Xvfb and xdotool are installed.
    pub fn is_available() -> bool {
        ["Xvfb", "xdotool"].iter().all(|tool| Command::new(tool).arg("-help").output().is_ok())
    }

    /// Starts a server on any free display number.
    pub fn start() -> Self {
        let mut xvfb = Command::new("Xvfb");
        xvfb.args("-displayfd 1 -screen 0 1280x900x24 -nolisten tcp -noreset".split(' '));
        let spawned = xvfb.stdout(Stdio::piped()).stderr(Stdio::null()).spawn();
        let mut server = Process(spawned.expect("Xvfb starts"));
        let mut number = String::new();
        let mut output = BufReader::new(server.0.stdout.take().expect("it is piped"));
        output.read_line(&mut number).expect("Xvfb names its display");
        assert!(!number.is_empty(), "Xvfb ended without opening a display");
        Self { name: format!(":{}", number.trim()), _server: server }
    }

    /// Its name, as `DISPLAY` takes it.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// Changes the keyboard's layout to the one that XKB calls `layout`.
    pub fn set_layout(&self, layout: &str) {
        // The first key that xdotool sends would bring back the layout of its own device.
        self.xdotool("key shift");
        run(Command::new("setxkbmap").args(["-display", &self.name, layout]));
    }

    /// Publishes the screen's density, as a desktop does.
    pub fn set_dpi(&self, dpi: u32) {
        let mut xprop = Command::new("xprop");
        xprop.args(["-display", &self.name, "-root", "-f", "RESOURCE_MANAGER", "8s", "-set"]);
        run(xprop.args(["RESOURCE_MANAGER", &format!("Xft.dpi:\t{dpi}\n")]));
    }

    /// Starts `c4-pixel` here, and waits for its first frame.
    pub fn open(&self, command: &mut Command) -> Window<'_> {
        let process = Process(command.env("DISPLAY", &self.name).spawn().expect("it starts"));
        let mut window = Window { display: self, process, id: String::new() };
        // The window gets this title once it has shown a frame.
        window.id = until("a window", || {
            Some(self.xdotool("search --name ^Connect")).filter(|id| !id.is_empty())
        });
        window
    }

    fn xdotool(&self, words: &str) -> String {
        let mut command = Command::new("xdotool");
        let output = command.env("DISPLAY", &self.name).args(words.split(' ')).output();
        String::from_utf8_lossy(&output.expect("xdotool runs").stdout).trim().to_owned()
    }
}

/// A running `c4-pixel`. Dropping it kills the program.
#[derive(Debug)]
pub struct Window<'a> {
    display: &'a Display,
    process: Process,
    id: String,
}

impl Window<'_> {
    /// The program's process id.
    pub fn pid(&self) -> u32 {
        self.process.0.id()
    }

    /// Runs xdotool's commands with the pointer at `(x, y)` in the window.
    pub fn at(&self, (x, y): (u32, u32), commands: &str) {
        self.display.xdotool(&format!("mousemove --window {} {x} {y} {commands}", self.id));
    }

    /// Presses and releases the mouse button with no time between.
    pub fn click(&self, point: (u32, u32)) {
        self.at(point, "mousedown 1 mouseup 1");
    }

    /// Taps keys, named as X11 names them and separated by spaces, with no time between.
    pub fn keys(&self, keys: &str) {
        self.at((0, 0), &format!("key --delay 0 {keys}"));
    }

    /// Gives the window another size.
    pub fn resize(&self, width: u32, height: u32) {
        self.display.xdotool(&format!("windowsize --sync {} {width} {height}", self.id));
    }

    /// Its size, such as `940x680`.
    pub fn size(&self) -> String {
        let geometry = self.display.xdotool(&format!("getwindowgeometry {}", self.id));
        geometry.rsplit(' ').next().unwrap_or_default().to_owned()
    }

    /// Waits for the title to be `title`.
    #[track_caller]
    pub fn expect(&self, title: &str) {
        self.repeat_until(title, |_| {});
    }

    /// Does `attempt` over and over until the title is `title`.
    #[track_caller]
    pub fn repeat_until(&self, title: &str, attempt: impl Fn(&Self)) {
        until(title, || {
            attempt(self);
            (self.display.xdotool(&format!("getwindowname {}", self.id)) == title).then_some(())
        });
    }

    /// Presses Q, and gives the exit status.
    pub fn quit(self) -> Option<i32> {
        self.quit_with("q")
    }

    /// Presses `keys`, waits for the program to end, and gives the exit status.
    pub fn quit_with(mut self, keys: &str) -> Option<i32> {
        self.keys(keys);
        until("the end", || self.process.0.try_wait().expect("it is our child")).code()
    }
}

#[track_caller]
fn until<T>(what: &str, mut look: impl FnMut() -> Option<T>) -> T {
    let started = Instant::now();
    loop {
        if let Some(found) = look() {
            return found;
        }
        assert!(started.elapsed() < PATIENCE, "waited in vain for {what}");
        thread::sleep(Duration::from_millis(5));
    }
}
