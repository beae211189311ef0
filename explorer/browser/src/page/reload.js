// `serve` adds this to each page, with `seen`, the version that the page shows.
// A hidden tab hangs up, because a browser keeps only six connections to one server.
let waiting;

async function watch() {
  waiting?.abort();
  const { signal } = (waiting = new AbortController());
  while (!document.hidden && !signal.aborted) {
    try {
      const answer = await fetch(`/__preview/after/${seen}`, { signal });
      if (answer.ok && (await answer.text()) !== seen) return location.reload();
    } catch {
      await new Promise((resume) => setTimeout(resume, 1000));
    }
  }
}

document.addEventListener("visibilitychange", watch);
addEventListener("pagehide", () => waiting.abort());
watch();
