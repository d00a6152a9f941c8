export declare const OBJECT_FORMATS: readonly ["sha1", "sha256"];
export type ObjectFormat = (typeof OBJECT_FORMATS)[number];
export declare const isObjectId: (text: string) => boolean;
export declare const formatOf: (id: string) => ObjectFormat;
export declare function blobId(bytes: Uint8Array, format: ObjectFormat): string;
/** Git knows this tree even in a repository that does not hold it. */
export declare const emptyTree: (format: ObjectFormat) => string;
