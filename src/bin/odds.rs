use glasshouse::jobs::OddsRequest;

#[wasm_bindgen::prelude::wasm_bindgen]
pub fn work(request: &str, payload: &[u8], reply: &js_sys::Function) {
    glasshouse::worker::serve(request, payload, reply, OddsRequest::run);
}

fn main() {}
