import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  passagesOf
} from "./shared.plan.story-file.wording.mjs";
import {
  PROOF_MATRIX_TITLES,
  RUNTIME_SECTIONS,
  findSections,
  hasTitle,
  linesWhere,
  titleKey
} from "./shared.base.at-most.mjs";

// src/plan/story-file/acceptance.ts
var ACCEPTANCE_TITLES = [
  "Acceptance, Acceptance Criteria, Acceptance Criterion, Acceptance Tests, Acceptance Scenarios, Acceptance Checklist, Acceptance Conditions, Acceptance Items, AC, ACs",
  "Definition of Done, DoD, Done when, Done Criteria, Done means, Success Criteria, Exit Criteria, Completion Criteria, Conditions of Satisfaction",
  "Akzeptanz, Akzeptanzkriterien, Abnahme, Abnahmekriterien, Erfolgskriterien, Fertig wenn",
  "Acceptation, Crit\xE8res d'acceptation, Crit\xE8res d'acceptance, Crit\xE8res de r\xE9ussite, Crit\xE8res de succ\xE8s, D\xE9finition de termin\xE9, D\xE9finition de fini",
  "Aceptaci\xF3n, Criterios de aceptaci\xF3n, Criterios de \xE9xito, Definici\xF3n de hecho, Definici\xF3n de terminado",
  "Aceite, Aceita\xE7\xE3o, Crit\xE9rios de aceite, Crit\xE9rios de aceita\xE7\xE3o, Crit\xE9rios de sucesso, Defini\xE7\xE3o de pronto, Defini\xE7\xE3o de feito",
  "Accettazione, Criteri di accettazione, Criteri d'accettazione, Criteri di successo, Definizione di fatto",
  "Acceptatie, Acceptatiecriteria, Succescriteria, Klaar wanneer",
  "Kryteria akceptacji, Kryteria odbioru, Kryteria sukcesu, Definicja uko\u0144czenia",
  "\u041F\u0440\u0438\u0451\u043C\u043A\u0430, \u041A\u0440\u0438\u0442\u0435\u0440\u0438\u0438 \u043F\u0440\u0438\u0451\u043C\u043A\u0438, \u041A\u0440\u0438\u0442\u0435\u0440\u0438\u0438 \u0433\u043E\u0442\u043E\u0432\u043D\u043E\u0441\u0442\u0438, \u041A\u0440\u0438\u0442\u0435\u0440\u0438\u0438 \u0443\u0441\u043F\u0435\u0445\u0430, \u041E\u043F\u0440\u0435\u0434\u0435\u043B\u0435\u043D\u0438\u0435 \u0433\u043E\u0442\u043E\u0432\u043D\u043E\u0441\u0442\u0438",
  "\u041A\u0440\u0438\u0442\u0435\u0440\u0456\u0457 \u043F\u0440\u0438\u0439\u043C\u0430\u043D\u043D\u044F, \u041A\u0440\u0438\u0442\u0435\u0440\u0456\u0457 \u043F\u0440\u0438\u0439\u043D\u044F\u0442\u0442\u044F, \u041A\u0440\u0438\u0442\u0435\u0440\u0456\u0457 \u0433\u043E\u0442\u043E\u0432\u043D\u043E\u0441\u0442\u0456",
  "Kabul kriterleri, Kabul \xF6l\xE7\xFCtleri, Ba\u015Far\u0131 kriterleri, Bitti tan\u0131m\u0131",
  "Acceptanskriterier, Acceptkriterier, Akseptansekriterier",
  "Akcepta\u010Dn\xED krit\xE9ria",
  "Kriteria penerimaan",
  "Ti\xEAu ch\xED ch\u1EA5p nh\u1EADn, Ti\xEAu ch\xED nghi\u1EC7m thu",
  "\u9A8C\u6536, \u9A8C\u6536\u6807\u51C6, \u9A8C\u6536\u6761\u4EF6, \u9A8C\u6536\u51C6\u5219, \u5B8C\u6210\u6807\u51C6, \u5B8C\u6210\u5B9A\u4E49, \u6210\u529F\u6807\u51C6, \u9A57\u6536, \u9A57\u6536\u6A19\u6E96, \u9A57\u6536\u689D\u4EF6",
  "\u53D7\u3051\u5165\u308C\u57FA\u6E96, \u53D7\u3051\u5165\u308C\u6761\u4EF6, \u53D7\u5165\u57FA\u6E96, \u53D7\u5165\u6761\u4EF6, \u5B8C\u4E86\u6761\u4EF6, \u5B8C\u4E86\u306E\u5B9A\u7FA9, \u6210\u529F\u57FA\u6E96",
  "\uC778\uC218 \uAE30\uC900, \uC778\uC218 \uC870\uAC74, \uC218\uC6A9 \uAE30\uC900, \uC218\uB77D \uAE30\uC900, \uC2B9\uC778 \uAE30\uC900, \uC644\uB8CC \uC870\uAC74, \uC644\uB8CC \uAE30\uC900, \uC644\uB8CC\uC758 \uC815\uC758"
];
var compactKey = (title) => titleKey(title).replaceAll(" ", "");
var ACCEPTANCE_KEYS = new Set(ACCEPTANCE_TITLES.flatMap((row) => row.split(", ")).map(compactKey));
var KEPT_BY_PASSES = [...PROOF_MATRIX_TITLES, "Locked Decisions", ...RUNTIME_SECTIONS];
function hasAcceptanceTitle({ title }) {
  const [name = ""] = title.split(/[(（:：/]| [-–—&] /, 1);
  return ACCEPTANCE_KEYS.has(compactKey(name)) && !/proof matrix/i.test(title);
}
function isInRuntimeSection({ parent }) {
  if (!parent || !parent.parent && parent.level === 1) return false;
  return RUNTIME_SECTIONS.some((title) => hasTitle(parent, titleKey(title))) || isInRuntimeSection(parent);
}
function acceptanceSections({ document }) {
  return document.sections.filter((section, index) => {
    const isStoryTitle = index === 0 && section.level === 1;
    return !isStoryTitle && hasAcceptanceTitle(section) && !isInRuntimeSection(section);
  });
}
function acceptanceLines(story) {
  const inAcceptance = new Uint8Array(story.document.end);
  for (const section of acceptanceSections(story)) inAcceptance.fill(1, section.start, section.end);
  for (const section of KEPT_BY_PASSES.flatMap((title) => findSections(story, title))) {
    if (inAcceptance[section.line]) inAcceptance.fill(0, section.line, section.end);
  }
  return linesWhere(story.document, story.document, (line) => inAcceptance[line] === 1);
}
function acceptanceOf(story) {
  const passages = passagesOf(story.document, acceptanceLines(story));
  return passages.map(({ kind, text }) => kind === "comment" ? `<!-- ${text}` : text).join(" ");
}

export {
  acceptanceSections,
  acceptanceLines,
  acceptanceOf
};
