// What can be seen of a page on a screen.

import assert from "node:assert/strict";

/** @typedef {import("playwright-core").Page} Page */

export const PHONE = { width: 390, height: 844 };

/**
 * Checks that nothing scrolls sideways, with everything unfolded, and that each remark is whole.
 * @param {Page} page
 */
export async function fitsAPhone(page) {
  await page.setViewportSize(PHONE);
  const tooWide = await page.evaluate(() => {
    document.querySelectorAll("details").forEach((details) => (details.open = true));
    return [...document.querySelectorAll("html, pre, .scroll, .remark")]
      .filter((element) => element.scrollWidth > element.clientWidth)
      .map((element) => element.outerHTML.slice(0, 200));
  });
  assert.deepEqual(tooWide, []);
  await remarksAreWhole(page);
}

/** @param {Page} page */
export async function remarksAreWhole(page) {
  for (const remark of await page.locator(".remark:visible").all()) {
    await remark.evaluate((element) => element.scrollIntoView({ block: "center" }));
    assert.ok(await isInView(remark), `cannot see "${await remark.textContent()}"`);
  }
}

/**
 * @param {import("playwright-core").Locator} locator
 * @returns {Promise<boolean>} Whether all of it is on the screen.
 */
export function isInView(locator) {
  return locator.evaluate((element) => {
    const { top, bottom, left, right, width } = element.getBoundingClientRect();
    return width > 0 && top >= 0 && left >= 0 && bottom <= innerHeight && right <= innerWidth;
  });
}

/**
 * @param {Page} page
 * @returns {Promise<string>} The text of everything that is at least partly on the screen.
 */
export function textInView(page) {
  return page.evaluate(() => {
    /** @param {Element} element */
    const isOnScreen = (element) => {
      const { top, bottom } = element.getBoundingClientRect();
      return element.checkVisibility() && bottom > 0 && top < innerHeight;
    };
    /** @param {Element} element */
    const ownText = (element) =>
      [...element.childNodes].filter((node) => node instanceof Text).map((text) => text.data);
    return [...document.querySelectorAll("main *")].filter(isOnScreen).flatMap(ownText).join(" ");
  });
}
