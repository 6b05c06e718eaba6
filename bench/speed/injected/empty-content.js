/* global chrome, performance, document, addEventListener */
// The least that any extension must do: one round trip to its worker, and an empty frame on a click.

chrome.runtime.sendMessage({}).then(() => performance.mark('first-mark'));

addEventListener('click', () => {
  const host = document.documentElement.appendChild(document.createElement('div'));
  const frame = document.createElement('iframe');
  frame.style.cssText = 'position: fixed; top: 0';
  frame.src = chrome.runtime.getURL('card.html');
  frame.onload = () => performance.mark('card');
  host.attachShadow({ mode: 'closed' }).append(frame);
});
