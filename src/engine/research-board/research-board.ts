// The Research Board: anchored facts that passes leave for one another. It is never written anywhere.

import { oneLine } from '../../base/one-line.js';
import { keyOf, sortedUnique } from '../../base/text.js';
import type { Recalled } from '../../memory/recall.js';
import type { ResearchEvent } from '../passes/response.js';
import type { Anchor } from './anchors.js';
import { steers } from './neutrality.js';

export interface BoardEntry {
  id: string;
  claim: string;
  source: string;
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

  recall({ epicId, text, path, line }: Recalled): void {
    const id = `M${this.#recalled.length + 1}`;
    const source = `${path}:${line}`;
    const reuse = `Settled in ${epicId}. Check whether it bears on this story before deciding it again.`;
    this.#entries.set(id, { id, claim: oneLine(text, 600), source, reuse, place: undefined, uses: 0 });
    this.#recalled.push(`${id} from ${epicId} (${source})`);
  }

  /** False when the event was dropped: it has no anchor, steers, or names no entry. */
  apply(event: CheckedEvent): boolean {
    const [, id = '', rest = ''] = /^[`*]{0,2}([RM]\d{1,6})\b[`*]{0,2}:? ?(.*)$/i.exec(event.text) ?? [];
    const entry = this.#entries.get(id.toUpperCase());
    const usable = event.anchor !== undefined && !steers(`${event.text} ${event.source} ${event.reuse}`);
    if (event.kind === 'board-refresh' && entry) {
      this.#refresh(entry, usable && rest ? { ...event, text: rest } : undefined);
      return true;
    }
    if (!usable || event.text === '') return false;
    if (event.kind === 'reused') return this.#reuse(event.text);
    const added = this.#add(event);
    if (added && event.kind === 'board-refresh') this.#refreshed.push(`${added.id} added, as it was missing`);
    return true;
  }

  /** Leaves out the least used entries, oldest first, and returns their ids. Recalled decisions go last. */
  trim(limit: number): string[] {
    const worth = ({ id, uses }: BoardEntry): number => (id.startsWith('M') ? Number.MAX_SAFE_INTEGER : uses);
    const surplus = this.entries.sort((a, b) => worth(a) - worth(b)).slice(0, Math.max(0, this.#entries.size - limit));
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
    return busy.slice(0, 5).map(([place]) => place);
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

  #add({ text, source, reuse, anchor }: CheckedEvent): BoardEntry | undefined {
    const key = keyOf(text);
    if (this.#claims.has(key)) return undefined;
    this.#claims.add(key);
    const id = `R${++this.#added}`;
    const entry = { id, claim: text, source, reuse: reuse || 'Orientation.', place: placeOf(anchor), uses: 0 };
    this.#entries.set(id, entry);
    return entry;
  }

  /** A correction in the same place updates the entry, one elsewhere replaces it, and doubt alone retires it. */
  #refresh(entry: BoardEntry, correction: CheckedEvent | undefined): void {
    this.#claims.delete(keyOf(entry.claim));
    if (correction && entry.place !== undefined && placeOf(correction.anchor) === entry.place) {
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
