//! What static/js/host.js offers: the few things that must work before or without the wasm,
//! or that come from an npm library. The build resolves the module's name.

use js_sys::{Array, Promise};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};

#[wasm_bindgen(raw_module = "glasshouse-host")]
extern "C" {
    #[wasm_bindgen(js_name = showFault)]
    pub fn show_fault(place: &str);

    pub fn download(name: &str, parts: &Array);
    #[wasm_bindgen(js_name = toBlob)]
    pub fn to_blob(bytes: &JsValue) -> JsValue;
    #[wasm_bindgen(js_name = copyText)]
    pub fn copy_text(text: &str) -> Promise;
    #[wasm_bindgen(js_name = listHostedTests)]
    pub fn list_hosted_tests() -> Promise;
    #[wasm_bindgen(js_name = fetchHostedTest)]
    pub fn fetch_hosted_test(name: &str) -> Promise;

    /// These take lists of [`entry`].
    #[wasm_bindgen(js_name = exportEverything)]
    pub fn export_everything(saves: &Array, tests: &Array);
    #[wasm_bindgen(js_name = keepTests)]
    pub fn keep_tests(tests: &Array) -> Promise;
    #[wasm_bindgen(js_name = fetchTest)]
    pub fn fetch_test(id: &str) -> Promise;
    #[wasm_bindgen(js_name = removeTests)]
    pub fn remove_tests(ids: &Array) -> Promise;

    #[wasm_bindgen(js_name = startWorker, catch)]
    pub fn start_worker(name: &str) -> Result<web_sys::Worker, JsValue>;
    #[wasm_bindgen(js_name = watchReleases)]
    fn watch_releases_with(offer: JsValue);
    #[wasm_bindgen(js_name = takeNewRelease)]
    pub fn take_new_release();
}

pub fn watch_releases(offer: &'static dyn Fn()) {
    watch_releases_with(Closure::<dyn Fn()>::new(offer).into_js_value());
}

/// Calls `then` with the promise's value, or with None if it was rejected.
/// It takes a box so that the page holds one copy of the future, not one for each caller.
pub fn when_done(promise: Promise, then: Box<dyn FnOnce(Option<JsValue>)>) {
    spawn_local(async move { then(JsFuture::from(promise).await.ok()) });
}

pub fn entry(key: &str, text: &str) -> JsValue {
    Array::of2(&key.into(), &text.into()).into()
}
