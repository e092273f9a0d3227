// Stands where Lambda's runtime does: loads a bundle, then runs its handler on each event that the parent sends.
const startedMs = performance.now();
const { handler } = await import(process.argv[2]);
process.send({ id: 0, result: { loadMs: performance.now() - startedMs } });

process.on("message", async ({ id, event }) => {
  try {
    process.send({ id, result: await handler(event, {}) });
  } catch (error) {
    process.send({ id, error: error.stack });
  }
});
process.on("disconnect", () => process.exit());
