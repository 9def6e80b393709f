// Looks up the words that were worked out when the page was written, and fills in their patterns.
/* exported View, lastUpTo, nearest */
"use strict";

/** @typedef {[place: number | null, words: string]} Stop A move that is refused has no place. */
/** @typedef {{stops: [number, string][] | null, previous: Stop, next: Stop}} Rotor */
/** @typedef {{chart: Chart, row: number}} Bookmark */
/**
 * Those in threes are for a fall, no change and a rise.
 * @typedef {{
 *   marked: string, tooEarly: string, before: string, ends: string[], otherDate: string,
 *   compared: string[], since: string[] | null, amount: string, amountOfOne: string, leastPlaces: number,
 *   percent: string, percentPlaces: [number, number][], splits: [number, string][]
 * }} Patterns
 */
/**
 * One range of a series. Its lists have an item for each place of the slider.
 * @typedef {{
 *   html: Record<string, string>, summary: string, indices: number[], own: Record<number, Record<string, string>>,
 *   across: number[], heights: number[], pointsBy: string, pitches: number[], cues: Record<number, string>,
 *   jumps: Record<string, Stop>, rotors: Rotor[], cells: Record<string, Stop[]>, patterns: Patterns,
 *   graph: {
 *     duration: number, starts: number[], times: number[], pitches: number[], levels: number[],
 *     marks: [number, string][]
 *   }
 * }} Part
 */
/**
 * One series. Its lists have a row for each point that any range holds.
 * @typedef {{
 *   indices: number[], keys: (number | string)[], lengths: number[], years: number[], days: number[],
 *   values: number[], places: number[], texts: Record<string, string[]>, views: (Part | null)[]
 * }} Chart
 */

/**
 * Returns the place of the last item that is not above a limit, or else -1.
 * @param {(number | string)[]} items
 * @param {number} limit
 * @returns {number}
 */
function lastUpTo(items, limit) {
  const after = items.findIndex((item) => Number(item) > limit);
  return (after < 0 ? items.length : after) - 1;
}

/**
 * Returns the place of the item at the least distance.
 * @param {number[]} distances
 * @returns {number}
 */
function nearest(distances) {
  return distances.reduce((best, distance, place) => (distance < distances[best] ? place : best), 0);
}

/**
 * @param {string} pattern
 * @param {Record<string, string>} parts
 * @returns {string}
 */
function pour(pattern, parts) {
  const slots = ["", "value", "date", "from", "to", "amount", "percent", "number"];
  return Array.from(pattern, (letter) => parts[slots[letter.charCodeAt(0)]] ?? letter).join("");
}

/**
 * Writes a size to so many places, and to more if it would be nothing.
 * @param {number} size
 * @param {number} places
 * @param {number} least
 * @returns {string}
 */
function rounded(size, places, least) {
  const [most, language] = [Math.min(20, Math.max(places, least)), document.documentElement.lang];
  const text = size.toLocaleString(language, { minimumFractionDigits: least, maximumFractionDigits: most });
  return /[1-9]/.test(text) ? text : size.toLocaleString(language, { maximumSignificantDigits: 1 });
}

/** One series over one range. */
class View {
  /**
   * @param {Chart} chart
   * @param {number} range
   */
  constructor(chart, range) {
    this.chart = chart;
    this.part = /** @type {Part} */ (chart.views[range] || chart.views[chart.views.length - 1]);
    const rows = new Map(chart.indices.map((index, row) => [index, row]));
    this.rows = this.part.indices.map((index) => rows.get(index) || 0);
    this.last = this.rows.length - 1;
  }

  /**
   * Returns a pattern, with a row's value and date.
   * @param {string} pattern
   * @param {number} row
   * @param {Record<string, string>} parts
   * @returns {string}
   */
  fill(pattern, row, parts = {}) {
    return pour(pattern, { value: this.text("value", row), date: this.text("date", row), ...parts });
  }

  /**
   * @param {string} name
   * @param {number} row
   * @returns {string}
   */
  text(name, row) {
    return this.part.own[this.chart.indices[row]]?.[name] ?? this.chart.texts[name][row];
  }

  /**
   * @param {string} name
   * @param {number} place
   * @returns {string}
   */
  say(name, place) {
    return this.fill(this.text(name, this.rows[place]), this.rows[place]);
  }

  /**
   * Returns the slider's value. After a leap, it has the change since the place that was left.
   * @param {number} place
   * @param {number} left
   * @returns {string}
   */
  value(place, left = place) {
    const { since, ends } = this.part.patterns;
    if (place === 0 || place === this.last) return this.say("slider", place) + ends[place ? 1 : 0];
    if (!since || Math.abs(place - left) < 2) return this.say("slider", place);
    const [from, to] = [this.rows[left], this.rows[place]];
    return this.change(since, from, to, { from: this.text("date", from) });
  }

  /**
   * @param {number} from
   * @param {number} to
   * @returns {string}
   */
  compare(from, to) {
    const { years, days, indices } = this.chart;
    const known = Number(years[from] === years[to]) + Number(days[from] === days[to]);
    const words = this.change(this.part.patterns.compared, from, to, {
      from: this.fill(this.text("mention0", from), from),
      to: this.fill(this.text(`mention${known}`, to), to),
    });
    const crossed = this.part.patterns.splits.filter(([index]) => indices[from] < index !== indices[to] < index);
    return words + (crossed.pop()?.[1] ?? "");
  }

  /**
   * The only sums in the script: a difference and a percentage, rounded as the patterns direct.
   * @param {string[]} patterns
   * @param {number} from
   * @param {number} to
   * @param {Record<string, string>} parts
   * @returns {string}
   */
  change(patterns, from, to, parts) {
    const [{ values, places }, given] = [this.chart, this.part.patterns];
    const difference = values[to] - values[from];
    // Twelve digits shed the dust of binary arithmetic.
    const [size, share] = [difference, (difference / values[from]) * 100].map((n) => Math.abs(+n.toPrecision(12)));
    let sharePlaces = given.percentPlaces.find(([least]) => share >= least)?.[1] ?? 0;
    // A fall is never rounded up to a total loss.
    while (difference < 0 && share < 100 && +share.toFixed(sharePlaces) >= 100) sharePlaces += 1;
    const number = rounded(size, Math.max(places[from], places[to]), given.leastPlaces);
    return this.fill(patterns[Math.sign(difference) + 1], to, {
      amount: number === "1" ? given.amountOfOne : pour(given.amount, { number }),
      percent: pour(given.percent, { number: rounded(share, sharePlaces, 0) }),
      ...parts,
    });
  }

  /**
   * Returns the row of the same point, or else of the last that is not after it, or else -1.
   * @param {Bookmark} bookmark
   * @returns {number}
   */
  rowOf({ chart, row }) {
    if (chart === this.chart) return row;
    const [key, keys] = [chart.keys[row], this.chart.keys];
    if (typeof key !== typeof keys[0]) return -1;
    return typeof key === "string" ? keys.indexOf(key) : lastUpTo(keys, key + chart.lengths[row]);
  }

  /**
   * Returns where to stand for a span of keys, such as the seconds of a day.
   * @param {number} start
   * @param {number} end
   * @returns {Stop}
   */
  find(start, end) {
    const keys = this.rows.map((row) => this.chart.keys[row]);
    const place = lastUpTo(keys, end);
    if (place < 0) return [0, this.part.patterns.tooEarly];
    return [place, Number(keys[place]) < start ? this.part.patterns.before : this.text("full", this.rows[place])];
  }

  /**
   * Returns where to stand for a label, if any point has it.
   * @param {string} label
   * @returns {Stop | null}
   */
  named(label) {
    const place = this.rows.findIndex((row) => this.chart.keys[row] === label.trim().toLowerCase());
    return place < 0 ? null : [place, this.text("full", this.rows[place])];
  }

  /**
   * @param {string} way "previous", "next", "up" or "down".
   * @param {number} rotor
   * @param {number} place
   * @returns {Stop}
   */
  step(way, rotor, place) {
    const { stops, previous, next } = this.part.rotors[rotor];
    if (way in this.part.cells && !(stops && ["previous", "next"].includes(way))) return this.part.cells[way][place];
    /** @type {[number, string][]} */
    const all = stops || this.rows.map((row, stop) => [stop, this.text("full", row)]);
    if (way === "next") return all.find(([stop]) => stop > place) || next;
    return all.filter(([stop]) => stop < place).pop() || previous;
  }
}
