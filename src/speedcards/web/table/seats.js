/** The seats that this browser holds, by table code, so that a reload returns to the game. */

const KEY = "speedcards.seats";
const MOST_KEPT = 20;

/** @typedef {{ code: string, secret: string, partnerSecret?: string }} Seat */

/**
 * Stands in for localStorage where the browser withholds it.
 * @type {Seat[]}
 */
let unsaved = [];

/** @returns {Seat[]} */
function load() {
  try {
    const stored = JSON.parse(localStorage.getItem(KEY) ?? "[]");
    return [...unsaved, ...stored.filter((/** @type {Seat?} */ seat) => seat?.secret)];
  } catch {
    return unsaved;
  }
}

/** @param {Seat[]} seats */
function save(seats) {
  try {
    localStorage.setItem(KEY, JSON.stringify(seats.slice(0, MOST_KEPT)));
    unsaved = [];
  } catch {
    unsaved = seats;
  }
}

/** @param {string} code */
const otherThan = (code) => load().filter((seat) => seat.code !== code.toUpperCase());

/**
 * @param {string} code
 * @param {string} secret
 * @param {string} [partnerSecret] the second seat of a shared device
 */
export function rememberSeat(code, secret, partnerSecret) {
  save([{ code: code.toUpperCase(), secret, partnerSecret }, ...otherThan(code)]);
}

/** @param {string} code */
export function recallSeat(code) {
  return load().find((seat) => seat.code === code.toUpperCase());
}

/** @param {string} code */
export function forgetSeat(code) {
  save(otherThan(code));
}
