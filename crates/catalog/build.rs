//! `include_dir!` cannot tell Cargo about a file that is added to its folder.

fn main() {
    println!("cargo::rerun-if-changed=katas");
}
