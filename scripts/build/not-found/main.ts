import { addressAtHome, findHome } from '../../../src/platform/home.ts';

const FAILURE = `
  <h1>Blocos de Bolso</h1>
  <p role="status">Não foi possível abrir o jogo neste endereço. Confira o link e a conexão.</p>
  <button>Tentar de novo</button>`;

async function goHome(): Promise<void> {
  const home = await findHome(location.href);
  // This can run at the home itself, in the middle of a deploy or when the signal drops, and must not loop there.
  if (home && home !== location.origin + location.pathname) return location.replace(addressAtHome(home, location.href));
  document.body.innerHTML = FAILURE;
  document.body.style.cssText = 'margin: 0; padding: 20vh 24px 0; text-align: center';
  const button = document.querySelector('button') as HTMLElement;
  button.style.cssText =
    'padding: 14px 24px; border: 0; border-radius: 14px; background: #7048e8; color: #fff; font: inherit';
  button.onclick = () => location.reload();
}

// index.html is at a wrong address if its script fails to load. 404.html has no such script, and always is.
const gameScript = document.querySelector('script[type="module"][src^="./"]');
if (gameScript) gameScript.addEventListener('error', goHome);
else void goHome();
