//! The library behind the web page. The page asks in JSON, and only shows what it is told.

mod archive;
mod form;
mod studio;
mod uploads;

use std::cell::RefCell;

use wasm_bindgen::prelude::wasm_bindgen;

use studio::Studio;

thread_local! {
    static STUDIO: RefCell<Studio> = RefCell::default();
}

#[wasm_bindgen]
extern "C" {
    /// The first `limit` bytes of a file that the teacher has given the page.
    #[wasm_bindgen(js_name = readUpload)]
    fn read_upload(handle: u32, limit: usize) -> Option<Vec<u8>>;
}

/// Answers a request with `{"result": …}` or `{"error": "…"}`.
#[wasm_bindgen]
pub fn ask(request: &str) -> String {
    STUDIO.with_borrow_mut(|studio| studio.answer(request).to_string())
}

/// The file that the last answer named, if it named one.
#[wasm_bindgen]
pub fn attachment() -> Option<Vec<u8>> {
    STUDIO.with_borrow_mut(|studio| studio.attachment.take())
}
