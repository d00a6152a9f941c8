import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  markDone
} from "./chunks/chunk-ZAB45R2P.mjs";
import {
  retroSeed
} from "./chunks/chunk-H6RJPAML.mjs";
import {
  audit
} from "./chunks/chunk-OJNP5NQ4.mjs";
import "./chunks/chunk-2NQKOXFZ.mjs";
import {
  summarize
} from "./chunks/chunk-FQH3FXFW.mjs";
import "./chunks/chunk-C4HO3P3V.mjs";
import {
  searchMemory
} from "./chunks/chunk-FUATDXPS.mjs";
import {
  memorySettings
} from "./chunks/chunk-KFKCPQWP.mjs";
import {
  boardResults,
  loadBoard
} from "./chunks/chunk-7OD3IWC3.mjs";
import {
  converge
} from "./chunks/chunk-XRH23H7S.mjs";
import {
  renderReport
} from "./chunks/chunk-JSQQP527.mjs";
import "./chunks/chunk-VH77VMSP.mjs";
import "./chunks/chunk-QSFIG7DG.mjs";
import "./chunks/chunk-U5ENZ7WB.mjs";
import "./chunks/chunk-EM2OXKQO.mjs";
import "./chunks/chunk-DIEIUNRA.mjs";
import "./chunks/chunk-CXIK4MUT.mjs";
import {
  resolveSettings
} from "./chunks/chunk-IPUJV664.mjs";
import "./chunks/chunk-DBIFAZRD.mjs";
import {
  gateStory
} from "./chunks/chunk-MO64K5UY.mjs";
import "./chunks/chunk-BPWD5IZX.mjs";
import "./chunks/chunk-YGGBLI6I.mjs";
import {
  diskFiles
} from "./chunks/chunk-VCVB6UCJ.mjs";
import {
  loadConfig
} from "./chunks/chunk-EMXKHTYO.mjs";
import {
  validateHandoff
} from "./chunks/chunk-6MOZSI47.mjs";
import "./chunks/chunk-HLD73FO2.mjs";
import "./chunks/chunk-2T6XDBTB.mjs";
import "./chunks/chunk-S2HNDRGR.mjs";
import "./chunks/chunk-PAL2LSO6.mjs";
import "./chunks/chunk-W63VXXFG.mjs";
import "./chunks/chunk-OODNCJNU.mjs";
import "./chunks/chunk-BYDY2EWF.mjs";
import "./chunks/chunk-ICXLLAFM.mjs";
import "./chunks/chunk-2L6XAPVA.mjs";
import "./chunks/chunk-GLHDB55J.mjs";
import "./chunks/chunk-DCXOPRQK.mjs";
import "./chunks/chunk-C5DNLAW5.mjs";
import "./chunks/chunk-KJL7DGM2.mjs";
import "./chunks/chunk-B4JTBB5L.mjs";
import "./chunks/chunk-ZRHB6BDG.mjs";
import "./chunks/chunk-6EPU66XF.mjs";
import "./chunks/chunk-QJ3DJJX5.mjs";
import "./chunks/chunk-2J5CAYBS.mjs";
import "./chunks/chunk-4PUAYXMO.mjs";
import "./chunks/chunk-Y5OSPAGA.mjs";
import "./chunks/chunk-DZ4UVC2N.mjs";
import "./chunks/chunk-JZO7JTQH.mjs";
import {
  EpicycleError
} from "./chunks/chunk-3JZSNOSP.mjs";
import "./chunks/chunk-HRIVA7WD.mjs";

// src/bot/middleware.ts
async function createBotMiddleware(env = process.env) {
  const { createBot } = await import("./chunks/bot-274YHZ5L.mjs");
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
