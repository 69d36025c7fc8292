// Package handlers runs compact caches the way that client-go runs an informer: once, with a state
// of being synced, and with event handlers that come and go. The packages informer and crcache are
// its two faces.
package handlers
