//! Windows, through the window's own messages.
#![expect(unsafe_code, reason = "Win32 is a C interface")]

pub mod console;
mod messages;

use std::ptr::null_mut;

use minifb::{ScaleMode, Window};
use raw_window_handle::{HasWindowHandle, RawWindowHandle};
use windows_sys::Win32::Foundation::{HWND, RECT};
use windows_sys::Win32::Graphics::Gdi::{
    GetMonitorInfoW, MONITOR_DEFAULTTOPRIMARY, MONITORINFO, MonitorFromWindow,
};
use windows_sys::Win32::UI::HiDpi::{
    AdjustWindowRectExForDpi, DPI_AWARENESS_CONTEXT_PER_MONITOR_AWARE_V2, GetDpiForSystem,
    GetDpiForWindow, GetSystemMetricsForDpi, SetProcessDpiAwarenessContext,
};
use windows_sys::Win32::UI::WindowsAndMessaging::{
    CreateIcon, GetClientRect, ICON_BIG, ICON_SMALL, IsIconic, SM_CXICON, SM_CXSMICON,
    SWP_NOACTIVATE, SWP_NOZORDER, SendMessageW, SetWindowPos, USER_DEFAULT_SCREEN_DPI, WM_SETICON,
    WS_OVERLAPPEDWINDOW,
};

use super::ShellError;
use super::desktop::{Desktop, Monitor};
use super::surface::Surface;
use crate::{Event, Size};

/// Win32 checks a window's handle itself, so a call with a stale one only fails.
#[derive(Debug)]
pub(super) struct Windows(HWND);

impl Desktop for Windows {
    fn open(size_on: impl Fn(Monitor) -> Size) -> Result<(Self, Surface), ShellError> {
        // SAFETY: these take no pointers.
        let system_dpi = unsafe {
            // Otherwise Windows stretches the pixels, and blurs them.
            SetProcessDpiAwarenessContext(DPI_AWARENESS_CONTEXT_PER_MONITOR_AWARE_V2);
            GetDpiForSystem()
        };
        let size_in =
            |area, dpi| size_on(Monitor { scale: scale_of(dpi), room: size_of_rect(area) });
        let guess = size_in(work_area(null_mut()), system_dpi);
        let surface = Surface::open(guess, ScaleMode::UpperLeft)?;
        let desktop = Self::attach(&surface.window)
            .ok_or_else(|| ShellError::Open("it takes no input".to_owned()))?;
        // Only now is it known which monitor Windows has chosen.
        let area = work_area(desktop.0);
        desktop.center(size_in(area, desktop.dpi()), area);
        desktop.set_icons();
        Ok((desktop, surface))
    }

    fn poll(&mut self, events: &mut Vec<Event>) -> bool {
        messages::take(events);
        // minifb repaints an uncovered window by itself.
        false
    }

    fn size(&self, _: &Window) -> Size {
        let mut inside = RECT::default();
        // SAFETY: the pointer is to a rectangle.
        unsafe {
            if IsIconic(self.0) == 0 {
                GetClientRect(self.0, &raw mut inside);
            }
        }
        size_of_rect(inside)
    }

    fn scale(&self) -> f32 {
        scale_of(self.dpi())
    }
}

impl Windows {
    fn attach(window: &Window) -> Option<Self> {
        let RawWindowHandle::Win32(handle) = window.window_handle().ok()?.as_raw() else {
            return None;
        };
        let window = handle.hwnd.get() as HWND;
        messages::listen(window).then_some(Self(window))
    }

    fn dpi(&self) -> u32 {
        // SAFETY: it takes no pointer.
        unsafe { GetDpiForWindow(self.0) }
    }

    /// Makes the inside of the window `size`, and puts it in the middle of `area`.
    fn center(&self, size: Size, area: RECT) {
        let (width, height) = (size.width as i32, size.height as i32);
        let mut frame = RECT { left: 0, top: 0, right: width, bottom: height };
        // SAFETY: the pointer is to a rectangle.
        unsafe { AdjustWindowRectExForDpi(&raw mut frame, WS_OVERLAPPEDWINDOW, 0, 0, self.dpi()) };
        let (width, height) = (frame.right - frame.left, frame.bottom - frame.top);
        let left = (area.left + area.right - width) / 2;
        let top = area.top.max((area.top + area.bottom - height) / 2);
        place(self.0, RECT { left, top, right: left + width, bottom: top + height });
    }

    /// The icons of the title bar and the taskbar. They last as long as the process.
    fn set_icons(&self) {
        for (kind, metric) in [(ICON_SMALL, SM_CXSMICON), (ICON_BIG, SM_CXICON)] {
            // SAFETY: it takes no pointer.
            let side = unsafe { GetSystemMetricsForDpi(metric, self.dpi()) };
            let mut pixels = crate::logo(side as usize);
            pixels.iter_mut().for_each(|rgba| rgba.swap(0, 2));
            // The alpha does the masking, so the mask is all zeros.
            let mask = vec![0; pixels.len()];
            // SAFETY: there are 32 bits for each pixel, and more than the mask's one.
            unsafe {
                let bits = pixels.as_flattened().as_ptr();
                let icon = CreateIcon(null_mut(), side, side, 1, 32, mask.as_ptr(), bits);
                SendMessageW(self.0, WM_SETICON, kind as usize, icon as isize);
            }
        }
    }
}

/// The monitor that `window` is on, or else the main one, without its taskbar.
fn work_area(window: HWND) -> RECT {
    let mut info = MONITORINFO { cbSize: size_of::<MONITORINFO>() as u32, ..Default::default() };
    // SAFETY: the pointer is to a structure that gives its own size.
    unsafe { GetMonitorInfoW(MonitorFromWindow(window, MONITOR_DEFAULTTOPRIMARY), &raw mut info) };
    info.rcWork
}

fn place(window: HWND, frame: RECT) {
    let RECT { left, top, right, bottom } = frame;
    let flags = SWP_NOZORDER | SWP_NOACTIVATE;
    // SAFETY: it takes no pointer.
    unsafe { SetWindowPos(window, null_mut(), left, top, right - left, bottom - top, flags) };
}

fn size_of_rect(rect: RECT) -> Size {
    Size::new(rect.right.abs_diff(rect.left) as usize, rect.bottom.abs_diff(rect.top) as usize)
}

fn scale_of(dpi: u32) -> f32 {
    dpi.max(USER_DEFAULT_SCREEN_DPI) as f32 / USER_DEFAULT_SCREEN_DPI as f32
}
