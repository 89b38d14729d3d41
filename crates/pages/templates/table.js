// Sorts and filters the table of students. Without a script, it shows everyone, by name.

/**
 * @typedef {object} View
 * @property {number} column The column to sort by.
 * @property {boolean} descending
 * @property {string} filter Words that a row must have.
 */

const roster = /** @type {HTMLTableElement} */ (document.getElementById("roster"));
const filterBox = /** @type {HTMLInputElement} */ (document.getElementById("filter"));
const shownCount = /** @type {HTMLOutputElement} */ (document.getElementById("shown"));
const headings = [...roster.rows[0].cells];
const collator = new Intl.Collator(undefined, { numeric: true });
const students = [...roster.tBodies[0].rows].map((row) => ({
  row,
  text: plain([...row.cells].map((cell) => cell.textContent).join(" ")),
}));

/** @type {View} */
const view = history.state ?? { column: 0, descending: false, filter: "" };

/**
 * @param {string} text
 * @returns {string} The text in lower case, without its accents.
 */
function plain(text) {
  return text.normalize("NFKD").replace(/\p{Mark}/gu, "").toLowerCase();
}

/**
 * @param {HTMLTableCellElement} first
 * @param {HTMLTableCellElement} second
 * @returns {number}
 */
function compareCells(first, second) {
  if (first.dataset.key !== undefined && second.dataset.key !== undefined) {
    return Number(first.dataset.key) - Number(second.dataset.key);
  }
  return collator.compare(first.textContent, second.textContent);
}

function sortRows() {
  const { column, descending } = view;
  const sign = descending ? -1 : 1;
  const rows = students.map((student) => student.row);
  rows.sort(
    (first, second) =>
      sign * compareCells(first.cells[column], second.cells[column]) ||
      compareCells(first.cells[0], second.cells[0]),
  );
  roster.tBodies[0].replaceChildren(...rows);
  headings.forEach((heading) => heading.removeAttribute("aria-sort"));
  headings[column].setAttribute("aria-sort", descending ? "descending" : "ascending");
}

function filterRows() {
  const words = plain(view.filter).split(/\s+/);
  for (const { row, text } of students) {
    row.hidden = !words.every((word) => text.includes(word));
  }
  const shown = students.filter((student) => !student.row.hidden).length;
  shownCount.value = view.filter ? `${shown} of ${students.length} match “${view.filter}”` : "";
}

/** Keeps the view in the browser's history, where going back will find it. */
function rememberView() {
  history.replaceState(view, "");
}

for (const heading of headings) {
  heading.addEventListener("click", () => {
    view.descending = view.column === heading.cellIndex && !view.descending;
    view.column = heading.cellIndex;
    sortRows();
    rememberView();
  });
}
filterBox.addEventListener("input", () => {
  view.filter = filterBox.value;
  filterRows();
  rememberView();
});
// A link within the page starts a new entry in the history.
window.addEventListener("hashchange", rememberView);

// A regrade may have taken a column away since the view was remembered.
view.column = Math.min(view.column, headings.length - 1);
filterBox.value = view.filter;
sortRows();
filterRows();
document.getElementById("filtering")?.removeAttribute("hidden");
