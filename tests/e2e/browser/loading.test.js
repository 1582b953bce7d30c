// What the page says until the game starts, on a good network and a bad one.

import assert from "node:assert/strict";
import { test } from "node:test";
import { visit } from "../support/browser.js";
import { until } from "../support/common.js";
import { network } from "../support/site.js";

test("it shows how much has loaded, says when that stops, and goes on when it can", async (t) => {
  let sendTheRest;
  network.secondHalfOfWasm = new Promise((resolve) => (sendTheRest = resolve));
  t.after(() => (network.secondHalfOfWasm = undefined));
  const prepare = (page) => page.clock.install();
  const tab = await visit(t, "", { prepare });
  await until("half of the bar", () => tab.page.evaluate(() => Math.abs(document.querySelector("progress")?.position - 0.5) < 0.01));
  await tab.panel(/Loading…/);
  (await tab.picture()).keep("browser-loading");
  assert.equal(await tab.page.title(), "Ghostloop");

  await tab.page.clock.fastForward(16_000);
  assert.match(await tab.panel(/Loading has stopped/), /Reload/);
  (await tab.picture()).keep("browser-stalled");
  sendTheRest();
  await tab.see(/^Title/);
  assert.ok(await tab.page.isHidden("#panel"));
});

for (const file of ["gl.*.js", "audio.*.js", "main.*.js", "store.*.js", "*.wasm"]) {
  test(`without ${file} it says so, and Reload tries again`, async (t) => {
    const prepare = (page) => page.route(`**/${file}`, (route) => route.abort());
    const tab = await visit(t, "", { prepare, expected: /Failed to|Error|preload/ });
    await tab.panel(/could not be loaded.*Check your connection/s);
    await tab.page.unrouteAll();
    await Promise.all([tab.page.waitForEvent("load"), tab.page.click("#reload")]);
    await tab.see(/^Title/);
  });
}

test("a script that the host added may fail", async (t) => {
  const prepare = (page) =>
    page.route("**/ghostloop/", async (route) => {
      const body = `${await (await route.fetch()).text()}<script src="/the-hosts-own.js"></script>`;
      await route.fulfill({ body, contentType: "text/html" });
    });
  const tab = await visit(t, "", { prepare, expected: /404|MIME/ });
  await tab.see(/^Title/);
  assert.equal(await tab.page.textContent("#message"), "Loading…");
});
