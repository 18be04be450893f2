// Keeps the form, the address and the fire in step.
import { addOptions, element } from "./elements.js";
import { choicesOf } from "./engine.js";

/** @typedef {import("./engine.js").Fire} Fire */

const LONGEST_SIDE = 8192;
const MOST_CELLS = 40e6;
const LONGEST_QUOTE = 40;
const DECIMAL = /^[+-]?(\d{1,9}\.?\d{0,20}|\.\d{1,20})(e-\d\d?)?$/;

/**
 * @typedef {object} Setting
 * @property {(text: string) => boolean} accepts
 * @property {string} expected
 */

/** @type {(names: string[]) => Setting} */
const oneOf = (names) => ({
  accepts: (text) => names.includes(text),
  expected: `one of ${names.join(", ")}`,
});

/** @type {(least: number, most: number) => Setting} */
const numberFrom = (least, most) => ({
  accepts: (text) => DECIMAL.test(text) && +text >= least && +text <= most,
  expected: `a number from ${least} to ${most}`,
});

/** @param {string} text */
function isGrid(text) {
  const [width = 0, height = 0] = /^(\d+)x(\d+)$/.exec(text)?.slice(1).map(Number) ?? [];
  const cells = width * height;
  return text === "auto" || (cells > 0 && cells <= MOST_CELLS && Math.max(width, height) <= LONGEST_SIDE);
}

/** @type {Map<string, Setting>} */
const SETTINGS = new Map([
  ["rule", oneOf(choicesOf("rule"))],
  ["kernel", oneOf(choicesOf("kernel"))],
  ["palette", oneOf(["auto", ...choicesOf("palette")])],
  [
    "grid",
    {
      accepts: isGrid,
      expected: `auto, or WIDTHxHEIGHT with sides up to ${LONGEST_SIDE} and ${MOST_CELLS / 1e6} million cells`,
    },
  ],
  ["wind", numberFrom(-1, 1)],
  ["fuel", numberFrom(0, 1)],
  [
    "seed",
    {
      accepts: (text) => /^\d{1,20}$/.test(text) && BigInt(text) < 2n ** 64n,
      expected: "a whole number below 2^64",
    },
  ],
]);

/** @param {string} text */
const quoted = (text) => `“${text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text}”`;

/** @param {string} text */
const normalised = (text) => text.trim().toLowerCase().replace(/\s*[x×]\s*(?=\d)/, "x");

export class Controls {
  #fire;
  #form = element("settings", HTMLFormElement);
  /** The settings that need not be in the address. */
  #defaults = new Map();
  #addressTimer = 0;

  /** @param {Fire} fire */
  constructor(fire) {
    this.#fire = fire;
    for (const name of ["rule", "kernel", "palette"]) {
      addOptions(element(name, HTMLSelectElement), choicesOf(name));
    }
    fire.set("seed", String(crypto.getRandomValues(new Uint32Array(1))[0]));
    for (const name of SETTINGS.keys()) this.#defaults.set(name, fire.get(name));

    // The rule decides which kernels there are, so it goes first.
    const isRule = (/** @type {string[]} */ [name]) => Number(normalised(name) === "rule");
    const given = [...new URLSearchParams(location.search)].sort((left, right) => isRule(right) - isRule(left));
    this.#complain(given.map(([name, text]) => this.#set(name, text)));
    this.show();

    this.#form.addEventListener("submit", (event) => event.preventDefault());
    for (const type of ["input", "change"]) {
      this.#form.addEventListener(type, ({ target }) => {
        if (!(target instanceof HTMLInputElement || target instanceof HTMLSelectElement)) return;
        // Text is half typed until it changes.
        if (type === "input" && target.type === "text") return;
        this.#complain([this.#set(target.id, target.value)]);
        this.show();
      });
    }
  }

  /** Shows the fire's settings in the form and in the address. */
  show() {
    const query = new URLSearchParams();
    for (const name of SETTINGS.keys()) {
      const value = this.#fire.get(name);
      const field = this.#form.elements.namedItem(name);
      if (field instanceof HTMLInputElement || field instanceof HTMLSelectElement) field.value = value;
      if (value !== this.#defaults.get(name)) query.set(name, value);
    }
    element("pause", HTMLButtonElement).textContent = this.#fire.get("paused") === "true" ? "Burn" : "Pause";

    // Browsers refuse an address that changes as fast as a slider moves.
    clearTimeout(this.#addressTimer);
    const address = query.size > 0 ? `?${query}` : location.pathname;
    this.#addressTimer = setTimeout(() => history.replaceState(null, "", address), 100);
  }

  /**
   * @param {string} givenName
   * @param {string} text
   * @returns {string} what is wrong, if anything
   */
  #set(givenName, text) {
    const name = normalised(givenName);
    const value = normalised(text);
    const setting = SETTINGS.get(name);
    if (!setting) return `${quoted(givenName)} is not one of ${[...SETTINGS.keys()].join(", ")}.`;
    if (!setting.accepts(value)) return `${name}: ${quoted(text)} is not ${setting.expected}.`;

    this.#fire.set(name, value);
    const isRefused = name === "kernel" && this.#fire.get(name) !== value;
    return isRefused ? `The kernel ${value} does not have the rule ${this.#fire.get("rule")}.` : "";
  }

  /** @param {string[]} problems */
  #complain(problems) {
    element("problems", HTMLElement).textContent = problems.filter(Boolean).slice(0, SETTINGS.size).join("\n");
  }
}
