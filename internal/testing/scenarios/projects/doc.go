// Package projects has only tests: the apps of a project on a real control plane, under tend apply -p and
// tend sync -p, as they move objects between them, wait for each other, break and leave.
package projects
