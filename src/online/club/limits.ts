// What one club holds. docs/clubs.md lists these for users.

export const CLUB_LIMITS = {
  members: 5000,
  /** Open, and being played. */
  tables: 1000,
  seasons: 500,
  /** Removed members whose keys are remembered, and refused. */
  removed: 5000,
  /** Connected, and no members. */
  visitors: 1000,
  /** Real-card matches that a member who is no founder may add in an hour. */
  padMatchesAnHour: 20,
  /** So many of the latest matches, at least, can be taken back. */
  correctable: 100,
  /** Open to entries, or being played. */
  events: 5,
  /** So many of the latest finished events, at least, can be corrected. */
  correctableEvents: 3,
  /** In one event. */
  penalties: 200,
  /** The longest wait for people, in seconds. */
  wait: 3600,
  messageBytes: 16_384,
} as const;
