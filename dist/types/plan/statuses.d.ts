declare const STATUS_EMOJI: {
    readonly TODO: "⚪";
    readonly 'IN PROGRESS': "🔄";
    readonly 'IN REVIEW': "🟣";
    readonly 'IN PR': "🔵";
    readonly DONE: "✅";
    readonly BLOCKED: "⛔";
};
declare const PLAN_EMOJI: {
    readonly 'PLAN DRAFT': "🟡";
    readonly 'PLAN IN REVIEW': "🟣";
    readonly 'PLAN CHANGES REQUESTED': "🟠";
    readonly 'PLAN APPROVED': "🟢";
    readonly 'PLAN BLOCKED': "⛔";
};
export type Status = keyof typeof STATUS_EMOJI;
export type PlanStatus = keyof typeof PLAN_EMOJI;
export declare const STATUSES: readonly Status[];
export declare const PLANS: readonly PlanStatus[];
/** As a tracker shows it: `✅ DONE`. */
export declare function statusLabel(status: Status): string;
export declare function planLabel(plan: PlanStatus): string;
/** The first of `values` that `text` starts with, judged by words alone. A transition names two, and counts as neither. */
export declare function leadingValue<Value extends string>(text: string, values: readonly Value[]): Value | undefined;
export declare const readStatus: (text: string) => Status | undefined;
export declare const readPlan: (text: string) => PlanStatus | undefined;
/** Only a story in one of these states has a standing, and can be accepted. */
export declare function awaitsAcceptance(status: Status | undefined): boolean;
export {};
