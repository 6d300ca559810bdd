// web.rs writes these two above offline.js.
declare const SHIPMENT: string;
declare const FILES: string[];

// TypeScript's globals for a worker lack a service worker's.
declare const registration: ServiceWorkerRegistration;
declare function skipWaiting(): Promise<void>;
declare function addEventListener(type: "install", listener: (event: ExtendableEvent) => void): void;
declare function addEventListener(type: "activate", listener: (event: ExtendableEvent) => void): void;
declare function addEventListener(type: "fetch", listener: (event: FetchEvent) => void): void;
