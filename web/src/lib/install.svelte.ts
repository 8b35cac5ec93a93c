interface InstallOffer extends Event {
  prompt(): Promise<unknown>;
}

let offer = $state.raw<InstallOffer>();

// The browser offers this once, early, and only where it can install the page.
addEventListener('beforeinstallprompt', (event) => {
  event.preventDefault();
  offer = event as InstallOffer;
});

export const installation = {
  get offered(): boolean {
    return offer !== undefined;
  },
  start(): void {
    void offer?.prompt();
    offer = undefined;
  },
};
