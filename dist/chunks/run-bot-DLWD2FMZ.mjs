import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  addressOf,
  createBot,
  loadProbot,
  takingTurns
} from "./chunk-3QHRNZTW.mjs";
import "./chunk-U6WO3Y4T.mjs";
import "./chunk-KFQZCYI7.mjs";
import "./chunk-7WCOTQUL.mjs";
import "./chunk-SEC27KLT.mjs";
import "./chunk-DBWGAMT7.mjs";
import "./chunk-4C7USHWH.mjs";
import "./chunk-53KJTIPG.mjs";
import "./chunk-BHOLIEYM.mjs";
import "./chunk-YNVIYQKD.mjs";
import "./chunk-Y6ERASBB.mjs";
import "./chunk-H5MM3GRQ.mjs";
import "./chunk-5TXD6UMT.mjs";
import "./chunk-X275FHKU.mjs";
import "./chunk-GNUCDLM4.mjs";
import "./chunk-HW2L75N6.mjs";
import "./chunk-FFYDQHSQ.mjs";
import "./chunk-C2PUIK6K.mjs";
import "./chunk-ANEVQ5DN.mjs";
import "./chunk-73EH3PA3.mjs";
import "./chunk-E7THQIYG.mjs";
import "./chunk-GWMTUT75.mjs";
import "./chunk-PAL2LSO6.mjs";
import "./chunk-KPTPT3GG.mjs";
import "./chunk-OODNCJNU.mjs";
import "./chunk-FDE6XQML.mjs";
import "./chunk-226LYBNQ.mjs";
import "./chunk-U2MGIZW7.mjs";
import "./chunk-T2EZJ43U.mjs";
import "./chunk-U5T2CSA6.mjs";
import "./chunk-EN4T2VVS.mjs";
import "./chunk-GLHDB55J.mjs";
import "./chunk-M7LE6TR4.mjs";
import "./chunk-GGTATX3S.mjs";
import "./chunk-FUMAVX6S.mjs";
import "./chunk-YKDCUZUP.mjs";
import "./chunk-HRWIS63I.mjs";
import "./chunk-BFD62MB7.mjs";
import "./chunk-TKJMV2A3.mjs";
import "./chunk-6OPL4ZIO.mjs";
import {
  decode
} from "./chunk-ASBSK6YZ.mjs";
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
