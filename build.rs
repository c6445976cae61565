fn main() {
    // Cargo does not notice a file that is added to a folder built in by `include_dir!`.
    println!("cargo::rerun-if-changed=templates");
}
