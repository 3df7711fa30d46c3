// On a site that has the files of site/ beside the page, it can be installed and works offline.

/** A manifest must name the page that it starts. Some hosts leave out the extension. */
function manifestFor(path: string): string | undefined {
  if (path.endsWith("/")) return "queens-index.webmanifest";
  return /\/queens(\.html)?$/.test(path) ? "queens.webmanifest" : undefined;
}

export async function offerToInstall(): Promise<void> {
  // Browsers have service workers only for https and localhost.
  if (!/^https?:$/.test(location.protocol) || !("serviceWorker" in navigator)) return;
  const scope = location.pathname.replace(/\/index\.html$/, "/");
  try {
    // It answers for this page alone, so that it leaves the rest of the site as it was.
    await navigator.serviceWorker.register("queens-offline.js", { scope });
  } catch {
    return; // The page is served alone, or the browser keeps nothing.
  }
  const link = (rel: string, href: string): void =>
    document.head.append(Object.assign(document.createElement("link"), { rel, href }));
  link("apple-touch-icon", "queens-192.png");
  const manifest = manifestFor(scope);
  if (manifest) link("manifest", manifest);
}
