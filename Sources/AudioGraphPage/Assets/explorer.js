// Works the controls. Every word, stop and tone was worked out when the page was written.
/* global Change, Sound, View, followed, lastUpTo, nearest */
/* exported Explorer */
"use strict";

/** @typedef {{html: string, across: number[], heights: number[], series: number[], places: number[]}} Overview */
/** @typedef {{sound: Instrument, words: Record<string, string>, charts: Chart[], overviews: (Overview | null)[]}} Data */

/** @typedef {{points: string, series: number, range: number, rotor: number, place: number, mark: number[]}} Stand */

/** The seconds before a graph sounds, in which a screen reader says that Play is now Stop. */
const LEAD_IN = 0.6;
/** The milliseconds that a sound device may stand still before the listener is told. */
const PATIENCE = 2000;

/**
 * @param {string} id
 * @returns {HTMLInputElement}
 */
function element(id) {
  return /** @type {HTMLInputElement} */ (document.getElementById(id));
}

/**
 * @param {string} name
 * @returns {HTMLInputElement[]}
 */
function options(name) {
  return Array.from(document.querySelectorAll(`#controls [name=${name}]`));
}

/**
 * @param {string} name
 * @returns {number}
 */
function chosen(name) {
  return Math.max(0, options(name).findIndex((option) => option.checked));
}

/**
 * @param {Element | null} cursor
 * @param {number} across
 * @param {number} height
 * @returns {void}
 */
function draw(cursor, across, height) {
  if (!cursor) return;
  cursor.classList.add("placed");
  for (const shape of Array.from(cursor.children)) {
    for (const name of ["x1", "x2", "cx"]) shape.setAttribute(name, `${100 * across}%`);
    shape.setAttribute("cy", `${100 * (1 - height)}%`);
  }
}

/** The cursor, and the controls that move it. */
class Explorer {
  /**
   * Changes nothing in the page, so that a screen reader is left to read it.
   * @param {Data} data
   */
  constructor(data) {
    this.data = data;
    this.sound = new Sound(data.sound, () => this.timer && this.finish(data.words.noSound));
    this.series = 0;
    this.range = data.overviews.length - 1;
    this.view = new View(data.charts[0], this.range);
    this.place = 0;
    /** @type {Bookmark | undefined} */
    this.mark = undefined;
    /** The timer that follows the sound, or 0 when nothing plays. */
    this.timer = 0;
    /** The timer that waits for a pointer to rest. */
    this.rest = 0;
    this.listeners = new AbortController();
    // With listeners on an element, screen readers would call all that is in it clickable.
    /** @type {<Name extends keyof HTMLElementEventMap>(name: Name, act: (event: HTMLElementEventMap[Name], target: Element) => void) => void} */
    const on = (name, act) =>
      document.addEventListener(name, (event) => act(event, /** @type {Element} */ (event.target)), {
        signal: this.listeners.signal,
      });
    on("click", (event, target) => {
      const link = target.closest(".stocks a");
      if (link) event.preventDefault();
      if (link) this.follow(link.getAttribute("href"));
      if (target.matches("#controls button")) this.press(target.id);
    });
    on("input", (_, target) => {
      if (target.id === "point") this.slide(element("point").valueAsNumber);
    });
    on("change", (_, target) => {
      if (target.matches("#controls [name=range]")) this.changeRange(chosen("range"));
    });
    on("keydown", (event, target) => {
      if (target.matches("input#target") && event.key === "Enter") this.press("go");
      if (target.matches("input#price") && event.key === "Enter") this.press("comparePrice");
      if (target.id === "point") this.push(event.key);
    });
    on("pointerdown", (event, target) => this.point(event, target));
    on("pointermove", (event, target) => this.point(event, target));
    this.follow(location.hash);
  }

  /** @returns {void} */
  close() {
    this.listeners.abort();
    clearInterval(this.timer);
    clearTimeout(this.rest);
    this.sound.close();
  }

  /** @returns {Bookmark} */
  get here() {
    return { chart: this.view.chart, row: this.view.rows[this.place] };
  }

  /** @returns {Stand} Where the reader is, in terms that outlive the page's body. */
  get stand() {
    const { data: { charts }, series, range, place, mark } = this;
    const points = JSON.stringify(charts.map(({ keys }) => keys));
    return { points, series, range, place, rotor: chosen("rotor"), mark: mark ? [charts.indexOf(mark.chart), mark.row] : [] };
  }

  /**
   * Goes silently to where the reader was, if the points are still the same.
   * @param {Stand} stand
   * @returns {void}
   */
  resume({ points, series, range, rotor, place, mark: [chart, row] }) {
    if (points !== this.stand.points) return;
    this.open(series, range);
    for (const option of [options("range")[range], options("rotor")[rotor]]) if (option) option.checked = true;
    this.showOverview();
    this.show(place);
    if (row !== undefined) this.mark = { chart: this.data.charts[chart], row };
  }

  /**
   * Opens the series that a row of the list links to.
   * @param {string | null} address
   * @returns {void}
   */
  follow(address) {
    const links = Array.from(document.querySelectorAll(".stocks a"), (link) => link.getAttribute("href"));
    if (!address || !links.includes(address)) return;
    const words = this.changeSeries(Number(address.split("-").pop()) - 1);
    element(address.slice(1)).focus();
    this.announce(words);
  }

  /**
   * Shows a series over a range, keeping the date and the rotor.
   * @param {number} series
   * @param {number} range
   * @returns {void}
   */
  open(series, range) {
    this.halt();
    const [here, rotor] = [this.here, options("rotor")[chosen("rotor")]?.value];
    const isOpen = Array.from(element("more").querySelectorAll("details"), (details) => details.open);
    [this.series, this.range, this.view] = [series, range, new View(this.data.charts[series], range)];
    for (const [id, html] of Object.entries(this.view.part.html)) element(id).innerHTML = html;
    element("more").querySelectorAll("details").forEach((details, place) => (details.open = isOpen[place]));
    for (const option of options("rotor")) if (option.value === rotor) option.checked = true;
    const row = this.view.rowOf(here);
    const isLacking = row < 0 && typeof here.chart.keys[here.row] === "string";
    this.show(isLacking ? Math.min(this.place, this.view.last) : Math.max(0, lastUpTo(this.view.rows, row)));
  }

  /**
   * @param {number} series
   * @returns {string}
   */
  changeSeries(series) {
    const left = this.here;
    this.open(series, this.range);
    this.note(this.place);
    const [from, to] = [left, this.here].map(({ chart, row }) => `${chart.keys[row]} ${chart.lengths[row]}`);
    return followed(this.view.say("series", this.here.row), from === to ? null : this.view.part.patterns.otherDate);
  }

  /**
   * @param {number} range
   * @returns {void}
   */
  changeRange(range) {
    this.open(this.series, range);
    this.showOverview();
    this.speak(this.view.part.summary);
  }

  /** @returns {void} */
  showOverview() {
    const overview = this.data.overviews[this.range];
    if (overview) element("overview").innerHTML = overview.html;
  }

  /**
   * @param {string} name The button's.
   * @returns {void}
   */
  press(name) {
    if (name === "play") return this.timer ? this.finish() : this.play();
    this.halt();
    const [view, row] = [this.view, this.here.row];
    if (name.endsWith("Series")) {
      const count = this.data.charts.length;
      return this.announce(this.changeSeries((this.series + (name === "nextSeries" ? 1 : count - 1)) % count));
    }
    if (name === "details") return this.announce(view.say("details", row));
    if (name === "mark") {
      this.mark = this.here;
      return this.announce(view.fill(view.part.patterns.marked, row));
    }
    if (name === "compare") {
      const from = this.mark ? view.rowOf(this.mark) : -1;
      return this.announce(from < 0 ? view.part.patterns.noMark : new Change(view, row).fromRow(from));
    }
    if (name === "comparePrice") {
      const { value, valueAsNumber, validity } = element("price");
      return this.announce(value && validity.valid ? new Change(view, row).fromPrice(valueAsNumber) : this.data.words.noPrice);
    }
    if (name === "go" || name === "compareTarget") {
      const field = element("target");
      if (!field.value.trim()) return this.announce(this.data.words.noTarget);
      return name === "go" ? this.arrive(view.find(field)) : this.announce(view.compare(field, row));
    }
    this.arrive(view.part.jumps[name] || view.step(name, chosen("rotor"), this.place));
  }

  /**
   * @param {Stop} stop
   * @returns {void}
   */
  arrive([place, words]) {
    if (place === null) {
      this.sound.play([], [[0, "boundary"]], [0.5, 0.5]);
      return this.announce(words);
    }
    const landing = this.view.landing([place, words], this.place);
    this.slide(place, place);
    this.announce(landing);
  }

  /**
   * Moves to a point and sounds it.
   * @param {number} place
   * @param {number} left
   * @returns {void}
   */
  slide(place, left = this.place) {
    this.halt();
    this.note(place);
    this.show(place, left);
  }

  /**
   * A slider that is pushed past its end does not change, so it would say nothing.
   * @param {string} key
   * @returns {void}
   */
  push(key) {
    const { previous, next } = this.view.part.rotors[0];
    if (this.timer) return;
    if (this.place === 0 && /^(ArrowLeft|ArrowDown|PageDown|Home)$/.test(key)) this.arrive(previous);
    if (this.place === this.view.last && /^(ArrowRight|ArrowUp|PageUp|End)$/.test(key)) this.arrive(next);
  }

  /**
   * Moves to the point nearest a pointer that is down on a picture.
   * @param {PointerEvent} event
   * @param {Element} target
   * @returns {void}
   */
  point(event, target) {
    const plot = target.closest(".frame")?.querySelector(".plot");
    if (!plot || event.buttons !== 1) return;
    const box = plot.getBoundingClientRect();
    const overviews = this.data.overviews;
    const all = target.closest("#overview") && (overviews[this.range] || overviews[overviews.length - 1]);
    const { across, heights } = all || this.view.part;
    if (!across.length) return;
    const by = all ? "both" : this.view.part.pointsBy;
    const found = nearest(across.map((x, place) => Math.hypot(
      by === "height" ? 0 : box.left + x * box.width - event.clientX,
      by === "across" ? 0 : box.bottom - heights[place] * box.height - event.clientY)));
    const [series, place] = all ? [all.series[found], all.places[found]] : [this.series, found];
    if (event.type === "pointermove" && series === this.series && place === this.place) return;
    if (series !== this.series) this.open(series, this.range);
    this.slide(place, place);
    const words = this.view.say(all ? "series" : "jump", this.here.row);
    if (all) draw(plot.querySelector(".cursor"), across[found], heights[found]);
    if (all) element("overview").querySelector(".readout")?.replaceChildren(words);
    // Words for every point on the way would queue up behind the pointer.
    clearTimeout(this.rest);
    this.rest = setTimeout(() => this.announce(words), 200);
  }

  /**
   * @param {number} place
   * @returns {void}
   */
  note(place) {
    const [{ pitches, cues }, side] = [this.view.part, (place + 0.5) / this.view.rows.length];
    this.sound.play(
      this.data.sound.note.map(([seconds, level]) => [seconds, pitches[place], level]),
      place in cues ? [[0, cues[place]]] : [], [side, side]);
  }

  /**
   * @param {number} place
   * @param {number} left
   * @returns {void}
   */
  show(place, left = place) {
    const words = this.view.value(place, left);
    this.place = place;
    this.drawCursor();
    element("point").value = String(place);
    element("point").setAttribute("aria-valuetext", words);
    element("readout").textContent = words;
  }

  /** @returns {void} */
  drawCursor() {
    const { across, heights } = this.view.part;
    draw(element("lead").querySelector(".cursor"), across[this.place], heights[this.place]);
  }

  /**
   * Shows and says what a button did. The slider says its own value.
   * @param {string} words
   * @returns {void}
   */
  announce(words) {
    element("readout").textContent = words;
    this.speak(words);
  }

  /**
   * @param {string} words
   * @returns {void}
   */
  speak(words) {
    // Screen readers drop a message that equals the last, so a repeat gains a space.
    const status = element("status");
    status.textContent = status.textContent === words ? `${words}\u00a0` : words;
  }

  /**
   * Plays from the cursor, or from the start if it is at the end. Nothing is said meanwhile.
   * @returns {void}
   */
  play() {
    const { duration, starts, times, pitches, levels, marks } = this.view.part.graph;
    const first = this.place === this.view.last ? 0 : this.place;
    const from = starts[first];
    /** @type {Corner[]} */
    const curve = times.map((seconds, corner) => [seconds - from, pitches[corner], levels[corner]]);
    const clock = this.sound.play(
      curve.filter(([seconds]) => seconds >= -2e-4).map(([seconds, pitch, level]) => [Math.max(0, seconds), pitch, level]),
      marks.filter(([seconds]) => seconds >= from).map(([seconds, name]) => [seconds - from, name]),
      [from / duration, 1], LEAD_IN);
    const isStill = matchMedia("(prefers-reduced-motion: reduce)").matches;
    let [reached, reachedAt] = [clock(), performance.now()];
    this.timer = setInterval(() => {
      const seconds = clock();
      if (seconds !== reached) [reached, reachedAt] = [seconds, performance.now()];
      // A missing device cannot be told from a slow one, so this is said once and the graph waits.
      if (performance.now() - reachedAt > PATIENCE) {
        reachedAt = Infinity;
        this.announce(this.data.words.noSoundYet);
      }
      if (seconds < 0) return;
      this.place = Math.max(first, lastUpTo(starts, from + seconds));
      if (!isStill) this.drawCursor();
      if (from + seconds >= duration + 0.02) this.finish();
    }, 25);
    element("play").textContent = this.data.words.stop;
    this.sound.lacksDevice().then((isLacking) => isLacking && this.announce(this.data.words.noDevice));
  }

  /**
   * @param {string} [words]
   * @returns {void}
   */
  finish(words) {
    this.halt();
    this.announce(words || this.view.say("jump", this.here.row));
  }

  /** @returns {void} */
  halt() {
    if (!this.timer) return;
    clearInterval(this.timer);
    this.timer = 0;
    this.sound.stop();
    element("play").textContent = this.data.words.play;
    this.show(this.place);
  }
}
