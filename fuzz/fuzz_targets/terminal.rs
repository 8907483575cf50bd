#![no_main]

libfuzzer_sys::fuzz_target!(|data: &[u8]| treasured::fuzzing::terminal(data));
