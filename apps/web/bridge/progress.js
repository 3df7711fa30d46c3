// What the engine calls in its worker. `addToLibrary` is Emscripten's.
addToLibrary({ queens_post_progress: (share) => postMessage({ share }) });
