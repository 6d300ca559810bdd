//! The player opens no console, so it must find other ways to be heard.

#![allow(unsafe_code)]

use playproof_level::Problem;
use windows_sys::{
    Win32::{
        System::Console::{ATTACH_PARENT_PROCESS, AttachConsole},
        UI::WindowsAndMessaging::{MB_ICONERROR, MessageBoxW},
    },
    w,
};

fn has_arguments() -> bool {
    std::env::args_os().len() > 1
}

/// That of the shell which started it. Output that goes to a file or a pipe still does.
pub fn borrow_console() {
    if has_arguments() {
        // SAFETY: it takes no pointer, and fails harmlessly where there is no console.
        unsafe { AttachConsole(ATTACH_PARENT_PROCESS) };
    }
}

/// For someone who started the game with a click.
pub fn alert(problem: &Problem) {
    if !has_arguments() {
        let words: Vec<u16> = problem.to_string().encode_utf16().chain([0]).collect();
        // SAFETY: both texts end in a zero, and outlast the call.
        unsafe { MessageBoxW(std::ptr::null_mut(), words.as_ptr(), w!("The game cannot go on"), MB_ICONERROR) };
    }
}
