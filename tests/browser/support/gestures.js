// Fingers and double clicks, which Playwright has only in part.

const nextFrame = (page) => page.evaluate(() => new Promise(requestAnimationFrame));

export async function centreOf(locator) {
  const box = await locator.boundingBox();
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

export async function touchScreen(page) {
  const session = await page.context().newCDPSession(page);
  const dispatch = (type, ...touchPoints) =>
    session.send("Input.dispatchTouchEvent", { type, touchPoints });

  /** The browser merges the moves of one frame, so each event waits for its own. */
  async function send(type, ...touchPoints) {
    await dispatch(type, ...touchPoints);
    await nextFrame(page);
  }

  async function swipe(from, across, down) {
    const at = (share) => ({ x: from.x + across * share, y: from.y + down * share });
    // Sent together, so that a slow machine does not make a long press of them.
    await Promise.all([dispatch("touchStart", from), dispatch("touchMove", at(0.25))]);
    // The last move goes nowhere, so that the page does not glide on.
    for (const share of [0.5, 0.75, 1, 1]) await send("touchMove", at(share));
    await send("touchEnd");
  }

  return { send, swipe };
}

/** Clicks or taps each point, 150 ms apart by the events' own times, and lets the page draw between. */
export async function pressQuickly(page, pointer, ...points) {
  const session = await page.context().newCDPSession(page);
  const start = Date.now() / 1000;
  for (const [index, point] of points.entries()) {
    const timestamp = start + index * 0.15;
    if (pointer === "mouse") {
      const click = { ...point, timestamp, button: "left", clickCount: index + 1 };
      await session.send("Input.dispatchMouseEvent", { type: "mousePressed", ...click });
      await session.send("Input.dispatchMouseEvent", { type: "mouseReleased", ...click });
    } else {
      const touch = (type, touchPoints) =>
        session.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp });
      await Promise.all([touch("touchStart", [point]), touch("touchEnd", [])]);
    }
    await nextFrame(page);
    await nextFrame(page);
  }
}
