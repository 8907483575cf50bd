fn main() {
    // Cargo follows the files that are embedded, but would not notice a new one.
    println!("cargo::rerun-if-changed=web");
}
