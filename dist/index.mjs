import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  audit
} from "./chunks/chunk-GJ2NVUHI.mjs";
import {
  markDone
} from "./chunks/chunk-WKEMRN7Z.mjs";
import {
  converge
} from "./chunks/chunk-ANSFEUKE.mjs";
import "./chunks/chunk-OWXKPRIB.mjs";
import "./chunks/chunk-QLVMLIT4.mjs";
import "./chunks/chunk-HLD73FO2.mjs";
import {
  retroSeed
} from "./chunks/chunk-VBA2MV2R.mjs";
import {
  diskFiles
} from "./chunks/chunk-YIIUS3JG.mjs";
import {
  searchMemory
} from "./chunks/chunk-P7MWG36L.mjs";
import {
  boardResults,
  loadBoard
} from "./chunks/chunk-QQ7H4P5D.mjs";
import "./chunks/chunk-CNHM5TRC.mjs";
import {
  renderReport
} from "./chunks/chunk-NYQHCFEB.mjs";
import "./chunks/chunk-2MOR3VQ3.mjs";
import {
  resolveSettings
} from "./chunks/chunk-GZJMDYPM.mjs";
import {
  gateStory
} from "./chunks/chunk-L7FWZ3WY.mjs";
import "./chunks/chunk-STIEC6IG.mjs";
import {
  validateHandoff
} from "./chunks/chunk-S7ELPOLH.mjs";
import {
  summarize
} from "./chunks/chunk-AZQOFYVF.mjs";
import "./chunks/chunk-OG5LB4HM.mjs";
import "./chunks/chunk-GX5CXQKD.mjs";
import {
  memorySettings
} from "./chunks/chunk-N5Q72WC3.mjs";
import "./chunks/chunk-V3KMRTUR.mjs";
import "./chunks/chunk-Y6ERASBB.mjs";
import "./chunks/chunk-PFKS4EYF.mjs";
import {
  loadConfig
} from "./chunks/chunk-NDKIJBOO.mjs";
import "./chunks/chunk-EZIVZ3EM.mjs";
import "./chunks/chunk-GAYLT45F.mjs";
import "./chunks/chunk-GTFMPU6O.mjs";
import "./chunks/chunk-YKDCUZUP.mjs";
import "./chunks/chunk-NA7GCKQ3.mjs";
import "./chunks/chunk-H2I4CDJ7.mjs";
import "./chunks/chunk-226LYBNQ.mjs";
import "./chunks/chunk-MQR4DVYG.mjs";
import "./chunks/chunk-4KPUWQR5.mjs";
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
  const { createBot } = await import("./chunks/bot-OZ4WKIKZ.mjs");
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
