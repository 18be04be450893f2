// A grid small enough to read, after the table on Filipe Deschamps' page.
import { addOptions, element, onClick } from "./elements.js";
import { choicesOf, Fire } from "./engine.js";

const SIDE = 12;
const SEED = "1993";

const rule = element("teach-rule", HTMLSelectElement);
addOptions(rule, choicesOf("rule"));
rule.value = "deschamps";

/** @type {Fire | undefined} */
let fire;
let steps = 0;

function show() {
  const picture = fire?.advance();
  if (!fire || !picture) return;
  const table = element("cells", HTMLTableElement);
  table.replaceChildren();
  for (let y = 0; y < SIDE; y++) {
    const row = table.insertRow();
    fire.heatsOfRow(y, SIDE).forEach((heat, x) => {
      const [red = 0, green = 0, blue = 0] = picture.data.subarray(4 * (y * SIDE + x));
      const cell = row.insertCell();
      cell.textContent = String(heat);
      cell.style.background = `rgb(${red} ${green} ${blue})`;
      cell.style.color = red + 2 * green > 340 ? "black" : "white";
    });
  }
  element("teach-steps", HTMLElement).textContent = `After ${steps} ${steps === 1 ? "step" : "steps"}`;
}

function restart() {
  fire?.free();
  fire = new Fire(SIDE, SIDE);
  fire.press(" ");
  fire.set("grid", `${SIDE}x${SIDE}`);
  fire.set("seed", SEED);
  fire.set("rule", rule.value);
  steps = 0;
  show();
}

rule.addEventListener("change", restart);
onClick("teach-restart", restart);
onClick("teach-step", () => {
  fire?.press(".");
  steps++;
  show();
});

export function teach() {
  restart();
  element("teach", HTMLDialogElement).showModal();
}
