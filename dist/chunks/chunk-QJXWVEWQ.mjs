import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  schemaProblems
} from "./chunk-BYDY2EWF.mjs";
import {
  joinInside
} from "./chunk-ICXLLAFM.mjs";
import {
  normalizeText
} from "./chunk-6EPU66XF.mjs";
import {
  require_dist
} from "./chunk-DZ4UVC2N.mjs";
import {
  require_ucs2length
} from "./chunk-JZO7JTQH.mjs";
import {
  configError
} from "./chunk-3JZSNOSP.mjs";
import {
  __toESM
} from "./chunk-HRIVA7WD.mjs";

// src/base/config-file.ts
var import_yaml = __toESM(require_dist(), 1);

// schemas/config.json
var config_default = {
  $schema: "http://json-schema.org/draft-07/schema#",
  title: "Epicycle config",
  description: "The optional file .github/epicycle.yml. Paths are relative to the root.",
  type: "object",
  additionalProperties: false,
  properties: {
    "epics-dir": {
      description: "The folder of epic folders.",
      type: "string",
      minLength: 1,
      default: "ai/epics"
    },
    "out-dir": {
      description: "The folder of summaries and their index.",
      type: "string",
      minLength: 1,
      default: "ai/memory"
    },
    "trackers-dir": {
      description: "The folder of <epic>/MASTER.md trackers.",
      type: "string",
      minLength: 1,
      default: "agent_coordination/epics"
    },
    "close-on-merge": {
      description: "Mark an approved story DONE when its pull request merges.",
      type: "boolean",
      default: false
    },
    "fail-on-reject": {
      description: "Fail a pull request check when the gate rejects a story that it concerns.",
      type: "boolean",
      default: false
    },
    memory: {
      description: "Epic summaries.",
      type: "object",
      additionalProperties: false,
      properties: {
        "adr-dirs": {
          description: "Folders of ADR files, besides adr/ and docs/adr/.",
          type: "array",
          items: {
            type: "string",
            minLength: 1
          }
        },
        template: {
          description: "A summary template to use instead of the built-in one.",
          type: "string",
          minLength: 1
        },
        schema: {
          description: "A JSON schema for front matter, instead of the built-in one.",
          type: "string",
          minLength: 1
        },
        "tags-catalog": {
          description: "A tag catalog to use instead of the built-in one.",
          type: "string",
          minLength: 1
        },
        headings: {
          description: "Further heading titles to read, by what they hold.",
          type: "object",
          additionalProperties: false,
          properties: {
            why: {
              description: "Titles of the problem statement.",
              type: "array",
              items: {
                type: "string",
                minLength: 1
              }
            },
            hypothesis: {
              description: "Titles of the hypothesis.",
              type: "array",
              items: {
                type: "string",
                minLength: 1
              }
            },
            decisions: {
              description: "Titles of decision sections.",
              type: "array",
              items: {
                type: "string",
                minLength: 1
              }
            },
            alternatives: {
              description: "Titles of sections of alternatives.",
              type: "array",
              items: {
                type: "string",
                minLength: 1
              }
            }
          }
        },
        exempt: {
          description: "Complete epics that need no summary.",
          type: "array",
          items: {
            type: ["string", "integer"],
            pattern: "^([Ee][Pp][Ii][Cc]-)?[0-9]+$",
            examples: ["EPIC-0061"]
          }
        }
      }
    },
    converge: {
      description: "The convergence loop.",
      type: "object",
      additionalProperties: false,
      properties: {
        agent: {
          description: "Who implements. By default the first of these on PATH.",
          enum: ["claude", "codex"]
        },
        model: {
          description: "The agent's model.",
          type: "string",
          minLength: 1
        },
        reviewer: {
          description: "Who reviews, when it is another.",
          enum: ["claude", "codex"]
        },
        "reviewer-model": {
          description: "The reviewer's model.",
          type: "string",
          minLength: 1
        },
        "agent-command": {
          description: "A shell command to use as the agent.",
          type: "string",
          minLength: 1
        },
        verify: {
          description: "The shell command that runs the project's tests.",
          type: "string",
          minLength: 1
        },
        "max-cycles": {
          description: "The most cycles in one run.",
          type: "integer",
          minimum: 1,
          maximum: 50,
          default: 5
        },
        "pass-timeout": {
          description: "The longest that one pass may take.",
          type: "string",
          pattern: "^(?=.*[1-9])(\\d{1,6}(\\.\\d{1,3})?(ms|s|m|h)){1,4}$",
          examples: ["30m"],
          default: "30m"
        },
        timeout: {
          description: "The longest that one run may take.",
          type: "string",
          pattern: "^(?=.*[1-9])(\\d{1,6}(\\.\\d{1,3})?(ms|s|m|h)){1,4}$",
          examples: ["30m"],
          default: "3h"
        },
        "max-cost": {
          description: "The most that one run may cost, in US dollars.",
          type: "number",
          exclusiveMinimum: 0,
          examples: [20]
        },
        note: {
          description: "Changes that the operator wants, as with --note.",
          type: "string",
          minLength: 1
        },
        answer: {
          description: "The last run's question with its answer, as with --answer.",
          type: "string",
          minLength: 1
        },
        "require-review": {
          description: "DONE without an approving review with evidence is STOPPED.",
          type: "boolean",
          default: false
        },
        "dry-run": {
          description: "Print the decision and the first prompt, and start nothing.",
          type: "boolean",
          default: false
        },
        "board-limit": {
          description: "The most Research Board entries before the operator is asked.",
          type: "integer",
          minimum: 1,
          default: 60
        },
        instructions: {
          description: "Files with this repository's own pass instructions.",
          type: "object",
          additionalProperties: false,
          properties: {
            claim: {
              description: "For the claim pass.",
              type: "string",
              minLength: 1
            },
            resume: {
              description: "For the resume pass.",
              type: "string",
              minLength: 1
            },
            review: {
              description: "For the review pass.",
              type: "string",
              minLength: 1
            }
          }
        },
        workflow: {
          description: "The file name of the converge workflow.",
          type: "string",
          minLength: 1,
          default: "epicycle-converge.yml",
          pattern: "^[\\w.-]+\\.ya?ml$",
          examples: ["epicycle-converge.yml"]
        },
        "max-parallel": {
          description: "The most runs that comments may have going at once in this repository.",
          type: "integer",
          minimum: 1,
          default: 3
        },
        "answer-timeout": {
          description: "How long an agent's job waits for an answer in the thread. Unset, a question ends the run.",
          type: "string",
          pattern: "^(?=.*[1-9])(\\d{1,6}(\\.\\d{1,3})?(ms|s|m|h)){1,4}$",
          examples: ["30m"]
        },
        "live-reviews": {
          description: "Pass new review comments and failed checks on a pull request to the next run.",
          type: "boolean",
          default: false
        }
      }
    }
  }
};

// validator:schemas/config.json
var config_default2 = validate10;
var schema11 = { "$schema": "http://json-schema.org/draft-07/schema#", "title": "Epicycle config", "description": "The optional file .github/epicycle.yml. Paths are relative to the root.", "type": "object", "additionalProperties": false, "properties": { "epics-dir": { "description": "The folder of epic folders.", "type": "string", "minLength": 1, "default": "ai/epics" }, "out-dir": { "description": "The folder of summaries and their index.", "type": "string", "minLength": 1, "default": "ai/memory" }, "trackers-dir": { "description": "The folder of <epic>/MASTER.md trackers.", "type": "string", "minLength": 1, "default": "agent_coordination/epics" }, "close-on-merge": { "description": "Mark an approved story DONE when its pull request merges.", "type": "boolean", "default": false }, "fail-on-reject": { "description": "Fail a pull request check when the gate rejects a story that it concerns.", "type": "boolean", "default": false }, "memory": { "description": "Epic summaries.", "type": "object", "additionalProperties": false, "properties": { "adr-dirs": { "description": "Folders of ADR files, besides adr/ and docs/adr/.", "type": "array", "items": { "type": "string", "minLength": 1 } }, "template": { "description": "A summary template to use instead of the built-in one.", "type": "string", "minLength": 1 }, "schema": { "description": "A JSON schema for front matter, instead of the built-in one.", "type": "string", "minLength": 1 }, "tags-catalog": { "description": "A tag catalog to use instead of the built-in one.", "type": "string", "minLength": 1 }, "headings": { "description": "Further heading titles to read, by what they hold.", "type": "object", "additionalProperties": false, "properties": { "why": { "description": "Titles of the problem statement.", "type": "array", "items": { "type": "string", "minLength": 1 } }, "hypothesis": { "description": "Titles of the hypothesis.", "type": "array", "items": { "type": "string", "minLength": 1 } }, "decisions": { "description": "Titles of decision sections.", "type": "array", "items": { "type": "string", "minLength": 1 } }, "alternatives": { "description": "Titles of sections of alternatives.", "type": "array", "items": { "type": "string", "minLength": 1 } } } }, "exempt": { "description": "Complete epics that need no summary.", "type": "array", "items": { "type": ["string", "integer"], "pattern": "^([Ee][Pp][Ii][Cc]-)?[0-9]+$", "examples": ["EPIC-0061"] } } } }, "converge": { "description": "The convergence loop.", "type": "object", "additionalProperties": false, "properties": { "agent": { "description": "Who implements. By default the first of these on PATH.", "enum": ["claude", "codex"] }, "model": { "description": "The agent's model.", "type": "string", "minLength": 1 }, "reviewer": { "description": "Who reviews, when it is another.", "enum": ["claude", "codex"] }, "reviewer-model": { "description": "The reviewer's model.", "type": "string", "minLength": 1 }, "agent-command": { "description": "A shell command to use as the agent.", "type": "string", "minLength": 1 }, "verify": { "description": "The shell command that runs the project's tests.", "type": "string", "minLength": 1 }, "max-cycles": { "description": "The most cycles in one run.", "type": "integer", "minimum": 1, "maximum": 50, "default": 5 }, "pass-timeout": { "description": "The longest that one pass may take.", "type": "string", "pattern": "^(?=.*[1-9])(\\d{1,6}(\\.\\d{1,3})?(ms|s|m|h)){1,4}$", "examples": ["30m"], "default": "30m" }, "timeout": { "description": "The longest that one run may take.", "type": "string", "pattern": "^(?=.*[1-9])(\\d{1,6}(\\.\\d{1,3})?(ms|s|m|h)){1,4}$", "examples": ["30m"], "default": "3h" }, "max-cost": { "description": "The most that one run may cost, in US dollars.", "type": "number", "exclusiveMinimum": 0, "examples": [20] }, "note": { "description": "Changes that the operator wants, as with --note.", "type": "string", "minLength": 1 }, "answer": { "description": "The last run's question with its answer, as with --answer.", "type": "string", "minLength": 1 }, "require-review": { "description": "DONE without an approving review with evidence is STOPPED.", "type": "boolean", "default": false }, "dry-run": { "description": "Print the decision and the first prompt, and start nothing.", "type": "boolean", "default": false }, "board-limit": { "description": "The most Research Board entries before the operator is asked.", "type": "integer", "minimum": 1, "default": 60 }, "instructions": { "description": "Files with this repository's own pass instructions.", "type": "object", "additionalProperties": false, "properties": { "claim": { "description": "For the claim pass.", "type": "string", "minLength": 1 }, "resume": { "description": "For the resume pass.", "type": "string", "minLength": 1 }, "review": { "description": "For the review pass.", "type": "string", "minLength": 1 } } }, "workflow": { "description": "The file name of the converge workflow.", "type": "string", "minLength": 1, "default": "epicycle-converge.yml", "pattern": "^[\\w.-]+\\.ya?ml$", "examples": ["epicycle-converge.yml"] }, "max-parallel": { "description": "The most runs that comments may have going at once in this repository.", "type": "integer", "minimum": 1, "default": 3 }, "answer-timeout": { "description": "How long an agent's job waits for an answer in the thread. Unset, a question ends the run.", "type": "string", "pattern": "^(?=.*[1-9])(\\d{1,6}(\\.\\d{1,3})?(ms|s|m|h)){1,4}$", "examples": ["30m"] }, "live-reviews": { "description": "Pass new review comments and failed checks on a pull request to the next run.", "type": "boolean", "default": false } } } } };
var func2 = require_ucs2length().default;
var func13 = Object.prototype.hasOwnProperty;
var pattern0 = new RegExp("^([Ee][Pp][Ii][Cc]-)?[0-9]+$", "u");
var pattern1 = new RegExp("^(?=.*[1-9])(\\d{1,6}(\\.\\d{1,3})?(ms|s|m|h)){1,4}$", "u");
var pattern3 = new RegExp("^[\\w.-]+\\.ya?ml$", "u");
function validate10(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
  let vErrors = null;
  let errors = 0;
  if (data && typeof data == "object" && !Array.isArray(data)) {
    for (const key0 in data) {
      if (!(key0 === "epics-dir" || key0 === "out-dir" || key0 === "trackers-dir" || key0 === "close-on-merge" || key0 === "fail-on-reject" || key0 === "memory" || key0 === "converge")) {
        const err0 = { instancePath, schemaPath: "#/additionalProperties", keyword: "additionalProperties", params: { additionalProperty: key0 }, message: "must NOT have additional properties", schema: false, parentSchema: schema11, data };
        if (vErrors === null) {
          vErrors = [err0];
        } else {
          vErrors.push(err0);
        }
        errors++;
      }
    }
    if (data["epics-dir"] !== void 0) {
      let data0 = data["epics-dir"];
      if (typeof data0 === "string") {
        if (func2(data0) < 1) {
          const err1 = { instancePath: instancePath + "/epics-dir", schemaPath: "#/properties/epics-dir/minLength", keyword: "minLength", params: { limit: 1 }, message: "must NOT have fewer than 1 characters", schema: 1, parentSchema: schema11.properties["epics-dir"], data: data0 };
          if (vErrors === null) {
            vErrors = [err1];
          } else {
            vErrors.push(err1);
          }
          errors++;
        }
      } else {
        const err2 = { instancePath: instancePath + "/epics-dir", schemaPath: "#/properties/epics-dir/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema11.properties["epics-dir"].type, parentSchema: schema11.properties["epics-dir"], data: data0 };
        if (vErrors === null) {
          vErrors = [err2];
        } else {
          vErrors.push(err2);
        }
        errors++;
      }
    }
    if (data["out-dir"] !== void 0) {
      let data1 = data["out-dir"];
      if (typeof data1 === "string") {
        if (func2(data1) < 1) {
          const err3 = { instancePath: instancePath + "/out-dir", schemaPath: "#/properties/out-dir/minLength", keyword: "minLength", params: { limit: 1 }, message: "must NOT have fewer than 1 characters", schema: 1, parentSchema: schema11.properties["out-dir"], data: data1 };
          if (vErrors === null) {
            vErrors = [err3];
          } else {
            vErrors.push(err3);
          }
          errors++;
        }
      } else {
        const err4 = { instancePath: instancePath + "/out-dir", schemaPath: "#/properties/out-dir/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema11.properties["out-dir"].type, parentSchema: schema11.properties["out-dir"], data: data1 };
        if (vErrors === null) {
          vErrors = [err4];
        } else {
          vErrors.push(err4);
        }
        errors++;
      }
    }
    if (data["trackers-dir"] !== void 0) {
      let data2 = data["trackers-dir"];
      if (typeof data2 === "string") {
        if (func2(data2) < 1) {
          const err5 = { instancePath: instancePath + "/trackers-dir", schemaPath: "#/properties/trackers-dir/minLength", keyword: "minLength", params: { limit: 1 }, message: "must NOT have fewer than 1 characters", schema: 1, parentSchema: schema11.properties["trackers-dir"], data: data2 };
          if (vErrors === null) {
            vErrors = [err5];
          } else {
            vErrors.push(err5);
          }
          errors++;
        }
      } else {
        const err6 = { instancePath: instancePath + "/trackers-dir", schemaPath: "#/properties/trackers-dir/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema11.properties["trackers-dir"].type, parentSchema: schema11.properties["trackers-dir"], data: data2 };
        if (vErrors === null) {
          vErrors = [err6];
        } else {
          vErrors.push(err6);
        }
        errors++;
      }
    }
    if (data["close-on-merge"] !== void 0) {
      let data3 = data["close-on-merge"];
      if (typeof data3 !== "boolean") {
        const err7 = { instancePath: instancePath + "/close-on-merge", schemaPath: "#/properties/close-on-merge/type", keyword: "type", params: { type: "boolean" }, message: "must be boolean", schema: schema11.properties["close-on-merge"].type, parentSchema: schema11.properties["close-on-merge"], data: data3 };
        if (vErrors === null) {
          vErrors = [err7];
        } else {
          vErrors.push(err7);
        }
        errors++;
      }
    }
    if (data["fail-on-reject"] !== void 0) {
      let data4 = data["fail-on-reject"];
      if (typeof data4 !== "boolean") {
        const err8 = { instancePath: instancePath + "/fail-on-reject", schemaPath: "#/properties/fail-on-reject/type", keyword: "type", params: { type: "boolean" }, message: "must be boolean", schema: schema11.properties["fail-on-reject"].type, parentSchema: schema11.properties["fail-on-reject"], data: data4 };
        if (vErrors === null) {
          vErrors = [err8];
        } else {
          vErrors.push(err8);
        }
        errors++;
      }
    }
    if (data.memory !== void 0) {
      let data5 = data.memory;
      if (data5 && typeof data5 == "object" && !Array.isArray(data5)) {
        for (const key1 in data5) {
          if (!(key1 === "adr-dirs" || key1 === "template" || key1 === "schema" || key1 === "tags-catalog" || key1 === "headings" || key1 === "exempt")) {
            const err9 = { instancePath: instancePath + "/memory", schemaPath: "#/properties/memory/additionalProperties", keyword: "additionalProperties", params: { additionalProperty: key1 }, message: "must NOT have additional properties", schema: false, parentSchema: schema11.properties.memory, data: data5 };
            if (vErrors === null) {
              vErrors = [err9];
            } else {
              vErrors.push(err9);
            }
            errors++;
          }
        }
        if (data5["adr-dirs"] !== void 0) {
          let data6 = data5["adr-dirs"];
          if (Array.isArray(data6)) {
            const len0 = data6.length;
            for (let i0 = 0; i0 < len0; i0++) {
              let data7 = data6[i0];
              if (typeof data7 === "string") {
                if (func2(data7) < 1) {
                  const err10 = { instancePath: instancePath + "/memory/adr-dirs/" + i0, schemaPath: "#/properties/memory/properties/adr-dirs/items/minLength", keyword: "minLength", params: { limit: 1 }, message: "must NOT have fewer than 1 characters", schema: 1, parentSchema: schema11.properties.memory.properties["adr-dirs"].items, data: data7 };
                  if (vErrors === null) {
                    vErrors = [err10];
                  } else {
                    vErrors.push(err10);
                  }
                  errors++;
                }
              } else {
                const err11 = { instancePath: instancePath + "/memory/adr-dirs/" + i0, schemaPath: "#/properties/memory/properties/adr-dirs/items/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema11.properties.memory.properties["adr-dirs"].items.type, parentSchema: schema11.properties.memory.properties["adr-dirs"].items, data: data7 };
                if (vErrors === null) {
                  vErrors = [err11];
                } else {
                  vErrors.push(err11);
                }
                errors++;
              }
            }
          } else {
            const err12 = { instancePath: instancePath + "/memory/adr-dirs", schemaPath: "#/properties/memory/properties/adr-dirs/type", keyword: "type", params: { type: "array" }, message: "must be array", schema: schema11.properties.memory.properties["adr-dirs"].type, parentSchema: schema11.properties.memory.properties["adr-dirs"], data: data6 };
            if (vErrors === null) {
              vErrors = [err12];
            } else {
              vErrors.push(err12);
            }
            errors++;
          }
        }
        if (data5.template !== void 0) {
          let data8 = data5.template;
          if (typeof data8 === "string") {
            if (func2(data8) < 1) {
              const err13 = { instancePath: instancePath + "/memory/template", schemaPath: "#/properties/memory/properties/template/minLength", keyword: "minLength", params: { limit: 1 }, message: "must NOT have fewer than 1 characters", schema: 1, parentSchema: schema11.properties.memory.properties.template, data: data8 };
              if (vErrors === null) {
                vErrors = [err13];
              } else {
                vErrors.push(err13);
              }
              errors++;
            }
          } else {
            const err14 = { instancePath: instancePath + "/memory/template", schemaPath: "#/properties/memory/properties/template/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema11.properties.memory.properties.template.type, parentSchema: schema11.properties.memory.properties.template, data: data8 };
            if (vErrors === null) {
              vErrors = [err14];
            } else {
              vErrors.push(err14);
            }
            errors++;
          }
        }
        if (data5.schema !== void 0) {
          let data9 = data5.schema;
          if (typeof data9 === "string") {
            if (func2(data9) < 1) {
              const err15 = { instancePath: instancePath + "/memory/schema", schemaPath: "#/properties/memory/properties/schema/minLength", keyword: "minLength", params: { limit: 1 }, message: "must NOT have fewer than 1 characters", schema: 1, parentSchema: schema11.properties.memory.properties.schema, data: data9 };
              if (vErrors === null) {
                vErrors = [err15];
              } else {
                vErrors.push(err15);
              }
              errors++;
            }
          } else {
            const err16 = { instancePath: instancePath + "/memory/schema", schemaPath: "#/properties/memory/properties/schema/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema11.properties.memory.properties.schema.type, parentSchema: schema11.properties.memory.properties.schema, data: data9 };
            if (vErrors === null) {
              vErrors = [err16];
            } else {
              vErrors.push(err16);
            }
            errors++;
          }
        }
        if (data5["tags-catalog"] !== void 0) {
          let data10 = data5["tags-catalog"];
          if (typeof data10 === "string") {
            if (func2(data10) < 1) {
              const err17 = { instancePath: instancePath + "/memory/tags-catalog", schemaPath: "#/properties/memory/properties/tags-catalog/minLength", keyword: "minLength", params: { limit: 1 }, message: "must NOT have fewer than 1 characters", schema: 1, parentSchema: schema11.properties.memory.properties["tags-catalog"], data: data10 };
              if (vErrors === null) {
                vErrors = [err17];
              } else {
                vErrors.push(err17);
              }
              errors++;
            }
          } else {
            const err18 = { instancePath: instancePath + "/memory/tags-catalog", schemaPath: "#/properties/memory/properties/tags-catalog/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema11.properties.memory.properties["tags-catalog"].type, parentSchema: schema11.properties.memory.properties["tags-catalog"], data: data10 };
            if (vErrors === null) {
              vErrors = [err18];
            } else {
              vErrors.push(err18);
            }
            errors++;
          }
        }
        if (data5.headings !== void 0) {
          let data11 = data5.headings;
          if (data11 && typeof data11 == "object" && !Array.isArray(data11)) {
            for (const key2 in data11) {
              if (!(key2 === "why" || key2 === "hypothesis" || key2 === "decisions" || key2 === "alternatives")) {
                const err19 = { instancePath: instancePath + "/memory/headings", schemaPath: "#/properties/memory/properties/headings/additionalProperties", keyword: "additionalProperties", params: { additionalProperty: key2 }, message: "must NOT have additional properties", schema: false, parentSchema: schema11.properties.memory.properties.headings, data: data11 };
                if (vErrors === null) {
                  vErrors = [err19];
                } else {
                  vErrors.push(err19);
                }
                errors++;
              }
            }
            if (data11.why !== void 0) {
              let data12 = data11.why;
              if (Array.isArray(data12)) {
                const len1 = data12.length;
                for (let i1 = 0; i1 < len1; i1++) {
                  let data13 = data12[i1];
                  if (typeof data13 === "string") {
                    if (func2(data13) < 1) {
                      const err20 = { instancePath: instancePath + "/memory/headings/why/" + i1, schemaPath: "#/properties/memory/properties/headings/properties/why/items/minLength", keyword: "minLength", params: { limit: 1 }, message: "must NOT have fewer than 1 characters", schema: 1, parentSchema: schema11.properties.memory.properties.headings.properties.why.items, data: data13 };
                      if (vErrors === null) {
                        vErrors = [err20];
                      } else {
                        vErrors.push(err20);
                      }
                      errors++;
                    }
                  } else {
                    const err21 = { instancePath: instancePath + "/memory/headings/why/" + i1, schemaPath: "#/properties/memory/properties/headings/properties/why/items/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema11.properties.memory.properties.headings.properties.why.items.type, parentSchema: schema11.properties.memory.properties.headings.properties.why.items, data: data13 };
                    if (vErrors === null) {
                      vErrors = [err21];
                    } else {
                      vErrors.push(err21);
                    }
                    errors++;
                  }
                }
              } else {
                const err22 = { instancePath: instancePath + "/memory/headings/why", schemaPath: "#/properties/memory/properties/headings/properties/why/type", keyword: "type", params: { type: "array" }, message: "must be array", schema: schema11.properties.memory.properties.headings.properties.why.type, parentSchema: schema11.properties.memory.properties.headings.properties.why, data: data12 };
                if (vErrors === null) {
                  vErrors = [err22];
                } else {
                  vErrors.push(err22);
                }
                errors++;
              }
            }
            if (data11.hypothesis !== void 0) {
              let data14 = data11.hypothesis;
              if (Array.isArray(data14)) {
                const len2 = data14.length;
                for (let i2 = 0; i2 < len2; i2++) {
                  let data15 = data14[i2];
                  if (typeof data15 === "string") {
                    if (func2(data15) < 1) {
                      const err23 = { instancePath: instancePath + "/memory/headings/hypothesis/" + i2, schemaPath: "#/properties/memory/properties/headings/properties/hypothesis/items/minLength", keyword: "minLength", params: { limit: 1 }, message: "must NOT have fewer than 1 characters", schema: 1, parentSchema: schema11.properties.memory.properties.headings.properties.hypothesis.items, data: data15 };
                      if (vErrors === null) {
                        vErrors = [err23];
                      } else {
                        vErrors.push(err23);
                      }
                      errors++;
                    }
                  } else {
                    const err24 = { instancePath: instancePath + "/memory/headings/hypothesis/" + i2, schemaPath: "#/properties/memory/properties/headings/properties/hypothesis/items/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema11.properties.memory.properties.headings.properties.hypothesis.items.type, parentSchema: schema11.properties.memory.properties.headings.properties.hypothesis.items, data: data15 };
                    if (vErrors === null) {
                      vErrors = [err24];
                    } else {
                      vErrors.push(err24);
                    }
                    errors++;
                  }
                }
              } else {
                const err25 = { instancePath: instancePath + "/memory/headings/hypothesis", schemaPath: "#/properties/memory/properties/headings/properties/hypothesis/type", keyword: "type", params: { type: "array" }, message: "must be array", schema: schema11.properties.memory.properties.headings.properties.hypothesis.type, parentSchema: schema11.properties.memory.properties.headings.properties.hypothesis, data: data14 };
                if (vErrors === null) {
                  vErrors = [err25];
                } else {
                  vErrors.push(err25);
                }
                errors++;
              }
            }
            if (data11.decisions !== void 0) {
              let data16 = data11.decisions;
              if (Array.isArray(data16)) {
                const len3 = data16.length;
                for (let i3 = 0; i3 < len3; i3++) {
                  let data17 = data16[i3];
                  if (typeof data17 === "string") {
                    if (func2(data17) < 1) {
                      const err26 = { instancePath: instancePath + "/memory/headings/decisions/" + i3, schemaPath: "#/properties/memory/properties/headings/properties/decisions/items/minLength", keyword: "minLength", params: { limit: 1 }, message: "must NOT have fewer than 1 characters", schema: 1, parentSchema: schema11.properties.memory.properties.headings.properties.decisions.items, data: data17 };
                      if (vErrors === null) {
                        vErrors = [err26];
                      } else {
                        vErrors.push(err26);
                      }
                      errors++;
                    }
                  } else {
                    const err27 = { instancePath: instancePath + "/memory/headings/decisions/" + i3, schemaPath: "#/properties/memory/properties/headings/properties/decisions/items/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema11.properties.memory.properties.headings.properties.decisions.items.type, parentSchema: schema11.properties.memory.properties.headings.properties.decisions.items, data: data17 };
                    if (vErrors === null) {
                      vErrors = [err27];
                    } else {
                      vErrors.push(err27);
                    }
                    errors++;
                  }
                }
              } else {
                const err28 = { instancePath: instancePath + "/memory/headings/decisions", schemaPath: "#/properties/memory/properties/headings/properties/decisions/type", keyword: "type", params: { type: "array" }, message: "must be array", schema: schema11.properties.memory.properties.headings.properties.decisions.type, parentSchema: schema11.properties.memory.properties.headings.properties.decisions, data: data16 };
                if (vErrors === null) {
                  vErrors = [err28];
                } else {
                  vErrors.push(err28);
                }
                errors++;
              }
            }
            if (data11.alternatives !== void 0) {
              let data18 = data11.alternatives;
              if (Array.isArray(data18)) {
                const len4 = data18.length;
                for (let i4 = 0; i4 < len4; i4++) {
                  let data19 = data18[i4];
                  if (typeof data19 === "string") {
                    if (func2(data19) < 1) {
                      const err29 = { instancePath: instancePath + "/memory/headings/alternatives/" + i4, schemaPath: "#/properties/memory/properties/headings/properties/alternatives/items/minLength", keyword: "minLength", params: { limit: 1 }, message: "must NOT have fewer than 1 characters", schema: 1, parentSchema: schema11.properties.memory.properties.headings.properties.alternatives.items, data: data19 };
                      if (vErrors === null) {
                        vErrors = [err29];
                      } else {
                        vErrors.push(err29);
                      }
                      errors++;
                    }
                  } else {
                    const err30 = { instancePath: instancePath + "/memory/headings/alternatives/" + i4, schemaPath: "#/properties/memory/properties/headings/properties/alternatives/items/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema11.properties.memory.properties.headings.properties.alternatives.items.type, parentSchema: schema11.properties.memory.properties.headings.properties.alternatives.items, data: data19 };
                    if (vErrors === null) {
                      vErrors = [err30];
                    } else {
                      vErrors.push(err30);
                    }
                    errors++;
                  }
                }
              } else {
                const err31 = { instancePath: instancePath + "/memory/headings/alternatives", schemaPath: "#/properties/memory/properties/headings/properties/alternatives/type", keyword: "type", params: { type: "array" }, message: "must be array", schema: schema11.properties.memory.properties.headings.properties.alternatives.type, parentSchema: schema11.properties.memory.properties.headings.properties.alternatives, data: data18 };
                if (vErrors === null) {
                  vErrors = [err31];
                } else {
                  vErrors.push(err31);
                }
                errors++;
              }
            }
          } else {
            const err32 = { instancePath: instancePath + "/memory/headings", schemaPath: "#/properties/memory/properties/headings/type", keyword: "type", params: { type: "object" }, message: "must be object", schema: schema11.properties.memory.properties.headings.type, parentSchema: schema11.properties.memory.properties.headings, data: data11 };
            if (vErrors === null) {
              vErrors = [err32];
            } else {
              vErrors.push(err32);
            }
            errors++;
          }
        }
        if (data5.exempt !== void 0) {
          let data20 = data5.exempt;
          if (Array.isArray(data20)) {
            const len5 = data20.length;
            for (let i5 = 0; i5 < len5; i5++) {
              let data21 = data20[i5];
              if (typeof data21 !== "string" && !(typeof data21 == "number" && (!(data21 % 1) && !isNaN(data21)) && isFinite(data21))) {
                const err33 = { instancePath: instancePath + "/memory/exempt/" + i5, schemaPath: "#/properties/memory/properties/exempt/items/type", keyword: "type", params: { type: schema11.properties.memory.properties.exempt.items.type }, message: "must be string,integer", schema: schema11.properties.memory.properties.exempt.items.type, parentSchema: schema11.properties.memory.properties.exempt.items, data: data21 };
                if (vErrors === null) {
                  vErrors = [err33];
                } else {
                  vErrors.push(err33);
                }
                errors++;
              }
              if (typeof data21 === "string") {
                if (!pattern0.test(data21)) {
                  const err34 = { instancePath: instancePath + "/memory/exempt/" + i5, schemaPath: "#/properties/memory/properties/exempt/items/pattern", keyword: "pattern", params: { pattern: "^([Ee][Pp][Ii][Cc]-)?[0-9]+$" }, message: 'must match pattern "^([Ee][Pp][Ii][Cc]-)?[0-9]+$"', schema: "^([Ee][Pp][Ii][Cc]-)?[0-9]+$", parentSchema: schema11.properties.memory.properties.exempt.items, data: data21 };
                  if (vErrors === null) {
                    vErrors = [err34];
                  } else {
                    vErrors.push(err34);
                  }
                  errors++;
                }
              }
            }
          } else {
            const err35 = { instancePath: instancePath + "/memory/exempt", schemaPath: "#/properties/memory/properties/exempt/type", keyword: "type", params: { type: "array" }, message: "must be array", schema: schema11.properties.memory.properties.exempt.type, parentSchema: schema11.properties.memory.properties.exempt, data: data20 };
            if (vErrors === null) {
              vErrors = [err35];
            } else {
              vErrors.push(err35);
            }
            errors++;
          }
        }
      } else {
        const err36 = { instancePath: instancePath + "/memory", schemaPath: "#/properties/memory/type", keyword: "type", params: { type: "object" }, message: "must be object", schema: schema11.properties.memory.type, parentSchema: schema11.properties.memory, data: data5 };
        if (vErrors === null) {
          vErrors = [err36];
        } else {
          vErrors.push(err36);
        }
        errors++;
      }
    }
    if (data.converge !== void 0) {
      let data22 = data.converge;
      if (data22 && typeof data22 == "object" && !Array.isArray(data22)) {
        for (const key3 in data22) {
          if (!func13.call(schema11.properties.converge.properties, key3)) {
            const err37 = { instancePath: instancePath + "/converge", schemaPath: "#/properties/converge/additionalProperties", keyword: "additionalProperties", params: { additionalProperty: key3 }, message: "must NOT have additional properties", schema: false, parentSchema: schema11.properties.converge, data: data22 };
            if (vErrors === null) {
              vErrors = [err37];
            } else {
              vErrors.push(err37);
            }
            errors++;
          }
        }
        if (data22.agent !== void 0) {
          let data23 = data22.agent;
          if (!(data23 === "claude" || data23 === "codex")) {
            const err38 = { instancePath: instancePath + "/converge/agent", schemaPath: "#/properties/converge/properties/agent/enum", keyword: "enum", params: { allowedValues: schema11.properties.converge.properties.agent.enum }, message: "must be equal to one of the allowed values", schema: schema11.properties.converge.properties.agent.enum, parentSchema: schema11.properties.converge.properties.agent, data: data23 };
            if (vErrors === null) {
              vErrors = [err38];
            } else {
              vErrors.push(err38);
            }
            errors++;
          }
        }
        if (data22.model !== void 0) {
          let data24 = data22.model;
          if (typeof data24 === "string") {
            if (func2(data24) < 1) {
              const err39 = { instancePath: instancePath + "/converge/model", schemaPath: "#/properties/converge/properties/model/minLength", keyword: "minLength", params: { limit: 1 }, message: "must NOT have fewer than 1 characters", schema: 1, parentSchema: schema11.properties.converge.properties.model, data: data24 };
              if (vErrors === null) {
                vErrors = [err39];
              } else {
                vErrors.push(err39);
              }
              errors++;
            }
          } else {
            const err40 = { instancePath: instancePath + "/converge/model", schemaPath: "#/properties/converge/properties/model/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema11.properties.converge.properties.model.type, parentSchema: schema11.properties.converge.properties.model, data: data24 };
            if (vErrors === null) {
              vErrors = [err40];
            } else {
              vErrors.push(err40);
            }
            errors++;
          }
        }
        if (data22.reviewer !== void 0) {
          let data25 = data22.reviewer;
          if (!(data25 === "claude" || data25 === "codex")) {
            const err41 = { instancePath: instancePath + "/converge/reviewer", schemaPath: "#/properties/converge/properties/reviewer/enum", keyword: "enum", params: { allowedValues: schema11.properties.converge.properties.reviewer.enum }, message: "must be equal to one of the allowed values", schema: schema11.properties.converge.properties.reviewer.enum, parentSchema: schema11.properties.converge.properties.reviewer, data: data25 };
            if (vErrors === null) {
              vErrors = [err41];
            } else {
              vErrors.push(err41);
            }
            errors++;
          }
        }
        if (data22["reviewer-model"] !== void 0) {
          let data26 = data22["reviewer-model"];
          if (typeof data26 === "string") {
            if (func2(data26) < 1) {
              const err42 = { instancePath: instancePath + "/converge/reviewer-model", schemaPath: "#/properties/converge/properties/reviewer-model/minLength", keyword: "minLength", params: { limit: 1 }, message: "must NOT have fewer than 1 characters", schema: 1, parentSchema: schema11.properties.converge.properties["reviewer-model"], data: data26 };
              if (vErrors === null) {
                vErrors = [err42];
              } else {
                vErrors.push(err42);
              }
              errors++;
            }
          } else {
            const err43 = { instancePath: instancePath + "/converge/reviewer-model", schemaPath: "#/properties/converge/properties/reviewer-model/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema11.properties.converge.properties["reviewer-model"].type, parentSchema: schema11.properties.converge.properties["reviewer-model"], data: data26 };
            if (vErrors === null) {
              vErrors = [err43];
            } else {
              vErrors.push(err43);
            }
            errors++;
          }
        }
        if (data22["agent-command"] !== void 0) {
          let data27 = data22["agent-command"];
          if (typeof data27 === "string") {
            if (func2(data27) < 1) {
              const err44 = { instancePath: instancePath + "/converge/agent-command", schemaPath: "#/properties/converge/properties/agent-command/minLength", keyword: "minLength", params: { limit: 1 }, message: "must NOT have fewer than 1 characters", schema: 1, parentSchema: schema11.properties.converge.properties["agent-command"], data: data27 };
              if (vErrors === null) {
                vErrors = [err44];
              } else {
                vErrors.push(err44);
              }
              errors++;
            }
          } else {
            const err45 = { instancePath: instancePath + "/converge/agent-command", schemaPath: "#/properties/converge/properties/agent-command/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema11.properties.converge.properties["agent-command"].type, parentSchema: schema11.properties.converge.properties["agent-command"], data: data27 };
            if (vErrors === null) {
              vErrors = [err45];
            } else {
              vErrors.push(err45);
            }
            errors++;
          }
        }
        if (data22.verify !== void 0) {
          let data28 = data22.verify;
          if (typeof data28 === "string") {
            if (func2(data28) < 1) {
              const err46 = { instancePath: instancePath + "/converge/verify", schemaPath: "#/properties/converge/properties/verify/minLength", keyword: "minLength", params: { limit: 1 }, message: "must NOT have fewer than 1 characters", schema: 1, parentSchema: schema11.properties.converge.properties.verify, data: data28 };
              if (vErrors === null) {
                vErrors = [err46];
              } else {
                vErrors.push(err46);
              }
              errors++;
            }
          } else {
            const err47 = { instancePath: instancePath + "/converge/verify", schemaPath: "#/properties/converge/properties/verify/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema11.properties.converge.properties.verify.type, parentSchema: schema11.properties.converge.properties.verify, data: data28 };
            if (vErrors === null) {
              vErrors = [err47];
            } else {
              vErrors.push(err47);
            }
            errors++;
          }
        }
        if (data22["max-cycles"] !== void 0) {
          let data29 = data22["max-cycles"];
          if (!(typeof data29 == "number" && (!(data29 % 1) && !isNaN(data29)) && isFinite(data29))) {
            const err48 = { instancePath: instancePath + "/converge/max-cycles", schemaPath: "#/properties/converge/properties/max-cycles/type", keyword: "type", params: { type: "integer" }, message: "must be integer", schema: schema11.properties.converge.properties["max-cycles"].type, parentSchema: schema11.properties.converge.properties["max-cycles"], data: data29 };
            if (vErrors === null) {
              vErrors = [err48];
            } else {
              vErrors.push(err48);
            }
            errors++;
          }
          if (typeof data29 == "number" && isFinite(data29)) {
            if (data29 > 50 || isNaN(data29)) {
              const err49 = { instancePath: instancePath + "/converge/max-cycles", schemaPath: "#/properties/converge/properties/max-cycles/maximum", keyword: "maximum", params: { comparison: "<=", limit: 50 }, message: "must be <= 50", schema: 50, parentSchema: schema11.properties.converge.properties["max-cycles"], data: data29 };
              if (vErrors === null) {
                vErrors = [err49];
              } else {
                vErrors.push(err49);
              }
              errors++;
            }
            if (data29 < 1 || isNaN(data29)) {
              const err50 = { instancePath: instancePath + "/converge/max-cycles", schemaPath: "#/properties/converge/properties/max-cycles/minimum", keyword: "minimum", params: { comparison: ">=", limit: 1 }, message: "must be >= 1", schema: 1, parentSchema: schema11.properties.converge.properties["max-cycles"], data: data29 };
              if (vErrors === null) {
                vErrors = [err50];
              } else {
                vErrors.push(err50);
              }
              errors++;
            }
          }
        }
        if (data22["pass-timeout"] !== void 0) {
          let data30 = data22["pass-timeout"];
          if (typeof data30 === "string") {
            if (!pattern1.test(data30)) {
              const err51 = { instancePath: instancePath + "/converge/pass-timeout", schemaPath: "#/properties/converge/properties/pass-timeout/pattern", keyword: "pattern", params: { pattern: "^(?=.*[1-9])(\\d{1,6}(\\.\\d{1,3})?(ms|s|m|h)){1,4}$" }, message: 'must match pattern "^(?=.*[1-9])(\\d{1,6}(\\.\\d{1,3})?(ms|s|m|h)){1,4}$"', schema: "^(?=.*[1-9])(\\d{1,6}(\\.\\d{1,3})?(ms|s|m|h)){1,4}$", parentSchema: schema11.properties.converge.properties["pass-timeout"], data: data30 };
              if (vErrors === null) {
                vErrors = [err51];
              } else {
                vErrors.push(err51);
              }
              errors++;
            }
          } else {
            const err52 = { instancePath: instancePath + "/converge/pass-timeout", schemaPath: "#/properties/converge/properties/pass-timeout/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema11.properties.converge.properties["pass-timeout"].type, parentSchema: schema11.properties.converge.properties["pass-timeout"], data: data30 };
            if (vErrors === null) {
              vErrors = [err52];
            } else {
              vErrors.push(err52);
            }
            errors++;
          }
        }
        if (data22.timeout !== void 0) {
          let data31 = data22.timeout;
          if (typeof data31 === "string") {
            if (!pattern1.test(data31)) {
              const err53 = { instancePath: instancePath + "/converge/timeout", schemaPath: "#/properties/converge/properties/timeout/pattern", keyword: "pattern", params: { pattern: "^(?=.*[1-9])(\\d{1,6}(\\.\\d{1,3})?(ms|s|m|h)){1,4}$" }, message: 'must match pattern "^(?=.*[1-9])(\\d{1,6}(\\.\\d{1,3})?(ms|s|m|h)){1,4}$"', schema: "^(?=.*[1-9])(\\d{1,6}(\\.\\d{1,3})?(ms|s|m|h)){1,4}$", parentSchema: schema11.properties.converge.properties.timeout, data: data31 };
              if (vErrors === null) {
                vErrors = [err53];
              } else {
                vErrors.push(err53);
              }
              errors++;
            }
          } else {
            const err54 = { instancePath: instancePath + "/converge/timeout", schemaPath: "#/properties/converge/properties/timeout/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema11.properties.converge.properties.timeout.type, parentSchema: schema11.properties.converge.properties.timeout, data: data31 };
            if (vErrors === null) {
              vErrors = [err54];
            } else {
              vErrors.push(err54);
            }
            errors++;
          }
        }
        if (data22["max-cost"] !== void 0) {
          let data32 = data22["max-cost"];
          if (typeof data32 == "number" && isFinite(data32)) {
            if (data32 <= 0 || isNaN(data32)) {
              const err55 = { instancePath: instancePath + "/converge/max-cost", schemaPath: "#/properties/converge/properties/max-cost/exclusiveMinimum", keyword: "exclusiveMinimum", params: { comparison: ">", limit: 0 }, message: "must be > 0", schema: 0, parentSchema: schema11.properties.converge.properties["max-cost"], data: data32 };
              if (vErrors === null) {
                vErrors = [err55];
              } else {
                vErrors.push(err55);
              }
              errors++;
            }
          } else {
            const err56 = { instancePath: instancePath + "/converge/max-cost", schemaPath: "#/properties/converge/properties/max-cost/type", keyword: "type", params: { type: "number" }, message: "must be number", schema: schema11.properties.converge.properties["max-cost"].type, parentSchema: schema11.properties.converge.properties["max-cost"], data: data32 };
            if (vErrors === null) {
              vErrors = [err56];
            } else {
              vErrors.push(err56);
            }
            errors++;
          }
        }
        if (data22.note !== void 0) {
          let data33 = data22.note;
          if (typeof data33 === "string") {
            if (func2(data33) < 1) {
              const err57 = { instancePath: instancePath + "/converge/note", schemaPath: "#/properties/converge/properties/note/minLength", keyword: "minLength", params: { limit: 1 }, message: "must NOT have fewer than 1 characters", schema: 1, parentSchema: schema11.properties.converge.properties.note, data: data33 };
              if (vErrors === null) {
                vErrors = [err57];
              } else {
                vErrors.push(err57);
              }
              errors++;
            }
          } else {
            const err58 = { instancePath: instancePath + "/converge/note", schemaPath: "#/properties/converge/properties/note/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema11.properties.converge.properties.note.type, parentSchema: schema11.properties.converge.properties.note, data: data33 };
            if (vErrors === null) {
              vErrors = [err58];
            } else {
              vErrors.push(err58);
            }
            errors++;
          }
        }
        if (data22.answer !== void 0) {
          let data34 = data22.answer;
          if (typeof data34 === "string") {
            if (func2(data34) < 1) {
              const err59 = { instancePath: instancePath + "/converge/answer", schemaPath: "#/properties/converge/properties/answer/minLength", keyword: "minLength", params: { limit: 1 }, message: "must NOT have fewer than 1 characters", schema: 1, parentSchema: schema11.properties.converge.properties.answer, data: data34 };
              if (vErrors === null) {
                vErrors = [err59];
              } else {
                vErrors.push(err59);
              }
              errors++;
            }
          } else {
            const err60 = { instancePath: instancePath + "/converge/answer", schemaPath: "#/properties/converge/properties/answer/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema11.properties.converge.properties.answer.type, parentSchema: schema11.properties.converge.properties.answer, data: data34 };
            if (vErrors === null) {
              vErrors = [err60];
            } else {
              vErrors.push(err60);
            }
            errors++;
          }
        }
        if (data22["require-review"] !== void 0) {
          let data35 = data22["require-review"];
          if (typeof data35 !== "boolean") {
            const err61 = { instancePath: instancePath + "/converge/require-review", schemaPath: "#/properties/converge/properties/require-review/type", keyword: "type", params: { type: "boolean" }, message: "must be boolean", schema: schema11.properties.converge.properties["require-review"].type, parentSchema: schema11.properties.converge.properties["require-review"], data: data35 };
            if (vErrors === null) {
              vErrors = [err61];
            } else {
              vErrors.push(err61);
            }
            errors++;
          }
        }
        if (data22["dry-run"] !== void 0) {
          let data36 = data22["dry-run"];
          if (typeof data36 !== "boolean") {
            const err62 = { instancePath: instancePath + "/converge/dry-run", schemaPath: "#/properties/converge/properties/dry-run/type", keyword: "type", params: { type: "boolean" }, message: "must be boolean", schema: schema11.properties.converge.properties["dry-run"].type, parentSchema: schema11.properties.converge.properties["dry-run"], data: data36 };
            if (vErrors === null) {
              vErrors = [err62];
            } else {
              vErrors.push(err62);
            }
            errors++;
          }
        }
        if (data22["board-limit"] !== void 0) {
          let data37 = data22["board-limit"];
          if (!(typeof data37 == "number" && (!(data37 % 1) && !isNaN(data37)) && isFinite(data37))) {
            const err63 = { instancePath: instancePath + "/converge/board-limit", schemaPath: "#/properties/converge/properties/board-limit/type", keyword: "type", params: { type: "integer" }, message: "must be integer", schema: schema11.properties.converge.properties["board-limit"].type, parentSchema: schema11.properties.converge.properties["board-limit"], data: data37 };
            if (vErrors === null) {
              vErrors = [err63];
            } else {
              vErrors.push(err63);
            }
            errors++;
          }
          if (typeof data37 == "number" && isFinite(data37)) {
            if (data37 < 1 || isNaN(data37)) {
              const err64 = { instancePath: instancePath + "/converge/board-limit", schemaPath: "#/properties/converge/properties/board-limit/minimum", keyword: "minimum", params: { comparison: ">=", limit: 1 }, message: "must be >= 1", schema: 1, parentSchema: schema11.properties.converge.properties["board-limit"], data: data37 };
              if (vErrors === null) {
                vErrors = [err64];
              } else {
                vErrors.push(err64);
              }
              errors++;
            }
          }
        }
        if (data22.instructions !== void 0) {
          let data38 = data22.instructions;
          if (data38 && typeof data38 == "object" && !Array.isArray(data38)) {
            for (const key4 in data38) {
              if (!(key4 === "claim" || key4 === "resume" || key4 === "review")) {
                const err65 = { instancePath: instancePath + "/converge/instructions", schemaPath: "#/properties/converge/properties/instructions/additionalProperties", keyword: "additionalProperties", params: { additionalProperty: key4 }, message: "must NOT have additional properties", schema: false, parentSchema: schema11.properties.converge.properties.instructions, data: data38 };
                if (vErrors === null) {
                  vErrors = [err65];
                } else {
                  vErrors.push(err65);
                }
                errors++;
              }
            }
            if (data38.claim !== void 0) {
              let data39 = data38.claim;
              if (typeof data39 === "string") {
                if (func2(data39) < 1) {
                  const err66 = { instancePath: instancePath + "/converge/instructions/claim", schemaPath: "#/properties/converge/properties/instructions/properties/claim/minLength", keyword: "minLength", params: { limit: 1 }, message: "must NOT have fewer than 1 characters", schema: 1, parentSchema: schema11.properties.converge.properties.instructions.properties.claim, data: data39 };
                  if (vErrors === null) {
                    vErrors = [err66];
                  } else {
                    vErrors.push(err66);
                  }
                  errors++;
                }
              } else {
                const err67 = { instancePath: instancePath + "/converge/instructions/claim", schemaPath: "#/properties/converge/properties/instructions/properties/claim/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema11.properties.converge.properties.instructions.properties.claim.type, parentSchema: schema11.properties.converge.properties.instructions.properties.claim, data: data39 };
                if (vErrors === null) {
                  vErrors = [err67];
                } else {
                  vErrors.push(err67);
                }
                errors++;
              }
            }
            if (data38.resume !== void 0) {
              let data40 = data38.resume;
              if (typeof data40 === "string") {
                if (func2(data40) < 1) {
                  const err68 = { instancePath: instancePath + "/converge/instructions/resume", schemaPath: "#/properties/converge/properties/instructions/properties/resume/minLength", keyword: "minLength", params: { limit: 1 }, message: "must NOT have fewer than 1 characters", schema: 1, parentSchema: schema11.properties.converge.properties.instructions.properties.resume, data: data40 };
                  if (vErrors === null) {
                    vErrors = [err68];
                  } else {
                    vErrors.push(err68);
                  }
                  errors++;
                }
              } else {
                const err69 = { instancePath: instancePath + "/converge/instructions/resume", schemaPath: "#/properties/converge/properties/instructions/properties/resume/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema11.properties.converge.properties.instructions.properties.resume.type, parentSchema: schema11.properties.converge.properties.instructions.properties.resume, data: data40 };
                if (vErrors === null) {
                  vErrors = [err69];
                } else {
                  vErrors.push(err69);
                }
                errors++;
              }
            }
            if (data38.review !== void 0) {
              let data41 = data38.review;
              if (typeof data41 === "string") {
                if (func2(data41) < 1) {
                  const err70 = { instancePath: instancePath + "/converge/instructions/review", schemaPath: "#/properties/converge/properties/instructions/properties/review/minLength", keyword: "minLength", params: { limit: 1 }, message: "must NOT have fewer than 1 characters", schema: 1, parentSchema: schema11.properties.converge.properties.instructions.properties.review, data: data41 };
                  if (vErrors === null) {
                    vErrors = [err70];
                  } else {
                    vErrors.push(err70);
                  }
                  errors++;
                }
              } else {
                const err71 = { instancePath: instancePath + "/converge/instructions/review", schemaPath: "#/properties/converge/properties/instructions/properties/review/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema11.properties.converge.properties.instructions.properties.review.type, parentSchema: schema11.properties.converge.properties.instructions.properties.review, data: data41 };
                if (vErrors === null) {
                  vErrors = [err71];
                } else {
                  vErrors.push(err71);
                }
                errors++;
              }
            }
          } else {
            const err72 = { instancePath: instancePath + "/converge/instructions", schemaPath: "#/properties/converge/properties/instructions/type", keyword: "type", params: { type: "object" }, message: "must be object", schema: schema11.properties.converge.properties.instructions.type, parentSchema: schema11.properties.converge.properties.instructions, data: data38 };
            if (vErrors === null) {
              vErrors = [err72];
            } else {
              vErrors.push(err72);
            }
            errors++;
          }
        }
        if (data22.workflow !== void 0) {
          let data42 = data22.workflow;
          if (typeof data42 === "string") {
            if (func2(data42) < 1) {
              const err73 = { instancePath: instancePath + "/converge/workflow", schemaPath: "#/properties/converge/properties/workflow/minLength", keyword: "minLength", params: { limit: 1 }, message: "must NOT have fewer than 1 characters", schema: 1, parentSchema: schema11.properties.converge.properties.workflow, data: data42 };
              if (vErrors === null) {
                vErrors = [err73];
              } else {
                vErrors.push(err73);
              }
              errors++;
            }
            if (!pattern3.test(data42)) {
              const err74 = { instancePath: instancePath + "/converge/workflow", schemaPath: "#/properties/converge/properties/workflow/pattern", keyword: "pattern", params: { pattern: "^[\\w.-]+\\.ya?ml$" }, message: 'must match pattern "^[\\w.-]+\\.ya?ml$"', schema: "^[\\w.-]+\\.ya?ml$", parentSchema: schema11.properties.converge.properties.workflow, data: data42 };
              if (vErrors === null) {
                vErrors = [err74];
              } else {
                vErrors.push(err74);
              }
              errors++;
            }
          } else {
            const err75 = { instancePath: instancePath + "/converge/workflow", schemaPath: "#/properties/converge/properties/workflow/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema11.properties.converge.properties.workflow.type, parentSchema: schema11.properties.converge.properties.workflow, data: data42 };
            if (vErrors === null) {
              vErrors = [err75];
            } else {
              vErrors.push(err75);
            }
            errors++;
          }
        }
        if (data22["max-parallel"] !== void 0) {
          let data43 = data22["max-parallel"];
          if (!(typeof data43 == "number" && (!(data43 % 1) && !isNaN(data43)) && isFinite(data43))) {
            const err76 = { instancePath: instancePath + "/converge/max-parallel", schemaPath: "#/properties/converge/properties/max-parallel/type", keyword: "type", params: { type: "integer" }, message: "must be integer", schema: schema11.properties.converge.properties["max-parallel"].type, parentSchema: schema11.properties.converge.properties["max-parallel"], data: data43 };
            if (vErrors === null) {
              vErrors = [err76];
            } else {
              vErrors.push(err76);
            }
            errors++;
          }
          if (typeof data43 == "number" && isFinite(data43)) {
            if (data43 < 1 || isNaN(data43)) {
              const err77 = { instancePath: instancePath + "/converge/max-parallel", schemaPath: "#/properties/converge/properties/max-parallel/minimum", keyword: "minimum", params: { comparison: ">=", limit: 1 }, message: "must be >= 1", schema: 1, parentSchema: schema11.properties.converge.properties["max-parallel"], data: data43 };
              if (vErrors === null) {
                vErrors = [err77];
              } else {
                vErrors.push(err77);
              }
              errors++;
            }
          }
        }
        if (data22["answer-timeout"] !== void 0) {
          let data44 = data22["answer-timeout"];
          if (typeof data44 === "string") {
            if (!pattern1.test(data44)) {
              const err78 = { instancePath: instancePath + "/converge/answer-timeout", schemaPath: "#/properties/converge/properties/answer-timeout/pattern", keyword: "pattern", params: { pattern: "^(?=.*[1-9])(\\d{1,6}(\\.\\d{1,3})?(ms|s|m|h)){1,4}$" }, message: 'must match pattern "^(?=.*[1-9])(\\d{1,6}(\\.\\d{1,3})?(ms|s|m|h)){1,4}$"', schema: "^(?=.*[1-9])(\\d{1,6}(\\.\\d{1,3})?(ms|s|m|h)){1,4}$", parentSchema: schema11.properties.converge.properties["answer-timeout"], data: data44 };
              if (vErrors === null) {
                vErrors = [err78];
              } else {
                vErrors.push(err78);
              }
              errors++;
            }
          } else {
            const err79 = { instancePath: instancePath + "/converge/answer-timeout", schemaPath: "#/properties/converge/properties/answer-timeout/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema11.properties.converge.properties["answer-timeout"].type, parentSchema: schema11.properties.converge.properties["answer-timeout"], data: data44 };
            if (vErrors === null) {
              vErrors = [err79];
            } else {
              vErrors.push(err79);
            }
            errors++;
          }
        }
        if (data22["live-reviews"] !== void 0) {
          let data45 = data22["live-reviews"];
          if (typeof data45 !== "boolean") {
            const err80 = { instancePath: instancePath + "/converge/live-reviews", schemaPath: "#/properties/converge/properties/live-reviews/type", keyword: "type", params: { type: "boolean" }, message: "must be boolean", schema: schema11.properties.converge.properties["live-reviews"].type, parentSchema: schema11.properties.converge.properties["live-reviews"], data: data45 };
            if (vErrors === null) {
              vErrors = [err80];
            } else {
              vErrors.push(err80);
            }
            errors++;
          }
        }
      } else {
        const err81 = { instancePath: instancePath + "/converge", schemaPath: "#/properties/converge/type", keyword: "type", params: { type: "object" }, message: "must be object", schema: schema11.properties.converge.type, parentSchema: schema11.properties.converge, data: data22 };
        if (vErrors === null) {
          vErrors = [err81];
        } else {
          vErrors.push(err81);
        }
        errors++;
      }
    }
  } else {
    const err82 = { instancePath, schemaPath: "#/type", keyword: "type", params: { type: "object" }, message: "must be object", schema: schema11.type, parentSchema: schema11, data };
    if (vErrors === null) {
      vErrors = [err82];
    } else {
      vErrors.push(err82);
    }
    errors++;
  }
  validate10.errors = vErrors;
  return errors === 0;
}

// src/base/config-file.ts
var MAX_CONFIG_LENGTH = 64 * 1024;
function offsetOf(document, path) {
  const parent = document.getIn(path.slice(0, -1), true);
  const key = (0, import_yaml.isMap)(parent) && parent.items.find((pair) => (0, import_yaml.isScalar)(pair.key) && pair.key.value === path.at(-1))?.key;
  const node = key || document.getIn(path, true);
  return (0, import_yaml.isNode)(node) && node.range?.[0] || 0;
}
function fixFor({ path, allowedKeys }) {
  if (!allowedKeys) return "Correct the value. docs/configuration.md describes every key.";
  const key = path.at(-1) ?? "";
  const homes = {
    "at the top level": config_default,
    "under `memory:`": config_default.properties.memory,
    "under `converge:`": config_default.properties.converge
  };
  const home = Object.entries(homes).find(([, { properties }]) => Object.hasOwn(properties, key));
  return home ? `Move it: \`${key}\` belongs ${home[0]}.` : `The keys allowed here are ${allowedKeys.join(", ")}.`;
}
function withoutEmptyKeys(value) {
  if (typeof value !== "object" || value === null || Array.isArray(value)) return value;
  const entries = Object.entries(value).filter(([, inner]) => inner !== null);
  return Object.fromEntries(entries.map(([key, inner]) => [key, withoutEmptyKeys(inner)]));
}
function confinePaths(config, file, lineOf) {
  const confine = (holder, prefix, keys = Object.keys(holder ?? {})) => {
    const values = holder ?? {};
    for (const key of keys) {
      const path = values[key];
      if (typeof path !== "string") continue;
      try {
        values[key] = joinInside(".", path);
      } catch {
        const message = `\`${[...prefix, key].join(".")}\` leaves the repository`;
        throw configError({ message, fix: "Use a path relative to the root.", file, line: lineOf([...prefix, key]) });
      }
    }
  };
  confine(config, [], ["epics-dir", "out-dir", "trackers-dir"]);
  confine(config.memory, ["memory"], ["template", "schema", "tags-catalog"]);
  confine(config.memory?.["adr-dirs"], ["memory", "adr-dirs"]);
  confine(config.converge?.instructions, ["converge", "instructions"]);
}
function parseConfigFile(text, file) {
  if (text.length > MAX_CONFIG_LENGTH) {
    throw configError({ message: "the config is over 64 KiB", fix: "Keep only settings in it.", file });
  }
  const lineCounter = new import_yaml.LineCounter();
  const document = (0, import_yaml.parseDocument)(normalizeText(text), { lineCounter, prettyErrors: false });
  const invalidYaml = (reason, offset) => configError({
    message: `the config is not valid YAML (${reason})`,
    fix: "Indent with spaces, give each key once, and quote a value that holds `: ` or ` #`.",
    file,
    line: lineCounter.linePos(offset).line
  });
  const [syntaxError] = document.errors;
  if (syntaxError) throw invalidYaml(syntaxError.message, syntaxError.pos[0]);
  let data;
  try {
    data = withoutEmptyKeys(document.toJS() ?? {});
  } catch (error) {
    throw invalidYaml(error instanceof RangeError ? "it nests without end" : error.message, 0);
  }
  const lineOf = (path) => lineCounter.linePos(offsetOf(document, path)).line;
  const [problem] = schemaProblems(config_default2, data);
  if (problem) throw configError({ message: problem.message, fix: fixFor(problem), file, line: lineOf(problem.path) });
  confinePaths(data, file, lineOf);
  return data;
}

export {
  parseConfigFile
};
