// The address holds the screen and what is on it, as in `#explore?n=8`.

import { useEffect, useState } from "preact/hooks";
import { t } from "./language";
import { announce } from "./messages";

export interface ScreenProps {
  /** Anyone may have written these, so check each. */
  params: URLSearchParams;
}

type Route = ScreenProps & { screen: string };

const listeners = new Set<() => void>();

function currentRoute(): Route {
  const [screen, query = ""] = location.hash.slice(1).split(/\?(.*)/s);
  return { screen, params: new URLSearchParams(query) };
}

export function linkTo(screen: string, params: Record<string, string> = {}): string {
  const query = new URLSearchParams(params).toString();
  return `#${screen}${query ? `?${query}` : ""}`;
}

/** With `replace`, the browser's Back skips where we were. */
export function go(link: string, { replace = false } = {}): void {
  if (link === location.hash) return;
  history[replace ? "replaceState" : "pushState"](null, "", link);
  for (const listener of listeners) listener();
}

export function refuseLink(instead: string): void {
  announce(t("web.shell.badLink"));
  go(instead, { replace: true });
}

export function useRoute(): Route {
  const [route, setRoute] = useState(currentRoute);
  useEffect(() => {
    const update = (): void => setRoute(currentRoute());
    listeners.add(update);
    addEventListener("hashchange", update);
    update();
    return () => {
      listeners.delete(update);
      removeEventListener("hashchange", update);
    };
  }, []);
  return route;
}
