import { css } from 'lit';

/** For an element that is only for screen readers. */
export const visuallyHidden = css`
  :host {
    position: fixed;
    top: 0;
    width: 1px;
    height: 1px;
    overflow: hidden;
    clip-path: inset(50%);
  }
`;
