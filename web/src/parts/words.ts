export const capital = (word: string) => word.charAt(0).toUpperCase() + word.slice(1);

export const counted = (count: number, noun: string) => `${count} ${noun}${count === 1 ? "" : "s"}`;

export const upTo = (count: number) => Array.from({ length: count }, (_, index) => index);
