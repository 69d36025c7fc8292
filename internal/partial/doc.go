// Package partial defines objects of which a cache keeps only some fields: what the paths of
// those fields mean, what is always kept, and the mark that stops such an object from being
// written back.
package partial
