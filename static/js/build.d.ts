// What scripts/site/scripts.js supplies when it bundles a script with its wasm.

declare const WASM_FILE: string;

declare module "glasshouse-wasm" {
  export default function start(options: { module_or_path: URL }): Promise<unknown>;
  /** Only in a worker: runs one job, and calls `reply` with each report of it. */
  export function work(
    request: string,
    payload: Uint8Array,
    reply: (reply: string, payload: Uint8Array) => void,
  ): void;
}
