// Marks the game's folder, so that a page opened at a wrong address can find its way here.
export {};
