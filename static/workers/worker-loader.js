// Starts the worker. A failure is thrown where the page can hear it, not left in a promise.
importScripts("worker.js");

wasm_bindgen({ module_or_path: "worker_bg.wasm" }).catch((/** @type {unknown} */ error) => {
  setTimeout(() => {
    throw error;
  });
});
