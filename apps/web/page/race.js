// Times the kernels in this browser, beside the loop that a web page would usually have.
import { element } from "./elements.js";
import { KernelRacer } from "./engine.js";

const WIDTH = 1920;
const HEIGHT = 1080;
const TOP_LEVEL = 15;
const ROUNDS = 12;
const WARM_UP_ROUNDS = 2;
const TURN_MILLISECONDS = 40;

/** The baseline: `rise` in plain JavaScript. The last row is the source. */
class PlainRacer {
  #cells = new Uint8Array(WIDTH * HEIGHT);

  free() {
    this.#cells = new Uint8Array();
  }

  heat() {
    this.#cells.fill(TOP_LEVEL);
  }

  step() {
    const cells = this.#cells;
    for (let y = 0; y < HEIGHT - 1; y++) {
      for (let x = 0; x < WIDTH; x++) {
        const drift = Math.floor(Math.random() * 3) - 1;
        const decay = Math.floor(Math.random() * 3);
        const from = Math.min(Math.max(x + drift, 0), WIDTH - 1);
        cells[y * WIDTH + x] = Math.max(cells[(y + 1) * WIDTH + from] - decay, 0);
      }
    }
    return WIDTH * (HEIGHT - 1);
  }
}

class Lane {
  cells = 0;
  milliseconds = 0;

  /**
   * @param {string} name
   * @param {PlainRacer | KernelRacer} racer
   */
  constructor(name, racer) {
    this.name = name;
    this.racer = racer;
  }

  get cellsASecond() {
    return (1000 * this.cells) / this.milliseconds;
  }

  /** @param {boolean} counts */
  takeTurn(counts) {
    this.racer.heat();
    const start = performance.now();
    let cells = 0;
    do {
      cells += this.racer.step();
    } while (performance.now() < start + TURN_MILLISECONDS);
    if (counts) {
      this.milliseconds += performance.now() - start;
      this.cells += cells;
    }
  }
}

/** @param {Lane[]} lanes of which the first is the baseline */
function show(lanes) {
  const format = new Intl.NumberFormat("en", { minimumSignificantDigits: 3, maximumSignificantDigits: 3 }).format;
  const fastest = Math.max(...lanes.map((lane) => lane.cellsASecond));
  const table = element("lanes", HTMLTableSectionElement);
  table.replaceChildren();
  for (const lane of lanes) {
    const row = table.insertRow();
    const bar = document.createElement("meter");
    bar.value = lane.cellsASecond / fastest;
    bar.ariaLabel = `${lane.name} against the fastest`;
    const gain = lane.cellsASecond / lanes[0].cellsASecond;
    for (const content of [lane.name, bar, format(lane.cellsASecond / 1e6), `${format(gain)}×`]) {
      row.insertCell().append(content);
    }
  }
}

/** The lanes take turns, so that what slows the machine slows them all. */
export async function race() {
  const dialog = element("race", HTMLDialogElement);
  const again = element("race-again", HTMLButtonElement);
  const state = element("race-state", HTMLElement);
  if (!dialog.open) dialog.showModal();
  if (again.disabled) return;
  again.disabled = true;
  state.textContent = "Racing…";

  const lanes = [
    new Lane("JavaScript", new PlainRacer()),
    ...["reference", "simd"].map((kernel) => new Lane(kernel, new KernelRacer(kernel, WIDTH, HEIGHT))),
  ];
  for (let round = 0; round < ROUNDS && dialog.open; round++) {
    const counts = round >= WARM_UP_ROUNDS;
    for (const lane of lanes) {
      await new Promise((resolve) => setTimeout(resolve));
      lane.takeTurn(counts);
    }
    if (counts) show(lanes);
  }
  lanes.forEach((lane) => lane.racer.free());
  state.textContent = "Finished.";
  again.disabled = false;
}
