// The search field of an exported list. Every word typed must be in the row's name, id or club, in any order and with
// or without accents.
"use strict";

/** @param {string} text */
function withoutAccents(text) {
  return text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
}

/**
 * @param {HTMLInputElement} field
 * @param {HTMLOutputElement} count
 */
function filterRowsBy(field, count) {
  const rows = [...document.querySelectorAll("tr")].filter((row) => row.dataset.words);
  const texts = rows.map((row) => withoutAccents(row.dataset.words ?? ""));
  field.addEventListener("input", () => {
    const words = withoutAccents(field.value).split(/[\s,]+/);
    rows.forEach((row, place) => (row.hidden = !words.every((word) => texts[place].includes(word))));
    count.value = `${rows.filter((row) => !row.hidden).length} of ${rows.length}`;
  });
}

filterRowsBy(document.getElementsByTagName("input")[0], document.getElementsByTagName("output")[0]);
