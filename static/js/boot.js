// Starts the wasm. Until it runs, and if it never does, this script speaks for the page.
import start from "glasshouse-wasm";
import { showFailure, showFault } from "./failure.js";
import { RELEASE_FOLDER } from "./release.js";

const root = document.documentElement;

/** A tap on the lobby is answered at once, even before the wasm has arrived. */
function showLobbyOrGame() {
  root.classList.toggle("in-game", /[^#/]/.test(location.hash.split("?")[0]));
}

showLobbyOrGame();
addEventListener("hashchange", showLobbyOrGame);

if (typeof WebAssembly === "undefined") {
  showFailure("Glasshouse needs WebAssembly, which this browser lacks or has switched off.");
} else {
  // Running out of memory traps without a panic.
  addEventListener(
    "error",
    ({ error }) => error instanceof WebAssembly.RuntimeError && showFault(error.message),
  );
  start({ module_or_path: new URL(WASM_FILE, RELEASE_FOLDER) }).then(
    () => root.classList.add("ready"),
    () => showFailure("Glasshouse could not be downloaded. Check your connection, then reload."),
  );
}
