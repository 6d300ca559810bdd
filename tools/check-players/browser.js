// Headless Chromium, and a static host on loopback that sends no special headers.

import { execSync } from "node:child_process";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join, normalize } from "node:path";
import { chromium } from "playwright-core";

const TYPES = { ".html": "text/html", ".js": "text/javascript" };
export const PHONE = { viewport: { width: 390, height: 844 }, deviceScaleFactor: 1.25, hasTouch: true, isMobile: true };

export async function serve(folder) {
  let isDown = false;
  const server = createServer(async (request, response) => {
    if (isDown) return void request.socket.destroy();
    const path = normalize(new URL(request.url, "http://localhost").pathname).replace(/\/$/, "/index.html");
    const body = await readFile(join(folder, path)).catch(() => null);
    response.writeHead(body ? 200 : 404, { "content-type": TYPES[extname(path)] ?? "application/octet-stream" });
    response.end(body);
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  const close = () => server.close().closeAllConnections();
  async function whileDown(act) {
    isDown = true;
    await act().finally(() => (isDown = false));
  }
  return { address: `http://127.0.0.1:${server.address().port}`, close, whileDown };
}

export function launch() {
  const executablePath = process.env.CHROMIUM ?? execSync("command -v chromium").toString().trim();
  const args = ["--enable-unsafe-swiftshader", "--disable-quic", "--autoplay-policy=document-user-activation-required"];
  return chromium.launch({ executablePath, args });
}

// A page whose `errors` gathers what the game or the browser complains of, and whose `heard` is its loudest sample.
export async function newPage(browser, options = {}) {
  const page = Object.assign(await (await browser.newContext(options)).newPage(), { errors: [] });
  page.setDefaultTimeout(300_000);
  page.on("pageerror", (error) => page.errors.push(error.stack));
  page.on("console", (line) => /^error|GL_INVALID|WebGL: INVALID/.test(line.text()) && page.errors.push(line.text()));
  await page.addInitScript(() => {
    const start = AudioBufferSourceNode.prototype.start;
    AudioBufferSourceNode.prototype.start = function (...when) {
      const loudest = Math.max(...this.buffer.getChannelData(0));
      if (this.context.state === "running") globalThis.heard = Math.max(globalThis.heard ?? 0, loudest);
      start.apply(this, when);
    };
  });
  return page;
}

// Until the game has had at least this long. A software adapter is slow, and a slow frame counts as a short one.
export function play(page, seconds) {
  return page.evaluate(async (left) => {
    for (let before = performance.now(); left > 0; before = performance.now()) {
      await new Promise(requestAnimationFrame);
      left -= Math.min((performance.now() - before) / 1000, 0.1);
    }
  }, seconds);
}

export async function open(page, address) {
  await page.goto(address);
  await page.waitForFunction(() => document.querySelector("#cover").hidden || document.querySelector("button"));
  if (await page.isVisible("#cover")) throw new Error([await page.textContent("#words"), ...page.errors].join("\n"));
  await play(page, 1.5);
}
