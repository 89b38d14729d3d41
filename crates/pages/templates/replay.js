// Shows one attempt at a time, and keeps which in the address. Without a script, or on paper, the
// page shows them all.

const attempts = [...document.querySelectorAll(".attempt")];
const position = /** @type {HTMLInputElement | null} */ (document.getElementById("position"));

/** @param {number} index Counted from 0. One that is out of range stands for the nearest. */
function showAttempt(index) {
  if (position) {
    position.valueAsNumber = index + 1;
    attempts.forEach((attempt, own) => {
      attempt.classList.toggle("not-chosen", own + 1 !== position.valueAsNumber);
    });
  }
}

/** @param {number} step How far to move from where the slider is. */
function move(step) {
  showAttempt((position?.valueAsNumber ?? 1) - 1 + step);
  history.replaceState(null, "", `#${document.querySelector(".attempt:not(.not-chosen)")?.id}`);
}

function followAddress() {
  const index = attempts.findIndex((attempt) => `#${attempt.id}` === location.hash);
  showAttempt(index);
  return attempts[index];
}

position?.addEventListener("input", () => move(0));
document.getElementById("earlier")?.addEventListener("click", () => move(-1));
document.getElementById("later")?.addEventListener("click", () => move(1));
addEventListener("pageshow", followAddress);
addEventListener("hashchange", () => followAddress()?.scrollIntoView());
document.getElementById("controls")?.removeAttribute("hidden");
followAddress();

/** @type {HTMLDetailsElement[]} */
let openedToPrint = [];
addEventListener("beforeprint", () => {
  openedToPrint = [...document.querySelectorAll("details")].filter((details) => !details.open);
  openedToPrint.forEach((details) => (details.open = true));
});
addEventListener("afterprint", () => openedToPrint.forEach((details) => (details.open = false)));
