/** @import { Review, Viewpoint } from "./review.js" */

/**
 * A player sees their own game from their seat, as "You". Anyone else sees both players alike.
 * @param {Review} review
 * @param {(string | undefined)[]} [tableNames] The names at the table, which a review lacks.
 * @returns {Viewpoint}
 */
export function viewpointOf({ summary, record }, tableNames = []) {
  const shared = summary?.opponent === "shared";
  const you = shared ? null : (summary?.you ?? null);
  const names = [0, 1].map((seat) => {
    if (seat === you) return "You";
    const stored = summary?.players[seat].name ?? record.players?.[seat];
    return (!shared && (tableNames[seat] ?? stored)) || `Player ${seat + 1}`;
  });
  const everyone = summary?.bot ? [0] : [0, 1];
  return { names, near: you ?? 0, coached: you === null ? everyone : [you] };
}
