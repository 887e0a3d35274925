use glasshouse::jobs::ReaderRequest;

#[wasm_bindgen::prelude::wasm_bindgen]
pub fn work(request: &str, payload: &[u8], reply: &js_sys::Function) {
    glasshouse::worker::serve(request, payload, reply, ReaderRequest::run);
}

fn main() {}
