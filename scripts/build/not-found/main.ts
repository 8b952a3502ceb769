import { addressAtHome, findHome } from '../../../src/platform/home.ts';

void findHome(location.href).then((home) => {
  // A host that is halfway through a deploy can send this page for the home itself, and that must not loop.
  if (home && home !== location.origin + location.pathname) return location.replace(addressAtHome(home, location.href));
  const status = document.querySelector('p') as HTMLElement;
  status.textContent = 'Não foi possível abrir o jogo neste endereço. Confira o link e a conexão, e tente de novo.';
});
