//! The default output device, through miniaudio.
#![expect(unsafe_code, reason = "miniaudio is a C library")]

use std::cell::UnsafeCell;
use std::ffi::c_void;
use std::mem::MaybeUninit;
use std::ptr::null;
use std::rc::Rc;
use std::slice;

use maudio_sys::ffi;

/// Room for a structure that stays where it is, and that miniaudio's threads write to.
type Slot<T> = Rc<UnsafeCell<MaybeUninit<T>>>;

fn slot<T>() -> Slot<T> {
    Rc::new(UnsafeCell::new(MaybeUninit::zeroed()))
}

/// The sound system.
struct Context(Slot<ffi::ma_context>);

impl Context {
    fn open() -> Option<Self> {
        let slot = slot();
        // SAFETY: the nulls ask for the defaults, and the slot has room for a context.
        let result = unsafe { ffi::ma_context_init(null(), 0, null(), slot.get().cast()) };
        (result == ffi::ma_result_MA_SUCCESS).then(|| Self(slot))
    }
}

impl Drop for Context {
    fn drop(&mut self) {
        // SAFETY: it was initialised, and its device is gone.
        unsafe { ffi::ma_context_uninit(self.0.get().cast()) };
    }
}

/// One channel of samples, which `F` gives on another thread until this is dropped.
pub(super) struct Device<F> {
    slot: Slot<ffi::ma_device>,
    _context: Context,
    _fill: Rc<F>,
}

impl<F: Fn(&mut [f32]) + Sync> Device<F> {
    /// Opens the device at `rate` samples a second, if there is one.
    pub(super) fn open(rate: u32, fill: F) -> Option<Self> {
        let (context, slot, fill) = (Context::open()?, slot(), Rc::new(fill));
        // SAFETY: the context is open, and it and `fill` are kept for as long as the device.
        let result = unsafe {
            let mut config =
                ffi::ma_device_config_init(ffi::ma_device_type_ma_device_type_playback);
            config.playback.format = ffi::ma_format_ma_format_f32;
            config.playback.channels = 1;
            config.sampleRate = rate;
            config.dataCallback = Some(Self::callback);
            config.pUserData = Rc::as_ptr(&fill).cast_mut().cast();
            ffi::ma_device_init(context.0.get().cast(), &raw const config, slot.get().cast())
        };
        (result == ffi::ma_result_MA_SUCCESS).then(|| Self { slot, _context: context, _fill: fill })
    }

    /// Starts to play, if it can.
    pub(super) fn start(&self) {
        // SAFETY: the device is initialised.
        unsafe { ffi::ma_device_start(self.slot.get().cast()) };
    }

    /// Whether it has been started, and has not since been unplugged.
    pub(super) fn is_playing(&self) -> bool {
        // SAFETY: the device is initialised.
        unsafe { ffi::ma_device_is_started(self.slot.get().cast()) != 0 }
    }

    unsafe extern "C" fn callback(
        device: *mut ffi::ma_device,
        output: *mut c_void,
        _input: *const c_void,
        frames: u32,
    ) {
        // SAFETY: `open` gave an `F` as the data and asked for one `f32` to a frame, and miniaudio
        // has filled the output with silence.
        unsafe {
            let fill = &*(*device).pUserData.cast::<F>();
            fill(slice::from_raw_parts_mut(output.cast(), frames as usize));
        }
    }
}

impl<F> Drop for Device<F> {
    fn drop(&mut self) {
        // SAFETY: it was initialised. This waits for the callback to end.
        unsafe { ffi::ma_device_uninit(self.slot.get().cast()) };
    }
}
