// Package decrypt reads the files that SOPS has encrypted. The sops program does the
// cryptography, with the keys that it would use in a shell. Texts reach it and come back
// through pipes, and its messages, which can quote a value, are never read.
//
// A file's format is told by its content, as a stream has no name and a name may be wrong.
package decrypt
