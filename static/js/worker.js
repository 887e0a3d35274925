// Each worker runs one job and is then ended by the page.
import start, { work } from "glasshouse-wasm";

self.onmessage = async ({ data: [request, payload] }) => {
  try {
    await start({ module_or_path: new URL(WASM_FILE, location.href) });
    work(request, payload, (reply, bytes) =>
      postMessage([reply, bytes], { transfer: [bytes.buffer] }),
    );
  } catch {
    // A rejected promise does not reach the page's `error` handler.
    postMessage(null);
  }
};
