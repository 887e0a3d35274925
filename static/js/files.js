// Downloads, the clipboard, and the tests that come with the site.

/**
 * A blob lives outside the script's heap, and may be paged to disk.
 * @param {BlobPart} bytes
 */
export const toBlob = (bytes) => new Blob([bytes]);

/**
 * @param {string} name
 * @param {BlobPart[]} parts
 */
export function download(name, parts) {
  const link = document.createElement("a");
  link.download = name;
  link.href = URL.createObjectURL(new Blob(parts, { type: "application/octet-stream" }));
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/**
 * Async, so that it rejects on plain http, where there is no clipboard.
 * @param {string} text
 */
export const copyText = async (text) => navigator.clipboard.writeText(text);

/** @param {string} path */
async function fetchOwn(path) {
  const response = await fetch(path);
  if (!response.ok) throw new Error(response.statusText);
  return response;
}

/** @returns {Promise<string[]>} */
export const listHostedTests = async () => (await fetchOwn("tests.json")).json();

/** @param {string} name */
export const fetchHostedTest = async (name) =>
  (await fetchOwn(`tests/${encodeURIComponent(name)}`)).arrayBuffer();
