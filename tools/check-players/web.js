// node web.js PLAYPROOF FOLDER GAME...: runs what scripts/check-players shipped into FOLDER/web, and prints the figures.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdirSync, readdirSync, statSync, writeFileSync } from "node:fs";
import { PHONE, launch, newPage, open, play, serve } from "./browser.js";
import { begin, trials } from "./trials.js";

const [playproof, folder, ...games] = process.argv.slice(2);
const [host, browser] = [await serve(folder), await launch()];
const RUNS = 2;

async function check(name, options, body) {
  const page = await newPage(browser, options);
  try {
    const said = await body(page);
    assert.deepEqual(page.errors, []);
    console.log(`ok ${name}${said ? `: ${said}` : ""}`);
  } catch (error) {
    console.log(`FAILED ${name}: ${error.message}`);
    await page.screenshot({ path: `${folder}/pictures/failed-${name.replace(/\W+/g, "-")}.png` }).catch(() => {});
    process.exitCode = 1;
  }
  await page.context().close();
}

// Each gives what the replay prints, and the processor's milliseconds for it and for loading the game.
function natively(game, file) {
  const command = [playproof, "replay", `${folder}/games/${game}`, `${folder}/${file}`, "--json"];
  const ran = spawnSync("bash", ["-c", 'TIMEFORMAT="%U %S"; time "$@" 2>/dev/null', "-", ...command], { encoding: "utf8" });
  const [own, system] = ran.stderr.split(" ").map(Number);
  return { end: JSON.parse(ran.stdout), time: (own + system) * 1000 };
}

// The time is of further runs in the loaded page, since unpacking and compiling the player vary by more than a replay takes.
async function inBrowser(page, game, file) {
  await page.goto(`${host.address}/web/${game}/?replay=/${file}`);
  await page.waitForSelector("button");
  const end = JSON.parse(await page.textContent("#words"));
  await page.evaluate(async (file) => {
    const player = await import(`./bindings.js${new URL(document.querySelector("script[src]").src).search}`);
    const bytes = async (address) => new Uint8Array(await (await fetch(address)).arrayBuffer());
    const [pack, replay] = [await bytes("game.pack"), await bytes(file)];
    globalThis.runAgain = () => player.replay(pack, file, replay);
  }, `/${file}`);
  const session = await page.context().newCDPSession(page);
  await session.send("Performance.enable");
  const clock = async () => (await session.send("Performance.getMetrics")).metrics.find(({ name }) => name === "ThreadTime");
  return fastest(async () => {
    const began = await clock();
    await page.evaluate(() => globalThis.runAgain());
    return { end, time: ((await clock()).value - began.value) * 1000 };
  });
}

async function fastest(run) {
  const all = [];
  while (all.length < RUNS) all.push(await run());
  return all.sort((one, other) => one.time - other.time)[0];
}

// A file that is no replay fails as soon as the game has loaded, which tells how long that takes.
writeFileSync(`${folder}/empty.replay`, "");
mkdirSync(`${folder}/pictures`, { recursive: true });
const total = { native: 0, web: 0 };
for (const game of games) {
  await check(`${game}'s replays end as they do natively`, {}, async (page) => {
    const both = async (file) => [await fastest(() => natively(game, file)), await inBrowser(page, game, file)];
    const replays = readdirSync(`${folder}/games/${game}`, { recursive: true }).filter((file) => file.endsWith(".replay"));
    assert(replays.length > 0, "it has no replay");
    const spent = { native: 0, web: 0 };
    for (const replay of replays) {
      const [native, web] = await both(`games/${game}/${replay}`);
      assert(native.end.hash || game === "faults", `${replay} does not run natively`);
      assert.deepEqual(web.end, native.end, `${replay} ends with ${JSON.stringify(web.end)}`);
      [spent.native, spent.web] = [spent.native + native.time, spent.web + web.time];
    }
    const [native, web] = await both("empty.replay");
    spent.native -= native.time * replays.length;
    spent.web -= web.time * replays.length;
    if (game !== "faults") for (const key in total) total[key] += spent[key];
    return `${replays.length}, in ${spent.web.toFixed(0)} ms beside ${spent.native.toFixed(0)} ms`;
  });

  const { touch, steps = begin } = trials[game] ?? {};
  await check(`${game} is played`, touch ? PHONE : { viewport: { width: 640, height: 360 } }, async (page) => {
    const picture = (name) => page.screenshot({ path: `${folder}/pictures/${game}-${name}.png` });
    await open(page, `${host.address}/web/${game}/`);
    await picture("title");
    await steps({ page, picture, host, wait: (seconds) => play(page, seconds), again: () => open(page, page.url()) });
  });
}

const files = ["player.wasm.brotli", "unpacker.wasm", "page.js", "devices.js", "bindings.js"];
const bytes = files.reduce((sum, file) => sum + statSync(`${folder}/web/${games[0]}/${file}`).size, 0);
console.log(`the player is ${(bytes / 1e6).toFixed(2)} MB, and simulates ${(total.native / total.web).toFixed(2)} times as fast as natively`);
await browser.close();
host.close();
