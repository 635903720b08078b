// Some hosts serve a folder's page without the final slash, and then no file beside it is found.
// That includes every script, which is why this one is inline.
addEventListener(
  "error",
  (event) => {
    const isScript = event.target instanceof HTMLScriptElement;
    const lacksSlash = !/(\/|\.html?)$/.test(location.pathname);
    // A host that takes the slash off again must not cause a loop.
    const hasTried = document.referrer === location.href.split("#")[0];
    if (isScript && lacksSlash && !hasTried) {
      location.replace(`${location.pathname}/${location.search}${location.hash}`);
    }
  },
  { capture: true },
);
