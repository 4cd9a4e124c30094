// Every word typed must be in the row's name, id or club, in any order and with or without accents.
const plain = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
const rows = [...document.querySelectorAll("tbody tr")].map((row) => [row, plain(row.dataset.words)]);
document.querySelector("input").addEventListener("input", (event) => {
  const words = plain(event.target.value).split(/[\s,]+/);
  for (const [row, text] of rows) row.hidden = !words.every((word) => text.includes(word));
  document.querySelector("output").value = `${rows.filter(([row]) => !row.hidden).length} of ${rows.length}`;
});
