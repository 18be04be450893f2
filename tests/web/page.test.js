// The page in headless Chromium. ./ember check-web names the site and the native program.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { createHash } from "node:crypto";
import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { after, before, test } from "node:test";
import { gzipSync } from "node:zlib";
import { chromium } from "playwright-core";

const { EMBER_SITE: site, EMBER_FAST: native, CHROMIUM: executablePath } = process.env;

let server;
let address;
let browser;

before(async () => {
  const serve = ["-u", "-m", "http.server", "0", "--bind", "127.0.0.1", "--directory", site];
  server = spawn("python3", serve, { stdio: ["ignore", "pipe", "ignore"] });
  address = /http:[^)]+/.exec(await once(server.stdout, "data"))[0];
  browser = await chromium.launch({ executablePath });
});

after(async () => {
  await browser?.close();
  server.kill();
});

/** Any error in the page fails the test. */
async function open(t, query = "", options = { viewport: { width: 800, height: 500 } }) {
  const page = await browser.newPage(options);
  const errors = [];
  page.on("pageerror", (error) => errors.push(error.message));
  page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
  t.after(async () => {
    await page.close();
    assert.deepEqual(errors, []);
  });
  await page.goto(address + query);
  await page.locator("#status").waitFor();
  return page;
}

/** Until the red of the pixel at these shares of the canvas is above `least`. */
function becomesLit(page, x, y, least = 150) {
  const isLit = ([x, y, least]) => {
    const canvas = document.querySelector("canvas");
    return canvas.getContext("2d").getImageData(x * canvas.width, y * canvas.height, 1, 1).data[0] > least;
  };
  return page.waitForFunction(isLit, [x, y, least]);
}

/** The grid after some steps, with the top row first. */
function nativeCells(rule, width, height, seed, steps, ...flags) {
  const fire = ["--rule", rule, "--grid", `${width}x${height}`, "--seed", seed, "--warmup", steps - 1, ...flags];
  return execFileSync(native, ["record", ...fire, "-o", "-", "--format", "npy"]).subarray(-width * height);
}

test("the site is under 300 KB compressed", (t) => {
  const sizes = readdirSync(site).map((file) => gzipSync(readFileSync(join(site, file))).length);
  const total = sizes.reduce((sum, size) => sum + size);
  t.diagnostic(`${total} bytes`);
  assert.ok(total < 300_000);
});

test("a seed gives the native build's checksum under every rule", async (t) => {
  const page = await open(t, "?grid=8x8");
  const seed = "18446744073709551615";
  for (const rule of await page.locator("#rule option").allTextContents()) {
    const cells = await page.evaluate(
      async (settings) => {
        const fire = new (await import("./engine.js")).Fire(8, 8);
        for (const [name, value] of Object.entries(settings)) fire.set(name, value);
        for (let step = 0; step < 60; step++) fire.press(".");
        return Array.from({ length: 222 }, (_, y) => [...fire.heatsOfRow(y, 333)]).flat();
      },
      { wind: "0.3", grid: "333x222", rule, seed },
    );
    const checksum = (bytes) => createHash("sha256").update(Buffer.from(bytes)).digest("hex");
    assert.equal(checksum(cells), checksum(nativeCells(rule, 333, 222, seed, 60, "--wind=0.3")), rule);
  }
});

test("it burns, shows its rate, and keeps its settings in the address", async (t) => {
  const page = await open(t, "?Rule=%20PSX&grid=320%20X%20168");
  await page.getByText(/psx 320x168 .* Gcells\/s/).waitFor();
  await page.getByLabel("Kernel", { exact: true }).selectOption("reference");
  await page.getByLabel("Palette").selectOption("ice");
  await page.getByLabel("Wind").fill("-0.5");
  await page.getByLabel("Grid").fill("auto");
  await page.getByLabel("Grid").press("Enter");
  await page.waitForURL(/\?rule=psx&kernel=reference&palette=ice&wind=-0.5$/);
  await page.reload();
  await becomesLit(page, 0.5, 0.999);
  assert.equal(await page.getByLabel("Palette").inputValue(), "ice");
});

test("bad values in the address get a message, and stay text", async (t) => {
  const bad = { rule: "<img src=x onerror=alert(1)>", grid: "9000x9000", fuel: "1e-999", seed: "-1", colour: "red" };
  const page = await open(t, `?${new URLSearchParams({ ...bad, kernel: "example", wind: "1" })}`);
  const message = await page.getByRole("alert").textContent();
  const parts = [bad.rule, "one of blaze, rise", "up to 8192", "0 to 1", "2^64", "“colour”", "kernel example"];
  for (const part of parts) {
    assert.ok(message.includes(part), part);
  }
  assert.equal(await page.locator("img").count(), 0);
  await page.waitForURL(/\/\?wind=1$/);
  await becomesLit(page, 0.5, 0.999);
});

test("the order of the settings does not matter, and a small grid is enlarged", async (t) => {
  const page = await open(t, "?kernel=example&fuel=0.99999&wind=0.00001&grid=80x28&rule=rise");
  await page.waitForURL(/rule=rise&kernel=example&grid=80x28&wind=1e-05/);
  await page.reload();
  await becomesLit(page, 0.02, 0.99);
  assert.equal(await page.locator("#problems").textContent(), "");
});

test("the terminal's keys work, and Tab reaches the controls", async (t) => {
  const page = await open(t);
  await page.keyboard.type("rkkkdd ");
  await page.waitForURL(/\?rule=rise&wind=0.2$/);
  await page.getByRole("button", { name: "Burn" }).waitFor();
  await page.keyboard.press("?");
  await page.getByText("next kernel").waitFor();
  await page.keyboard.press("Escape");

  for (let tabs = 0; tabs < 15 && (await page.locator("#rule:focus").count()) === 0; tabs++) {
    await page.keyboard.press("Tab");
  }
  await page.keyboard.press("ArrowDown");
  await page.waitForURL(/rule=ember/);
});

test("the keys go back to the fire after a control was used", async (t) => {
  const page = await open(t);
  await page.getByLabel("Fuel").click();
  await page.keyboard.press("d");
  await page.getByLabel("Grid").fill("320x168");
  await page.keyboard.press("Enter");
  await page.keyboard.press("d");
  await page.getByRole("button", { name: "Step" }).click();
  await page.getByText(/ · paused$/).waitFor();
  await page.keyboard.press(" ");
  await page.getByRole("button", { name: "Pause" }).waitFor();
  await page.waitForURL(/grid=320x168&wind=0.2&fuel=0.5$/);
});

test("on a phone a touch is a torch, and everything fits", async (t) => {
  const phone = { viewport: { width: 320, height: 568 }, deviceScaleFactor: 2, hasTouch: true, isMobile: true };
  const page = await open(t, "?fuel=0", phone);
  await page.keyboard.press(" ");
  await page.touchscreen.tap(160, 284);
  await becomesLit(page, 0.5, 0.5);

  await page.getByText("ember", { exact: true }).first().tap();
  await page.getByRole("button", { name: "How it works" }).tap();
  for (const id of ["panel", "status", "cells"]) {
    const { x, width } = await page.locator(`#${id}`).boundingBox();
    assert.ok(x >= 0 && x + width <= 320, id);
  }
  await page.setViewportSize({ width: 667, height: 375 });
  const { y, height } = await page.locator("#cells").boundingBox();
  assert.ok(y + height <= 375);
});

test("the teaching view shows the native build's numbers, a step at a time", async (t) => {
  const page = await open(t);
  await page.getByRole("button", { name: "How it works" }).click();
  for (let step = 0; step < 5; step++) await page.keyboard.press("Enter");
  await page.getByText("After 5 steps").waitFor();
  const numbers = (await page.locator("#cells td").allTextContents()).map(Number);
  assert.deepEqual(numbers, [...nativeCells("deschamps", 12, 12, 1993, 5)]);
});

test("the race gives each lane a rate", async (t) => {
  const page = await open(t);
  await page.getByRole("button", { name: "Race the kernels" }).click();
  await page.getByText("Finished.").waitFor();
  const lanes = (await page.locator("#lanes tr").allInnerTexts()).map((lane) => lane.split(/\s+/).join(" "));
  t.diagnostic(lanes.join("; "));
  assert.match(lanes.join("; "), /^JavaScript [\d.,]+ 1.00×; reference [\d.,]+ [\d.]+×; simd [\d.,]+ [\d.]+×$/);
});
