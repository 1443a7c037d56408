//! Gives the program its icon and its version on Windows.

fn main() {
    println!("cargo::rerun-if-changed=icon.ico");
    if std::env::var_os("CARGO_CFG_WINDOWS").is_some()
        && let Err(error) = winresource::WindowsResource::new().set_icon("icon.ico").compile()
    {
        println!("cargo::warning=the program gets no icon, for lack of rc or windres: {error}");
    }
}
