/** Each seat's line on the chart. They differ in dashes too, for those who cannot tell colours. */
export const LINES = [
  { colour: 'var(--cinnabar)', dashes: 'none' },
  { colour: 'var(--indigo)', dashes: '8 5' },
  { colour: 'var(--jade-500)', dashes: '0.1 5' },
  { colour: 'var(--ink)', dashes: '9 5 0.1 5' },
];
