// The only sums in the script: the change between two values, rounded and worded as the patterns direct.
/* global pour */
/* exported Change */
"use strict";

/**
 * @param {number} number
 * @param {number} most The most places.
 * @param {number} least
 * @returns {string}
 */
function written(number, most, least = 0) {
  const digits = { minimumFractionDigits: least, maximumFractionDigits: Math.min(20, Math.max(most, least)) };
  return number.toLocaleString("en-US", digits);
}

/**
 * Writes a size to so many places, and to more if it would be nothing.
 * @param {number} size
 * @param {number} places
 * @param {number} least
 * @returns {string}
 */
function rounded(size, places, least) {
  const text = written(size, places, least);
  return /[1-9]/.test(text) ? text : size.toLocaleString("en-US", { maximumSignificantDigits: 1 });
}

/**
 * Returns how many digits stand before the decimal point.
 * @param {number} number
 * @returns {number}
 */
function pointOf(number) {
  return Number(number.toExponential().split("e")[1]) + 1;
}

/** The change to one row of a view. */
class Change {
  /**
   * @param {View} view
   * @param {number} row
   */
  constructor(view, row) {
    this.view = view;
    this.row = row;
    this.patterns = view.part.patterns;
  }

  /**
   * Returns the slider's value after a leap.
   * @param {string[]} patterns
   * @param {number} left A row.
   * @returns {string}
   */
  since(patterns, left) {
    const { values, places } = this.view.chart;
    return this.tell(patterns, values[left], places[left], { from: this.view.text("date", left) });
  }

  /**
   * @param {number} from
   * @returns {string}
   */
  fromRow(from) {
    const [{ years, days, indices, values, places }, to] = [this.view.chart, this.row];
    const known = Number(years[from] === years[to]) + Number(days[from] === days[to]);
    const words = this.tell(this.patterns.compared, values[from], places[from], {
      from: this.view.say("mention0", from),
      to: this.view.say(`mention${known}`, to),
    });
    const crossed = this.patterns.splits.filter(([index]) => indices[from] < index !== indices[to] < index);
    return words + (crossed.pop()?.[1] ?? "");
  }

  /**
   * @param {number} typed
   * @returns {string}
   */
  fromPrice(typed) {
    const [price, note] = this.reading(typed);
    const value = this.view.chart.values[this.row];
    const parts = { from: this.value(price), typed: this.value(typed), to: this.view.say("mention0", this.row) };
    const places = written(this.trimmed(price), 20).split(".")[1]?.length ?? 0;
    // A price that equals the value as it is said is no change.
    const start = this.trimmed(value) === price ? value : price;
    return this.tell(this.patterns.compared, start, places, parts) + pour(note, parts);
  }

  /**
   * Returns a typed price in the shares that the chart is priced in, and how splits bear on it.
   * @param {number} typed
   * @returns {[price: number, note: string]}
   */
  reading(typed) {
    const { eras, splits } = this.patterns;
    let price = typed;
    for (const { ratio, low, high, note } of eras) {
      price /= ratio;
      if (low <= price && price <= high) return [price, note];
    }
    if (eras.length) return [typed, eras[0].note];
    const passed = splits.filter(([index]) => index <= this.view.chart.indices[this.row]);
    return [typed, (passed.pop() || splits[0])?.[1] ?? ""];
  }

  /**
   * Keeps the digits that Swift's `ValueStyle` would.
   * @param {number} value
   * @returns {number}
   */
  trimmed(value) {
    const { valuePlaces, isDerived } = this.patterns;
    const to = (/** @type {number} */ places) => Number(written(value, Math.max(valuePlaces, places)).replace(/,/g, ""));
    if (isDerived) return to(0);
    if (Number(value.toPrecision(7)) === value) return value;
    const point = pointOf(value);
    return Math.abs(to(6 - point) - value) <= Math.abs(value) * 1e-7 ? to(6 - point) : to(5 - point);
  }

  /**
   * @param {number} value
   * @returns {string}
   */
  value(value) {
    const number = this.trimmed(value);
    return pour(this.patterns.values[Number(number < 0)], { number: written(Math.abs(number), 20, this.patterns.leastPlaces) });
  }

  /**
   * @param {string[]} patterns
   * @param {number} start
   * @param {number} startPlaces
   * @param {Record<string, string>} parts
   * @returns {string}
   */
  tell(patterns, start, startPlaces, parts) {
    const [{ values, places }, given] = [this.view.chart, this.patterns];
    const difference = values[this.row] - start;
    // Fewer digits shed the dust of binary arithmetic, as in Swift's `Change`.
    const sound = 14 - pointOf(Math.max(Math.abs(start), Math.abs(values[this.row])));
    const size = Math.abs(+difference.toFixed(Math.min(100, Math.max(0, sound))) || difference);
    const share = Math.abs(+((difference / start) * 100).toPrecision(12));
    let sharePlaces = given.percentPlaces.find(([least]) => share >= least)?.[1] ?? 0;
    // A fall is never rounded up to a total loss.
    while (difference < 0 && share < 100 && +share.toFixed(sharePlaces) >= 100) sharePlaces += 1;
    const number = rounded(size, Math.max(startPlaces, places[this.row]), given.leastPlaces);
    return this.view.fill(patterns[Math.sign(difference) + (start > 0 ? 1 : 4)], this.row, {
      amount: number === "1" ? given.amountOfOne : pour(given.amount, { number }),
      percent: pour(given.percent, { number: rounded(share, sharePlaces, 0) }),
      ...parts,
    });
  }
}
