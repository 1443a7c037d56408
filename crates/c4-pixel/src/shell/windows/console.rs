//! Where a program that opens no console of its own can say something.

use std::ptr::null_mut;

use windows_sys::Win32::Storage::FileSystem::{
    FILE_TYPE_DISK, FILE_TYPE_PIPE, FILE_TYPE_UNKNOWN, GetFileType,
};
use windows_sys::Win32::System::Console::{
    ATTACH_PARENT_PROCESS, AttachConsole, GetStdHandle, STD_ERROR_HANDLE, STD_OUTPUT_HANDLE,
    SetStdHandle,
};
use windows_sys::Win32::UI::WindowsAndMessaging::{MB_ICONINFORMATION, MessageBoxW};
use windows_sys::w;

/// Sends what is printed to the terminal that started the program, if one did. A stream that was
/// redirected stays so.
pub fn attach() {
    // SAFETY: these take no pointers, and close no handle.
    unsafe {
        let streams = [STD_OUTPUT_HANDLE, STD_ERROR_HANDLE].map(|stream| {
            let handle = GetStdHandle(stream);
            (stream, handle, GetFileType(handle))
        });
        AttachConsole(ATTACH_PARENT_PROCESS);
        for (stream, handle, kind) in streams {
            if matches!(kind, FILE_TYPE_DISK | FILE_TYPE_PIPE) {
                SetStdHandle(stream, handle);
            }
        }
    }
}

/// Shows `text` in a box if what is printed goes nowhere, as after a double click.
pub fn show_if_absent(text: &str) {
    let text: Vec<u16> = text.encode_utf16().chain([0]).collect();
    // SAFETY: both texts end with a zero.
    unsafe {
        let streams = [STD_OUTPUT_HANDLE, STD_ERROR_HANDLE];
        if streams.into_iter().all(|it| GetFileType(GetStdHandle(it)) == FILE_TYPE_UNKNOWN) {
            MessageBoxW(null_mut(), text.as_ptr(), w!("c4-pixel"), MB_ICONINFORMATION);
        }
    }
}
