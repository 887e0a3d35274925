// Which release this page is, and the way to the next one.

export const RELEASE_FOLDER = new URL(
  ".",
  /** @type {HTMLScriptElement} */ (document.currentScript).src,
);

const REGISTER_AFTER_MS = 1500;
const CHECK_EVERY_MS = 60 * 60 * 1000;

/** @type {ServiceWorkerRegistration | undefined} */
let registration;

/**
 * Keeps the site for offline use, and calls `offer` when a newer release is on the device.
 * @param {() => void} offer
 */
export async function watchReleases(offer) {
  // Fetching the rest of the site must not slow the first game down.
  await new Promise((resolve) => setTimeout(resolve, REGISTER_AFTER_MS));
  // Missing on plain http, and refused where storage is blocked. The page plays on without it.
  registration = await navigator.serviceWorker?.register("sw.js").catch(() => undefined);
  if (!registration) return;
  const offerIfWaiting = () => registration?.waiting && registration.active && offer();
  const watchInstall = () =>
    registration?.installing?.addEventListener("statechange", offerIfWaiting);
  offerIfWaiting();
  watchInstall();
  registration.addEventListener("updatefound", watchInstall);
  // An app on the home screen may stay open for weeks without a navigation.
  setInterval(() => registration?.update().catch(() => {}), CHECK_EVERY_MS);
}

export function takeNewRelease() {
  // Nothing is waiting if another tab has taken it already.
  if (!registration?.waiting) return location.reload();
  const { waiting } = registration;
  waiting.addEventListener("statechange", () => waiting.state === "activated" && location.reload());
  waiting.postMessage({ type: "SKIP_WAITING" });
}

/**
 * @param {string} name
 * @returns {Worker}
 */
export const startWorker = (name) => new Worker(new URL(`${name}.js`, RELEASE_FOLDER));
