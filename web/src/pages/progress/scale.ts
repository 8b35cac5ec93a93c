const [LOWEST, HIGHEST] = [1, 9];

/** How far up the scale a dan lies, in percent. */
export const share = (dan: number) => (100 * (dan - LOWEST)) / (HIGHEST - LOWEST);
