import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  addressOf,
  createBot,
  loadProbot,
  takingTurns
} from "./chunk-ICX65A4G.mjs";
import "./chunk-JVKQIVN7.mjs";
import "./chunk-KFQZCYI7.mjs";
import "./chunk-2NQKOXFZ.mjs";
import "./chunk-FQH3FXFW.mjs";
import "./chunk-C4HO3P3V.mjs";
import "./chunk-FUATDXPS.mjs";
import "./chunk-KFKCPQWP.mjs";
import "./chunk-7OD3IWC3.mjs";
import "./chunk-JSQQP527.mjs";
import "./chunk-VH77VMSP.mjs";
import "./chunk-QSFIG7DG.mjs";
import "./chunk-U5ENZ7WB.mjs";
import "./chunk-EM2OXKQO.mjs";
import "./chunk-DIEIUNRA.mjs";
import "./chunk-IPUJV664.mjs";
import "./chunk-MO64K5UY.mjs";
import "./chunk-BPWD5IZX.mjs";
import "./chunk-YGGBLI6I.mjs";
import "./chunk-EMXKHTYO.mjs";
import "./chunk-6MOZSI47.mjs";
import "./chunk-2T6XDBTB.mjs";
import "./chunk-S2HNDRGR.mjs";
import "./chunk-PAL2LSO6.mjs";
import "./chunk-W63VXXFG.mjs";
import "./chunk-OODNCJNU.mjs";
import "./chunk-BYDY2EWF.mjs";
import "./chunk-ICXLLAFM.mjs";
import "./chunk-XHZXN2MM.mjs";
import "./chunk-JHDBNCDD.mjs";
import "./chunk-LT6D33ZM.mjs";
import "./chunk-2L6XAPVA.mjs";
import "./chunk-GLHDB55J.mjs";
import "./chunk-DCXOPRQK.mjs";
import "./chunk-C5DNLAW5.mjs";
import "./chunk-KJL7DGM2.mjs";
import "./chunk-B4JTBB5L.mjs";
import "./chunk-ZRHB6BDG.mjs";
import "./chunk-6EPU66XF.mjs";
import "./chunk-QJ3DJJX5.mjs";
import "./chunk-2J5CAYBS.mjs";
import {
  decode
} from "./chunk-4PUAYXMO.mjs";
import "./chunk-Y5OSPAGA.mjs";
import "./chunk-DZ4UVC2N.mjs";
import "./chunk-JZO7JTQH.mjs";
import {
  EXIT,
  EpicycleError,
  configError
} from "./chunk-3JZSNOSP.mjs";
import "./chunk-HRIVA7WD.mjs";

// src/bot/run-bot.ts
import { existsSync, readFileSync } from "node:fs";
import { join as join2 } from "node:path";
import { parseEnv } from "node:util";
import { setFlagsFromString } from "node:v8";

// src/bot/register.ts
import { once as once2 } from "node:events";
import { appendFileSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

// raw:app.yml
var app_default = "# The GitHub App that `epicycle bot --setup` registers. GitHub reads this once: later changes are made in its settings.\nname: Epicycle\ndescription: Converges stories with coding agents, from comments on issues and pull requests.\n# GitHub requires a home page, and lets you change it afterwards.\nurl: https://github.com\npublic: false\n\ndefault_events:\n  - issue_comment # commands\n  - workflow_run # a run has ended, so its report is due\n\ndefault_permissions:\n  actions: write # start and cancel runs, read their artifacts\n  checks: read # pass failed checks on to the agents\n  contents: write # read trackers; /epic apply, /epic sync and FRESH move branches\n  issues: write # reply on issues\n  metadata: read # look up who may give commands\n  pull_requests: write # reply on pull requests, read reviews, open one for applied work\n";

// src/bot/serve.ts
import { once } from "node:events";
import { createServer } from "node:http";
var KEEP_ALIVE_MS = 65e3;
function cannotListen(cause, { host, port }) {
  const message = `the bot cannot listen on ${host}:${port} (${cause.code})`;
  return new EpicycleError({
    code: "CANNOT_LISTEN",
    exitCode: EXIT.io,
    message,
    fix: "Set another PORT or HOST.",
    cause
  });
}
function route(bot, request, response) {
  const [path] = (request.url ?? "").split("?");
  if (path === "/ping" && (request.method === "GET" || request.method === "HEAD")) {
    response.writeHead(200, { "content-type": "application/json" }).end(JSON.stringify({ status: "ok", pending: bot.pending() }));
    return;
  }
  if (path === "/" && request.method === "POST") request.url = bot.webhookPath;
  void bot.middleware(request, response, () => response.writeHead(404).end());
}
async function serve(env, stop) {
  const address = addressOf(env);
  const bot = await createBot(env);
  const turn = takingTurns(1);
  const server = createServer({ keepAliveTimeout: KEEP_ALIVE_MS }, (request, response) => {
    response.once("finish", () => stop.aborted && server.closeIdleConnections());
    void turn().then(() => route(bot, request, response));
  });
  await once(server.listen(address), "listening").catch((error) => Promise.reject(cannotListen(error, address)));
  const { port } = server.address();
  bot.log.info({ host: address.host, port, path: bot.webhookPath }, "listening");
  if (env.WEBHOOK_PROXY_URL) bot.log.warn("WEBHOOK_PROXY_URL is not followed: run its client beside the bot.");
  if (!stop.aborted) await once(stop, "abort");
  bot.log.info({ pending: bot.pending() }, "stopping");
  await once(server.close(), "close");
  await bot.middleware.idle();
  bot.log.info({}, "stopped");
}

// src/bot/register.ts
async function register(envFile, stop) {
  if (process.env.APP_ID) {
    throw configError({
      message: "an App is already registered here: APP_ID is set",
      fix: "Start the bot without --setup. To register another App, unset APP_ID and take it out of .env."
    });
  }
  const address = addressOf(process.env);
  const { run } = await loadProbot();
  const updateEnv = (values) => {
    const lines = Object.entries(values).map(([name, value]) => `${name}=${value}
`);
    appendFileSync(envFile, `
${lines.join("")}`, { mode: 384 });
    return values;
  };
  Object.assign(process.env, { NO_SMEE_SETUP: "true", NODE_ENV: "development" });
  const [home, scratch] = [process.cwd(), mkdtempSync(join(tmpdir(), "epicycle-app-"))];
  try {
    writeFileSync(join(scratch, "app.yml"), app_default);
    writeFileSync(
      join(scratch, "package.json"),
      JSON.stringify({ name: "Epicycle", description: "Comment commands for epics" })
    );
    process.chdir(scratch);
    const server = await run(() => {
    }, { updateEnv }).catch((error) => Promise.reject(cannotListen(error, address)));
    if (!stop.aborted) await once2(stop, "abort");
    await server.stop();
  } finally {
    process.chdir(home);
    rmSync(scratch, { recursive: true, force: true });
  }
}

// src/bot/run-bot.ts
async function runBot({ root, flags }) {
  const envFile = join2(root, ".env");
  const stored = existsSync(envFile) ? parseEnv(decode(readFileSync(envFile), ".env").text) : {};
  for (const [name, value] of Object.entries(stored)) process.env[name] ||= value;
  setFlagsFromString("--heap-growing-percent=30");
  const stop = new AbortController();
  for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, () => stop.abort());
  await (flags.setup ? register(envFile, stop.signal) : serve(process.env, stop.signal));
  return 0;
}
export {
  runBot
};
