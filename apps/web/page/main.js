// The fire that fills the page.
import { Controls } from "./controls.js";
import { element, onClick } from "./elements.js";
import { Fire, helpText, ownerOfKey } from "./engine.js";
import { race } from "./race.js";
import { teach } from "./teach.js";

// More would cost a phone its frame rate, and flames have no detail that needs them.
const MOST_PIXELS = 1280 * 800;

const canvas = element("fire", HTMLCanvasElement);
const panel = element("panel", HTMLDetailsElement);
const status = element("status", HTMLElement);
const help = element("help", HTMLDialogElement);

function pictureSize() {
  const { clientWidth: width, clientHeight: height } = canvas;
  const scale = Math.min(devicePixelRatio, Math.sqrt(MOST_PIXELS / (width * height || 1)));
  return { width: Math.ceil(width * scale) || 1, height: Math.ceil(height * scale) || 1 };
}

const fire = new Fire(pictureSize().width, pictureSize().height);
const controls = new Controls(fire);

/** @param {string} key */
function press(key) {
  const notice = element("notice", HTMLElement);
  notice.textContent = fire.press(key);
  notice.animate({ opacity: [1, 1, 1, 0] }, 2500);
  controls.show();
}

/** @type {Record<string, (key: string) => unknown>} */
const keyHandlers = {
  fire: press,
  help: () => (help.open ? help.close() : help.showModal()),
  status: () => (status.hidden = !status.hidden),
  fullScreen: () => (document.fullscreenElement ? document.exitFullscreen() : document.body.requestFullscreen()),
  quit: () => help.close(),
};

/** @param {KeyboardEvent} event */
function isForSomethingElse({ target, key, ctrlKey, metaKey, altKey }) {
  const fields = key.startsWith("Arrow") ? "select, input" : "select, input[type=text]";
  const isInField = target instanceof Element && target.matches(fields);
  const clicksButton = key === " " && target instanceof Element && target.matches("button, summary");
  const isInOtherDialog = document.querySelector("dialog[open]:not(#help)") !== null;
  return ctrlKey || metaKey || altKey || isInField || clicksButton || isInOtherDialog;
}

// A control that was used by pointer, or is done with, hands the keys back to the fire.
let usedPointer = false;
addEventListener("pointerdown", () => (usedPointer = true));
panel.addEventListener("change", ({ target }) => {
  if (target instanceof HTMLElement && (usedPointer || target.matches("[type=text]"))) target.blur();
});
panel.addEventListener("click", ({ target }) => {
  if (target instanceof HTMLElement && usedPointer && target.matches("button, summary")) target.blur();
});

addEventListener("keydown", (event) => {
  usedPointer = false;
  const handler = keyHandlers[ownerOfKey(event.key)];
  if (handler && !isForSomethingElse(event)) {
    event.preventDefault();
    handler(event.key);
  }
});

/**
 * @param {import("./engine.js").Move} move
 * @param {MouseEvent} event
 */
function point(move, event) {
  fire.point(move, event.offsetX / canvas.clientWidth, event.offsetY / canvas.clientHeight);
}

canvas.addEventListener("pointerdown", (event) => {
  canvas.setPointerCapture(event.pointerId);
  point(/** @type {const} */ (["pressLeft", "pressMiddle"])[event.button] ?? "pressRight", event);
});
canvas.addEventListener("pointermove", (event) => event.buttons && point("drag", event));
canvas.addEventListener("lostpointercapture", (event) => point("release", event));
canvas.addEventListener("contextmenu", (event) => event.preventDefault());

// A touchpad sends many small turns.
let wheelTurned = 0;
canvas.addEventListener("wheel", (event) => {
  event.preventDefault();
  wheelTurned += event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? event.deltaY : 100 * event.deltaY;
  if (Math.abs(wheelTurned) >= 50) {
    point(wheelTurned < 0 ? "wheelUp" : "wheelDown", event);
    wheelTurned = 0;
  }
});

new ResizeObserver(() => fire.resize(pictureSize().width, pictureSize().height)).observe(canvas);

function draw() {
  requestAnimationFrame(draw);
  // A race needs the processor to itself.
  if (element("race", HTMLDialogElement).open) return;
  const picture = fire.advance();
  if (!picture) return;
  if (canvas.width !== picture.width || canvas.height !== picture.height) {
    Object.assign(canvas, { width: picture.width, height: picture.height });
  }
  canvas.getContext("2d", { alpha: false })?.putImageData(picture, 0, 0);
  status.textContent = fire.status();
}

onClick("pause", () => press(" "));
onClick("step", () => press("."));
onClick("open-help", () => help.showModal());
onClick("open-teach", teach);
onClick("open-race", race);
onClick("race-again", race);
element("keys", HTMLElement).textContent = helpText();
element("loading", HTMLElement).hidden = true;
panel.open = matchMedia("(min-width: 700px) and (min-height: 500px)").matches;
if (matchMedia("(prefers-reduced-motion: reduce)").matches) {
  // A still picture of a fire that has begun to burn.
  const deadline = performance.now() + 300;
  for (let step = 0; step < 120 && performance.now() < deadline; step++) fire.press(".");
  controls.show();
}
draw();
