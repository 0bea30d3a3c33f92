// The room and the game, as the host last told them. The host also says what is legal, and words it all.

/** @import { Line, Messages, Move } from "./net/protocol.js" */
import { on } from "./net/inbox.js";
import { send, session } from "./net/session.js";
import { face } from "./parts/pictures.js";

export class Game {
  /** By their numbers. @type {Line[]} */
  lines = [];
  /** When the update came, on the clock of `performance`. */
  updatedAt = 0;
  /** Once it is over, by each word's cards. @type {Record<string, string>} */
  meanings = {};
  /** The same. @type {Record<string, string | null>} */
  pictures = {};
  /** We have moved, and the host has yet to say what came of it. */
  moved = false;

  /**
   * @param {Messages["began"]} began
   * @param {Messages["kit"]} kit
   * @param {Messages["update"]} update
   * @param {Messages["options"]} options
   * @param {Messages["story"]} story
   */
  constructor(began, kit, update, options, story) {
    this.id = `${session.table?.table} ${began.game}`;
    this.header = began.header;
    this.names = began.header.players.map((player) => player.name);
    this.badges = began.header.players.map((player, index) => player.badge ?? index);
    /** Null for a spectator. */
    this.me = began.players.at(0) ?? null;
    this.kit = kit;
    this.update = update;
    this.options = options;
    this.story = story;
  }

  get view() {
    return this.update.public;
  }

  /** The latest move, and what came of it. */
  get news() {
    return this.lines
      .slice(this.story.news_from)
      .map((line) => line.text)
      .join(" · ");
  }

  /** Our own racks, face up. */
  get hand() {
    return this.update.hands.at(0)?.racks ?? [];
  }

  /** In the order of play, with ourselves last: nearest the thumb. */
  get players() {
    return this.names.map((_, index) => (index + (this.me ?? -1) + 1) % this.names.length);
  }

  /** @param {number} player */
  seatOf(player) {
    return table.room?.seats[this.badges[player]];
  }

  /** @param {Move} move */
  play(move) {
    this.moved = move.do !== "lay";
    send({ type: "play", move: { ...move, player: this.me }, number: this.view.number }, () => {
      this.moved = false;
    });
  }

  /** @param {number} player */
  faceOf(player) {
    return face(this.badges[player], this.story.faces[player]);
  }
}

export const table = {
  /** @type {Messages["room"] | null} */
  room: null,
  /** When the room came, on the clock of `performance`. */
  roomAt: 0,
  /** @type {Messages["eveningstory"] | null} */
  evening: null,
  /** @type {Game | null} */
  game: null,
};

/** @type {((game: Game) => void)[]} */
const followers = [];

/** The listener is called after each update, once its story has come. @param {(game: Game) => void} listener */
export function onUpdate(listener) {
  followers.push(listener);
}

/** @type {Partial<Messages>} */
const latest = {};
for (const type of /** @type {const} */ (["began", "kit", "update", "options", "room"])) {
  on(type, (message) => Object.assign(latest, { [type]: message }));
}

on("story", (story) => {
  const { began, kit, update, options } = latest;
  if (!began || !kit || !update || !options) return;
  if (update.catching_up || !table.game) table.game = new Game(began, kit, update, options, story);
  Object.assign(table.game, { update, options, story, moved: false, updatedAt: performance.now() });
  for (const line of story.lines) table.game.lines[line.number] = line;
  for (const follow of followers) follow(table.game);
});

on("explained", ({ meanings, pictures }) => {
  if (table.game) Object.assign(table.game, { meanings, pictures });
});

on("refused", () => {
  if (table.game) table.game.moved = false;
});

on("eveningstory", (evening) => {
  Object.assign(table, { room: latest.room, roomAt: performance.now(), evening });
  if (!latest.room?.playing || latest.room.race) table.game = null;
});

for (const type of /** @type {const} */ (["greeting", "bye"])) {
  on(type, () => {
    if (!session.ticket) table.room = table.evening = table.game = null;
  });
}
