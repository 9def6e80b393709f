// Presents the words, stops and tones that were worked out when the page was written.
"use strict";

/** @typedef {[seconds: number, hertz: number, gain: number]} Corner */
/** @typedef {[place: number, text: string]} Stop */
/** @typedef {{name: string, stops: Stop[] | null, noEarlier: string, noLater: string}} Rotor */
/**
 * @typedef {{
 *   starts: number[], across: number[], positions: (number | string)[], texts: string[],
 *   heights: number[],
 *   hertz: number[], gains: number[], cues: Record<string, string>, jumps: Record<string, Stop>,
 *   rotors: Rotor[], caption: string, duration: number, curve: Corner[], marks: [number, string][]
 * }} Chart
 */
/**
 * @typedef {{
 *   harmonics: number[], volume: number, sweeps: boolean, cues: Record<string, number[]>,
 *   cueRate: number, note: [number, number][], words: {play: string, stop: string}, charts: Chart[]
 * }} Data
 */

/** Plays one sound at a time. Nothing starts until the listener asks for it. */
class Sound {
  /** @param {Data} data */
  constructor(data) {
    this.data = data;
    /** @type {AudioContext | undefined} */
    this.context = undefined;
    /** @type {{output: GainNode, sources: AudioScheduledSourceNode[]} | undefined} */
    this.current = undefined;
  }

  /**
   * Returns a clock that gives the seconds heard.
   * @param {Corner[]} curve
   * @param {[number, string][]} marks
   * @param {[number, number]} sweep From 0 on the left to 1 on the right.
   * @returns {() => number}
   */
  play(curve, marks, sweep) {
    this.stop();
    const context = (this.context = this.context || new AudioContext());
    context.resume();
    const start = context.currentTime + 0.02;
    const end = start + (curve.length ? curve[curve.length - 1][0] : 0);
    const output = new GainNode(context, { gain: this.data.volume });
    const panner = new StereoPannerNode(context);
    if (this.data.sweeps) {
      panner.pan.setValueAtTime(1.56 * sweep[0] - 0.78, start);
      panner.pan.linearRampToValueAtTime(1.56 * sweep[1] - 0.78, end);
    }
    output.connect(panner).connect(context.destination);
    /** @type {AudioScheduledSourceNode[]} */
    const sources = curve.length ? [this.tone(context, curve, start, output)] : [];
    for (const [seconds, name] of marks.filter((mark) => mark[1] in this.data.cues)) {
      const samples = Float32Array.from(this.data.cues[name], (sample) => sample / 1000);
      const buffer = new AudioBuffer({ length: samples.length, sampleRate: this.data.cueRate });
      buffer.copyToChannel(samples, 0);
      const source = new AudioBufferSourceNode(context, { buffer });
      source.connect(output);
      source.start(start + seconds);
      sources.push(source);
    }
    this.current = { output, sources };
    return () => context.currentTime - start - (context.outputLatency || 0);
  }

  /**
   * @param {AudioContext} context
   * @param {Corner[]} curve
   * @param {number} start
   * @param {AudioNode} output
   * @returns {OscillatorNode}
   */
  tone(context, curve, start, output) {
    const periodicWave = new PeriodicWave(context, { imag: [0, ...this.data.harmonics] });
    const oscillator = new OscillatorNode(context, { periodicWave });
    const level = new GainNode(context, { gain: 0 });
    oscillator.frequency.setValueAtTime(curve[0][1], start);
    level.gain.setValueAtTime(0, start);
    for (const [seconds, hertz, gain] of curve) {
      oscillator.frequency.exponentialRampToValueAtTime(hertz, start + seconds);
      // A glide has no fade of its own, and would click without one.
      level.gain.linearRampToValueAtTime(gain, start + Math.max(seconds, gain > 0 ? 0.004 : 0));
    }
    const end = start + curve[curve.length - 1][0] + 0.006;
    level.gain.linearRampToValueAtTime(0, end);
    oscillator.connect(level).connect(output);
    oscillator.start(start);
    oscillator.stop(end);
    return oscillator;
  }

  /** @returns {void} */
  stop() {
    if (!this.context || !this.current) return;
    const now = this.context.currentTime;
    this.current.output.gain.setTargetAtTime(0, now, 0.003);
    for (const source of this.current.sources) source.stop(now + 0.02);
    this.current = undefined;
  }
}

/**
 * @param {string} id
 * @returns {HTMLElement}
 */
function element(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/**
 * Returns the place of the last number that is not above a limit, or else 0.
 * @param {number[]} numbers
 * @param {number} limit
 * @returns {number}
 */
function lastUpTo(numbers, limit) {
  const after = numbers.findIndex((number) => number > limit);
  return after < 0 ? numbers.length - 1 : Math.max(0, after - 1);
}

/**
 * Returns the place of a label, or of the last time that is not after another.
 * @param {number | string} position
 * @param {(number | string)[]} positions
 * @returns {number}
 */
function placeOf(position, positions) {
  if (typeof position === "number") return lastUpTo(positions.map(Number), position);
  return Math.max(0, positions.indexOf(position));
}

/** The cursor, and the controls that move it. */
class Explorer {
  /** @param {Data} data */
  constructor(data) {
    this.data = data;
    this.sound = new Sound(data);
    this.chart = data.charts[0];
    this.place = 0;
    /** The timer that follows the sound, or 0 when nothing plays. */
    this.timer = 0;
    this.slider = /** @type {HTMLInputElement} */ (element("point"));
    this.rotor = /** @type {HTMLSelectElement} */ (element("rotor"));
    this.dot = Object.assign(document.createElement("span"), { className: "dot" });
    this.line = Object.assign(document.createElement("span"), { className: "cursor" });
    this.line.append(this.dot);
    this.jumps = ["first", "last", "max", "min", "best", "worst"];

    this.slider.addEventListener("input", () => this.land(this.slider.valueAsNumber));
    element("play").addEventListener("click", () => (this.timer ? this.finish() : this.play()));
    element("previous").addEventListener("click", () => this.step(false));
    element("next").addEventListener("click", () => this.step(true));
    for (const name of this.jumps) {
      element(name).addEventListener("click", () => this.announce(this.land(...this.chart.jumps[name])));
    }
    element("controls").hidden = false;
  }

  /**
   * Shows one series, keeping the date and the rotor.
   * @param {number} number
   * @returns {void}
   */
  open(number) {
    this.halt();
    const [position, rotor] = [this.chart.positions[this.place], this.rotor.value];
    const isFirst = !this.line.isConnected;
    this.chart = this.data.charts[number];
    const sections = Array.from(document.getElementsByClassName("chart"));
    sections.forEach((section, index) => section.toggleAttribute("hidden", index !== number));
    sections[number].getElementsByClassName("slot")[0].append(element("controls"));
    sections[number].getElementsByClassName("plot")[0].append(this.line);
    this.rotor.replaceChildren(
      ...this.chart.rotors.map(({ name }) => new Option(name, name, false, name === rotor)));
    for (const name of this.jumps) element(name).hidden = !(name in this.chart.jumps);
    this.slider.max = String(this.chart.texts.length - 1);
    this.show(isFirst ? 0 : placeOf(position, this.chart.positions));
  }

  /**
   * @param {number} place
   * @returns {void}
   */
  draw(place) {
    this.line.style.left = `${100 * this.chart.across[place]}%`;
    this.dot.style.top = `${100 * (1 - this.chart.heights[place])}%`;
  }

  /**
   * @param {number} place
   * @param {string} text
   * @returns {string}
   */
  show(place, text = this.chart.texts[place]) {
    this.place = place;
    this.draw(place);
    this.slider.value = String(place);
    this.slider.setAttribute("aria-valuetext", text);
    element("readout").textContent = text;
    return text;
  }

  /**
   * Moves to a point and sounds it. Returns its words.
   * @param {number} place
   * @param {string} [text]
   * @returns {string}
   */
  land(place, text) {
    this.halt();
    const [chart, side] = [this.chart, this.chart.across[place]];
    this.sound.play(
      this.data.note.map(([seconds, level]) => [seconds, chart.hertz[place], level * chart.gains[place]]),
      place in chart.cues ? [[0, chart.cues[place]]] : [],
      [side, side]);
    return this.show(place, text);
  }

  /**
   * Says what a button did. The slider says its own value.
   * @param {string} text
   * @returns {void}
   */
  announce(text) {
    // A new node is spoken even when its words are the same as the last.
    element("status").replaceChildren(Object.assign(document.createElement("span"), { textContent: text }));
  }

  /**
   * @param {boolean} isForward
   * @returns {void}
   */
  step(isForward) {
    this.halt();
    const rotor = this.chart.rotors[this.rotor.selectedIndex];
    const stops = rotor.stops || this.chart.texts.map((text, place) => /** @type {Stop} */ ([place, text]));
    const stop = isForward
      ? stops.find(([place]) => place > this.place)
      : stops.filter(([place]) => place < this.place).pop();
    if (stop) {
      this.announce(this.land(...stop));
    } else {
      this.sound.play([], [[0, "boundary"]], [0.5, 0.5]);
      this.announce((element("readout").textContent = isForward ? rotor.noLater : rotor.noEarlier));
    }
  }

  /**
   * Plays from the cursor, or from the start if it is at the end.
   * @returns {void}
   */
  play() {
    const chart = this.chart;
    if (this.place === chart.texts.length - 1) this.place = 0;
    const from = chart.starts[this.place] * chart.duration;
    const clock = this.sound.play(
      chart.curve.filter(([seconds]) => seconds >= from - 1e-4)
        .map(([seconds, hertz, gain]) => [Math.max(0, seconds - from), hertz, gain]),
      chart.marks.filter(([seconds]) => seconds >= from).map(([seconds, name]) => [seconds - from, name]),
      [from / chart.duration, 1]);
    const isStill = matchMedia("(prefers-reduced-motion: reduce)").matches;
    // The slider waits for the end, or a screen reader would talk over the sound.
    this.timer = setInterval(() => {
      const seconds = from + Math.max(0, clock());
      this.place = lastUpTo(chart.starts, seconds / chart.duration + 1e-6);
      if (!isStill) this.draw(this.place);
      if (seconds >= chart.duration + 0.02) this.finish();
    }, 25);
    element("play").textContent = this.data.words.stop;
    this.announce((element("readout").textContent = chart.caption));
  }

  /** @returns {void} */
  finish() {
    this.halt();
    this.announce(this.show(this.place));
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

/** @returns {void} */
function start() {
  const explorer = new Explorer(JSON.parse(element("data").textContent || ""));
  const links = Array.from(document.querySelectorAll(".stocks a"));
  const linked = Math.max(0, links.findIndex((link) => link.getAttribute("href") === location.hash));
  explorer.open(linked);
  if (!links.length) return;
  const choice = /** @type {HTMLSelectElement} */ (element("series"));
  choice.selectedIndex = linked;
  choice.addEventListener("change", () => {
    explorer.open(choice.selectedIndex);
    explorer.announce(explorer.chart.texts[explorer.place]);
  });
  links.forEach((link, number) =>
    link.addEventListener("click", () => explorer.open((choice.selectedIndex = number))));
  element("choice").hidden = false;
}

start();
