// The package by itself, as a page without a bundler imports it.
import { fileURLToPath } from "node:url";
import { expect, test } from "@playwright/test";

const PACKAGE = fileURLToPath(new URL("../../build/npm", import.meta.url));
const PAGE = `<script type="module">
  import { load } from "./ninefold/browser.js";
  const ninefold = await load();
  document.body.innerHTML = ninefold.svg(ninefold.solve("123434122143432."));
</script>`;

test("the package loads its core, solves and draws", async ({ page }) => {
  await page.route("**/*", (route) => {
    const name = route.request().url().split("/ninefold/")[1];
    return route.fulfill(
      name ? { path: `${PACKAGE}/${name}` } : { contentType: "text/html", body: PAGE },
    );
  });
  await page.goto("http://localhost/");
  await expect(page.locator("svg text")).toHaveText([..."1234341221434321"]);
});
