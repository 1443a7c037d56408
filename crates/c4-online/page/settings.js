// The player's name and the theme.

import { element, find } from "./dom.js";
import { preferences } from "./storage.js";

const dialog = find("#settings", HTMLDialogElement);
const nameField = find("#name", HTMLInputElement);
const prefersLight = matchMedia("(prefers-color-scheme: light)");

function applyTheme() {
  const system = prefersLight.matches ? "light" : "dark";
  document.documentElement.dataset.theme = preferences.theme.get() || system;
}

export function setUpSettings() {
  applyTheme();
  prefersLight.addEventListener("change", applyTheme);
  for (const choice of element("#themes").querySelectorAll("input")) {
    choice.checked = choice.value === preferences.theme.get();
    choice.addEventListener("change", () => {
      preferences.theme.set(choice.value);
      applyTheme();
    });
  }
  for (const button of document.querySelectorAll(".opens-settings")) {
    button.addEventListener("click", () => {
      nameField.value = preferences.name.get();
      dialog.showModal();
    });
  }
  nameField.addEventListener("input", () => preferences.name.set(nameField.value.trim()));
  nameField.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.isComposing) return;
    // The key would go on to press the button that gets the focus back.
    event.preventDefault();
    dialog.close();
  });
}

/**
 * Calls `listener` when the dialog closes, with the name as it is then.
 * @param {(name: string) => void} listener
 */
export function afterSettings(listener) {
  dialog.addEventListener("close", () => listener(preferences.name.get()));
}
