import type { Plugin } from 'vite';

/**
 * The Open Graph tags from which chat apps draw a link's preview. They fetch the picture only from an absolute address,
 * so it needs `siteUrl`, where the game will be served.
 */
export function socialTags(siteUrl: string | undefined): Plugin {
  const tags = {
    type: 'website',
    locale: 'pt_BR',
    title: 'Blocos de Bolso',
    description: 'Encaixe, gire e limpe linhas. Desafie alguém com as mesmas peças, sem cadastro e sem internet.',
    // There is no `url`: some apps would link to it, without the fragment that holds the challenge.
    image: siteUrl ? pictureAt(siteUrl) : 'social.png',
    'image:width': '1200',
    'image:height': '630',
    'image:alt': 'Blocos coloridos em um bolso roxo, com o nome Blocos de Bolso',
  };
  const attributes = [
    ...Object.entries(tags).map(([name, content]) => ({ property: `og:${name}`, content })),
    { name: 'twitter:card', content: 'summary_large_image' },
  ];
  return {
    name: 'social-tags',
    transformIndexHtml: () => attributes.map((attrs) => ({ tag: 'meta', attrs, injectTo: 'head' })),
  };
}

function pictureAt(siteUrl: string): string {
  const site = URL.canParse(siteUrl) ? new URL(siteUrl) : undefined;
  if (!site || !/^https?:$/.test(site.protocol)) {
    throw new Error(`SITE_URL must be a whole address, such as https://example.org/jogo/. It is '${siteUrl}'.`);
  }
  return `${site.origin}${site.pathname.replace(/\/?(index\.html)?$/, '')}/social.png`;
}
