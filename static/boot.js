// Says so if the app fails to load. Once it runs, it removes the element that this looks for.
(() => {
  /** @returns {void} */
  function fail() {
    document.getElementById("boot")?.classList.add("failed");
  }
  addEventListener("unhandledrejection", fail);
  // A script that cannot be fetched is only heard of in the capture phase.
  addEventListener(
    "error",
    (/** @type {Event} */ event) => {
      if (!(event.target instanceof HTMLLinkElement)) fail();
    },
    true,
  );
})();
