//! The player that `ship --target` joins a pack to. scripts/build-players builds it.

#![windows_subsystem = "windows"]

#[cfg(target_family = "wasm")]
mod web;
#[cfg(windows)]
mod windows;

#[cfg(not(target_family = "wasm"))]
fn main() -> std::process::ExitCode {
    use playproof_standalone::desktop;

    #[cfg(windows)]
    windows::borrow_console();
    let bare = || playproof_level::Problem::error("player", "it holds no game").with_help("`playproof ship` adds one");
    let answer = desktop::own_pack().ok_or_else(bare).and_then(|pack| desktop::run(&pack));
    #[cfg(windows)]
    let answer = answer.inspect_err(windows::alert);
    desktop::conclude(answer)
}

#[cfg(target_family = "wasm")]
fn main() {
    web::prepare();
}
