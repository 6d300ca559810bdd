//! The templates and the bundled games are embedded, so a change to one must rebuild the program.

fn main() {
    println!("cargo::rerun-if-changed=../../templates");
    println!("cargo::rerun-if-changed=../../games");
}
