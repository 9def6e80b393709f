// Opens the lesson in the sounds, and works its buttons.
/* global Sound, element */
/* exported teach */
"use strict";

/** @typedef {{html: string, passages: Passage[]}} Teaching */

/**
 * @param {() => Promise<{sound: Instrument, lesson: Teaching | null} | undefined>} fetch
 * @returns {void}
 */
function teach(fetch) {
  /** @type {{sound: Sound, passages: Passage[]} | undefined} */
  let open;
  const toggle = async () => {
    const data = element("lesson").firstChild ? undefined : await fetch();
    open?.sound.close();
    open = data?.lesson ? { sound: new Sound({ ...data.sound, hasCues: true }, () => {}), passages: data.lesson.passages } : undefined;
    element("lesson").innerHTML = data?.lesson?.html || "";
    element("learn").setAttribute("aria-expanded", String(!!open));
  };
  document.addEventListener("click", ({ target }) => {
    const button = /** @type {HTMLButtonElement} */ (target);
    if (button.id === "learn") toggle();
    if (!open || !button.matches("#lesson button")) return;
    const status = /** @type {Element} */ (button.parentElement?.nextElementSibling);
    if (button.dataset.verdict) status.textContent = button.dataset.verdict;
    else open.sound.perform([open.passages[Number(button.value)]], 0.1);
  });
}
