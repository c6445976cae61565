//! The library behind the web page.
//!
//! The page keeps one value, the [`desk::Desk`], and sends it with every question. An answer either
//! shows the desk, or is a new one. `questions.rs` lists them all.

mod desk;
mod files;
mod onto_desk;
mod questions;
mod refusal;
mod screens;
mod studio;
#[cfg(test)]
mod tests;

use std::cell::RefCell;
use std::hint::black_box;

use wasm_bindgen::prelude::wasm_bindgen;

use studio::Studio;

/// Each growth of the memory is slow, and the allocator would ask for 64 KB at a time. It keeps
/// what it has been given, and the browser spends nothing on what is untouched.
const HEADROOM: usize = 48 << 20;

thread_local! {
    static STUDIO: RefCell<Studio> = RefCell::default();
}

/// Gives `{"answer": …}` or `{"refusal": …}`. `bytes` is the file that the question is about.
#[wasm_bindgen]
pub fn ask(request: &str, bytes: Vec<u8>) -> String {
    drop(black_box(Vec::<u8>::with_capacity(HEADROOM)));
    STUDIO.with_borrow_mut(|studio| questions::reply(studio, request, bytes).to_string())
}

/// The next of the files that came with the last answer.
#[wasm_bindgen]
pub fn attachment() -> Option<Vec<u8>> {
    STUDIO.with_borrow_mut(|studio| studio.attachments.pop_front())
}
