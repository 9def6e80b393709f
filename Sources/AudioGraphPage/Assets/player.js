// Plays a whole graph, and follows it.
/* global element */
/* exported Player */
"use strict";

/** The seconds before a graph sounds, in which a screen reader says that Play is now Stop. */
const LEAD_IN = 0.6;
/** The milliseconds that a sound device may stand still before the listener is told. */
const PATIENCE = 2000;

class Player {
  /**
   * @param {Sound} sound
   * @param {Record<string, string>} words
   * @param {(words: string) => void} announce
   */
  constructor(sound, words, announce) {
    this.sound = sound;
    this.words = words;
    this.announce = announce;
    /** The timer that follows the sound, or 0 when nothing plays. */
    this.timer = 0;
    /** The button that is now Stop, and its own name. */
    this.button = { id: "", name: "" };
  }

  /**
   * @param {string} id The button that asked.
   * @param {Passage[]} passages
   * @param {number} from The seconds to leave out.
   * @param {(seconds: number, isOver: boolean) => void} follow
   * @returns {void}
   */
  start(id, passages, from, follow) {
    const { clock, duration } = this.sound.perform(passages, LEAD_IN, from);
    let [reached, reachedAt] = [clock(), performance.now()];
    this.timer = setInterval(() => {
      const seconds = clock();
      if (seconds !== reached) [reached, reachedAt] = [seconds, performance.now()];
      // A missing device cannot be told from a slow one, so this is said once and the graph waits.
      if (performance.now() - reachedAt > PATIENCE) {
        reachedAt = Infinity;
        this.announce(this.words.noSoundYet);
      }
      if (seconds >= 0) follow(from + seconds, seconds >= duration + 0.02);
    }, 25);
    this.button = { id, name: element(id).textContent || "" };
    element(id).textContent = this.words.stop;
    this.sound.lacksDevice().then((isLacking) => isLacking && this.announce(this.words.noDevice));
  }

  /** @returns {boolean} Whether it was playing. */
  stop() {
    if (!this.timer) return false;
    clearInterval(this.timer);
    this.timer = 0;
    this.sound.stop();
    element(this.button.id).textContent = this.button.name;
    return true;
  }
}
