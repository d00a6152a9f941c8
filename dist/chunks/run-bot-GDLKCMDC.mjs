import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  addressOf,
  createBot,
  loadProbot
} from "./chunk-LIE2WMPK.mjs";
import "./chunk-O5AFYH6B.mjs";
import "./chunk-RVQSJBGV.mjs";
import "./chunk-EDCDDWNZ.mjs";
import "./chunk-KFQZCYI7.mjs";
import "./chunk-P7MWG36L.mjs";
import "./chunk-QQ7H4P5D.mjs";
import "./chunk-CNHM5TRC.mjs";
import "./chunk-NYQHCFEB.mjs";
import "./chunk-2MOR3VQ3.mjs";
import "./chunk-GZJMDYPM.mjs";
import "./chunk-L7FWZ3WY.mjs";
import "./chunk-STIEC6IG.mjs";
import "./chunk-S7ELPOLH.mjs";
import "./chunk-AZQOFYVF.mjs";
import "./chunk-OG5LB4HM.mjs";
import "./chunk-GX5CXQKD.mjs";
import "./chunk-N5Q72WC3.mjs";
import "./chunk-V3KMRTUR.mjs";
import "./chunk-Y6ERASBB.mjs";
import "./chunk-PFKS4EYF.mjs";
import "./chunk-NDKIJBOO.mjs";
import "./chunk-EZIVZ3EM.mjs";
import "./chunk-GAYLT45F.mjs";
import "./chunk-GTFMPU6O.mjs";
import "./chunk-YKDCUZUP.mjs";
import "./chunk-NA7GCKQ3.mjs";
import "./chunk-H2I4CDJ7.mjs";
import "./chunk-226LYBNQ.mjs";
import "./chunk-MQR4DVYG.mjs";
import "./chunk-4KPUWQR5.mjs";
import "./chunk-6OPL4ZIO.mjs";
import "./chunk-ASBSK6YZ.mjs";
import "./chunk-EX5CQYNK.mjs";
import "./chunk-DZ4UVC2N.mjs";
import "./chunk-JZO7JTQH.mjs";
import {
  EXIT,
  EpicycleError,
  configError
} from "./chunk-JR3DY6H2.mjs";
import "./chunk-HRIVA7WD.mjs";

// src/bot/run-bot.ts
import { existsSync, readFileSync } from "node:fs";
import { join as join2 } from "node:path";
import { parseEnv } from "node:util";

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
  const server = createServer({ keepAliveTimeout: KEEP_ALIVE_MS }, (request, response) => {
    response.once("finish", () => stop.aborted && server.closeIdleConnections());
    route(bot, request, response);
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
  const stored = existsSync(envFile) ? parseEnv(readFileSync(envFile, "utf8")) : {};
  for (const [name, value] of Object.entries(stored)) process.env[name] ||= value;
  const stop = new AbortController();
  for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, () => stop.abort());
  await (flags.setup ? register(envFile, stop.signal) : serve(process.env, stop.signal));
  return 0;
}
export {
  runBot
};
