const folded = (text: string) => text.normalize('NFKC').toLowerCase().replace(/\s/g, '');

/** Whether a name holds what was typed, whatever its case, width or spaces. */
export const matches = (name: string, typed: string) => folded(name).includes(folded(typed));
