// Serves static files with gzip, as GitHub Pages does: `node scripts/serve.js FOLDER HOST PORT`.
import { networkInterfaces } from "node:os";
import compression from "compression";
import express from "express";

/**
 * @param {Record<string, string>} folders The folder to serve under each path.
 * @param {string} host
 * @param {number} port 0 takes any free one.
 * @returns {Promise<{ origin: string, close: () => void }>}
 */
export function serve(folders, host = "127.0.0.1", port = 0) {
  const app = express().use(compression({ level: 9, enforceEncoding: "identity" }));
  app.use((request, _response, next) => {
    // Pages has no brotli, and the benchmark should not flatter us.
    request.headers["accept-encoding"] = /gzip/.exec(request.headers["accept-encoding"] ?? "")?.[0];
    next();
  });
  for (const [path, folder] of Object.entries(folders)) app.use(path, express.static(folder));
  return new Promise((resolve, reject) => {
    const server = app.listen(port, host, (error) => {
      if (error) return reject(error);
      const address = /** @type {import("node:net").AddressInfo} */ (server.address());
      const close = () => void server.close().closeAllConnections();
      resolve({ origin: `http://${host}:${address.port}`, close });
    });
  });
}

/**
 * The addresses to type, since nobody can open 0.0.0.0 from a phone.
 * @param {string} host
 * @returns {string[]}
 */
function reachableAt(host) {
  if (host !== "0.0.0.0") return [host];
  const interfaces = Object.values(networkInterfaces()).flatMap((list) => list ?? []);
  return interfaces.filter(({ family }) => family === "IPv4").map(({ address }) => address);
}

if (process.argv[1] === import.meta.filename) {
  const [folder, host, port] = process.argv.slice(2);
  try {
    await serve({ "/": folder }, host, Number(port));
    for (const name of reachableAt(host)) console.log(`Glasshouse is at http://${name}:${port}/`);
  } catch (error) {
    console.error(`Cannot serve on ${host}:${port} (${error}). Try: make run PORT=8081`);
    process.exitCode = 1;
  }
}
