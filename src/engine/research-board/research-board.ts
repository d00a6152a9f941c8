// The Research Board: anchored facts that passes leave for one another. It lives only in memory.

import { oneLine } from '../../base/one-line.js';
import { keyOf, sortedUnique } from '../../base/text.js';
import { type Recalled, recallAdvice } from '../../memory/recall.js';
import { shownAlone } from '../../memory/search/statements.js';
import { MAX_CLAIM_LENGTH, type ResearchEvent } from '../passes/response.js';
import type { Anchor } from './anchors.js';
import { steers } from './neutrality.js';

export interface BoardEntry {
  /** `R1` for what a pass found, and `M1` for a decision that was recalled from memory. */
  id: string;
  claim: string;
  source: string;
  /** What a later pass can use the fact for. */
  reuse: string;
  /** The anchor's path, with its symbol if it has one. */
  place: string | undefined;
  uses: number;
}

/** A research event, with the anchor that its source proved to have. */
export type CheckedEvent = ResearchEvent & { anchor: Anchor | undefined };

/** What a report may say of the board: counts, ids and places, but no claim. */
export interface BoardSnapshot {
  entries: number;
  hotspots: string[];
  added: number;
  recalled: string[];
  reused: string[];
  refreshed: string[];
}

const MAX_HOTSPOTS = 5;

/** An entry's id at the start of a text, perhaps in bold or as code, and the text after it: `**R2**: It has moved.` */
const LEADING_ID = /^[`*]{0,2}([RM]\d{1,6})\b[`*]{0,2}:? ?(.*)$/i;

function placeOf(anchor: Anchor | undefined): string | undefined {
  if (typeof anchor !== 'object') return undefined;
  return anchor.symbol ? `${anchor.path}#${anchor.symbol}` : anchor.path;
}

export class ResearchBoard {
  readonly #entries = new Map<string, BoardEntry>();
  readonly #claims = new Set<string>();
  readonly #recalled: string[] = [];
  readonly #reused: string[] = [];
  readonly #refreshed: string[] = [];
  #added = 0;

  get entries(): BoardEntry[] {
    return [...this.#entries.values()];
  }

  /** A decision is recalled once, also if it has left the board since. */
  recall(recalled: Recalled): void {
    const { epicId, path, line, verdict } = recalled;
    const id = `M${this.#recalled.length + 1}`;
    const source = `${path}:${line}`;
    if (this.#recalled.some((known) => known.endsWith(`(${source})`))) return;

    const reuse = recallAdvice(epicId, verdict);
    const text = shownAlone(recalled, MAX_CLAIM_LENGTH);

    this.#entries.set(id, { id, claim: oneLine(text, MAX_CLAIM_LENGTH), source, reuse, place: undefined, uses: 0 });
    this.#recalled.push(`${id} from ${epicId} (${source})`);
  }

  /** Returns false if the event is dropped, because it has no anchor, steers the review, or reuses no known entry. */
  apply(event: CheckedEvent): boolean {
    const isUsable = event.anchor !== undefined && !steers(`${event.text} ${event.source} ${event.reuse}`);

    // A refresh needs no anchor to retire an entry, but it needs one to correct it.
    const [, id = '', newClaim = ''] = LEADING_ID.exec(event.text) ?? [];
    const named = this.#entries.get(id.toUpperCase());
    if (event.kind === 'board-refresh' && named) {
      const correction = isUsable && newClaim ? { ...event, text: newClaim } : undefined;
      this.#refresh(named, correction);
      return true;
    }

    if (!isUsable || event.text === '') return false;
    if (event.kind === 'reused') return this.#reuse(event.text);

    const added = this.#add(event);
    if (added && event.kind === 'board-refresh') this.#refreshed.push(`${added.id} added, as it was missing`);
    return true;
  }

  /** Removes the least used entries, oldest first, and returns their ids. Recalled decisions are the last to go. */
  trim(limit: number): string[] {
    const worth = ({ id, uses }: BoardEntry): number => (id.startsWith('M') ? Number.MAX_SAFE_INTEGER : uses);
    const leastWorthFirst = this.entries.sort((a, b) => worth(a) - worth(b));
    const surplus = leastWorthFirst.slice(0, Math.max(0, this.#entries.size - limit));

    for (const { id } of surplus) this.#entries.delete(id);
    return surplus.map(({ id }) => id);
  }

  /** The places that more than one entry or reuse points at, the busiest first. */
  hotspots(): string[] {
    const weights = new Map<string, number>();
    for (const { place, uses } of this.#entries.values()) {
      if (place) weights.set(place, (weights.get(place) ?? 0) + 1 + uses);
    }

    const busy = [...weights].filter(([, weight]) => weight > 1).sort((a, b) => b[1] - a[1]);
    return busy.slice(0, MAX_HOTSPOTS).map(([place]) => place);
  }

  snapshot(): BoardSnapshot {
    return {
      entries: this.#entries.size,
      hotspots: this.hotspots(),
      added: this.#added,
      recalled: [...this.#recalled],
      reused: sortedUnique(this.#reused),
      refreshed: [...this.#refreshed],
    };
  }

  /** One event may name several entries, as in `R1, R3`. */
  #reuse(text: string): boolean {
    const ids = new Set(text.toUpperCase().match(/\b[RM]\d{1,6}\b/g));
    const entries = [...ids].flatMap((id) => this.#entries.get(id) ?? []);

    for (const entry of entries) {
      entry.uses++;
      this.#reused.push(entry.id);
    }
    return entries.length > 0;
  }

  /** Returns undefined if the same claim has been made before. */
  #add({ text, source, reuse, anchor }: CheckedEvent): BoardEntry | undefined {
    const key = keyOf(text);
    if (this.#claims.has(key)) return undefined;
    this.#claims.add(key);

    const id = `R${++this.#added}`;
    const entry = { id, claim: text, source, reuse: reuse || 'Orientation.', place: placeOf(anchor), uses: 0 };
    this.#entries.set(id, entry);
    return entry;
  }

  /**
   * A correction that is anchored in the same place updates the entry. One that is anchored elsewhere replaces it
   * with a new entry. Without a correction, the entry is only removed.
   */
  #refresh(entry: BoardEntry, correction: CheckedEvent | undefined): void {
    this.#claims.delete(keyOf(entry.claim));

    const isInSamePlace = entry.place !== undefined && placeOf(correction?.anchor) === entry.place;
    if (correction && isInSamePlace) {
      this.#entries.set(entry.id, { ...entry, claim: correction.text, source: correction.source });
      this.#claims.add(keyOf(correction.text));
      this.#refreshed.push(`${entry.id} updated`);
      return;
    }

    this.#entries.delete(entry.id);
    const successor = correction && this.#add(correction);
    this.#refreshed.push(successor ? `${entry.id} replaced by ${successor.id}` : `${entry.id} retired`);
  }
}
