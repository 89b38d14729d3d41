// Prints a page on A4, and reads the sheets back with Poppler.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";

/**
 * @typedef {object} Sheet
 * @property {Buffer} pdf The document that it is in.
 * @property {number} number Counted from 1.
 * @property {string} text
 */

/** The colour of a bar, which nothing else has on paper. */
const BAR_COLOUR = Buffer.from([0x0b, 0x62, 0xc4]);
const DOTS_PER_INCH = 50;

/**
 * Prints as a browser does by default, without backgrounds.
 * @param {import("playwright-core").Page} page
 * @returns {Promise<Sheet[]>}
 */
export async function print(page) {
  const pdf = await page.pdf({ format: "A4", printBackground: false });
  const text = execFileSync("pdftotext", ["-raw", "-", "-"], { input: pdf, encoding: "utf8" });
  return text.split("\f").map((text, index) => ({ pdf, number: index + 1, text }));
}

/**
 * Checks that `parts` are printed one after another, whole, on a single sheet.
 * @param {Sheet[]} sheets
 * @param {string[]} parts
 */
export function assertPrints(sheets, parts) {
  /** @param {string} text */
  const lettersOf = (text) => text.normalize("NFKD").replace(/[^\p{Letter}\p{Number}]/gu, "");
  const wanted = lettersOf(parts.join(""));
  const isPrinted = sheets.some((sheet) => lettersOf(sheet.text).includes(wanted));
  assert.ok(isPrinted, `no sheet has the whole of: ${parts.join(" | ")}`);
}

/**
 * @param {Sheet} sheet
 * @param {"across" | "down"} direction
 * @returns {number} The length of the longest bar, in millimetres.
 */
export function longestBar({ pdf, number }, direction = "across") {
  const options = ["-r", DOTS_PER_INCH, "-f", number, "-l", number, "-"].map(String);
  const image = execFileSync("pdftoppm", options, { input: pdf });
  const [width, height] = image.toString("latin1", 0, 20).split(/\s/).slice(1, 3).map(Number);
  const pixels = image.subarray(-3 * width * height);
  const step = direction === "across" ? 1 : width;
  const runs = new Uint32Array(width * height);
  for (let index = step; index < runs.length; index++) {
    if (BAR_COLOUR.equals(pixels.subarray(3 * index, 3 * index + 3))) {
      runs[index] = runs[index - step] + 1;
    }
  }
  const dots = runs.reduce((longest, run) => Math.max(longest, run));
  return (dots / DOTS_PER_INCH) * 25.4;
}
