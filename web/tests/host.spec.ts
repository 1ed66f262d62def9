// The page on a static host.
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { expect, type Page } from "@playwright/test";
import { CLASSIC, ROOT, test } from "./trainer";

const TYPES = { html: "text/html", js: "text/javascript", webmanifest: "application/json" };

/** Serves the page until `host.answer` is replaced, and opens it under its service worker. */
async function openOnHost(page: Page) {
  const host = {
    answer: (response, body) => response.end(body),
    hangUp: () => server.closeAllConnections(),
    close: () => {
      server.close();
      server.closeAllConnections();
    },
  };
  const server = createServer(({ url }, response) => {
    const body = readFileSync(`${ROOT}/build${url}`);
    response.setHeader("Content-Type", TYPES[url.split(".").at(-1)]);
    response.setHeader("Content-Length", body.length);
    host.answer(response, body);
  });
  await new Promise((ready) => server.listen(0, "127.0.0.1", ready));
  await page.goto(`http://127.0.0.1:${server.address().port}/ninefold.html#puzzle=${CLASSIC}`);
  await page.evaluate(() => navigator.serviceWorker.ready);
  return host;
}

test("it opens when the connection drops or hangs, and when the cache is full", async ({
  trainer,
  page,
  context,
}) => {
  const host = await openOnHost(page);
  const { answer } = host;
  for (const failing of [
    (response, body) => response.write(body.subarray(0, 9000), () => response.destroy()),
    (response, body) => response.write(body.subarray(0, 9000)),
    () => undefined,
  ]) {
    host.answer = failing;
    await page.reload();
    await trainer.shows(CLASSIC);
    host.answer = answer;
    host.hangUp(); // or else the browser queues the next request behind this one
  }
  const browser = await context.newCDPSession(page);
  await browser.send("Storage.overrideQuotaForOrigin", {
    origin: new URL(page.url()).origin,
    quotaSize: 1,
  });
  host.answer = (response, body) =>
    answer(response, Buffer.from(String(body).replace("Ninefold Sudoku<", "Ninefold update<")));
  await page.reload();
  await expect(page).toHaveTitle("Ninefold update");
  host.close();
});

test("it can be installed, and opens when its host is gone", async ({ trainer, page, context }) => {
  const host = await openOnHost(page);
  await expect(page.locator("link[rel=manifest]")).toBeAttached();
  const browser = await context.newCDPSession(page);
  const { errors, data } = await browser.send("Page.getAppManifest");
  expect([errors, JSON.parse(data).start_url]).toEqual([[], "ninefold.html"]);
  host.close();
  await page.reload();
  await trainer.shows(CLASSIC);
});

test("copying works on plain HTTP", async ({ trainer, page }) => {
  await page.route("**/*", (route) => route.fulfill({ path: `${ROOT}/build/ninefold.html` }));
  const address = `http://plain.test:81/ninefold.html#puzzle=${CLASSIC}`;
  await page.goto(address);
  await trainer.shows(CLASSIC);
  await trainer.press("Save");
  await expect(page.getByLabel("Share link")).toHaveValue(address);
  await trainer.press("Copy the link", "Open");
  await page.getByLabel("Paste a puzzle").press("Control+v");
  await expect(page.getByLabel("Paste a puzzle")).toHaveValue(address);
});
