// The C++ engine, as classes. exports.cpp is the other side.
import load from "./ember.js";

const wasm = await load();

/** @typedef {string | number} Argument */

/** @param {Argument[]} values */
const typesOf = (values) => values.map((value) => typeof value);

/** @type {(name: string, ...values: Argument[]) => number} */
const call = (name, ...values) => wasm.ccall(name, "number", typesOf(values), values);

/** @type {(name: string, ...values: Argument[]) => string} */
const callForText = (name, ...values) => wasm.ccall(name, "string", typesOf(values), values);

// Both are in the order of controls/gestures.hpp.
const ARROWS = ["ArrowUp", "ArrowDown", "ArrowRight", "ArrowLeft"];
const MOVES = /** @type {const} */ ([
  "pressLeft",
  "pressMiddle",
  "pressRight",
  "drag",
  "release",
  "wheelUp",
  "wheelDown",
]);

/** @typedef {typeof MOVES[number]} Move */

/** @param {string} key as in a KeyboardEvent */
function codeOf(key) {
  if (ARROWS.includes(key)) return 0x100 + ARROWS.indexOf(key);
  return /^[ -~]$/.test(key) ? key.charCodeAt(0) : 0;
}

/** @param {string} setting */
export const choicesOf = (setting) => callForText("choices_of", setting).trim().split("\n");

export const helpText = () => callForText("help_text");

/** @param {string} key */
export const ownerOfKey = (key) => callForText("owner_of_key", codeOf(key));

export class Fire {
  #address;

  /**
   * @param {number} width in pixels
   * @param {number} height
   */
  constructor(width, height) {
    this.width = width;
    this.height = height;
    this.#address = call("fire_new", width, height);
  }

  free() {
    call("fire_delete", this.#address);
  }

  /**
   * @param {string} name
   * @param {string} value which must be valid
   */
  set(name, value) {
    call("fire_set", this.#address, name, value);
  }

  /** @param {string} name */
  get(name) {
    return callForText("fire_get", this.#address, name);
  }

  status() {
    return callForText("fire_status", this.#address);
  }

  /**
   * @param {string} key
   * @returns {string} a few words on the outcome
   */
  press(key) {
    return callForText("fire_press", this.#address, codeOf(key));
  }

  /**
   * @param {Move} move
   * @param {number} x as a share of the width
   * @param {number} y
   */
  point(move, x, y) {
    call("fire_point", this.#address, MOVES.indexOf(move), x, y);
  }

  /**
   * @param {number} width
   * @param {number} height
   */
  resize(width, height) {
    this.width = width;
    this.height = height;
    call("fire_resize", this.#address, width, height);
  }

  /** Takes the steps that are due. The picture is null if unchanged, and valid until the next call. */
  advance() {
    const pixels = call("fire_advance", this.#address);
    if (pixels === 0) return null;
    const bytes = new Uint8ClampedArray(wasm.HEAPU8.buffer, pixels, 4 * this.width * this.height);
    return new ImageData(bytes, this.width, this.height);
  }

  /**
   * @param {number} y counted from the top
   * @param {number} count at most the grid's width
   */
  heatsOfRow(y, count) {
    const first = call("fire_row", this.#address, y);
    return wasm.HEAPU8.slice(first, first + count);
  }
}

/** A kernel at work on `rise`. */
export class KernelRacer {
  #address;

  /**
   * @param {string} kernel
   * @param {number} width
   * @param {number} height
   */
  constructor(kernel, width, height) {
    this.#address = call("racer_new", kernel, width, height);
  }

  free() {
    call("racer_delete", this.#address);
  }

  heat() {
    call("racer_heat", this.#address);
  }

  /** @returns {number} how many cells it computed */
  step() {
    return call("racer_step", this.#address);
  }
}
