/** The SQL worker that console.html has started, until it is taken over. */
// oxlint-disable-next-line no-var -- only `var` declares a member of globalThis
declare var earlyWorker: Worker | null;
