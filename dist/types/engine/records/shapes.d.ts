/** Whether a value is of the expected form. A key that was added to the format later is not asked for. */
export type Shape = (value: unknown) => boolean;
export declare const SHAPES: {
    essentials: Shape;
    run: Shape;
    unsettled: Shape;
    restore: Shape;
    hold: Shape;
};
