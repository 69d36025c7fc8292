// Package lifecycle tests the life of a Chart on a cluster whose pods run: its install, its
// upgrades and its removal, by the commands and under a sync loop.
package lifecycle
