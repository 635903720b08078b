// Sets the page's first look, and says so if the app fails to load or stops. It must work when
// nothing else does.
(() => {
  const page = document.documentElement;

  /**
   * Only the board comes back, since anything else in the link may be what stopped the app.
   * @returns {void}
   */
  function reload() {
    const pairs = location.hash.slice(1).split("&");
    const kept = pairs.filter((pair) =>
      /^(board|packed|k|piece|hide|embed|present|lang)=/.test(pair),
    );
    history.replaceState(null, "", `#${kept.join("&")}`);
    location.reload();
  }

  /** @returns {void} */
  function showCrash() {
    const crash = document.getElementById("crash");
    if (!(crash instanceof HTMLDialogElement) || crash.open) return;
    crash.querySelector("button")?.addEventListener("click", reload);
    crash.addEventListener("close", showCrash);
    crash.showModal();
  }

  /**
   * @param {unknown} error
   * @returns {void}
   */
  function fail(error) {
    page.classList.remove("loading");
    // A Rust panic ends in a trap.
    const isTrap = typeof WebAssembly === "object" && error instanceof WebAssembly.RuntimeError;
    // A sandboxed frame is not told what was thrown, so there any error of the running app counts.
    const isHidden = error === null && origin === "null" && !document.getElementById("boot");
    if (isTrap || isHidden) showCrash();
  }

  const language = new URLSearchParams(location.hash.slice(1)).get("lang") ?? navigator.language;
  if (language.startsWith("zh")) page.lang = "zh-Hans";
  page.classList.add("loading");

  // A class, and not a media query, lets one rule serve the system's dark theme and the chosen one.
  const dark = matchMedia("(prefers-color-scheme: dark)");
  page.classList.toggle("system-is-dark", dark.matches);
  dark.addEventListener("change", () => page.classList.toggle("system-is-dark", dark.matches));

  addEventListener("unhandledrejection", (event) => fail(event.reason));
  // A script that cannot be fetched is only heard of in the capture phase.
  addEventListener(
    "error",
    (event) => {
      if (!(event.target instanceof HTMLLinkElement)) fail(event.error);
    },
    { capture: true },
  );
})();
