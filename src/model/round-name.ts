// Two phones must give a round the same name, whatever their versions, so these lists and their order are permanent.
// Any noun can meet any adjective. A noun that is also slang for a person, a body part or a party is left out, and every
// adjective is praise or plain fancy.

const FEMININE = words(`
  Capivara Estrela Pitanga Pipoca Aurora Acerola Jangada Ciranda Cachoeira Gaivota Andorinha Tapioca
  Paçoca Bússola Galáxia Lanterna Sanfona Aquarela Amora Lagoa Nuvem Joaninha Lontra Caravela
  Jabuticaba Montanha Ventania Peteca Viola Ilha Canoa Cocada`);

const MASCULINE = words(`
  Cometa Girassol Ipê Pandeiro Farol Caju Guaraná Planeta Veleiro Pinguim Golfinho Colibri
  Tamanduá Vagalume Pião Carrossel Oceano Trovão Castelo Jardim Baião Frevo Cavaquinho Maracujá
  Quindim Coqueiro Riacho Balão Horizonte Satélite Cacau Açaí`);

/** In the masculine. A final `o` becomes `a` after a feminine noun. */
const ADJECTIVES = words(`
  Veloz Valente Radiante Brilhante Feliz Gentil Genial Elegante Tropical Lunar Solar Estelar
  Polar Boreal Musical Triunfante Cintilante Sorridente Dançante Viajante Cantante Incrível Imbatível Audaz
  Dourado Prateado Mágico Cósmico Lendário Sereno Festivo Encantado Elétrico Fantástico Magnífico Heroico
  Luminoso Sortudo Secreto Épico Galáctico Supersônico Majestoso Destemido Fabuloso Simpático Sábio Eterno`);

const NOUNS = [...FEMININE, ...MASCULINE];

function words(text: string): string[] {
  return text.trim().split(/\s+/);
}

/** Two Portuguese words that a group can call its round by, such as "Capivara Cósmica". */
export function roundName(seed: number): string {
  const noun = seed % NOUNS.length;
  const adjective = ADJECTIVES[Math.floor(seed / NOUNS.length) % ADJECTIVES.length] as string;
  return `${NOUNS[noun]} ${noun < FEMININE.length ? adjective.replace(/o$/, 'a') : adjective}`;
}
