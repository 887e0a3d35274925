// All that the wasm imports from script: see src/browser/host.rs.
export { download, exportEverything } from "./backup.js";
export { showFailure } from "./failure.js";
export { startWorker, takeNewRelease, watchReleases } from "./release.js";
export { fetchTest, keepTests, removeTests } from "./shelf.js";
