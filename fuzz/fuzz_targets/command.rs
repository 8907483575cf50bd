#![no_main]

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    treasured::fuzzing::command(&String::from_utf8_lossy(data));
});
