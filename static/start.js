// Starts the release page from the packed data inside it.
import init from "rookery-glue";
import { join } from "./streams.js";
import { unpack } from "./unpack.js";

/**
 * @param {string} id
 * @returns {Uint8Array<ArrayBuffer> | undefined}
 */
function packed(id) {
  const element = document.getElementById(id);
  if (!element) return;
  element.remove();
  const text = atob(element.textContent);
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
  const [size, ...streams] = String(element.dataset.sizes).split(",").map(Number);
  return join(unpack(bytes, size), streams);
}

/** @returns {Promise<void>} */
async function keepForOffline() {
  const workers = navigator.serviceWorker;
  workers.addEventListener("message", (event) => {
    if (event.data !== document.documentElement.dataset.release)
      dispatchEvent(new Event("rookery-outdated"));
  });
  workers.startMessages();
  const registration = await workers.register("service-worker.js");
  document.addEventListener("visibilitychange", () => registration.update().catch(() => {}));
}

// Only the one-file page holds its worker.
const worker = packed("packed-worker");
if (worker) {
  const address = URL.createObjectURL(new Blob([worker], { type: "text/javascript" }));
  document.querySelector("meta[name=rookery-worker]")?.setAttribute("content", address);
}
await init({ module_or_path: packed("packed-app") });
// Plain http, a file and a sandboxed frame have no service worker, and the app runs without one.
if (!worker) keepForOffline().catch(() => {});
