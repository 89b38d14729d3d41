// Sorts a table by the column whose heading is clicked. A cell's `data-key` is its number.

/**
 * @param {HTMLTableCellElement} a
 * @param {HTMLTableCellElement} b
 * @returns {number}
 */
function compareCells(a, b) {
  if (a.dataset.key !== undefined && b.dataset.key !== undefined) {
    return Number(a.dataset.key) - Number(b.dataset.key);
  }
  return a.textContent.localeCompare(b.textContent, undefined, { numeric: true });
}

/** @param {HTMLTableElement} table */
function makeSortable(table) {
  const headings = [...table.rows[0].cells];
  for (const heading of headings) {
    heading.addEventListener("click", () => {
      const sign = heading.ariaSort === "ascending" ? -1 : 1;
      headings.forEach((other) => other.removeAttribute("aria-sort"));
      heading.ariaSort = sign === 1 ? "ascending" : "descending";
      const column = heading.cellIndex;
      const rows = [...table.tBodies[0].rows];
      rows.sort((a, b) => sign * compareCells(a.cells[column], b.cells[column]));
      table.tBodies[0].append(...rows);
    });
  }
}

for (const table of document.querySelectorAll("table")) {
  if (table.classList.contains("sortable")) {
    makeSortable(table);
  }
}
