// What is remembered in the browser: the sound's controls and the favorites, and never any data.
/* exported Preferences */
"use strict";

class Preferences {
  constructor() {
    this.key = "audiograph";
    /** @type {{version: number, options: Record<string, string>, favorites: string[]}} */
    this.saved = { version: 1, options: {}, favorites: [] };
    /** What cannot be understood is neither used nor replaced. */
    this.isKept = false;
    this.load();
  }

  /** @returns {void} */
  load() {
    try {
      const found = JSON.parse(localStorage.getItem(this.key) || JSON.stringify(this.saved));
      const texts = [...Object.values(found.options), ...found.favorites];
      this.isKept =
        found.version === 1 && Array.isArray(found.favorites) && texts.every((text) => typeof text === "string");
      if (this.isKept) this.saved = found;
    } catch {
      this.isKept = false;
    }
  }

  /**
   * Each name and then its value, as the form would give them.
   * @returns {string[]}
   */
  get words() {
    return [...Object.entries(this.saved.options), ...this.saved.favorites.map((name) => ["favorite", name])].flat();
  }

  /**
   * Takes what a form holds. Favorites that it does not list stay, as do another window's.
   * @param {HTMLElement} form
   * @returns {void}
   */
  save(form) {
    /** @type {(selector: string) => HTMLInputElement[]} */
    const all = (selector) => Array.from(form.querySelectorAll(selector));
    this.load();
    const favorites = new Set(this.saved.favorites);
    for (const box of all("[name=favorite]")) favorites[box.checked ? "add" : "delete"](box.value);
    this.saved.favorites = Array.from(favorites);
    for (const { name, value } of all("[data-kept] [name]:not([name=favorite])")) {
      if (value) this.saved.options[name] = value;
      else delete this.saved.options[name];
    }
    try {
      if (this.isKept) localStorage.setItem(this.key, JSON.stringify(this.saved));
    } catch {
      this.isKept = false;
    }
  }
}
