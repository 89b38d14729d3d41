// Uses the pages in headless Chromium. Its argument is the folder that `.ci/pages` filled.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

/** @typedef {import("playwright-core").Page} Page */

/** @param {Page} page */
async function classPage(page) {
  const scores = async () => {
    const cells = await page.locator(".sortable tbody td:nth-child(3)").allTextContents();
    return cells.map(Number);
  };
  const heading = page.getByRole("button", { name: /^Score/ });
  await heading.click();
  assert.deepEqual(await scores(), [0, 5, 5, 6, 15, 15]);
  await heading.click();
  assert.deepEqual(await scores(), [15, 15, 6, 5, 5, 0]);

  await page.locator(".sortable").getByRole("link", { name: "exampleb" }).click();
  await page.getByRole("heading", { name: "exampleb" }).waitFor();
  assert.match(await page.locator("main").innerText(), /poured on top of it/);
}

/** @param {Page} page */
async function scorecard(page) {
  const shown = () => page.locator(".attempt:visible").innerText();
  /** @param {string} name */
  const press = (name) => page.getByRole("button", { name }).click();
  assert.match(await shown(), /Attempt 1 of 3[^]*eager-transfer[^]*inbox\s+outbox/);
  await press("Later");
  assert.match(await shown(), /Attempt 2 of 3[^]*pour-back[^]*\n\+ /);
  await press("Later");
  await press("Later");
  assert.match(await shown(), /Attempt 3 of 3[^]*pass/);
  await press("Earlier");
  assert.match(await shown(), /Attempt 2 of 3/);
}

/** @type {[string, (page: Page) => Promise<void>][]} */
const checks = [
  ["graded/index.html", classPage],
  ["mock/scorecard.html", scorecard],
];

const browser = await chromium.launch({
  executablePath: execFileSync("sh", ["-c", "command -v chromium"], { encoding: "utf8" }).trim(),
  chromiumSandbox: process.getuid?.() !== 0,
});
try {
  for (const [path, check] of checks) {
    const page = await browser.newPage({ offline: true });
    /** @type {string[]} */
    const troubles = [];
    page.on("pageerror", (error) => troubles.push(error.message));
    page.on("requestfailed", (request) => troubles.push(request.url()));
    await page.goto(pathToFileURL(`${process.argv[2]}/${path}`).href);
    await check(page);
    assert.deepEqual(troubles, []);
    console.log(`ok ${path}`);
  }
} finally {
  await browser.close();
}
