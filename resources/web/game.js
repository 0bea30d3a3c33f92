// The room and the game, as the host last told them. The page works out nothing: the host says what is legal.

/** @import { GameEvent, Messages, Move } from "./net/protocol.js" */
import { on } from "./net/inbox.js";
import { send, session } from "./net/session.js";

export class Game {
  /** @type {GameEvent[]} */
  history = [];
  /** When the update came, on the clock of `performance`. */
  updatedAt = 0;
  /** Once the game is over. */
  record = "";
  /** Once it is over, by each word's cards. @type {Record<string, string>} */
  meanings = {};

  /**
   * @param {Messages["began"]} began
   * @param {Messages["kit"]} kit
   * @param {Messages["update"]} update
   * @param {Messages["options"]} options
   */
  constructor(began, kit, update, options) {
    this.id = `${session.table?.table} ${began.game}`;
    this.header = began.header;
    this.names = began.header.players.map((player) => player.name);
    this.badges = began.header.players.map((player, index) => player.badge ?? index);
    /** Null for a spectator. */
    this.me = began.players.at(0) ?? null;
    this.kit = kit;
    this.update = update;
    this.options = options;
  }

  get view() {
    return this.update.public;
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
    send({ type: "play", move: { ...move, player: this.me }, number: this.view.number });
  }
}

export const table = {
  /** @type {Messages["room"] | null} */
  room: null,
  /** @type {Game | null} */
  game: null,
};

/** It stays ours while the computer plays it. */
export function ownSeat() {
  return table.room?.seats[table.room.your_seat ?? -1];
}

/** @type {((game: Game) => void)[]} */
const followers = [];

/** The listener is called after each update, once its options have come. @param {(game: Game) => void} listener */
export function onUpdate(listener) {
  followers.push(listener);
}

/** @type {Partial<Messages>} */
const latest = {};
for (const type of /** @type {const} */ (["began", "kit", "update"])) {
  on(type, (message) => Object.assign(latest, { [type]: message }));
}

on("options", (options) => {
  const { began, kit, update } = latest;
  if (!began || !kit || !update) return;
  if (update.catching_up || !table.game) table.game = new Game(began, kit, update, options);
  Object.assign(table.game, { update, options, updatedAt: performance.now() });
  table.game.history = table.game.history.concat(update.events);
  for (const follow of followers) follow(table.game);
});

on("finished", ({ record }) => {
  if (table.game) table.game.record = record;
});

on("explained", ({ meanings }) => {
  if (table.game) table.game.meanings = meanings;
});

on("room", (room) => {
  table.room = room;
  if (!room.playing) table.game = null;
});

on("greeting", () => {
  if (!session.ticket) table.room = table.game = null;
});
