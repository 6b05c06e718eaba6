import type { VNode } from 'preact';

export const Logo = (): VNode => <img class="logo" src="icons/icon.svg" alt="" />;
