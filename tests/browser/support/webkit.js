// Safari's engine, driven over WebDriver: Playwright can drive only its own patched build.
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { expect } from "@playwright/test";

const isInstalled = (name) => spawnSync("sh", ["-c", `command -v ${name}`]).status === 0;
export const hasWebKit = ["WebKitWebDriver", "xvfb-run"].every(isInstalled);

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** Calls `use` with a way to send commands to a fresh browser, and then ends that browser. */
export async function withWebKit(use) {
  const port = await freePort();
  // In a process group of its own, so that the display and the browser end with it.
  const driver = spawn("xvfb-run", ["-a", "WebKitWebDriver", `--port=${port}`], {
    detached: true,
    stdio: "ignore",
  });
  async function send(path, body) {
    const request = body && { method: "POST", body: JSON.stringify(body) };
    const response = await fetch(`http://127.0.0.1:${port}/${path}`, request);
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error} ${value.message}`);
    return value;
  }
  try {
    await expect(() => send("status")).toPass({ timeout: 60_000 });
    // The driver's own defaults are MiniBrowser and `--automation`.
    const alwaysMatch = { timeouts: { implicit: 30_000 } };
    const { sessionId } = await send("session", { capabilities: { alwaysMatch } });
    await use((path, body) => send(`session/${sessionId}/${path}`, body));
  } finally {
    process.kill(-driver.pid);
  }
}
