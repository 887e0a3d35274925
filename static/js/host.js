// All that the wasm imports from script: see src/browser/host.rs.
export { exportEverything } from "./backup.js";
export { showFault } from "./failure.js";
export { copyText, download, fetchHostedTest, listHostedTests, toBlob } from "./files.js";
export { startWorker, takeNewRelease, watchReleases } from "./release.js";
export { fetchTest, keepTests, removeTests } from "./shelf.js";
