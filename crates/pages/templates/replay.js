// Shows one attempt at a time. Without a script, the page shows them all.

const attempts = [...document.querySelectorAll(".attempt")];
const position = /** @type {HTMLInputElement} */ (document.getElementById("position"));

/** @param {number} step How far to move, through the attempts. */
function showAttempt(step) {
  // The slider keeps its value within its range.
  position.valueAsNumber += step;
  attempts.forEach((attempt, index) => {
    attempt.toggleAttribute("hidden", index + 1 !== position.valueAsNumber);
  });
}

position.addEventListener("input", () => showAttempt(0));
document.getElementById("earlier")?.addEventListener("click", () => showAttempt(-1));
document.getElementById("later")?.addEventListener("click", () => showAttempt(1));
document.getElementById("controls")?.removeAttribute("hidden");
showAttempt(0);
