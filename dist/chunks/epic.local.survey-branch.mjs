import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  readLandings,
  surveyBranch
} from "./shared.epic.landing.messages.mjs";
import "./shared.loops.story.accepting.doubted-done.mjs";
import "./shared.base.at-most.mjs";
import "./shared.plan.standing.wording.mjs";
import "./shared.loops.story.judging.neighbours.mjs";
import "./shared.engine.oversteps.settings.mjs";
import "./shared.markdown.writing.mjs";
import "./shared.plan.story-file.acceptance-items.mjs";
import "./shared.engine.records.logged-runs.mjs";
import "./shared.engine.records.evidence.mjs";
import "./shared.base.without.mjs";
import "./shared.engine.records.state-folder.mjs";
import "./shared.git.run-git.mjs";
import "./shared.plan.story-file.acceptance.mjs";
import "./shared.base.one-line.mjs";
import "./shared.base.secrets.mjs";
import "./shared.cli.handlers.open-trackers.mjs";
import "./shared.base.config.mjs";
import "./shared.base.errors.mjs";
import "./shared.esbuild.mjs";
export {
  readLandings,
  surveyBranch
};
