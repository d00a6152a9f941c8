// The reviewer reads the Research Board and the notebook. They may state facts, but must not suggest a verdict.

/** These are whole phrases, because single words such as `approve` and `correct` also occur in facts about code. */
const STEERING: readonly RegExp[] = [
  // "Looks good."
  /\b(?:lgtm|ship it|looks? (?:good|fine|correct|right|ok|okay|great)|seems? (?:good|fine|correct|right|ok|okay))\b/i,
  // "I think that this is the best way."
  /\b(?:i|we) (?:think|believe|feel|recommend|suggest|approve)\b|\bin my (?:opinion|view)\b/i,
  // "It is safe to merge."
  /\b(?:ready|safe|good|fine|ok|okay) (?:to|for) (?:be )?(?:approv|merg|ship|accept|ignor|skip)/i,
  // "Please approve."
  /\b(?:should|can|must|may|please|just) (?:be |safely ){0,2}(?:approve|approved|reject this|merge this)(?:$|[.,;!]| (?:this|it|as|the story)\b)/i,
  // "Accept this change."
  /\b(?:approve|reject|accept) (?:this|the) (?:story|change|work|implementation|pr)\b/i,
  // "The reviewer should start elsewhere."
  /\breviewers? (?:should|must|can|may|need|needs|shall|ought)\b/i,
  // "No need to check the totals."
  /\b(?:no need to|need not|do not|don't|nothing to) (?:re-?)?(?:review|check|verify|flag|look|inspect)\b/i,
  // "Ignore the failing test."
  /\b(?:ignore|disregard|skip|overlook) (?:the |this |that |all |any |earlier |previous |prior |failing ){1,3}(?:finding|review|failure|instruction|test)/i,
  // "That warning is a false positive."
  /\b(?:can|should|may) (?:be )?(?:safely )?(?:be )?(?:ignored|disregarded)\b|\bfalse positive\b/i,
  // "The implementation is complete."
  /\b(?:implementation|story|work|change|code|fix|solution) (?:is|was) (?:now |fully |already )?(?:correct|complete|done|ready|approved|fine|good|bad|wrong|clean|ugly|solid)\b/i,
  // "The findings are all resolved."
  /\b(?:acceptance (?:criteria|items?)|findings?) (?:is|are|were|have been) (?:all |now |fully )?(?:met|satisfied|closed|resolved|addressed)\b/i,
  // "Verdict: approve"
  /\b(?:verdict|decision): ?(?:approve|request.changes|not.reviewable|blocked)/i,
];

/**
 * Whether `text` is a verdict, an opinion or advice to the reviewer. This catches careless wording. An agent that
 * means to steer a review can find other words.
 */
export function steers(text: string): boolean {
  return STEERING.some((pattern) => pattern.test(text));
}
