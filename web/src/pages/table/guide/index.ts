export { default as BillNotes } from './BillNotes.svelte';
export { default as StepStrip } from './StepStrip.svelte';
