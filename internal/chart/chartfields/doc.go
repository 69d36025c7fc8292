// Package chartfields finds what a YAML text writes to the fields of Charts: in documents that
// need not be valid, in strategic and JSON patches, and in the inline patches of a
// kustomization.
//
// That tells which file wrote a path, and which files a Chart names though it cannot be read.
package chartfields
