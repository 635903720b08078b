// Says so if the app fails to load, or stops. It must work when nothing else does.
(() => {
  const language = new URLSearchParams(location.hash.slice(1)).get("lang") ?? navigator.language;
  if (language.startsWith("zh")) document.documentElement.lang = "zh-Hans";

  /**
   * Only the board comes back, since anything else in the link may be what stopped the app.
   * @returns {void}
   */
  function reload() {
    const kept = location.hash
      .slice(1)
      .split("&")
      .filter((pair) => /^(board|packed|k|hide|embed|lang)=/.test(pair));
    history.replaceState(null, "", `#${kept.join("&")}`);
    location.reload();
  }

  /**
   * @param {unknown} error
   * @returns {void}
   */
  function fail(error) {
    const [boot, crash] = [document.getElementById("boot"), document.getElementById("crash")];
    // A Rust panic ends in a trap.
    const isPanic = typeof WebAssembly === "object" && error instanceof WebAssembly.RuntimeError;
    if (!isPanic || !(crash instanceof HTMLDialogElement)) return boot?.classList.add("failed");
    crash.querySelector("button")?.addEventListener("click", reload);
    crash.addEventListener("close", () => crash.showModal());
    if (!crash.open) crash.showModal();
  }

  addEventListener("unhandledrejection", (event) => fail(event.reason));
  // A script that cannot be fetched is only heard of in the capture phase.
  addEventListener(
    "error",
    (event) => {
      if (!(event.target instanceof HTMLLinkElement)) fail(event.error);
    },
    true,
  );
})();
