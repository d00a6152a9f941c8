import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  addressOf,
  createBot,
  loadProbot,
  probotServer,
  takingTurns
} from "./shared.bot.bot.mjs";
import "./shared.github.branches.mjs";
import "./shared.plan.status-board.markdown.mjs";
import "./shared.plan.status-board.mermaid.mjs";
import "./shared.handoff.draft.mjs";
import "./shared.handoff.local-time.mjs";
import "./shared.layouts.help.mjs";
import "./shared.loops.planning.judging.plan-facts.mjs";
import "./shared.git.merge.mjs";
import "./shared.plan.gate.done-refusals.mjs";
import "./shared.epic.report.commands.mjs";
import "./shared.epic.landing.landings.mjs";
import "./shared.loops.planning.report.report.mjs";
import "./shared.memory.search.filters.mjs";
import "./shared.plan.standing.wording.mjs";
import "./shared.handoff.blocked.mjs";
import "./shared.memory.summarize.mjs";
import "./shared.memory.store.mjs";
import "./shared.memory.index.index-update.mjs";
import "./shared.memory.extract.facts.slug.mjs";
import "./shared.memory.index.index-file.mjs";
import "./shared.loops.story.report.next-action.mjs";
import "./shared.engine.report.raised-limit.mjs";
import "./shared.engine.oversteps.settings.mjs";
import "./shared.engine.changed-checks.change.mjs";
import "./shared.engine.report.terminal-commands.mjs";
import "./shared.loops.story.report.report.mjs";
import "./shared.engine.report.report-text.mjs";
import "./shared.markdown.writing.mjs";
import "./shared.agents.agent.mjs";
import "./shared.agents.turn-watch.mjs";
import "./shared.memory.search.statements.mjs";
import "./shared.git.status.mjs";
import "./shared.base.lock.mjs";
import "./shared.base.map-strings.mjs";
import "./shared.memory.errors.mjs";
import "./shared.memory.conventions.mjs";
import "./shared.base.duration.mjs";
import "./shared.base.same-bytes.mjs";
import "./shared.engine.records.plan-prints.mjs";
import "./shared.layouts.planning.mjs";
import "./shared.plan.story-file.acceptance-items.mjs";
import "./shared.engine.records.logged-runs.mjs";
import "./shared.engine.records.evidence.mjs";
import "./shared.base.atomic-write.mjs";
import "./shared.base.shape.mjs";
import "./shared.engine.records.state-folder.mjs";
import "./shared.base.is-mapping.mjs";
import "./shared.plan.gate.header-edits.mjs";
import "./shared.plan.contract-words.mjs";
import "./shared.base.schema.mjs";
import "./shared.ajv.dist.runtime.ucs2length.mjs";
import "./shared.layouts.journalled.format.mjs";
import "./shared.plan.story-file.acceptance.mjs";
import "./shared.base.one-line.mjs";
import "./shared.plan.story-file.wording.mjs";
import "./shared.base.secrets.mjs";
import "./shared.base.yaml.mjs";
import "./shared.markdown.lists.mjs";
import "./shared.cli.handlers.open-trackers.mjs";
import {
  decode
} from "./shared.base.at-most.mjs";
import {
  EXIT,
  EpicycleError,
  configError
} from "./shared.base.errors.mjs";
import "./shared.esbuild.mjs";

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
var LOCAL_HOST = /^(?:(?:.+\.)?localhost|127\.[\d.]+|0\.0\.0\.0|\[?::1?\]?)$/i;
function seemsPublic(webhook, host) {
  if (!webhook) return !LOCAL_HOST.test(host);
  return URL.canParse(webhook) && /^https?:/i.test(webhook) && !LOCAL_HOST.test(new URL(webhook).hostname);
}
function localAddressWarning(webhook) {
  const state = webhook ? JSON.stringify(webhook) : "not set";
  return [
    `warning: WEBHOOK_PROXY_URL is ${state}, and GitHub registers an App only with a public address for its deliveries.`,
    "Set it to where the bot will be served, such as https://bot.example.com/api/github/webhooks. It need not answer yet.",
    "Or leave it unset, and open the page through a tunnel or a proxy.\n"
  ].join("\n");
}
async function register(envFile, stop) {
  if (process.env.APP_ID) {
    throw configError({
      message: "an App is already registered here: APP_ID is set",
      fix: "Start the bot without --setup. To register another App, unset APP_ID and take it out of .env."
    });
  }
  const address = addressOf(process.env);
  const webhook = process.env.WEBHOOK_PROXY_URL;
  if (!seemsPublic(webhook, address.host)) process.stderr.write(localAddressWarning(webhook));
  const { run } = await loadProbot();
  const updateEnv = (values) => {
    const lines = Object.entries(values).map(([name, value]) => `${name}=${value}
`);
    appendFileSync(envFile, `
${lines.join("")}`, { mode: 384 });
    return values;
  };
  Object.assign(process.env, { NO_SMEE_SETUP: "true", NODE_ENV: "development" });
  Object.assign(process.env, probotServer(process.env));
  delete process.env.WEBHOOK_PROXY_URL;
  const hook = webhook ? `hook_attributes: ${JSON.stringify({ url: webhook })}
` : "";
  const [home, scratch] = [process.cwd(), mkdtempSync(join(tmpdir(), "epicycle-app-"))];
  try {
    writeFileSync(join(scratch, "app.yml"), app_default + hook);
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
