declare const PARLOR_VERSION: string;

/** Put in by the build. */
export const VERSION: string = PARLOR_VERSION;
