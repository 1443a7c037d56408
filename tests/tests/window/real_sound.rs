//! What the real `c4-pixel` plays, caught by an ALSA device that writes to a file.

use std::f32::consts::TAU;
use std::fs::{self, File};
use std::io::Read;
use std::process::Command;
use std::sync::mpsc;
use std::thread;
use std::time::Duration;

use c4_tests::{Display, PATIENCE, Sandbox, c4_pixel_path};

const RATE: usize = 48_000;
const RECORDER: &str =
    r#"pcm.!default { type file; file "heard"; format raw; slave.pcm { type null } }"#;

/// The window on a game that red wins in column 1, with `devices` as its only sound system.
fn command(sandbox: &Sandbox, devices: &str) -> Command {
    sandbox.write("alsa.conf", devices);
    let mut command = sandbox.command(c4_pixel_path());
    command.args(["--yellow", "human", "--moves", "121212"]);
    command
}

/// Takes samples from `pipe` at the pace of a loudspeaker, until the device is closed.
fn record(mut pipe: File) -> Vec<f32> {
    let mut bytes = Vec::new();
    while (&mut pipe).take(4 * RATE as u64 / 100).read_to_end(&mut bytes).unwrap() > 0 {
        thread::sleep(Duration::from_millis(10));
    }
    bytes.as_chunks().0.iter().map(|&sample| f32::from_ne_bytes(sample)).collect()
}

/// The tenth of a second, counted in hundredths from the start, in which `pitch` is loudest.
fn loudest(samples: &[f32], pitch: f32) -> usize {
    let strength = |window: &[f32]| {
        let along = |wave: fn(f32) -> f32| {
            let phases = (0..).map(|index| TAU * pitch * index as f32 / RATE as f32);
            window.iter().zip(phases).map(|(sample, phase)| sample * wave(phase)).sum::<f32>()
        };
        along(f32::sin).hypot(along(f32::cos))
    };
    let strengths = samples.windows(RATE / 10).step_by(RATE / 100).map(strength);
    strengths.enumerate().max_by(|a, b| a.1.total_cmp(&b.1)).unwrap().0
}

#[test]
#[ignore = "needs Xvfb, xdotool and libasound2"]
fn a_winning_drop_is_a_knock_and_a_rising_tune_and_then_the_device_is_closed() {
    let (display, sandbox) = (Display::start(), Sandbox::new());
    let pipe = sandbox.path("heard");
    assert!(Command::new("mkfifo").arg(&pipe).status().unwrap().success());
    let (sender, recording) = mpsc::channel();
    thread::spawn(move || sender.send(record(File::open(pipe).unwrap())));
    let window = display.open(&mut command(&sandbox, RECORDER));
    window.keys("1");

    let samples = recording.recv_timeout(PATIENCE).expect("the device is opened and closed");
    let peak = samples.iter().fold(0.0_f32, |peak, sample| peak.max(sample.abs()));
    assert!((0.1..0.5).contains(&peak), "it reaches {peak}");
    // The highest ring of a knock on three discs, and the first and last notes of the tune.
    let times = [2558.0, 523.25, 1046.5].map(|pitch| loudest(&samples, pitch));
    assert!(times.is_sorted_by(|a, b| a < b), "{times:?}");
    assert_eq!(window.quit(), Some(0));
}

#[test]
#[ignore = "needs Xvfb, xdotool and libasound2"]
fn a_muted_window_opens_no_device_now_or_the_next_time() {
    let (display, sandbox) = (Display::start(), Sandbox::new());
    for keys in ["b 1", "1"] {
        let window = display.open(&mut command(&sandbox, RECORDER));
        window.keys(keys);
        window.expect("Connect 4 - Red wins");
        thread::sleep(Duration::from_secs(1));
        assert_eq!(window.quit(), Some(0));
        assert!(!sandbox.path("heard").exists());
    }
}

#[test]
#[ignore = "needs Xvfb, xdotool and libasound2"]
fn with_no_device_it_plays_on_and_prints_nothing() {
    let (display, sandbox) = (Display::start(), Sandbox::new());
    let errors = File::create(sandbox.path("errors")).unwrap();
    let window = display.open(command(&sandbox, "").stderr(errors));
    window.keys("1");
    window.expect("Connect 4 - Red wins");
    thread::sleep(Duration::from_secs(1));
    assert_eq!(window.quit(), Some(0));
    assert_eq!(fs::read_to_string(sandbox.path("errors")).unwrap(), "");
}
