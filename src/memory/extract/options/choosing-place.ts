// A decision may mention an option in countless ways without choosing it, and there are few ways to choose one.
// So only those few count: `Use Kafka` and `Kafka, for its log` choose it, and `Migrate off Kafka` does not.

/** The end of the words before a name that is chosen. An article and an adjective may stand between. */
const CHOOSING_LEAD = new RegExp(
  `\\b(?:${[
    'us(?:e|es|ing)|adopt\\w*|cho(?:se|ose|sen|ice)|select\\w*|pick\\w*|take|keep|prefer|add|introduce|implement|build|run',
    '(?:go|stay|stick|settled?|stor|keep|put|hold|run|build|send|writ|implement|deploy|host|export)\\w* (?:\\w+ ){0,5}(?:with|in|into|on|via|through|as)',
    '(?:decided|opt\\w*|go) (?:for|on)|(?:mov|switch|migrat)\\w* to|(?:decision|answer|winner) is',
    'us[ae]\\w*|utiliz\\w*|adot\\w+|escolh\\w+|mant\\w+|ficamos com|optamos p\\w+|nehmen|nutzen|verwenden|prenons|utilisons',
  ].join('|')})(?: (?:an?|the|our|[oa]s?|uma?))?(?: (?!and\\b|to\\b|of\\b|off\\b|for\\b|from\\b)\\w+)?$`,
);
const OPENS_CLAUSE = /^(?:(?:so|but|an?|the|[oa]s?|uma?|we|will)(?: |$))*$/;

/** What may follow a name that opens its clause. Anything else may be a remark, as in `Kafka needs three servers`. */
const QUALIFIER =
  /^(?:$|(?:an?|the|of|for|with|in|on|as|to|via|after|behind|plus|and|only|approach|option|it is|wins|com|para|em|d[aeo])\b)/;
const PRAISE = /^(?:\w+ ){0,2}(?:chosen|selected|adopted|picked|is used|is our|is the (?:best|choice|winner))\b/;
/** As in `Keep Kafka out`. */
const DISMISSAL = /^(?:out|away|off)\b/;

/** `clause` is a key, and `isOfName` tells the words of the option's name. */
export function standsAsChosen(clause: string, isOfName: (word: string) => boolean): boolean {
  const words = clause.split(' ');
  const first = words.findIndex(isOfName);
  if (first < 0) return false;

  const before = words.slice(Math.max(first - 10, 0), first).join(' ');
  const after = words
    .slice(first)
    .filter((word) => !isOfName(word))
    .join(' ');

  if (OPENS_CLAUSE.test(before)) return QUALIFIER.test(after) || PRAISE.test(after);
  return CHOOSING_LEAD.test(before) && !DISMISSAL.test(after);
}
