// Takes files and the form to the engine, and shows what it answers.
/* global Engine, Preferences, element, explorer, present */
"use strict";

/** The milliseconds after which work is long, and between the times that this is said. */
const [LONG_WORK, REMINDER] = [1500, 6000];
/** A screen reader drops what it was about to say when the focus moves, so words follow later. */
const AFTER_FOCUS = 250;

/**
 * @param {string} id
 * @returns {string}
 */
function phrase(id) {
  const { content } = /** @type {HTMLTemplateElement} */ (document.getElementById("words"));
  return content.getElementById(id)?.textContent || "";
}

/**
 * @param {(string | undefined)[]} all Whole sentences, of which some may be missing.
 * @returns {string}
 */
function sentences(...all) {
  return all.filter(Boolean).join(phrase("betweenSentences"));
}

/**
 * @param {string} tag
 * @param {string} text
 * @returns {HTMLElement}
 */
function holding(tag, text) {
  return Object.assign(document.createElement(tag), { textContent: text });
}

/**
 * Adds the rest of a page round its opening, which stays put since someone may be reading it.
 * @param {Element} shown
 * @param {ParentNode} whole
 * @returns {void}
 */
function complete(shown, whole) {
  let next = shown.firstElementChild;
  for (const part of Array.from(whole.children)) {
    if (next?.tagName !== part.tagName || next.id !== part.id) {
      shown.insertBefore(part, next);
      continue;
    }
    if (part.matches("div")) complete(next, part);
    do next = next.nextElementSibling;
    while (next?.matches("section"));
  }
}

/**
 * Adds a file to some others unless it is among them, under a name that none of them has.
 * @param {File[]} files
 * @param {File} file
 * @returns {void}
 */
function join(files, file) {
  let name = file.name;
  for (let copy = 2; ; copy++) {
    const other = files.find((each) => each.name === name);
    if (other?.size === file.size && other.lastModified === file.lastModified) return;
    if (!other) break;
    name = file.name.replace(/\.|$/, ` (${copy})$&`);
  }
  files.push(new File([file], name, { lastModified: file.lastModified }));
}

class App {
  constructor() {
    this.engine = new Engine();
    this.preferences = new Preferences();
    this.form = /** @type {HTMLFormElement} */ (document.getElementById("options"));
    /** The timer that says that work goes on, and the one that holds back an announcement. */
    [this.reminder, this.pause] = [0, 0];
    /** When the window was last known to be behind another. */
    this.away = 0;
    window.onfocus = () => (this.away = Date.now());
    /** @type {Map<string, string>} What was answered about how to read each file. */
    this.answers = new Map();
    // The same file can then be chosen again, once it has changed.
    element("files").onclick = () => (element("files").value = "");
    element("files").onchange = () => this.open(Array.from(element("files").files || []));
    element("sample").onclick = () =>
      this.open([new File([element("example").textContent || ""], "ACME.csv")], phrase("generated"));
    element("paste").onclick = () => this.paste(element("cells").value);
    // With listeners on an element, screen readers would call all that is in it clickable.
    document.addEventListener("click", ({ target }) => {
      const button = /** @type {Element} */ (target).closest("button");
      if (button?.closest("#notes")) this.follow(button);
      if (button?.closest("#saving")) this.save(button.value);
    });
    document.addEventListener("submit", (event) => {
      event.preventDefault();
      // What is kept is no change to the chart, so the reader stays where they are.
      this.apply(!!document.activeElement?.closest("[data-kept]"));
    });
    document.addEventListener("paste", ({ target, clipboardData }) => {
      if (!clipboardData || /** @type {Element} */ (target).closest?.("textarea, #options, #controls")) return;
      if (clipboardData.files.length && !clipboardData.getData("text")) this.open(Array.from(clipboardData.files));
      else this.paste(clipboardData.getData("text"));
    });
    document.addEventListener("dragover", (event) => event.preventDefault());
    document.addEventListener("drop", (event) => {
      if (!event.dataTransfer?.files.length) return;
      event.preventDefault();
      this.open(Array.from(event.dataTransfer.files));
    });
  }

  /**
   * @param {string} cells
   * @returns {void}
   */
  paste(cells) {
    if (cells.trim()) this.open([new File([cells], phrase("pasted"))]);
    else this.say((element("progress").textContent = phrase("noCells")));
  }

  /**
   * @param {File[]} chosen
   * @param {string} remark
   * @returns {void}
   */
  open(chosen, remark = "") {
    if (!chosen.length) return;
    const files = element("add").checked ? [...this.engine.files] : [];
    if (!files.length) this.answers.clear();
    if (chosen[0] !== element("files").files?.[0]) element("files").value = "";
    for (const file of chosen) join(files, file);
    const megabytes = files.reduce((sum, file) => sum + file.size, 0) / 2 ** 20;
    this.engine.stop();
    if (megabytes > Number(element("example").dataset.limit)) return this.refuse(phrase("tooLarge"));
    this.engine.open(files);
    element("adding").hidden = false;
    this.show(this.preferences.words, { remark });
  }

  /**
   * Answers for one file or sets a control, as a button under a note says, or else goes to it.
   * @param {HTMLButtonElement} button
   * @returns {void}
   */
  follow({ name, value }) {
    if (name.includes("/")) {
      this.answers.set(name, value);
      return this.apply(false);
    }
    const control = /** @type {HTMLInputElement} */ (this.form.querySelector(`[name="${name}"]`));
    if (!value) {
      control.closest("details")?.setAttribute("open", "");
      return control.focus();
    }
    Object.assign(control, control.type === "checkbox" ? { checked: true } : { value });
    this.apply(false);
  }

  /**
   * @param {boolean} staysPut
   * @returns {void}
   */
  apply(staysPut) {
    const words = Array.from(new FormData(this.form), ([name, value]) => [name, String(value)]).flat();
    this.show(words, { isForm: true, staysPut });
  }

  /**
   * Shows the description, and then the rest of the page.
   * @param {string[]} form
   * @param {{remark?: string, isForm?: boolean, staysPut?: boolean}} how
   * @returns {Promise<void>}
   */
  async show(form, { remark = "", isForm = false, staysPut = false }) {
    const reply = await this.ask(["describe", ...form, ...Array.from(this.answers).flat()]);
    if (reply.fault) return this.refuse(phrase(reply.fault));
    document.getElementById("slip")?.remove();
    if (reply.problem) {
      (document.activeElement?.closest("#options details") || this.form).append(
        Object.assign(holding("p", reply.problem), { id: "slip" }),
      );
      return this.say(reply.problem);
    }
    if (isForm && reply.result) this.preferences.save(this.form);
    if (isForm && !this.preferences.isKept) remark = phrase("notKept");
    const stand = staysPut && document.getElementById("controls") ? explorer?.stand : undefined;
    this.clear();
    for (const id of /** @type {const} */ (["notes", "result"])) element(id).innerHTML = reply[id];
    if (remark) element("notes").append(holding("p", remark));
    if (reply.title) document.title = reply.title;
    if (staysPut && reply.result) this.say(sentences(phrase("applied"), remark));
    else {
      this.form.innerHTML = reply.options;
      this.turnTo(reply.focus, sentences(reply.words, remark));
    }
    if (reply.title !== null) await this.draw(stand);
  }

  /**
   * Adds the picture and the controls to the description.
   * @param {Stand} [stand] Where the reader was, if only the sound or the favorites changed.
   * @returns {Promise<void>}
   */
  async draw(stand) {
    element("saving").hidden = false;
    const [began, waiting] = [Date.now(), holding("p", phrase("drawing"))];
    element("result").after(Object.assign(waiting, { id: "drawing" }));
    const page = await this.engine.ask(["body"]);
    const problem = page.fault ? phrase(page.fault) : page.problem;
    if (problem) return this.say((waiting.textContent = problem));
    const whole = Object.assign(document.createElement("template"), { innerHTML: page.result });
    waiting.remove();
    complete(element("result"), whole.content);
    present(new TextDecoder().decode(page.bytes));
    if (stand) explorer?.resume(stand);
    if (Date.now() - began > REMINDER) this.say(phrase("ready"));
  }

  /**
   * Downloads or copies the chart, over the range that the page shows.
   * @param {string} what
   * @returns {Promise<void>}
   */
  async save(what) {
    const range = document.querySelector("#controls [name=range]:checked")?.getAttribute("value");
    const asked = this.ask([what, range || ""]);
    const copying = what === "alt" ? this.copy(asked.then(({ words }) => words)) : "";
    const reply = await asked;
    const problem = reply.fault ? phrase(reply.fault) : reply.problem;
    if (reply.name) {
      const link = { href: URL.createObjectURL(new Blob([reply.bytes])), download: reply.name };
      Object.assign(document.createElement("a"), link).click();
      setTimeout(() => URL.revokeObjectURL(link.href), 60000);
    }
    this.say((element("saved").textContent = problem || sentences(await copying, reply.words)));
  }

  /**
   * Safari copies only while a press is being handled, so the clipboard is promised its text.
   * @param {Promise<string>} text
   * @returns {Promise<string>} What to say.
   */
  async copy(text) {
    try {
      const blob = text.then((words) => new Blob([words], { type: "text/plain" }));
      await navigator.clipboard.write([new ClipboardItem({ "text/plain": blob })]);
      return phrase("copied");
    } catch {
      return phrase("notCopied");
    }
  }

  /**
   * Asks the engine, and says now and then that it is still at work.
   * @param {string[]} words
   * @returns {Promise<Reply>}
   */
  async ask(words) {
    const remind = () => {
      this.say((element("progress").textContent = phrase("working")));
      this.reminder = window.setTimeout(remind, REMINDER);
    };
    clearTimeout(this.reminder);
    this.reminder = window.setTimeout(remind, LONG_WORK);
    const reply = await this.engine.ask(words);
    clearTimeout(this.reminder);
    element("progress").textContent = "";
    return reply;
  }

  /**
   * Takes away the last file's chart, which could be mistaken for the next one's.
   * @returns {void}
   */
  clear() {
    explorer?.close();
    clearTimeout(this.reminder);
    for (const id of ["notes", "result", "saved", "progress"]) element(id).textContent = "";
    document.getElementById("drawing")?.remove();
    [element("saving").hidden, document.title] = [true, "audiograph"];
  }

  /**
   * @param {string} words
   * @returns {void}
   */
  refuse(words) {
    this.clear();
    this.form.textContent = "";
    element("notes").append(Object.assign(holding("h2", phrase("problem")), { tabIndex: -1 }), holding("p", words));
    this.turnTo("notes", words);
  }

  /**
   * Moves the focus to a part's heading, and says some words after it.
   * @param {string} id
   * @param {string} words
   * @returns {void}
   */
  turnTo(id, words) {
    clearTimeout(this.pause);
    // A screen reader heeds the page only once the file dialog has closed, and it has seen that.
    if (!document.hasFocus()) this.away = Date.now();
    if (Date.now() - this.away < AFTER_FOCUS * 2) {
      this.pause = window.setTimeout(() => this.turnTo(id, words), AFTER_FOCUS / 2);
      return;
    }
    /** @type {HTMLElement | null} */ (element(id).querySelector("h1, h2"))?.focus();
    this.pause = window.setTimeout(() => this.say(words), AFTER_FOCUS);
  }

  /**
   * Each announcement is a new element, so that the same words are said again.
   * @param {string} words
   * @returns {void}
   */
  say(words) {
    const said = holding("p", words.trim());
    element("spoken").append(said);
    // Once it has been heard, it would only be in a reader's way.
    setTimeout(() => said.remove(), REMINDER);
  }
}

new App();
