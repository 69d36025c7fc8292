// Package uitest drives tend ui with a real Chromium against the sandbox. It is a module of its own, so that
// no user of tend depends on a browser's driver. Run it with make test-ui.
package uitest
