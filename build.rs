fn main() {
    // web/ is embedded in the binary. Cargo tracks each embedded file, but would miss a new one.
    println!("cargo::rerun-if-changed=web");
}
