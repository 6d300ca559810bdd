//! `READER` names the one to feed.

#![no_main]

mod readers;

use std::sync::LazyLock;

static READER: LazyLock<readers::Reader> =
    LazyLock::new(|| readers::named(&std::env::var("READER").unwrap_or_default()));

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| READER(bytes));
