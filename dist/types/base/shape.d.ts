/** Whether a value is of the expected form. A key that was added to the format later is not asked for. */
export type Shape = (value: unknown) => boolean;
export declare const isText: Shape;
export declare const isNumber: Shape;
export declare const isBoolean: Shape;
export declare function listOf(shape: Shape): Shape;
export declare function mapOf(shape: Shape): Shape;
export declare function orNull(shape: Shape): Shape;
export declare function orAbsent(shape: Shape): Shape;
export declare function having(keys: Record<string, Shape>): Shape;
export declare const isObject: Shape;
export declare const texts: Shape;
