// What the app says, and where it puts the focus.
/* global element */
/* exported Voice, holding, phrase, sentences */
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

class Voice {
  constructor() {
    /** The timer that says that work goes on, and the one that holds back an announcement. */
    [this.reminder, this.pause] = [0, 0];
    /** When the window was last known to be behind another. */
    this.away = 0;
    /** @type {HTMLElement | undefined} A control that comes before anything else while it is shown. */
    this.waiting = undefined;
    window.onfocus = () => (this.away = Date.now());
  }

  /**
   * Says now and then that some work goes on.
   * @template Result
   * @param {Promise<Result>} work
   * @returns {Promise<Result>}
   */
  async during(work) {
    const remind = () => {
      this.say((element("progress").textContent = phrase("working")));
      this.reminder = window.setTimeout(remind, REMINDER);
    };
    this.rest();
    this.reminder = window.setTimeout(remind, LONG_WORK);
    const result = await work;
    this.rest();
    return result;
  }

  /** @returns {void} */
  rest() {
    clearTimeout(this.reminder);
    element("progress").textContent = "";
  }

  /**
   * Moves the focus to a part's heading, and says some words after it.
   * @param {string} id
   * @param {string} words
   * @returns {void}
   */
  turnTo(id, words) {
    clearTimeout(this.pause);
    if (this.waiting?.offsetParent) return;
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
   * @param {HTMLElement} control
   * @returns {void}
   */
  stayOn(control) {
    clearTimeout(this.pause);
    (this.waiting = control).focus();
  }

  /**
   * Says an answer, and leaves it beside its control until the next, for a braille display.
   * @param {string} words
   * @param {Element | null} control
   * @returns {void}
   */
  answer(words, control) {
    document.getElementById("answer")?.remove();
    (control?.closest("p, .row, li") || control)?.after(Object.assign(holding("p", words), { id: "answer" }));
    clearTimeout(this.pause);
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
    // The words are elsewhere on the page too, so once heard these would only be in a reader's way.
    setTimeout(() => said.remove(), REMINDER);
  }
}
