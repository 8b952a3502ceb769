/** They read well for anyone, and none is part of a round's name. The colours have no gender. */
const ANIMALS = 'Tucano Arara Onça Sabiá Jabuti Tatu Quati Coruja Panda Coala Lince Foca'.split(' ');
const COLOURS = 'Azul Verde Lilás Laranja Violeta Turquesa Coral Anil'.split(' ');

/** The same for the same id. It has no digits, which would run into the scores beside it. */
export function suggestedNickname(id: string): string {
  const number = Number.parseInt(id, 16);
  return `${ANIMALS[number % ANIMALS.length]} ${COLOURS[Math.floor(number / ANIMALS.length) % COLOURS.length]}`;
}
