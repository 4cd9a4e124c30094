// Keys, the board, dropped files and the remembered name. Every page also works without this script.
"use strict";

/**
 * @template {Element} T
 * @param {string} selector
 * @param {new () => T} type
 * @returns {T[]}
 */
function all(selector, type) {
  return /** @type {T[]} */ ([...document.querySelectorAll(selector)].filter((each) => each instanceof type));
}

/** The first page has the token in its address. The cookie has it by now, so it need not stay in the history. */
function forgetToken() {
  const address = new URL(location.href);
  const home = all("a.brand", HTMLAnchorElement)[0];
  if (address.searchParams.has("token") && home) {
    address.searchParams.delete("token");
    address.pathname = address.pathname.startsWith(home.pathname) ? address.pathname : home.pathname + address.pathname.slice(1);
    history.replaceState(null, "", address);
  }
}

/** Every tab and every form signs with the name that was typed last. */
function rememberName() {
  const fields = all("[name=who]", HTMLInputElement);
  const fill = () => fields.forEach((field) => (field.value = localStorage.getItem("who") || field.value));
  fill();
  addEventListener("storage", fill);
  for (const field of fields) {
    field.addEventListener("change", () => {
      localStorage.setItem("who", field.value);
      fill();
    });
  }
}

/**
 * The button that sends a form says which answer it will record.
 * @param {HTMLInputElement} choice
 */
function showChoice(choice) {
  const chosen = all("[data-label]:checked", HTMLInputElement).filter((each) => each.form === choice.form);
  for (const button of all("[data-record]", HTMLButtonElement).filter((each) => each.form === choice.form)) {
    button.textContent = "Record: " + chosen.map((each) => each.dataset.label).join(". ");
  }
}

/**
 * Lets the moves of a game be stepped through. Each move's button has the position after it, a letter a square.
 * @param {HTMLElement} replay
 */
function offerStepping(replay) {
  const figures = new Map([["p", "♟\uFE0E"], ["n", "♞"], ["b", "♝"], ["r", "♜"], ["q", "♛"], ["k", "♚"]]);
  const moves = [...replay.querySelectorAll("button")].filter((each) => each.dataset.position);
  let played = moves.length;
  /** @param {number} wanted */
  const show = (wanted) => {
    played = Math.max(0, Math.min(moves.length, wanted));
    const last = moves[played - 1];
    const letters = last?.dataset.position ?? replay.dataset.start ?? "";
    replay.querySelectorAll("text").forEach((piece, square) => {
      const letter = letters[square];
      piece.textContent = figures.get(letter.toLowerCase()) ?? "";
      piece.setAttribute("class", letter === letter.toLowerCase() ? "black" : "white");
      piece.previousElementSibling?.classList.toggle("moved", [last?.dataset.from, last?.dataset.to].includes(String(square)));
    });
    moves.forEach((move) => move.toggleAttribute("aria-current", move === last));
    replay.querySelector(".moves")?.scrollTo(0, (last?.offsetTop ?? 0) - 60);
  };
  replay.addEventListener("click", (event) => {
    if (event.target instanceof HTMLButtonElement) {
      const steps = new Map([["first", 0], ["back", played - 1], ["on", played + 1], ["last", moves.length]]);
      show(steps.get(event.target.dataset.step ?? "") ?? moves.indexOf(event.target) + 1);
    }
  });
  show(played);
}

/** @param {number} step */
function moveInList(step) {
  const items = all("a.item", HTMLAnchorElement);
  const place = items.findIndex((item) => item.closest("li")?.contains(document.activeElement));
  items[Math.max(0, Math.min(items.length - 1, place + step))]?.focus();
}

/**
 * @param {string} key
 * @returns {boolean} Whether the key has a meaning here.
 */
function actOnKey(key) {
  const choice = all("[data-choice]", HTMLInputElement).find((each) => each.dataset.choice === key);
  const control = all("[data-key]", HTMLElement).find((each) => each.dataset.key === key);
  const replay = document.activeElement?.closest(".replay") ?? document.querySelector(".replay");
  if (choice) {
    all("details", HTMLDetailsElement).filter((each) => each.contains(choice)).forEach((each) => (each.open = true));
    choice.click();
    choice.focus();
  } else if (control) {
    control.click();
  } else if (replay && (key === "ArrowLeft" || key === "ArrowRight")) {
    replay.querySelector(`[data-step=${key === "ArrowLeft" ? "back" : "on"}]`)?.dispatchEvent(new Event("click", { bubbles: true }));
  } else if (key === "j" || key === "k") {
    moveInList(key === "j" ? 1 : -1);
  } else if (key === "x") {
    all("li:focus-within [type=checkbox]", HTMLInputElement)[0]?.click();
  } else if (key === "/") {
    document.getElementById("search")?.focus();
  } else {
    return false;
  }
  return true;
}

/** @param {KeyboardEvent} event */
function onKey(event) {
  const target = event.target;
  if (event.ctrlKey || event.metaKey || event.altKey || event.isComposing || target instanceof HTMLSelectElement) {
    return;
  }
  if (target instanceof HTMLInputElement && target.type !== "checkbox") {
    // While a choice has the focus, a digit picks another choice and a letter begins the reason.
    if (event.key === "Escape") {
      target.blur();
    } else if (target.type === "radio" && /^[0-9]$/.test(event.key)) {
      actOnKey(event.key);
    } else if (target.type === "radio" && /^\S$/u.test(event.key)) {
      target.form?.why?.focus();
    }
  } else if (!(event.repeat && event.key === "u") && actOnKey(event.key)) {
    event.preventDefault();
  }
}

/** @param {HTMLInputElement} field */
function takeDroppedFiles(field) {
  // The server refuses the same, but a browser that is still sending does not show its answer.
  const checkLimits = () => {
    const files = [...(field.files ?? [])];
    const bytes = files.reduce((sum, file) => sum + file.size, 0);
    const tooMuch = files.length > Number(field.dataset.mostFiles) || bytes > Number(field.dataset.mostBytes);
    field.setCustomValidity(tooMuch ? "These files are more than one upload may have." : "");
  };
  field.addEventListener("change", checkLimits);
  document.addEventListener("dragover", (event) => {
    event.preventDefault();
    document.body.classList.add("dragging");
  });
  document.addEventListener("dragleave", () => document.body.classList.remove("dragging"));
  document.addEventListener("drop", (event) => {
    event.preventDefault();
    document.body.classList.remove("dragging");
    if (event.dataTransfer?.files.length) {
      field.files = event.dataTransfer.files;
      checkLimits();
      field.form?.requestSubmit();
    }
  });
}

/** @param {HTMLFormElement} form */
function showWhenBusy(form) {
  const label = document.createElement("label");
  label.append(form.dataset.busy ?? "", document.createElement("progress"));
  form.addEventListener("submit", () => form.after(label));
  addEventListener("pagehide", () => label.remove());
}

/** Some pages of a large database take seconds, so the page that is being left says that the next one is coming. */
function showWhenLoading() {
  const start = () => document.body.classList.add("loading");
  addEventListener("submit", start);
  addEventListener("click", (event) => {
    const link = event.target instanceof Element ? event.target.closest("a") : null;
    const opensElsewhere = event.ctrlKey || event.metaKey || event.shiftKey || event.altKey;
    if (link?.href && !link.hash && !link.pathname.endsWith("/export") && !opensElsewhere) {
      start();
    }
  });
}

forgetToken();
rememberName();
showWhenLoading();
document.addEventListener("keydown", onKey);
// A page that the Back button brings from memory would offer to undo a decision that is no longer the latest.
addEventListener("pageshow", (event) => event.persisted && location.reload());
all("[data-label]", HTMLInputElement).forEach((choice) => choice.addEventListener("change", () => showChoice(choice)));
all(".replay", HTMLElement).forEach(offerStepping);
all("#files", HTMLInputElement).forEach(takeDroppedFiles);
all("[data-busy]", HTMLFormElement).forEach(showWhenBusy);
for (const tickAll of all("#tick-all", HTMLInputElement)) {
  tickAll.addEventListener("change", () => {
    all("[name=item]", HTMLInputElement).forEach((box) => (box.checked = tickAll.checked));
  });
}
