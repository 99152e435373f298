export const SUITS = ['S', 'H', 'D', 'C'] as const;
/** Spades, hearts, diamonds or clubs, by its initial. */
export type Suit = (typeof SUITS)[number];

export const SUIT_SIGNS: Readonly<Record<Suit, string>> = { S: '♠', H: '♥', D: '♦', C: '♣' };

/** The initials that people give suits: the English ones, then espadas, ouros and paus. Copas shares C. */
export const SUIT_INITIALS = 'SHDCEOP';

/** Regular-expression source for what may stand between typed cards, suit signs and their emoji included. */
export const CARD_SEPARATOR = String.raw`(?:[\s,;+]|[♠♥♦♣][\ufe0e\ufe0f]?)`;
