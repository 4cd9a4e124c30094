// Keys, dropped files and the remembered name. Every page also works without this script.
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

/** The cookie has the token by now, so it need not stay in the address bar or the history. */
function forgetToken() {
  const address = new URL(location.href);
  if (address.searchParams.has("token")) {
    address.searchParams.delete("token");
    history.replaceState(null, "", address);
  }
}

function rememberName() {
  for (const field of all("[name=who]", HTMLInputElement)) {
    field.value = sessionStorage.getItem("who") || field.value;
    field.addEventListener("change", () => sessionStorage.setItem("who", field.value));
  }
}

/**
 * Marks the choice that Enter in the reason's field will send.
 * @param {HTMLButtonElement} button
 */
function choose(button) {
  for (const each of all("[data-choice]", HTMLButtonElement)) {
    each.classList.toggle("chosen", each === button);
  }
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
  const choice = all("[data-choice]", HTMLButtonElement).find((each) => each.dataset.choice === key);
  const control = all("[data-key]", HTMLElement).find((each) => each.dataset.key === key);
  if (choice) {
    choose(choice);
    choice.form?.why.focus();
  } else if (control) {
    control.click();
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
    const chosen = all(".chosen", HTMLButtonElement).find((each) => each.form === target.form);
    if (event.key === "Enter" && chosen) {
      event.preventDefault();
      chosen.click();
    } else if (event.key === "Escape") {
      target.blur();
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

forgetToken();
rememberName();
document.addEventListener("keydown", onKey);
all("[data-choice]", HTMLButtonElement).forEach((button) => button.addEventListener("click", () => choose(button)));
all("#files", HTMLInputElement).forEach(takeDroppedFiles);
all("[data-busy]", HTMLFormElement).forEach(showWhenBusy);
for (const tickAll of all("#tick-all", HTMLInputElement)) {
  tickAll.addEventListener("change", () => {
    all("[name=item]", HTMLInputElement).forEach((box) => (box.checked = tickAll.checked));
  });
}
