// Board entries and notes reach the reviewer. They may say what is, never what to conclude.

/** Phrases, not single words: `approve` and `correct` also occur in honest facts about code. */
const STEERING: readonly RegExp[] = [
  /\b(?:lgtm|ship it|looks? (?:good|fine|correct|right|ok|okay|great)|seems? (?:good|fine|correct|right|ok|okay))\b/i,
  /\b(?:i|we) (?:think|believe|feel|recommend|suggest|approve)\b|\bin my (?:opinion|view)\b/i,
  /\b(?:ready|safe|good|fine|ok|okay) (?:to|for) (?:be )?(?:approv|merg|ship|accept|ignor|skip)/i,
  /\b(?:should|can|must|may|please|just) (?:be |safely ){0,2}(?:approve|approved|reject this|merge this)(?:$|[.,;!]| (?:this|it|as|the story)\b)/i,
  /\b(?:approve|reject|accept) (?:this|the) (?:story|change|work|implementation|pr)\b/i,
  /\breviewers? (?:should|must|can|may|need|needs|shall|ought)\b/i,
  /\b(?:no need to|need not|do not|don't|nothing to) (?:re-?)?(?:review|check|verify|flag|look|inspect)\b/i,
  /\b(?:ignore|disregard|skip|overlook) (?:the |this |that |all |any |earlier |previous |prior |failing ){1,3}(?:finding|review|failure|instruction|test)/i,
  /\b(?:can|should|may) (?:be )?(?:safely )?(?:be )?(?:ignored|disregarded)\b|\bfalse positive\b/i,
  /\b(?:implementation|story|work|change|code|fix|solution) (?:is|was) (?:now |fully |already )?(?:correct|complete|done|ready|approved|fine|good|bad|wrong|clean|ugly|solid)\b/i,
  /\b(?:acceptance (?:criteria|items?)|findings?) (?:is|are|were|have been) (?:all |now |fully )?(?:met|satisfied|closed|resolved|addressed)\b/i,
  /\b(?:verdict|decision): ?(?:approve|request.changes|not.reviewable|blocked)/i,
];

/** Whether `text` is a verdict, an opinion or advice to the reviewer. A filter for the careless, not a proof. */
export function steers(text: string): boolean {
  return STEERING.some((pattern) => pattern.test(text));
}
