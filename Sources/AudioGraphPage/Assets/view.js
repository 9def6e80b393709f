// Looks up the words that were worked out when the page was written, and fills in their patterns.
/* global Change */
/* exported View, followed, lastUpTo, nearest, pour */
"use strict";

/** @typedef {[place: number | null, words: string]} Stop A refused move has no place, and a plain one no words. */
/** @typedef {{stops: [number, string][] | null, previous: Stop, next: Stop}} Rotor */
/** @typedef {{chart: Chart, row: number}} Bookmark */
/**
 * A change has six: for a fall, no change and a rise, and for the same from a value that is not above zero.
 * @typedef {{
 *   marked: string, tooEarly: string, before: string, ends: string[], otherDate: string,
 *   unknown: string, beforeFirst: string, thinned: string | null, noMark: string, language: string,
 *   compared: string[], since: string[] | null, amount: string, amountOfOne: string, leastPlaces: number,
 *   percent: string, percentPlaces: [number, number][], splits: [number, string][],
 *   values: [positive: string, negative: string], valuePlaces: number, isDerived: boolean,
 *   eras: {ratio: number, low: number, high: number, note: string}[]
 * }} Patterns
 */
/**
 * One range of a series. Its lists have an item for each place of the slider.
 * @typedef {{
 *   html: Record<string, string>, summary: string, indices: number[], own: Record<number, Record<string, string>>,
 *   across: number[], heights: number[], pointsBy: string, pitches: number[], cues: Record<number, string>,
 *   jumps: Record<string, Stop>, rotors: Rotor[], cells: Record<string, Stop[]>, patterns: Patterns,
 *   overGaps: Record<string, string>,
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
 *   values: number[], places: number[], texts: Record<string, string[]>, views: (Part | null)[],
 *   aliases: string[][], thresholds: number[] | null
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
  const slots = ["", "value", "date", "from", "to", "amount", "percent", "number", "typed", "words"];
  return Array.from(pattern, (letter) => parts[slots[letter.charCodeAt(0)]] ?? letter).join("");
}

/**
 * Returns an answer with the pattern that goes on from it, if there is one.
 * @param {string} words
 * @param {string | null | undefined} pattern
 * @param {Record<string, string>} parts
 * @returns {string}
 */
function followed(words, pattern, parts = {}) {
  return pattern ? pour(pattern, { words, ...parts }) : words;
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
   * @param {number} row
   * @returns {string}
   */
  say(name, row) {
    return this.fill(this.text(name, row), row);
  }

  /**
   * Returns the slider's value. After a leap, it has the change since the place that was left.
   * @param {number} place
   * @param {number} left
   * @returns {string}
   */
  value(place, left = place) {
    const [{ since, ends }, row] = [this.part.patterns, this.rows[place]];
    if (place === 0 || place === this.last) return pour(ends[place ? 1 : 0], { words: this.say("slider", row) });
    if (!since || Math.abs(place - left) < 2) return this.say("slider", row);
    return new Change(this, row).since(since, this.rows[left]);
  }

  /**
   * Returns what is said on coming to a stop.
   * @param {[number, string]} stop
   * @param {number} left
   * @returns {string}
   */
  landing([place, words], left) {
    const row = this.rows[place];
    const plain = this.text("jump", row);
    return this.fill(!words || words === plain ? this.part.overGaps[`${left} ${place}`] ?? plain : words, row);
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
   * Returns which of some rows a field names, or else the last before it, or else -1. An unknown label gives null.
   * @param {HTMLInputElement} field
   * @param {number[]} rows
   * @returns {{place: number, isExact: boolean} | null}
   */
  locate({ type, value, valueAsNumber: number, validity }, rows) {
    const { keys, aliases, thresholds } = this.chart;
    if (type === "text") {
      const fold = (/** @type {string} */ text) => text.trim().toLowerCase().replace(/\s+/g, " ");
      const [alias, label] = [fold(value.replace(/,/g, "")), fold(value)];
      const place = rows.findIndex((row) => aliases[row]?.includes(alias) || keys[row] === label);
      return place < 0 ? null : { place, isExact: true };
    }
    if (thresholds) return { place: Math.max(0, lastUpTo(thresholds, number)), isExact: true };
    if (!validity.valid) return null;
    const start = type === "number" ? number : number / 1000;
    const place = lastUpTo(rows.map((row) => keys[row]), start + ({ date: 86399, "datetime-local": 59 }[type] ?? 0));
    return { place, isExact: Number(keys[rows[place]]) >= start };
  }

  /**
   * Returns where to stand for what was typed in a field.
   * @param {HTMLInputElement} field
   * @returns {Stop}
   */
  find(field) {
    const [found, { unknown, tooEarly, before }] = [this.locate(field, this.rows), this.part.patterns];
    if (!found) return [null, pour(unknown, { typed: field.value.trim() })];
    return found.place < 0 ? [0, tooEarly] : [found.place, found.isExact ? "" : before];
  }

  /**
   * Returns the change to a row from the point in a field, which may lie before the range.
   * @param {HTMLInputElement} field
   * @param {number} row
   * @returns {string}
   */
  compare(field, row) {
    const [found, { unknown, beforeFirst, thinned }] = [this.locate(field, [...this.chart.keys.keys()]), this.part.patterns];
    if (!found || found.place < 0) return pour(found ? beforeFirst : unknown, { typed: field.value.trim() });
    return followed(new Change(this, row).fromRow(found.place), found.isExact ? null : thinned);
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
    const [isNext, end] = way === "next" ? [true, next] : [false, previous];
    if (stops) return (isNext ? stops.find(([stop]) => stop > place) : stops.filter(([stop]) => stop < place).pop()) || end;
    const [stop, { indices }] = [place + (isNext ? 1 : -1), this.part];
    if (!(stop in indices)) return end;
    // A step leaves out what the point beside it has said, and that may have been thinned out.
    return [stop, Math.abs(indices[stop] - indices[place]) === 1 ? this.text(way, this.rows[stop]) : ""];
  }
}
