import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  markDone
} from "./chunks/chunk-UHISMWXJ.mjs";
import {
  retroSeed
} from "./chunks/chunk-6SIYHR5S.mjs";
import {
  audit
} from "./chunks/chunk-BHV6QRXI.mjs";
import "./chunks/chunk-7WCOTQUL.mjs";
import {
  summarize
} from "./chunks/chunk-SEC27KLT.mjs";
import "./chunks/chunk-DBWGAMT7.mjs";
import {
  searchMemory
} from "./chunks/chunk-4C7USHWH.mjs";
import {
  memorySettings
} from "./chunks/chunk-53KJTIPG.mjs";
import {
  boardResults,
  loadBoard
} from "./chunks/chunk-BHOLIEYM.mjs";
import {
  converge
} from "./chunks/chunk-3KDJ3GDV.mjs";
import {
  renderReport
} from "./chunks/chunk-YNVIYQKD.mjs";
import "./chunks/chunk-Y6ERASBB.mjs";
import "./chunks/chunk-H5MM3GRQ.mjs";
import "./chunks/chunk-5TXD6UMT.mjs";
import "./chunks/chunk-X275FHKU.mjs";
import "./chunks/chunk-TZZCV5Z5.mjs";
import {
  resolveSettings
} from "./chunks/chunk-GNUCDLM4.mjs";
import "./chunks/chunk-QLVMLIT4.mjs";
import {
  gateStory
} from "./chunks/chunk-HW2L75N6.mjs";
import "./chunks/chunk-FFYDQHSQ.mjs";
import "./chunks/chunk-C2PUIK6K.mjs";
import {
  diskFiles
} from "./chunks/chunk-UYHJ4OZF.mjs";
import {
  loadConfig
} from "./chunks/chunk-ANEVQ5DN.mjs";
import {
  validateHandoff
} from "./chunks/chunk-73EH3PA3.mjs";
import "./chunks/chunk-E7THQIYG.mjs";
import "./chunks/chunk-HLD73FO2.mjs";
import "./chunks/chunk-GWMTUT75.mjs";
import "./chunks/chunk-PAL2LSO6.mjs";
import "./chunks/chunk-KPTPT3GG.mjs";
import "./chunks/chunk-OODNCJNU.mjs";
import "./chunks/chunk-FDE6XQML.mjs";
import "./chunks/chunk-226LYBNQ.mjs";
import "./chunks/chunk-EN4T2VVS.mjs";
import "./chunks/chunk-GLHDB55J.mjs";
import "./chunks/chunk-M7LE6TR4.mjs";
import "./chunks/chunk-GGTATX3S.mjs";
import "./chunks/chunk-FUMAVX6S.mjs";
import "./chunks/chunk-YKDCUZUP.mjs";
import "./chunks/chunk-HRWIS63I.mjs";
import "./chunks/chunk-BFD62MB7.mjs";
import "./chunks/chunk-TKJMV2A3.mjs";
import "./chunks/chunk-6OPL4ZIO.mjs";
import "./chunks/chunk-ASBSK6YZ.mjs";
import "./chunks/chunk-EX5CQYNK.mjs";
import "./chunks/chunk-DZ4UVC2N.mjs";
import "./chunks/chunk-JZO7JTQH.mjs";
import {
  EpicycleError
} from "./chunks/chunk-JR3DY6H2.mjs";
import "./chunks/chunk-HRIVA7WD.mjs";

// src/bot/middleware.ts
async function createBotMiddleware(env = process.env) {
  const { createBot } = await import("./chunks/bot-JCVXYOLC.mjs");
  return (await createBot(env)).middleware;
}

// src/project.ts
import { resolve } from "node:path";
async function openProject(root = ".", env = process.env) {
  const files = diskFiles(resolve(root));
  const config = await loadConfig(files);
  const trackersDir = config["trackers-dir"];
  const memory = (date) => memorySettings(config, { date }, env);
  return {
    root: files.root,
    config,
    gate: async (epic, story) => (await gateStory(files, { trackersDir, epic, story })).result,
    status: async (epic) => boardResults(await loadBoard(files, trackersDir, epic)),
    async done(epic, story, { force } = {}) {
      const { edits, ready } = await markDone(files, { trackersDir, epic, story, force });
      return { changed: edits.map(({ path }) => path), ready };
    },
    async converge(epic, story, { operator, signal, onProgress, ...inputs } = {}) {
      const settings = resolveSettings(inputs, config.converge);
      return converge({ root: files.root, epic, story, config, settings, env, operator, signal, onProgress });
    },
    summarize: async (epicId, options = {}) => summarize(files, memory(options.date), epicId, options),
    retroSeed: async (options = {}) => retroSeed(files, memory(options.date), options),
    audit: async () => audit(files, memory()),
    search: (query, options) => searchMemory(files, config["out-dir"], { ...options, query })
  };
}
export {
  EpicycleError,
  createBotMiddleware,
  openProject,
  renderReport,
  validateHandoff
};
