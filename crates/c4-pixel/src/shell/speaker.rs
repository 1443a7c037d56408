//! The system's loudspeaker, through miniaudio, which finds the sound system at run time.
//!
//! A device can be slow to open, and costs processor time for as long as it is. So a thread of
//! its own opens one at the first sound, and closes it after a silence.

use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

use super::miniaudio::Device;
use crate::sound::{self, Cue, Mixer, Sound};

/// The silence after which the device is closed, and how often that is looked for.
const LINGER: Duration = Duration::from_secs(3);
const LOOK: Duration = Duration::from_millis(200);

#[derive(Debug)]
pub(super) struct Speaker(Sender<(Cue, Instant)>);

impl Speaker {
    pub(super) fn spawn() -> Self {
        let (cues, inbox) = mpsc::channel();
        thread::spawn(move || {
            while let Ok(first) = inbox.recv() {
                // With no device the sound is lost. The next tries again: one may be plugged in.
                play_until_silent(first, &inbox);
            }
        });
        Self(cues)
    }

    pub(super) fn play(&self, Sound { cue, delay }: Sound) {
        _ = self.0.send((cue, Instant::now() + Duration::from_secs_f64(delay)));
    }
}

fn play_until_silent(first: (Cue, Instant), inbox: &Receiver<(Cue, Instant)>) {
    #[cfg(target_os = "linux")]
    let _alsa = hush_alsa();
    let mixer = Arc::new(Mutex::new(Mixer::default()));
    let shared = Arc::clone(&mixer);
    let fill = move |output: &mut [f32]| lock(&shared).fill(output);
    let Some(device) = Device::open(sound::RATE as u32, fill) else { return };
    let add = |(cue, due): (Cue, Instant)| {
        let samples = sound::samples(cue);
        lock(&mixer).add(&samples, due.saturating_duration_since(Instant::now()));
    };
    add(first);
    device.start();
    loop {
        match inbox.recv_timeout(LOOK) {
            Ok(next) => add(next),
            Err(RecvTimeoutError::Timeout)
                if lock(&mixer).silence() < LINGER && device.is_playing() => {}
            Err(_) => return,
        }
    }
}

fn lock(mixer: &Mutex<Mixer>) -> MutexGuard<'_, Mixer> {
    mixer.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Keeps ALSA from printing a page of errors for each sound on a machine with no card. It holds
/// for this thread, while the library is kept.
#[cfg(target_os = "linux")]
#[expect(unsafe_code)]
fn hush_alsa() -> Option<libloading::Library> {
    use std::ffi::{c_char, c_int, c_void};

    type Text = *const c_char;
    /// `snd_local_error_handler_t`: the file, line, function, error, format and its `va_list`.
    type Handler = extern "C" fn(Text, c_int, Text, c_int, Text, *mut c_void);
    type SetHandler = unsafe extern "C" fn(Handler) -> Option<Handler>;
    extern "C" fn ignore(_: Text, _: c_int, _: Text, _: c_int, _: Text, _: *mut c_void) {}

    // SAFETY: miniaudio loads the same library. The function has this type in `alsa/error.h`, and
    // the handler reads none of its arguments.
    unsafe {
        let alsa = libloading::Library::new("libasound.so.2").ok()?;
        alsa.get::<SetHandler>(b"snd_lib_error_set_local").ok()?(ignore);
        Some(alsa)
    }
}
