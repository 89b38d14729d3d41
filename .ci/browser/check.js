// Uses the pages in headless Chromium. Its argument is the folder that `.ci/pages` filled.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";
import { fitsAPhone, isInView, PHONE, remarksAreWhole, textInView } from "./layout.js";
import { assertPrints, longestBar, print } from "./paper.js";

/** @typedef {import("playwright-core").Page} Page */

const SURNAMES = /Zhang|Álvarez|Okafor|Østergaard|Nguyễn|Baker|Çelik|Müller|Singh|Éluard/;

/**
 * @param {Page} page
 * @param {number} column Counted from 1.
 * @returns {Promise<string[]>} That column of the students who are shown.
 */
function columnOf(page, column) {
  return page.locator(`#roster tbody tr:not([hidden]) td:nth-child(${column})`).allTextContents();
}

/**
 * @param {Page} page
 * @param {number} id
 */
function rowOf(page, id) {
  return page.locator(`#roster tr:has(td:nth-child(2):text-is("${id}"))`);
}

/** @param {Page} page */
async function sortsByScore(page) {
  const scores = async () => (await columnOf(page, 3)).map(Number);
  const heading = page.getByRole("button", { name: /^Score/ });
  await heading.click();
  assert.deepEqual(await scores(), [0, 5, 5, 6, 15, 15]);
  await heading.click();
  assert.deepEqual(await scores(), [15, 15, 6, 5, 5, 0]);

  await page.locator("#roster").getByRole("link", { name: "exampleb" }).click();
  await page.getByRole("heading", { name: "exampleb" }).waitFor();
  assert.match(await page.locator("main").innerText(), /poured on top of it/);
}

/** @param {Page} page */
async function startsInOrderOfName(page) {
  const surnames = new Set((await columnOf(page, 1)).map((name) => name.split(",")[0]));
  assert.match([...surnames].join(" "), /^Álvarez Baker Çelik Éluard .* Østergaard Singh .* Zhang$/);
}

/** @param {Page} page */
async function rowsTellEachCase(page) {
  assert.equal((await columnOf(page, 1)).length, 150);
  assert.match(await rowOf(page, 1003).innerText(), /late: [\d.]+ taken off/);
  assert.match(await rowOf(page, 1020).innerText(), /excused/);
  assert.match(await rowOf(page, 1021).innerText(), /adjusted.*office hours/);
  assert.match(await rowOf(page, 1022).innerText(), /gradebook keeps 12.5/);
  assert.match(await rowOf(page, 1029).innerText(), /sent nothing/);
}

/** @param {Page} page */
async function filters(page) {
  await page.getByLabel("Filter").fill("nguyen chloe");
  assert.deepEqual(await columnOf(page, 1), ["Nguyễn, Chloé"]);
  await page.setViewportSize(PHONE);
  assert.equal(await page.locator("#roster tbody tr:visible").count(), 1);
  await page.getByLabel("Filter").fill("");
  assert.equal((await columnOf(page, 1)).length, 150);
}

/** @param {Page} page */
async function keepsItsViewOnGoingBack(page) {
  await page.getByRole("button", { name: /^Score/ }).dblclick();
  await page.getByLabel("Filter").fill("rotation-count");
  await page.locator("nav").getByRole("link", { name: "Students" }).click();
  const before = await columnOf(page, 2);
  await page.locator("#roster a:visible").first().click();
  await page.waitForURL(/feedback/);
  await page.goBack();
  assert.deepEqual(await columnOf(page, 2), before);
  assert.equal(await page.getByLabel("Filter").inputValue(), "rotation-count");
}

/** @param {Page} page */
async function headingsStay(page) {
  for (const size of [{ width: 1280, height: 720 }, PHONE]) {
    await page.setViewportSize(size);
    await page.locator("#roster tbody tr").nth(100).scrollIntoViewIfNeeded();
    assert.ok(await isInView(page.getByRole("button", { name: /^Score/ })));
  }
}

/** @param {Page} page */
async function mistakesCanBeProjected(page) {
  const assertAnonymous = async () => {
    const text = await textInView(page);
    assert.doesNotMatch(text, SURNAMES);
    assert.doesNotMatch(text, /median|31337/);
  };
  await assertAnonymous();
  await page.locator("nav").getByRole("link", { name: "Mistakes" }).click();
  const commonest = page.locator(".mistake").first();
  assert.ok(await isInView(commonest));
  assert.match(await commonest.innerText(), /rotation-count[^]*with this trace[^]*expected/);
  for (const card of await page.locator(".mistake").all()) {
    await card.evaluate((element) => element.scrollIntoView());
    await assertAnonymous();
  }
}

/** @param {Page} page */
async function leadsToAPrivateFailure(page) {
  await rowOf(page, 1010).getByRole("link", { name: "private check" }).click();
  assert.match(await page.locator(":target").innerText(), /private[^]*enqueue.31337[^]*fn refill/);
}

/** @param {Page} page */
async function everyAnchorExists(page) {
  const broken = await page.evaluate(() =>
    [...document.links]
      .filter((link) => link.hash && !document.getElementById(link.hash.slice(1)))
      .map((link) => link.hash),
  );
  assert.deepEqual(broken, []);
}

/** @param {Page} page */
async function printsItsEvidence(page) {
  const sheets = await print(page);
  for (const drawing of await page.locator(".drawing").all()) {
    assertPrints(sheets, await drawing.locator("th, td, .remark").allTextContents());
  }
  for (const sheet of sheets.filter((sheet) => sheet.text.includes("items held"))) {
    assert.ok(longestBar(sheet) > 30, `the cost has no bars on sheet ${sheet.number}`);
  }
}

/** @param {Page} page */
async function printsTheClass(page) {
  const sheets = await print(page);
  const withHistogram = sheets.find((sheet) => sheet.text.includes("90%+"));
  assert.ok(withHistogram && longestBar(withHistogram, "down") > 15, "the histogram has no bars");
  for (const row of await page.locator("#roster tr").all()) {
    assertPrints(sheets, await row.locator("th, td").allTextContents());
  }
  const headings = await page.locator("#roster th").allTextContents();
  const lastRow = await page.locator("#roster tr").last().locator("td").allTextContents();
  const withLastRow = sheets.filter((sheet) => sheet.text.includes(`${lastRow[0]} ${lastRow[1]}`));
  assertPrints(withLastRow, headings);
  const whoMadeIt = await page.locator(".mistake .names a").first().textContent();
  assertPrints(sheets.slice(0, 1), [whoMadeIt ?? "a name"]);
}

/**
 * @param {RegExp} pattern
 * @returns {(page: Page) => Promise<void>} A check that the page says this, once its code is unfolded.
 */
function says(pattern) {
  return async function saysWhatItShould(page) {
    for (const summary of await page.getByText("The code:").all()) {
      await summary.click();
    }
    assert.match(await page.locator("main").innerText(), pattern);
  };
}

/** @param {Page} page */
async function replaysAttempts(page) {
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

/** @param {Page} page */
async function everyAttemptFits(page) {
  for (let left = await page.locator(".attempt").count(); left > 0; left--) {
    await page.setViewportSize({ width: 1280, height: 720 });
    await remarksAreWhole(page);
    await fitsAPhone(page);
    await page.getByRole("button", { name: "Later" }).click();
  }
}

/** @param {Page} page */
async function printsEveryAttempt(page) {
  assert.equal(await page.locator(".attempt").count(), 35);
  const sheets = await print(page);
  for (const heading of await page.locator(".attempt h3").allTextContents()) {
    assertPrints(sheets, [heading]);
  }
  for (const line of new Set(await page.locator(".attempt .lines span").allTextContents())) {
    assertPrints(sheets, [line]);
  }
  await printsItsEvidence(page);
}

/** @param {Page} page */
async function keepsItsAttemptOnGoingBack(page) {
  await page.getByRole("slider").fill("12");
  await page.goto("about:blank");
  await page.goBack();
  assert.equal(await page.getByRole("slider").inputValue(), "12");
  assert.match(await page.locator(".attempt:visible").innerText(), /^Attempt 12 of 35/);
}

/** @param {Page} page */
async function leadsFromAHintToItsAttempt(page) {
  await page.locator("table:has(th:text-is('Given')) a").click();
  await page.getByRole("heading", { name: "Attempt 35 of 35" }).waitFor();
  assert.equal(await page.getByRole("slider").inputValue(), "35");
}

/** @type {Record<string, ((page: Page) => Promise<void>)[]>} */
const checksByPath = {
  "graded/index.html": [sortsByScore, everyAnchorExists, fitsAPhone],
  "graded/feedback/102.html": [fitsAPhone, printsItsEvidence],
  "large/index.html": [
    startsInOrderOfName,
    rowsTellEachCase,
    filters,
    keepsItsViewOnGoingBack,
    headingsStay,
    mistakesCanBeProjected,
    leadsToAPrivateFailure,
    everyAnchorExists,
    fitsAPhone,
    printsItsEvidence,
    printsTheClass,
  ],
  "large/feedback/1001.html": [fitsAPhone],
  "large/feedback/1003.html": [
    says(/Sent late, which took off[^]*5 of 10, before any late penalty[^]*21 of 21 cases pass, but.*cost/),
    fitsAPhone,
    printsItsEvidence,
  ],
  "large/feedback/1007.html": [says(/0 of 10[^]*21 of 21 cases pass, but.*rule on containers/)],
  "large/feedback/1011.html": [says(/No code is shown, because .* is empty/), fitsAPhone],
  "large/feedback/1012.html": [says(/(\/\/ A long answer.*\n){1100}/)],
  "large/feedback/1013.html": [says(/Only the first 100 KB of 96\d KB/), fitsAPhone],
  "large/feedback/1014.html": [says(/No code is shown, because .* over the size limit/)],
  "large/feedback/1020.html": [says(/Excused[^]*In hospital/)],
  "large/feedback/1022.html": [says(/another grade for you, 12.5/)],
  "large/feedback/1024.html": [says(/0 of 10[^]*21 of 21 cases pass, but.*the trace above/), fitsAPhone],
  "mock/scorecard.html": [replaysAttempts, fitsAPhone],
  "long/scorecard.html": [
    everyAnchorExists,
    everyAttemptFits,
    printsEveryAttempt,
    keepsItsAttemptOnGoingBack,
    leadsFromAHintToItsAttempt,
  ],
};
const checks = Object.entries(checksByPath).flatMap(([path, list]) => list.map((check) => ({ path, check })));

const browser = await chromium.launch({
  executablePath: execFileSync("sh", ["-c", "command -v chromium"], { encoding: "utf8" }).trim(),
  chromiumSandbox: process.getuid?.() !== 0,
});
try {
  for (const { path, check } of checks) {
    const page = await browser.newPage({ offline: true });
    /** @type {string[]} */
    const troubles = [];
    page.on("pageerror", (error) => troubles.push(error.message));
    page.on("requestfailed", (request) => troubles.push(request.url()));
    await page.goto(pathToFileURL(`${process.argv[2]}/${path}`).href);
    await check(page);
    assert.deepEqual(troubles, []);
    await page.close();
    console.log(`ok ${path}: ${check.name}`);
  }
} finally {
  await browser.close();
}
