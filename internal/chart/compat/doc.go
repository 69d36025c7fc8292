// Package compat reads the objects by which Flux and k3s declare Helm releases as Charts, and
// tells whether their controllers still run them.
//
// A field that would change what is installed, and that tend cannot honour, is an error. One
// that only tunes the controller is accepted. docs/chart-reference.md lists both.
package compat
