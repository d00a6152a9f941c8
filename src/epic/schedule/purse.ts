// An epic's cost budget. Passes run side by side, so each reserves its share before it starts.
import { totalCost } from '../../engine/budgets.js';

/** No call to a model is worth starting with less, in US dollars. */
const LEAST_SHARE = 0.01;

export interface Money {
  maxCost: number;
  spent: number;
  /** The shares of the passes that are running. */
  reserved: readonly number[];
  /** How many passes could run at once, those that are running included. */
  seats: number;
}

/** What the next pass may spend: an equal part of what nobody has spent or reserved. It is 0 when nothing is left. */
export function nextShare({ maxCost, spent, reserved, seats }: Money): number {
  const free = totalCost([maxCost, -spent, ...reserved.map((share) => -share)]) ?? 0;
  const least = Math.min(LEAST_SHARE, maxCost);
  if (free < least) return 0;

  const part = free / Math.max(seats - reserved.length, 1);
  return Math.max(Math.floor(part * 1e6) / 1e6, least);
}

export interface Reservation {
  /** Undefined when the epic has no cost budget. */
  share: number | undefined;
  /** Ends the reservation, and returns what was charged. A pass that reported no cost is charged its whole share. */
  settle(cost: number | undefined): number | undefined;
}

export class Purse {
  /** Undefined until a cost is known. */
  spent: number | undefined;
  readonly #open = new Set<Reservation>();
  readonly #waiting: (() => void)[] = [];

  constructor(
    readonly maxCost: number | undefined,
    /** How many passes could run at once. The run lowers it as stories end. */
    public seats: number,
  ) {}

  /** Whether no pass could start, even if the running ones cost nothing. */
  get isEmpty(): boolean {
    return this.#share([]) === 0;
  }

  /** Waits while all that is left is reserved. Returns undefined once the budget is spent. */
  async reserve(atMost = Number.POSITIVE_INFINITY): Promise<Reservation | undefined> {
    while (!this.isEmpty) {
      const share = this.#share([...this.#open].map((open) => open.share ?? 0));
      if (share !== 0) return this.#hold(share && Math.min(share, atMost));

      await new Promise<void>((resolve) => this.#waiting.push(resolve));
    }
    return undefined;
  }

  #share(reserved: readonly number[]): number | undefined {
    const { maxCost, spent = 0 } = this;
    return maxCost && nextShare({ maxCost, spent, reserved, seats: this.seats });
  }

  #hold(share: number | undefined): Reservation {
    const reservation: Reservation = {
      share,
      settle: (cost) => {
        const charged = cost ?? share;
        this.spent = totalCost([this.spent, charged]);
        this.#open.delete(reservation);

        for (const wake of this.#waiting.splice(0)) wake();
        return charged;
      },
    };
    this.#open.add(reservation);
    return reservation;
  }
}
