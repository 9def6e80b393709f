// Gives the whole screen to the chart, for a finger to explore.
/* global draw, element */
/* exported Fingers */
"use strict";

/** The pixels within which a finger is on an end or an extreme, though another point be nearer. */
const PULL = 6;
/** Milliseconds of vibration and of rest, in turn. */
const PULSES = { max: [30, 50, 30], min: [30], first: [100], last: [100] };

class Fingers {
  /** @param {Explorer} explorer */
  constructor(explorer) {
    this.explorer = explorer;
    /** @type {any} */
    this.dialog = element("touching");
    /** @type {View | undefined} */
    this.drawn = undefined;
  }

  /** @returns {boolean} */
  get isOpen() {
    return this.dialog.open;
  }

  /** @returns {void} */
  open() {
    element("touched").textContent = "";
    // Escape, or a phone's way back, may close either the dialog or the full screen.
    this.dialog.onclose = () => this.isOpen || this.close();
    this.dialog.showModal();
    this.show();
    element("surface").focus();
    // An iPhone has no full screen for a page, and there the dialog fills the window.
    const screen = element("screen");
    // Word of the last way out comes a frame late, and must not close what has opened since.
    screen.onfullscreenchange = null;
    screen.requestFullscreen?.().then(
      () => (screen.onfullscreenchange = () => document.fullscreenElement === screen || this.close()),
      () => {},
    );
  }

  /** @returns {Promise<void>} */
  async close() {
    if (document.fullscreenElement === element("screen")) await this.dialog.ownerDocument.exitFullscreen();
    this.dialog.close();
    element("touch").focus();
  }

  /**
   * Draws the picture's ink, from edge to edge, and the cursor.
   * @returns {void}
   */
  show() {
    if (!this.isOpen) return;
    const { view, place } = this.explorer;
    if (this.drawn !== view) {
      const plot = /** @type {Element | undefined} */ (element("lead").querySelector(".plot")?.cloneNode(true));
      for (const words of plot?.querySelectorAll(":scope > g:not(.cursor)") || []) words.remove();
      element("surface").replaceChildren(plot || "");
    }
    this.drawn = view;
    draw(element("surface").querySelector(".cursor"), view.part.across[place], view.part.heights[place]);
  }

  /** @returns {[place: number, pulse: number[]][]} */
  get landmarks() {
    const { jumps } = this.explorer.view.part;
    return Object.entries(PULSES).flatMap(([name, pulse]) => (jumps[name][0] === null ? [] : [[Number(jumps[name][0]), pulse]]));
  }

  /**
   * A long series has several points to a pixel, and a spike must not fall between two touches.
   * @param {number[]} distances From the finger to each place.
   * @param {number} found The nearest.
   * @returns {number}
   */
  pulled(distances, found) {
    return this.landmarks.find(([place]) => distances[place] < PULL)?.[0] ?? found;
  }

  /**
   * Vibrates if a finger has come to an end or an extreme, or has gone past one.
   * @param {number} left
   * @param {number} place
   * @returns {void}
   */
  pulse(left, place) {
    const passes = this.explorer.view.part.pointsBy !== "both";
    const met = this.landmarks.find(([mark]) => mark === place) || this.landmarks.find(([mark]) => passes && (left - mark) * (place - mark) < 0);
    if (met) navigator.vibrate?.(met[1]);
  }
}
