// Package source delivers the files of a set, and delivers them again when they change.
//
// A path may be local, or the URL of a git repository or an OCI artifact. Package mirror puts the
// files of a URL in a directory, so that all are read in one way. A [Reader] reads them once, and
// the [Source] of [Open] follows them.
package source
