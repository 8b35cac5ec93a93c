/** The tables that wait for this visitor. Each page has one socket, which also says that they are in the hall. */
export const calls = $state({
  tables: [] as string[],
  /** While a table's page is open, its socket brings the calls. */
  atTable: false,
});
