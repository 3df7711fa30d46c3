// The latest games, each under its link, so that closing the tab or going Back loses nothing.

import { attempt } from "../shell/attempt";
import { type Board, boardFromParams, boardToParams } from "../shell/board-data";
import { t } from "../shell/language";
import { announce } from "../shell/messages";
import { recall, remember } from "../shell/storage";
import { clockSettings, type Game } from "./game";
import { linkOf, type Source, sourceFrom } from "./source";

const KEY = "games";
/** Every later release must read tests/fixtures/browser-games-v1.json. */
const VERSION = 1;
const MOST_GAMES = 20;

export interface Save {
  link: string;
  /** As a link's query. It spares making the puzzle again. */
  board: string;
  solved: boolean;
  game: Game;
}

/** The latest first. They stand in for the storage where that keeps nothing. */
let saves: Save[] = [];
let lastRead: string | null = null;
let warned = false;

const sourceOf = ({ link }: Save): Source => sourceFrom(new URLSearchParams(link.split("?")[1]));

export const boardOf = ({ board }: Save): Board =>
  boardFromParams(new URLSearchParams(board), GAME.largestBoard);

/**
 * It was read from storage, so it may be anything, whatever its type says. This tries what the page
 * itself reads of it, and may throw. The library checks the game when it is opened.
 */
function isSound(save: Save): boolean {
  boardOf(save);
  clockSettings(save.game);
  return linkOf(sourceOf(save)) === save.link;
}

function write(): void {
  const text = JSON.stringify({ version: VERSION, games: saves });
  if (remember(KEY, text)) lastRead = text;
  else warnOfNoStorage();
}

function warnOfNoStorage(): void {
  if (!warned) announce(t("web.shell.noStorage"));
  warned = true;
}

function parse(text: string): Save[] | undefined {
  const { version, games } = JSON.parse(text);
  return version === VERSION && Array.isArray(games) ? games : undefined;
}

/** What was read is set aside, since a later release may have written it, and could read it. */
export function reportDamage(): void {
  remember(`${KEY}.unread`, lastRead ?? "");
  announce(t("web.shell.damagedSave"));
}

/** Another tab may have written since we did. */
function read(): Save[] {
  const text = recall(KEY);
  if (text === null || text === lastRead) return saves;
  lastRead = text;
  const games = attempt(() => parse(text));
  saves = games?.filter((save) => attempt(() => isSound(save))) ?? [];
  if (saves.length !== games?.length) {
    reportDamage();
    write();
  }
  return saves;
}

export function checkStorage(): void {
  if (!remember("probe", "")) warnOfNoStorage();
}

export const savedAt = (link: string): Save | undefined =>
  read().find((save) => save.link === link);

export function gameInProgress(): Source | undefined {
  const [latest] = read();
  return latest && !latest.solved ? sourceOf(latest) : undefined;
}

export function keep(link: string, board: Board, game: Game, solved: boolean): void {
  const save = { link, board: `${new URLSearchParams(boardToParams(board))}`, solved, game };
  saves = [save, ...read().filter((each) => each.link !== link)].slice(0, MOST_GAMES);
  write();
}
