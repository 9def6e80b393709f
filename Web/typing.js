// The form in which holdings are typed. The engine makes it, and reads it.
/* global element */
/* exported Typing */
"use strict";

class Typing {
  /** @param {App} app */
  constructor(app) {
    this.app = app;
    this.form = /** @type {HTMLFormElement} */ (document.getElementById("holdings"));
    this.door = /** @type {HTMLDetailsElement} */ (this.form.parentElement);
    this.door.ontoggle = () => this.door.open && !this.form.firstChild && this.fill();
  }

  /** @returns {Promise<void>} */
  async fill() {
    const reply = await this.app.ask(["editor"]);
    if (reply.problem) this.app.voice.answer(reply.problem, this.form);
    else this.form.innerHTML = reply.result;
  }

  /**
   * The form would show the last files' holdings.
   * @returns {void}
   */
  reset() {
    [this.door.open, this.form.textContent] = [false, ""];
  }

  /** @returns {void} */
  addRow() {
    const blank = /** @type {HTMLTemplateElement} */ (this.form.querySelector("template"));
    blank.before(blank.content.cloneNode(true));
    blank.previousElementSibling?.querySelector("input")?.focus();
  }

  /** @returns {Promise<void>} */
  async save() {
    const { app } = this;
    const { problem, name, bytes } = await app.ask(["type", ...Array.from(new FormData(this.form).values(), String)]);
    if (problem) return app.voice.answer(problem, this.form.lastElementChild || element("holdings"));
    const shelf = app.shelf.without([name]).adding([{ name, bytes: bytes.buffer, answers: {} }]);
    app.turnTo(shelf.with({ options: { ...shelf.options, holdings: name } }), { isKept: app.isKept });
  }
}
